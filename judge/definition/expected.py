"""Expected outputs, and the form in which a long one is hashed."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from functools import cached_property

_LINE_END = re.compile(r"(?<![ \t])[ \t]+(?=\n)")


def tidy(output: str) -> str:
    """Drop what never counts: the kind of line end, blanks before one, blank lines at the end."""
    if "\r" in output:
        output = output.replace("\r\n", "\n").replace("\r", "\n")
    output = output.replace(" \n", "\n")  # the usual case, and much quicker than the pattern
    if " \n" in output or "\t\n" in output:
        output = _LINE_END.sub("", output)
    return output.rstrip(" \t\n")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


class Expected:
    """An expected output. A long one is stored as a hash, and worked out only to show a failure."""

    def __init__(
        self,
        output: str | Callable[[], str],
        sha256: str = "",
        scores: list[int | None] | None = None,
    ):
        self._output = output
        self._sha256 = sha256
        self.scores = scores  # of each maze's best route, which is all that a checker needs

    @cached_property
    def text(self) -> str:
        return self._output if isinstance(self._output, str) else self._output()

    def equals(self, output: str) -> bool:
        """The quick test. An output that fails it may still be right."""
        return digest(tidy(output)) == self._sha256 if self._sha256 else self.text == output
