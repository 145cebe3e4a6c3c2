"""The one walker: it follows a claimed route through the rules, up to its first flaw."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.definition.rules import Rules, State
from judge.inputs.maze import Cell
from judge.message import Text, say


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
    cells, letters = list(claim.cells or ()), claim.letters
    costs: list[int] = []

    def flawed(kind: str, step: int) -> Walk:
        here, there = (
            say("common.cell", row=row + first_index, col=col + first_index)
            for row, col in (cells[step - 1], cells[step])
        )
        text = say(f"flaw.{kind}", step=step, here=here, there=there)
        return Walk(cells, costs, Flaw(kind, text, step))

    if letters is None and not cells:
        return Walk((), (), Flaw("empty", say("flaw.empty")))
    starts = [state for state in rules.starts() if not cells or rules.cell(state) == cells[0]]
    if not starts:  # letters have no start only where that is a wall
        return flawed("start", 0) if cells else Walk((), (), Flaw("phantom", say("flaw.phantom")))
    cells = cells or [rules.cell(starts[0])]
    if not (states := {state: 0 for state in starts if rules.in_time(state, 0)}):
        return flawed("unsafe", 0)
    costs.append(0)
    steps: Sequence[str | Cell] = letters or cells[1:]
    for number, step in enumerate(steps, 1):
        reached = _after(rules, states, step)
        states = {state: cost for state, cost in reached.items() if rules.in_time(state, cost)}
        if not states:
            cells += _straight_on(rules, cells[-1], (letters or "")[number - 1 :])
            return flawed("unsafe" if reached else _obstacle(rules, cells[number]), number)
        costs.append(min(states.values()))
        if letters:
            cells.append(rules.cell(next(iter(states))))
    if arrived := [cost for state, cost in states.items() if rules.is_goal(state)]:
        return Walk(cells, [*costs[:-1], min(arrived)], None)
    return flawed("end", len(cells) - 1)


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
