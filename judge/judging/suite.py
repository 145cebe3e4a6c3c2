"""Former names of what `plan` holds."""

from __future__ import annotations

from collections.abc import Sequence

from judge.cases.case import Case
from judge.judging.plan import Comparer, Plan, Progress, by_rules
from judge.judging.results import Trial
from judge.running.build import Program
from judge.running.runner import Limits

__all__ = ["Comparer", "Failure", "Progress", "Suite", "by_rules", "first_failure"]

Failure = Trial


def first_failure(
    program: Program, cases: Sequence[Case], limits: Limits, compare: Comparer
) -> Trial | None:
    return Plan(None, cases, compare, limits).first_failure(program)


class Suite:
    def __init__(self, program: Program, cases: Sequence[Case], limits: Limits, compare: Comparer):
        self._program, self._plan = program, Plan(None, cases, compare, limits)

    def judge(self, jobs: int = 1) -> Suite:
        self.results, self.failure = self._plan.judge(self._program, jobs)
        self.verdict = self.failure.verdict if self.failure else "AC"
        return self
