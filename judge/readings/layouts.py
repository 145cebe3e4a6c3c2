"""The layouts that read the samples, line for line."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.definition.problem import Problem
from judge.inputs.calls import first_call, kind_of
from judge.inputs.layout import SIZES
from judge.inputs.maze import InvalidInput, Maze
from judge.problem_file.entries import BadEntry, Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.readings.choices import Guess, guess, likeliest
from judge.readings.samples import Samples, lines_differ

Lines = list[list[str]]

NAMES = "kmpqtuvwab"  # for the input's own numbers

_NUMBER = re.compile(r"-?[0-9]{1,10}")
_SQUARE = re.compile(r"[a-h][1-8]")
_MOST_HEADER_LINES, _MOST_FIELDS = 5, 10
_LEAST_SIDE, _MOST_SIDE = 2, 10  # nearly every statement allows these
_SIZES = {
    "rows cols": 0.0,
    "cols rows": 0.3,
    "side": 0.4,
    "layers rows cols": 0.0,
    "cols rows layers": 0.3,
    "rows cols layers": 0.6,
    "layers cols rows": 0.9,
}
_START, _ENDS = "start_row start_col", "start_row start_col goal_row goal_col"
_FURTHER_NUMBERS = {
    "": 0.0,
    "k": 0.0,
    _START: 0.0,
    _ENDS: 0.0,
    f"k {_START}": 0.5,
    f"{_START} k": 0.5,
    f"k {_ENDS}": 0.3,
    f"{_ENDS} k": 0.3,
    "start_layer start_row start_col goal_layer goal_row goal_col": 0.5,
    "k m": 0.5,
}
_LIST_ROLES = {"query": 0.0, "open": 0.3, "start": 0.3, "wall": 0.3, "goal": 1.0}


class Reading(NamedTuple):
    guess: Guess
    problem: Problem  # it takes every symbol for open, and has the widest limits
    mazes: list[Maze]  # of all the samples
    limits: Changes  # wide enough for the samples, and for little more


def readings(samples: Samples) -> list[Reading]:
    """The likeliest first."""
    lines = [line.split() for line in samples[0].input.splitlines() if line.strip()]
    guesses = (cases.plus(layout) for cases, body in _framings(lines) for layout in _layouts(body))
    call = first_call(samples[0].input)
    found = (_reading(each, samples) for each in likeliest(_calls(call) if call else guesses))
    return list(filter(None, found))


def _calls(values: list[tuple[str, Any]]) -> Iterator[Guess]:
    """A sample does not name its function."""
    ends, numbers = ["goal_row goal_col", _START], list(NAMES[::-1])
    parts = ["grid" if kind_of(values[0][1]) == "chars" else "spaced_grid"]
    for _, value in values[1 : len(NAMES)]:
        parts.append((ends if ends and kind_of(value) == "ints" else numbers).pop())
    usual = ["grid", *(part.partition("_")[0] for part in parts[1:])]
    function = f"?({', '.join(name or other for (name, _), other in zip(values, usual))})"
    for sizes in ("rows cols", "side"):
        yield guess(_SIZES[sizes], function=function, input=" / ".join([sizes, *parts]))


def _framings(lines: Lines) -> Iterator[tuple[Guess, Lines]]:
    """How the cases follow each other, and the lines from the first case on."""
    if lines:
        yield guess(cases="one"), lines
        yield guess(2.0, cases="until end"), lines
    if lines[1:] and len(lines[0]) == 1 and _numeric(lines[:1]):
        yield guess(0.2, cases="counted"), lines[1:]
    if lines[1:] and {*lines[-1]} in ({"0"}, {"-1"}) and len(lines[-1]) <= _MOST_FIELDS:
        yield guess(cases=" ".join(["until", *lines[-1]])), lines[:-1]


def _layouts(lines: Lines) -> Iterator[Guess]:
    if all(map(_SQUARE.fullmatch, lines[0])):
        joint = " " if len(lines[0]) == 2 else " / "
        yield guess(input=f"start_square{joint}goal_square", side="8")
    for kind, cols in (("grid", len(lines[0][0])), ("spaced_grid", len(lines[0]))):
        yield guess(1.5, input=kind, rows=str(len(lines)), cols=str(cols))
    for count in range(1, len(_numeric(lines[:_MOST_HEADER_LINES])) + 1):
        if sum(map(len, lines[:count])) <= _MOST_FIELDS:
            yield from _with_header(lines[:count], lines[count:])


def _numeric(lines: Lines) -> Lines:
    return list(itertools.takewhile(lambda line: all(map(_NUMBER.fullmatch, line)), lines))


def _with_header(header: Lines, rest: Lines) -> Iterator[Guess]:
    """The sizes in each place among the header's numbers, and each naming of the others."""
    first = [int(word) for line in header for word in line]
    for text, usual in _SIZES.items():
        sizes = text.split()
        for at in range(len(first) - len(sizes) + 1):
            rarity = usual + min(at, 1) + (at + len(sizes) > len(header[0]))  # seldom on two lines
            # Two equal numbers are the sizes of a square, and not a side and something else.
            rarity += 3 * (text == "side" and first.count(first[at]) > 1 and len(header[0]) > 1)
            for grid, trailer, after in _bodies(dict(zip(sizes, first[at:])), rest):
                slots = [" ".join(["{}"] * len(line)) for line in header + trailer]
                slots[len(header) : len(header)] = [grid] if grid else []
                numbers = first + [int(word) for line in trailer for word in line]
                for further, rarer in _namings(len(numbers) - len(sizes)):
                    fields = [*further[:at], *sizes, *further[at:]]
                    for lists, more in _lists(dict(zip(fields, numbers)), after):
                        layout = " / ".join(slots).format(*fields) + lists
                        yield from _with_axes(rarity + (not grid) + rarer + more, layout)


def _bodies(sizes: dict[str, int], lines: Lines) -> Iterator[tuple[str, Lines, Lines]]:
    """The kind of grid, if any, the lines of numbers after it, and the lines after those."""
    rows = sizes.get("rows", sizes.get("side", 0)) * sizes.get("layers", 1)
    cols, grid, rest = sizes.get("cols", sizes.get("side", 0)), lines[:rows], lines[rows:]
    if "layers" not in sizes:
        yield "", [], lines
    widths = {
        "grid": [len(line[0]) for line in grid if len(line) == 1],
        "spaced_grid": list(map(len, grid)),
    }
    for kind in widths:
        if 0 < rows == widths[kind].count(cols):
            for count in range(len(_numeric(rest[:3])) + 1):
                yield kind, rest[:count], rest[count:]


def _namings(count: int) -> Iterator[tuple[list[str], float]]:
    """For the numbers that are no sizes, each with its rarity."""
    for names, rarity in {" ".join(NAMES[:count]): 3.0, **_FURTHER_NUMBERS}.items():
        if len(names.split()) == count < _MOST_FIELDS:
            yield names.split(), rarity


def _lists(values: dict[str, int], lines: Lines) -> Iterator[tuple[str, float]]:
    """The end of the layout, with its rarity, where lines of two numbers may be listed cells."""
    yield "", 0
    pairs = len(list(itertools.takewhile(lambda line: len(line) == 2, _numeric(lines))))
    if 0 < values.get("k", 0) <= pairs:
        yield from ((f" / k* {role}_row {role}_col", _LIST_ROLES[role]) for role in _LIST_ROLES)
    if "m" in values and 0 < values["k"] + values["m"] <= pairs:
        yield " / k* start_row start_col / m* query_row query_col", 0


def _with_axes(rarity: float, layout: str) -> Iterator[Guess]:
    """Coordinates come in the order of the sizes or in the other, and count from 1 or from 0."""
    if "_row" not in layout:
        yield guess(rarity, input=layout)
        return
    col_first = re.sub(r"(\w+_row) (\w+_col)", r"\2 \1", layout)
    orders = (col_first, layout) if "cols rows" in layout else (layout, col_first)
    for rarer, text in enumerate(orders):
        yield guess(rarity + rarer, input=text)
        yield guess(rarity + rarer + 0.4, input=text, first_index="0")


def _reading(layout: Guess, samples: Samples) -> Reading | None:
    text = layout.lines["input"]
    fields = text.split()
    lines = {"area": "1..1100000", "most_cases": "10000", "ends_on_walls": "yes", **layout.lines}
    lines["answer"] = "reached" if "query" in text else "regions"
    lines.update({name: "1..1000000" for name in SIZES if name in fields})
    for name in set(NAMES).intersection(fields):
        lines[name] = "0..1000000" if f"{name}*" in fields else "-10000000000..10000000000"
    if "grid" in text:
        words = " ".join(sample.input for sample in samples).split()
        symbols = words if "spaced_grid" in text else "".join(words)
        if "function" in lines:
            grids = (grid for sample in samples for _, grid in first_call(sample.input)[:1])
            symbols = [str(cell) for grid in grids for row in grid for cell in row]
        lines.update(open=" ".join(sorted(set(symbols))), wall="")
    try:
        problem = problem_of(Entries(lines))
        if any(lines_differ(problem, sample) for sample in samples):
            return None
    except (BadEntry, InvalidInput):
        return None
    inputs = [problem.read(sample.input) for sample in samples]
    mazes, most = list(itertools.chain(*inputs)), max(map(len, inputs))
    limits = _small_limits(problem, mazes) | ({"most_cases": str(most)} if most > 10 else {})
    return Reading(layout, problem, mazes, limits)


def _small_limits(problem: Problem, mazes: list[Maze]) -> Changes:
    layout, limits = problem.layout, {}
    values = [layout.values(problem.format, maze) for maze in mazes]
    sides = [side for maze in mazes for side in (maze.rows, maze.cols)]
    for name in (field for field in layout.fields if field in (*SIZES, *NAMES)):
        seen = sides if name in ("rows", "cols", "side") else [int(str(v[name])) for v in values]
        least = _LEAST_SIDE if seen is sides else 1
        if name == "side" and not layout.has_grid:  # a knight reaches every cell from here on
            least = 4
        limits[name] = f"{min(least, *seen)}..{max(_MOST_SIDE, *seen)}"
    return limits
