"""The parts of a program that edits, traces and causes look for: loops, pushes, prints, reads."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from judge.source.code import Code
from judge.source.names import Names
from judge.source.statements import Statement

PUSHES = """push push_back push_front emplace emplace_back emplace_front append appendleft put
    heappush add addFirst addLast offer offerFirst offerLast""".split()  # noqa: SIM905
TAKES = """pop pop_front pop_back popleft poll pollFirst pollLast remove removeFirst
    removeLast""".split()  # noqa: SIM905
JUMPS = ("return", "break", "continue")
_PRINTS = "cout printf puts putchar fputs fputc putc fwrite fprintf print println write newLine"
_SIZE = r"len|length|size|\w+Size"
_READS = ("scanf", "cin", "input", "readline", "read", "nextInt", "parseInt")


def is_loop(code: Code, statement: Statement) -> bool:
    kind, word, _ = code.token(statement.first)
    return statement.kind == "control" and (word in ("for", "while", "do") or kind == "name")


def loops_round(code: Code, statement: Statement) -> list[Statement]:
    """The innermost first."""
    return [outer for outer in list(statement.outwards())[1:] if is_loop(code, outer)]


def body_of(statement: Statement) -> list[Statement]:
    body = statement.children[0]
    return body.children if body.kind == "block" else [body]


def owners(code: Code, indexes: Iterable[int]) -> list[Statement]:
    """The simple statements that hold these tokens."""
    found = dict.fromkeys(code.owner[index] for index in sorted(indexes))
    return [owner for owner in found if owner.kind == "simple"]


def stepped(code: Code, sign: int) -> str:
    """The name beside a `++` or a `--`."""
    return code.word(sign - 1 if code.ends_value(sign - 1) else sign + 1)


def calls_constructor(code: Code, statement: Statement) -> bool:
    """Java wants that first in its block."""
    return code.words(statement.head[:2]) in (["this", "("], ["super", "("])


def terms(code: Code, *operators: str) -> Iterator[tuple[int, int, int]]:
    """Each operator, with the start of its left operand and the end of its right one."""
    for index in filter(code.is_binary, code.find(*operators)):
        first, last = code.reach(index, -1), code.reach(index, 1)
        if first < index < last and not is_stream(code, index):
            yield index, first, last


def is_stream(code: Code, index: int) -> bool:
    """Whether this is the `<<` or `>>` of C++ input and output."""
    streams = {"cin", "fin", "cout", "cerr", "ss"} & set(code.words(code.owner[index].head))
    is_outermost = code.enclosing(index) < 0 or code.owner[index].kind == "control"
    return code.word(index) in ("<<", ">>") and bool(streams) and is_outermost


def stores(code: Code) -> list[tuple[str, str]]:
    """Each array in which a constant is stored, with that constant."""
    found = []
    for statement in owners(code, code.find("=")):
        first, equals = statement.first, code.operand_end(statement.first) + 1
        last = code.before_semicolon(statement)
        is_constant = equals < last <= equals + 2 and code.token(last).kind != "name"
        if code.words((first + 1, equals)) == ["[", "="] and is_constant:
            found.append((code.word(first), code.source(equals + 1, last)))
    return found


def pushes(code: Code) -> list[Statement]:
    """The statements that put something into a queue, a library's or an array."""
    found = [at for at in code.find(*PUSHES) if code.word(at + 1) == "("]
    for index in code.find("++"):
        owner, counter = code.owner[index], stepped(code, index)
        beside = owner.parent.children if owner.parent else []
        filled = (one.first for one in beside if code.word(code.operand_end(one.first) + 1) == "=")
        is_tail = any(code.words(range(at + 1, at + 4)) == ["[", counter, "]"] for at in filled)
        if is_tail or code.word(code.enclosing(index)) == "[":
            found.append(index)
    return owners(code, found)


def recursions(code: Code) -> list[Statement]:
    """The statements in which a function calls itself."""
    found = []
    for function in code.functions:
        name = code.word(code.name_of(function))
        inside = (at for at in code.find(name) if function.head[-1] < at <= function.last)
        found += [code.owner[at] for at in inside if code.word(at + 1) == "("]
    return list(dict.fromkeys(found))


def pushed_items(code: Code, push: Statement) -> list[str]:
    """The values in a push's longest list. One that starts with a pair has that spelt out."""
    openers = [at for at in push.head if code.word(at) in ("(", "{", "[")]
    items = max(map(code.items, openers), key=len, default=[])
    if len(items) > 1 and code.word(items[0][1]) in (")", "}"):
        items[:1] = code.items(code.partners.get(items[0][1], 0))
    return [code.source(*item) for item in items]


def searches(code: Code) -> list[Statement]:
    """For each push that is in a `while` loop, the innermost such loop."""
    found = (
        [loop for loop in loops_round(code, push) if code.word(loop.first) == "while"][:1]
        for push in pushes(code)
    )
    return list(dict.fromkeys(loop for loops in found for loop in loops))


def queue_pushes(code: Code) -> list[Statement]:
    """The pushes into a container that is also taken from, or whose end is tested.

    That must happen in the push's own `while` loop, if it has one: a route is pushed in another.
    """
    found, recursive = [], {call.function for call in recursions(code)}
    for push in pushes(code):
        calls = [at - 2 for at in push.head if code.word(at) in PUSHES]
        counters = [at + step for at in push.head if code.word(at) == "++" for step in (-1, 1)]
        own = {code.word(at) for at in (*calls, *counters) if code.token(at).kind == "name"}
        own.update(code.word(at + 2) for at in push.head if code.word(at) == "heappush")
        loops = [
            loop
            for loop in loops_round(code, push)
            if code.word(loop.first) == "while" or own.intersection(code.words(loop.head[-3:]))
        ]
        if not loops and push.function in recursive:  # it keeps the route so far
            continue
        for scope in loops or [code.root]:
            taken = [at - 2 for at in code.find(*TAKES) if scope.first < at < scope.last]
            tested = [at + 1 for at in code.find("<", "<=", "!=", "==")]
            if own & {*code.words(taken), *code.words(scope.head if loops else tested)}:
                found.append(push)
    return list(dict.fromkeys(found))


def printers(code: Code) -> set[int]:
    """The tokens that print: a word of the library's, or a macro that has one."""
    found = [at for at in code.find(*_PRINTS.split()) if code.word(at + 1) not in (".", "=")]
    defines = (code.owner[at].first for at in found)
    macros = (code.word(at + 1) for at in defines if code.token(at).kind == "define")
    return {*found, *code.find(*macros)}


def prints(code: Code) -> list[Statement]:
    found = owners(code, printers(code))
    return [one for one in found if not {"stderr", "err"} & set(code.words(one.head))]


def reads(code: Code, names: Names) -> Iterator[tuple[Statement, str]]:
    """The single values that are read, such as `n` or `start.x`, each after its statement."""
    # A function that is passed its grid reads only the sizes.
    sizes = [at for at in code.of_kind("name") if re.fullmatch(_SIZE, code.word(at))]
    readers = dict.fromkeys(code.owner[index] for index in code.find(*_READS) or sizes)
    for statement in (reader for reader in readers if reader.kind != "function"):
        for index in filter(names.is_changed, statement.head):
            declared, last = names.meaning(index), code.operand_end(index)
            if declared is None or names.is_member(index) or code.word(last) == ")":
                continue
            subscripts = (at for at in range(index, last) if code.word(at - 1) == "[")
            is_fixed = all(code.token(at).kind == "number" for at in subscripts)
            if is_fixed and (names.shape(index) or names.is_plain(declared)):
                yield statement, code.source(index, last)
