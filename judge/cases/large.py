"""The large stock cases. They find arrays that are too small, and searches that are too slow."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from judge.cases import sampling
from judge.cases.case import bad_case
from judge.definition.problem import Problem
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.format import clamp, require_within
from judge.inputs.maze import FOUR_WAYS, InvalidInput, Maze, Mazes, Point
from judge.message import HarnessError, say
from judge.problem_file.movement import states_in_a_cell

_SEARCHED_STATES = 1_100_000  # Python's search takes a few seconds for so many
_LARGE_STATES = 100_000
_SEARCHES_FOR_A_DIAMETER = 40
_MOST_MAZES = 1000

_Size = tuple[int, int]
_Shape = Callable[[Rng, int, int], Maze]


class Recipe(NamedTuple):
    """How a case is made. An attempt may break a promise; the last of a stock case never does."""

    name: str
    attempts: Callable[[], Iterator[Mazes]]
    cells: int = 0  # about

    def first_valid(self, problem: Problem) -> Mazes:
        for mazes in self.attempts():
            try:
                require_within(say("input.mazes"), len(mazes), problem.format.mazes_per_input)
                for maze in {id(maze): maze for maze in mazes}.values():  # one is often repeated
                    problem.require_valid(maze)
                return mazes
            except InvalidInput as error:
                fault = bad_case(problem, self.name, error)
        raise HarnessError(fault)


def large_cases(problem: Problem, at_full_size: bool = False) -> dict[str, Recipe]:
    """Nothing is made yet. Unless they are at full size, Python's search can answer them."""
    recipes = [
        Recipe(name, functools.partial(_attempts, problem, name, shape, size), math.prod(size))
        for name, shape, size in _large_shapes(problem, at_full_size)
    ]
    if problem.format.mazes_per_input[-1] > 1:
        recipes.append(Recipe("most-mazes", functools.partial(_most_mazes, problem)))
    return {recipe.name: recipe for recipe in recipes}


def _attempts(problem: Problem, name: str, shape: _Shape, size: _Size) -> Iterator[Mazes]:
    rng, (rows, cols), count = Rng(name), size, problem.format.mazes_per_input[0]
    draw = functools.partial(shape, rng)
    for less in (0, 1):
        yield (sampling.shaped(problem, draw, rows - less, cols - less),) * count
    yield (sampling.random_maze(problem, rng, min(rows, 40), min(cols, 40)),) * count


def _most_mazes(problem: Problem) -> Iterator[Mazes]:
    rng = Rng("most-mazes")
    mazes = [sampling.small_maze(problem, rng, 8) for _ in range(30)]
    count = clamp(_MOST_MAZES, problem.format.mazes_per_input)
    yield tuple(rng.choice(mazes) for _ in range(count))


def _large_shapes(problem: Problem, at_full_size: bool) -> Iterator[tuple[str, _Shape, _Size]]:
    format, maker = problem.format, problem.maker
    rows, cols = format.rows[-1], format.cols[-1]
    full, large = format.nearest_size(rows, cols), _size_within(problem, _LARGE_STATES)
    largest = full if at_full_size else _size_within(problem, _SEARCHED_STATES)
    random = functools.partial(_random_with_route, problem)

    def pattern(draw: Callable[[int, int], Maze]) -> _Shape:
        return lambda _, rows, cols: maker.furnish(draw(*maker.inside(rows, cols)))

    if not format.square:
        yield "fewest-rows", random, (format.rows[0], cols)
        yield "fewest-cols", random, (rows, format.cols[0])
        yield "wide", random, (7, cols)
        yield "tall", random, (rows, 7)
    yield "large-random", random, large
    yield "largest-open", lambda _, *size: maker.open_maze(*size), largest
    if format.walls or format.terrain:
        size = _size_within(problem, 3 * _LARGE_STATES)
        yield "large-h-tree", lambda _, *size: maker.tree_maze(*size), size
        if problem.answer.shows_route and problem.movement.moves == FOUR_WAYS:
            yield "largest-zigzag", pattern(shapes.zigzag), largest  # the longest route to print
        else:
            yield "largest-snake", lambda _, *size: maker.corridor_maze(*size), largest
        if problem.answer.is_cost and "route" not in format.promises and min(large) > 3:
            yield "large-sealed", pattern(functools.partial(_sealed, problem)), large
        if not problem.answer.is_cost or problem.movement.pair_costs:
            size = _size_within(problem, 2 * _LARGE_STATES)
            yield "large-chessboard", pattern(shapes.chessboard), size
    if format.walls and largest != full:
        yield "largest-rim", pattern(shapes.rim), (rows, cols)
    if format.list_lengths or format.start.amount.stop > 2:
        yield "large-crowded", functools.partial(_crowded, problem), large
    if format.start.amount.stop > 2 or problem.movement.chaser:
        yield "largest-packed", functools.partial(_packed, problem), largest


def _size_within(problem: Problem, most_states: int) -> _Size:
    """The largest size whose search takes about this many states of four steps each."""
    format, movement = problem.format, problem.movement
    rows, cols = format.nearest_size(format.rows[-1], format.cols[-1])
    work = states_in_a_cell(format, movement, problem.rules) * max(1.0, len(movement.moves) / 8)
    if problem.answer.quantity == "diameter":
        work *= _SEARCHES_FOR_A_DIAMETER
    if movement.chaser:
        work *= 2
    if movement.stride:
        work *= max(1, min(movement.stride.at_most(format), rows, cols, 100) / 2)
    scale = min(1.0, math.sqrt(most_states / (work * format.layers[-1] * rows * cols)))
    return format.nearest_size(int(rows * scale), int(cols * scale))


def _random_with_route(problem: Problem, rng: Rng, rows: int, cols: int) -> Maze:
    format, maker = problem.format, problem.maker
    fits_all_layers = format.layers[-1] * rows * cols in format.area
    layers = format.layers[-1] if fits_all_layers else format.layers[0]
    levels = [shapes.scattered_with_route(rng, *maker.inside(rows, cols)) for _ in range(layers)]
    return maker.decorated(rng, shapes.stacked(levels))


def _sealed(problem: Problem, rows: int, cols: int) -> Maze:
    """A room whose far corner is behind more walls than a route can leap or break, if they fit."""
    movement = problem.movement
    budget = movement.break_walls.at_most(problem.format) if movement.break_walls else 0
    reach = max(max(abs(move.down), abs(move.right), 1) for move in movement.moves)
    return shapes.thickly_sealed(rows, cols, min((budget + 1) * reach, rows - 2, cols - 2))


def _packed(problem: Problem, _: Rng, rows: int, cols: int) -> Maze:
    """Starts or chasers side by side, row after row. If each gets a search of its own, each
    improves on the one before in much of the maze, as scattered ones do not."""
    format = problem.format
    maze = problem.maker.fit(problem.maker.open_maze(rows, cols))
    if "start" in format.list_lengths and not problem.movement.chaser:
        numbers = tuple(allowed[0] for allowed in format.list_numbers["start"].values())
        cells = maze.find(format.floor)[: min(format.allowed("start", maze)[-1], _LARGE_STATES)]
        others = (point for point in maze.points if point.role != "start")
        return maze._replace(points=(*others, *(Point("start", cell, numbers) for cell in cells)))
    symbol = problem.movement.chaser or format.start.symbol
    return maze.with_grid(
        line.replace(format.floor, symbol) if 0 < row < rows // 2 else line
        for row, line in enumerate(maze.grid)
    )


def _crowded(problem: Problem, rng: Rng, rows: int, cols: int) -> Maze:
    """Long lists, and starts in half of the cells."""
    format = problem.format
    maze = problem.maker.fit(problem.maker.open_maze(rows, cols))
    if format.start.kind == "symbol" and format.start.amount.stop > 2:
        maze = shapes.overlaid(rng, maze, format.floor, format.floor + format.start.symbol)
    points = [point for point in maze.points if point.role not in format.list_lengths]
    for role in sorted(format.list_lengths.keys() - {"wall", "open"}):
        numbers = format.list_numbers[role].values()
        for _ in range(min(format.allowed(role, maze)[-1], _LARGE_STATES)):
            cell = rng.below(rows), rng.below(cols)
            points.append(Point(role, cell, tuple(rng.between(n[0], n[-1]) for n in numbers)))
    return maze._replace(points=tuple(points))
