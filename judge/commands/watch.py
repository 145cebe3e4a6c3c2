"""Play a problem's search on one maze, and a program's beside it."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

from judge.cases.case import is_sample, read_input
from judge.cases.listing import problem_cases
from judge.catalogue import loading
from judge.catalogue.statements import entry, problem_ids
from judge.commands.plans import source_of
from judge.definition.problem import Problem
from judge.definition.rules import Rules
from judge.definition.search import TooManyEvents, recording
from judge.inputs.maze import Maze, Mazes
from judge.message import HarnessError, Text, say
from judge.report.records import print_json, step_as_json
from judge.report.terminal import show, visible
from judge.report.words import language
from judge.user_files import write_whole
from judge.watching import MOST_CELLS
from judge.watching.program import ProgramRun, record_program, run_program
from judge.watching.record import Recording, record_text, run_lines
from judge.watching.searches import record_searches
from judge.watching.viewer import replay
from judge.watching.visits import record_visits, visit_line

_COMMANDS = {".html": "html", ".htm": "html", ".svg": "svg", ".record": ""}
_MOST_STATES = 200_000
_SAMPLE_BYTES = 150


def run(options: Namespace) -> int:
    command = _viewer_command(options)
    gc.disable()  # a record is many small tuples and no cycles; scanning them doubles the time
    problem = loading.load(options.id)
    source = source_of(options.program, options) if options.program else None
    mazes = _read(problem, options.input) if options.input else first_sample(problem)
    if (area := max(maze.area for maze in mazes)) > MOST_CELLS:
        raise HarnessError(say("watch.many-cells", count=area, limit=MOST_CELLS))
    if options.case and options.case > len(mazes):
        raise HarnessError(say("watch.no-case", case=options.case, count=len(mazes)))
    own = run_program(problem, source, mazes, options.case) if source else None
    case, trace = (own.case, own.trace) if own else (options.case or 1, None)
    recordings = recordings_of(problem, mazes[case - 1], own)
    if options.output or not options.json:
        title: Text = problem.id
        if options.id in problem_ids():
            title = entry(problem.id, language()).title
        if len(mazes) > 1:
            title = say("watch.case-title", title=title, case=case, count=len(mazes))
        opening = say("watch.opening-of-several" if case > 1 else "watch.opening")
        steps = run_lines(trace, opening, recordings[-1].first_index) if trace else []
        record = record_text(title, problem.rules_of(mazes[case - 1]), recordings, steps)
        _hand_over(record.encode(), command, options)
    line = visit_line(source, problem) if source and not recordings[-1].steps else None
    if options.json:
        fields = {"searches": [each.as_json() for each in recordings], "case": case}
        if own:
            fields.update(verdict=own.outcome.verdict, line_to_add=line)
            fields.update(run=trace and list(map(step_as_json, trace.steps)))
        print_json(fields)
    else:
        _sum_up(recordings, None if trace and command != "svg" else line, options)
    return 0


def _read(problem: Problem, path: str) -> Mazes:
    """A promise may take a search, so it is not checked on a maze that will be refused."""

    def require_valid(rules: Rules) -> None:
        if rules.maze.area <= MOST_CELLS:
            problem.require_valid(rules.maze)

    format = problem.format._replace(promises=frozenset())
    return read_input(problem.replace(format=format, promise=require_valid), path)


def first_sample(problem: Problem) -> Mazes:
    """Without one, the largest case that is as small as a sample."""
    if problem.home.samples:  # the other cases would have to be made first
        return read_input(problem, problem.home.samples[0][0])
    first, *others = problem_cases(problem)
    small = [case for case in others if case.size <= _SAMPLE_BYTES and not is_sample(first.name)]
    return problem.read((small[-1] if small else first).read_input().decode())


def recordings_of(problem: Problem, maze: Maze, own: ProgramRun | None = None) -> list[Recording]:
    """The problem's search, and then the program's."""
    try:
        with recording(_MOST_STATES) as searches:
            output = problem.by_definition.solve(maze)
        recordings = [record_searches(problem, maze, searches, output)]
        if own:
            recordings.append(record_program(problem, recordings[0], own))
            with recording(_MOST_STATES):
                record_visits(recordings[1], problem, searches, own.stderr)
    except TooManyEvents as error:
        raise HarnessError(say("watch.many-states", limit=_MOST_STATES)) from error
    return recordings


def _viewer_command(options: Namespace) -> str:
    """Wrong usage is refused before any work is done."""
    command = _COMMANDS.get(Path(options.output).suffix.lower()) if options.output else "play"
    if command is None:
        raise HarnessError(say("watch.suffix", path=options.output))
    if options.step is not None and command != "svg":
        raise HarnessError(say("watch.step-needs-svg"))
    if options.output and os.path.lexists(options.output) and not options.force:
        raise HarnessError(say("cli.exists", name=options.output))
    return command


def _hand_over(record: bytes, command: str, options: Namespace) -> None:
    step = [] if options.step is None else [f"--step={options.step}"]
    shown = replay(record, [command, f"--lang={language()}", *step]) if command else record
    if options.output:
        write_whole(options.output, shown, replace=options.force)
    elif shown:  # the last frame, in the same encoding as the judge's own lines
        show(*shown.decode(errors="replace").splitlines())


def _sum_up(recordings: list[Recording], line: str | None, options: Namespace) -> None:
    """What was found stays on the screen after the animation has gone."""
    if options.output:
        show(visible(say("watch.wrote", path=options.output)))
    if not options.program:
        return
    show("")
    is_told = not (options.output or sys.stdout.isatty())  # the last frame was printed
    for each in recordings:
        show(visible(say("watch.summary", name=each.title, answer=each.answer)))
        if not is_told:
            for remark in each.remarks:
                show(f"    {visible(remark)}")
    if line:
        show("", say("watch.add-line"), f"    {line}")
