"""A program's statements, found from its tokens. It needs no types, and survives any macro."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from judge.source.tokens import QUALIFIERS, TYPE_WORDS, Tokens

_HEADED = ("if", "for", "while", "switch", "try", "catch", "do", "finally")
_PYTHON_HEADED = (*_HEADED[:3], "elif", "else", "def", "class", "with", "try", "except", "finally")
_LONGEST_CHAIN = 100  # of `else if`s that nest. All that reads statements recurses once for each


@dataclass(eq=False)
class Statement:
    # simple, declaration, control (a head and its bodies), block, function, class, or other
    kind: str
    first: int  # indexes of tokens, both included
    last: int
    children: list[Statement] = field(default_factory=list)
    parent: Statement | None = None

    def __post_init__(self) -> None:
        for child in self.children:
            child.parent = self

    @property
    def head(self) -> range:
        """Its tokens up to its first child: for an `if`, the word and the condition."""
        return range(self.first, self.children[0].first if self.children else self.last + 1)

    def walk(self) -> Iterator[Statement]:
        yield self
        for child in self.children:
            yield from child.walk()

    def outwards(self) -> Iterator[Statement]:
        statement: Statement | None = self
        while statement:
            yield statement
            statement = statement.parent

    @property
    def function(self) -> Statement | None:
        return next((outer for outer in self.outwards() if outer.kind == "function"), None)


def parse(code: Tokens) -> Statement:
    if code.is_python:
        return _python_block(code, 0, 0)
    members = _in_turn(_BraceParser(code).member, 0, len(code.tokens))
    return Statement("class", 0, len(code.tokens) - 1, members)


def after_type(code: Tokens, first: int) -> int | None:
    """If a declaration starts at `first`, the index at which its first declarator does."""
    index, has_type = first, False
    while True:
        kind, text, _ = code.token(index)
        if kind == "angle":
            index, has_type = code.closer(index) + 1, True
        elif has_type and (text in ("::", ".") or (text, code.word(index + 1)) == ("[", "]")):
            index += 2
        elif text in QUALIFIERS or text in TYPE_WORDS or (kind == "name" and not has_type):
            index, has_type = index + 1, has_type or text not in QUALIFIERS
        else:
            break
    named = after_signs(code, index)
    is_binding = code.word(named) == "[" and code.word(index - 1) == "auto"
    return index if has_type and (code.token(named).kind == "name" or is_binding) else None


def after_signs(code: Tokens, first: int) -> int:
    """A declarator without its `*` or `&`."""
    return next(at for at in itertools.count(first) if code.word(at) not in ("*", "&", "&&"))


def _in_turn(read: Callable[[int, int], Statement], index: int, stop: int) -> list[Statement]:
    statements = []
    while index < stop:
        statements.append(read(index, stop))
        index = statements[-1].last + 1
    return statements


def _line_end(code: Tokens, first: int) -> int:
    return next(at for at in itertools.count(first) if code.token(at).kind == "end")


class _BraceParser:
    """C, C++ and Java."""

    def __init__(self, code: Tokens):
        self._code, self._text = code, code.word

    def _directive(self, first: int) -> Statement | None:
        kind = self._code.token(first).kind
        if kind == "define":
            return Statement("other", first, _line_end(self._code, first))
        return Statement("other", first, first) if kind == "directive" else None

    def member(self, first: int, stop: int) -> Statement:
        """What stands in a file or a class: a function, a class or a declaration."""
        if directive := self._directive(first):
            return directive
        children: list[Statement] = []
        seen: set[str] = set()
        for index in self._code.outermost(first, stop - 1):
            if self._text(index) == ";":
                return Statement("declaration", first, index, children)
            last = self._code.closer(index)
            if self._text(index) == "{" and index < last:
                if "(" in seen and ("=" not in seen or "operator" in seen):
                    return Statement("function", first, last, [self._block(index)])
                if seen & {"class", "struct", "namespace", "interface"} and "=" not in seen:
                    members = _in_turn(self.member, index + 1, last)
                    children.append(Statement("class", index, last, members))
                    if "struct" not in seen and self._text(last + 1) != ";":
                        return Statement("other", first, last, children)
            seen.add(self._text(index))
        return Statement("declaration", first, stop - 1, children)

    def _block(self, first: int) -> Statement:
        last = self._code.closer(first)
        return Statement("block", first, last, _in_turn(self._statement, first + 1, last))

    def _statement(self, first: int, stop: int) -> Statement:
        if first >= stop:
            return Statement("other", stop - 1, stop - 1)
        word, kind = self._text(first), self._code.token(first).kind
        if word == "{":
            return self._block(first)
        if word == "struct" and self._text(first + 2) == "{":
            return self.member(first, stop)
        if word in ("case", "default"):
            ends = (index for index in range(first, stop) if self._text(index) in (":", "->"))
            return Statement("other", first, next(ends, first))
        if kind == "name" and self._text(first + 1) == ":":
            body = self._statement(first + 2, stop)
            return Statement("other", first, body.last, [body])
        if word in _HEADED or (kind == "name" and self._is_macro_loop(first, stop)):
            return self._control(first, stop)
        return self._directive(first) or self._simple(first, stop)

    def _is_macro_loop(self, first: int, stop: int) -> bool:
        """Such as `rep(i, n) cin >> a[i];` or `each_case { ... }`."""
        body = self._code.closer(first + 1) + 1
        if self._text(first + 1) != "(" or body >= stop:
            return self._text(first + 1) == "{"
        return self._text(body) == "{" or self._code.token(body).kind in ("name", "keyword")

    def _control(self, first: int, stop: int, links: int = 0) -> Statement:
        word = self._text(first)
        body = self._code.closer(first + 1) + 1 if self._text(first + 1) == "(" else first + 1
        children = [self._statement(body, stop)]
        last = children[0].last
        if word == "do":
            last = min(self._code.closer(last + 2) + 1, stop - 1)
        elif word == "if" and self._text(last + 1) == "else":
            children.append(self._after_else(last + 2, stop, links + 1))
        elif word in ("try", "catch") and self._text(last + 1) in ("catch", "finally"):
            children.append(self._control(last + 1, stop))
        kind = "other" if word in ("catch", "finally") else "control"
        return Statement(kind, first, max(last, children[-1].last), children)

    def _after_else(self, first: int, stop: int, links: int) -> Statement:
        """The rest of a very long chain, as in a table of answers, is a statement with no parts."""
        if self._text(first) == "if" and links < _LONGEST_CHAIN:
            return self._control(first, stop, links)
        link = first
        while self._text(link) == "if":
            last = self._statement(self._code.closer(link + 1) + 1, stop).last
            if self._text(last + 1) != "else":
                return Statement("other", first, last)
            link = last + 2
        final = self._statement(link, stop)
        return final if link == first else Statement("other", first, final.last)

    def _simple(self, first: int, stop: int) -> Statement:
        ends = (at for at in self._code.outermost(first, stop - 1) if self._text(at) == ";")
        last = next(ends, stop - 1)
        lambdas: list[Statement] = []
        for index in range(first + 1, last):
            is_body = self._text(index) == "{" and self._is_lambda_head(index - 1)
            if is_body and not (lambdas and index < lambdas[-1].last):
                lambdas.append(self._block(index))
        declares = self._text(first) in ("using", *QUALIFIERS) or after_type(self._code, first)
        return Statement("declaration" if declares else "simple", first, last, lambdas)

    def _is_lambda_head(self, last: int) -> bool:
        if "->" in (self._text(last), self._text(last - 1)):
            return True
        return self._text(last) == ")" and self._text(self._code.partners.get(last, 1) - 1) == "]"


def _python_block(code: Tokens, first: int, column: int) -> Statement:
    index, children = first, []
    while index < len(code.tokens) and len(code.margin(index)) >= column:
        children.append(_python_statement(code, index))
        index = children[-1].last + 2  # past the end of its line
    return Statement("block", first, max(first, index - 2), children)


def _python_statement(code: Tokens, first: int) -> Statement:
    word, end = code.word(first), _line_end(code, first)
    colon = next((at for at in code.outermost(first, end) if code.word(at) == ":"), None)
    if word not in _PYTHON_HEADED or colon is None or colon + 2 >= len(code.tokens):
        return Statement("simple", first, end - 1)
    if colon + 1 == end:
        body = _python_block(code, end + 1, len(code.margin(first)) + 1)
    else:
        body = Statement("simple", colon + 1, end - 1)
    kind = {"def": "function", "class": "class"}.get(word, "control")
    return Statement(kind, first, body.last, [body])
