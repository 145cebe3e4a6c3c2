"""Edits of the queue: which entry is taken out, that the goal gets in, and the mark at a push."""

from __future__ import annotations

from collections.abc import Iterator

from judge.repair.edits import writing
from judge.repair.edits.subject import Subject
from judge.source.code import Change, Edit, edit
from judge.source.parts import TAKES, loops_round, pushed_items, recursions, stepped, terms
from judge.source.statements import Statement

# For each language, the words of a stack, and those of a queue that take their place.
_AS_QUEUE = {
    "c++": (
        {"stack": "queue", "top": "front"},
        {"back": "front", "pop_back": "pop_front"},
        {"push_front": "push_back", "emplace_front": "emplace_back"},
    ),
    "java": (
        {"Stack": "java.util.LinkedList", "push": "add", "empty": "isEmpty"},
        {"pollLast": "pollFirst", "removeLast": "removeFirst"},
    ),
    "python": ({"pop": "popleft"}, {"appendleft": "append"}),
}


def _oldest_first(code: Subject) -> Iterator[Edit]:
    for changes in (*_as_queue(code), *_array_as_queue(code)):
        yield edit("order", 0, *changes, cause="not-shortest")


def _as_queue(code: Subject) -> Iterator[list[Change]]:
    for words in _AS_QUEUE.get(code.language, ()):
        places = [at for at in code.find(*words) if code.word(at + 1) in ("(", "<")]
        changes = [code.replace(at, words[code.word(at)]) for at in places]
        if "stack" not in words:
            yield changes
        elif "stack" in code.words(places):
            headers = [at for at in code.of_kind("directive") if "<stack>" in code.word(at)]
            yield [*changes, *(code.replace(at, "#include <queue>") for at in headers)]
    if code.is_python:
        yield [code.after(at + 1, "0") for at in code.find("pop") if code.word(at + 2) == ")"]


def _array_as_queue(code: Subject) -> Iterator[list[Change]]:
    """The loop reads at an index of its own, and no longer at the top, which it leaves alone."""
    for loop in code.searches:
        down = next((at for at in code.find("--") if loop.first < at < loop.last), None)
        if down is None:
            continue
        top, body = stepped(code, down), loop.children[0].first
        first_push = next((at for at in code.find("++") if at > down), loop.last)
        reads = {code.enclosing(at) for at in code.find(top) if body < at < first_push - 1}
        subscripts = [at for at in reads if code.word(at) == "["]
        changes = [code.replace(at, "[oldest]", code.partners[at]) for at in subscripts]
        if code.enclosing(down) not in subscripts:
            changes.extend(writing.removals(code, code.owner[down]))
        for first, test in ((0, "<"), (0, "<="), (1, "<=")):
            head = f"for (int oldest = {first}; oldest {test} {top}; oldest++)"
            yield [code.replace(loop.first, head, body - 1), *changes]


def _front_taken_out(code: Subject) -> Iterator[Edit]:
    looks = [at for at in code.find("front", "top", "peek") if code.word(at + 1) == "("]
    if looks and not code.find(*TAKES):
        call = f"{code.word(looks[-1] - 2)}.{'poll' if code.language == 'java' else 'pop'}();"
        taken = writing.insertion(code, code.owner[looks[-1]], call, after=True)
        yield edit("flow", 0, *taken, cause="missing-pop")


def _goal_entered(code: Subject) -> Iterator[Edit]:
    """Each test for the floor lets the goal pass too."""
    if not code.setting.floor_and_goal:
        return
    floor, goal = code.setting.floor_and_goal[0], code.setting.floor_and_goal[1]
    changes: list[Change] = []
    literals = {f"'{floor}'", f'"{floor}"'}
    named = {code.word(at - 1 - (code.word(at - 1) == "=")) for at in code.find(*literals)}
    for index, first, _ in terms(code, "==", "!="):
        value = code.word(index + 1)
        is_floor = value in literals or (value in named and code.token(index + 1).kind == "name")
        if is_floor and code.word(index - 1) == "]":
            joint = code.either if code.word(index) == "==" else code.both
            other = f"{code.source(first, index)} {writing.character(code, goal)}"
            changes += code.before(first, "("), code.after(index + 1, f" {joint} {other})")
    yield edit("character", 1, *changes, cause="goal-not-entered")


def _marks(code: Subject) -> Iterator[Edit]:
    """With a value that the program stores in that array, or else with a usual one."""
    true = {"python": "True", "java": "true"}.get(code.language, "1")
    alike: dict[tuple[str, str, bool], dict[object, Edit]] = {}
    for push in (*code.pushes, *recursions(code)):
        tested = _tested_cells(code, push)
        is_start = not tested and push not in code.in_searches
        cause = "start-revisited" if is_start else "mark-on-pop"
        for cost, array, cell in (*tested, *_pushed_cells(code, push)):
            own = [value for name, value in code.stores if name == array]
            for value in dict.fromkeys([*own, true, *(["0"] if is_start else [])]):
                put = writing.insertion(code, push, f"{cell} = {value}", after=is_start)
                mark = edit("mark", cost + (0 if value in own else 1.2), *put, cause=cause)
                by_block = alike.setdefault((array, value, push in code.in_searches), {})
                by_block.setdefault(push.parent, mark)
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


MAKERS = (_oldest_first, _front_taken_out, _goal_entered, _marks)
