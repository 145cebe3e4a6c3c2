"""Something to tell the user, before it is put into a language, and the error that carries it.

A key is AREA.NAME. Its sentence is the line `NAME = ...` of judge/messages/LANGUAGE/AREA.txt, and
`report/words.py` fills the values in. A problem's own words stand in its rules.py, as a Sentence.
"""

from __future__ import annotations

from typing import NamedTuple, Union


class Sentence(NamedTuple):
    """In each language, written as in a catalogue."""

    en: str
    zh: str = ""


class Message(NamedTuple):
    key: str | Sentence
    values: tuple[tuple[str, object], ...]


# A plain string is shown as it is: a compiler's output, or the words of a user's own problem.
Text = Union[Message, str]


def say(key: str | Sentence, /, **values: object) -> Message:
    """A value may be a message too. A tuple of values is written as a list."""
    return Message(key, tuple(values.items()))


class HarnessError(Exception):
    """Wrong usage or a fault of the harness. Shown as one line, never as a verdict."""

    def __init__(self, message: Text):
        super().__init__(message)
        self.message = message
