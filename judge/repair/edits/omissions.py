"""Edits that put in a statement that was left out, made from what the program has elsewhere."""

from __future__ import annotations

from collections.abc import Iterator

from judge.repair.edits import writing
from judge.repair.edits.subject import Subject
from judge.repair.edits.writing import insertion
from judge.source.code import Change, Edit, edit
from judge.source.names import Declared
from judge.source.parts import JUMPS, PUSHES, body_of, loops_round

_REVERSALS = {
    "c++": "reverse({0}.begin(), {0}.end())",
    "python": "{0} = {0}[::-1]",
    "java": "{0}.reverse()",
}


def _resets(code: Subject) -> Iterator[Edit]:
    """Clear an array or a queue at the start of a function, or of a loop over the inputs."""
    for outer in code.statements:
        is_outermost = outer in code.loops and not loops_round(code, outer)
        if outer.kind != "function" and not (is_outermost and outer.last - outer.first > 40):
            continue
        for start in body_of(outer)[:1]:
            for declared in code.names.visible_at(outer.children[0].first):
                for text in _clearings(code, declared):
                    yield edit("reset", 4.5, *insertion(code, start, text), cause="stale-state")


def _clearings(code: Subject, declared: Declared) -> Iterator[str]:
    name, index = declared.name, declared.place
    uses = [at for at in code.find(name) if at != index]
    methods = {code.names.shape(at)[1:] for at in uses}
    is_set = any(code.word(at + 1) in ("++", "=", "+=") for at in uses)
    if "push" in methods and code.language == "c++":
        yield f"while (!{name}.empty()) {name}.pop()"
    elif methods.intersection(PUSHES):
        yield f"{name}.clear()"
    elif code.word(index + 1) == "[" and code.language in ("c", "c++"):
        if code.word(code.operand_end(index) + 1) != "=":
            yield from (f"memset({name}, {value}, sizeof({name}))" for value in (0, -1))
    elif is_set and code.names.is_plain(declared):
        yield f"{name} = {'false' if declared.type == 'boolean' else 0}"


def _exits(code: Subject) -> Iterator[Edit]:
    """A `break`, a `return` or an `exit` at the end of an `if`."""
    controls = (one for one in code.statements if one.kind == "control")
    tests = (one for one in controls if code.word(one.first) == "if")
    for last in (last for test in tests for last in body_of(test)[-1:]):
        if last.kind != "simple" or code.word(last.first) in JUMPS:
            continue
        costs = {"break": 4.5, "continue": 4.5} if loops_round(code, last) else {}
        costs[writing.leaving(code, last)] = 2 if last in code.prints else 3.5
        if last in code.prints:  # a search that has printed its answer may be deep in calls
            costs.setdefault(writing.ending(code), 2.5)
        for jump, cost in costs.items():
            yield edit("flow", cost, *insertion(code, last, jump, after=True))


def _reversals(code: Subject) -> Iterator[Edit]:
    """After a loop that builds a route. `route = step + route` copies it, so append there too."""
    if code.language not in _REVERSALS:
        return
    for loop in code.loops:
        inside = range(loop.first, loop.last)
        grown = [at - 2 for at in code.find(*PUSHES)] + [at - 1 for at in code.find("+=")]
        routes: dict[str, list[Change]] = {}
        if len(inside) < 120:
            routes = {code.word(at): [] for at in grown if at in inside}
        for one in loop.walk():
            name, last = code.word(one.first), code.before_semicolon(one)
            is_prepended = code.words((one.first + 1, last - 1, last)) == ["=", "+", name]
            if is_prepended and one.kind == "simple":
                appended = code.replace(one.first + 1, "+="), code.cut(last - 1, last)
                routes.setdefault(name, []).extend(appended)
        for name, changes in routes.items():
            turned = insertion(code, loop, _REVERSALS[code.language].format(name), after=True)
            if changes:
                yield edit("speed", 1, *changes, *turned, cause="slow-route-building")
            else:
                yield edit("reverse", 4, *turned, cause="route-reversed")


def _shifts(code: Subject) -> Iterator[Edit]:
    """The coordinates of one cell, or of a start and a goal, count from the other base."""
    found = [(statement, name) for statement, name in code.reads if statement.kind != "control"]
    for size in (2, 4):
        for start in range(len(found) - size + 1):
            statements, names = zip(*found[start : start + size])
            if len({statement.parent for statement in statements}) > 1:
                continue
            for sign, cost in (("-", 3.0), ("+", 4.5)):
                shift = f" {sign}= 1" if code.is_python else sign * 2
                text = "; ".join(name + shift for name in names)
                added = insertion(code, statements[-1], text, after=True)
                yield edit("base", cost + start % 2, *added)


MAKERS = (_resets, _exits, _reversals, _shifts)
