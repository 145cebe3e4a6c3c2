"""The keys that say how an input is laid out, and how large it may be."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable

from judge.inputs.format import ONE, ROLES, UNLIMITED, Format
from judge.inputs.layout import GRIDS, SIZES, Layout, Line, coordinate
from judge.inputs.maze import span
from judge.message import say
from judge.problem_file.entries import KEYS, LATER_KEYS, MOST_NUMBER, Entries, nearest_of, number_in

USUAL_INPUT = "rows cols / grid"

_SIDES = span(1, 1_000_000)  # the number of states is limited too
_MAZES, _LENGTHS = span(1, 10_000), span(0, 1_000_000)
_USUAL, _NUMBERS = span(1, 100), span(-MOST_NUMBER, MOST_NUMBER)
_FIELDS = (*SIZES, *GRIDS, *(f"{role}_{axis}" for role in ROLES for axis in ("row", "col")))
_BLANK_LINES = {"before cases": "before", "between cases": "between", "after layers": "layers"}


def is_number(field: str) -> bool:
    """A field that the file names itself, such as k."""
    return field not in (*SIZES, *GRIDS) and not coordinate(field)[0]


def single_fields(lines: Iterable[Line]) -> list[str]:
    """Those that are in no list."""
    return [field for line in lines if not line.times for field in line.fields]


def input_of(entries: Entries) -> tuple[Layout, Format]:
    """The format has the limits, but not yet the symbols and the ends."""
    is_counted, closing, mazes = _cases(entries)
    blanks = filter(None, map(str.strip, entries.text("blank_lines").split(",")))
    layout = Layout(
        _lines(entries),
        entries.number("first_index", 1, span(0, 1)),
        is_counted,
        closing,
        frozenset(_BLANK_LINES[entries.keyword("blank_lines", b, _BLANK_LINES)] for b in blanks),
    )
    entries.require_known(list(filter(is_number, layout.fields)))
    return layout, _with_numbers(entries.of_numbers, layout, _sizes(entries, layout.fields, mazes))


def _cases(entries: Entries) -> tuple[bool, str, range]:
    """Whether their number comes first, the line that ends them, and how many there may be."""
    text = " ".join(entries.free_text("cases", "one").split())
    several = span(1, entries.number("most_cases", 10, _MAZES))
    if number_in(text) is not None:
        return False, "", entries.limits("cases", ONE, _MAZES)
    if text.lower().startswith("until ") and not nearest_of(text, ["until end"], 0.8):
        return False, text.partition(" ")[2], several
    kind = entries.keyword("cases", text, ("one", "counted", "until end", "until 0 0"))
    return kind == "counted", "", ONE if kind == "one" else several


def _lines(entries: Entries) -> tuple[Line, ...]:
    lines: list[Line] = []
    default = "" if entries.has("puzzle") else USUAL_INPUT
    for part in entries.text("input", default).lower().replace("-", "_").split("/"):
        if listed := re.fullmatch(r"(\w+)\s*\*(.*)", part.strip()):
            lines.append(_list(entries, Line(tuple(listed[2].split()), listed[1]), lines))
        else:
            pieces = re.split(r"\b((?:spaced_)?grid)\b", part)
            lines += [Line(tuple(piece.split())) for piece in pieces if piece.strip()]
    if not lines and not entries.has("puzzle"):
        raise entries.bad_value("input", "", [default])
    fields = [field for line in lines for field in line.fields]
    for at, field in enumerate(fields):
        _require_name(entries, field, field not in single_fields(lines))
        _require_place(entries, field, fields[:at], fields)
    return tuple(lines)


def _list(entries: Entries, line: Line, before: list[Line]) -> Line:
    """Its length is a number that stands once, and is that of no other list."""
    lengths = set(single_fields(before)) - {other.times for other in before}
    roles = {coordinate(field)[0] for field in line.fields if not is_number(field)}
    if len(roles) != 1 or "" in roles or line.times not in filter(is_number, lengths):
        raise entries.error("input", say("file.bad-list"))
    return line


def _require_name(entries: Entries, field: str, is_listed: bool) -> None:
    role = coordinate(field)[0]
    if field in _FIELDS or role in ROLES or (role and is_listed):
        return
    is_typo = not entries.of_numbers.has(field) and nearest_of(field, _FIELDS, 0.7)
    if is_typo or role or not re.fullmatch(r"[^\W\d]\w*", field):
        raise entries.bad_value("input", field, _FIELDS)
    if field in (*KEYS, "case", "cells", "turns") and field not in LATER_KEYS:
        raise entries.error("input", say("file.name-taken", field=field))


def _require_place(entries: Entries, field: str, before: list[str], fields: list[str]) -> None:
    follows_grid = not set(GRIDS).isdisjoint(before)
    if field in before or (follows_grid and field in (*GRIDS, *SIZES)):
        raise entries.error("input", say("file.misplaced", field=field))
    role, axis = coordinate(field)
    has_layers = "layers" in fields or entries.has("layers")
    for other in ("row", "col", "layer") if has_layers else ("row", "col"):
        needed = f"{role}_{other}"
        if role and axis != "square" and needed not in fields:
            raise entries.error("input", say("file.needs", name=field, other=needed))


def _sizes(entries: Entries, fields: list[str], mazes: range) -> Format:
    square = "side" in fields or entries.has("side")
    for key in ("rows", "cols"):
        if square and (key in fields or entries.has(key)):
            raise entries.error("side", say("file.not-with", name="side", other=key))
    shape = ["side"] if square else [field for field in fields if field in (*SIZES, *GRIDS)]
    if shape and entries.has("margin"):
        raise entries.error("margin", say("file.not-with", name="margin", other=shape[0]))

    def limits(key: str, default: range = _USUAL) -> range:
        allowed = entries.limits(key, default, _SIDES)
        if key not in fields and len(allowed) > 1 and not entries.has("margin"):
            raise entries.error("input", say("file.size-unknown", name=key))
        return allowed

    rows, cols = map(limits, ("side", "side") if square else ("rows", "cols"))
    if any(field.endswith("_square") for field in fields) and cols[-1] > 26:
        raise entries.error("input", say("file.too-wide-for-squares"))
    return Format(
        rows=rows,
        cols=cols,
        layers=limits("layers", _USUAL if "layers" in fields else ONE),
        area=entries.limits("area", span(1, UNLIMITED), span(1, UNLIMITED)),
        square=square,
        mazes_per_input=mazes,
        margin=entries.number("margin", 0, span(0, 9)) if entries.has("margin") else None,
    )


def _with_numbers(entries: Entries, layout: Layout, format: Format) -> Format:
    most = {"rows": format.rows[-1], "cols": format.cols[-1], "layers": format.layers[-1]}
    most.update({"side": most["rows"], "rows+cols": most["rows"] + most["cols"]})
    roles = {line.times: line.role for line in layout.lines if line.times}  # by the list's length
    numbers, choices, ceilings = {}, {}, {}
    for name in filter(is_number, single_fields(layout.lines)):
        least, _, greatest = entries.text(name).partition("..")
        factors = tuple(greatest.replace(" ", "").lower().split("*"))
        if most.keys() >= set(factors):  # as in 1..rows*cols
            ceilings[roles.get(name, name)] = factors
            widest = entries.changed({name: f"{least}..{math.prod(most[f] for f in factors)}"})
            numbers[name] = widest.limits(name, _USUAL, span(0, MOST_NUMBER))
        elif name not in roles and re.fullmatch(r"[A-Za-z]+( +[A-Za-z]+)+", entries.text(name)):
            choices[name] = tuple(entries.words(name))
            numbers[name] = range(len(choices[name]))
        else:
            numbers[name] = entries.limits(name, _USUAL, _LENGTHS if name in roles else _NUMBERS)
    return format._replace(
        numbers={name: numbers[name] for name in numbers if name not in roles},
        choices=choices,
        list_lengths={roles[name]: numbers[name] for name in numbers if name in roles},
        list_numbers={
            line.role: {n: entries.limits(n, _USUAL, _NUMBERS) for n in line.fields if is_number(n)}
            for line in layout.lines
            if line.times
        },
        ceilings=ceilings,
    )
