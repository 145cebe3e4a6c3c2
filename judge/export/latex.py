"""A statement as LaTeX, with only what a contestant should read."""

from __future__ import annotations

import itertools
import re
import textwrap
from collections.abc import Iterator

_LINK = re.compile("https?://")  # to the original problem, and so to its solutions
_BLOCK = re.compile(r"^```.*?^```$|^#[^\n]*|(?:^(?!```|#)[^\n]+\n?)+", re.S | re.M)
_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "[": "{[}",  # or, after \item, it would open an argument
}


def statement_tex(title: str, markdown: str) -> str:
    name = _escaped(title)
    plain_name = f"\n%% plainproblemname: {title}" if name != title else ""
    blocks = map(_block, _for_contestants(markdown))
    return "\n\n".join([rf"\problemname{{{name}}}{plain_name}", *blocks]) + "\n"


def _escaped(text: str) -> str:
    text = "".join(_ESCAPES.get(character, character) for character in text)
    return re.sub(r"-(?=-)", "-{}", text)  # two hyphens would become a dash


def _for_contestants(markdown: str) -> Iterator[str]:
    """The contest system shows the samples and the time and memory limits by itself."""
    sections: list[list[str]] = [[]]
    for block in _BLOCK.findall(markdown):
        if block.startswith("## "):
            sections.append([block])
        elif not block.startswith("# ") and not _LINK.search(block):
            sections[-1].append(block.rstrip())
    for blocks in sections:
        if "Input:" not in blocks:
            yield from itertools.takewhile(lambda block: not re.match(r"Time \d", block), blocks)


def _block(block: str) -> str:
    if block.startswith("## "):
        return rf"\section*{{{_escaped(block[3:].strip())}}}"
    if block.startswith("```"):
        return _verbatim("\n".join(block.split("\n")[1:-1]))
    if block.startswith("    "):
        return _verbatim(textwrap.dedent(block))
    if block.startswith("- "):
        items = (rf"\item {_inline(item.strip())}" for item in re.split(r"(?m)^- ", block)[1:])
        return "\n".join([r"\begin{itemize}", *items, r"\end{itemize}"])
    return _inline(block)


def _verbatim(text: str) -> str:
    text = text.replace(r"\end{verbatim}", r"\end {verbatim}")
    return f"\\begin{{verbatim}}\n{text}\n\\end{{verbatim}}"


def _inline(text: str) -> str:
    pieces = re.split(r"`([^`]+)`", text)
    return "".join(
        rf"\texttt{{{_escaped(piece)}}}" if index % 2 else _prose(piece)
        for index, piece in enumerate(pieces)
    )


def _prose(text: str) -> str:
    return _escaped(text).replace(r"\textless{}=", r"$\le$").replace(r"\textgreater{}=", r"$\ge$")
