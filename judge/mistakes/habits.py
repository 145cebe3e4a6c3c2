"""The beliefs to test on one program: the common ones, rarer habits with the same mistakes, and
each in the orders of moves that the program is likely to have."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterator, Sequence

from judge.definition.problem import Belief, Problem
from judge.inputs.format import ROLES
from judge.inputs.maze import FOUR_WAYS, Maze, Move
from judge.message import say
from judge.mistakes.beliefs import beliefs_of, kind_of_search, missing, seeing, trap
from judge.mistakes.wrong_searches import FirstWayIn, NeverBacksUp, OneCounter, Wrapping

Order = tuple[Move, ...]

_DISTANCES = ("moves", "cells", "farthest", "table")
_INTEGER = re.compile(r"(?<![\w.])([-+]?)\s*(\d{1,9})(?![\w.])")
_TABLE_GAP = 3  # numbers between a table of rows and one of columns, such as its size
_MOST_TYPED = 8


def beliefs_to_test(problem: Problem, source: str, most_orders: int | None = None) -> list[Belief]:
    """Each that depends on the order of the moves comes once for every likely order."""
    moves = problem.movement.moves
    typed = orders_in(source, moves)
    others = itertools.permutations(moves) if len(moves) <= len(FOUR_WAYS) else [moves]
    orders = list(dict.fromkeys([*typed, *others]))[:most_orders]
    rarer = (*_ends_on_walls(problem), *_searches(problem), *_tables(problem, typed))
    return [
        _in_order(belief, order) if order else belief
        for belief in (*beliefs_of(problem), *problem.testable(rarer))
        for order in (orders if belief.depends_on_order else [()])
    ]


def orders_in(source: str, moves: Sequence[Move]) -> list[Order]:
    """The orders in which a source lists the moves, as pairs or as one table for each axis."""
    numbers = [int(sign + digits) for sign, digits in _INTEGER.findall(source)]
    by_offset, count = {move[1:]: move for move in moves}, len(moves)
    axes = 3 if any(move.deeper for move in moves) else 2
    orders: dict[Order, None] = {}
    for start in range(len(numbers)):
        interleaved = [numbers[start + axis :: axes][:count] for axis in range(axes)]
        apart = [
            [numbers[start + axis * (count + gap) :][:count] for axis in range(axes)]
            for gap in range(_TABLE_GAP + 1)
        ]
        for tables in (interleaved, *apart):
            for by_axis in itertools.permutations(tables):
                offsets = [(*offset, 0)[:3] for offset in zip(*by_axis)]
                if len(offsets) == count and set(offsets) == by_offset.keys():
                    orders[tuple(by_offset[offset] for offset in offsets)] = None
    return list(orders)[:_MOST_TYPED]


def _in_order(belief: Belief, order: Order) -> Belief:
    return belief._replace(apply=lambda problem: belief.apply(problem.moving(moves=order)))


def has_no_ties(problem: Problem) -> bool:
    """Its statement promises one best route, and so asks for no order."""
    return not problem.format.promises.isdisjoint({"one-shortest-route", "only-route"})


def _tables(problem: Problem, typed: list[Order]) -> Iterator[Belief]:
    """The moves are tried in another order, or their loop stops at 4."""
    moves = problem.movement.moves
    if problem.answer.which_route == "first" and not has_no_ties(problem):
        message = say("belief.any-tie", wanted=tuple(move.name for move in moves))
        yield Belief("direction-order", message, lambda p: p.answering(which_route="shortest"))
    if len(moves) > len(FOUR_WAYS) + 2:
        yield from (missing(order, order[4:]) for order in (*typed, moves))


def _searches(problem: Problem) -> Iterator[Belief]:
    has_costs, _, is_plain = kind_of_search(problem)
    if problem.format.layers[-1] == 1:
        for fenced in (0, -1, 1):
            yield trap("out-of-bounds", say("belief.wraps"), Wrapping, fenced=fenced)
    if has_costs:
        message = say("belief.highest-first")
        for marks in ("added", "taken"):
            yield trap("heap-order", message, FirstWayIn, True, takes="highest-pair", marks=marks)
    elif problem.answer.is_cost and problem.format.goal.kind != "border" and is_plain:
        message = say("belief.newest")
        yield trap("not-shortest", message, FirstWayIn, True, takes="newest", from_goal=True)
        for habit in ("nearest", "straightest", "left-hand", "right-hand"):
            message = say("belief.follows-wall") if habit.endswith("hand") else say("belief.greedy")
            yield Belief("greedy-walk", message, functools.partial(_walking, habit), True)
    if problem.answer.quantity in _DISTANCES and is_plain:
        message = say("belief.one-counter")
        for counts, plus in (("taken", 0), ("taken", 1), ("finding", 0), ("added", 0)):
            yield trap("counts-visits", message, OneCounter, True, counts=counts, plus=plus)


def one_entry_for_a_cell(problem: Problem) -> list[Belief]:
    """Of the states that reach a cell first, the least is kept, or the greatest. The list is empty
    where a state is only a cell."""
    if not (problem.answer.is_cost and kind_of_search(problem)[1]):
        return []
    return problem.testable(
        trap("cell-only-marks", "", FirstWayIn, takes=takes, marks="taken", marks_cells=True)
        for takes in ("least-state", "greatest-state")
    )


def _walking(habit: str, problem: Problem) -> Problem:
    """Its author takes it that the walk arrives, so where it does not, anything may happen."""
    format = problem.format._replace(promises=problem.format.promises | {"route"})
    return problem.wrapped(NeverBacksUp, habit=habit).replace(format=format)


def _ends_on_walls(problem: Problem) -> Iterator[Belief]:
    format = problem.format

    def opened(role: str, if_both: bool, maze: Maze) -> Maze:
        """An end on a wall is floor. With `if_both`, also where the two ends are one cell."""
        if not if_both and format.places(maze, "start") == format.places(maze, "goal"):
            return maze
        walled = (cell for cell in format.places(maze, role) if maze.at(cell) in format.walls)
        return maze.with_cells(dict.fromkeys(walled, format.floor))

    for role, cause in zip(ROLES, ("start-unchecked", "rule-ignored")):
        if format.ends(role).on_walls:
            for if_both in (True, False):
                message = say(f"belief.{role}-on-wall")
                yield seeing(cause, message, functools.partial(opened, role, if_both))
