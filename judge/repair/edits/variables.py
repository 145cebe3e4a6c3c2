"""Edits of names: one for another, two exchanged, and a value off by one."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

from judge.repair.edits.subject import Subject
from judge.source.code import ASSIGNMENTS, COMPARISONS, Change, Edit, edit
from judge.source.names import Declared

_LENGTHS = ("size", "length", "len", "strlen")
_BEFORE_A_TEST = ("if", "&&", "||", "!", "and", "or", "not")


def _uses(code: Subject) -> dict[int, Declared]:
    used = (at for at in code.of_kind("name") if code.is_python or at not in code.names.declaring)
    return {at: declared for at in used if (declared := code.names.meaning(at))}


def _distance(code: Subject, one: Declared, other: Declared) -> float:
    """How unlikely it is that one name was typed for the other: `nx` and `ny` are close."""
    differences = sum(a != b for a, b in itertools.zip_longest(one.name, other.name))
    if one.name.endswith(other.name) or other.name.endswith(one.name):
        differences = 1
    together = code.owner[one.place] is code.owner[other.place]
    near = abs(code.line_of(one.place) - code.line_of(other.place))
    return (0 if together else 0.7 if near <= 1 else 1.7) + (0 if differences == 1 else 1)


def _one_for_another(code: Subject) -> Iterator[Edit]:
    for index, own in _uses(code).items():
        for other in code.names.stand_ins(index):
            cost = 3 + _distance(code, own, other) - 2 * (other in code.names.unused)
            yield edit("name", cost, code.replace(index, other.name))


def _exchanged_names(code: Subject) -> Iterator[Edit]:
    """Two names all through a statement, or two sizes all through a loop or a function."""
    uses = _uses(code)

    def exchanged(pair: Sequence[str], inside: Iterable[int]) -> Iterator[Change]:
        places = (at for at in inside if code.word(at) in pair)
        return (code.replace(at, pair[code.word(at) == pair[0]]) for at in places)

    for _, group in itertools.groupby(uses, key=lambda index: code.owner[index]):
        inside = list(group)
        for index in inside:
            own = uses[index]
            for other in code.names.stand_ins(index):
                if other.name in code.words(inside):
                    cost = 1.5 + 1.5 * _distance(code, own, other)
                    yield edit("exchange", cost, *exchanged((own.name, other.name), inside))
    for outer, pair in itertools.product(code.statements, itertools.combinations(code.sizes, 2)):
        if outer.kind in ("control", "function"):
            inside = [at for at in uses if outer.first < at <= outer.last]
            yield edit("exchange", 2.5, *exchanged(pair, inside))


def _exchanged_neighbours(code: Subject) -> Iterator[Edit]:
    """Two subscripts, or two arguments."""
    for opener in code.find("[", "(", "{"):
        items, owner = code.items(opener), code.owner[opener]
        following = code.closer(opener) + 1
        if code.words((opener, following)) == ["[", "["]:
            for pair in zip(items, code.items(following)):
                yield edit("exchange", 1.5, *code.exchange(*pair))
        is_condition = owner.kind == "control" and owner.first + 1 == opener
        is_head = is_condition or owner.kind == "function"
        if len(items) > 5 or is_head or owner.first == opener or code.word(opener - 1) == "memset":
            continue
        for pair in zip(items, items[1:]):
            is_alike = len({code.word(last) in ")}" for _, last in pair}) == 1
            if is_alike and all(code.token(last).kind != "string" for _, last in pair):
                yield edit("exchange", 3, *code.exchange(*pair))


def _is_read(code: Subject, index: int) -> bool:
    """Whether an operand starts here whose value is used."""
    is_start = code.owner[index].first == index or index in code.names.declaring
    return not (is_start or code.names.is_member(index) or code.names.is_changed(index))


def _off_by_one(code: Subject) -> Iterator[Edit]:
    for index in (*_uses(code), *code.find(*_LENGTHS)):
        own, last = code.names.meaning(index), code.operand_end(index)
        if not _is_read(code, index) or code.word(last + 1) in ("+", "-", "*", "/", "%", "in"):
            continue
        is_length = code.word(index) in _LENGTHS or code.word(last - 2) in _LENGTHS
        is_whole = own and last == index and (own.type or not code.names.is_plain(own))
        is_call = code.word(last) == ")" and not is_length
        if is_whole or is_call or code.word(index - 1) in _BEFORE_A_TEST:
            continue
        before = code.word(index - 1)
        is_value = before in (*ASSIGNMENTS, "return", "<<", "[") or is_length
        is_bound = before in COMPARISONS or code.callee(index) == "range"
        cost = 2.5 if is_bound or (is_value and before != "[") else 3.5
        for text in (" + 1", " - 1"):
            yield edit("constant", cost, code.after(last, text))


MAKERS = (_one_for_another, _exchanged_names, _exchanged_neighbours, _off_by_one)
