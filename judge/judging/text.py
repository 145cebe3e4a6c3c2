"""Comparing an output with the expected one as plain text.

Both are walked in blocks, so a comparison needs little memory beyond the two texts.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from judge.cases.case import Case
from judge.judging.results import ACCEPTED, Difference, Outcome
from judge.message import say

_BLOCK_BYTES = 1 << 16
_EXCERPT_BYTES = 1000  # of a line, on each side of a difference
_BLOCK_END = re.compile(rb"\n|\r(?!\n)|\S(?=\s)")  # never inside a token, or a line's last blanks
_LINE_START = re.compile(rb"\A|\r\n?|\n")
_NOT_BLANK = re.compile(rb"[^ \t\r\n]")
_TOKEN = re.compile(rb"\S+")  # to a judge, a full-width space is a wrong character
_NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_ROUNDING = 1 + 1e-9  # so that an error of exactly the tolerance is within it

Item = TypeVar("Item")


@dataclasses.dataclass(frozen=True)
class Leniency:
    """What does not count, besides line ends and trailing white space."""

    any_case: bool = False
    any_spacing: bool = False
    absolute_error: float | None = None
    relative_error: float | None = None

    def forgives(self, expected: bytes, got: bytes) -> bool:
        if self.any_case and expected.lower() == got.lower():
            return True
        is_exact = self.absolute_error is None and self.relative_error is None
        if is_exact or not (_NUMBER.fullmatch(expected) and _NUMBER.fullmatch(got)):
            return False
        error = abs(float(expected) - float(got))
        allowed = max(self.absolute_error or 0, (self.relative_error or 0) * abs(float(expected)))
        return math.isfinite(error) and error <= allowed * _ROUNDING

    def __call__(self, case: Case, output: bytes) -> Outcome:
        return compare_text(case.read_expected().text, output, self)


EXACT = Leniency()


def compare_text(expected: str | bytes, got: str | bytes, leniency: Leniency = EXACT) -> Outcome:
    expected, got = _encoded(expected), _encoded(got)
    difference = None if expected == got else _line_difference(expected, got, _blocks)
    if difference is None:
        return ACCEPTED
    wanted, printed = map(bytes.split, _blocks(expected)), map(bytes.split, _blocks(got))
    token = _first_unequal(wanted, printed, leniency.forgives)
    if leniency != EXACT and token is not None:
        difference = _token_difference(expected, got, token)
    elif leniency != EXACT:
        difference = None if leniency.any_spacing else _line_difference(expected, got, _spacing)
    if token is not None:
        return Outcome("WA", "", difference)
    return Outcome("PE", say("cases.spacing"), difference) if difference else ACCEPTED


def _encoded(text: str | bytes) -> bytes:
    return text.encode(errors="surrogateescape") if isinstance(text, str) else text


def _blocks(text: bytes) -> Iterator[bytes]:
    """The text with LF ending each line, no blanks before one, and no blank lines at the end."""
    start, end = 0, len(text)
    while end and text[end - 1] in b" \t\r\n":
        tail = text[max(0, end - _BLOCK_BYTES) : end]
        end -= len(tail) - len(tail.rstrip(b" \t\r\n"))
    while start < end:
        cut = _BLOCK_END.search(text, start + _BLOCK_BYTES, end)
        stop = cut.end() if cut else end
        block = text[start:stop].replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        block = block.replace(b" \n", b"\n")  # the usual case, and much quicker than splitting
        if b" \n" in block or b"\t\n" in block:
            block = b"\n".join([line.rstrip(b" \t") for line in block.split(b"\n")])
        yield block
        start = stop
    if end:
        yield b"\n"


def _spacing(text: bytes) -> Iterator[bytes]:
    return (_TOKEN.sub(b"x", block) for block in _blocks(text))


def _first_unequal(
    first: Iterator[Sequence[Item]],
    second: Iterator[Sequence[Item]],
    forgives: Callable[[Item, Item], bool] = lambda *_: False,
) -> int | None:
    """The index of the first byte, or token, at which two streams of blocks differ."""
    first, second = filter(None, first), filter(None, second)
    left, right, passed = next(first, ()), next(second, ()), 0
    while left and right:
        size = min(len(left), len(right))
        if left[:size] != right[:size]:
            for index, (wanted, printed) in enumerate(zip(left, right), passed):
                if wanted != printed and not forgives(wanted, printed):
                    return index
        left, right = left[size:] or next(first, ()), right[size:] or next(second, ())
        passed += size
    return passed if left or right else None


def _line_difference(
    expected: bytes, got: bytes, view: Callable[[bytes], Iterator[bytes]]
) -> Difference | None:
    """The first line on which these views of the texts differ."""
    offset = _first_unequal(view(expected), view(got))
    if offset is None:
        return None
    line, column = 1, 0
    for block in view(expected):
        before = block[:offset]
        line += before.count(b"\n")
        column = len(before.rpartition(b"\n")[2]) + (0 if b"\n" in before else column)
        if (offset := offset - len(block)) <= 0:
            break
    skipped = max(0, column - _EXCERPT_BYTES)
    return Difference(
        line, _line_at(expected, line, skipped), _line_at(got, line, skipped), skipped
    )


def _line_at(text: bytes, line: int, skipped: int) -> str | None:
    """A part of one line, or None if the text ends before that line."""
    start = next(itertools.islice(_LINE_START.finditer(text), line - 1, None), None)
    if start is None or not _NOT_BLANK.search(text, start.end()):
        return None
    part = text[start.end() + skipped : start.end() + skipped + 2 * _EXCERPT_BYTES] + b"\n"
    return part.splitlines()[0].rstrip(b" \t").decode(errors="surrogateescape")


def _token_difference(expected: bytes, got: bytes, index: int) -> Difference:
    """Where other differences are forgiven, only the token at fault is shown."""
    (wanted_line, wanted), (line, printed) = _token_at(expected, index), _token_at(got, index)
    return Difference(line if printed else wanted_line, wanted, printed)


def _token_at(text: bytes, index: int) -> tuple[int, str | None]:
    line = 1
    for block in _blocks(text):
        count = len(block.split())
        if index < count:
            token = next(itertools.islice(_TOKEN.finditer(block), index, None))
            shown = token[0][:_EXCERPT_BYTES].decode(errors="surrogateescape")
            return line + block.count(b"\n", 0, token.start()), shown
        index -= count
        line += block.count(b"\n")
    return line, None
