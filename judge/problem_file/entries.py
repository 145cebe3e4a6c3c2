"""The lines of a problem file, and the kinds of value that they hold."""

from __future__ import annotations

import difflib
import itertools
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import NamedTuple

from judge.inputs.format import in_words
from judge.inputs.maze import span
from judge.message import HarnessError, Text, say

Changes = dict[str, str]  # some lines: each value by its key

# The keys that state a problem. Each has its sentence in messages/*/key.txt: see sentences.py.
TOPICS = {
    "input": ("function", "cases", "input", "blank_lines", "first_index", "margin", "puzzle"),
    "cells": ("open", "wall", "other", "once", "start", "goal", "chaser", "shelter"),
    "moves": ("moves", "step", "cost", "break_walls", "limit", "keys", "jumps"),
    "answer": (
        *("answer", "worth", "fill", "table_wall", "table_width", "which_route", "letters", "cell"),
        *("output", "no_route", "any_spacing", "reference"),
    ),
    "promises": (
        "top_left",
        "bottom_right",
        "border",
        "least_open",
        "at_least_one",
        "promise",
        "ends_on_walls",
    ),
    "limits": (
        *("rows", "cols", "side", "layers", "area", "most_cases"),
        *("time_limit", "memory_limit", "stack_limit"),
    ),
}
RULE_TOPICS = ("input", "cells", "moves", "answer")  # they decide what the right output is
RULE_KEYS = {key for topic in RULE_TOPICS for key in TOPICS[topic]}
NAMING_KEYS = ("title", "title_zh", "link", "twins")
KEYS = [*itertools.chain(*TOPICS.values()), "samples", "unconfirmed", *NAMING_KEYS]
# Stored files may give these names to their numbers. Where `input` does, the line is that number's.
LATER_KEYS = ("keys", "jumps", "worth", "function", "at_least_one", "unconfirmed", *NAMING_KEYS)
MOST_NUMBER = 10**18 - 1

_AS_TYPED = ("output", "no_route", "cell", "samples", "reference", "puzzle", *NAMING_KEYS)
_LINE = re.compile(r"(\w[\w -]*?)\s*[=:\uff1d\uff1a]\s*(.*)")  # or a full-width sign
_COMMENT = re.compile(r"\s[#\uff03]\s*[^\W\d]")  # but not as in Case #1 or Case # {case}
_NUMBER = re.compile(r"(-?[0-9]{1,18})|(?:([1-9])\*)?10\^([0-9]{1,2})|([1-9])e([0-9]{1,2})")


class BadEntry(HarnessError):
    """A problem file that states no problem."""


class Entries(NamedTuple):
    values: Mapping[str, str]
    lines: Mapping[str, int] = {}
    path: str = ""

    def changed(self, changes: Mapping[str, str]) -> Entries:
        return self._replace(values={**self.values, **changes})

    def error(self, key: str, wrong: Text) -> BadEntry:
        return _error_at(self.path, self.lines.get(key), wrong)

    def has(self, key: str) -> bool:
        fields = self.values.get("input", "").lower().replace("-", "_") if key in LATER_KEYS else ""
        return key in self.values and not (fields and key in re.findall(r"\w+", fields))

    @property
    def of_numbers(self) -> Entries:
        """For the lines of the input's numbers, whatever their names are."""
        return self.changed({"input": ""})

    def text(self, key: str, default: str = "") -> str:
        return self.values[key] if self.has(key) else default

    def free_text(self, key: str, default: str = "") -> str:
        """Any text is valid here, so a comment after it would silently become a part of it."""
        if _COMMENT.search(self.text(key)):
            raise self.error(key, say("file.comment-after-value"))
        return self.text(key, default)

    def words(self, key: str, default: str = "") -> list[str]:
        return self.text(key, default).split()

    @property
    def unconfirmed(self) -> tuple[str, ...]:
        return tuple(map(plain, self.text("unconfirmed").replace(",", " ").split()))

    def bad_value(self, key: str, got: str, valid: Collection[str]) -> BadEntry:
        if " #" in self.text(key):
            return self.error(key, say("file.comment-after-value"))
        offered = tuple(nearest_of(got, valid) or dict.fromkeys(valid))
        return self.error(key, say("file.bad-value", name=key, got=got, valid=offered))

    def keyword(self, key: str, word: str, valid: Collection[str]) -> str:
        """One of `valid`, in any letter case, and with - or _ alike."""
        for choice in valid:
            if plain(choice) == plain(word):
                return choice
        raise self.bad_value(key, word, valid)

    def choice(self, key: str, valid: Collection[str], default: str) -> str:
        return self.keyword(key, self.text(key), valid) if self.has(key) else default

    def number(self, key: str, default: int, allowed: range) -> int:
        return self._within(key, number_in(self.text(key)), allowed) if self.has(key) else default

    def limits(self, key: str, default: range, allowed: range) -> range:
        """1..100, or one number."""
        if not self.has(key):
            return default
        least, dots, most = self.text(key).partition("..")
        low, high = number_in(least), number_in(most if dots else least)
        if low is None or high is None or low > high:
            raise self.bad_value(key, self.text(key), ("1..100", "5"))
        return span(self._within(key, low, allowed), self._within(key, high, allowed))

    def _within(self, key: str, value: int | None, allowed: range) -> int:
        if value is None or value not in allowed:
            wrong = say("file.bad-number", name=key, got=self.text(key), allowed=in_words(allowed))
            raise self.error(key, wrong)
        return value

    def require_known(self, further: Collection[str]) -> None:
        for key in self.values:
            if key not in KEYS and key not in further:
                (nearest,) = nearest_of(key, [*KEYS, *further], cutoff=0)
                raise self.error(key, say("file.unknown-key", name=key, nearest=nearest))
        for key in self.unconfirmed:
            self.keyword("unconfirmed", key, [*KEYS, *further])


def parse(text: str, path: str) -> Entries:
    values: dict[str, str] = {}
    lines: dict[str, int] = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith(("#", "\uff03")):
            continue
        match = _LINE.fullmatch(line)
        if match is None:
            raise _error_at(path, number, say("file.no-entry", got=line[:40]))
        key = plain(unicodedata.normalize("NFKC", match[1]))
        if key in values:
            raise _error_at(path, number, say("file.twice", name=key, first=lines[key]))
        values[key] = match[2] if key in _AS_TYPED else unicodedata.normalize("NFKC", match[2])
        lines[key] = number
    return Entries(values, lines, path)


def _error_at(path: str, line: int | None, wrong: Text) -> BadEntry:
    """A line that is typed at a question is in no file."""
    placed = say("file.at-line" if line else "file.in-file", path=path, line=line, wrong=wrong)
    return BadEntry(placed if path else wrong)


def plain(word: str) -> str:
    return re.sub(r"[-\s]+", "_", word.lower())


def nearest_of(word: str, valid: Collection[str], cutoff: float = 0.6) -> list[str]:
    """One, or none if none is near enough."""
    return difflib.get_close_matches(word.lower()[:40], valid, 1, cutoff)


def number_in(text: str) -> int | None:
    """A whole number, also as 10^9, 2*10^5 or 1e9."""
    match = _NUMBER.fullmatch(text.replace(" ", "").lower())
    if match is None:
        return None
    if match[1]:
        return int(match[1])
    value: int = int(match[2] or match[4] or 1) * 10 ** int(match[3] or match[5])
    return value if value != MOST_NUMBER + 1 else MOST_NUMBER
