"""Misread input. The proof is that the program passes once the mazes are written its way."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterator

from judge.definition.problem import Problem
from judge.explain.cause import Cause, tip
from judge.explain.evidence import Evidence
from judge.explain.sanitize import is_native
from judge.inputs.layout import Join, Layout, Line, coordinate
from judge.inputs.maze import InvalidInput, Mazes
from judge.judging.results import Trial
from judge.message import Text, say

Writer = Callable[[Mazes], str]
Spelling = tuple[str, Text, Writer]  # the cause, what is changed, and the mazes so written

_PARSING, _SWAPPED = "input-parsing", "rows-cols-swapped"
_LEAST_CURED = 3  # fewer failures may pass by luck
_AXES = ("row", "col")
_BUFFER_BYTES = 1 << 16  # more than stdio or iostreams read ahead
_MISREAD = re.compile("^ValueError|^EOFError|InputMismatch|NumberFormat|NoSuchElement")
_READS = re.compile(r"input\(|read|\.next")


def misread_input(evidence: Evidence) -> Iterator[Cause]:
    problem, shown = evidence.problem, evidence.shown
    if len(evidence.failing) < min(_LEAST_CURED, len(evidence.samples)) or not evidence.is_solvable:
        return
    retried = {t.mazes: t for t in (*evidence.retried, *evidence.passing[-3 * evidence.checks :])}
    for cause, how, write in (*_of_fields(problem), *_of_cells(evidence)):
        # A sentence about the maze that is shown is true only if that maze is written differently.
        is_other = write(shown.mazes) != problem.write(shown.mazes)
        if is_other and _cures(evidence, write, [*retried.values()], 1):
            yield Cause(cause, say("read.cured", count=len(retried), how=how))


def unreadable_input(evidence: Evidence) -> Iterator[Cause]:
    """No other way to write it helps, but a line that reads raises an error on such inputs."""
    error = evidence.run.exception
    if error and _MISREAD.search(error.text) and not evidence.passing:
        line = "".join(evidence.code.text.split("\n")[error.line - 1 : error.line])
        if _READS.search(line):
            yield Cause(_PARSING, say("read.unreadable", line=error.line, error=error.text))


def mirrored_input(evidence: Evidence) -> Iterator[Cause]:
    """Given a square maze's grid mirrored, and its ends where they were, it is right."""

    def write(mazes: Mazes) -> str:
        return evidence.problem.write(tuple(m.with_grid(m.transposed().grid) for m in mazes))

    squares = [t for t in evidence.samples if len(t.maze.grid) == t.maze.rows == t.maze.cols]
    trials = [trial for trial in squares if not trial.passed][: evidence.checks]
    trials += [trial for trial in squares if trial.passed][-evidence.checks :]
    if _cures(evidence, write, trials, _LEAST_CURED + 1):
        yield Cause(_SWAPPED, say("read.cured", count=len(trials), how=say("read.mirrored")))


def _cures(evidence: Evidence, write: Writer, trials: list[Trial], least_telling: int) -> bool:
    """A text that holds other mazes with the same answers only changes the moves that it needs."""

    def is_telling(trial: Trial) -> bool:
        try:
            mazes = evidence.problem.read(write(trial.mazes), checked=True)
        except InvalidInput:
            return True
        return mazes == trial.mazes or evidence.problem.output(mazes) != trial.expected.text

    if not all(evidence.quick_trial(trial.mazes, write(trial.mazes)).passed for trial in trials):
        return False
    return sum(is_telling(trial) for trial in trials if not trial.passed) >= least_telling


def _writer(problem: Problem, layout: Layout, join: Join = str.__add__) -> Writer:
    return functools.partial(layout.write, problem.format, join=join)


def _of_fields(problem: Problem) -> Iterator[Spelling]:
    layout, written = problem.layout, functools.partial(_writer, problem)
    if not layout.lines:  # the input is empty
        for lines in ((), (Line(("rows", "cols")),)):
            yield _PARSING, say("read.puzzle"), written(Layout((*lines, Line(("grid",)))))
        return
    if layout.closing:
        text = say("read.closing", closing=layout.closing)
        yield "end-of-input", text, written(layout._replace(closing=""))
    text = say("read.count-left-out") if layout.counted else say("read.count-first")
    yield _PARSING, text, written(layout._replace(counted=not layout.counted))
    swapped = layout.renamed({"rows": "cols", "cols": "rows"})
    yield _SWAPPED, say("read.sizes-swapped"), written(swapped)
    base = 1 - layout.first_index
    text = say("read.base", used=base, wanted=layout.first_index)
    yield "off-by-one", text, written(layout._replace(first_index=base))
    every = {coordinate(field)[0] for field in layout.fields}
    for key, roles in (("coordinates", every), ("start", ["start"]), ("goal", ["goal"])):
        names = {f"{role}_{a}": f"{role}_{b}" for role in roles for a, b in (_AXES, _AXES[::-1])}
        yield _SWAPPED, say(f"read.{key}-swapped"), written(layout.renamed(names))


def _of_cells(evidence: Evidence) -> Iterator[Spelling]:
    problem = evidence.problem
    layout, format, written = problem.layout, problem.format, functools.partial(_writer, problem)
    yield _PARSING, say("read.blank-lines"), written(layout._replace(blank_lines=frozenset()))
    if not layout.has_grid:
        return
    packed = layout.renamed({"spaced_grid": "grid"})
    yield _PARSING, say("read.as-packed"), written(packed)
    yield _PARSING, say("read.as-spaced"), written(layout.renamed({"grid": "spaced_grid"}))
    if set(format.symbols) == set("01"):
        yield _PARSING, say("read.digits-as-numbers"), written(layout, _as_bytes)
    if len(format.walls) == 1:
        pair = format.floor + format.walls

        def inverted(mazes: Mazes) -> str:
            return problem.write(tuple(maze.translated(pair, pair[::-1]) for maze in mazes))

        yield "through-wall", say("read.inverted", wall=format.spelled(format.walls)), inverted
    text = say("read.line-ends", advice=tip("read", evidence.program))
    joins = (_glued, _on_one_line, lambda head, grid: _glued(head, _on_one_line("", grid)))
    for cells in (layout, packed):
        for join in joins if is_native(evidence.program) else joins[:1]:
            yield _PARSING, text, written(cells, join)
    if evidence.code.find("sync_with_stdio"):
        spaced_out = written(layout, lambda head, grid: head + "\n" * _BUFFER_BYTES + grid)
        yield _PARSING, say("read.two-readers"), spaced_out


def _as_bytes(header: str, grid: str) -> str:
    return header + grid.translate(str.maketrans("01", "\0\1"))


def _on_one_line(header: str, grid: str) -> str:
    return header + grid.replace("\n", "")


def _glued(header: str, grid: str) -> str:
    """No line end after the header. A digit would join its last number, so that cell is blank."""
    return header.rstrip() + (" " + grid[1:] if header and grid[:1].isdigit() else grid)
