"""Reading an input by its layout. White space is free; whatever is wrong gets its line number."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from judge.inputs.format import Format, require_within
from judge.inputs.layout import GRIDS, Layout, Line, coordinate
from judge.inputs.maze import Cell, InvalidInput, Maze, Mazes, Point
from judge.message import Text, say

_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_SQUARE = re.compile(r"[a-z][0-9]{1,2}")

_Entry = dict[str, str]  # the words of some fields, by name


class _Words:
    def __init__(self, text: str):
        self._lines: Iterator[tuple[int, str]] = enumerate(text.splitlines(), 1)
        self._waiting: list[str] = []
        self._waiting_line = 1
        self.line = 1  # of the last word taken

    def ahead(self) -> list[str]:
        """The rest of the current line, or else the next line that has words."""
        if not self._waiting:
            for number, line in self._lines:
                self._waiting_line, self._waiting = number, line.split()
                if self._waiting:
                    break
        return self._waiting

    def take(self, count: int, what: Text) -> list[str]:
        taken: list[str] = []
        while len(taken) < count:
            if not self.ahead():
                raise InvalidInput(say("input.ends-early", what=what))
            needed = count - len(taken)
            taken += self._waiting[:needed]
            del self._waiting[:needed]
            self.line = self._waiting_line
        return taken

    def field(self, name: Text, form: re.Pattern[str] = _NUMBER) -> str:
        (word,) = self.take(1, name)
        if not form.fullmatch(word):
            raise InvalidInput(say("input.bad-field", what=name, got=word[:20]))
        return word


class Reader:
    def __init__(self, format: Format, layout: Layout, text: str):
        self._format, self._layout, self._words = format, layout, _Words(layout.plain(text))
        self._symbols = {format.spelled(symbol): symbol for symbol in reversed(format.symbols)}
        self._row_lines: list[int] = []

    def read(self, check: Callable[[Maze], object] | None = None) -> Mazes:
        """`check` raises InvalidInput for a maze that breaks a promise."""
        mazes: list[Maze] = []
        line = None
        try:
            for _ in self._turns(mazes):
                self._row_lines = []
                mazes.append(self._maze())
                line = self._first_line
                if check:
                    check(mazes[-1])
                line = None
        except InvalidInput as error:
            if self._layout.function:  # its lines are not those that were read
                raise
            if error.cell and self._row_lines:
                line = self._row_lines[error.cell[0]]
            where = line or self._words.line
            raise InvalidInput(say("input.at-line", line=where, wrong=error.message)) from error
        return tuple(mazes)

    def _turns(self, mazes: list[Maze]) -> Iterator[None]:
        """Once for each maze."""
        words, closing = self._words, self._layout.closing.split()
        allowed, name = self._format.mazes_per_input, say("input.mazes")
        count = allowed[0] if len(allowed) == 1 and not closing else None
        if self._layout.counted:
            count = int(words.field(name))
            require_within(name, count, allowed)
        while len(mazes) != count:
            if closing and words.ahead()[: len(closing)] == closing:
                words.take(len(closing), "")
                break
            if count is None and not words.ahead():
                if closing:
                    raise InvalidInput(say("input.no-closing", closing=self._layout.closing))
                break
            if len(mazes) == allowed[-1]:
                words.take(1, "")
                raise InvalidInput(say("input.too-many-mazes", most=allowed[-1]))
            yield
        require_within(name, len(mazes), allowed)
        if words.ahead():
            raise InvalidInput(say("input.left-over", got=words.take(1, "")[0][:20]))

    def _maze(self) -> Maze:
        format = self._format
        once: _Entry = {}
        listed: list[tuple[str, _Entry]] = []  # each with its role
        grid: list[str] = []
        for index, line in enumerate(self._layout.lines):
            if line.times:
                length, role = int(once[line.times]), line.role
                require_within(line.times, length, format.list_lengths[role])
                listed += [(role, self._entry(line)) for _ in range(length)]
            elif line.fields[0] in GRIDS:
                layers, rows, cols = self._size(once)
                grid = [self._row(cols) for _ in range(layers * rows)]
            else:
                once.update(self._entry(line))
            if not index:
                self._first_line = (*self._row_lines, self._words.line)[0]
        layers, rows, cols = self._size(once)
        background = format.walls[0] if "open" in format.list_lengths else format.floor
        numbers = tuple(int(once[name]) for name in format.numbers)
        maze = Maze(tuple(grid or [background * cols] * (layers * rows)), numbers, layers)
        roles = dict.fromkeys(filter(None, (coordinate(field)[0] for field in once)))
        given = [(role, once) for role in roles]
        maze = format.cropped(self._with_cells(format.with_twins_in_order(maze), given + listed))
        format.require_size(maze.rows, maze.cols, layers)
        return maze

    def _entry(self, line: Line) -> _Entry:
        return {field: self._field(field) for field in line.fields}

    def _field(self, name: str) -> str:
        if words := self._format.choices.get(name):
            form = re.compile("|".join(map(re.escape, words)))
            return str(words.index(self._words.field(name, form)))
        return self._words.field(name, _SQUARE if name.endswith("_square") else _NUMBER)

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
        self._row_lines.append(self._words.line)
        words = cells if is_spaced else cells[0]
        if len(words) != cols:
            raise InvalidInput(say("input.row-length", got=len(words), cols=cols))
        if not self._symbols.keys() >= set(words):
            unknown = next(word for word in words if word not in self._symbols)
            raise InvalidInput(self._format.unknown(unknown))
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
