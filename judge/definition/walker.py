"""The one walker: it follows a claimed route through the rules, up to its first flaw."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

from judge.definition.rules import Rules, State
from judge.inputs.maze import Cell
from judge.message import Message, Text, say


class Claim(NamedTuple):
    """What an output says of one maze. An answer fills in the parts that it prints."""

    found: bool = True
    number: int | None = None
    letters: str | None = None
    cells: tuple[Cell, ...] | None = None  # counted from 0
    contradiction: Text = ""  # within the text, if the parts above cannot show it


NO_ROUTE = Claim(found=False)


class Flaw(NamedTuple):
    kind: str  # two failures of one kind are "the same" to the shrinker
    text: Text
    step: int | None = None  # the index in the route of the first cell that is wrong


class Walk(NamedTuple):
    cells: Sequence[Cell]  # all that the claim visits, even after a flaw
    costs: Sequence[int]  # on arriving at each cell before the flaw
    flaw: Flaw | None


def walk(rules: Rules, claim: Claim, first_index: int = 0) -> Walk:
    """Letters are followed as the labels of steps, and cells as where steps lead.

    The same labels or cells may fit several states, so it follows them all.
    """
    place = functools.partial(_place, first_index)
    cells, letters = list(claim.cells or ()), claim.letters
    states = dict.fromkeys(rules.starts(), 0)
    if letters is None and not cells:
        return Walk((), (), Flaw("empty", say("flaw.empty")))
    if letters is None:
        states = {state: 0 for state in states if rules.cell(state) == cells[0]}
        if not states:
            return Walk(cells, (), Flaw("start", say("flaw.start", cell=place(cells[0])), 0))
    else:
        cells = [rules.cell(next(iter(states), (0, 0)))]
    if states and not (states := {state: 0 for state in states if rules.in_time(state, 0)}):
        text = say("flaw.unsafe", step=0, there=place(cells[0]))
        return Walk(cells, (), Flaw("unsafe", text, 0))
    costs = [0]
    for number in range(1, len(cells) if letters is None else len(letters) + 1):
        reached = _after(rules, states, letters[number - 1] if letters else cells[number])
        states = {state: cost for state, cost in reached.items() if rules.in_time(state, cost)}
        if not states:
            if letters:
                cells += _straight_on(rules, cells[-1], letters[number - 1 :])
            here, there = cells[number - 1 : number + 1]
            kind = "unsafe" if reached else _obstacle(rules, there)
            text = say(f"flaw.{kind}", step=number, here=place(here), there=place(there))
            return Walk(cells, costs, Flaw(kind, text, number))
        costs.append(min(states.values()))
        if letters:
            cells.append(rules.cell(next(iter(states))))
    arrived = [cost for state, cost in states.items() if rules.is_goal(state)]
    if not arrived:
        return Walk(
            cells, costs, Flaw("end", say("flaw.end", cell=place(cells[-1])), len(cells) - 1)
        )
    return Walk(cells, [*costs[:-1], min(arrived)], None)


def _place(first_index: int, cell: Cell) -> Message:
    return say("common.cell", row=cell[0] + first_index, col=cell[1] + first_index)


def _after(rules: Rules, states: dict[State, int], step: str | Cell) -> dict[State, int]:
    """The states, with their least costs, that a letter or the next cell leads to."""
    reached: dict[State, int] = {}
    for state, cost in states.items():
        for label, after, price in rules.steps(state):
            if step in (label.name, after[:2]):
                reached[after] = min(cost + price, reached.get(after, cost + price))
    return reached


def _straight_on(rules: Rules, cell: Cell, letters: str) -> list[Cell]:
    """Where letters lead if nothing stops them."""
    offsets = {move.name: (move.down, move.right) for move in rules.moves}
    cells = []
    for letter in letters:
        down, right = offsets.get(letter, (0, 0))
        cell = (cell[0] + down, cell[1] + right)
        cells.append(cell)
    return cells


def _obstacle(rules: Rules, cell: Cell) -> str:
    symbol = rules.maze.at(cell)
    if not symbol:
        return "off-grid"
    return "wall" if symbol in rules.format.walls else "jump"
