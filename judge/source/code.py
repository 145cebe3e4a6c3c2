"""A source text with its tokens and statements, and the edits that can be made to it."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterable
from typing import NamedTuple

from judge.source.statements import Statement, parse
from judge.source.tokens import CLOSERS, Tokens

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=")
STEPS = {"++": 1, "--": -1}
_LOOSEST_FIRST = "|| or, && and, |, ^, &, == != in is, < <= > >=, << >>, + -, * / // %"
BINDING = {
    operator: level
    for level, operators in enumerate(_LOOSEST_FIRST.split(", "), 1)
    for operator in operators.split()
}
_VALUE_WORDS = ("true", "false", "True", "False", "None", "null", "nullptr", "this")
_IN_EXPRESSIONS = (*_VALUE_WORDS, "not", "sizeof", "new", "!", "~", "++", "--", ".", "->", "::")


class Change(NamedTuple):
    start: int  # offsets in the text
    end: int
    text: str


class Edit(NamedTuple):
    """One slip undone. It may change the text in several places, as moving a line does."""

    kind: str
    cost: float  # about how many bits less likely this slip is than the commonest
    changes: tuple[Change, ...]  # in the order of the text
    is_series: bool = False  # the same slip in several places, of which some may be no slip
    cause: str = ""  # the id of the mistake that it undoes, if that has a name

    @property
    def start(self) -> int:
        return self.changes[0].start

    @property
    def end(self) -> int:
        return self.changes[-1].end

    def inverse(self, text: str) -> Edit:
        """The edit that gives `text` back, once this one has been made in it."""
        changes, growth = [], 0
        for start, end, new in self.changes:
            changes.append(Change(start + growth, start + growth + len(new), text[start:end]))
            growth += len(new) - (end - start)
        return self._replace(changes=tuple(changes))

    def moves(self, others: Iterable[Edit]) -> list[Edit]:
        """Other edits of the same text, once this one is made, but for those that it overlaps."""

        def moved(change: Change) -> Change:
            earlier = (made for made in self.changes if made.end <= change.start)
            growth = sum(len(made.text) - (made.end - made.start) for made in earlier)
            return Change(change.start + growth, change.end + growth, change.text)

        def overlaps(change: Change) -> bool:
            return any(made.start < change.end and change.start < made.end for made in self.changes)

        apart = (other for other in others if not any(map(overlaps, other.changes)))
        return [other._replace(changes=tuple(map(moved, other.changes))) for other in apart]


def edit(kind: str, cost: float, *changes: Change, cause: str = "") -> Edit:
    return Edit(kind, cost, tuple(sorted(changes)), cause=cause)


def changed(text: str, changes: Iterable[Change], start: int = 0, end: int | None = None) -> str:
    """The text from `start` to `end`, with the changes made."""
    pieces = []
    for change in changes:
        pieces += [text[start : change.start], change.text]
        start = change.end
    return "".join([*pieces, text[start:end]])


class Code(Tokens):
    def __init__(self, text: str, language: str):
        super().__init__(text, language)
        logic = ("and", "or", "not ") if self.is_python else ("&&", "||", "!")
        self.both, self.either, self.negation = logic
        self.root = parse(self)
        self.statements = list(self.root.walk())[1:]
        self.functions = [each for each in self.statements if each.kind == "function"]
        self.owner = [self.root] * len(self.tokens)  # the innermost statement of each token
        for statement in self.statements:
            count = statement.last + 1 - statement.first
            self.owner[statement.first : statement.last + 1] = [statement] * count
        self._places: dict[str, list[int]] = {}
        for index, token in enumerate(self.tokens):
            if token.kind != "angle":
                self._places.setdefault(token.text, []).append(index)
        self._starts = [token.start for token in self.tokens]
        self._line_ends = [match.start() for match in re.finditer("\n", text)]

    def find(self, *words: str) -> list[int]:
        return sorted(index for word in set(words) for index in self._places.get(word, ()))

    def of_kind(self, *kinds: str) -> list[int]:
        return [index for index, token in enumerate(self.tokens) if token.kind in kinds]

    def index_at(self, offset: int) -> int:
        """The first token that starts at this offset or later, or else the last token."""
        return min(bisect.bisect_left(self._starts, offset), len(self.tokens) - 1)

    def line_at(self, offset: int) -> int:
        return bisect.bisect_left(self._line_ends, offset) + 1

    def line_of(self, index: int) -> int:
        return self.line_at(self.tokens[index].start)

    def span(self, statement: Statement) -> tuple[int, int]:
        """Its offsets in the text."""
        return self.tokens[statement.first].start, self.tokens[statement.last].end

    def line_end(self, offset: int) -> int:
        line = self.line_at(offset)
        return self._line_ends[line - 1] if line <= len(self._line_ends) else len(self.text)

    def source(self, first: int, last: int) -> str:
        return self.text[self.tokens[first].start : self.tokens[last].end]

    def replace(self, first: int, text: str, last: int | None = None) -> Change:
        return Change(self.tokens[first].start, self.tokens[max(first, last or 0)].end, text)

    def before(self, index: int, text: str) -> Change:
        return Change(self.tokens[index].start, self.tokens[index].start, text)

    def after(self, index: int, text: str) -> Change:
        return Change(self.tokens[index].end, self.tokens[index].end, text)

    def exchange(self, one: tuple[int, int], other: tuple[int, int]) -> tuple[Change, Change]:
        forth = self.replace(one[0], self.source(*other), one[1])
        return forth, self.replace(other[0], self.source(*one), other[1])

    def cut(self, first: int, last: int) -> Change:
        """Remove a span and the blanks before it."""
        return Change(self.tokens[first - 1].end, self.tokens[last].end, "")

    def replaced(self, edit: Edit) -> tuple[tuple[str, str], ...]:
        """Each text that an edit takes out, with the one that it puts in."""
        return tuple((self.text[start:end], text) for start, end, text in edit.changes)

    def ends_value(self, index: int) -> bool:
        kind, text, _ = self.token(index)
        if text in STEPS:
            return self.ends_value(index - 1)
        if text == ")" and self.word(self.partners.get(index, 0) - 1) in ("if", "while", "for"):
            return self.is_python
        return kind in ("name", "number", "string", "char") or text in (")", "]", *_VALUE_WORDS)

    def is_binary(self, index: int) -> bool:
        kind, text, _ = self.token(index)
        return text in BINDING and kind != "angle" and self.ends_value(index - 1)

    def operand_end(self, index: int) -> int:
        """The last token of `a[i].b(c)`, given its first."""
        index = self.closer(index)
        while True:
            if self.word(index + 1) in ("(", "[") and index + 1 in self.partners:
                index = self.partners[index + 1]
            elif self.word(index + 1) in (".", "->", "::") and index + 2 < len(self.tokens):
                index += 2
            else:
                return index

    def reach(self, operator: int, step: int, level: int = 0) -> int:
        """The far end of an operator's left operand (step -1) or right one (step 1)."""
        level, index = level or BINDING[self.word(operator)], operator
        while True:
            beyond = index + step
            kind, text, _ = self.token(beyond)
            partner = self.partners.get(beyond, beyond)
            if text not in ("{", "}") and (partner - beyond) * step > 0:
                index = partner
            elif text in BINDING:
                if self.is_binary(beyond) and BINDING[text] <= level:
                    return index
                index = beyond
            elif kind in ("name", "number", "string", "char") or text in _IN_EXPRESSIONS:
                index = beyond
            else:
                return index

    def enclosing(self, index: int) -> int:
        """The innermost bracket that is open at a token within its statement, or -1."""
        first, index = self.owner[index].first, index - 1
        while index >= first and self.word(index) not in CLOSERS:
            index = min(index, self.partners.get(index, index)) - 1
        return index if index >= first and index in self.partners else -1

    def callee(self, index: int) -> str:
        """The function in whose brackets a token stands."""
        opener = self.enclosing(index)
        return self.word(opener - 1) if self.word(opener) == "(" else ""

    def subscripts(self, index: int) -> list[tuple[int, int]]:
        """What stands in each `[]` that follows a token."""
        spans = []
        while self.word(index + 1) == "[" and index + 1 in self.partners:
            spans.append((index + 2, self.partners[index + 1] - 1))
            index = self.partners[index + 1]
        return spans

    def value_end(self, first: int) -> int:
        """The last token of an assigned value, given its first."""
        index, choices = first, 0
        for index in self.outermost(first, len(self.tokens)):
            choices += {"?": 1, ":": -1}.get(self.word(index), 0)
            if choices < 0 or self.word(index) in (",", ";", ")", "]", "}", ""):
                break
        return index - 1

    def name_of(self, function: Statement) -> int:
        """The token before its parameters."""
        return next((at - 1 for at in function.head if self.word(at) == "("), function.first)

    def before_semicolon(self, statement: Statement) -> int:
        """A simple statement's last token, apart from the `;` that all but Python have."""
        return statement.last if self.is_python else statement.last - 1

    def condition(self, statement: Statement) -> tuple[int, int] | None:
        """What an `if` or a `while` tests."""
        if statement.kind != "control" or self.word(statement.first) not in ("if", "elif", "while"):
            return None
        last = statement.children[0].first - 1
        last -= 2 if self.token(last).kind == "end" else 1
        first = statement.first + (1 if self.is_python else 2)
        return (first, last) if first <= last else None
