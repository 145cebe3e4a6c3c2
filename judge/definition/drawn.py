"""A maze in the symbols that every drawing uses, whatever the problem's own are."""

from __future__ import annotations

from judge.definition.problem import Problem
from judge.inputs.format import ROLES
from judge.inputs.maze import Maze

_FOR_A_TAKEN_SYMBOL = "+%&=~"


def in_common_symbols(problem: Problem, maze: Maze) -> tuple[Maze, str]:
    """The maze with # for walls, a dot for floor and its ends marked, and those two marks.

    They are S and E unless the problem has another use for those. A query is a question mark, and
    any other listed cell is the first letter of its role. All other symbols stay.
    """
    format = problem.format
    own = {symbol: format.spelled(symbol) for symbol in format.terrain + format.singles}
    marks = next((pair for pair in ("SE", "SG", "@^") if set(pair).isdisjoint(own.values())), "()")
    spare = iter(symbol for symbol in _FOR_A_TAKEN_SYMBOL if symbol not in own.values())
    shown = {
        symbol: next(spare, symbol) if word in (".", "#") else word if len(word) == 1 else symbol
        for symbol, word in own.items()
    }
    # Among digits that are costs or lengths, the plain one is a digit too.
    is_digit = format.floor.isdigit() and any(map(str.isdigit, own.values())) and not format.walls
    shown[format.floor] = format.floor if is_digit else "."
    shown.update(dict.fromkeys(format.walls, "#"))
    cells = {point.cell: "?" if point.role == "query" else point.role[0] for point in maze.points}
    for role, mark in reversed(list(zip(ROLES, marks))):
        ends = format.ends(role)
        if ends.kind == "symbol":
            shown[ends.symbol] = mark
        elif ends.kind == "given" or (ends.kind == "fixed" and problem.answer.quantity):
            # A wall, a cost or a sign under an end matters more than the mark.
            for cell in format.places(maze, role):
                cells.pop(cell, None)
                if maze.at(cell) == format.floor and not is_digit:
                    cells[cell] = mark
    return maze.translated("".join(shown), "".join(shown.values())).with_cells(cells), marks
