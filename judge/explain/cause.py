"""A named mistake, and two ways to find its words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.message import Text, say
from judge.running.build import Program


class Cause(NamedTuple):
    id: str  # as in docs/causes.md; empty if the message only says what was seen
    message: Text  # the evidence, then the fix
    also: tuple[tuple[str, Text], ...] = ()  # a second mistake


def matching(
    rows: Iterable[tuple[str, str, str]], report: str, **values: object
) -> Iterator[Cause]:
    """A row has a cause, the key of its sentence, and words in which a group may find a name."""
    for cause, key, words in rows:
        if found := re.search(words, report, re.MULTILINE):
            yield Cause(cause, say(key, name=found[found.lastindex or 0], **values))


def tip(topic: str, program: Program) -> Text:
    """The advice that fits the program's language; none if that is unknown."""
    language = program.source.language.replace("c++", "c")
    return say(f"tip.{topic}-{language}") if language in ("c", "python", "java") else ""
