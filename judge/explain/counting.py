"""How often each line runs, on ever larger mazes of one shape. No time is measured."""

from __future__ import annotations

import functools
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from judge.cases import sampling
from judge.explain.picture import size_in_words
from judge.generating import shapes
from judge.inputs.maze import Maze, Mazes
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.message import Text, say
from judge.source.code import Code
from judge.source.parts import queue_pushes, recursions
from judge.tracing.tracer import Counts, Tracer

_SIDES = (4, 6, 8, 11, 16, 32, 64, 128)
_SETTING_UP_STEPS = 20_000_000  # a program may clear large arrays on any maze
_ENOUGH_STEPS, _MOST_STEPS = 150_000, 1_500_000  # beyond those
# A count is the maze's size to some power: 1 for a search, and 2 for a search from each cell.
_STEEP, _EXPLOSIVE = 1.25, 2.8
_OFTEN, _ENTERED_OFTEN = 30, 3  # times for each state: less says nothing, however it grows


class Count(NamedTuple):
    line: int
    times: int
    maze: Maze

    @property
    def in_words(self) -> Text:
        size = size_in_words((self.maze,))
        return say("speed.count", line=self.line, times=self.times, size=size)


class Rung(NamedTuple):
    maze: Maze
    size: int  # its cells or its states, and its queries
    lines: dict[int, int]
    entries: dict[int, int]  # of the lines that push or recurse, without a loop or a test beside
    stopped: bool  # at the most steps: its counts are too low, so they show no slow growth


class LineCounter:
    """A shape is "open", "corridor", "rim", "failing" (the top left of the maze that failed), or
    that with a change: "one query", "plain" (without special cells), or a symbol to keep once."""

    def __init__(self, prober: Prober, code: Code, failing: Maze, smallest: Trial | None):
        self._prober, self._problem, self._failing = prober, prober.problem, failing
        self._tracer = Tracer(prober.program)
        self.pushes = {code.line_of(one.first) for one in queue_pushes(code)}
        self.calls = {code.line_of(one.first) for one in recursions(code)}
        self.entering = self.pushes | self.calls
        self._idle = 0
        if smallest:
            self._idle = sum(self._run(smallest.mazes, _SETTING_UP_STEPS).lines.values())
        self.ladder = functools.cache(self._ladder)

    def _run(self, mazes: Mazes, most_steps: int) -> Counts:
        text = self._problem.write(mazes).encode()
        counts = self._tracer.count(text, self._prober.limits, most_steps)
        # A program that writes past an array may write over its own counts.
        is_sound = counts and all(0 <= times <= most_steps for times in counts.lines.values())
        return counts if counts and is_sound else Counts({}, False, {})

    def rung(self, maze: Maze) -> Rung:
        problem = self._problem
        mazes = (maze,) * problem.format.mazes_per_input[0]
        lines, stopped, least = self._run(mazes, self._idle + _MOST_STEPS)
        entries = {line: least[line] for line in least.keys() & self.entering}
        size = max(maze.area, problem.count_states(maze)) + len(maze.points)
        return Rung(maze, size, lines, entries, stopped)

    def _ladder(self, shape: str) -> list[Rung]:
        rungs = []
        for maze in self._mazes(shape):
            rungs.append(self.rung(maze))
            if len(rungs) > 1 and sum(rungs[-1].lines.values()) > self._idle + _ENOUGH_STEPS:
                break
        return rungs

    def steep(self, shape: str, lines: Collection[int] | None = None) -> Count | None:
        """The line that runs most often, of those whose count grows faster than the maze."""
        rungs = self.ladder(shape)
        for small, large in reversed(list(zip(rungs, rungs[1:]))):
            count = self._faster(small, large, _STEEP, lines)
            if count or not large.stopped:
                return count
        return None

    def is_linear(self, shape: str) -> bool:
        rungs = self.ladder(shape)
        return len(rungs) > 1 and bool(rungs[-1].lines) and not self.steep(shape)

    def explosive(self, shape: str) -> list[Count]:
        """Pushes or recursive calls whose count grows faster than any repeated search's."""
        rungs = self.ladder(shape)
        found = (self._faster(*pair, _EXPLOSIVE, self.entering) for pair in zip(rungs, rungs[1:]))
        return list(filter(None, found))[::-1]

    def frequent(self, shape: str, lines: Iterable[int]) -> Iterator[Count]:
        """Those of the lines that run for many of the cells, and not only for each row."""
        for line in lines:
            for maze, _, counts, *_ in self.ladder(shape)[-1:]:
                if counts.get(line, 0) > max(maze.area // 8, 2 * (len(maze.grid) + maze.cols)):
                    yield Count(line, counts[line], maze)

    def _faster(
        self, small: Rung, large: Rung, power: float, lines: Collection[int] | None
    ) -> Count | None:
        growth = (large.size / small.size) ** power
        tables = [(small.entries, large.entries, _ENTERED_OFTEN)]
        if lines is None:
            tables.append((small.lines, large.lines, _OFTEN))
        counts = (
            Count(line, times, large.maze)
            for before, after, often in tables
            for line, times in after.items()
            if (lines is None or line in lines)
            and times > max(large.size * often, growth * before.get(line, times))
        )
        return max(counts, key=lambda count: count.times, default=None)

    def _mazes(self, shape: str) -> Iterator[Maze]:
        problem, maker = self._problem, self._problem.maker
        made: dict[str, sampling.Shape] = {
            "open": maker.open_maze,
            "corridor": maker.corridor_maze,
            "rim": lambda *size: maker.furnish(shapes.rim(*maker.inside(*size))),
        }
        make = made.get(shape, lambda rows, cols: self._part(rows, cols, shape))
        mazes = dict.fromkeys(sampling.shaped(problem, make, side, side) for side in _SIDES)
        return filter(problem.is_valid, mazes)

    def _part(self, rows: int, cols: int, change: str) -> Maze:
        """Its queries move inside it, with one for every two cells at most."""
        maze, format = self._failing, self._problem.format
        rows, cols = min(rows, maze.rows), min(cols, maze.cols)
        grid = [line[:cols] for row, line in enumerate(maze.grid) if row % maze.rows < rows]
        queries = [point for point in maze.points if point.role == "query"]
        queries = queries[: 1 if change == "one query" else rows * cols // 2]
        others = [
            p for p in maze.points if p.role != "query" and p.cell[0] < rows and p.cell[1] < cols
        ]
        part = maze.with_grid(grid)._replace(points=(*others, *queries))
        part = part.with_points_moved(lambda cell: (cell[0] % rows, cell[1] % cols))
        if change == "plain":
            return part.translated(format.terrain, format.floor * len(format.terrain))
        extra = part.find(change)[1:] if len(change) == 1 else []
        return part.with_cells(dict.fromkeys(extra, format.floor))
