"""Whether an output is right, where several are."""

from __future__ import annotations

from typing import NamedTuple

from judge.definition.expected import Expected, tidy
from judge.definition.problem import Problem
from judge.definition.walker import Flaw
from judge.inputs.maze import Mazes
from judge.message import say

_BYTES_FOR_A_CELL = 1000  # a longer output is no route, and is not read


class Checked(NamedTuple):
    flaw: Flaw | None = None
    rewritten: str | None = None  # the output as the statement would write it, if it has no flaw


def best_scores(problem: Problem, mazes: Mazes, right_output: str) -> list[int | None]:
    return list(map(problem.score, mazes, problem.claims(mazes, right_output)))


def is_readable(mazes: Mazes, output: str) -> bool:
    area = sum(maze.area for maze in mazes)
    return len(output) <= min(_BYTES_FOR_A_CELL * (area + 1), 32 << 20)


def check_routes(problem: Problem, mazes: Mazes, expected: Expected, output: str) -> Checked:
    """Both parts are None for an output that cannot be read as one claim for each maze."""
    parts = problem.claims(mazes, output) if is_readable(mazes, output) else []
    claims = [claim for claim in parts if claim is not None]
    if not len(claims) == len(parts) == len(mazes):
        return Checked()
    scores = expected.scores or best_scores(problem, mazes, expected.text)
    written = []
    for case, (maze, best, claim) in enumerate(zip(mazes, scores, claims), 1):
        if flaw := problem.flaw(maze, best, claim):
            placed = say("flaw.in-maze", case=case, wrong=flaw.text)
            return Checked(flaw._replace(text=placed) if len(mazes) > 1 else flaw)
        written.append(problem.answer.write(claim, problem.fields(maze, case)))
    return Checked(None, "".join(written))


def accepts(problem: Problem, mazes: Mazes, right: str, output: str) -> bool:
    """Whether `output` would be accepted, given a right one."""
    compared = str.split if problem.answer.any_spacing else tidy
    is_same = compared(right) == compared(output)
    if is_same or not problem.answer.any_route:
        return is_same
    rewritten = check_routes(problem, mazes, Expected(right), output).rewritten
    return rewritten is not None and compared(rewritten) == compared(output)
