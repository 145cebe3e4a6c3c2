"""The rules that a problem file can add to a plain walk. Each wraps the rules before it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from judge.definition.rules import Amount, Movement, Rules, State, Step
from judge.definition.search import search
from judge.inputs.format import UNLIMITED, Format
from judge.inputs.maze import FOUR_WAYS, Cell, Maze, Move
from judge.message import Text, say

JUMP = Move("jump", 0, 0)

Held = frozenset[str]

_DIRECTIONS = {move[1:]: word for move, word in zip(FOUR_WAYS, ("down", "left", "right", "up"))}


def move_in_words(move: Move) -> Text:
    if move.deeper and not (move.down or move.right):
        return say("rules.next-layer" if move.deeper > 0 else "rules.layer-before")
    if move[1:] in _DIRECTIONS:
        return say(f"rules.{_DIRECTIONS[move[1:]]}")
    return say("rules.offset", down=move.down, right=move.right)


class Pairs(Rules):
    """A step depends on the symbol that it leaves as well as on the one that it enters."""

    def neighbours(self, state: State) -> list[Step]:
        costs, at = self.movement.pair_costs or {}, self.maze.at
        here = at(self.cell(state))
        return [
            (move, there, costs[pair])
            for move, there, _ in super().neighbours(state)
            if (pair := here + at(there)) in costs
        ]


class Strides(Rules):
    """One step goes straight on over several open cells, and may stop on any of them."""

    @cached_property
    def stride(self) -> int:
        return self.amount(self.movement.stride or Amount())

    def steps(self, state: State) -> Iterator[Step]:
        for move in self.moves:
            for times in range(1, self.stride + 1):
                there = self.moved(state, move, times)
                if there is None:
                    break
                yield move, there, 1


class Slides(Rules):
    """One step goes straight on until a wall or the edge stops it."""

    def steps(self, state: State) -> Iterator[Step]:
        return ((move, cells[-1], 1) for move, cells in self._slides(state))

    def passed(self, state: State) -> Iterable[Cell]:
        return [cell for _, cells in self._slides(state) for cell in cells]

    def _slides(self, state: State) -> Iterator[tuple[Move, list[Cell]]]:
        for move, there, _ in self.neighbours(state):
            cells = [there]
            while further := self.moved(cells[-1], move):
                cells.append(further)
            yield move, cells


class Counting(Rules):
    """A state also counts what a route may do only so often."""

    @cached_property
    def budget(self) -> int:
        most = self.movement.break_walls or self.movement.most_jumps or Amount()
        return min(self.amount(most), self.maze.area)

    def starts(self) -> Iterable[State]:
        return [(*state, 0) for state in super().starts()]


class BrokenWalls(Counting):
    def __init__(self, format: Format, movement: Movement, maze: Maze):
        super().__init__(format, movement, maze)
        self.prices.update(dict.fromkeys(format.walls, 1))

    def steps(self, state: State) -> Iterator[Step]:
        broken, walls = state[-1], self.format.walls
        for move, after, cost in super().steps(state[:-1]):
            symbol = self.maze.at(self.cell(after))
            if not symbol or symbol not in walls:
                yield move, (*after, 0 if self.movement.walls_in_a_row else broken), cost
            elif broken < self.budget:
                yield move, (*after, broken + 1), cost

    def carried(self, state: State) -> Text:
        return say("rules.walls-broken", count=state[2])


class Turns(Rules):
    """A state also holds the last move. Only a change of direction costs anything."""

    def starts(self) -> Iterable[State]:
        return [(*state, move) for state in super().starts() for move in self.moves]

    def steps(self, state: State) -> Iterable[Step]:
        facing = state[-1]
        return [
            (move, (*after, move), int(move != facing))
            for move, after, _ in super().steps(state[:-1])
        ]

    def carried(self, state: State) -> Text:
        return say("rules.facing", direction=move_in_words(state[-1]))


class Race(Rules):
    """Chasers spread from many cells at once. Each cell must be entered before they reach it."""

    def chasers(self) -> list[Cell]:
        return self.maze.find(self.movement.chaser)

    @cached_property
    def caught_at(self) -> dict[Cell, int]:
        format = self.format._replace(walls=self.format.walls + self.movement.shelter)
        spread = Rules(format, self.movement._replace(costs={}, limit=None), self.maze)
        return search(spread.starting_at(self.chasers(), say("rules.chasers")), False).distances()

    def in_time(self, state: State, cost: int) -> bool:
        return cost < self.caught_at.get(self.cell(state), UNLIMITED) and cost <= self.limit


class Keys(Rules):
    """A state also holds the keys that the route has been on. A door needs its key."""

    @cached_property
    def key_of(self) -> dict[str, str]:
        return dict(zip(self.movement.doors, self.movement.keys))

    def held_after(self, keys: Held, symbol: str) -> Held:
        return keys | {symbol} if symbol and symbol in self.movement.keys else keys

    def starts(self) -> Iterable[State]:
        return [(*cell, self.held_after(Held(), self.maze.at(cell))) for cell in super().starts()]

    def steps(self, state: State) -> Iterator[Step]:
        for move, there, cost in super().steps(state[:-1]):
            symbol = self.maze.at(there)
            if symbol not in self.key_of or self.key_of[symbol] in state[-1]:
                yield move, (*there, self.held_after(state[-1], symbol)), cost

    def carried(self, state: State) -> Text:
        held = tuple(map(self.format.spelled, sorted(state[-1])))
        return say("rules.keys", keys=held) if held else say("rules.no-keys")


class Jumps(Rules):
    """Further moves, which cost 1 whatever they land on."""

    @cached_property
    def _jumping(self) -> Rules:
        jumps = self.movement._replace(moves=self.movement.jumps, costs={})
        return Rules(self.format, jumps, self.maze)

    def steps(self, state: State) -> Iterable[Step]:
        return [*super().steps(state), *self._jumping.neighbours(state)]


class FewJumps(Counting):
    def steps(self, state: State) -> Iterator[Step]:
        for move, there, cost in super().steps(state[:-1]):
            is_jump = move.name == JUMP.name
            if not is_jump or state[-1] < self.budget:
                yield move, (*there, state[-1] + is_jump), cost

    def carried(self, state: State) -> Text:
        return say("rules.jumps-made", count=state[-1])
