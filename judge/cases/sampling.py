"""Valid mazes of any problem on demand: random ones, winding ones, and shapes of a given size."""

from __future__ import annotations

from collections.abc import Callable

from judge.definition.problem import Problem
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.format import clamp
from judge.inputs.maze import Maze, Mazes
from judge.message import HarnessError, say

Shape = Callable[[int, int], Maze]  # such as a maker's open_maze

_EDGE_SIDES = range(5, 12)
_MOST_EDGE_CELLS = 500  # finding the edge takes up to ten searches


def random_maze(problem: Problem, rng: Rng, rows: int, cols: int) -> Maze:
    """A valid maze of about this size. If it seems to have none: a little larger, then smaller."""
    maker = problem.maker
    for attempt in range(2000):
        growth = min(attempt // 40, 3)
        if attempt >= 200 and attempt % 20 == 0:
            rows, cols = (max(side * 2 // 3, 1) for side in (rows, cols))
        size = problem.format.nearest_size(rows + growth, cols + growth)
        maze = maker.fit(maker.random_maze(rng, *size))
        if problem.is_valid(maze):
            return maze
    raise HarnessError(say("problem.no-valid-maze", problem=problem.id))


def small_maze(problem: Problem, rng: Rng, side: int) -> Maze:
    """A valid maze whose sides are among the `side` smallest that the statement allows."""
    format = problem.format
    rows, cols = (allowed[0] + rng.below(side) for allowed in (format.rows, format.cols))
    return random_maze(problem, rng, rows, cols)


def small_input(problem: Problem, rng: Rng, side: int) -> Mazes:
    count = clamp(rng.between(1, 3), problem.format.mazes_per_input)
    return tuple(small_maze(problem, rng, side) for _ in range(count))


def at_the_edge(problem: Problem, rng: Rng) -> list[Maze]:
    """Random walls are added to an open maze until one more would end the last route, or break a
    promise. The route that is left needs detours and all of any budget, as few random ones do.

    That maze comes first, then the one with the further wall if it is valid. Where walls make no
    such edge, or a large maze or a reference makes it slow to find, there is one random maze.
    """
    format, maker = problem.format, problem.maker
    rows, cols = (max(rng.choice(_EDGE_SIDES), side[0]) for side in (format.rows, format.cols))
    random = random_maze(problem, rng, rows, cols)
    if not (format.walls and problem.has_search) or random.area > _MOST_EDGE_CELLS:
        return [random]
    cleared = random.translated(format.walls, format.floor * len(format.walls))
    walls = [(cell, rng.choice(format.walls)) for cell in rng.shuffled(cleared.find(format.floor))]

    def walled(count: int) -> Maze:
        return maker.fit(cleared.with_cells(dict(walls[:count])))

    def holds(maze: Maze) -> bool:
        return problem.is_valid(maze) and (
            "route" in format.promises or not problem.lacks_route(maze)
        )

    low, high = 0, len(walls)
    if holds(walled(high)):
        low = high = high * rng.between(15, 60) // 100
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if holds(walled(middle)) else (low, middle)
    mazes = filter(problem.is_valid, map(walled, sorted({low, high}))) if low else ()
    return list(mazes) or [random]


def winding_maze(problem: Problem, rng: Rng, side: int) -> Maze:
    """Corridors that wind by the problem's own moves, with no short cut: a route along them needs
    every kind of move. If they are not valid, a random maze stands in."""
    format, maker = problem.format, problem.maker
    random = random_maze(problem, rng, side, side)
    size = (random.layers, *maker.inside(random.rows, random.cols))
    pattern = shapes.winding_by(rng, problem.rules_of(random).moves, *size)
    maze = maker.fit(maker.furnish(pattern)._replace(numbers=random.numbers))
    return maze if format.walls and problem.is_valid(maze) else random


def shaped(problem: Problem, shape: Shape, rows: int, cols: int) -> Maze:
    """A shape at the nearest size that the statement allows. It may break a promise."""
    return problem.maker.fit(shape(*problem.format.nearest_size(rows, cols)))
