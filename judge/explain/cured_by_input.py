"""Mistakes that are named because the same program passes once its input or a limit changes."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterator

from judge.cases import sampling
from judge.definition.expected import tidy
from judge.definition.problem import Problem
from judge.explain.cause import Cause, tip
from judge.explain.evidence import Evidence
from judge.explain.sanitize import OWN_LINE, Sanitizer, is_native
from judge.explain.survey import INSTANT_AREA, RUNAWAY, SMALL_AREA, starts_at_goal
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.maze import Maze
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.message import Text, say
from judge.running.build import build, language_of
from judge.running.runner import Run
from judge.source.parts import recursions

_BREAKDOWNS = ("RE", *RUNAWAY)
_LEAST_MAZES = 4
_BY_CHANCE = 1e-4  # the odds that a pattern of failures is luck, below which it is believed
_SQUARES_PER_CHECK = 10
_SMALL_STACK_MB = 8  # it is soon full
_ROOM_FACTOR = 2  # an experiment may take this many times the problem's memory
_RECURSION_FRAMES = 30  # a sanitizer's trace that is this long is a recursion


def _recursive_line(run: Run | None) -> int:
    """The line whose call filled the stack, by the trace of a sanitizer or an exception; or 0."""
    if run and run.exception and run.exception.kind == "recursion":
        return int(statistics.mode(OWN_LINE.findall(run.stderr) or [0]))
    lines = OWN_LINE.findall(run.stderr.partition("stack-overflow")[2]) if run else []
    return int(statistics.mode(lines)) if len(lines) > _RECURSION_FRAMES else 0


def _deep_recursion(evidence: Evidence, seen: Text) -> Cause:
    advice = language_of(evidence.program.source).stack_advice
    return Cause("deep-recursion", say("cause.deep-recursion", seen=seen, advice=advice))


def full_stack(evidence: Evidence) -> Iterator[Cause]:
    """No search nests as deep as the stack allows on a tiny maze. On a large one, any may."""
    shown, limits, line = evidence.shown, evidence.limits, _recursive_line(evidence.run)
    if line and evidence.fails_only_large:
        yield _deep_recursion(evidence, say("cause.stack-runs-out"))
    if shown.area <= INSTANT_AREA and shown.verdict in _BREAKDOWNS:
        if not line and recursions(evidence.code):
            small = limits._replace(stack_mb=min(limits.stack_mb, _SMALL_STACK_MB))
            line = _recursive_line(Sanitizer(evidence.program, small).run(evidence.input))
        if line:
            yield Cause("endless-recursion", say("cause.endless-recursion", line=line))


def larger_stack(evidence: Evidence) -> Iterator[Cause]:
    run, limits = evidence.run, evidence.limits
    if run.crash not in ("memory", "stack") or run.short_stack_mb:
        return
    room = _ROOM_FACTOR * max(limits.memory_mb, limits.stack_mb)
    program = build(evidence.program.source.for_stack(room))
    with Prober(evidence.problem, program, limits._replace(stack_mb=room, memory_mb=room)) as roomy:
        verdict = roomy.trial(evidence.shown.mazes).verdict
    if verdict != "AC" and not (verdict == "TLE" and evidence.fails_only_large):
        return
    # Another stack moves memory about, which can also hide a stray index.
    checked = evidence.sanitizer.run(evidence.input)
    is_recursion = run.memory_kb > limits.stack_mb << 9  # half of the stack was written to
    if checked and "stack-overflow" in checked.stderr:
        is_recursion = _recursive_line(checked) > 0
    elif not is_recursion and (evidence.passing or evidence.errors(evidence.shown)):
        return
    seen = say("cause.larger-stack", stack=limits.stack_mb)
    if is_recursion:
        yield _deep_recursion(evidence, seen)
    else:
        yield Cause("large-local-array" if checked else "", say("cause.large-local", seen=seen))


def smaller_stack(evidence: Evidence) -> Iterator[Cause]:
    """Frames cost Python and Java time too. Compiled code pays for them in memory only."""
    limits, is_compiled = evidence.limits, is_native(evidence.program)
    stack_mb = limits.memory_mb // 2 if is_compiled else _SMALL_STACK_MB
    if evidence.failing or (is_compiled and evidence.shown.verdict != "MLE"):
        return
    if limits.stack_mb > stack_mb and recursions(evidence.code):
        run = evidence.prober.run(evidence.input, limits._replace(stack_mb=stack_mb))
        if run.exception.kind == "recursion" if run.exception else run.crash in ("memory", "stack"):
            yield _deep_recursion(evidence, say("cause.fills-stack", megabytes=stack_mb))


def never_stops(evidence: Evidence) -> Iterator[Cause]:
    """A silent loop is the one over the mazes only if every maze of an input is answered first."""

    def goes_on(trial: Trial) -> bool:
        output, expected = tidy(trial.run.output), tidy(trial.expected.text)
        is_silent = answers_several and output == expected
        return trial.verdict in RUNAWAY and (is_silent or output.startswith(expected + "\n"))

    several = (trial for trial in evidence.surveyed if len(trial.mazes) > 1)
    answers_several = any(tidy(t.run.output) == tidy(t.expected.text) for t in several)
    if evidence.failing and all(map(goes_on, (evidence.shown, *evidence.samples))):
        yield Cause("end-of-input", say("cause.never-stops", advice=tip("end", evidence.program)))


def each_maze_alone(evidence: Evidence) -> Iterator[Cause]:
    shown = evidence.shown
    if not evidence.is_solvable or not all(map(evidence.passes, shown.mazes)):
        return
    if evidence.problem.layout.function:
        yield Cause("stale-state", say("function.stale-state"))
    if "".join(shown.run.output.split()) == "".join(shown.expected.text.split()):
        if shown.verdict in ("WA", "PE"):
            yield Cause("output-format", say("cause.run-together"))
        return
    for count in range(1, min(len(shown.mazes), _LEAST_MAZES)):
        if evidence.prober.judge(shown.mazes[:count], shown.run).passed:
            yield Cause("one-case-only", say("cause.stops-early", count=count))
    yield Cause("stale-state", say("cause.stale-state"))


def start_elsewhere(evidence: Evidence) -> Iterator[Cause]:
    def is_trivial(trial: Trial) -> bool:
        return any(starts_at_goal(evidence.problem, maze) for maze in trial.mazes)

    shown, others = evidence.shown, [t for t in evidence.surveyed if not is_trivial(t)]
    got, wanted = shown.run.output.split(), shown.expected.text.split()
    if shown.verdict == "PE" or (len(got) > len(wanted) and set(got) == set(wanted)):
        return  # it found the right answer, and only did not stop, or wrote it in another way
    has_larger = any(trial.area >= shown.area for trial in others)
    if is_trivial(shown) and has_larger and all(trial.passed for trial in others):
        yield Cause("start-is-goal", say("cause.start-is-goal", count=len(others)))


def square_mazes(evidence: Evidence) -> Iterator[Cause]:
    """So many squares pass that it is no luck. Thin mazes have mistakes of their own."""
    failed = (evidence.original, evidence.shown, *evidence.failing)
    if any(trial.maze.rows == trial.maze.cols for trial in failed):
        return
    thick = [trial for trial in evidence.samples if min(trial.maze.rows, trial.maze.cols) > 2]
    sides = [max(trial.maze.rows, trial.maze.cols) for trial in thick if not trial.passed]
    squared = (_walled_to_square(evidence.problem, t) for t in evidence.failing[: evidence.checks])
    if len(sides) < _LEAST_MAZES or not all(map(evidence.passes, filter(None, squared))):
        return
    squares, rng = sum(trial.maze.rows == trial.maze.cols for trial in thick), Rng("squares")
    needed = math.ceil(math.log(_BY_CHANCE, 1 - len(sides) / (len(thick) - squares + 1)))
    more = [rng.choice(sides) for _ in range(max(needed - squares, evidence.checks))]
    mazes = (sampling.random_maze(evidence.problem, rng, side, side) for side in more)
    if len(more) <= _SQUARES_PER_CHECK * evidence.checks and all(map(evidence.passes, mazes)):
        count = len(more) + sum(trial.maze.rows == trial.maze.cols for trial in evidence.passing)
        text = say("cause.right-when-square", squares=count, failures=len(evidence.failing))
        yield Cause("rows-cols-swapped", text)


def _walled_to_square(problem: Problem, trial: Trial) -> Maze | None:
    """The same maze with walls added below or to the right, if that keeps its answer."""
    maze, wall = trial.maze, problem.format.walls[:1]
    side = max(maze.rows, maze.cols)
    if not wall or maze.layers > 1:
        return None
    lines = (*maze.grid, *[""] * (side - maze.rows))
    square = maze.with_grid(line.ljust(side, wall) for line in lines)
    is_same = problem.is_valid(square) and problem.solve(square) == trial.expected.text
    return square if is_same else None


def no_route_to_trace(evidence: Evidence) -> Iterator[Cause]:
    """Without a route, and so with nothing to trace, all goes well."""
    problem, shown, maker = evidence.problem, evidence.shown, evidence.problem.maker
    if not problem.answer.shows_route or shown.area > SMALL_AREA or problem.lacks_route(shown.maze):
        return
    routed = [t for t in evidence.samples if not problem.answer.says_no_route(t.expected.text)]
    broken = sum(trial.verdict in _BREAKDOWNS for trial in routed)
    if shown.verdict not in _BREAKDOWNS or 2 * broken <= len(routed):
        return
    # A search from either end meets every edge in one of these. They may break a promise.
    room = shapes.room(*problem.format.nearest_size(5, 5))
    patterns = (shapes.sealed(room), room.with_cells({(0, 1): "1", (1, 0): "1"}))
    for mazes in ((maker.fit(maker.furnish(pattern)),) for pattern in patterns):
        breaks = evidence.quick_trial(mazes).verdict in _BREAKDOWNS
        if breaks or evidence.sanitizer.may_stray(problem.write(mazes)):
            return
    yield Cause("broken-trace", say("cause.broken-trace"))
