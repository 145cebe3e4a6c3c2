"""Searches as students get them wrong, written as wrappers round a problem's rules."""

from __future__ import annotations

import functools
import heapq
import itertools
from collections.abc import Callable, Iterable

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


class _Entry:
    """Entries that tie in rank leave the heap as they leave C++'s and Python's heaps."""

    def __init__(
        self, rank: tuple[int, ...], cost: int, step: Step | None, state: State, parent: State
    ):
        self.rank, self.cost, self.step, self.state, self.parent = rank, cost, step, state, parent

    def __lt__(self, other: _Entry) -> bool:
        return self.rank < other.rank


class FirstWayIn(Rules):
    """A mistaken search that keeps the first way into each state.

    It is run once. Its steps form a tree, on which the true search finds the mistaken costs.
    """

    takes = "oldest"  # a key of `_rank`
    marks = "added"  # or "taken"; or "improved", where a cheaper way replaces the first
    marks_cells = False  # and not whole states
    from_goal = False  # for rules whose steps can be undone

    def starts(self) -> Iterable[State]:
        starts = list(super().starts())
        self._tree: dict[State, list[Step]] = {}
        if self.from_goal:
            ways, state = self._explore(sorted(self.goals), starts.__contains__)
            while state is not None and state in ways:
                onward = ways[state].parent
                self._tree[state] = [step for step in super().steps(state) if step[1] == onward]
                state = onward
            self._goal = state
            return starts
        ways, self._goal = self._explore(starts, super().is_goal)
        for way in ways.values():
            self._tree.setdefault(way.parent, []).extend(filter(None, [way.step]))
        return starts

    def steps(self, state: State) -> Iterable[Step]:
        return self._tree.get(state, ())

    def is_goal(self, state: State) -> bool:
        return state == self._goal

    def _explore(
        self, starts: list[State], is_goal: Callable[[State], bool]
    ) -> tuple[dict[State, _Entry], State | None]:
        """The way into each state but the starts, and the first goal that is taken."""
        ways: dict[State, _Entry] = {}
        goal, count = None, itertools.count(1)
        waiting = [
            _Entry(self._rank(state, 0, 1, next(count), 0), 0, None, state, ()) for state in starts
        ]
        marked = {} if self.marks == "taken" else {self._mark(state): 0 for state in starts}
        heapq.heapify(waiting)
        while waiting and not (goal and self.marks == "improved"):
            entry = heapq.heappop(waiting)
            if self.marks == "taken":
                if self._mark(entry.state) in marked:
                    continue
                marked[self._mark(entry.state)] = entry.cost
                ways.update({entry.state: entry} if entry.step else {})
            goal = goal or (entry.state if is_goal(entry.state) else None)
            turn = next(count)
            for step in super().steps(entry.state):
                state, cost = step[1], entry.cost + step[2]
                known = marked.get(self._mark(state))
                is_better = self.marks == "improved" and cost < (known or 0)
                if (known is None or is_better) and self.in_time(state, cost):
                    rank = self._rank(state, cost, step[2], next(count), turn)
                    heapq.heappush(waiting, added := _Entry(rank, cost, step, state, entry.state))
                    if self.marks != "taken":
                        marked[self._mark(state)], ways[state] = cost, added
        return ways, goal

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
            "highest-by-heap": (-cost,),
            "highest-by-cell": (-cost, -state[0], -state[1]),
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
