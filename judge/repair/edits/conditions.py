"""Edits that put in a test: of a step's bounds and its cell, or of the start."""

from __future__ import annotations

from collections.abc import Iterator

from judge.repair.edits import writing
from judge.repair.edits.literals import commonest, integer
from judge.repair.edits.output import fixed_answers
from judge.repair.edits.subject import Subject
from judge.source.code import Change, Edit, edit
from judge.source.parts import body_of, pushed_items, terms
from judge.source.statements import Statement

_Cell = tuple[str, str]  # its row and its column


def _tested(code: Subject, before: Statement, test: str, *body: str) -> tuple[Change, ...]:
    inside = "; ".join(body)
    if len(body) > 1 and not code.is_python:
        inside = f"{{ {inside}; }}"
    head = f"if {test}:" if code.is_python else f"if ({test})"
    return writing.insertion(code, before, f"{head} {inside}")


def _of_steps(code: Subject) -> Iterator[Edit]:
    for cell, user, jump in _steps(code):
        for cost, test in _outside(code, cell):
            yield edit("bound", cost, *_tested(code, user, test, jump), cause="out-of-bounds")
        for kind, test in _closed(code, cell):
            yield edit(kind, 4, *_tested(code, user, test, jump))


def _of_starts(code: Subject) -> Iterator[Edit]:
    """A search tests only the cells that it steps on."""
    for loop in code.searches:
        start = _start_of(code, loop)
        for end in _ends(code, loop):
            for test in _at_the_goal(code, loop, start):
                yield edit("start", 2.5, *_tested(code, loop, test, *end), cause="start-is-goal")
            for _, test in _closed(code, start):
                yield edit("start", 4, *_tested(code, loop, test, *end), cause="start-unchecked")


def _cells(code: Subject, within: Statement) -> Iterator[tuple[int, _Cell]]:
    """Each `array[row][column]` whose subscripts are plain, with the index at which it starts."""
    for index in range(within.first, within.last):
        spans = code.subscripts(index)[:2] if code.token(index).kind == "name" else []
        is_plain = all(code.token(a).kind == "name" and code.operand_end(a) == b for a, b in spans)
        if len(spans) == 2 and is_plain:
            yield index, (code.source(*spans[0]), code.source(*spans[1]))


def _steps(code: Subject) -> Iterator[tuple[_Cell, Statement, str]]:
    """A cell that was just computed or passed in, its first user, and what gives the step up."""
    for outer in code.statements:
        if not outer.children or not (outer in code.loops or outer.kind == "function"):
            continue
        head = set(code.words(outer.head))
        seen: set[_Cell] = set()
        for user in body_of(outer):
            earlier = set(code.words(range(outer.children[0].first, user.first)))
            for index, cell in _cells(code, user):
                own = {code.word(index + 2), cell[1].partition(".")[0]}
                if outer.kind == "function":
                    is_step, jump = own <= head and not seen, writing.leaving(code, user)
                else:
                    is_computed = own | {"+"} <= earlier and own.isdisjoint(head)
                    is_listed = own | {"+"} <= head and "range" not in head
                    is_step, jump = is_computed or is_listed, "continue"
                if is_step and cell not in seen:
                    seen.add(cell)
                    yield cell, user, jump


def _outside(code: Subject, cell: _Cell) -> Iterator[tuple[float, str]]:
    """Tests by two of the first values read, in either order."""
    read, (row, column) = code.sizes, cell
    limits = dict.fromkeys(zip(read, read[1:]), 4.0)
    limits.update(dict.fromkeys(zip(read[1:], read), 4.2))
    limits.update({(name, name): 4.5 for name in read[:1]})
    is_tested = sum(code.word(at + 1) in (">", ">=", "<", "<=") for at in code.find(row)) > 1
    for (rows, columns), cost in limits.items():
        for least, beyond in (("0", ">="), ("1", ">")):
            tests = [f"{row} < {least}", f"{column} < {least}"]
            tests += [f"{row} {beyond} {rows}", f"{column} {beyond} {columns}"]
            yield cost - (not is_tested), f" {code.either} ".join(tests)


def _closed(code: Subject, cell: _Cell) -> Iterator[tuple[str, str]]:
    """Tests for a mark that the program sets somewhere, or for a wall, each with its kind."""
    grids = [at for at in code.of_kind("name") if code.names.shape(at).startswith("[[")]
    symbols = [writing.character(code, one) for one in commonest(code.setting.inputs)[:4]]
    kinds = {}
    for index in grids:
        is_read = code.word(index - 1) in (">>", "&")
        has_symbols = is_read or code.token(code.operand_end(index) + 2).kind in ("char", "string")
        walls = ("0", "1", *symbols) if has_symbols else ("0", "1")
        kinds.update({(code.word(index), wall): "wall" for wall in walls})
    kinds.update({store: "mark" for store in code.stores if store[0] in code.words(grids)})
    for (array, value), kind in kinds.items():
        yield kind, f"{array}[{cell[0]}][{cell[1]}] == {value}"


def _start_of(code: Subject, loop: Statement) -> _Cell:
    """What is pushed last before the search: coordinates, or a record whose fields were set."""
    earlier = [push for push in code.pushes if push.last < loop.first]
    items = pushed_items(code, earlier[-1]) if earlier else []
    if len(items) == 1:
        uses = (at for at in code.find(items[0]) if at < loop.first and code.names.is_changed(at))
        fields = (code.source(at, at + 2) for at in uses if code.word(at + 1) == ".")
        items = sorted(set(fields), key=lambda field: (field[-1] not in "xyrcij", field))
    return (items[0], items[1]) if len(items) > 1 else ("0", "0")


def _ends(code: Subject, loop: Statement) -> Iterator[list[str]]:
    """The search gives an answer at once: it returns it, or prints it."""
    answers = fixed_answers(code)
    if set((loop.function or code.root).walk()).isdisjoint(code.prints):
        values = ("0", "1", *(answer for answer in answers if integer(answer) is not None))
        yield from ([f"return {value}"] for value in dict.fromkeys(values))
    for answer in answers[:2]:
        yield [writing.printing(code, answer), writing.leaving(code, loop)]


def _at_the_goal(code: Subject, loop: Statement, start: _Cell) -> Iterator[str]:
    """Each `x == a && y == b` of the search, with the start for its `x` and `y`."""
    equalities = [term for term in terms(code, "==") if loop.first < min(term) < loop.last]
    for (one, _, one_end), (other, other_start, other_end) in zip(equalities, equalities[1:]):
        if code.words(range(one_end + 1, other_start)) == [code.both]:
            row, column = code.source(one + 1, one_end), code.source(other + 1, other_end)
            yield f"{start[0]} == {row} {code.both} {start[1]} == {column}"


MAKERS = (_of_steps, _of_starts)
