"""Leaving code out of a solution: what nothing uses and, for a starter, the search.

The comment above `search` opens with one sentence that says what the function returns and what
it leaves behind. A starter keeps that sentence, and only the code that `main` still reaches.
"""

from __future__ import annotations

import itertools
import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.message import HarnessError, say
from judge.template import without_markers

ADVICE = say("study.untouched-starter")

WIDTH = 100
_HINTS = re.compile(r"(?:^ \* (?:Idea|Cost|Trap|Checked):.*\n(?: \*  .*\n)*)+", re.M)
_COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?(?:\*/|\Z)|//[^\r\n]*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""", re.S
)
# As clang-format lays a file out: only the brace that ends a block stands in the first column.
_DEFINITION = re.compile(
    r"(?P<comment>(?:/\*.*?\*/\n+)*)"
    r"(?P<code>#[^\n]*\n|[^;{]*\{\n.*?^\}[^\n]*\n|.*?;(?: */\*[^\n]*)?\n)"
    r"(?P<gap>\n*)",
    re.S | re.M,
)
_VARIABLES = re.compile(r"(static \w+ )([^=({]+, [^=({]+);\n")
_SEARCH_HEAD = re.compile(r"(?:static )?(?P<type>[\w *]+?) ?\bsearch\((?P<takes>[^)]*)\) \{\n")
_LOCALS = re.compile(r"\b(?:char|int|long|short|unsigned|double|struct \w+) \**(\w+(?:, \w+\b)*)")
_EMPTY_SEARCH = re.compile(
    r"\bsearch\s*\([^(){};]*\)\s*\{\s*(?:\(\s*void\s*\)\s*\w+\s*;\s*)*(?:return\s+0\s*;\s*)?\}"
)


class _Definition(NamedTuple):
    """One thing at the top level of a file, with the comment above it and the blank lines below."""

    comment: str
    code: str
    gap: str

    @property
    def names(self) -> set[str]:
        code = re.sub(r"\[[^\]]*\]", "", _bare(self.code))
        if code.startswith("#"):
            return set(code.replace("(", " ").split()[1:2])
        if code.startswith("enum"):
            return set(re.findall(r"\w+", code)) - {"enum"}
        return set(re.findall(r"(\w+)\s*(?:,|$)", re.split(r"[(={;]", code)[0]))

    @property
    def uses(self) -> set[str]:
        code = _bare(self.code)
        declared = {name for names in _LOCALS.findall(code) for name in names.split(", ")}
        return set(re.findall(r"\w+", code)) - declared - self.names


def without_unused(code: str, roots: Iterable[str]) -> str:
    """What the roots lead to. A comment goes if it speaks of an array that has gone."""
    parts = [_Definition(*match.groups()) for match in _DEFINITION.finditer(code)]
    by_name = {name: part for part in parts for name in part.names}
    wanted, waiting = set[str](), list(roots)
    while waiting:
        name = waiting.pop()
        if name in by_name and name not in wanted:
            wanted.add(name)
            waiting += by_name[name].uses
    text = ""
    for part in parts:
        is_directive = part.code.startswith("#") and not part.code.startswith("#define")
        if is_directive or part.names & wanted:
            gone = set(re.findall(r"(\w+)\[", part.comment)) & by_name.keys() - wanted
            is_stale = gone and text and "search" not in part.names
            text += ("" if is_stale else part.comment) + _only(part.code, wanted) + part.gap
        elif not text.endswith("\n\n"):
            text += part.gap
    return text


def starter_of(solution: str, notes: Sequence[str], todo: Sequence[str]) -> str:
    """The lines of `notes` replace the header's hints, and those of `todo` the search."""
    header = "".join(f" * {inert(line)}\n" for line in notes)
    text = "".join(f"{line.rstrip()}\n" for line in solution.strip().split("\n"))
    text = _HINTS.sub(lambda _: header, without_markers(text), count=1)
    parts = [_Definition(*match.groups()) for match in _DEFINITION.finditer(text)]
    is_whole = "".join(map("".join, parts)) == text
    if not (is_whole and any(_SEARCH_HEAD.match(part.code) for part in parts)):
        raise HarnessError(say("study.no-search"))
    # The opening macros all stay: they hold the problem's limits and symbols.
    opening = itertools.takewhile(lambda part: part.code.startswith("#"), parts)
    kept = [*parts[-1].names, "main", "search", *(name for part in opening for name in part.names)]
    return without_unused("".join(_emptied(part, todo) for part in parts), kept)


def is_untouched(source: bytes) -> bool:
    """Whether a program calls a `search` whose body is still empty, whatever its comments say."""
    code, empty = _EMPTY_SEARCH.subn("", _bare(source.decode(errors="replace")))
    called_or_declared = re.findall(r"(\b(?:int|void|double)\s+)?\bsearch\s*\(", code)
    return empty > 0 and "" in called_or_declared


def comment(text: str) -> str:
    """For our own words. A user's go through `inert`."""
    return textwrap.fill(text, WIDTH - 3, initial_indent="/* ", subsequent_indent=" * ") + " */"


def inert(line: str) -> str:
    """A line that can neither end the comment that holds it, open another, nor join the next."""
    line = "".join(letter if letter.isprintable() else " " for letter in line)
    return re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", line)


def _bare(code: str) -> str:
    return _COMMENT_OR_LITERAL.sub(" ", code)


def _emptied(part: _Definition, todo: Sequence[str]) -> str:
    head = _SEARCH_HEAD.match(part.code)
    if not head:
        return "".join(part)
    parameters = [] if head["takes"] == "void" else re.findall(r"(\w+)(?:,|$)", head["takes"])
    lines = ["/* " + "\n     * ".join(map(inert, todo)) + " */"]
    lines += [f"(void){name};" for name in parameters]
    if head["type"] != "void":
        lines.append("return 0;")
    words = " ".join(word for word in part.comment.split() if word not in ("/*", "*", "*/"))
    first = re.split(r"(?<=\.) ", words)[0]
    body = "".join(f"    {line}\n" for line in lines)
    return (first and comment(first) + "\n") + head[0] + body + "}\n" + part.gap


def _only(code: str, wanted: set[str]) -> str:
    """Of several variables in one declaration, those that are wanted."""
    declaration = _VARIABLES.fullmatch(code)
    if not declaration:
        return code
    kept = [each for each in declaration[2].split(", ") if each.partition("[")[0] in wanted]
    return f"{declaration[1]}{', '.join(kept)};\n"
