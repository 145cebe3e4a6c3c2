"""The small stock cases, which are made from a problem's description alone.

The chosen ones are drawings, and a maze for each wrong belief that those let through. The random
ones lie on the edge of having no route, where detours and budgets matter.
"""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from collections.abc import Iterator, Mapping

from judge.cases import sampling
from judge.definition.answer import numbers_in
from judge.definition.checker import accepts
from judge.definition.problem import Problem
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.format import clamp
from judge.inputs.maze import Maze, Mazes
from judge.mistakes.beliefs import beliefs_of, in_every_move_order

_RANDOM_CASES, _RANDOM_CASES_FOR_A_REFERENCE, _WINDING_CASES = 8, 100, 24
_EDGE_CASES, _EDGE_CELLS = 80, 20_000  # fewer cases where even the smallest maze is large
_TINY_MAZES, _LEAST_ANSWERS = 100, 4
_TRIES = 400  # mazes against one belief; if none defeats it, it probably changes no answer
_HUNTED_CELLS = 300_000  # for all beliefs together: about a second
_CELLS_FOR_EACH_BELIEF = 2000  # besides those

# S and G stand where the ends can be anywhere. Otherwise they are the first and the last cell.
_DRAWINGS = {
    "one-cell": "0",
    "ties-open": "00/00",
    "no-diagonals": "01/10",
    "no-rising-diagonals": "010/100/000",
    "wall-down": "010/010/010",
    "wall-across": "000/111/000",
    "needs-up": "01000/00010",
    "needs-left": "00/10/00/01/00",
    "outside-is-shorter": "0100010/0101010/0101010/0001000",
    "outside-is-shorter-tall": "0000/1110/0000/0111/0000/1110/0000",
    "ends-inland": "000010000/011010110/010010010/011111110/000000000",
    "only-far-right": "111100/111110",
    "only-far-down": "11/11/11/11/01/00",
    "detour-down": "00/10/00/00/00/00",
    "detour-right": "010000/000000",
    "detour-first": "00000/01110/00010/11010/00010/01110/00000",
    "detour-first-wide": "0001000/0101010/0100010/0111110/0000000",
    "open": "00000/00000/00000/00000",
    "first-step-blocked": "00/10",
    "adjacent-up": "G/S",
    "adjacent-left": "GS",
    "ends-off-the-diagonal": "0S00/0000/000G/0000",
    "goal-up-left": "0000/0G10/0100/00S0",
    "row-end-is-not-next-row": "000S/G110/0000",
}


def small_cases(problem: Problem) -> dict[str, Mazes]:
    return distinct({**chosen_cases(problem), **_random_cases(problem)})


def chosen_cases(problem: Problem) -> dict[str, Mazes]:
    mazes = {**dict(_drawn(problem)), **_uniform(problem), **_least_answers(problem)}
    mazes.update(_against_beliefs(problem, list(mazes.values())))
    return {**_as_inputs(problem, mazes), **_several(problem, list(mazes.values()))}


def _random_cases(problem: Problem) -> dict[str, Mazes]:
    rng, format = Rng("stock"), problem.format
    least = format.layers[0] * format.rows[0] * format.cols[0]
    randoms, edges = _RANDOM_CASES, min(_EDGE_CASES, _EDGE_CELLS // least)
    if not problem.has_search:  # no belief about the rules can be tried, and no edge is found
        randoms, edges = _RANDOM_CASES_FOR_A_REFERENCE, 0
    mazes = dict(_winding(problem)) if problem.movement.jumps else {}
    mazes |= {f"random-side-{n}": sampling.random_maze(problem, rng, n, n - 1) for n in (12, 20)}
    mazes |= {f"random-{n}": _random_maze(problem, rng, n) for n in range(1, randoms + 1)}
    mazes |= zip((f"edge-{n + 1}" for n in range(edges)), _edge_mazes(problem))
    return _as_inputs(problem, mazes)


def _random_maze(problem: Problem, rng: Rng, number: int) -> Maze:
    """Half are wide or tall, for a loop over the columns that counts the rows, or the reverse."""
    if number % 2:
        return sampling.small_maze(problem, rng, 4 + number % 9)
    short = 1 + number // 4 % 4
    long = max(problem.format.rows[0], problem.format.cols[0], short) + 3 + number % 7
    return sampling.random_maze(problem, rng, *((short, long) if number % 4 else (long, short)))


def _winding(problem: Problem) -> Iterator[tuple[str, Maze]]:
    """Only a long winding route needs a jump that leads away from the goal."""
    maker, steps = problem.maker, problem.movement.jumps + problem.movement.moves
    size = maker.inside(*problem.format.nearest_size(16, 16))
    for name in (f"winding-{number + 1}" for number in range(_WINDING_CASES)):
        pattern = shapes.winding_by(Rng(f"{problem.id}/{name}"), steps, 1, *size)
        maze = maker.fit(maker.furnish(pattern))
        if problem.is_valid(maze):
            yield name, maze


def distinct(cases: Mapping[str, Mazes]) -> dict[str, Mazes]:
    """Of equal inputs, the first."""
    names = {mazes: name for name, mazes in reversed(list(cases.items()))}
    return {name: mazes for name, mazes in cases.items() if names[mazes] == name}


def _as_inputs(problem: Problem, mazes: Mapping[str, Maze]) -> dict[str, Mazes]:
    return {name: (maze,) * problem.format.mazes_per_input[0] for name, maze in mazes.items()}


def _drawn(problem: Problem) -> Iterator[tuple[str, Maze]]:
    format, maker = problem.format, problem.maker
    least = maker.inside(format.rows[0], format.cols[0])
    ends = maker.start_mark + maker.goal_mark
    for name, drawing in _DRAWINGS.items():
        pattern = shapes.drawn(drawing)
        if pattern.count("SG") and (len(ends) < 2 or not format.walls):
            continue
        pattern = pattern.translated("SG", ends) if len(ends) == 2 else pattern
        maze = maker.fit(maker.furnish(shapes.padded(pattern, *least)))
        if problem.is_valid(maze):
            yield name, maze


def _edge_mazes(problem: Problem) -> Iterator[Maze]:
    """Where the answer is only yes or no, both sides of the edge tell as much."""
    rng, is_yes_or_no = Rng("edge"), problem.answer.quantity == "reachable"
    for number in range(_EDGE_CASES):
        mazes = sampling.at_the_edge(problem, rng)
        yield from mazes if is_yes_or_no or number % 4 == 0 else mazes[:1]


def _uniform(problem: Problem) -> dict[str, Maze]:
    """Mazes that leave a search nothing to do."""
    format, maker = problem.format, problem.maker
    size = maker.inside(*format.nearest_size(3, 3))
    mazes = {"only-walls": maker.furnish(shapes.room(*size).translated("0", "1"))}
    if format.start.kind == "symbol" and format.start.amount.stop > 2:
        for name, draw in (("only-starts", shapes.room), ("starts-and-walls", shapes.chessboard)):
            mazes[name] = maker.furnish(draw(*size).translated("0", format.start.symbol))
    return {name: maker.fit(maze) for name, maze in mazes.items() if maker.is_valid(maze)}


def _least_answers(problem: Problem) -> dict[str, Maze]:
    """A tiny maze for each of the few least outputs, such as -1, 0 and 1."""
    rng, solve = Rng("least"), functools.cache(problem.solve)
    tiny = (sampling.small_maze(problem, rng, 2) for _ in range(_TINY_MAZES))
    by_output = {solve(maze): maze for maze in tiny}
    least = sorted(by_output, key=lambda output: (sum(numbers_in(output)), output))[:_LEAST_ANSWERS]
    return {f"least-answer-{number}": by_output[output] for number, output in enumerate(least, 1)}


def _several(problem: Problem, mazes: list[Maze]) -> dict[str, Mazes]:
    """For whatever is not reset between two mazes, and for the numbers of the cases."""
    rng, allowed = Rng("several"), problem.format.mazes_per_input
    if allowed[-1] == 1:
        return {}
    falling = sorted(mazes, key=lambda maze: -maze.area)
    groups = {
        "same-maze-twice": falling[:1] * 2,
        "large-then-small": falling[:: max(1, len(falling) // min(6, allowed[-1]))],
        **{f"mixed-{number}": rng.shuffled(mazes)[:10] for number in (1, 2, 3)},
    }
    return {
        name: tuple(group * allowed[0])[: clamp(len(group), allowed)]
        for name, group in groups.items()
    }


def _against_beliefs(problem: Problem, known: list[Maze]) -> Iterator[tuple[str, Maze]]:
    hunter, added = _Hunter(problem), Counter[str]()
    known.sort(key=lambda maze: abs(maze.area - 30))  # the likeliest to defeat a belief cheaply
    # The mistyped moves are many, and come last so that they cannot use up the others' share.
    for belief in sorted(beliefs_of(problem), key=lambda belief: belief.cause == "wrong-move"):
        believed = belief.apply(problem)
        for variant in in_every_move_order(believed) if belief.depends_on_order else [believed]:
            maze = hunter.defeating(variant, known)
            if maze is None:
                break
            if maze in known:
                known.remove(maze)
            else:
                added[belief.cause] += 1
                yield f"against-{belief.cause}-{added[belief.cause]}", maze
            known.insert(0, maze)


class _Hunter:
    """Looks for a maze on which a believed problem gives a wrong output."""

    def __init__(self, problem: Problem):
        self._problem, self._rng = problem, Rng("beliefs")
        self._solve, self._new_maze = functools.cache(problem.solve), functools.cache(self._make)
        self._cells_left = _HUNTED_CELLS

    def defeating(self, believed: Problem, known: list[Maze]) -> Maze | None:
        own_cells = _CELLS_FOR_EACH_BELIEF
        for maze in itertools.chain(known, map(self._new_maze, range(_TRIES))):
            own_cells -= maze.area
            if own_cells < 0:
                self._cells_left -= maze.area
                if self._cells_left < 0:
                    break
            if not accepts(self._problem, (maze,), self._solve(maze), believed.solve(maze)):
                return maze
        return None

    def _make(self, number: int) -> Maze:
        """A random route seldom needs a move that leads away from the goal; a winding one does."""
        if number % 4 == 3:
            return sampling.winding_maze(self._problem, self._rng, 5 + number % 7)
        return sampling.small_maze(self._problem, self._rng, 3 + number % 5)
