"""Edits of operators, terms, brackets and the language's own words."""

from __future__ import annotations

from collections.abc import Iterator

from judge.source.code import BINDING, COMPARISONS, Code, Edit, edit
from judge.source.parts import is_stream, terms

_CONNECTIVES = ("&&", "||", "and", "or")
# For each kind of edit, rows of a word and then each of its replacements with its cost.
_WORDS = {
    "comparison": """< <= 0 > 2 >= 3 != 4 == 4; <= < 0 >= 2 > 3 == 4 != 5;
        > >= 0 < 2 <= 3 != 4 == 4; >= > 0 <= 2 < 3 == 4 != 5;
        == != 1 <= 3 >= 3 < 4 > 4; != == 1 < 3 > 3 <= 4 >= 4""",
    "logic": """&& || 0 & 5; || && 0 | 5; and or 0; or and 0; any all 2; all any 2;
        true false 1; false true 1; True False 1; False True 1""",
    "bits": "& | 1 && 3 ^ 3; | & 1 ^ 2 + 3; ^ | 0 & 2; << >> 1; >> << 1",
    "sign": """+ - 1 * 4 | 5; - + 1; * + 3 / 4; / % 2 * 4 // 1; // % 2 * 4; % / 2 // 2;
        ++ -- 2; -- ++ 2; += -= 3 = 2 |= 5; -= += 2 = 3; |= &= 2 = 2 ^= 3; ^= |= 0; &= |= 1""",
    "flow": "break continue 1; continue break 2; elif if 2; while if 3; pass continue 3",
    "order": """min max 1; max min 1; greater less 0; less greater 0; front back 2; back front 1;
        push_back push_front 1; push_front push_back 1; emplace_back emplace_front 1;
        emplace_front emplace_back 1; pop_back pop_front 1; pop_front pop_back 2;
        append appendleft 2; appendleft append 1; addFirst addLast 1; addLast addFirst 1;
        offerFirst offerLast 1; offerLast offerFirst 1; add addFirst 3; offer offerFirst 3;
        peek poll 1; ArrayDeque PriorityQueue 4""",
    "name": """first second 1; second first 1; print println 2; println print 2; next nextLine 2;
        nextLine next 1; split strip 2; strip split 3""",
}
# Words that only a language's library has, by the language. Elsewhere they would not compile.
_ONLY_IN = {
    "python": ("//", "appendleft", "strip", "split"),
    "java": ("add", "addFirst", "println", "print", "nextLine"),
}


def _replaced(code: Code) -> Iterator[Edit]:
    foreign = {word for name, words in _ONLY_IN.items() if name != code.language for word in words}
    rows = ((kind, row.split()) for kind, table in _WORDS.items() for row in table.split(";"))
    for kind, (old, *choices) in rows:
        for index in code.find(old):
            if old in BINDING and (not code.is_binary(index) or is_stream(code, index)):
                continue
            for new, cost in zip(choices[::2], choices[1::2]):
                if new not in foreign:
                    yield edit(kind, float(cost), code.replace(index, new))


def _mistaken_assignments(code: Code) -> Iterator[Edit]:
    for index in code.find("=", "=="):
        statement, is_test = code.owner[index], code.word(index) == "=="
        condition = code.condition(statement)
        is_whole = statement.kind == "simple" and code.operand_end(statement.first) + 1 == index
        if is_test and is_whole:
            yield edit("comparison", 0, code.replace(index, "="))
        elif not is_test and condition:
            yield edit("comparison", 0, code.replace(index, "=="))
        elif not is_test and is_whole:
            yield edit("sign", 4, code.replace(index, "+="))
            yield edit("bits", 5, code.replace(index, "|="))


def _negations(code: Code) -> Iterator[Edit]:
    for index in code.find("!", "not", "~"):
        yield edit("logic", 1, code.replace(index, code.word(index + 1), index + 1))
    starts = [index + 1 for index in code.find(*_CONNECTIVES) if code.is_binary(index)]
    for first, last in filter(None, map(code.condition, code.statements)):
        starts.append(first)
        if code.operand_end(first) != last:
            yield edit("logic", 4, code.before(first, f"{code.negation}("), code.after(last, ")"))
    for first in starts:
        is_alone = code.word(code.operand_end(first) + 1) in (")", ":", *_CONNECTIVES)
        if is_alone and (code.token(first).kind == "name" or code.word(first) == "("):
            yield edit("logic", 1.5, code.before(first, code.negation))
    for index, _, _ in terms(code, "in"):
        if code.is_python and code.word(code.owner[index].first) != "for":
            yield edit("logic", 2, code.before(index, code.negation))


def _brackets(code: Code) -> Iterator[Edit]:
    """`x & 1 == 0` and `a && b || c` do not bind as they read."""
    for index, first, last in terms(code, "&", "|", "^", "<<", "||", "or"):
        tightest = BINDING["&&"] if code.word(index) in _CONNECTIVES else BINDING["<"]
        near = code.reach(index, -1, tightest), code.reach(index, 1, tightest)
        for start, end in {near, (first, near[1]), (near[0], last)} - {(first, last)}:
            cost = 3 if code.word(index) in _CONNECTIVES else 1
            yield edit("brackets", cost, code.before(start, "("), code.after(end, ")"))


def _increments(code: Code) -> Iterator[Edit]:
    """`q[tail++]` for `q[++tail]`, where the value is used."""
    for index in code.find("++", "--"):
        first = index - 1 if code.ends_value(index - 1) else index
        if code.words((first - 1, first + 2)) == ["[", "]"]:
            turned = code.word(first + 1) + code.word(first)
            yield edit("constant", 1, code.replace(first, turned, first + 1))
            yield edit("constant", 3, code.replace(index, ""))


def _dropped_terms(code: Code) -> Iterator[Edit]:
    for index, first, last in terms(code, "+", "-", "*", "%", *_CONNECTIVES):
        kind, cost = ("logic", 3) if code.word(index) in _CONNECTIVES else ("term", 4)
        if code.source(index + 1, last) == "1":
            kind, cost = "constant", 0
        yield edit(kind, cost, code.cut(index, last))
        if code.word(index) not in ("-", "%", code.word(first - 1)):
            yield edit(kind, 4, code.replace(first, code.word(index + 1), index + 1))


def _unset_cells(code: Code) -> Iterator[Edit]:
    """A time is compared with a cell that may still hold its value for "never"."""
    for index, first, last in terms(code, *COMPARISONS[:4]):
        for start, end in ((first, index - 1), (index + 1, last)):
            if code.words((end, code.partners.get(end, 0) - 1)) != ["]", "]"]:
                continue
            for unset, cost in (("-1", 3), ("0", 4.5)):
                for test in (f"== {unset} {code.either}", f"!= {unset} {code.both}"):
                    opening = code.before(first, f"({code.source(start, end)} {test} ")
                    yield edit("unset", cost, opening, code.after(last, ")"))


MAKERS = (
    _replaced,
    _mistaken_assignments,
    _negations,
    _brackets,
    _increments,
    _dropped_terms,
    _unset_cells,
)
