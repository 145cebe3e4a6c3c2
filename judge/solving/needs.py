"""What a problem needs of its solution, and the C names that every slot uses for its parts."""

from __future__ import annotations

import re
from functools import cached_property

from judge.definition import rule_wrappers
from judge.definition.answer import PLACEHOLDER
from judge.definition.problem import Problem
from judge.definition.quantities import QUANTITIES, TO_A_GOAL
from judge.definition.rules import Amount, leaps
from judge.inputs.format import ONE
from judge.inputs.layout import GRIDS, SIZES, coordinate
from judge.inputs.maze import Move, span
from judge.problem_file.movement import states_in_a_cell
from judge.solving import c_text as c

ROUTES = {"route", "route_cells"}
_OF_DISTANCES = {"moves", "cells", "turns", "farthest", "table", "diameter", *ROUTES}
_MOST_INT = 2**31 - 1
_MOST_STATES = 5_000_000
_MOST_CLEARED = 200_000_000  # cells, in all the mazes of one input


class Needs:
    def __init__(self, problem: Problem):
        format, layout, self.fixed_grid = problem.format, problem.layout, tuple[str, ...]()
        if puzzle := format.puzzle:  # Nothing is read: the solution holds the maze.
            rows, cols = span(puzzle.rows, puzzle.rows), span(puzzle.cols, puzzle.cols)
            format = format._replace(rows=rows, cols=cols, mazes_per_input=ONE)
            layout, self.fixed_grid = layout._replace(lines=(), counted=False), puzzle.grid
        self.format, self.layout, self.rules = format, layout, problem.rules
        self.movement, self.answer = problem.movement, problem.answer
        self.quantity = self.answer.quantity
        self.printed = set(PLACEHOLDER.findall(self.answer.output + self.answer.no_route))
        self.quantities = {self.quantity} | (self.printed & {*QUANTITIES})
        self.has_many_mazes = format.mazes_per_input[-1] > 1
        self.box = format.layers[-1] * format.rows[-1] * format.cols[-1]
        self.most_cells = min(self.box, format.area[-1])
        self.slides = issubclass(self.rules, rule_wrappers.Slides)
        self.counts_turns = issubclass(self.rules, rule_wrappers.Turns)
        self.prices = self.move_prices | ({1} if self.movement.jumps else set())
        self.words = list(map(format.spelled, self.letters))  # what the input has for each letter
        self.has_deadline = bool(self.movement.limit or self.movement.chaser) and not self.is_race

    # The grid

    @cached_property
    def has_layers(self) -> bool:
        is_named = any(f == "layers" or coordinate(f)[1] == "layer" for f in self.layout.fields)
        return is_named or self.format.layers[-1] > 1 or any(m.deeper for m in self.movement.moves)

    @cached_property
    def is_laid_by_area(self) -> bool:
        """A row is as wide as the maze's, where the widest would waste memory or time."""
        lines = self.layout.lines
        sized = [at for at, line in enumerate(lines) if {"rows", "cols", "side"} & {*line.fields}]
        if not sized or any(line.times for line in lines[: sized[-1]]):
            return False
        border = 9 if self.has_layers else 2
        each = states_in_a_cell(self.format, self.movement, self.rules)
        if self.box * each > _MOST_STATES and self.box > self.most_cells * border:
            return True
        return not self.has_layers and self.box * self.format.mazes_per_input[-1] > _MOST_CLEARED

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Empty where the input gives the lengths of a leap."""
        leap = self.movement.leap
        if leap is None:
            return self.movement.moves
        return () if leap[0].name or leap[1].name else leaps(leap[0].plus, leap[1].plus)

    @cached_property
    def has_steps(self) -> bool:
        """Each move is one fixed offset in the grid, and cannot jump over the border."""
        reach = max((abs(length) for move in self.moves for length in move[1:]), default=2)
        return reach <= 1 and not self.is_laid_by_area

    # Symbols and numbers

    @cached_property
    def letters(self) -> dict[str, str]:
        """What the C grid holds for each symbol: the input's own letter, if that is one byte."""
        letters: dict[str, str] = {}
        for symbol in self.format.symbols:
            word = self.format.spelled(symbol)
            is_own = len(word) == 1 and word.isascii() and word not in letters.values()
            letters[symbol] = word if is_own else symbol
        return letters

    @cached_property
    def symbol_names(self) -> dict[str, str]:
        format = self.format
        names = {"OPEN": format.floor, "WALL": format.walls, "CHASER": self.movement.chaser}
        names.update(START=format.start.symbol, GOAL=format.goal.symbol)
        return {symbol: name for name, symbol in names.items() if symbol in self.letters}

    def symbol(self, symbol: str) -> str:
        return self.symbol_names.get(symbol) or c.char(self.letters[symbol])

    def string(self, symbols: str) -> str:
        return c.string("".join(self.letters[symbol] for symbol in symbols))

    @cached_property
    def fields(self) -> list[str]:
        """Those that occur once, apart from the sizes and the grid."""
        once = (field for line in self.layout.lines if not line.times for field in line.fields)
        return [field for field in once if field not in (*SIZES, *GRIDS)]

    def type_of(self, field: str) -> str:
        """C89 has no wider whole number than int that every compiler knows."""
        if field in self.format.choices or coordinate(field)[1] == "square":
            return "char"
        allowed = self.format.numbers.get(field, range(1))
        return "double" if max(-allowed[0], allowed[-1]) > _MOST_INT // 2 + 1 else "int"

    def variable(self, field: str) -> str:
        """A user's own name gets a prefix, unless it is one letter: it may mean something in C."""
        if field in SIZES:
            layers = "layers" if self.has_layers else "1"
            return {"side": "rows", "layers": layers}.get(field, field)
        if coordinate(field)[0] in ("start", "goal") or re.fullmatch("[a-z]", field):
            return field
        return f"given_{field if field.isascii() else self.layout.fields.index(field)}"

    def list_of(self, role: str) -> str:
        """The array of a list's cells."""
        roles = list(self.format.list_lengths)
        return f"{role}_cells" if role.isascii() and role != "used" else f"list_{roles.index(role)}"

    def for_listed(self, role: str, *statements: str) -> str:
        """A loop over `place`, in which {} stands for each cell of a list."""
        (count,) = (line.times for line in self.layout.lines if line.times and line.role == role)
        loop = c.for_each("place", self.variable(count), *statements)
        return loop.replace("{}", f"{self.list_of(role)}[place]")

    def amount(self, amount: Amount) -> str:
        if abs(amount.plus) > _MOST_INT:
            return f"{amount.plus}.0"
        return c.plus(amount.name and self.variable(amount.name), amount.plus)

    # The search

    @cached_property
    def move_prices(self) -> set[int]:
        if self.counts_turns:
            return {0, 1}
        movement, format = self.movement, self.format
        if movement.pair_costs is not None:
            return set(movement.pair_costs.values()) or {1}
        entered = (symbol for symbol in format.symbols if symbol not in format.walls)
        broken = {1} if movement.break_walls else set()
        return {movement.costs.get(symbol, 1) for symbol in entered} | broken

    @cached_property
    def is_race(self) -> bool:
        """The chasers move as you do, so one search serves for both."""
        movement = self.movement
        has_own_moves = movement.stride or self.slides or movement.pair_costs is not None
        is_plain = not (has_own_moves or movement.limit or movement.break_walls)
        is_to_goal = self.answer.is_cost and self.quantities <= {*TO_A_GOAL}
        return bool(movement.chaser) and is_plain and is_to_goal and self.prices == {1}

    @cached_property
    def keeps_dist(self) -> bool:
        movement = self.movement
        if self.has_deadline or movement.stride:
            return True
        if self.quantity in ROUTES and self.prices == {1}:
            return False
        carries = movement.break_walls or movement.keys or movement.most_jumps
        asks_for_cells = self.quantities != {"reachable"} or self.answer.has_queries
        return bool(self.quantities & _OF_DISTANCES or (carries and asks_for_cells))

    @cached_property
    def frontier(self) -> str:
        """The name of its section."""
        if not self.keeps_dist:
            return "seen_queue"
        is_uniform = len(self.prices) == 1 and 0 not in self.prices
        if self.cost_type != "int" or (self.answer.which_route == "first" and not is_uniform):
            return "ordered_heap"
        return "queue" if is_uniform else "deque" if self.prices <= {0, 1} else "heap"

    @cached_property
    def cost_type(self) -> str:
        longest = (self.most_cells + 1) * (len(self.movement.keys) + 1)
        most = max(self.prices) * longest * (2 if "diameter" in self.quantities else 1)
        return "double" if self.keeps_dist and most > _MOST_INT else "int"

    @cached_property
    def carried(self) -> list[str]:
        """What a state holds besides its cell."""
        parts = {
            "broken": self.movement.break_walls,
            "facing": self.counts_turns and self.keeps_dist,
            "keys": self.movement.keys,
            "jumps": self.movement.most_jumps,
        }
        return list(filter(parts.get, parts))

    @cached_property
    def has_one_start(self) -> bool:
        start = self.format.start
        is_listed = "start" in self.format.list_lengths
        return start.kind != "border" and not is_listed and start.amount == ONE

    @cached_property
    def keeps_parents(self) -> bool:
        """A route cannot be traced by undoing the move into each cell."""
        is_plain = self.has_steps and self.has_one_start
        is_plain = is_plain and not (self.carried or self.slides or self.has_layers)
        return self.quantity == "route_cells" or (self.quantity == "route" and not is_plain)

    def in_own_terms(self, code: str) -> str:
        """Our own code, never a user's text, with this solution's types and arrays."""
        code = re.sub(r"\bCost\b", self.cost_type, code)
        if "start_at(int cell) {\n    offer(cell, 0);" in code:
            code = re.sub(r"start_at\(([\w\[\]]+)\)", r"offer(\1, 0)", code)
        if self.has_steps:
            code = re.sub(r"after_move\((\w+), move\)", r"\1 + STEP[move]", code)
        if not self.keeps_dist:
            code = re.sub(r"dist_to\(([\w\[\]]+)\) != UNSEEN", r"seen[\1]", code)
            code = re.sub(r"dist_to\((\w+)\) == UNSEEN", r"!seen[\1]", code)
        if not self.carried:
            code = re.sub(r"dist_to\(([\w\[\]]+)\)", r"dist[\1]", code)
            code = code.replace("USED_STATES", "USED_CELLS")
        return code
