"""Making mazes for a format. A problem's cases.py may refine any of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Union

from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.format import ROLES, UNLIMITED, Format, clamp
from judge.inputs.maze import Cell, Maze, Point

Generator = Callable[[Rng], Union[Maze, Sequence[Maze]]]
Cases = dict[str, Generator]


class Maker:
    """A made maze may mark its ends with `start_mark` and `goal_mark` even where the input gives
    them as coordinates, and may leave its numbers out: `fit` completes it before it is used."""

    adds_stock_cases = False  # besides its own; a maker without `cases` always gets them
    has_one_maze = False

    def __init__(self, format: Format, is_valid: Callable[[Maze], bool]):
        self.format, self._is_valid = format, is_valid
        self.rows, self.cols = format.rows, format.cols
        self.floor, self.wall = format.floor, format.walls[:1]
        self.start_mark, self.goal_mark = format.start.symbol, format.goal.symbol

    def cases(self) -> Cases:
        """The generators of the problem's stored cases, by name."""
        return {}

    @property
    def takes_stock_cases(self) -> bool:
        return self.adds_stock_cases or not self.cases()

    def is_valid(self, maze: Maze) -> bool:
        return self._is_valid(self.fit(maze))

    def inside(self, rows: int, cols: int) -> tuple[int, int]:
        """The size of the pattern that `furnish` makes into a maze of this size."""
        if "border" in self.format.fixed_symbols:
            rows, cols = max(rows - 2, 1), max(cols - 2, 1)
        return rows, cols

    def furnish(self, pattern: Maze) -> Maze:
        """A 0/1 pattern as a maze of this problem, from its top left to its bottom right.

        A mark that the pattern already holds stays where it is. Where there are no walls, the last
        of the other symbols stands in for them.
        """
        if self.format.square and pattern.layers == 1:
            pattern = shapes.padded(pattern, *[max(pattern.rows, pattern.cols)] * 2)
        last = len(pattern.grid) - 1, pattern.cols - 1
        corners = {last: self.goal_mark, (0, 0): self.start_mark}
        marks = {cell: mark for cell, mark in corners.items() if mark and not pattern.find(mark)}
        maze = pattern.translated("01", self.floor + self._obstacle).with_cells(marks)
        greatest = tuple(allowed[-1] for allowed in self.format.numbers.values())
        return self._framed(maze)._replace(numbers=greatest)

    def open_maze(self, rows: int, cols: int) -> Maze:
        """The maze of this size with the most room to wander in."""
        layers = clamp(min(rows, cols), self.format.layers)
        return self.furnish(shapes.stacked([shapes.room(*self.inside(rows, cols))] * layers))

    def corridor_maze(self, rows: int, cols: int) -> Maze:
        """The maze of this size with the longest route and no forks."""
        layers = clamp(min(rows, cols), self.format.layers)
        return self.furnish(shapes.snake_in_layers(layers, *self.inside(rows, cols)))

    def tree_maze(self, rows: int, cols: int) -> Maze:
        """The widest frontier that a maze of this size has without loops."""
        return self.furnish(shapes.h_tree(*self.inside(rows, cols)))

    def random_maze(self, rng: Rng, rows: int, cols: int) -> Maze:
        """A maze for stress. It may be invalid: the caller tries again."""
        rows, cols = self.inside(rows, cols)
        most = 3 if max(rows, cols) <= 6 else min(rows, cols)
        layers = clamp(rng.between(1, most), self.format.layers)
        if layers == 1 and rng.below(3):
            pattern = shapes.any_pattern(rng, rows, cols)
        else:
            mix = rng.choice(["00001", "001", "01", "011"])
            pattern = shapes.noise(rng, layers * rows, cols, mix)._replace(layers=layers)
        return self.decorated(rng, pattern, moves_ends=rng.below(4) > 0)

    def decorated(self, rng: Rng, pattern: Maze, moves_ends: bool = False) -> Maze:
        """A 0/1 pattern with random terrain, numbers and lists, and perhaps random ends."""
        format = self.format
        maze = pattern.translated("01", self.floor + self._obstacle)
        if format.terrain:
            kinds = rng.text(format.terrain, rng.choice([1, 2, 3, len(format.terrain)]))
            mix = kinds + self.floor * rng.choice([0, 1, 1, 3, 8]) * len(kinds)
            maze = shapes.overlaid(rng, maze, self.floor, mix)
        if len(format.walls) > 1:
            maze = shapes.overlaid(rng, maze, self.wall, format.walls)
        marks = {self._anywhere(rng, maze): symbol for symbol in format.singles}
        points: list[Point] = []
        for role, corner in zip(ROLES, ((0, 0), (len(maze.grid) - 1, maze.cols - 1))):
            ends = format.ends(role)
            if ends.kind not in ("symbol", "given"):
                continue
            count = clamp(rng.choice([0, 1, 1, 2, 2, 3, 1 + maze.area // 4]), ends.amount)
            cells = [self._anywhere(rng, maze) for _ in range(count)]
            if cells and not moves_ends:
                cells[0] = corner
            if ends.kind == "symbol":
                marks.update(dict.fromkeys(cells, ends.symbol))
            elif role not in format.list_lengths:
                points.append(Point(role, cells[0]))
        maze = self._framed(maze.with_cells(marks)._replace(points=tuple(points)))
        if format.numbers:
            maze = self.with_random_numbers(rng, maze)
        return self._with_random_lists(rng, maze) if format.list_lengths else maze

    def with_random_numbers(self, rng: Rng, maze: Maze) -> Maze:
        """Mostly small ones, which a route in this maze can reach."""
        numbers = tuple(
            rng.choice(allowed) if name in self.format.choices else _small(rng, allowed, maze)
            for name, allowed in self.format.numbers.items()
        )
        return maze._replace(numbers=numbers)

    def fit(self, maze: Maze) -> Maze:
        """Change a maze as little as the format asks. A valid maze stays as it is."""
        format = self.format
        if maze.layers < format.layers[0]:
            further = maze.grid[-maze.rows :] * (format.layers[0] - maze.layers)
            maze = maze._replace(grid=maze.grid + further, layers=format.layers[0])
        for role, corner in zip(ROLES, ((0, 0), (len(maze.grid) - 1, maze.cols - 1))):
            maze = self._with_ends(maze, role, corner)
        for symbol in format.singles:
            spare = [] if maze.find(symbol) else maze.find(self.floor)
            maze = maze.with_cells(dict.fromkeys(spare[len(spare) // 2 :][:1], symbol))
        for symbol in format.required:
            if not maze.count(symbol):
                maze = self._with_one(maze, symbol)
        maze = format.with_twins_in_order(maze.with_cells(format.fixed_cells(maze)))
        if format.numbers:
            maze = self._with_numbers(maze)
        for role in format.list_lengths:
            maze = self._with_list(maze, role)
        maze = maze.with_cells(dict.fromkeys(format.walled_queries(maze), self.floor))
        if maze.points:
            maze = maze._replace(points=tuple(sorted(maze.points, key=lambda point: point.role)))
        return format.cropped(maze)

    def _with_one(self, maze: Maze, symbol: str) -> Maze:
        """In the first cell of the middle row that can spare its own symbol."""
        row, spare = len(maze.grid) // 2, self.floor + self.format.walls
        cols = (col for col, old in enumerate(maze.grid[row]) if old in spare)
        return maze.with_cells({(row, next(cols, 0)): symbol})

    def _with_numbers(self, maze: Maze) -> Maze:
        """A number that is left out is as large as it may be."""
        names, allowed = self.format.numbers, self.format.allowed
        given = dict(zip(names, maze.numbers))
        numbers = (clamp(given.get(name, UNLIMITED), allowed(name, maze)) for name in names)
        return maze._replace(numbers=tuple(numbers))

    @property
    def _obstacle(self) -> str:
        return self.wall or (self.floor + self.format.terrain)[-1]

    def _framed(self, maze: Maze) -> Maze:
        edge = self.format.fixed_symbols.get("border")
        return shapes.framed(maze, edge) if edge and maze.layers == 1 else maze

    def _anywhere(self, rng: Rng, maze: Maze) -> Cell:
        margin = self.format.margin or 0
        return rng.below(max(len(maze.grid) - margin, 1)), rng.below(max(maze.cols - margin, 1))

    def _with_random_lists(self, rng: Rng, maze: Maze) -> Maze:
        points = list(maze.points)
        for role, lengths in self.format.list_lengths.items():
            numbers = self.format.list_numbers.get(role, {}).values()
            length = clamp(rng.between(0, rng.choice([3, 3, maze.area])), lengths)
            points += [
                Point(role, self._anywhere(rng, maze), tuple(_small(rng, n, maze) for n in numbers))
                for _ in range(0 if role in ("wall", "open") else length)
            ]
        return maze._replace(points=tuple(points))

    def _with_ends(self, maze: Maze, role: str, corner: Cell) -> Maze:
        format, ends = self.format, self.format.ends(role)
        if ends.kind == "given":
            marked = maze.find(ends.symbol) or ([] if maze.given(role) else [corner])
            points = (*maze.points, *(Point(role, cell) for cell in marked))
            maze = maze.translated(ends.symbol, self.floor)._replace(points=points)
        if ends.kind == "symbol" and ends.amount[0] and not maze.find(ends.symbol):
            return maze.with_cells({corner: ends.symbol})
        if ends.kind not in ("given", "fixed") or ends.on_walls:
            return maze
        walled = [cell for cell in format.places(maze, role) if maze.at(cell) in [*format.walls]]
        return maze.with_cells(dict.fromkeys(walled, self.floor))

    def _with_list(self, maze: Maze, role: str) -> Maze:
        format = self.format
        cells, allowed = format.listed(maze, role), format.allowed(role, maze)
        length = clamp(len(cells), allowed)
        if role in ("wall", "open"):
            other = self.floor if role == "wall" else self.wall
            return maze.with_cells(dict.fromkeys(cells[length:], other))
        numbers = tuple(allowed[-1] for allowed in format.list_numbers.get(role, {}).values())
        inset = 1 + (format.margin or 0)
        corner = Point(role, (max(len(maze.grid) - inset, 0), max(maze.cols - inset, 0)), numbers)
        own = [Point(role, p.cell, p.numbers or numbers) for p in maze.points if p.role == role]
        own = (own + [corner] * (length - len(own)))[:length]
        return maze._replace(points=(*(p for p in maze.points if p.role != role), *own))


def _small(rng: Rng, allowed: range, maze: Maze) -> int:
    reach = rng.choice([2, 4, maze.rows + maze.cols, 2 * (maze.rows + maze.cols), None])
    return allowed[-1] if reach is None else clamp(allowed[0] + rng.below(reach), allowed)
