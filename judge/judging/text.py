"""Comparing an output with the expected one as plain text.

Both are walked in blocks, so a comparison needs little memory beyond the two texts.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
import operator
import re
from collections.abc import Iterator
from typing import TypeVar

from judge.cases.case import Case
from judge.judging.results import ACCEPTED, Difference, Outcome
from judge.message import say
from judge.running.runner import Run

_BLOCK_BYTES = 1 << 16
_EXCERPT_BYTES = 1000  # of a line, on each side of a difference
_BLOCK_END = re.compile(rb"\n|\r(?!\n)|\S(?=\s)")  # never inside a token, or a line's last blanks
_TOKEN = re.compile(rb"\S+")
_NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_ROUNDING = 1 + 1e-9  # so that an error of exactly the tolerance is within it

Part = TypeVar("Part", bytes, list[bytes])


@dataclasses.dataclass(frozen=True)
class Leniency:
    """What does not count, besides line ends and trailing white space."""

    any_case: bool = False
    any_spacing: bool = False
    absolute_error: float | None = None
    relative_error: float | None = None

    def accepts(self, expected: bytes, got: bytes) -> bool:
        if self.any_case and expected.lower() == got.lower():
            return True
        is_exact = self.absolute_error is None and self.relative_error is None
        if is_exact or not (_NUMBER.fullmatch(expected) and _NUMBER.fullmatch(got)):
            return False
        error = abs(float(expected) - float(got))
        allowed = max(self.absolute_error or 0, (self.relative_error or 0) * abs(float(expected)))
        return math.isfinite(error) and error <= allowed * _ROUNDING

    def __call__(self, case: Case, _: bytes, run: Run) -> Outcome:
        return compare_text(case.read_expected().text, run.stdout, self)


EXACT = Leniency()


def compare_text(expected: str | bytes, got: str | bytes, leniency: Leniency = EXACT) -> Outcome:
    expected, got = _encoded(expected), _encoded(got)
    place = None if expected == got else _first_mismatch(_blocks(expected), _blocks(got))
    if place is None:
        return ACCEPTED
    wrong_token = _first_wrong_token(expected, got, leniency)
    if wrong_token is not None:
        if leniency == EXACT:
            return Outcome("WA", "", _difference(expected, got, *place))
        return Outcome("WA", "", _token_difference(expected, got, wrong_token))
    if leniency.any_spacing:
        return ACCEPTED
    if leniency != EXACT:
        place = _first_mismatch(_spacing(expected), _spacing(got))
    if place is None:
        return ACCEPTED
    return Outcome("PE", say("cases.spacing"), _difference(expected, got, *place))


def first_difference(expected: str, got: str) -> Difference:
    """For two texts that differ in more than their trailing white space."""
    wanted, printed = _encoded(expected), _encoded(got)
    place = _first_mismatch(_blocks(wanted), _blocks(printed)) or (1, 0)
    return _difference(wanted, printed, *place)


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


def _in_equal_parts(
    first: Iterator[Part], second: Iterator[Part], end: Part
) -> Iterator[tuple[Part, Part]]:
    """Equally long parts of two streams. `end` stands for what follows the last of each."""
    first, second = filter(None, first), filter(None, second)
    left, right = next(first, end), next(second, end)
    while left is not end or right is not end:
        size = min(len(left), len(right))
        yield left[:size], right[:size]
        left, right = left[size:] or next(first, end), right[size:] or next(second, end)


def _first_mismatch(first: Iterator[bytes], second: Iterator[bytes]) -> tuple[int, int] | None:
    """The line, from 1, and the byte in it, from 0, where two texts first differ."""
    line, column = 1, 0
    for left, right in _in_equal_parts(first, second, b"\r"):  # no block holds a CR
        same = (
            len(left) if left == right else operator.indexOf(map(operator.eq, left, right), False)
        )
        breaks = left.count(b"\n", 0, same)
        line += breaks
        column = same - 1 - left.rfind(b"\n", 0, same) + (0 if breaks else column)
        if same < len(left):
            return line, column
    return None


def _first_wrong_token(expected: bytes, got: bytes, leniency: Leniency) -> int | None:
    """Tokens end at ASCII white space only: to a judge, a full-width space is a wrong character."""
    passed = 0
    wanted_tokens, tokens = map(bytes.split, _blocks(expected)), map(bytes.split, _blocks(got))
    for left, right in _in_equal_parts(wanted_tokens, tokens, [b""]):
        if left != right:
            for index, (wanted, printed) in enumerate(zip(left, right), passed):
                if wanted != printed and not leniency.accepts(wanted, printed):
                    return index
        passed += len(left)
    return None


def _difference(expected: bytes, got: bytes, line: int, column: int) -> Difference:
    skipped = max(0, column - _EXCERPT_BYTES)
    return Difference(
        line, _excerpt(expected, line, skipped), _excerpt(got, line, skipped), skipped
    )


def _excerpt(text: bytes, line: int, skipped: int) -> str | None:
    """A part of one line, or None if the text ends before that line."""
    part, breaks = b"", line - 1
    for block in _blocks(text):
        count = block.count(b"\n")
        if count < breaks:
            breaks -= count
            continue
        piece, has_ended, _ = block.split(b"\n", breaks)[-1].partition(b"\n")
        part += piece[skipped : skipped + 2 * _EXCERPT_BYTES - len(part)]
        breaks, skipped = 0, max(0, skipped - len(piece))
        if has_ended or len(part) == 2 * _EXCERPT_BYTES:
            return part.decode(errors="surrogateescape")
    return None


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
