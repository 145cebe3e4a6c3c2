"""Verdicts on what a program printed, by a problem's rules."""

from __future__ import annotations

from collections.abc import Callable

from judge.definition.checker import Checked, check_routes, is_readable
from judge.definition.expected import Expected, tidy
from judge.definition.problem import Problem
from judge.definition.walker import Flaw
from judge.inputs.maze import Mazes
from judge.judging.results import ACCEPTED, Outcome
from judge.judging.text import compare_text
from judge.message import say

BAD_FORM = Flaw("format", say("flaw.format"))


def compare_answer(
    problem: Problem, mazes: Callable[[], Mazes], expected: Expected, got: str
) -> Outcome:
    """Even a right route must be written as the statement writes it. The mazes are read late."""
    if expected.equals(got):
        return ACCEPTED
    route = check_routes(problem, mazes(), expected, got) if problem.answer.any_route else Checked()
    if route.flaw:
        return Outcome("WA", route.flaw.text, flaw=route.flaw)
    outcome = compare_text(expected.text if route.rewritten is None else route.rewritten, got)
    if outcome.verdict == "PE" and not problem.answer.any_spacing:
        return outcome._replace(flaw=BAD_FORM)
    if outcome.verdict != "WA":
        return ACCEPTED
    if route.rewritten is not None:
        return outcome._replace(detail=BAD_FORM.text, flaw=BAD_FORM)
    if problem.answer.any_route:
        return outcome._replace(detail=say("flaw.unreadable"))
    flaw = _flaw_against(problem, mazes(), expected.text, got)
    return outcome._replace(detail=flaw.text if flaw else "", flaw=flaw)


def _flaw_against(problem: Problem, mazes: Mazes, expected: str, got: str) -> Flaw | None:
    """Why an output differs from the only right one, where the answer can tell."""
    if len(mazes) != 1 or not is_readable(mazes, got):
        return None
    maze, answer = mazes[0], problem.answer
    right, claim = answer.read(expected), answer.read(got)
    if right is None or claim is None:
        return None
    if tidy(answer.write(claim, problem.fields(maze))) == tidy(expected):
        return BAD_FORM
    return problem.flaw_against(maze, right, claim)
