"""Edits of whole statements: one dropped, moved, or put inside or outside a block."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from judge.repair.edits.subject import Subject
from judge.repair.edits.writing import indent_of, insertion, removals
from judge.source.code import Edit, edit
from judge.source.parts import JUMPS
from judge.source.statements import Statement

_FARTHEST_MOVE = 12  # in places where a statement can stand
_MOST_TOKENS = 60  # of a statement that is dropped or moved
_CLAUSES = ("else", "elif", "except", "finally", "import", "from")


class _Place(NamedTuple):
    """Where a statement can be put: before or after one that is there."""

    beside: Statement
    after: bool


def _dropped(code: Subject) -> Iterator[Edit]:
    for statement in code.statements:
        if _is_loose(code, statement) and statement.kind != "declaration":
            yield edit("drop", 3 if statement.kind == "simple" else 4, *removals(code, statement))
        for pair in zip(statement.children, statement.children[1:]):  # such as `x--; y--;`
            lengths = {one.last - one.first for one in pair}
            if len(lengths) == 1 and all(one.kind == "simple" for one in pair):
                yield edit("drop", 4.5, *removals(code, *pair))


def _is_loose(code: Subject, statement: Statement) -> bool:
    is_whole = statement.kind in ("simple", "control", "declaration")
    is_small = statement.last - statement.first < _MOST_TOKENS
    return is_whole and is_small and code.word(statement.first) not in _CLAUSES


def _places(code: Subject, outer: Statement) -> Iterator[_Place]:
    """Every place within a statement, in the order of the text."""
    for child in outer.children:
        if child.kind in ("function", "class"):
            continue
        in_block = outer.kind == "block"
        is_body = outer.kind == "control" and child.kind == "simple"
        if is_body or (in_block and code.word(child.first) not in _CLAUSES):
            yield _Place(child, after=False)
        yield from _places(code, child)
        if is_body or (in_block and child is outer.children[-1]):
            yield _Place(child, after=True)


def _moved(code: Subject) -> Iterator[Edit]:
    for function in [*code.functions, code.root] if code.is_python else code.functions:
        places = list(_places(code, function))
        for own, (statement, after) in enumerate(places):
            if after or not _is_loose(code, statement) or statement.parent is None:
                continue
            inside, block = set(statement.walk()), statement.parent.children
            later = [place for place in places[own:] if place.beside not in inside]
            if statement is not block[-1]:
                later = later[1:]  # that is where it stands
            text = code.source(statement.first, statement.last)
            text = text.replace(f"\n{indent_of(code, statement) or ''}", "\n")
            for side in (places[:own][::-1], later):
                # A neighbour in the same block is near, however long it is.
                neighbours = [place for place in side if place.beside in block][:2]
                for distance, place in (*enumerate(neighbours), *enumerate(side[:_FARTHEST_MOVE])):
                    if _can_stand(code, statement, place):
                        cost = 3 + distance / 3 + (statement.kind != "simple") + (len(block) == 1)
                        put = insertion(code, place.beside, text, place.after)
                        yield edit("move", cost, *removals(code, statement), *put)


def _can_stand(code: Subject, statement: Statement, place: _Place) -> bool:
    """A cheap test that spares the compiler moves that it would refuse."""
    own, beside = range(statement.first, statement.last + 1), place.beside
    there = beside.last if place.after else beside.first
    for declared in filter(None, map(code.names.meaning, own)):
        if declared.place not in own and not declared.is_field and there not in declared.scope:
            return False
        if declared.place in own and statement.kind == "declaration" and beside.parent:
            uses = (at for at in code.find(declared.name) if code.names.meaning(at) == declared)
            if not all(at in own or there <= at <= beside.parent.last for at in uses):
                return False
    if statement.kind == "declaration":
        # Into a loop or out of one, to be fresh or to last; or a cell is read after its bounds.
        is_later = {"=", "["} <= set(code.words(own)) and beside.first > statement.last
        return not place.after and (beside.parent is not statement.parent or is_later)
    if code.word(statement.first) in JUMPS:
        return place.after or beside.kind == "control"
    return not (place.after and code.word(beside.first) in JUMPS)


def _stray_semicolons(code: Subject) -> Iterator[Edit]:
    for last in code.find(";"):
        statement = code.owner[last]
        is_body = statement.parent and statement.parent.kind == "control"
        if is_body and statement.first == last and last + 1 < len(code.tokens):
            # The second change is none: it shows that the next statement is concerned too.
            yield edit("flow", 0, code.replace(last, ""), code.after(last + 1, ""))


MAKERS = (_dropped, _moved, _stray_semicolons)
