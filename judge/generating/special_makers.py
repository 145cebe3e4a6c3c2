"""Makers for the problems that plain random walls do not test."""

from __future__ import annotations

from judge.generating import shapes
from judge.generating.maker import Cases, Maker
from judge.generating.rng import Rng
from judge.inputs.maze import Cell, Maze


class RaceMaker(Maker):
    """For a race to any open cell of the border. The format's only terrain is the chaser."""

    def enclosed(self, pattern: Maze, chaser: Cell = (0, 1)) -> Maze:
        """A 0/1 pattern in a ring of walls, with the start at its top left and one exit under its
        bottom right. Unless it is put elsewhere, a chaser follows one step behind."""
        maze = shapes.framed(pattern).translated("01", self.floor + self.wall)
        way_out = (maze.rows - 1, maze.cols - 2)
        return maze.with_cells(
            {chaser: self.format.terrain, way_out: self.floor, (1, 1): self.start_mark}
        )

    def inside(self, rows: int, cols: int) -> tuple[int, int]:
        return max(rows - 2, 1), max(cols - 2, 1)

    def furnish(self, pattern: Maze) -> Maze:
        return self.enclosed(pattern)

    def random_maze(self, rng: Rng, rows: int, cols: int) -> Maze:
        """A start on the border needs no search, so it is rare where there is room inside."""

        def anywhere(margin: int = 0) -> Cell:
            return rng.between(margin, rows - 1 - margin), rng.between(margin, cols - 1 - margin)

        has_inside = min(rows, cols) >= 3
        if has_inside and not rng.below(3):
            maze = self.enclosed(shapes.any_pattern(rng, rows - 2, cols - 2), anywhere())
            return maze.with_cells({anywhere(): self.floor, (1, 1): self.start_mark})
        maze = shapes.noise(rng, rows, cols, self.floor * rng.between(1, 4) + self.wall)
        chasers = {anywhere(): self.format.terrain for _ in range(rng.below(4))}
        start = anywhere(1 if has_inside and rng.below(10) else 0)
        return maze.with_cells({**chasers, start: self.start_mark})


class KeyMaker(Maker):
    """Mazes that need their keys."""

    locks: tuple[str, ...] = ()  # each a key and its door

    def random_maze(self, rng: Rng, rows: int, cols: int) -> Maze:
        maze, locks = super().random_maze(rng, rows, cols), self.locks
        if locks and rng.below(4):
            maze = maze.translated("".join(locks), self.floor * 2 * len(locks))
            most = rng.choice([3, 3 + maze.area // 2])
            for lock in rng.shuffled(locks)[: rng.between(1, 3)]:
                symbols = lock[0] * rng.between(1, 1 + most // 2) + lock[1] * rng.between(1, most)
                maze = shapes.sprinkled(rng, maze, symbols, self.floor + self.wall)
        return maze


class PuzzleMaker(Maker):
    """A problem with no input has one maze, so every made maze becomes that one."""

    has_one_maze = True

    def cases(self) -> Cases:
        return {"puzzle": lambda _: self.open_maze(1, 1)}

    def fit(self, maze: Maze) -> Maze:
        return self.format.puzzle or maze
