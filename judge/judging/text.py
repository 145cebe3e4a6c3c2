"""Comparing an output with the expected one as plain text."""

from __future__ import annotations

import dataclasses
import itertools
import math
import os
import re
from collections.abc import Iterator

from judge.cases.case import Case
from judge.definition.expected import tidy
from judge.judging.results import ACCEPTED, Difference, Outcome
from judge.message import say

LINE_SHOWN = 60
_BLOCK = 4096  # characters that are compared, or split, at once
# To a judge, a full-width space is a wrong character and not a blank.
_TOKEN = re.compile(r"(\s*)(\S*)", re.ASCII)  # with the blanks before it
_WHOLE_TOKENS = re.compile(rf".{{1,{_BLOCK}}}\S*", re.ASCII | re.DOTALL)
_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_ROUNDING = 1 + 1e-9  # so that an error of exactly the tolerance is within it


@dataclasses.dataclass(frozen=True)
class Leniency:
    """What does not count, besides line ends and trailing white space."""

    any_case: bool = False
    any_spacing: bool = False
    absolute_error: float | None = None
    relative_error: float | None = None

    def forgives(self, expected: str, got: str) -> bool:
        if self.any_case and _encoded(expected).lower() == _encoded(got).lower():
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
    expected, got = _lines(expected), _lines(got)
    if expected == got:
        return ACCEPTED
    same = _common_length(expected, got)
    start = got.rfind("\n", 0, same) + 1  # of the first line that differs
    if leniency != EXACT:
        return _compare_leniently(expected, got, start, leniency)
    difference = _difference(expected, same, got, same)
    pairs = itertools.zip_longest(_tokens(expected, start), _tokens(got, start))
    if all(wanted == printed for wanted, printed in pairs):
        return Outcome("PE", say("cases.spacing"), difference)
    return Outcome("WA", "", difference)


def _compare_leniently(expected: str, got: str, start: int, leniency: Leniency) -> Outcome:
    """Since other differences are forgiven, only the token at fault is shown."""
    outcome = ACCEPTED
    for wanted, printed in zip(_TOKEN.finditer(expected, start), _TOKEN.finditer(got, start)):
        if wanted[2] != printed[2] and not leniency.forgives(wanted[2], printed[2]):
            found = printed if printed[2] else wanted
            line = found.string.count("\n", 0, found.end()) + 1
            return Outcome("WA", "", Difference(line, wanted[2] or None, printed[2] or None))
        if wanted[1] != printed[1] and outcome is ACCEPTED and not leniency.any_spacing:
            same = _common_length(wanted[1], printed[1])
            difference = _difference(expected, wanted.start() + same, got, printed.start() + same)
            outcome = Outcome("PE", say("cases.spacing"), difference)
    return outcome


def _lines(output: str | bytes) -> str:
    """Without what never counts, and with an end to each line."""
    text = tidy(output if isinstance(output, str) else output.decode(errors="surrogateescape"))
    return f"{text}\n" if text else ""


def _encoded(text: str) -> bytes:
    """Bytes know only ASCII's blanks and letter cases."""
    return text.encode(errors="surrogateescape")


def _tokens(text: str, start: int) -> Iterator[bytes]:
    """A list of them all could take many times the text's memory."""
    for block in _WHOLE_TOKENS.finditer(text, start):
        yield from _encoded(block[0]).split()


def _common_length(first: str, second: str) -> int:
    """Of two texts that differ."""
    at = 0
    while first[at : at + _BLOCK] == second[at : at + _BLOCK]:
        at += _BLOCK
    return at + len(os.path.commonprefix([first[at : at + _BLOCK], second[at : at + _BLOCK]]))


def _difference(expected: str, wanted_at: int, got: str, printed_at: int) -> Difference:
    """The lines that hold these two places. Of a long line, only the part round its place."""
    column = printed_at - got.rfind("\n", 0, printed_at)
    is_cut = column > LINE_SHOWN

    def excerpt(text: str, at: int) -> str | None:
        start = max(text.rfind("\n", 0, at) + 1, at - LINE_SHOWN // 2 if is_cut else 0)
        return text[start : start + 2 * LINE_SHOWN].partition("\n")[0] if text[at:] else None

    line = got.count("\n", 0, printed_at) + 1
    return Difference(line, excerpt(expected, wanted_at), excerpt(got, printed_at), column * is_cut)
