"""The slots for a problem whose mazes are passed to a function, in place of reading and `main`."""

from __future__ import annotations

from judge.running.program import Function
from judge.running.signatures import head
from judge.solving import c_text as c
from judge.solving.needs import Needs
from judge.solving.reading import placed


def entry(needs: Needs, function: Function) -> str:
    answer = needs.answer
    grid, *others = (name for name, _ in function.arguments)
    body = [f"(void){name}Size;" for name, kind in function.arguments if kind == "ints"]
    body.append(f"load_maze({', '.join([grid, f'{grid}Size', f'{grid}ColSize[0]', *others])});")
    if function.result == "grid":
        body += ["search();", "return new_table(returnSize, returnColumnSizes);"]
    elif function.result == "void":
        body += ["search();", f"fill_unreached({grid}, {c.char(answer.fill)});"]
    elif function.result == "int" and answer.no_route != "-1":
        body = ["int answer;", *body, "answer = search();"]
        body.append(f"return answer < 0 ? {answer.no_route} : answer;")
    else:
        body.append(f"return search(){' >= 0' * (function.result == 'bool')};")
    return c.paragraphs(
        c.table("int NUMBERS[]", needs.words) if function.arguments[0][1] == "grid" else "",
        c.sections("symbol_of"),
        _load_maze(needs, function),
        f"#define WALL_ENTRY ({answer.table_wall})",
        needs.in_own_terms(c.sections("returned_grids")),
        c.block(head(function, "c"), *body),
    )


def _load_maze(needs: Needs, function: Function) -> str:
    """It takes the arguments under names that hide no variable of the file."""
    (_, kind), *others = function.arguments
    taken = [f"{'int' if kind == 'grid' else 'char'} **cells", "int height", "int width"]
    steps = ["rows = height;", "cols = width;"]
    for (name, other), line in zip(others, needs.layout.lines[2:]):
        taken.append(f"int new_{name}" if other == "int" else f"const int *new_{name}")
        for at, field in enumerate(line.fields):
            steps.append(f"{needs.variable(field)} = new_{name}{f'[{at}]' * (other == 'ints')};")
    cell = "cells[row][col]" if kind == "chars" else "(char)('0' + cells[row][col])"
    cell = cell if max(map(len, needs.words)) == 1 else "symbol_of(cells[row][col])"
    copy = c.for_each("col", "cols", f"grid[cell_at(row + 1, col + 1)] = {cell};")
    erase = "memset(grid, OUTSIDE, USED_CELLS); /* This erases the maze of the call before. */"
    body = (*steps, erase, c.for_each("row", "rows", copy), *placed(needs))
    return c.function(f"void load_maze({', '.join(taken)})", *body)
