"""The ways to make an input smaller, for every problem. Whether one is valid is checked later.

Each pass is a generator that reads the current input afresh for every candidate, so it carries
on from any candidate that was kept.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from judge.definition.problem import Problem
from judge.inputs.format import ROLES, Format
from judge.inputs.maze import Cell, Maze, Mazes

Item = TypeVar("Item")
Current = Callable[[], Maze]

_MOST_PLACES = 48  # a finer cut than this many pieces is not worth its runs


def drop_mazes(current: Callable[[], Mazes]) -> Iterator[Mazes]:
    for cut in _cuts(lambda: len(current()), everywhere=True):
        yield tuple(_without(current(), cut))


def edits(problem: Problem, current: Callable[[], Mazes], index: int) -> Iterator[Mazes]:
    """Of the maze at this index."""
    format = problem.format
    for each in (_drop_points, _drop_lines, _clear_cells, _lower_numbers):
        for maze in map(problem.maker.fit, each(format, lambda: current()[index])):
            if _weight(format, maze) < _weight(format, current()[index]):
                yield (*current()[:index], maze, *current()[index + 1 :])


def _weight(format: Format, maze: Maze) -> tuple[int, int, int]:
    """Every edit that is kept lowers this, so shrinking ends."""
    clutter = maze.area - maze.count(format.floor) + len(maze.points)
    return maze.area, clutter, sum(maze.numbers)


def _cuts(length: Callable[[], int], everywhere: bool, whole: bool = False) -> Iterator[range]:
    """Runs to remove from a sequence, from long to short. A run that helped is tried again."""
    size = length() if whole else length() // 2
    while size:
        before = length()
        last = before - size
        starts = [last, 1, 0] if not everywhere else [last, *range(0, last, size)]
        if len(starts) <= _MOST_PLACES:
            for start in dict.fromkeys(starts):
                if 0 <= start <= length() - size and (whole or size < length()):
                    yield range(start, start + size)
        if length() == before:
            size //= 2


def _without(items: Sequence[Item], cut: range) -> list[Item]:
    return [*items[: cut.start], *items[cut.stop :]]


def _drop_points(format: Format, current: Current) -> Iterator[Maze]:
    for cut in _cuts(lambda: len(current().points) if format.list_lengths else 0, everywhere=True):
        yield current()._replace(points=tuple(_without(current().points, cut)))


def _drop_lines(format: Format, current: Current) -> Iterator[Maze]:
    """Cuts at the edges come first: they are a binary search for a size threshold."""
    for everywhere in (False, True):
        for cut in _cuts(lambda: current().layers, everywhere):
            yield _cut(format, current(), layers=cut)
        for cut in _cuts(lambda: current().rows, everywhere):
            yield _cut(format, current(), rows=cut, cols=cut if format.square else range(0))
        for cut in _cuts(lambda: 0 if format.square else current().cols, everywhere):
            yield _cut(format, current(), cols=cut)


def _cut(
    format: Format,
    maze: Maze,
    rows: range = range(0),
    cols: range = range(0),
    layers: range = range(0),
) -> Maze:
    """Remove rows, columns or layers. An end that was in them moves to the nearest cell left."""
    kept: list[str] = []
    kept_before = []
    for index, line in enumerate(maze.grid):
        kept_before.append(len(kept))
        if index % maze.rows not in rows and index // maze.rows not in layers:
            kept.append(line[: cols.start] + line[cols.stop :])

    def nearest(cell: Cell) -> Cell:
        row, col = cell
        last_row, last_col = len(kept) - 1, len(kept[0]) - 1
        return min(kept_before[row], last_row), min(col, max(cols.start, col - len(cols)), last_col)

    smaller = maze.with_grid(kept).with_points_moved(nearest)
    lost = [mark for mark in format.placed_symbols if not smaller.find(mark)]
    ends = {nearest(cell): mark for mark in lost for cell in maze.find(mark)[:1]}
    return smaller.with_cells(ends)._replace(layers=maze.layers - len(layers))


def _clear_cells(format: Format, current: Current) -> Iterator[Maze]:
    ends = (e.symbol for e in map(format.ends, ROLES) if e.kind == "symbol" and len(e.amount) == 1)
    plain = format.floor + "".join(ends) + format.singles
    for cut in _cuts(lambda: current().area - current().count(plain), everywhere=True, whole=True):
        maze = current()
        cells = list("".join(maze.grid))
        cluttered = [index for index, symbol in enumerate(cells) if symbol not in plain]
        for index in cluttered[cut.start : cut.stop]:
            cells[index] = format.floor
        text = "".join(cells)
        yield maze.with_grid(text[at : at + maze.cols] for at in range(0, len(text), maze.cols))


def _lower_numbers(format: Format, current: Current) -> Iterator[Maze]:
    for index, value in enumerate(current().numbers):
        for lower in (0, min(value, current().area), value // 2, value - 1):
            numbers = current().numbers
            yield current()._replace(numbers=(*numbers[:index], lower, *numbers[index + 1 :]))
