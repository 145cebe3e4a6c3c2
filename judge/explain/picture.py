"""Choosing what to draw of a failure."""

from __future__ import annotations

from judge.definition.drawn import in_common_symbols
from judge.definition.problem import Problem
from judge.definition.route_answer import RouteAnswer
from judge.inputs.maze import Cell, Mazes
from judge.judging.results import Picture, Trial
from judge.message import Text, say

_MOST_CELLS_TO_SOLVE = 40_000


def picture_of(problem: Problem, trial: Trial) -> Picture | None:
    if len(trial.mazes) > 1:
        return None
    maze, flaw = trial.maze, trial.outcome.flaw
    yours = (
        _printed_route(problem, trial, trial.run.output) if trial.verdict in ("WA", "PE") else None
    )
    expected = _printed_route(problem, trial, trial.expected.text)
    if not expected and maze.area <= _MOST_CELLS_TO_SOLVE:
        expected = tuple(problem.route(maze)) or None
    bad_step = flaw.step if flaw else None
    if flaw and flaw.kind == "longer" and yours and expected:
        pairs = enumerate(zip(yours, expected))
        bad_step = next((step for step, (made, best) in pairs if made != best), None)
    drawn, marks = in_common_symbols(problem, maze)
    return Picture(drawn, yours, expected, bad_step, marks)


def _printed_route(problem: Problem, trial: Trial, output: str) -> tuple[Cell, ...] | None:
    answer = problem.answer
    claim = answer.read(output)
    if not (isinstance(answer, RouteAnswer) and claim and claim.found):
        return None
    return tuple(answer.walk(problem.rules_of(trial.maze), claim).cells)


def size_in_words(mazes: Mazes) -> Text:
    sizes = tuple(
        " x ".join(map(str, (maze.layers, maze.rows, maze.cols)[maze.layers == 1 :]))
        for maze in mazes
    )
    return (
        say("rules.sizes", sizes=sizes) if len(mazes) <= 3 else say("rules.mazes", count=len(mazes))
    )
