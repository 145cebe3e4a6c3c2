"""Naming the cause of a compile error, from the compiler's words or from a second build."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
from collections.abc import Iterator

from judge.explain.cause import Cause, matching
from judge.judging.results import Explanation
from judge.message import HarnessError, Text, say
from judge.repair.compiling import undeclared_names
from judge.running.build import CompileError, CostlyBuildError, Source, TooLargeError, build
from judge.user_files import without_mark

# A line of the compiler or the linker, and not one that it quotes from the source.
_COMPLAINT = re.compile(r"^(?! *\d+ \|).*(?:error:|undefined|trunc|referenced).*", re.MULTILINE)
# These are looked for in every complaint.
_ANYWHERE = (
    ("source-encoding", "compile.not-utf8", "can't decode|missing encoding|unmappable character"),
    (
        "source-encoding",
        "compile.wide-character",
        r"stray '\\[23]|extended character|non-ASCII char|unexpected character|not valid UTF-8"
        r"|(?:suffix|before) \S*[^\x00-\x7f]|invalid character|illegal character: '\\u",
    ),
    ("visual-studio-only", "compile.windows-header", r"(?:stdafx|pch|[wW]indows|conio)\.h"),
    (
        "visual-studio-only",
        "compile.windows-name",
        r"^(?=.*(?:declared|implicit|undefined|referenced|type name|name a type)).*?"
        r"\b(_?getche?|__int64|(?:\w*(?:scanf|printf)|gets|str\w+|f\w*open)_s)\b",
    ),
    ("removed-function", "compile.gets", "['`]gets'"),
    ("exit-status", "compile.void-main", "main' must return 'int'"),
    ("name-clash", "compile.name-clash", r"reference to '(\w+)' is ambiguous"),
    ("name-clash", "compile.name-clash", r"(\w+)(?: ?\[\w*\])*' (?:redeclared )?as different kind"),
    ("static-memory", "compile.huge-array", "relocation truncated|array is too large"),
    ("static-memory", "compile.huge-array", "size of (?:array|variable) .* (?:too large|exceeds)"),
    ("missing-library", "compile.no-package", r"package (\S+) does not exist"),
    ("missing-library", "compile.no-atcoder", r"error: '?(atcoder/\w+)"),
)
_UNCLOSED = "end of input|reached end of file|unexpected EOF|never closed|definition is not allowed"
# These only in the first, since later ones often follow from it. It is given as
# "LANGUAGE: COMPLAINT", with the line of the source below it.
_IN_THE_FIRST = (
    ("old-python", "compile.python-2", r"\Apython: .*\n\s*(print) +[^\s(=]"),
    ("syntax-error", "compile.unclosed", rf"\A.*(?:{_UNCLOSED})"),
    (
        "syntax-error",
        "compile.missing",
        r": (?:expected (?:'.' or )?'([;)\]}])'|'([;)\]}])' expected)",
    ),
    ("syntax-error", "compile.indent", r"\Apython: .*indent"),
    (
        "syntax-error",
        "compile.grammar",
        r"\Apython: |\A\S+: (?:expected |stray |missing terminating|illegal start|extraneous"
        r"|not a statement|.* expected$)",
    ),
    ("wrong-type", "compile.quotes", 'comparison between pointer and integer.*\n.*"'),
    (
        "wrong-type",
        "compile.wrong-type",
        r"\A\S+: (?:no match|no viable|invalid (?:conversion|types|operands)|incompatible types"
        r"|(?:cannot|could not) convert|too (?:few|many) arguments|bad operand)"
        r"|no member named|void value not ignored",
    ),
)
# These are told if no other build has what is missing.
_NOT_FOUND = (
    ("missing-library", "compile.no-header", r"error: '?(\S+)(?:: No such file|' file not found)"),
    ("missing-main", "compile.no-main", r"reference to [`'](?:main|WinMain)\b|\"_main\", ref"),
    ("unknown-name", "compile.no-body", r"undefined reference to [`'](\w+)|\"_(\w+)\", referenced"),
)
_FIRST_ERROR = re.compile(
    r"^(?P<file>.*?):(?P<line>\d+):(?:\d+:)? (?:fatal )?error: (?P<text>.*)(?P<rest>(?:\n.*){0,3})"
    r"|^error: (?P<python>.*) \(.*, line (?P<python_line>\d+)\)",
    re.MULTILINE,
)
_HEADERS = {
    "cstring": "memset memcpy strlen strcpy strcat strcmp",
    "cstdio": "scanf printf getchar putchar puts fgets freopen EOF stdin",
    "cstdlib": "malloc calloc free system exit",
    "climits": "INT_MAX INT_MIN",
    "algorithm": "reverse sort",
    "iostream": "cin cout",
    "queue": "queue priority_queue",
    "vector": "vector",
    "stack": "stack",
    "deque": "deque",
}


def explain_compile_error(source: Source, error: CompileError) -> Explanation:
    if isinstance(error, CostlyBuildError):
        is_large = isinstance(error, TooLargeError)
        return Explanation("static-memory" if is_large else None, error.note)
    unnamed = Cause("", say("compile.first-complaint", line=error.first_line))
    cause = next(_causes(source, error), unnamed)
    return Explanation(cause.id or None, cause.message, notes=(error.note,) if error.note else ())


def _causes(source: Source, error: CompileError) -> Iterator[Cause]:
    errors = "\n".join(_COMPLAINT.findall(str(error)))
    is_utf8 = source.text.decode(errors="ignore").encode() == source.text
    is_utf16 = source.text.startswith((b"\xff\xfe", b"\xfe\xff"))
    if is_utf16 or ("illegal character" in errors and not is_utf8):
        yield Cause("source-encoding", say("compile.not-utf8"))
    yield from matching(_ANYWHERE, errors)
    if source.language == "c++" and b"stdc++" not in source.text:
        for name, header in itertools.product(undeclared_names(errors), _HEADERS):
            # A name with a subscript is the program's own array, such as queue[tail].
            is_settled = re.search(rf"<{header}>|\b{name}\[".encode(), source.text)
            if name in _HEADERS[header].split() and not is_settled:
                yield Cause("missing-header", say("compile.header", name=name, header=header))
    for cause, text, other in _other_builds(source, errors):
        with contextlib.suppress(CompileError, HarnessError):  # there may be no such compiler
            build(other)
            yield Cause(cause, text)
    yield from matching(_NOT_FOUND, errors)
    if first := _FIRST_ERROR.search(str(error)):
        yield from _first_complaint(source, first)
    elif error.note == say("running.no-main"):
        yield Cause("missing-main", say("compile.no-main"))


def _other_builds(source: Source, errors: str) -> Iterator[tuple[str, Text, Source]]:
    def with_line(line: bytes) -> Source:
        return source._replace(text=line + without_mark(source.text))

    if source.language == "c":
        if re.search("'(?:bool|true|false)'", errors):
            yield "missing-header", say("compile.stdbool"), with_line(b"#include <stdbool.h>\n")
        text = say("compile.const-size" if "variably modified" in errors else "compile.cpp-named-c")
        yield "cpp-named-c", text, source._replace(language="c++")
    if source.language == "c++":
        if b"namespace std" not in source.text:
            using = with_line(b"namespace std {}\nusing namespace std;\n")
            yield "missing-header", say("compile.no-std"), using
        for standard in ("c++20", "c++2b"):
            newer = source._replace(options=source.options._replace(std=standard))
            yield "newer-standard", say("compile.newer-standard", standard=standard), newer


def _first_complaint(source: Source, first: re.Match[str]) -> Iterator[Cause]:
    line, complaint = int(first["line"] or first["python_line"]), first["text"] or first["python"]
    if first["file"] == "caller" and re.search(_UNCLOSED, complaint):
        yield Cause("syntax-error", say("compile.unclosed"))
    if first["file"] not in (None, os.path.basename(source.name)):  # inside a standard header
        return
    for name in undeclared_names(complaint + (first["rest"] if "find symbol" in complaint else "")):
        yield Cause("unknown-name", say("compile.unknown", line=line, name=name))
    written = b"".join(source.text.splitlines()[line - 1 : line]).decode(errors="replace")
    report = f"{source.language}: {complaint}\n{written}"
    yield from matching(_IN_THE_FIRST, report, line=line, complaint=complaint)
