"""Searches as students get them wrong, written as wrappers round a problem's rules."""

from __future__ import annotations

import functools
import heapq
import itertools
from collections.abc import Iterable
from typing import NamedTuple

from judge.definition.rule_wrappers import Held, Keys, Race
from judge.definition.rules import Rules, State, Step
from judge.inputs.maze import Cell, Move


class EqualCosts(Rules):
    def steps(self, state: State) -> Iterable[Step]:
        return [(label, after, 1) for label, after, _ in super().steps(state)]


class OneSource(Rules):
    kept = 0
    marks_others = False  # they get their distance of 0, but are never pushed

    @functools.cached_property
    def _unpushed(self) -> set[Cell]:
        return set(self.sources) - {self.sources[self.kept]} if self.sources else set()

    def starts(self) -> Iterable[State]:
        starts = super().starts()
        return [s for s in starts if self.marks_others or self.cell(s) not in self._unpushed]

    def steps(self, state: State) -> Iterable[Step]:
        is_skipped = self.marks_others and self.cell(state) in self._unpushed
        return () if is_skipped else super().steps(state)


class FromTheCorner(Rules):
    even_from_a_wall = False

    def starts(self) -> Iterable[State]:
        corner = [(0, 0)] if self.even_from_a_wall or (0, 0) in self.sources else []
        return super(FromTheCorner, self.starting_at(corner)).starts()


class Chased(Race):
    """The ways to get a race wrong."""

    loses_ties, spreads, spares_unreached = True, True, True
    kept: int | None = None  # the only chaser that spreads
    others_block = False

    def chasers(self) -> list[Cell]:
        chasers = super().chasers()
        return [chasers[self.kept]] if chasers and self.kept is not None else chasers

    def in_time(self, state: State, cost: int) -> bool:
        cell = self.cell(state)
        is_on_chaser = self.maze.at(cell) == self.movement.chaser
        if is_on_chaser and (self.others_block or not (self.loses_ties and self.spreads)):
            return False
        if cost and not self.spares_unreached and cell not in self.caught_at:
            return False
        return not self.spreads or super().in_time(state, cost if self.loses_ties else cost - 1)


class TogglesKeys(Keys):
    def held_after(self, keys: Held, symbol: str) -> Held:
        return keys ^ super().held_after(Held(), symbol)


class SpendsKeys(Keys):
    def held_after(self, keys: Held, symbol: str) -> Held:
        return super().held_after(keys, symbol) - {self.key_of.get(symbol, "")}


class Wrapping(Rules):
    """The grid is one long row, and only its two ends are tested."""

    fenced = 0  # -1 or 1 if the left or the right side is tested after all

    def moved(self, state: State, move: Move, times: int = 1) -> Cell | None:
        if move.right * self.fenced > 0:
            return super().moved(state, move, times)
        cols = self.maze.cols
        cell: Cell = divmod(
            state[0] * cols + state[1] + times * (move.down * cols + move.right), cols
        )
        return cell if self.maze.at(cell) in self.prices else None

    def neighbours(self, state: State) -> list[Step]:
        cells = ((move, self.moved(state, move)) for move in self.moves)
        return [(move, cell, self.prices[self.maze.at(cell)]) for move, cell in cells if cell]


class _Entry(NamedTuple):
    rank: tuple[int, ...]  # no two are equal
    cost: int
    step: Step | None
    state: State
    parent: State


class FirstWayIn(Rules):
    """A mistaken search that keeps the first way into each state.

    It is run once. Its steps form a tree, on which the true search finds the mistaken costs.
    """

    takes = "oldest"  # a key of `_rank`
    marks = "added"  # or "taken"
    marks_cells = False  # and not whole states
    from_goal = False  # for rules whose steps can be undone

    def starts(self) -> Iterable[State]:
        starts, count = list(super().starts()), itertools.count(1)
        self._tree: dict[State, list[Step]] = {}
        self._goal: State | None = None  # the first that is taken
        roots = sorted(self.goals) if self.from_goal else starts
        marked = {self._mark(state) for state in roots if self.marks == "added"}
        waiting = sorted(_Entry(self._rank(s, 0, 1, next(count), 0), 0, None, s, ()) for s in roots)
        while waiting:
            _, so_far, way_in, here, parent = heapq.heappop(waiting)
            if self.marks == "taken" and self._mark(here) in marked:
                continue
            marked.add(self._mark(here))
            if self.from_goal:
                self._tree[here] = [step for step in super().steps(here) if step[1] == parent]
            elif way_in:
                self._tree.setdefault(parent, []).append(way_in)
            self._goal = self._goal or (here if super().is_goal(here) else None)
            turn = next(count)
            for step in super().steps(here):
                state, cost = step[1], so_far + step[2]
                if self._mark(state) not in marked and self.in_time(state, cost):
                    rank = self._rank(state, cost, step[2], next(count), turn)
                    heapq.heappush(waiting, _Entry(rank, cost, step, state, here))
                    if self.marks == "added":
                        marked.add(self._mark(state))
        return starts

    def steps(self, state: State) -> Iterable[Step]:
        return self._tree.get(state, ())

    def is_goal(self, state: State) -> bool:
        return state == self._goal

    def _mark(self, state: State) -> State:
        return self.cell(state) if self.marks_cells else state

    def _rank(self, state: State, cost: int, price: int, number: int, turn: int) -> tuple[int, ...]:
        """Entries are numbered as they are added; `turn` is the same for those of one parent."""
        if self.takes in ("least-state", "greatest-state"):
            sign = 1 if self.takes == "least-state" else -1
            return (cost, *(sign * part for part in state[2:] if isinstance(part, int)), number)
        ranks: dict[str, tuple[int, ...]] = {
            "oldest": (number,),
            "newest": (-number,),  # a stack
            "deepest": (-turn, number),  # recursion, if states are marked when they are taken
            "deque": (number if price else -number,),
            "cheapest": (cost, number),
            "highest": (-cost, number),
            "highest-pair": (-cost, -state[0], -state[1], number),  # as C++ orders pairs
        }
        return ranks[self.takes]


class NeverBacksUp(Rules):
    """A walk that picks each step by a habit. A state counts the steps, as it may come back."""

    habit = "nearest"  # a key of `_dislike`

    def starts(self) -> Iterable[State]:
        self._route: list[Step] = []
        state = start = next(iter(super().starts()), ())
        if not start:  # it is on a wall
            return []
        seen, facing = {start}, self.moves[0]
        while self.goals and not self.is_goal(state) and len(self._route) < 4 * self.maze.area:
            follows_wall = self.habit.endswith("hand")
            steps = [step for step in super().steps(state) if follows_wall or step[1] not in seen]
            if not steps:
                break
            self._route.append(min(steps, key=functools.partial(self._dislike, facing=facing)))
            facing, state, _ = self._route[-1]
            seen.add(state)
        return [(*start, 0)]

    def steps(self, state: State) -> Iterable[Step]:
        count = state[-1]
        onward = self._route[count : count + 1]
        return [(label, (*after, count + 1), price) for label, after, price in onward]

    def _dislike(self, step: Step, facing: Move) -> int:
        goal: Cell = min(self.goals)
        down, right = step[1][0] - goal[0], step[1][1] - goal[1]
        ahead = facing.down * step[0].down + facing.right * step[0].right
        leftward = facing.down * step[0].right - facing.right * step[0].down
        dislikes: dict[str, int] = {
            "nearest": abs(down) + abs(right),
            "straightest": down * down + right * right,
            "left-hand": 2 if ahead < 0 else -leftward,
            "right-hand": 2 if ahead < 0 else leftward,
        }
        return dislikes[self.habit]


class _OwnCosts(Rules):
    """The mistaken search is run once. One step then leads to each state, at the mistaken cost."""

    def starts(self) -> Iterable[State]:
        starts = list(super().starts())
        self._unspent = [(self.moves[0], *found) for found in self.costs_from(starts).items()]
        return starts

    def steps(self, state: State) -> Iterable[Step]:
        steps, self._unspent = self._unspent, []
        return steps

    def costs_from(self, starts: list[State]) -> dict[State, int]:
        raise NotImplementedError

    def _next_to(self, state: State) -> list[State]:
        return [after for _, after, _ in super().steps(state)]


class OneCounter(_OwnCosts):
    """One counter stands for the distance, and grows with every cell."""

    counts = "taken"  # before the state is taken; "finding": until it is added; or "added"
    plus = 0

    def costs_from(self, starts: list[State]) -> dict[State, int]:
        queue, seen, costs = list(starts), set(starts), dict[State, int]()
        for taken, state in enumerate(queue, 1):
            for after in self._next_to(state):
                if after not in seen:
                    counts = {"taken": len(queue), "finding": taken, "added": len(costs) + 1}
                    costs[after] = counts[self.counts] + self.plus
                    seen.add(after)
                    queue.append(after)
        return costs


class RunStopsAtSeen(_OwnCosts):
    """Each step is a straight run, which ends at a cell that another run has marked."""

    def costs_from(self, starts: list[State]) -> dict[State, int]:
        stride = self.movement.stride
        # Without a stride, the runs stand for turns, and the first is free.
        longest, first = (self.amount(stride), 0) if stride else (self.maze.area, -1)
        costs = dict.fromkeys(map(self.cell, starts), first)
        queue = list(costs)
        for cell in queue:
            for move in self.moves:
                run = (self.moved(cell, move, times) for times in range(1, longest + 1))
                fresh = itertools.takewhile(lambda there: there and there not in costs, run)
                for there in filter(None, fresh):
                    costs[there] = costs[cell] + 1
                    queue.append(there)
        return {cell: max(cost, 0) for cell, cost in costs.items()}
