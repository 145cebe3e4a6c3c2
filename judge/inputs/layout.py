"""How an input is written: one description, from which both reading and writing follow."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from judge.inputs.calls import call_text, plain_input
from judge.inputs.format import Format
from judge.inputs.maze import Cell, Maze, Mazes
from judge.running.program import Function

GRIDS = ("grid", "spaced_grid")
SIZES = ("rows", "cols", "side", "layers")
AXES = ("row", "col", "layer", "square")  # a square is a row and a column as in chess: e2

Join = Callable[[str, str], str]  # of a grid and what stands before it


class Line(NamedTuple):
    fields: tuple[str, ...]  # a grid stands alone
    times: str = ""  # for a list: the name of its length

    @property
    def role(self) -> str:
        """The role of the cells that a list gives."""
        return next(filter(None, (coordinate(field)[0] for field in self.fields)), "")


def coordinate(field: str) -> tuple[str, str]:
    """The role and the axis of a field such as start_row; two empty strings for any other."""
    role, _, axis = field.rpartition("_")
    return (role, axis) if role and axis in AXES else ("", "")


class Layout(NamedTuple):
    lines: tuple[Line, ...] = (Line(("rows", "cols")), Line(("grid",)))
    first_index: int = 1
    counted: bool = False  # the first line says how many mazes follow
    closing: str = ""  # the line after the last maze
    blank_lines: frozenset[str] = frozenset()  # of "before", "between" (mazes) and "layers"
    function: Function | None = None  # each line after the sizes is then one of its arguments

    @property
    def fields(self) -> list[str]:
        return [field for line in self.lines for field in line.fields]

    @property
    def is_spaced(self) -> bool:
        return "spaced_grid" in self.fields

    @property
    def has_grid(self) -> bool:
        return not set(GRIDS).isdisjoint(self.fields)

    def renamed(self, names: dict[str, str]) -> Layout:
        """With other fields in the place of some, such as spaced_grid for grid."""
        lines = (
            line._replace(fields=tuple(names.get(field, field) for field in line.fields))
            for line in self.lines
        )
        return self._replace(lines=tuple(lines))

    def plain(self, text: str) -> str:
        """An input in this layout without its function."""
        widths = [len(line.fields) for line in self.lines]
        return plain_input(self.function, widths, text) if self.function else text

    def write(self, format: Format, mazes: Mazes, join: Join = str.__add__) -> str:
        if self.function:
            plain = (self._maze(format, maze, str.__add__).splitlines() for maze in mazes)
            return "".join(call_text(self.function, lines) for lines in plain)
        written = [self._maze(format, maze, join) for maze in mazes]
        before, between = ("\n" * (place in self.blank_lines) for place in ("before", "between"))
        count = f"{len(mazes)}\n" if self.counted else ""
        closing = f"{self.closing}\n" if self.closing else ""
        return count + between.join(before + text for text in written) + closing

    def looks_like_the_end(self, format: Format, maze: Maze) -> bool:
        """Whether a maze's first line would be taken for the closing line."""
        closing = self.closing.split()
        first_line = self._maze(format, maze, str.__add__).partition("\n")[0]
        return first_line.split()[: len(closing)] == closing

    def values(self, format: Format, maze: Maze) -> dict[str, object]:
        """What stands in the input for each field that occurs once."""
        values: dict[str, object] = dict(format.values(maze))
        for name, words in format.choices.items():
            values[name] = words[format.values(maze)[name]]
        for line in self.lines:
            if line.times:
                values[line.times] = len(format.listed(maze, line.role))
                continue
            for field in line.fields:
                role, axis = coordinate(field)
                if role:
                    values[field] = self._coordinate(maze, maze.given(role)[0], axis)
        return values

    def _coordinate(self, maze: Maze, cell: Cell, axis: str) -> object:
        layer, row = divmod(cell[0], maze.rows)
        if axis == "square":
            return f"{chr(ord('a') + cell[1])}{maze.rows - row}"
        return {"row": row, "col": cell[1], "layer": layer}[axis] + self.first_index

    def _maze(self, format: Format, maze: Maze, join: Join) -> str:
        text, values = "", self.values(format, maze)
        for line in self.lines:
            if line.times:
                text += self._list(format, maze, line)
            elif line.fields[0] in GRIDS:
                text = join(text, self._grid(format, maze))
            else:
                text += " ".join(str(values[field]) for field in line.fields) + "\n"
        return text

    def _list(self, format: Format, maze: Maze, line: Line) -> str:
        cells = format.listed(maze, line.role)
        further = map(list, zip(*(each.numbers for each in maze.points if each.role == line.role)))
        columns = [
            [self._coordinate(maze, cell, axis) for cell in cells] if axis else next(further, [])
            for _, axis in map(coordinate, line.fields)
        ]
        return "".join(map((" ".join(["{}"] * len(columns)) + "\n").format, *columns))

    def _grid(self, format: Format, maze: Maze) -> str:
        lines = [" ".join(line) for line in maze.grid] if self.is_spaced else maze.grid
        end = "\n\n" if "layers" in self.blank_lines else "\n"
        tops = range(0, len(lines), maze.rows)
        text = "".join("\n".join(lines[top : top + maze.rows]) + end for top in tops)
        spelling = {ord(symbol): word for symbol, word in format.spelling.items()}
        return text.translate(spelling) if spelling else text
