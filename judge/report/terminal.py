"""Colour, progress, and making any text safe to print."""

from __future__ import annotations

import os
import sys
from typing import TextIO

from judge.message import Text
from judge.report.columns import clip, pad
from judge.report.words import words

_COLOURS = {"green": "32", "red": "1;31", "dim": "2", "bold": "1"}


def paint(text: str, colour: str) -> str:
    if os.environ.get("NO_COLOR") or not _is_terminal(sys.stdout):
        return text
    return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m"


def paint_verdict(verdict: str, width: int = 0) -> str:
    return paint(pad(verdict, width), "green" if verdict == "AC" else "red")


def visible(text: Text) -> str:
    """As one line, with whatever a terminal would hide or obey spelled out."""
    line = words(text)
    return line if line.isprintable() else "".join(map(_spelled, line))


def shortened(text: Text, width: int) -> str:
    """`visible`, and cut with "..." if it does not fit."""
    line = visible(text)
    return line if clip(line, width) == line else f"{clip(line, width - 3)}..."


def visible_lines(text: Text) -> list[str]:
    return [visible(line) for line in words(text).rstrip("\n").split("\n")]


def progress(text: Text) -> None:
    """Show a passing status line, on a terminal only. An empty text clears it."""
    if _is_terminal(sys.stderr):
        print(f"\r{clip(visible(text), 78)}\x1b[K", end="", file=sys.stderr, flush=True)


def show(*lines: Text) -> None:
    progress("")
    print("\n".join(map(words, lines)), flush=True)


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def _spelled(character: str) -> str:
    if character.isprintable():
        return character
    if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
        return f"\\x{ord(character) - 0xDC00:02x}"
    return repr(character)[1:-1] if character.isascii() else f"\\u{ord(character):04x}"
