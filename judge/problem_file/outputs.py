"""The keys that say what is printed."""

from __future__ import annotations

import re
from collections.abc import Collection

from judge.definition.answer import PLACEHOLDER, Answer
from judge.definition.quantities import (
    FROM_THE_STARTS,
    OF_WORTH,
    QUANTITIES,
    TO_A_GOAL,
    WITHOUT_ENDS,
    Worth,
)
from judge.definition.route_answer import RouteAnswer
from judge.definition.rules import Movement
from judge.inputs.layout import GRIDS, SIZES, Layout
from judge.inputs.maze import span
from judge.message import say
from judge.problem_file.entries import Entries
from judge.problem_file.inputs import single_fields
from judge.problem_file.symbols import Symbols, expanded

_ROUTES = ("route", "route_cells")
_FOR_QUERIES = ("moves", "cells", "turns", "reachable", "reached", "unreached", "farthest")


def _quantity_of(entries: Entries) -> str:
    """Empty where only the reference knows what is asked."""
    return entries.choice("answer", QUANTITIES, "" if entries.has("reference") else "moves")


def ends_needed(entries: Entries, has_queries: bool) -> tuple[str, ...]:
    """A query stands for the goal, or for the start of an answer that has no goal."""
    printed = {_quantity_of(entries) or "moves", *PLACEHOLDER.findall(entries.text("output"))}
    roles: tuple[str, ...] = ("start", "goal") if printed & {*TO_A_GOAL} else ("start",)
    roles = roles if printed & {*TO_A_GOAL, *FROM_THE_STARTS} else ()
    return roles[:-1] if has_queries else roles


def answer_of(
    entries: Entries, layout: Layout, movement: Movement, symbols: Symbols, has_queries: bool
) -> tuple[Answer, Movement]:
    """For a route, `letters` names the moves and `which_route` orders them."""
    quantity = _quantity_of(entries)
    if has_queries and quantity and quantity not in _FOR_QUERIES:
        raise entries.bad_value("answer", quantity, _FOR_QUERIES)
    if quantity == "filled" and not entries.text("fill"):
        raise entries.error("answer", say("file.needs", name="answer = filled", other="fill"))
    fields = ["case", *SIZES, *(name for name in single_fields(layout.lines) if name not in GRIDS)]
    if quantity in _ROUTES:
        others = ["moves", "cells", "turns"]
    elif has_queries:
        others = []
    else:
        others = ["reached", "unreached", "table", *WITHOUT_ENDS]
        if quantity in TO_A_GOAL:
            others += ["moves", "cells"]
    is_yes_or_no = quantity == "reachable"
    usual = "YES" if is_yes_or_no else "{answer}"
    output = _form(entries, "output", usual, ["answer", *fields, *others])
    if ("{answer}" in output) == is_yes_or_no and quantity and f"{{{quantity}}}" not in output:
        raise entries.error("output", say("file.answer-in-output"))
    has_own_zero = entries.has("worth") and entries.has("no_route")
    answer = Answer(
        quantity,
        output.replace(f"{{{quantity}}}", "{answer}"),
        _form(entries, "no_route", "NO" if output == "YES" else "-1", fields),
        any_spacing=entries.choice("any_spacing", ("yes", "no"), "no") == "yes",
        has_queries=has_queries,
        table_width=entries.number("table_width", 0, span(0, 20)),
        table_wall=entries.free_text("table_wall", "-1"),
        fill=entries.free_text("fill"),
        worth=_worth(entries, symbols, quantity),
        zero_is_no_route=quantity == "reached" and not has_queries and has_own_zero,
        first_index=layout.first_index,
    )
    return _route_answer(entries, answer, movement) if quantity in _ROUTES else (answer, movement)


def _worth(entries: Entries, symbols: Symbols, quantity: str) -> Worth:
    worth: dict[str, int] = {}
    for word in entries.words("worth"):
        if not (match := re.fullmatch("(.+):([1-9][0-9]?)", word)):
            raise entries.bad_value("worth", word, ("P:1", "a..z:99"))
        worth.update(dict.fromkeys(symbols.open_ones("worth", expanded(match[1])), int(match[2])))
    if worth and quantity not in OF_WORTH:
        wrong = say("file.not-with", name="worth", other=f"answer = {quantity}")
        raise entries.error("worth", wrong)
    return tuple(worth.items())


def _route_answer(entries: Entries, answer: Answer, movement: Movement) -> tuple[Answer, Movement]:
    moves = movement.moves
    if entries.has("letters"):
        letters = "".join(entries.words("letters"))
        is_one_each = len({*letters.upper()}) == len(letters) == len(moves)
        if not (letters.isascii() and letters.isalpha() and is_one_each):
            raise entries.error("letters", say("file.bad-letters", count=len(moves)))
        moves = tuple(move._replace(name=letter) for move, letter in zip(moves, letters))
    by_name = {move.name: move for move in moves}
    if answer.quantity == "route" and ("" in by_name or movement.leap or movement.stride):
        raise entries.error("answer", say("file.needs", name="answer = route", other="letters"))
    which, *order = entries.words("which_route", "shortest") or [""]
    which = entries.keyword("which_route", which, ("shortest", "any", "first"))
    if order:
        if sorted("".join(order)) != sorted(move.name for move in moves):
            raise entries.bad_value("which_route", " ".join(order), [" ".join(["first", *by_name])])
        moves = tuple(by_name[letter] for letter in "".join(order))
    cell = _form(entries, "cell", "{row} {col}", ("row", "col"))
    if sorted(PLACEHOLDER.findall(cell)) != ["col", "row"] or "\n" in cell:
        raise entries.bad_value("cell", cell, ["({row}, {col})"])
    settings = {"which_route": which, "letters": "".join(by_name), "cell": cell}
    return RouteAnswer(**{**vars(answer), **settings}), movement._replace(moves=moves)


def _form(entries: Entries, key: str, default: str, names: Collection[str]) -> str:
    form = entries.free_text(key, default).replace("\\n", "\n")
    for name in PLACEHOLDER.findall(form):
        form = form.replace(f"{{{name}}}", f"{{{entries.keyword(key, name, names)}}}")
    return form
