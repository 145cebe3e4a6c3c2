"""A problem as states, steps and costs."""

from __future__ import annotations

import copy
import functools
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from judge.inputs.format import UNLIMITED, Format
from judge.inputs.maze import FOUR_WAYS, Cell, Maze, Move
from judge.message import Text

State = tuple[Any, ...]  # a row and a column, then whatever else decides the next steps
Step = tuple[Move, State, int]  # its label, where it leads, and its cost
AnyRules = TypeVar("AnyRules", bound="Rules")


class Amount(NamedTuple):
    """A number in a rule: the maze's number of this name, if there is one, plus a constant."""

    name: str = ""
    plus: int = 0

    def at_most(self, format: Format) -> int:
        return self.plus + (format.numbers[self.name][-1] if self.name else 0)


class Movement(NamedTuple):
    """All that a problem file says of steps."""

    moves: tuple[Move, ...] = FOUR_WAYS  # ties between routes go to the earlier move
    leap: tuple[Amount, Amount] | None = None  # in place of `moves`: the sides of a knight's leap
    costs: Mapping[str, int] = {}  # of entering a symbol; any other costs 1
    pair_costs: Mapping[str, int] | None = None  # by both symbols; no other pair is a step
    stride: Amount | None = None  # one step goes straight on for up to this many cells
    limit: Amount | None = None
    break_walls: Amount | None = None
    walls_in_a_row: bool = False  # an open cell restores `break_walls`
    chaser: str = ""
    shelter: str = ""  # symbols that no chaser enters
    counts_start: bool = False  # a route also pays the cost of its first cell
    keys: str = ""
    doors: str = ""  # in the order of their keys
    jumps: tuple[Move, ...] = ()
    most_jumps: Amount | None = None
    # For wrong beliefs: how far steps may go past the top, left, bottom and right, from -1 to 1.
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)

    @property
    def is_reversible(self) -> bool:
        """Each of its moves can be undone at the same cost."""
        offsets, pairs = {move[1:] for move in self.moves}, self.pair_costs or {}
        return (
            not (self.costs or self.limit or any(self.margins))
            and offsets == {(-down, -right, -deeper) for down, right, deeper in offsets}
            and all(pairs.get(pair[::-1]) == cost for pair, cost in pairs.items())
        )


class Rules:
    """The rules of one maze. By default a state is a cell, and a step goes to an open neighbour."""

    name: Text = ""  # of the searcher, where an answer takes several searches

    def __init__(self, format: Format, movement: Movement, maze: Maze):
        self.format, self.movement, self.maze = format, movement, maze
        self.sources = format.open_places(maze, "start")
        self.goals = set(format.open_places(maze, "goal"))
        self.limit = self.amount(movement.limit) if movement.limit else UNLIMITED
        open_symbols = (symbol for symbol in format.symbols if symbol not in format.walls)
        self.prices = {symbol: movement.costs.get(symbol, 1) for symbol in open_symbols}
        self._cols = range(-movement.margins[1], maze.cols + movement.margins[3])
        self.moves = leaps(*map(self.amount, movement.leap)) if movement.leap else movement.moves
        self._rows = _Rows(maze.rows, maze.layers, movement.margins[0], movement.margins[2])
        self._ways = _ways_from_each_row(self._rows, self.moves)
        # One more line of floor is both the row before the first and that after the last. The
        # same holds for the columns.
        self._lines = [line + format.floor for line in (*maze.grid, format.floor * maze.cols)]

    # What a problem states

    def starts(self) -> Iterable[State]:
        return self.sources

    def steps(self, state: State) -> Iterable[Step]:
        return self.neighbours(state)

    def start_cost(self, state: State) -> int:
        if not self.movement.counts_start:
            return 0
        return self.prices.get(self.maze.at(self.cell(state)), 0)

    def is_goal(self, state: State) -> bool:
        return state[:2] in self.goals

    def in_time(self, state: State, cost: int) -> bool:
        """Whether a state may be entered at this cost. What is too late stays too late."""
        return cost <= self.limit

    def cell(self, state: State) -> Cell:
        return state[0], state[1]

    def carried(self, state: State) -> Text:
        """What a state holds besides its cell, in words. The viewer draws a layer for each."""
        return ", ".join(map(str, state[2:]))

    def pushed(self, state: State) -> Cell | None:
        """A second place that moves with the state, such as a box."""
        return None

    def passed(self, state: State) -> Iterable[Cell]:
        """The cells that the steps from a state cross on their way. The viewer marks them."""
        return ()

    def seeds_region(self, cell: Cell) -> bool:
        """Whether a count of regions starts a search from this open cell."""
        return True

    # What it builds on

    @property
    def is_reversible(self) -> bool:
        """Every step is known to have a step back at the same cost. Some answers gain from it."""
        is_plain = type(self).steps is Rules.steps and type(self).in_time is Rules.in_time
        return is_plain and self.movement.is_reversible

    def number(self, name: str) -> int:
        return self.format.values(self.maze)[name]

    def amount(self, amount: Amount) -> int:
        return amount.plus + (self.number(amount.name) if amount.name else 0)

    def neighbours(self, state: State) -> list[Step]:
        """The steps to the open cells that are one move from a state's cell."""
        lines, prices, cols, here = self._lines, self.prices, self._cols, state[1]
        return [
            (move, (row, col), prices[symbol])
            for move, row, right in self._ways[state[0]]
            if (col := here + right) in cols and (symbol := lines[row][col]) in prices
        ]

    def moved(self, state: State, move: Move, times: int = 1) -> Cell | None:
        """The open cell that a move leads to when it is made `times` as long, if there is one."""
        row = self._rows.after(state[0], move.down * times, move.deeper * times)
        col = state[1] + move.right * times
        if row is None or col not in self._cols or self._lines[row][col] not in self.prices:
            return None
        return row, col

    def starting_at(self: AnyRules, cells: Iterable[Cell], name: Text = "") -> AnyRules:
        other = copy.copy(self)
        other.sources, other.name = list(cells), name
        return other


class _Rows(NamedTuple):
    in_a_layer: int
    layers: int
    above: int  # the margins
    below: int

    def after(self, row: int, down: int, deeper: int) -> int | None:
        """The row of the grid that a move leads to, unless it is out of reach."""
        rows = self.in_a_layer
        layer = min(max(row // rows, 0), self.layers - 1)
        is_inside = -self.above <= row - layer * rows + down < rows + self.below
        has_layer = 0 <= layer + deeper < self.layers
        return row + down + deeper * rows if is_inside and has_layer else None


@functools.lru_cache(maxsize=512)
def _ways_from_each_row(rows: _Rows, moves: tuple[Move, ...]) -> list[list[tuple[Move, int, int]]]:
    """Each move that stays in reach, with its row and its step to the right. Row -1 comes last."""
    return [
        [
            (move, after, move.right)
            for move in moves
            if (after := rows.after(row, move.down, move.deeper)) is not None
        ]
        for row in (*range(rows.in_a_layer * rows.layers + 1), -1)
    ]


def leaps(short: int, long: int) -> tuple[Move, ...]:
    sides = {
        (a * x, b * y) for a, b in ((short, long), (long, short)) for x in (-1, 1) for y in (-1, 1)
    }
    return tuple(Move("", *side) for side in sorted(sides - {(0, 0)}))


def wrapped(rules: type[Rules], wrapper: type[Rules], **settings: object) -> type[Rules]:
    """Rules in which `wrapper` comes first, and its `super()` is `rules`."""
    if issubclass(wrapper, rules):
        bases: tuple[type[Rules], ...] = (wrapper,)
    else:
        bases = (rules,) if issubclass(rules, wrapper) else (wrapper, rules)
    return type(wrapper.__name__, bases, settings)
