"""The run of a user's program: its steps in words, and its tables under their own subscripts."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from judge.inputs.maze import Maze
from judge.judging.results import Account, Index, Step
from judge.message import Text, say
from judge.report.columns import Panel, columns, pad_left, table
from judge.report.terminal import shortened, visible

_WORD_SHOWN, _LINE_SHOWN, _HALF, _CELL_SHOWN = 30, 70, 34, 10
_MOST_SIDE, _MOST_ROWS, _GRID_WIDTH = 16, 12, 70


def written(value: object) -> str:
    """A value as a program would write it. An array of characters is the text that it holds."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {written(field)}" for name, field in value.items()) + "}"
    if isinstance(value, list):
        text = list(itertools.takewhile(bool, value))
        if 0 in value and text and all(isinstance(item, str) for item in text):
            return written("".join(text))
        return f"[{', '.join(item if item == '...' else written(item) for item in value)}]"
    if isinstance(value, str):
        return f"'{visible(value)}'" if len(value) == 1 else f'"{visible(value)}"'
    return "?" if value is None else str(value).lower()


def element(name: str, index: Index) -> str:
    """The subscripts follow the array, and come before a field of its elements."""
    subscripts = "".join(f"[{written(at)}]" for at in index)
    array, dot, field = name.partition(".")
    return name + subscripts if array in ("self", "this") else array + subscripts + dot + field


def step_in_words(step: Step) -> Text:
    if step.kind == "line":
        return ""
    value = written(step.text if step.kind == "output" else step.value)
    key = "part" if step.kind == "test" and step.name else step.kind
    name = element(step.name, step.index) if step.index else step.name
    return say(f"run.{key}", name=name, value=value, text=step.text, line=step.line)


def account_lines(account: Account) -> list[str]:
    def source(line: int, width: int = _LINE_SHOWN) -> str:
        return shortened(account.lines[line - 1].strip().expandtabs(1), width)

    if account.last_steps:
        rows = [
            (f"{step.line:6} | {source(step.line, _HALF)}", shortened(step_in_words(step), _HALF))
            for step in account.last_steps
        ]
        heading = say("run.stopped" if account.is_stopped else "run.last-steps")
        return ["", visible(heading), *table(rows)]
    if account.printed_by is None:
        return []
    word, wanted = (shortened(text, _WORD_SHOWN) for text in (account.word, account.wanted))
    key = "run.printed" if wanted else "run.printed-more"
    if account.result:
        key = "function.returned-cell" if account.result == "grid" else "function.returned"
    lines = ["", visible(say(key, line=account.printed_by, word=word, wanted=wanted))]
    lines.append(f"{account.printed_by:6} | {source(account.printed_by)}")
    for origin in account.origins:
        lines.append(f"    {shortened(step_in_words(origin), _LINE_SHOWN + 5)}")
        if origin.line and (shown := f"{origin.line:6} | {source(origin.line)}") not in lines:
            lines.append(shown)
    return lines


def panels_of(account: Account, maze: Maze | None) -> list[Panel]:
    """The right distances, then the tables: first what was printed, then the largest grids."""
    size = (len(maze.grid), maze.cols) if maze else (0, 0)
    if max(size) > _MOST_SIDE:
        return []
    every_cell = dict.fromkeys(itertools.product(*map(range, size)), "")
    panels = [
        _grid(title, {**every_cell, **{cell: str(cost) for cell, cost in costs.items()}})
        for title, costs in account.distances.items()
        if costs
    ]
    printed = {origin.name for origin in account.origins}

    def interest(name: str) -> tuple[bool, bool, int]:
        cells = account.tables[name]
        lines = {store.line for store in cells.values()}
        return name in printed, len(next(iter(cells))) > 1, len(lines)

    for name in sorted(account.tables, key=interest)[::-1]:
        panels += _table(name, account.tables[name], (maze.rows, maze.cols) if maze else size)
    return panels


def _table(name: str, cells: Mapping[Index, Step], size: tuple[int, int]) -> Iterator[Panel]:
    """A grid for each layer of an array."""
    depth = max(map(len, cells))
    places = [at for at in cells if len(at) == depth and all(isinstance(n, int) for n in at)]
    single = [at for at in places if cells[at].kind == "store"]
    if not places or (depth == 1 and not single):
        return
    first, last_shown = _part_shown(places, single, size)
    layers: dict[Index, dict[Index, str]] = {}
    for at in sorted(places):
        if all(n <= last for n, last in zip(at, last_shown)):
            layer = (*at[:first], "_", "_", *at[first + 2 :])
            layers.setdefault(layer, {})[at[first : first + 2]] = _cell(cells[at].value)
    for layer, texts in layers.items():
        yield _grid(element(name, layer).replace("'_'", "") if depth > 2 else name, texts)


def _part_shown(
    places: list[Index], single: list[Index], size: tuple[int, int]
) -> tuple[int, list[int]]:
    """Which subscript is the row, with the column next, and the last value to show of each.

    Of a large array that was set whole, that is only as much as the maze or single stores reach.
    """
    extent = [max(axis) for axis in zip(*places)]
    reach = [max(axis) for axis in zip(*single)] or [0] * len(extent)
    if len(extent) == 1:
        return 0, reach

    def misfit(first: int) -> int:
        """How badly these two subscripts would do as a row and a column, in either order."""
        pair = sorted(zip(extent[first : first + 2], reach[first:]))
        return sum(max(n - 1 - far, used - n, 0) for (far, used), n in zip(pair, sorted(size)))

    first = min(range(len(extent) - 1), key=misfit)
    counts_from_0 = any(0 in at[first : first + 2] for at in single)
    for axis, side in enumerate(size, first):
        is_small = extent[axis] <= max(size) or not side
        reach[axis] = extent[axis] if is_small else max(reach[axis], side - counts_from_0)
    return first, reach


def _cell(value: object) -> str:
    value = int(value) if isinstance(value, bool) else value
    text = value if isinstance(value, str) else written(value).replace(", ", ",")
    return shortened(text, _CELL_SHOWN)


def _grid(title: Text, texts: Mapping[Index, str]) -> Panel:
    rows, cols = sorted({at[:-1] for at in texts}), sorted({at[-1] for at in texts})
    labels = ["", *("".join(f"[{at}]" for at in row) for row in rows[:_MOST_ROWS])]
    lines = ["    " + label.ljust(max(map(len, labels))) for label in labels]
    is_part = len(rows) > _MOST_ROWS
    for col in cols:
        column = [str(col), *(texts.get((*row, col), "") for row in rows[:_MOST_ROWS])]
        width = max(map(columns, column)) + 1
        if len(lines[0]) + width > _GRID_WIDTH:
            is_part = True
            break
        lines = [line + pad_left(text, width) for line, text in zip(lines, column)]
    return [f"    {visible(say('run.part-of', name=title) if is_part else title)}", *lines]
