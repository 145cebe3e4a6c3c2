"""An answer that prints the route itself, as letters or as one cell a line."""

from __future__ import annotations

from collections.abc import Sequence

from judge.definition.answer import (
    Answer,
    Fields,
    filled_in,
    fixed_words,
    numbers_in,
    slots_of,
    words_in,
)
from judge.definition.rules import Rules
from judge.definition.search import Search, search
from judge.definition.walker import NO_ROUTE, Claim, Flaw, Walk, walk
from judge.inputs.maze import Cell
from judge.message import say

_COSTS = ("moves", "cells", "turns")


class RouteAnswer(Answer):
    """A claim's number is the route's cost, whether the output counts it in moves or in cells."""

    shows_route = True

    def claim_of(self, found: Search) -> Claim:
        """The claim of a search that reached its goal."""
        route, rules, costs = found.route(), found.rules, found.costs
        if self.quantity == "route_cells":
            return Claim(number=found.cost, cells=tuple(map(rules.cell, route)))
        letters = (
            next(
                label.name
                for label, after, price in rules.steps(here)
                if after == there and costs[here] + price == costs[there]
            )
            for here, there in zip(route, route[1:])
        )
        return Claim(number=found.cost, letters="".join(letters))

    def solve(self, rules: Rules, fields: Fields) -> str:
        found = search(rules)
        return self.write(NO_ROUTE if found.goal is None else self.claim_of(found), fields)

    def route_text(self, claim: Claim) -> str:
        """What stands for {answer}."""
        if claim.letters is not None:
            return claim.letters
        form = filled_in(self.cell.replace("%", "%%"), lambda name: f"%({name})d")
        first = self.first_index
        cells = ({"row": row + first, "col": col + first} for row, col in claim.cells or ())
        return "\n".join(form % cell for cell in cells)

    def write(self, claim: Claim, fields: Fields) -> str:
        cost = claim.number
        if cost is None:
            cost = len(claim.cells or ()) - 1 if claim.letters is None else len(claim.letters)
        counts = {"moves": cost, "turns": cost, "cells": cost + 1}
        known = {**fields, **counts, "answer": self.route_text(claim)}
        return filled_in(self.output if claim.found else self.no_route, known.__getitem__) + "\n"

    def read(self, text: str) -> Claim | None:
        if self.says_no_route(text):
            return NO_ROUTE
        fixed, words, numbers = fixed_words(self.output), words_in(text), numbers_in(text)
        if fixed and not text.strip():
            return None
        before, after = map(slots_of, self.output.split("{answer}", 1))
        if self.quantity == "route_cells":
            end = len(numbers) - len(after)
            stated, listed = numbers[: len(before)] + numbers[end:], numbers[len(before) : end]
            if len(listed) % 2 or not set(words) <= {*fixed, *fixed_words(self.cell)}:
                return None
            return Claim(number=_cost_among(before + after, stated), cells=self._cells(listed))
        for word in fixed:
            if word in words:
                words.remove(word)
        letters = "".join(words).translate(str.maketrans(self.letters.upper(), self.letters))
        if letters.strip(self.letters) or len(numbers) > len(before + after):
            return None
        return Claim(number=_cost_among(before + after, numbers), letters=letters)

    def _cells(self, numbers: list[int]) -> tuple[Cell, ...]:
        numbers = [number - self.first_index for number in numbers]
        rows, cols = numbers[::2], numbers[1::2]
        return tuple(zip(rows, cols) if slots_of(self.cell)[0] == "row" else zip(cols, rows))

    def split(self, output: str, rules: Sequence[Rules]) -> list[str]:
        if len(rules) == 1:
            return [output]
        lines, parts, first = [*output.splitlines(), ""], [], 0
        for maze_rules in rules:
            end = self._end_of_part(lines, first, maze_rules)
            parts.append("\n".join(lines[first:end]))
            first = end
        return parts + list(filter(str.strip, lines[first:]))

    def _end_of_part(self, lines: list[str], first: int, rules: Rules) -> int:
        """A list of cells goes on until it is at its maze's goal."""
        end = first + self.no_route.count("\n") + 1
        if self.says_no_route("\n".join(lines[first:end])):
            return end
        head, tail = (part.count("\n") for part in self.output.split("{answer}", 1))
        end = first + head + 1
        while self.quantity == "route_cells" and end < len(lines):
            if rules.goals.intersection(self._cells(numbers_in(lines[end - 1])[-2:])):
                break
            end += 1
        return end + tail

    def walk(self, rules: Rules, claim: Claim) -> Walk:
        return walk(rules, claim, self.first_index)

    def score(self, rules: Rules, claim: Claim | None) -> int | None:
        if claim is None or not claim.found:
            return None
        if claim.number is not None:
            return claim.number
        walked = self.walk(rules, claim)
        return len(walked.cells) - 1 if walked.flaw else walked.costs[-1]

    def flaw(self, rules: Rules, best: int | None, claim: Claim) -> Flaw | None:
        if not claim.found:
            return super().flaw(rules, best, claim)
        if claim.contradiction:
            return Flaw("contradiction", claim.contradiction)
        walked = self.walk(rules, claim)
        if walked.flaw:
            return walked.flaw
        cost, moves = walked.costs[-1], len(walked.cells) - 1
        if claim.number not in (None, cost):
            shift = 1 if "{cells}" in self.output else 0
            text = say("flaw.miscounted", got=(claim.number or 0) + shift, real=cost + shift)
            return Flaw("miscounted", text)
        if self.which_route != "any":
            return super().flaw(rules, best, claim._replace(number=cost))
        if moves > rules.maze.area:
            return Flaw("too-long", say("flaw.too-long", moves=moves, cells=rules.maze.area))
        return None


def _cost_among(slots: list[str], numbers: list[int]) -> int | None:
    for slot, number in zip(slots, numbers):
        if slot in _COSTS:
            return number - 1 if slot == "cells" else number
    return None
