"""A program's text as it is edited, and what a repair changed in it, line by line."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.running.build import Source
from judge.source.code import Edit, changed
from judge.user_files import clean

SOURCE_LIMIT_KB = 64  # of a program that is edited; most judges take no more


class LineEdit(NamedTuple):
    """Line `line` of the old text, counted from 1, gives way to the lines `after`."""

    line: int
    before: str
    after: tuple[str, ...]


def cleaned(saved: Source) -> Source:
    """The text that is edited. Compilers take a lone CR for a line end too."""
    return saved._replace(text=clean(saved.text, saved.name).replace(b"\r", b"\n"))


def text_of(source: Source) -> str:
    return source.text.decode(errors="surrogateescape")


def with_text(source: Source, text: str) -> Source:
    return source._replace(text=text.encode(errors="surrogateescape"))


def with_edit(source: Source, edit: Edit) -> Source:
    return with_text(source, changed(text_of(source), edit.changes))


def lines_of(text: bytes) -> list[str]:
    return text.decode(errors="surrogateescape").split("\n")


def line_edits(old: bytes, new: bytes) -> Iterator[LineEdit]:
    before, after = lines_of(old), lines_of(new)
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    for tag, first, end, new_first, new_end in matcher.get_opcodes():
        added = after[new_first:new_end]
        if tag == "insert" and first == 0:
            yield LineEdit(1, before[0], (*added, before[0]))
        elif tag == "insert":
            yield LineEdit(first, before[first - 1], (before[first - 1], *added))
        elif tag != "equal":
            for place, line in enumerate(range(first, end)):
                own = added[place:] if line == end - 1 else added[place : place + 1]
                yield LineEdit(line + 1, before[line], tuple(own))


def with_edits(saved: bytes, edits: Iterable[LineEdit]) -> bytes:
    """A file as the user saved it, line ends and all, with edits that were made to its text."""
    lines = [*saved.splitlines(keepends=True), b""]
    line_end = lines[0][len(lines[0].rstrip(b"\r\n")) :] or b"\n"
    for number, before, after in edits:
        old, *new = (text.encode(errors="surrogateescape") for text in (before, *after))
        text = lines[number - 1].rstrip(b"\r\n")
        own_end = lines[number - 1][len(text) :] if new else b""
        lines[number - 1] = text.removesuffix(old) + line_end.join(new) + own_end
    return b"".join(lines)
