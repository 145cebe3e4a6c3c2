"""Asking one question."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from judge.message import HarnessError, Text, say

Value = TypeVar("Value")
Wording = Sequence[Text]  # the sentences of one choice


class User:
    """This one is not there, and so skips every question. A terminal overrides `tell` and `ask`."""

    def tell(self, text: Text) -> None:
        pass

    def ask(self, prompt: Text) -> str:
        return ""

    def ask_until(self, prompt: Text, read: Callable[[str], Value]) -> Value | None:
        """Again and again, until `read` does not refuse the answer. None if it is skipped."""
        while answer := self.ask(prompt):
            try:
                return read(answer)
            except HarnessError as error:
                self.tell(say("describe.bad-answer", wrong=error.message))
        return None

    def choose(self, about: str, choices: list[Wording], several: bool = False) -> list[int] | None:
        """Their indices, or None if skipped. A beginning that all share is said once."""
        if not choices:
            return []
        columns = [] if several else zip(*(choice[:-1] for choice in choices))
        shared = tuple(c[0] for c in itertools.takewhile(lambda c: len(set(c)) == 1, columns))
        own = [choice[len(shared) :] for choice in choices]
        lines = tuple(
            say("describe.choice", mark="  " if place else f"{number})", text=text)
            for number, choice in (*enumerate(own, 1), (0, [say("describe.none-of-these")]))
            for place, text in enumerate(choice)
        )
        question = say(f"describe.ask-{about}")
        self.tell(say("describe.question", question=question, shared=shared, choices=lines))

        def indices(answer: str) -> list[int]:
            words = re.split(r"[\s,\uff0c\u3001)]+", answer.rstrip(")"))
            numbers = {int(word) if word.isdecimal() and len(word) < 3 else -1 for word in words}
            if not numbers <= {*range(len(choices) + 1)} or (len(numbers) > 1 and not several):
                raise HarnessError(say("describe.not-a-choice", most=len(choices)))
            return sorted(number - 1 for number in numbers if number)

        prompt = say("describe.several-prompt" if several else "describe.one-prompt")
        return self.ask_until(prompt, indices)
