"""Putting a message into the user's language.

A catalogue is a folder under judge/messages/. Each line of its files is `NAME = sentence`, and a
line that starts with # is a comment. In a sentence:

    {count}              is a value; {seconds:g} gives it a format
    {count:case|cases}   is the number, then the first word for 1 and the second for any other
    {names}              with a tuple, is its items with commas between
    {names:or}           puts the word `common.or` before the last item; so does {names:and}
    {lines:block}        puts each item on an indented line of its own
    \\n                   is a line break
"""

from __future__ import annotations

import functools
import os
import string

from judge import platforms
from judge.message import Message, Sentence, Text
from judge.paths import ROOT

LANGUAGES = ("en", "zh")
LANGUAGE_VARIABLE = "MAZEKIT_LANG"  # --lang sets it, so workers and the viewer follow
CATALOGUES = ROOT / "judge/messages"


def language() -> str:
    """What --lang chose, or else the locale's language, by the POSIX order of its variables."""
    names = (LANGUAGE_VARIABLE, "LC_ALL", "LC_MESSAGES", "LANG")
    chosen = next(filter(None, map(os.environ.get, names)), "") or platforms.locale_name()
    return "zh" if chosen.lower().startswith("zh") else "en"


def words(text: Text) -> str:
    if isinstance(text, str):
        return text
    if isinstance(text.key, Sentence):
        sentence = getattr(text.key, language()) or text.key.en
    else:
        area, _, name = text.key.partition(".")
        sentence = sentences(language(), area)[name]
    return _Filler().vformat(sentence, (), dict(text.values))


@functools.cache
def sentences(language: str, area: str) -> dict[str, str]:
    lines = (CATALOGUES / language / f"{area}.txt").read_text("utf-8").splitlines()
    entries = (line.partition(" = ") for line in lines if line and not line.startswith("#"))
    return {name: sentence.replace("\\n", "\n") for name, _, sentence in entries}


class _Filler(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return words(value)
        if isinstance(value, tuple):
            return _listed([self.format_field(item, "") for item in value], format_spec)
        if "|" in format_spec:
            return f"{value} {format_spec.split('|')[value != 1]}"
        return format(value, format_spec)


def _listed(items: list[str], joint: str) -> str:
    if joint == "block":
        return "".join(f"\n    {item}" for item in items)
    common = sentences(language(), "common")
    if joint and len(items) > 1:
        items[-2:] = [common[joint].format(first=items[-2], second=items[-1])]
    comma = common["comma"].format(first="", second="")
    return comma.join(items)
