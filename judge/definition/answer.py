"""What is printed for a maze, and what a program's output claims.

Reading is lenient and writing is exact, so `write(read(output))` is the output with its
punctuation put right. That tells a wrong answer from a right one printed wrongly.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from judge.definition.quantities import QUANTITIES, TO_A_GOAL, Findings, Worth
from judge.definition.rules import Rules
from judge.definition.walker import NO_ROUTE, Claim, Flaw
from judge.inputs.maze import Cell
from judge.message import Text, say

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NUMBER = re.compile(r"-?[0-9]{1,18}")
_WORD = re.compile(r"[A-Za-z]+|[^\x00-\x7f]+")
_NUMERIC = re.compile(rf"{PLACEHOLDER.pattern}|({_NUMBER.pattern})")
_LISTS = ("table", "filled", "region_sizes")

Fields = Mapping[str, object]  # the case's number and the input's fields, by name


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.upper())


def filled_in(form: str, value_of: Callable[[str], object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(value_of(match[1])), form)


@dataclass(frozen=True)
class Answer:
    """A number, or any text that is the only right one."""

    shows_route: ClassVar[bool] = False

    quantity: str = "moves"
    output: str = "{answer}"
    no_route: str = "-1"
    any_spacing: bool = False  # white space never counts, so there is no PE
    has_queries: bool = False  # the output is repeated for each
    table_width: int = 0
    table_wall: str = "-1"
    fill: str = ""
    worth: Worth = ()
    zero_is_no_route: bool = False

    # For routes
    which_route: str = ""  # "shortest", "any" or "first"
    letters: str = "DLRU"
    cell: str = "{row} {col}"
    first_index: int = 0

    @property
    def any_route(self) -> bool:
        """Several outputs are right, so `flaw` is the checker."""
        return self.which_route in ("shortest", "any")

    @property
    def is_cost(self) -> bool:
        """The answer is about the best route to a goal, and not a count or a table."""
        return self.quantity in TO_A_GOAL and not self.has_queries

    @property
    def may_lack_route(self) -> bool:
        return self.quantity in (*TO_A_GOAL, "farthest") or self.zero_is_no_route

    @property
    def is_list(self) -> bool:
        return self.quantity in _LISTS

    def value(self, findings: Findings) -> object:
        """What stands for {answer}, or None for no route. Override this for another answer."""
        value = self._quantity(findings, self.quantity)
        return None if self.zero_is_no_route and not value else value

    def derivation(self, rules: Rules) -> Text:
        """How an overridden `value` follows from the searches' costs, for the viewer."""
        return ""

    def solve(self, rules: Rules, fields: Fields) -> str:
        findings = Findings(rules, self.worth)
        if self.has_queries:
            numbers = findings.for_queries(self.quantity)
            return "".join(self.write(Claim(n is not None, n), fields) for n in numbers)
        value = self.value(findings)
        if value is None:
            return self.write(NO_ROUTE, fields)
        known = {**fields, "answer": value}
        text = filled_in(
            self.output,
            lambda name: known[name] if name in known else self._quantity(findings, name),
        )
        return text + "\n"

    def route(self, rules: Rules) -> list[Cell]:
        """The cells of a best route, to draw; empty if the answer is not about one."""
        states = Findings(rules).to_goal.route() if self.is_cost else []
        return [rules.cell(state) for state in states]

    def read(self, text: str) -> Claim | None:
        """What the text claims, or None if it holds anything else."""
        if not self._is_one_number:
            return None
        if self.may_lack_route and self.says_no_route(text):
            return NO_ROUTE
        slots, numbers = slots_of(self.output), numbers_in(text)
        if "answer" not in slots:
            return Claim() if _fits(self.output, text) else None
        if len(numbers) != len(slots) or len(words_in(text)) > len(fixed_words(self.output)):
            return None
        return Claim(number=numbers[slots.index("answer")])

    def write(self, claim: Claim, fields: Fields) -> str:
        known = {**fields, "answer": claim.number, self.quantity: claim.number}
        return filled_in(self.output if claim.found else self.no_route, known.__getitem__) + "\n"

    def split(self, output: str, rules: Sequence[Rules]) -> list[str]:
        """An output in one part for each maze; a wrong output may give another number of parts."""
        return [output] if len(rules) == 1 else output.strip().splitlines()

    def score(self, rules: Rules, claim: Claim | None) -> int | None:
        """The number by which a claim is compared with the best; None for no route."""
        return (claim.number or 0) if claim and claim.found else None

    def flaw(self, rules: Rules, best: int | None, claim: Claim) -> Flaw | None:
        """What is wrong with a claim, given the score of a right one."""
        score = self.score(rules, claim)
        if score == best:
            return None
        needs_all = self.quantity == "farthest"
        if score is None:
            return Flaw("missed", say("flaw.all-reached" if needs_all else "flaw.missed"))
        if best is None:
            return Flaw("phantom", say("flaw.not-all-reached" if needs_all else "flaw.phantom"))
        if not self.is_cost:
            kind = "too-many" if score > best else "too-few"
            return Flaw(kind, say("flaw.other-number", got=score, best=best))
        kind = "longer" if score > best else "shorter"
        return Flaw(kind, say(f"flaw.{kind}", got=score, best=best))

    def says_no_route(self, text: str) -> bool:
        return _fits(self.no_route, text)

    @cached_property
    def _is_one_number(self) -> bool:
        others = set(PLACEHOLDER.findall(self.output)) & set(QUANTITIES)
        return bool(self.quantity) and not (self.has_queries or others or self.is_list)

    def _quantity(self, findings: Findings, name: str) -> object:
        if name == "region_sizes":
            return "\n".join(map(str, findings.region_sizes))
        if name not in _LISTS:
            return findings.number(name)
        format, distances = findings.rules.format, findings.distances

        def entry(cell: Cell, symbol: str) -> str:
            if name == "filled":
                is_kept = cell in distances or symbol in format.walls
                return format.spelled(symbol) if is_kept else self.fill
            return str(distances.get(cell, self.table_wall if symbol in format.walls else -1))

        rows = (
            [entry((row, col), symbol) for col, symbol in enumerate(line)]
            for row, line in enumerate(findings.rules.maze.grid)
        )
        width, between = self.table_width, "" if self.table_width else " "
        return "\n".join(between.join(text.ljust(width) for text in row) for row in rows)


def slots_of(form: str) -> list[str]:
    """For each number that a form prints, its placeholder's name, or else the number itself."""
    return [name or number for name, number in _NUMERIC.findall(form)]


def fixed_words(form: str) -> list[str]:
    return words_in(PLACEHOLDER.sub(" ", form))


def _fits(form: str, text: str) -> bool:
    """The text has the form's words and numbers, with any number for a placeholder."""
    if len(text) > len(form) + 40:
        return False
    slots, numbers = slots_of(form), numbers_in(text)
    return (
        words_in(text) == fixed_words(form)
        and len(numbers) == len(slots)
        and all(slot.isidentifier() or int(slot) == n for slot, n in zip(slots, numbers))
    )
