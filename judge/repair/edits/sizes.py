"""Edits of an array's size, a type's width and an infinity."""

from __future__ import annotations

import math
from collections.abc import Iterator

from judge.repair.edits.literals import integer
from judge.repair.edits.subject import Subject
from judge.source.code import Edit, edit

_INFINITY = 1_000_000_000
_LARGEST_ARRAY = 50_000_000


def _arrays(code: Subject) -> Iterator[list[tuple[int, int]]]:
    """The spans of the sizes in each `int q[N]`, `new int[n][m]` and `malloc(n)`."""
    starts = [] if code.is_python else [*code.names.declaring, *(at + 1 for at in code.find("new"))]
    yield from map(code.subscripts, sorted(starts))
    for index in code.find("malloc", "calloc"):
        yield code.items(index + 1)[:1]


def _factors(code: Subject, first: int, last: int) -> Iterator[int]:
    """The tokens whose product is about this size. A constant gives those of its value."""
    for index, _ in code.split(first, last, "*"):
        declared = code.names.meaning(index)
        if code.word(index) == "(":
            yield from _factors(code, index + 1, code.closer(index) - 1)
        elif declared and (value := _value_of(code, declared.place)) and value[1] < index:
            yield from _factors(code, *value)
        else:
            yield index


def _value_of(code: Subject, name: int) -> tuple[int, int] | None:
    """The span that follows a name in `N = 1005` or in `#define N 1005`."""
    if code.word(name + 1) != "=" and code.token(name - 1).kind != "define":
        return None
    first = name + 1 + (code.word(name + 1) == "=")
    return first, code.value_end(first)


def _other_numbers(code: Subject) -> Iterator[Edit]:
    """Each number changes in all its places, since arrays of one size overflow together."""
    arrays = [[at for span in spans for at in _factors(code, *span)] for spans in _arrays(code)]
    values = [[integer(code.word(at)) or 1 for at in factors] for factors in arrays]
    alike: dict[int, list[int]] = {}
    for index in code.of_kind("number"):
        alike.setdefault(integer(code.word(index)) or 0, []).append(index)
    side, cells = code.setting.side + 10, (code.setting.side + 10) ** 2
    for value, indexes in alike.items():
        if value < 5:
            continue
        own = [factors for factors in values if value in factors]
        before = {code.word(at - step) for at in indexes for step in (1, 2)}
        own += [[value]] if "%" in before else []  # a ring
        # In Python a size stands in `[0] * 100` or in `range(100)`.
        is_size = bool(own or before & {"*", "range", "["})
        if not is_size:
            costs = {side: 3.0, cells: 2.5, _INFINITY: 3.5}
        elif max(map(len, own), default=2) == 1:
            costs = {cells: 2, side: 3, 4 * cells: 3.5, 1024 * cells: 5.5}
        else:
            costs = {side: 2, 2 * value: 4.5, cells: 5}
        for size, cost in costs.items():
            if size > value and not any(_is_huge(factors, value, size) for factors in own):
                changes = (code.replace(index, str(size)) for index in indexes)
                cause = "array-too-small" if is_size else "small-constant"
                yield edit("size", cost, *changes, cause=cause)
        if is_size and value > 2 * side:
            for size in (side, value // 10):
                yield edit("smaller", 3, *(code.replace(index, str(size)) for index in indexes))


def _is_huge(factors: list[int], old: int, new: int) -> bool:
    """A number that suits `q[N]` may be far too large for `d[N][N]`."""
    length = math.prod(new if factor == old else factor for factor in factors)
    return length > max(2 * math.prod(factors), _LARGEST_ARRAY)


def _larger_bounds(code: Subject) -> Iterator[Edit]:
    """The sizes that are names."""
    for spans in _arrays(code):
        bounds = [(first, last) for first, last in spans if code.token(first).kind == "name"]
        forms = {"{} + 2": 2.5, "4 * ({})": 4}
        if len(spans) == 1:
            forms = {"4 * ({})": 2.5, "({0}) * ({0})": 3}
        for form, cost in forms.items():
            changes = (code.replace(a, form.format(code.source(a, b)), b) for a, b in bounds)
            yield edit("size", cost, *changes, cause="array-too-small")


def _other_types(code: Subject) -> Iterator[Edit]:
    for index in code.find("char", "short", "byte", "bool"):
        first = index - (code.word(index - 1) in ("unsigned", "signed"))
        same = [at for at in code.owner[index].head if code.word(at) == code.word(index)]
        cost = 1 if code.word(index) in ("short", "byte") else 3.5
        wider = (code.replace(first if at == index else at, "int", at) for at in same)
        yield edit("type", cost, *wider, cause="integer-overflow")
    for statement in code.statements:
        words = code.words(statement.head)
        is_local = statement.kind == "declaration" and statement.function
        if is_local and code.language != "java" and "[" in words and "=" not in words:
            static = code.before(statement.first, "static ")
            yield edit("reset", 3, static, cause="large-local-array")


def _whole_arrays(code: Subject) -> Iterator[Edit]:
    """`memset` takes bytes, and not elements."""
    for index in code.find("memset"):
        items = code.items(index + 1)
        if len(items) == 3:
            array, (first, last) = code.source(*items[0]), items[2]
            yield edit("reset", 0, code.replace(first, f"sizeof({array})", last))
            for value in ("0", "-1", "0x3f"):
                yield edit("constant", 2, code.replace(items[1][0], value, items[1][1]))


MAKERS = (_other_numbers, _larger_bounds, _other_types, _whole_arrays)
