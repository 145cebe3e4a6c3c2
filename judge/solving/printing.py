"""The slots for the output and for `main`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from judge.definition.answer import PLACEHOLDER, filled_in
from judge.inputs.layout import SIZES
from judge.solving import c_text as c
from judge.solving.needs import Needs
from judge.solving.searching import returns_answer

_LIST = re.compile(r"\{(table|filled|region_sizes|route_cells)\}")
# What one printf takes, since C89 allows no long strings. Any letter but ASCII takes 12 columns.
_PIECE = re.compile(r"(?:(?:\{\w+\}|[\n -~]){1,12}|.){1,6}")
_FORMS = {"char": "%s", "int": "%d", "double": "%.0f"}

_Values = Mapping[str, tuple[str, str]]  # by placeholder: its C type and its expression


def printing(needs: Needs) -> str:
    """`print_answer`, which takes what `search` returns."""
    answer, values = needs.answer, _values(needs)
    output, printers = answer.output + "\n", []
    if _LIST.match(own := f"{{{needs.quantity}}}"):
        output = output.replace("{answer}", own)
    for name in dict.fromkeys(_LIST.findall(output)):
        # A list's function ends its last line, if the output always does so.
        is_ended = not re.search(rf"\{{{name}\}}(?!\n)", output)
        output = output.replace(f"{{{name}}}\n", f"{{{name}}}") if is_ended else output
        printer = _grid_printer if name in ("table", "filled") else _list_printer
        printers.append(c.function(f"void print_{name}(void)", *printer(needs, name, is_ended)))
    body = c.lines(*_printed(output, values))
    if answer.may_lack_route:
        test = "answer == 0" if answer.zero_is_no_route else "answer < 0"
        body = c.either(test, c.lines(*_printed(answer.no_route + "\n", values)), body)
    takes = "void" if answer.is_list else f"{needs.cost_type} answer"
    return c.paragraphs(
        "static int case_number;", *printers, c.function(f"void print_answer({takes})", body)
    )


def _values(needs: Needs) -> _Values:
    cost = needs.cost_type
    values = {name: ("int", name) for name in ("reached", "unreached", "regions", "largest_region")}
    values.update({f: (needs.type_of(f), needs.variable(f)) for f in (*SIZES, *needs.fields)})
    values.update(
        case=("int", "case_number" if needs.has_many_mazes or needs.layout.counted else "1"),
        diameter=(cost, "diameter"),
        moves=(cost, "answer - 1" if needs.quantity == "cells" else "answer"),
        turns=(cost, "answer"),
        cells=(cost, "answer + 1"),
        answer=("char", "letters") if needs.quantity == "route" else (cost, "answer"),
    )
    return values


def _printed(form: str, values: _Values) -> Iterator[str]:
    """The statements that print a form. Its text goes into printf's format with each % doubled."""
    for at, part in enumerate(_LIST.split(form)):
        if at % 2:
            yield f"print_{part}();"
            continue
        for piece in _PIECE.findall(part):
            text = filled_in(piece.replace("%", "%%"), lambda name: _FORMS[values[name][0]])
            arguments = (values[name][1] for name in PLACEHOLDER.findall(piece))
            yield f"printf({', '.join([c.string(text), *arguments])});"


def _list_printer(needs: Needs, name: str, is_ended: bool) -> Iterator[str]:
    count, form, declared = "regions", "{size}", ""
    if name == "route_cells":
        count, form, declared = "route_length", needs.answer.cell, "int cell = route[place];"
    stacked = "(cell / PLANE - 1) * rows + cell % PLANE / WIDTH"
    shift = needs.answer.first_index - 1
    values = {
        "size": ("int", "region_sizes[place]"),
        "row": ("int", c.plus(stacked if needs.has_layers else "cell / WIDTH", shift)),
        "col": ("int", c.plus("cell % WIDTH", shift)),
    }
    between = "" if is_ended else c.when(["place > 0"], "putchar('\\n');")
    yield c.for_each("place", count, declared, between, *_printed(form + "\n" * is_ended, values))
    is_last = needs.answer.output in ("{answer}", "{answer}\n{region_sizes}")
    if is_ended and name == "region_sizes" and (needs.has_many_mazes or not is_last):
        yield c.when(["regions == 0"], "putchar('\\n');")


def _grid_printer(needs: Needs, name: str, is_ended: bool) -> Iterator[str]:
    answer, width = needs.answer, needs.answer.table_width
    start = f"%-{width}" if width > 1 else "%"
    if name == "table":
        entry = f'printf("{start}{_FORMS[needs.cost_type][1:]}", dist_to(cell));'
        other, test = answer.table_wall, "!is_open(cell)" if answer.table_wall != "-1" else ""
        test += " && dist_to(cell) == UNSEEN" if test and needs.movement.break_walls else ""
    else:
        entry = f'printf("{start}c", grid[cell]);' if width > 1 else "putchar(grid[cell]);"
        other, test = answer.fill, "is_open(cell) && dist_to(cell) == UNSEEN"
    entry = needs.in_own_terms(entry)
    if name == "filled" and needs.words != list(needs.letters.values()):
        yield c.table("char *const SHOWN[]", (c.string(word.ljust(width)) for word in needs.words))
        entry = "fputs(SHOWN[strchr(SYMBOLS, grid[cell]) - SYMBOLS], stdout);"
    if test := needs.in_own_terms(test):
        entry = c.either(test, f"fputs({c.string(other.ljust(width))}, stdout);", entry)
    is_last = f"cell == cell_at({'layers, ' if needs.has_layers else ''}rows, cols)"
    gap = "putchar(grid[cell + 1] == OUTSIDE ? '\\n' : ' ');"
    if width:
        gap = c.when(["grid[cell + 1] == OUTSIDE"], "putchar('\\n');")
    skip, stop = c.when(["grid[cell] == OUTSIDE"], "continue;"), c.when([is_last], "break;")
    yield c.for_each("cell", "USED_CELLS", skip, entry, "" if is_ended else stop, gap)


def main(needs: Needs) -> str:
    read, is_numbered = c.when(["!read_maze()"], "return 1;"), "case" in needs.printed
    solve = "print_answer(search());" if returns_answer(needs) else "search();\nprint_answer();"
    if needs.answer.has_queries:
        solve = c.lines("search();", needs.for_listed("query", "print_answer(answers[place]);"))
    if needs.layout.counted:
        body = c.lines(
            "int cases;" if is_numbered else "int cases, case_number;",
            c.when(['scanf("%d", &cases) != 1'], "return 1;"),
            c.block("for (case_number = 1; case_number <= cases; case_number++)", read, solve),
        )
    elif needs.has_many_mazes:
        numbered = "for (case_number = 1; read_maze(); case_number++)"
        body = c.nest(numbered if is_numbered else "while (read_maze())", solve)
    else:
        body = c.lines(read, solve)
    return c.function("int main(void)", body, "return 0;").removeprefix("static ")
