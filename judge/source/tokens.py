"""Cutting C, C++, Java or Python into tokens that know their place in the text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

CLOSERS = {"(": ")", "[": "]", "{": "}"}
NUMBER_TYPES = frozenset("int long short unsigned signed double float size_t byte".split())  # noqa: SIM905
TYPE_WORDS = NUMBER_TYPES | {"char", "bool", "boolean", "void", "auto"}
QUALIFIERS = frozenset(
    """const constexpr static final inline register volatile extern public private protected
    typedef struct class enum union""".split()  # noqa: SIM905
)
_SHARED_WORDS = "if else for while return break continue try"
_BRACE_WORDS = f"""{_SHARED_WORDS} do switch case default goto new delete sizeof using namespace
    catch throw throws true false null nullptr operator template import this"""
_PYTHON_WORDS = f"""{_SHARED_WORDS} elif def class and or not in is lambda import from as with pass
    global nonlocal except finally raise yield del assert True False None"""

_NUMBER = r"(?P<number>\.?\d(?:[eE][-+]\d|[\w.]|'(?=\w))*)"
_NAME = r"(?P<name>[^\W\d][\w$]*)"
_BRACE_TOKEN = re.compile(
    r"//(?:\\\n|[^\n])*|/\*.*?\*/|\\\n|(?P<end>\n)|(?P<define>\#[ \t]*define\b)"
    r"|(?P<directive>\#(?:\\\n|[^\n])*)"
    r"""|(?P<string>"(?:\\.|[^"\\\n])*")|(?P<char>'(?:\\.|[^'\\\n])+')"""
    rf"|{_NUMBER}|{_NAME}|(?P<operator>>>>=?|<<=?|>>=?|\+\+|--|->|::|&&|\|\||[-+*/%&|^<>=!]=|[!-~])",
    re.DOTALL,
)
_PYTHON_TOKEN = re.compile(
    r"\#[^\n]*|\\\n|(?P<end>\n)"
    r"""|(?P<string>[rRbBfFuU]{0,2}(?:(?P<long>"{3}|'{3})(?:\\.|[^\\])*?(?P=long)"""
    r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'))"""
    rf"|{_NUMBER}|{_NAME}|(?P<operator>(?:<<|>>|//|\*\*)=?|->|[-+*/%&|^<>=!:]=|[!-~])",
    re.DOTALL,
)


class Token(NamedTuple):
    # name, keyword, number, string, char, operator, angle (a template's bracket), directive,
    # define, or end (of a #define, or of a Python statement)
    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def _scan(pattern: re.Pattern[str], text: str, keywords: set[str]) -> list[Token]:
    return [
        Token("keyword" if match[0] in keywords else match.lastgroup, match[0], match.start())
        for match in pattern.finditer(text + "\n")
        if match.lastgroup
    ]


def _brace_tokens(text: str) -> list[Token]:
    tokens, in_define = [], False
    for token in _scan(_BRACE_TOKEN, text, {*_BRACE_WORDS.split(), *TYPE_WORDS, *QUALIFIERS}):
        if token.kind != "end":
            tokens.append(token)
        elif in_define:
            tokens.append(token._replace(text=""))
        in_define = token.kind == "define" or (in_define and token.kind != "end")
    return tokens


def _python_tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    depth = 0
    for token in _scan(_PYTHON_TOKEN, text, set(_PYTHON_WORDS.split())):
        depth += (token.text in CLOSERS) - (token.text in CLOSERS.values())
        if token.kind != "end":
            tokens.append(token)
        elif depth <= 0 and tokens and tokens[-1].kind != "end":
            tokens.append(Token("end", "", tokens[-1].end))
    return tokens


class Tokens:
    """Of any text with LF line ends, even one that is no program. Comments are left out.

    Methods use indexes of tokens, and a span includes both ends.
    """

    def __init__(self, text: str, language: str):
        self.text, self.language, self.is_python = text, language, language == "python"
        self.tokens = _python_tokens(text) if self.is_python else _brace_tokens(text)
        self.partners: dict[int, int] = {}  # of each bracket, and of a template's `<`
        unclosed = []
        for index, (_, word, _) in enumerate(self.tokens):
            if word in CLOSERS:
                unclosed.append(index)
            elif unclosed and word == CLOSERS[self.word(unclosed[-1])]:
                self.partners[index] = unclosed.pop()
                self.partners[self.partners[index]] = index
            elif word == "<" and self.word(index - 1).isidentifier() and not self.is_python:
                self._pair_angles(index)

    def _pair_angles(self, first: int) -> None:
        """Tell the `<` of `queue<pair<int, int>>` from a comparison: only a type follows it."""
        depth, signs = 0, ",::*[]?." + "(&)" * (self.word(first - 1) == "function")
        for index in range(first, first + 60):
            kind, word, _ = self.token(index)
            if word in ("<", ">", ">>", ">>>"):
                depth += 1 if word == "<" else -len(word)
            elif kind not in ("name", "keyword", "number") and word not in signs:
                return
            if depth <= 0:
                self.partners[first] = index
                for angle in (first, index):
                    self.tokens[angle] = self.tokens[angle]._replace(kind="angle")
                return

    def token(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else Token("end", "", 0)

    def word(self, index: int) -> str:
        return self.token(index).text

    def words(self, span: Iterable[int]) -> list[str]:
        return [self.word(index) for index in span]

    def margin(self, index: int) -> str:
        """What stands before a token on its line."""
        start = self.token(index).start
        return self.text[self.text.rfind("\n", 0, start) + 1 : start]

    def closer(self, index: int) -> int:
        """The partner of an opening bracket. Any other token is its own."""
        return max(index, self.partners.get(index, index))

    def outermost(self, first: int, last: int) -> Iterator[int]:
        """The tokens of a span, with only the first of each bracket."""
        while first <= last:
            yield first
            first = self.closer(first) + 1

    def split(self, first: int, last: int, separator: str = ",") -> list[tuple[int, int]]:
        cuts = [at for at in self.outermost(first, last) if self.word(at) == separator]
        pairs = zip([first - 1, *cuts], [*cuts, last + 1])
        return [(before + 1, after - 1) for before, after in pairs if before + 1 < after]

    def items(self, opener: int, separator: str = ",") -> list[tuple[int, int]]:
        return self.split(opener + 1, self.closer(opener) - 1, separator)
