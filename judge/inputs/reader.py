"""Reading an input by its layout. White space is free; whatever is wrong gets its line number."""

from __future__ import annotations

import re
from collections.abc import Callable

from judge.inputs.format import Format, require_within
from judge.inputs.layout import GRIDS, Layout, Line, coordinate
from judge.inputs.maze import Cell, InvalidInput, Maze, Mazes, Point, span
from judge.message import Text, say

_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_SQUARE = re.compile(r"[a-z][0-9]{1,2}")

_Entry = dict[str, str]  # the words of some fields, by name


class _Words:
    def __init__(self, text: str):
        self._lines = enumerate(map(str.split, text.splitlines()), 1)
        self._waiting: list[str] = []
        self.line = 1  # of the last word that was looked at

    def ahead(self) -> list[str]:
        """The rest of the current line, or else the next line that has words."""
        while not self._waiting and (following := next(self._lines, None)):
            self.line, self._waiting = following
        return self._waiting

    def take(self, count: int, what: Text) -> list[str]:
        taken: list[str] = []
        while needed := count - len(taken):
            if not self.ahead():
                raise InvalidInput(say("input.ends-early", what=what))
            taken += self._waiting[:needed]
            del self._waiting[:needed]
        return taken


class Reader:
    def __init__(self, format: Format, layout: Layout, text: str):
        self._format, self._layout, self._words = format, layout, _Words(layout.plain(text))
        self._symbols = {format.spelled(symbol): symbol for symbol in reversed(format.symbols)}

    def read(self, check: Callable[[Maze], None] | None) -> Mazes:
        """`check` raises InvalidInput for a maze that the statement does not allow."""
        first_line = None  # of the maze that is being checked
        try:
            found = self._mazes()
            for first_line, maze in found:  # noqa: B007
                if check:
                    check(maze)
        except InvalidInput as error:
            if self._layout.function:  # its lines are not those that were read
                raise
            place = "input.in-maze" if first_line else "input.at-line"
            line = first_line or self._words.line
            raise InvalidInput(say(place, line=line, wrong=error.message)) from error
        return tuple(maze for _, maze in found)

    def _mazes(self) -> list[tuple[int, Maze]]:
        """Each with the number of its first line."""
        words, closing = self._words, self._layout.closing.split()
        allowed, name = self._format.mazes_per_input, say("input.mazes")
        if self._layout.counted:
            require_within(name, count := int(self._field("cases", name)), allowed)
            allowed = span(count, count)
        found: list[tuple[int, Maze]] = []
        while len(found) < allowed[-1] and not self._is_at_the_end(closing):
            found.append((words.line, self._maze()))
        if self._is_at_the_end(closing):
            words.take(len(closing), say("input.closing", closing=self._layout.closing))
        if words.ahead():
            raise InvalidInput(say("input.left-over", got=words.ahead()[0][:20], count=len(found)))
        require_within(name, len(found), allowed)
        return found

    def _is_at_the_end(self, closing: list[str]) -> bool:
        words = self._words.ahead()
        return not words or (bool(closing) and words[: len(closing)] == closing)

    def _maze(self) -> Maze:
        format = self._format
        once: _Entry = {}
        listed: list[tuple[str, _Entry]] = []  # each with its role
        grid: list[str] = []
        for line in self._layout.lines:
            if line.times:
                length, role = int(once[line.times]), line.role
                require_within(line.times, length, format.list_lengths[role])
                listed += [(role, self._entry(line)) for _ in range(length)]
            elif line.fields[0] in GRIDS:
                layers, rows, cols = self._size(once)
                grid = [self._row(cols) for _ in range(layers * rows)]
            else:
                once.update(self._entry(line))
        layers, rows, cols = self._size(once)
        background = format.walls[0] if "open" in format.list_lengths else format.floor
        numbers = tuple(int(once[name]) for name in format.numbers)
        maze = Maze(tuple(grid or [background * cols] * (layers * rows)), numbers, layers)
        roles = dict.fromkeys(filter(None, (coordinate(field)[0] for field in once)))
        given = [(role, once) for role in roles]
        return format.cropped(self._with_cells(format.with_twins_in_order(maze), given + listed))

    def _entry(self, line: Line) -> _Entry:
        return {field: self._field(field) for field in line.fields}

    def _field(self, name: str, what: Text = "") -> str:
        """A word of `choices` is given as its number."""
        (word,) = self._words.take(1, what or name)
        choices = self._format.choices.get(name, ())
        if word in choices:
            return str(choices.index(word))
        if choices or not (_SQUARE if name.endswith("_square") else _NUMBER).fullmatch(word):
            raise InvalidInput(say("input.bad-field", what=what or name, got=word[:20]))
        return word

    def _size(self, once: _Entry) -> tuple[int, int, int]:
        format = self._format
        if format.margin is not None:  # it is cropped once its points are known
            return 1, format.rows[-1], format.cols[-1]
        layers = int(once.get("layers", format.layers[0]))
        rows = int(once.get("rows", once.get("side", format.rows[0])))
        cols = int(once.get("cols", once.get("side", format.cols[0])))
        format.require_size(rows, cols, layers)
        return layers, rows, cols

    def _row(self, cols: int) -> str:
        is_spaced = self._layout.is_spaced
        cells = self._words.take(cols if is_spaced else 1, say("input.a-row"))
        words = cells if is_spaced else cells[0]
        if len(words) != cols or not self._symbols.keys() >= set(words):
            unknown = next((word for word in words if word not in self._symbols), "")
            raise self._format.bad_row(words, cols, unknown)
        return "".join(map(self._symbols.__getitem__, words) if self._format.spelling else cells)

    def _with_cells(self, maze: Maze, entries: list[tuple[str, _Entry]]) -> Maze:
        format, points, symbols = self._format, [], {}
        for role, entry in entries:
            cell = self._cell(maze, role, entry)
            if role in ("wall", "open"):
                symbols[cell] = format.walls[0] if role == "wall" else format.floor
            else:
                numbers = tuple(int(entry[name]) for name in format.list_numbers.get(role, ()))
                points.append(Point(role, cell, numbers))
        points.sort(key=lambda point: point.role)
        return maze.with_cells(symbols)._replace(points=tuple(points))

    def _cell(self, maze: Maze, role: str, entry: _Entry) -> Cell:
        first = self._layout.first_index
        if square := entry.get(f"{role}_square"):
            row, col = maze.rows - int(square[1:]), ord(square[0]) - ord("a")
            if not maze.at((row, col)):
                raise InvalidInput(say("input.outside", role=role))
            return row, col
        found = []
        for axis, size in (("layer", maze.layers), ("row", maze.rows), ("col", maze.cols)):
            value = int(entry.get(f"{role}_{axis}", first))
            require_within(f"{role}_{axis}", value, range(first, first + size))
            found.append(value - first)
        return found[0] * maze.rows + found[1], found[2]
