"""The slot for `read_maze`, which leaves the grid, the numbers and the ends of one maze."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from judge.inputs.format import ONE, ROLES
from judge.inputs.layout import GRIDS, Line, coordinate
from judge.solving import c_text as c
from judge.solving.needs import Needs

_FAIL = "return 0;"


def reading(needs: Needs) -> str:
    body = (*_fixed_sizes(needs), *_read_lines(needs), *placed(needs), "return 1;")
    word = "spaced_word" if needs.layout.is_spaced else "packed_word"
    symbol = "spelled_symbol" if _longest_word(needs) > 1 else "plain_symbol"
    return c.paragraphs(
        c.lines(*_variables(needs)),
        c.sections(f"read_{word}", f"read_{symbol}", "fill_cells", "read_rows"),
        c.sections("find_cell", "twins"),
        c.function("int read_maze(void)", *body),
    )


def _longest_word(needs: Needs) -> int:
    return max(len(word.encode(errors="surrogateescape")) for word in needs.words)


def _length(needs: Needs, field: str) -> int:
    """Of a field that is a word: one of its choices, or else a square such as a10."""
    return max(map(len, needs.format.choices.get(field, ["a10"])))


def _variables(needs: Needs) -> Iterator[str]:
    by_type: dict[str, list[str]] = {}
    for field in needs.fields:
        kind = needs.type_of(field)
        size = f"[{_length(needs, field) + 1}]" if kind == "char" else ""
        by_type.setdefault(kind, []).append(needs.variable(field) + size)
    yield from (f"static {kind} {', '.join(names)};" for kind, names in by_type.items())
    for name in map(needs.list_of, needs.format.list_lengths):
        yield f"static int {name}[MAX_{name.upper()}];"
    yield c.sections("ends") + "\n"
    rows = (f"    {needs.string(row)}," for row in needs.fixed_grid)
    yield c.lines("static const char *const PUZZLE[MAX_ROWS] = {", *rows, "};")
    yield f"static const char SYMBOLS[] = {c.string(''.join(needs.letters.values()))};"
    yield c.table("char *const WORDS[]", map(c.string, needs.words))
    yield f"#define MAX_WORD {_longest_word(needs)}"


def _scan(needs: Needs, fields: Sequence[str], names: Sequence[str]) -> str:
    """An empty name skips its field."""
    forms, places = [], []
    for field, name in zip(fields, names):
        kind = needs.type_of(field)
        form = {"char": f"%{_length(needs, field)}s", "int": "%d", "double": "%lf"}[kind]
        forms.append(form if name else "%*s")
        places += [name if kind == "char" else f"&{name}"] if name else []
    return c.when([f'scanf("{" ".join(forms)}", {", ".join(places)}) != {len(places)}'], _FAIL)


def _fixed_sizes(needs: Needs) -> Iterator[str]:
    format, fields = needs.format, needs.layout.fields
    if needs.has_layers and "layers" not in fields:
        yield "layers = MAX_LAYERS;"
    for size, allowed in (("rows", format.rows), ("cols", format.cols)):
        if format.margin is not None:
            yield f"{size} = {max(allowed[0], format.margin + 1)};"
        elif size not in fields and "side" not in fields:
            yield f"{size} = MAX_{size.upper()};"


def _read_lines(needs: Needs) -> Iterator[str]:
    for at, line in enumerate(needs.layout.lines):
        if line.times:
            yield _read_list(needs, line)
        elif line.fields[0] in GRIDS:
            if needs.has_many_mazes:
                yield "memset(grid, OUTSIDE, USED_CELLS); /* This erases the maze before. */"
            by_cells = needs.layout.is_spaced or needs.has_layers or _longest_word(needs) > 1
            yield c.when(["!read_cells()" if by_cells else "!read_rows()"], _FAIL)
        else:
            yield _scan(needs, line.fields, list(map(needs.variable, line.fields)))
            yield _closing(needs, line) if at == 0 else ""
            yield "cols = rows;" if "side" in line.fields else ""


def _closing(needs: Needs, first: Line) -> str:
    """A closing line that is not numbers, or is shorter than the first line, fails to be read."""
    tests, words = [], needs.layout.closing.split()
    for field, word in zip(first.fields, words):
        if needs.type_of(field) == "char" or not re.fullmatch(r"0|-?[1-9]\d{0,8}", word):
            break
        tests.append(f"{needs.variable(field)} == {word}")
    is_no_maze = any(test.startswith(("rows", "cols", "layers")) for test in tests)
    closes = c.when(tests, "return 0; /* This line closes the input. */")
    return closes if tests and (len(first.fields) >= len(words) or is_no_maze) else ""


def _given_cell(needs: Needs, role: str, prefix: str) -> str:
    """From the variables whose names are the prefix and an axis."""
    fields, shift = needs.layout.fields, 1 - needs.layout.first_index
    if f"{role}_square" in fields:
        return f"cell_of_square({prefix}square)"
    axes = ("layer", "row", "col") if needs.has_layers else ("row", "col")
    places = (c.plus(prefix + axis, shift) if f"{role}_{axis}" in fields else "1" for axis in axes)
    return f"cell_at({', '.join(places)})"


def _read_list(needs: Needs, line: Line) -> str:
    axes = [coordinate(field)[1] for field in line.fields]
    numbers = ", ".join(axis for axis in axes if axis not in ("", "square"))
    declared = "char square[4];" if "square" in axes else "", numbers and f"int {numbers};"
    store = f"{{}} = {_given_cell(needs, line.role, '')};"
    return needs.for_listed(line.role, *declared, _scan(needs, line.fields, axes), store)


def placed(needs: Needs) -> Iterator[str]:
    """What follows from the whole input."""
    format, lists = needs.format, needs.format.list_lengths
    given = [role for role in ROLES if format.ends(role).kind == "given" and role not in lists]
    yield from (f"{role} = {_given_cell(needs, role, role + '_')};" for role in given)
    if format.margin is not None:
        yield from (f"make_room_for({role});" for role in given)
        yield from (needs.for_listed(role, "make_room_for({});") for role in lists)
    if not needs.layout.lines:
        yield c.for_each("row", "rows", "memcpy(&grid[(row + 1) * WIDTH + 1], PUZZLE[row], cols);")
    elif not needs.layout.has_grid:
        yield f"fill_grid({'WALL' if 'open' in lists else 'OPEN'});"
        for role in sorted(lists.keys() & {"wall", "open"}):
            yield needs.for_listed(role, f"grid[{{}}] = {role.upper()};")
    if "goal" in lists:
        yield "memset(is_goal_cell, 0, USED_CELLS);" if needs.has_many_mazes else ""
        yield needs.for_listed("goal", "is_goal_cell[{}] = 1;")
    yield from _found_ends(needs)
    if leap := None if needs.moves else needs.movement.leap:
        yield f"set_leaps({needs.amount(leap[0])}, {needs.amount(leap[1])});"


def _found_ends(needs: Needs) -> Iterator[str]:
    start, goal = needs.format.start, needs.format.goal
    for role, ends in (("start", start), ("goal", goal)):
        row, col = ends.cell
        if ends.kind == "fixed":
            places = ["rows" if row < 0 else str(row + 1), "cols" if col < 0 else str(col + 1)]
            layer = ["layers" if row < 0 else "1"] if needs.has_layers else []
            yield f"{role} = cell_at({', '.join(layer + places)});"
    if start.kind == "symbol" and start.amount == ONE:
        are_twins = needs.format.spelled(start.symbol) == needs.format.spelled(goal.symbol)
        yield "start = first_of_twins();" if are_twins else "start = find_cell(START);"
