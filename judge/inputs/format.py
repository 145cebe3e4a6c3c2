"""What a valid maze of a problem is, as plain data: its limits, its symbols and its ends."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sized
from typing import NamedTuple

from judge.inputs.maze import Cell, InvalidInput, Maze, require, span
from judge.message import Text, say

ONE = span(1, 1)
UNLIMITED = 1 << 62
ROLES = ("start", "goal")


class Ends(NamedTuple):
    """Where the starts, or the goals, are."""

    kind: str = "none"  # or "symbol", "given" (by coordinates), "fixed" or "border"
    symbol: str = ""  # for "given", what stands for it in a drawn maze
    amount: range = ONE
    cell: Cell = (0, 0)  # for "fixed"; -1 is the last row or column
    on_walls: bool = False  # it may be a wall, and then it is no end
    skips_start: bool = False  # for a goal on the border


class Format(NamedTuple):
    rows: range = span(1, 100)
    cols: range = span(1, 100)
    layers: range = ONE
    area: range = span(1, UNLIMITED)
    square: bool = False
    mazes_per_input: range = ONE
    numbers: Mapping[str, range] = {}  # of the whole maze
    choices: Mapping[str, tuple[str, ...]] = {}  # a number that is written as one of these words
    list_lengths: Mapping[str, range] = {}  # by the role of the listed cells
    list_numbers: Mapping[str, Mapping[str, range]] = {}  # likewise: the numbers beside each cell
    ceilings: Mapping[str, tuple[str, ...]] = {}  # a number is at most the product of these
    margin: int | None = None  # the maze has no size but what its points need, and this much more

    # Each symbol is one ASCII character. `spelling` has those that the input writes otherwise.
    floor: str = "."
    terrain: str = ""  # further open symbols
    walls: str = "#"
    singles: str = ""  # further open symbols that occur exactly once
    required: str = ""  # each of these symbols occurs at least once
    spelling: Mapping[str, str] = {}

    start: Ends = Ends("fixed")
    goal: Ends = Ends("fixed", cell=(-1, -1))
    fixed_symbols: Mapping[str, str] = {}  # what "top_left", "bottom_right" and "border" hold
    least_open: int = 0
    promises: frozenset[str] = frozenset()
    puzzle: Maze | None = None  # the only maze of a problem that has no input
    queries_are_open: bool = False  # as starts are, where each query is one

    @property
    def placed_symbols(self) -> str:
        """The singles, and the symbols of the ends that stand in the grid."""
        ends = (ends.symbol for ends in (self.start, self.goal) if ends.kind == "symbol")
        return "".join(ends) + self.singles

    @property
    def symbols(self) -> str:
        return self.floor + self.terrain + self.walls + self.placed_symbols

    def spelled(self, symbol: str) -> str:
        return self.spelling.get(symbol, symbol)

    def ends(self, role: str) -> Ends:
        return self.start if role == "start" else self.goal

    def places(self, maze: Maze, role: str) -> list[Cell]:
        """Where the starts or the goals are, walls or not."""
        ends = self.ends(role)
        if ends.kind == "symbol":
            return maze.find(ends.symbol)
        if ends.kind == "fixed":
            row, col = ends.cell
            return [(row + len(maze.grid) if row < 0 else row, col + maze.cols if col < 0 else col)]
        if ends.skips_start:
            return sorted({*maze.border()} - {*self.places(maze, "start")})
        return maze.border() if ends.kind == "border" else maze.given(role)

    def open_places(self, maze: Maze, role: str) -> list[Cell]:
        return [cell for cell in self.places(maze, role) if maze.at(cell) not in self.walls]

    def walled_queries(self, maze: Maze) -> list[Cell]:
        """Those that the statement does not allow."""
        queries = maze.given("query") if self.queries_are_open and self.walls else []
        return [cell for cell in queries if maze.at(cell) in [*self.walls]]

    def fixed_cells(self, maze: Maze) -> dict[Cell, str]:
        """The cells whose symbol the statement promises."""
        corners = {"top_left": (0, 0), "bottom_right": (len(maze.grid) - 1, maze.cols - 1)}
        return {
            cell: symbol
            for name, symbol in self.fixed_symbols.items()
            for cell in ([corners[name]] if name in corners else maze.border())
        }

    def with_twins_in_order(self, maze: Maze) -> Maze:
        """Where the input marks both ends with one symbol, the second is the goal."""
        start, goal = self.start.symbol, self.goal.symbol
        if self.goal.kind != "symbol" or self.spelled(start) != self.spelled(goal):
            return maze
        maze = maze.translated(goal, start)
        return maze.with_cells(dict.fromkeys(maze.find(start)[1:2], goal))

    def cropped(self, maze: Maze) -> Maze:
        """Where there is a margin: the open grid that a maze's points need."""
        if self.margin is None:
            return maze
        cells = [(0, 0), *(point.cell for point in maze.points)]
        rows, cols = (max(axis) + 1 + self.margin for axis in zip(*cells))
        return maze.with_grid([self.floor * max(cols, self.cols[0])] * max(rows, self.rows[0]))

    def values(self, maze: Maze) -> dict[str, int]:
        """The sizes and the named numbers of a maze."""
        sizes = {"rows": maze.rows, "cols": maze.cols, "side": maze.rows, "layers": maze.layers}
        return {**sizes, **dict(zip(self.numbers, maze.numbers))}

    def allowed(self, name: str, maze: Maze) -> range:
        """The values of a named number, or the lengths of a role's list, in this maze."""
        widest = self.numbers[name] if name in self.numbers else self.list_lengths[name]
        if name not in self.ceilings:
            return widest
        values = {**self.values(maze), "rows+cols": maze.rows + maze.cols}
        return span(widest[0], math.prod(values[factor] for factor in self.ceilings[name]))

    def listed(self, maze: Maze, role: str) -> list[Cell]:
        """The cells of a list. A list of walls, or of open cells, is the grid."""
        if role in ("wall", "open"):
            return maze.find(self.walls[0] if role == "wall" else self.floor)
        return maze.given(role)

    def nearest_size(self, rows: int, cols: int) -> tuple[int, int]:
        """The allowed size that is nearest to this one."""
        rows = clamp(rows, self.rows)
        cols = rows if self.square else clamp(cols, self.cols)
        most = self.area[-1] // self.layers[0]
        if rows * cols > most:
            rows = clamp(math.isqrt(most * rows // cols), self.rows)
            cols = rows if self.square else clamp(most // rows, self.cols)
        return rows, cols

    def require_size(self, rows: int, cols: int, layers: int) -> None:
        require_within(say("key.field-layers"), layers, self.layers)
        require_within(say("key.field-rows"), rows, self.rows)
        require_within(say("key.field-cols"), cols, self.cols)
        require_within(say("input.cells"), layers * rows * cols, self.area)
        if self.square and rows != cols:
            raise InvalidInput(say("input.not-square", rows=rows, cols=cols))

    def require_valid(self, maze: Maze) -> None:
        """All that needs no search."""
        if self.puzzle not in (None, maze):
            raise InvalidInput(say("input.has-none"))
        self.require_size(maze.rows, maze.cols, maze.layers)
        self._require_symbols(maze)
        self._require_numbers(maze)
        self._require_ends(maze)

    def _require_symbols(self, maze: Maze) -> None:
        symbols, cols = self.symbols, maze.cols
        for line in maze.grid:
            if len(line) != cols or line.strip(symbols):
                raise self.bad_row(line, cols, line.strip(symbols)[:1])
        for cell, symbol in self.fixed_cells(maze).items():
            if maze.at(cell) != symbol:
                row, col, wanted = cell[0] + 1, cell[1] + 1, self.spelled(symbol)
                raise InvalidInput(say("input.fixed-symbol", row=row, col=col, wanted=wanted))
        marks = {end.symbol: end.amount for end in (self.start, self.goal) if end.kind == "symbol"}
        for symbol in self.placed_symbols:
            what = say("input.count-of", symbol=self.spelled(symbol))
            require_within(what, len(maze.find(symbol)), marks.get(symbol, ONE))
        for symbol in self.required:
            require(maze.count(symbol), say("key.at-least-one", value=self.spelled(symbol)))
        if least := self.least_open:
            require(maze.area - maze.count(self.walls) >= least, say("key.least-open", value=least))

    def bad_row(self, row: Sized, cols: int, unknown: str) -> InvalidInput:
        if len(row) != cols:
            return InvalidInput(say("input.row-length", got=len(row), cols=cols))
        known = " ".join(dict.fromkeys(map(self.spelled, self.symbols)))
        return InvalidInput(say("input.unknown-symbol", symbol=unknown[:20], known=known))

    def _require_numbers(self, maze: Maze) -> None:
        if len(maze.numbers) != len(self.numbers):
            raise InvalidInput(say("input.ends-early", what=tuple(self.numbers)))
        for name, value in zip(self.numbers, maze.numbers):
            require_within(name, value, self.allowed(name, maze))
        for role in self.list_lengths:
            length = len(self.listed(maze, role))
            require_within(say("input.listed", role=role), length, self.allowed(role, maze))
        for role, cell, numbers in maze.points:
            if not maze.at(cell):
                raise InvalidInput(say("input.outside", role=role))
            if len(numbers) < len(beside := self.list_numbers.get(role, {})):
                raise InvalidInput(say("input.ends-early", what=tuple(beside)))
            for value, (name, allowed) in zip(numbers, beside.items()):
                require_within(name, value, allowed)

    def _require_ends(self, maze: Maze) -> None:
        for role, ends in zip(ROLES, (self.start, self.goal)):
            if ends.kind in ("given", "fixed"):
                places = self.places(maze, role)
                require_within(say("input.listed", role=role), len(places), ends.amount)
                if not ends.on_walls and places != self.open_places(maze, role):
                    raise InvalidInput(say("input.on-wall", role=say(f"key.role-{role}")))
        if self.walled_queries(maze):
            raise InvalidInput(say("input.on-wall", role=say("key.role-start")))
        if "different-ends" in self.promises:
            starts, goals = (set(self.places(maze, role)) for role in ROLES)
            require(starts.isdisjoint(goals), say("key.promise-different-ends"))


def clamp(value: int, allowed: range) -> int:
    return max(allowed.start, min(value, allowed.stop - 1))


def require_within(what: Text, value: int, allowed: range) -> None:
    if value not in allowed:
        message = say("input.out-of-range", what=what, got=value, allowed=in_words(allowed))
        raise InvalidInput(message)


def in_words(allowed: range) -> Text:
    least, most = allowed.start, allowed.stop - 1
    if most >= UNLIMITED:
        return say("input.at-least", least=least)
    return str(least) if least == most else say("input.from-to", least=least, most=most)
