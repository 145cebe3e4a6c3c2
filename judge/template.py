"""The sections of C that the solutions share, and keeping every copy equal to its source.

A solution is one file that can be submitted, so it holds its own copy of each section, between
`/* section: NAME */` and `/* end section */`. Nothing outside those markers is ever changed.
"""

from __future__ import annotations

import functools
import re
from pathlib import Path

from judge.message import HarnessError, say
from judge.paths import SOLUTIONS
from judge.user_files import read_text

# The first of these files that holds a section is its source.
_SOURCES = ("template.c", "*.inc", "parts/*.inc", "fast/*.c")
_SECTION = re.compile(r"/\* section: (\w+) \*/\n((?:(?!/\* section:).)*?)/\* end section \*/", re.S)
_MARKER = re.compile(r"^/\* (?:section: \w+|end section) \*/\n", re.M)


@functools.cache
def sections() -> dict[str, str]:
    """What stands between the markers of each section, by its name."""
    paths = (path for pattern in _SOURCES for path in sorted(SOLUTIONS.glob(pattern)))
    found = [section for path in paths for section in _SECTION.findall(read_text(path))]
    return dict(reversed(found))


def without_markers(text: str) -> str:
    return _MARKER.sub("", text)


def solution_files() -> list[Path]:
    return sorted(SOLUTIONS.glob("*.c")) + sorted(SOLUTIONS.glob("fast/*.c"))


def synced_text(solution: Path) -> str:
    """The solution with each of its marked sections as its source has it."""

    def synced(match: re.Match[str]) -> str:
        if (name := match[1]) not in sections():
            raise HarnessError(say("study.unknown-section", path=str(solution), name=name))
        return f"/* section: {name} */\n{sections()[name]}/* end section */"

    text = read_text(solution)
    updated, count = _SECTION.subn(synced, text)
    if count != text.count("/* section:"):
        raise HarnessError(say("study.unended-section", path=str(solution)))
    return updated


def has_drifted(solution: Path) -> bool:
    return synced_text(solution) != read_text(solution)
