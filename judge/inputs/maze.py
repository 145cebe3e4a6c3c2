"""The maze that every problem reads, and the moves made on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from judge.message import Text, say

Cell = tuple[int, int]  # row and column, from 0


class Move(NamedTuple):
    name: str
    down: int
    right: int
    deeper: int = 0  # layers


DOWN, LEFT, RIGHT, UP = Move("D", 1, 0), Move("L", 0, -1), Move("R", 0, 1), Move("U", -1, 0)
FOUR_WAYS = (DOWN, LEFT, RIGHT, UP)


class Point(NamedTuple):
    """A cell that the input gives by its coordinates."""

    role: str  # such as "start", "goal" or "query"
    cell: Cell
    numbers: tuple[int, ...] = ()  # the further numbers on its line of a list


class Maze(NamedTuple):
    """One case of an input. The layers of a 3-D maze are stacked one under another."""

    grid: tuple[str, ...]
    numbers: tuple[int, ...] = ()  # the values of Format.numbers
    layers: int = 1
    points: tuple[Point, ...] = ()

    @property
    def rows(self) -> int:
        """Rows in one layer."""
        return len(self.grid) // self.layers

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    @property
    def area(self) -> int:
        return len(self.grid) * self.cols

    def at(self, cell: Cell) -> str:
        """The symbol in a cell; empty outside the maze."""
        row, col = cell
        inside = 0 <= row < len(self.grid) and 0 <= col < len(self.grid[0])
        return self.grid[row][col] if inside else ""

    def find(self, symbol: str) -> list[Cell]:
        """The cells that hold a symbol, in reading order."""
        return [
            (row, col)
            for row, line in enumerate(self.grid)
            if symbol in line
            for col, found in enumerate(line)
            if found == symbol
        ]

    def given(self, role: str) -> list[Cell]:
        return [point.cell for point in self.points if point.role == role]

    def border(self) -> list[Cell]:
        sides, inner_rows = sorted({0, self.cols - 1}), range(1, self.rows - 1)
        return [
            (row, col)
            for row in range(len(self.grid))
            for col in (sides if row % self.rows in inner_rows else range(self.cols))
        ]

    def count(self, symbols: str) -> int:
        return sum(map("".join(self.grid).count, symbols))

    def with_grid(self, grid: Iterable[str]) -> Maze:
        return Maze(tuple(grid), self.numbers, self.layers, self.points)

    def with_points_moved(self, move: Callable[[Cell], Cell]) -> Maze:
        return self._replace(points=tuple(p._replace(cell=move(p.cell)) for p in self.points))

    def with_cells(self, symbols: Mapping[Cell, str]) -> Maze:
        if not symbols:
            return self
        grid = list(self.grid)
        changed = {row: list(grid[row]) for row in {row for row, _ in symbols}}
        for (row, col), symbol in symbols.items():
            changed[row][col : col + 1] = symbol
        for row, line in changed.items():
            grid[row] = "".join(line)
        return self.with_grid(grid)

    def translated(self, old: str, new: str) -> Maze:
        table = str.maketrans(old, new)
        return self.with_grid(line.translate(table) for line in self.grid)

    def transposed(self) -> Maze:
        tops = range(0, len(self.grid), self.rows)
        layers = (self.grid[top : top + self.rows] for top in tops)
        grid = ("".join(column) for layer in layers for column in zip(*layer))
        return self.with_grid(grid).with_points_moved(
            lambda cell: (cell[0] // self.rows * self.cols + cell[1], cell[0] % self.rows)
        )


Mazes = tuple[Maze, ...]  # one whole input


class InvalidInput(Exception):
    """An input breaks its problem's statement. The message says what is wrong with it."""

    def __init__(self, message: Text):
        super().__init__(message)
        self.message = message


def require(condition: object, promise: Text) -> None:
    """`promise` is the statement's rule, such as "the start has no monster"."""
    if not condition:
        raise InvalidInput(say("input.broken-promise", promise=promise))


def span(least: int, most: int) -> range:
    """The whole numbers from `least` to `most`, both included, as statements give limits."""
    return range(least, most + 1)
