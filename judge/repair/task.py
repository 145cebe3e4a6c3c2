"""Old names, until `explain` has moved off them."""

from __future__ import annotations

from collections.abc import Sequence

from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.inputs.maze import Mazes
from judge.judging.plan import Plan
from judge.repair.edits import Setting
from judge.repair.inputs import SMALL_BYTES

__all__ = ["SMALL_BYTES", "Task", "case_of"]


class Task(Plan):
    def setting(self, cases: Sequence[Case]) -> Setting:
        return Setting.of(self, cases)


def case_of(problem: Problem, mazes: Mazes, known: Expected) -> Case:
    data, cells = problem.write(mazes).encode(), sum(maze.area for maze in mazes)
    return Case("random", max(len(data), cells), lambda: data, lambda: known)
