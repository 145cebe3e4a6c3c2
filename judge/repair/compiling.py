"""Edits that make a program compile: a misspelt name, or a sign left out at the end of a line."""

from __future__ import annotations

import difflib
import itertools
import re
from collections.abc import Iterator

from judge.repair.diff import text_of, with_edit
from judge.running.build import CompileError, Program, Source, build
from judge.source.code import Code, Edit, edit
from judge.source.names import Names

_MOST_BUILDS = 16
_ERROR_LINE = re.compile(r":(\d+):(?:\d+:)? (?:fatal )?error|, line (\d+)\)")
_UNDECLARED = re.compile(
    r"'(\w+)' (?:undeclared|was not declared|has not been declared|does not name a type"
    r"|is not a member of 'std'|in namespace 'std')"
    r"|(?:undeclared identifier|unknown type name|no template named) '(\w+)'"
    r"|no member named '(\w+)' in namespace|cannot find symbol\n.*\n.*\n +symbol: +\w+ (\w+)"
)


def compiling_variants(source: Source) -> Iterator[Program]:
    """The likeliest first. An edit that moves the first error down is kept, and others follow."""
    queue = [(source, 0)]  # it grows as it is read
    for variant, mended_line in itertools.islice(queue, _MOST_BUILDS):
        try:
            yield build(variant)
        except CompileError as error:
            found = _ERROR_LINE.search(str(error))
            line = int(found[1] or found[2]) if found else 0
            if line > mended_line:
                edits = _edits(Code(text_of(variant), variant.language), line, error)
                queue += [(with_edit(variant, edit), line) for edit in edits]


def undeclared_names(errors: str) -> list[str]:
    return [found[found.lastindex or 0] for found in _UNDECLARED.finditer(errors)]


def _edits(code: Code, line: int, error: CompileError) -> Iterator[Edit]:
    complaint, names = str(error.first_line), Names(code)
    undeclared = undeclared_names(str(error) if "find symbol" in complaint else complaint)
    if not undeclared:
        yield from _closings(code, line, complaint)
        return
    uses = [at for at in code.find(undeclared[0]) if not names.meaning(at)]
    known = sorted({declared.name for at in uses[:1] for declared in names.visible_at(at)})
    for new in difflib.get_close_matches(undeclared[0], known, cutoff=0.4):
        yield edit("name", 0, *(code.replace(at, new) for at in uses))


def _closings(code: Code, line: int, complaint: str) -> Iterator[Edit]:
    """A compiler may notice only on the next line that a sign is missing."""
    line_ends = {
        code.line_of(at): at for at, token in enumerate(code.tokens) if token.kind != "end"
    }
    ends = [index for number, index in line_ends.items() if number <= line][-2:]
    if code.is_python:
        signs = ":)"
    elif re.search("end of (input|file)|expected '}'", complaint):
        signs, ends = "}", ends[-1:]
    else:
        signs = ";" if "expected" in complaint else ""
    for sign in signs:
        for index in reversed(ends):
            if code.word(index) not in (";", "{"):
                yield edit("syntax", 0, code.after(index, sign))
