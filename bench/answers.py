"""A time counts only if the answer was right."""

from __future__ import annotations

from collections.abc import Iterable

from bench.measure import Cost
from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.inputs.maze import Maze, Mazes
from judge.judging.compare import compare_answer
from judge.judging.results import Outcome
from judge.message import HarnessError
from judge.report.words import words


def require_right(problem: Problem, maze: Maze, outputs: Iterable[bytes]) -> None:
    """Judge each output against the problem's own reference."""
    problem.require_valid(maze)
    expected = Expected(problem.solve(maze))
    for output in set(outputs):
        outcome = compare_answer(problem, lambda: (maze,), expected, output.decode())
        _require_accepted(outcome, f"a {maze.rows} x {maze.cols} maze of {problem.id}")


def require_right_on_case(problem: Problem, case: Case, cost: Cost) -> None:
    def mazes() -> Mazes:
        return problem.read(case.read_input().decode())

    outcome = compare_answer(problem, mazes, case.read_expected(), cost.stdout.decode())
    _require_accepted(outcome, f"case {case.name} of {problem.id}")


def _require_accepted(outcome: Outcome, where: str) -> None:
    if outcome.verdict != "AC":
        raise HarnessError(f"{outcome.verdict} on {where} {words(outcome.detail)}".strip())
