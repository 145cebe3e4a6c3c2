"""What a source's text suggests. A sign alone names no cause, but its absence refutes one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.source.code import Code
from judge.source.parts import PUSHES, TAKES, queue_pushes, recursions, stepped

_HEAP_WORDS = re.compile("(?i)heap|priority|sift|^(?:multi|tree)?set$|^sort")
_AT_ONE_END = (
    *("stack", "Stack", "pop_back", "push_front", "emplace_front", "appendleft", "LifoQueue"),
    *("addFirst", "offerFirst", "pollLast", "removeLast"),
)
_CLEARS = ("memset", "fill", "assign", "deepcopy")
_SCANS = ("sort", "sorted", "heapify", "min_element", "erase", "insert", "index", "contains")


def may_take_newest(code: Code) -> bool:
    """It has a recursion, or a container that is filled and emptied at the same end."""

    def counters(*signs: str) -> set[str]:
        places = (at for at in code.find(*signs) if code.word(code.owner[at].first) != "for")
        return {stepped(code, at) for at in places}

    pops = [at for at in code.find("pop") if code.word(at + 2) in (")", "-")]
    has_stack = counters("++", "+=") & counters("--", "-=") or (pops and code.language != "c++")
    return bool(has_stack or recursions(code) or code.find(*_AT_ONE_END))


def may_have_heap(code: Code) -> bool:
    return any(_HEAP_WORDS.search(code.word(at)) for at in code.of_kind("name"))


def queue_has_routes(code: Code) -> bool:
    """A push's test looks in what came out of the queue: each entry has marks of its own."""
    takes = [code.owner[at] for at in code.find(*TAKES)]
    taken = {word for take in takes for word in code.words(take.head)}
    looked_in = (code.word(at + 1) for at in code.find("in") if code.word(at - 1) == "not")
    return bool(queue_pushes(code)) and any(
        name in taken and not any(code.word(at + 2) in TAKES for at in code.find(name))
        for name in looked_in
    )


def list_lookups(code: Code) -> Iterator[tuple[int, list[int]]]:
    """The line of each `in` that searches a list which only grows, and the lines that add to it."""
    for index in code.find("in"):
        uses = code.find(code.word(index + 1))
        calls = {at: code.word(at + 2) for at in uses if code.word(at + 1) == "."}
        is_test = code.word(code.owner[index].first) != "for" and code.word(index + 2) != "["
        if is_test and set(calls.values()) == {"append"}:
            yield code.line_of(index), sorted({code.line_of(at) for at in calls})


def clearing_lines(code: Code) -> set[int]:
    """Those that fill, copy or make a whole array at once. A program may have its own `fill`."""
    own = {at for one in code.statements if one.kind == "function" for at in one.head}
    names = {*_CLEARS} - {*code.words(own)}
    grids = [at for at in code.find("new") if code.word(code.partners.get(at + 2, at) + 1) == "["]
    calls = [at for at in code.find(*names) if code.word(at + 1) == "("]
    # A call on table[row][col] sets up one cell's own states, and rightly runs for each cell.
    calls = [at for at in calls if "][" not in "".join(code.words(code.owner[at].head))]
    return {code.line_of(at) for at in (*calls, *grids)}


def costly_lines(code: Code) -> list[int]:
    """Those with a call that may go over a whole container."""
    fronts = [at for at in code.find("pop", "remove") if code.word(at + 2) == "0"]
    lookups = [at for at in code.find("in") if code.word(code.owner[at].first) != "for"]
    lists = {code.word(at - 2) for at in code.find(*PUSHES) if code.word(at) != "add"}
    searched = (at for at in lookups if code.word(at + 1) in lists)
    return [code.line_of(at) for at in (*code.find(*_SCANS), *fronts, *searched)]
