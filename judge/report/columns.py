"""Laying text out by the columns that it takes on a terminal: two for a Chinese character."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence

WIDTH = 80
_MOST_LINES = 12  # of panels that may be left out
_NEVER_FIRST = "，。、；：？！）》」』”’…,.;:?!)"  # noqa: RUF001
_NEVER_LAST = "（《「『“‘("  # noqa: RUF001
# An order such as D < L < R < U is one word, and so is a flag with its number, such as --jobs 1.
_WORD = re.compile(r"( *)((?:--[a-z-]+ (?=\d))?[^ ]+(?: < [^ ]+)*)")
COLOUR = re.compile("\x1b\\[[\\d;]*m")
Panel = list[str]  # a title and rows, each indented by three blanks or more


def columns(text: str) -> int:
    text = COLOUR.sub("", text)
    return len(text) if text.isascii() else sum(map(_columns_of, text))


def pad(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def pad_left(text: str, width: int) -> str:
    return " " * (width - columns(text)) + text


def clip(text: str, width: int) -> str:
    """The longest start of the text that fits."""
    text = text[:width]
    while columns(text) > width:
        text = text[:-1]
    return text


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Each column as wide as its widest cell, with two blanks between."""
    widths = [max(map(columns, column)) for column in zip(*rows)]
    return ["  ".join(map(pad, row, widths)).rstrip() for row in rows]


def beside(needed: Sequence[Panel], others: Sequence[Panel] = ()) -> Panel:
    """Side by side, in bands. Of the others, those that find no room are left out."""
    done: list[str] = []
    band: list[str] = []
    for panel in (*needed, *others):
        width = max(map(columns, band), default=0)
        if not band or width + max(map(columns, panel)) <= WIDTH:
            pairs = itertools.zip_longest(band, panel, fillvalue="")
            band = [pad(left, width) + right for left, right in pairs]
        elif len(done) + len(band) + len(panel) < _MOST_LINES or not done or panel in needed:
            done, band = [*done, *band, ""], panel
    return [line.rstrip() for line in (*done, *band)]


def wrap(text: str, width: int) -> list[str]:
    """One paragraph, broken at blanks and beside Chinese characters. A long word is kept whole."""
    lines, used = [""], 0
    for gap, word in _WORD.findall(text):
        for piece in _pieces(word):
            used += len(gap) + columns(piece)
            if lines[-1] and used > width:
                lines.append(piece)
                used = columns(piece)
            else:
                lines[-1] += gap + piece
            gap = ""
    return lines


def _pieces(word: str) -> Iterator[str]:
    """The word, cut wherever Chinese may break a line."""
    start = 0
    for at, (before, after) in enumerate(zip(word, word[1:]), 1):
        is_chinese = columns(before + after) > 2
        is_bound = before in _NEVER_LAST or after in _NEVER_FIRST
        if is_chinese and not is_bound:
            yield word[start:at]
            start = at
    yield word[start:]


def _columns_of(letter: str) -> int:
    if unicodedata.combining(letter):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1
