"""Asking one question."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from judge.errors import HarnessError
from judge.message import Text, say

Value = TypeVar("Value")


class User(Protocol):
    def tell(self, text: Text) -> None: ...

    def ask(self, prompt: Text) -> str:
        """Empty for a skipped question."""


def ask_until(user: User, prompt: Text, read: Callable[[str], Value]) -> Value | None:
    """Again and again, until `read` does not refuse the answer. None if it is skipped."""
    while answer := user.ask(prompt):
        try:
            return read(answer)
        except HarnessError as error:
            user.tell(say("describe.bad-answer", wrong=error.message))
    return None


def choose(
    user: User, topic: str, choices: Sequence[Sequence[Text]], several: bool = False
) -> list[int] | None:
    """The indices of those chosen, or None if skipped. A beginning that all share is said once."""
    columns = [] if several else zip(*(choice[:-1] for choice in choices))
    shared = tuple(texts[0] for texts in itertools.takewhile(lambda t: len(set(t)) == 1, columns))
    lines = tuple(
        say("describe.choice", mark="  " if place else f"{number})", text=text)
        for number, choice in (
            *enumerate(choices, 1),
            (0, [*shared, say("describe.none-of-these")]),
        )
        for place, text in enumerate(choice[len(shared) :])
    )
    question = say(f"describe.ask-{topic}")
    user.tell(say("describe.question", question=question, shared=shared, choices=lines))

    def indices(answer: str) -> list[int]:
        words = re.split(r"[\s,\uff0c\u3001)]+", answer.rstrip(")"))
        numbers = {int(word) if word.isdecimal() and len(word) < 3 else -1 for word in words}
        if not numbers <= {*range(len(choices) + 1)} or (len(numbers) > 1 and not several):
            raise HarnessError(say("describe.not-a-choice", most=len(choices)))
        return sorted(number - 1 for number in numbers if number)

    return ask_until(
        user, say("describe.several-prompt" if several else "describe.one-prompt"), indices
    )
