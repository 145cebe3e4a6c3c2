"""A user's program on one maze: its verdict, its answer and its route, as a recording."""

from __future__ import annotations

import dataclasses
import functools
import os
from typing import NamedTuple

from judge.definition.problem import Problem
from judge.definition.route_answer import RouteAnswer
from judge.describe.unconfirmed import unconfirmed_keys
from judge.inputs.maze import Mazes
from judge.judging.plan import Plan, by_rules, limits_of
from judge.judging.prober import Prober
from judge.judging.results import Outcome
from judge.judging.verdicts import static_outcome
from judge.message import HarnessError, Text, say
from judge.running.build import CompileError, Source, build
from judge.tracing.log import Trace
from judge.tracing.tracer import Tracer
from judge.watching.record import Layer, Recording, spot_at
from judge.watching.searches import answer_in_words

_STDERR_KB = 8192
_PRINTING_SECONDS = 2  # so that its visit lines do not cost a right program the time limit
_MOST_CASES_TRIED = 20
_MOST_SIDE = 32  # that is shown of an array that is set whole
_MOST_ROUTE = 100_000  # cells


class ProgramRun(NamedTuple):
    """What a program did on one maze of an input."""

    source: Source
    case: int  # from 1
    outcome: Outcome
    output: str
    stderr: str
    trace: Trace | None  # from the input's first maze on


def run_program(problem: Problem, source: Source, mazes: Mazes, case: int | None) -> ProgramRun:
    """On this case, or else on the first that it fails, or else on the first.

    The earlier mazes are given too, since what they leave behind may be the mistake.
    A run on them alone tells where the last one's lines begin.
    """
    seconds = problem.time_limit + _PRINTING_SECONDS
    limits = limits_of(problem)._replace(seconds=seconds, stderr_kb=_STDERR_KB)
    try:
        program = build(Plan(problem, (), by_rules(problem), limits).prepared(source))
    except CompileError as error:
        message = say("watch.no-compile", path=source.name, reason=error.first_line)
        raise HarnessError(message) from error
    with Prober(problem, program, limits) as prober:
        up_to = functools.cache(lambda case: prober.trial(mazes[:case]))
        cases = range(1, min(len(mazes), _MOST_CASES_TRIED) + 1)
        case = case or next((case for case in cases if not up_to(case).passed), 1)
        run, outcome = up_to(case).run, static_outcome(program, limits) or up_to(case).outcome
        output, stderr = run.output, run.stderr[: _STDERR_KB << 10]
        if case > 1:
            before = up_to(case - 1).run
            output = output.removeprefix(before.output.rstrip())
            stderr = stderr.removeprefix(before.stderr[: _STDERR_KB << 10])
    if unconfirmed_keys(problem):
        outcome = Outcome("UNSURE", say("watch.unconfirmed"))
    side = min(max(mazes[case - 1].rows, mazes[case - 1].cols) + 2, _MOST_SIDE)
    trace = Tracer(program).trace(problem.write(mazes[:case]).encode(), limits, run, side)
    return ProgramRun(source, case, outcome, output, stderr, trace)


def record_program(problem: Problem, right: Recording, run: ProgramRun) -> Recording:
    answer = answer_in_words(problem, right.maze, run.output)
    recording = Recording(right.maze, os.path.basename(run.source.name), answer)
    recording.starts = [spot._replace(layer=Layer(spot.layer.level)) for spot in right.starts]
    recording.goals = right.goals
    verdict, wrong_step = run.outcome.verdict, _add_route(recording, problem, run.output)
    detail = wrong_step if wrong_step and verdict == "WA" else run.outcome.detail
    wrong = say("watch.wrong", verdict=verdict, detail=detail or say("watch.wrong-output"))
    recording.remarks.append(say("watch.right") if verdict == "AC" else wrong)
    if not (run.trace and run.trace.whole):
        recording.remarks.append(say(f"watch.run-{run.trace.ending if run.trace else 'missing'}"))
    return recording


def _add_route(recording: Recording, problem: Problem, output: str) -> Text:
    """As far as its first wrong cell. Returns what is wrong, with cells counted from 0."""
    answer, maze = problem.answer, recording.maze
    if not (isinstance(answer, RouteAnswer) and (claim := answer.read(output)) and claim.found):
        return ""
    walk = dataclasses.replace(answer, first_index=0).walk(problem.rules_of(maze), claim)
    wrong = walk.flaw.step if walk.flaw else None
    cells = walk.cells[: _MOST_ROUTE if wrong is None else wrong + 1]
    recording.route = [spot_at(maze, cell) for cell in cells]
    if wrong is not None and recording.route:
        recording.mark("cross", recording.route[-1])
    return walk.flaw.text if walk.flaw else ""
