"""Routes on a maze, side by side, in plain characters."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.inputs.maze import Cell
from judge.judging.results import Picture
from judge.message import say
from judge.report.columns import Panel, beside
from judge.report.terminal import paint
from judge.report.words import words

_MOST_ROWS, _MOST_COLS = 16, 17
_CROPPED_ROWS = 9
_ARROWS = {(1, 0): "v", (0, -1): "<", (0, 1): ">", (-1, 0): "^"}
_LEAP = "o"  # reached by a jump, a teleport or a change of layer


def draw(picture: Picture, your_title: str, expected_title: str) -> Panel:
    """Each cell of a route shows the move into it. Brackets mark the first bad step."""
    maze, yours, expected = picture.maze, picture.yours or (), picture.expected or ()
    bad = None
    if yours and picture.bad_step is not None:
        bad = yours[min(picture.bad_step, len(yours) - 1)]
    # Where a route passes over keys, digits or walls, a cell needs more room.
    passed = {maze.at(cell) for cell in (*yours, *expected) if cell != bad}
    gap = " " * any(symbol not in f".{picture.end_symbols}" for symbol in passed)
    row, col = bad or (expected or [(0, 0)])[0]
    most_rows = _MOST_ROWS + 1 if len(maze.grid) <= _MOST_ROWS else _CROPPED_ROWS
    rows = _window(row, len(maze.grid), most_rows)
    cols = _window(col, maze.cols, _MOST_COLS * 2 // 3 if gap else _MOST_COLS)

    def panel(title: str, route: Sequence[Cell], marked: Cell | None) -> Panel:
        lines, texts = [f"    {title} "], dict(_route_texts(picture, route))
        for row in rows:
            if row > 0 and maze.layers > 1 and row % maze.rows == 0:
                lines.append("")
            cells = (texts.get((row, col), f"{maze.at((row, col)):>2}") for col in cols)
            line = f"   {gap.join(cells)} "
            if marked and marked[0] == row and marked[1] in cols:
                at = 3 + (2 + len(gap)) * cols.index(marked[1])
                line = line[:at] + paint(f"[{line[at + 1]}]", "red") + line[at + 3 :]
            lines.append(f"{line} ")
        return lines

    first = [] if picture.yours is None else [panel(your_title, yours, bad)]
    lines = beside([*first, panel(expected_title, expected, None)])
    if len(rows) < len(maze.grid) or len(cols) < maze.cols:
        top, left = max(rows[0], 0), max(cols[0], 0)
        shown = say("result.window", top=top, bottom=rows[-1], left=left, right=cols[-1])
        lines.append(paint(f"    {words(shown)}", "dim"))
    return lines


def _window(middle: int, size: int, most: int) -> range:
    """The rows or columns to show round one, even if that is just off the grid."""
    low, high = (-1 if middle == -1 else 0), (size + 1 if middle == size else size)
    first = max(low, min(middle - most // 2, high - most))
    return range(first, min(high, first + most))


def _route_texts(picture: Picture, route: Sequence[Cell]) -> Iterator[tuple[Cell, str]]:
    """An arrow replaces plain floor, and stands before a symbol that matters."""
    arrows = dict.fromkeys(route[:1], _LEAP)
    for here, there in zip(route, route[1:]):
        if here != there:
            arrows[there] = _ARROWS.get((there[0] - here[0], there[1] - here[1]), _LEAP)
    for cell, arrow in arrows.items():
        symbol = picture.maze.at(cell)
        if symbol in ". ":
            yield cell, f" {arrow}"
        elif not (cell in (route[0], route[-1]) and symbol in picture.end_symbols):
            yield cell, arrow + symbol
