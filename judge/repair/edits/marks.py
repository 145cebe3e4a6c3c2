"""Edits that mark a cell as it is pushed or entered."""

from __future__ import annotations

from collections.abc import Iterator

from judge.repair.edits.subject import Subject
from judge.repair.edits.writing import insertion
from judge.source.code import Edit, edit
from judge.source.parts import loops_round, pushed_items, pushes, recursions, searches, stores
from judge.source.statements import Statement


def _marks(code: Subject) -> Iterator[Edit]:
    """With a value that the program stores in that array, or else with a usual one."""
    true = {"python": "True", "java": "true"}.get(code.language, "1")
    known = stores(code)
    searching = {one for loop in searches(code) for one in loop.walk()}
    alike: dict[tuple[str, str, bool], dict[object, Edit]] = {}
    for push in (*pushes(code), *recursions(code)):
        tested = _tested_cells(code, push)
        is_start = not tested and push not in searching
        cause = "start-revisited" if is_start else "mark-on-pop"
        for cost, array, cell in (*tested, *_pushed_cells(code, push)):
            own = [value for name, value in known if name == array]
            for value in dict.fromkeys([*own, true, *(["0"] if is_start else [])]):
                put = insertion(code, push, f"{cell} = {value}", after=is_start)
                mark = edit("mark", cost + (0 if value in own else 1.2), *put, cause=cause)
                alike.setdefault((array, value, push in searching), {}).setdefault(
                    push.parent, mark
                )
                yield mark
    for first, *others in (blocks.values() for blocks in alike.values()):  # as in four copied `if`s
        changes = (change for mark in (first, *others) for change in mark.changes)
        cost = first.cost + (-0.1 if first.cause == "mark-on-pop" else 1)
        yield edit("mark", cost, *changes, cause=first.cause)


def _tested_cells(code: Subject, push: Statement) -> list[tuple[float, str, str]]:
    """For each array, the last of its cells that a test looks at on the way to a push."""
    scope = (loops_round(code, push) or [push.function or push])[0]
    tests = filter(None, map(code.condition, scope.walk()))
    tested = (at for first, last in tests for at in range(first, min(last + 1, push.first)))
    arrays = (at for at in tested if code.token(at).kind == "name" and code.word(at + 1) == "[")
    cells = {code.word(at): code.source(at, code.operand_end(at)) for at in arrays}
    return [(2.5, array, cell) for array, cell in cells.items()]


def _pushed_cells(code: Subject, push: Statement) -> Iterator[tuple[float, str, str]]:
    """For each array that the program writes to, the cell whose coordinates are pushed."""
    items = pushed_items(code, push)
    written = (one.first for one in code.statements if one.kind == "simple")
    depths = {code.word(at): code.names.shape(at).count("[") for at in written}
    for array, depth in depths.items():
        if 0 < depth <= len(items):
            yield 3.5, array, array + "".join(f"[{item}]" for item in items[:depth])


MAKERS = (_marks,)
