"""What edits are made from: a program with its names, and what the cases show of the problem."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.cases.case import Case
from judge.judging.plan import Plan
from judge.source.code import Code
from judge.source.names import Names
from judge.source.parts import is_loop, prints, pushes, reads, searches, stores

_SHOWN_CASES, _SHOWN_BYTES = 30, 400


class Setting(NamedTuple):
    inputs: str = ""  # a sample of them, for their characters
    outputs: str = ""  # the same, of the right outputs, with an empty line after each
    side: int = 1000  # of the largest maze
    floor_and_goal: str = ""  # their two symbols, if the goal has one

    @staticmethod
    def of(plan: Plan, cases: Sequence[Case]) -> Setting:
        shown = cases[:_SHOWN_CASES]
        inputs = b"".join(c.read_input()[:_SHOWN_BYTES] for c in shown).decode(errors="replace")
        outputs = "".join(f"{c.read_expected().text[:_SHOWN_BYTES].rstrip()}\n\n" for c in shown)
        if plan.problem is None:
            return Setting(inputs, outputs, max(_side(case.read_input()) for case in plan.cases))
        format = plan.problem.format
        symbols = format.floor + format.goal.symbol if format.goal.kind == "symbol" else ""
        return Setting(inputs, outputs, max(format.rows[-1], format.cols[-1]), symbols)


def _side(data: bytes) -> int:
    """A guess at a maze's longer side, which is usually one of an input's first two numbers."""
    numbers = (int(word) for word in data[:40].split()[:2] if word.isdigit() and len(word) < 5)
    return max(numbers, default=data.count(b"\n"))


class Subject(Code):
    """With the parts that several edits look for, each found once."""

    def __init__(self, code: Code, setting: Setting):
        super().__init__(code.text, code.language)
        self.names, self.setting = Names(self), setting
        self.reads = list(reads(self, self.names))
        self.sizes = [name for _, name in self.reads][:3]  # the first values read
        self.loops = [statement for statement in self.statements if is_loop(self, statement)]
        self.prints, self.pushes, self.stores = prints(self), pushes(self), stores(self)
        self.searches = searches(self)
        self.in_searches = {statement for loop in self.searches for statement in loop.walk()}
