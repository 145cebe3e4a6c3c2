"""C and C++."""

from __future__ import annotations

import functools
import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from judge import platforms
from judge.errors import HarnessError
from judge.message import say
from judge.paths import scratch_directory
from judge.running import access, cache, calling, compilers, old_c, tools
from judge.running.program import (
    CompileError,
    Crash,
    Language,
    Launch,
    Limits,
    Options,
    Program,
    Source,
    with_own_name,
)

# The judges' standard, then those of older compilers: Dev-C++ has GCC 4.9.
_STANDARDS = {"c": ("gnu11", "gnu99"), "c++": ("gnu++17", "gnu++14", "gnu++11", "gnu++98")}
# Old C always builds, and `refuses_old_c` decides. Every compiler knows these two names.
_OLD_C = ("-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int")
_NO_ERROR_LIMIT = "-ferror-limit=0"  # Clang stops at 20, and GCC does not know the flag
_WARNINGS, _CALLER = "warnings.txt", "caller.h"
_HEADER_SUFFIXES = ("", ".h", ".hh", ".hpp", ".hxx", ".inc", ".tcc")
_MOST_INCLUDED_FILES = 50_000


def _with_standard(source: Source) -> list[str]:
    """The compiler, with the standard that was asked for or else the newest usual one it has."""
    compiler, asked = tools.compiler_for(source.language), source.options.std
    # A class may hand in both languages, and a standard is for one of them.
    if asked and ("++" in asked) != (source.language == "c++") and _names_a_standard(asked):
        asked = None
    newer = ("gnu++20",) * (source.language == "c++" and bool(source.options.function))
    for standard in [asked] if asked else (*newer, *_STANDARDS[source.language]):
        if compilers.accepts((*compiler, f"-std={standard}"), source.language):
            return [*compiler, f"-std={standard}"]
    _require_working(tuple(compiler), source.language)
    if asked:
        raise HarnessError(say("running.no-standard", compiler=compiler[0], standard=asked))
    return compiler


def _names_a_standard(word: str) -> bool:
    return re.fullmatch(r"(c|gnu)(\+\+)?\d\w", word) is not None


def _with_flags(source: Source, flags: Sequence[str]) -> list[str]:
    compiler = _with_standard(source)
    own = _OLD_C if source.language == "c" else compilers.library_flags(compiler, flags)
    return [*compiler, *own, *flags]


def _header_flags(compiler: Sequence[str], source: Source, precompiled: bool = True) -> list[str]:
    included = source.options.include
    flags = [f"-I{platforms.path_for_compiler(folder)}" for folder in included]
    if source.language == "c++":
        if precompiled and not any(Path(folder, "bits").exists() for folder in included):
            start = b"#include <bits/stdc++.h>" if source.options.function else source.text
            flags += compilers.precompiled_header_flags(compiler, start)
        flags += compilers.gcd_flags(compiler, source.text)
    return flags + ["-include", _CALLER] * bool(source.options.function)


def compiler_command(source: Source, flags: Sequence[str]) -> list[str]:
    """All of the command that `build` would call, except the files and the libraries."""
    compiler = _with_flags(source, flags)
    return [*compiler, *_header_flags(compiler, source)]


def _build(source: Source, flags: Sequence[str]) -> Program:
    compiler = [*_with_flags(source, flags), *platforms.stack_flags(source.options.stack_mb)]
    try:
        program = build_with(compiler, source)._replace(flags=tuple(flags))
    except CompileError as error:
        lenient = old_c.lenient_flags(str(error)) if source.language == "c" else []
        if not set(lenient) <= set(flags):
            return _build(source, [*flags, *lenient])
        # .C is C on Windows and C++ to GCC, so it may be either.
        if source.language == "c" and source.name.endswith(".C"):
            return _build(source._replace(language="c++"), flags)
        _require_working(tuple(compiler), source.language, source.options.hidden)
        usual, *older = _STANDARDS[source.language]
        used = next((name for name in older if f"-std={name}" in compiler), None)
        if used and not (source.options.std or error.note):
            error.note = say("running.older-standard", usual=usual, used=used)
        raise
    if source.options.refuses_old_c and (errors := old_c_errors(program)):
        raise CompileError(errors, say("running.old-c-refused"))
    return program


def old_c_errors(program: Program) -> str:
    is_c = program.source.language == "c"
    return old_c.as_errors(program.warnings, program.source.options.std) if is_c else ""


def build_with(compiler: Sequence[str], source: Source) -> Program:
    """Build with exactly this compiler and these flags."""
    copy, all_errors = compilers.COPY_NAMES[source.language], source.options.all_errors
    texts = calling.files_of(source, copy)

    def compile_into(folder: Path) -> None:
        for name, text in texts.items():
            (folder / name).write_bytes(text)
        files = [copy, "-o", compilers.EXECUTABLE, *platforms.LINK_FLAGS]
        if all_errors and compilers.accepts((compiler[0], _NO_ERROR_LIMIT), source.language):
            files.append(_NO_ERROR_LIMIT)
        quick, plain = (_header_flags(compiler, source, choice) for choice in (True, False))
        own_headers = map(os.path.dirname, filter(os.path.isabs, quick))
        needs = (*source.options.include, str(compilers.INCLUDE), *own_headers)
        call = functools.partial(compilers.call, folder=folder, options=source.options, needs=needs)
        try:
            warnings = call([*compiler, *quick, *files])
        except CompileError as error:
            if quick == plain or copy in str(error) or error.note:
                raise
            # The error is not about the source: some MinGW builds cannot load their own header.
            warnings = call([*compiler, *plain, *files])
        (folder / _WARNINGS).write_bytes(warnings.encode())

    headers = [_headers_in(os.path.abspath(place)) for place in source.options.include]
    # What was built with the right to read any file must not serve a class run.
    key = (tools.identity(compiler), texts, headers, source.options.hidden is None)
    try:
        folder = cache.entry(key, compile_into)
    except CompileError as error:
        raise type(error)(with_own_name(str(error), source), error.note) from None
    warnings = with_own_name((folder / _WARNINGS).read_text("utf-8"), source)
    command, needs = (str(folder / compilers.EXECUTABLE),), access.tool_parts(compiler[0])
    return Program(source, command, warnings, folder=folder, needs=needs)


def _headers_in(folder: str) -> object:
    """For a cache key: it changes when a header does."""
    if not os.path.isdir(folder):
        raise HarnessError(say("running.no-include", folder=folder))
    stamps = []
    seen = 0
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        seen += len(names)
        if seen > _MOST_INCLUDED_FILES:
            return folder, os.urandom(8)  # building again is quicker than looking at them all
        for path in (Path(place, name) for name in sorted(names)):
            if path.suffix.lower() in _HEADER_SUFFIXES and path.exists():
                stamps.append((str(path), path.stat().st_size, path.stat().st_mtime_ns))
    return folder, stamps


@functools.cache
def _require_working(
    compiler: tuple[str, ...], language: str, hidden: tuple[str, ...] | None = None
) -> None:
    """A compiler that builds nothing is our trouble, not the user's compile error."""
    with tempfile.TemporaryDirectory(dir=scratch_directory()) as scratch:
        try:
            compilers.build_nothing(compiler, language, Path(scratch), Options(hidden=hidden))
        except CompileError as error:
            raise HarnessError(
                say("running.broken-compiler", compiler=compiler[0], reason=error.first_line)
            ) from error


def _launch(program: Program, limits: Limits) -> Launch:
    source, wanted = program.source, platforms.stack_flags(limits.stack_mb)
    if program.flags is not None and wanted != platforms.stack_flags(source.options.stack_mb):
        program = _build(source.for_stack(limits.stack_mb), program.flags)
    given_mb = platforms.stack_given_mb(program.command[0], limits.stack_mb, linked_here=True)
    return Launch(program.command, given_mb)


def _read_crash(program: Program, stderr: str) -> Crash | None:
    _, thrown, rest = stderr.rpartition("terminate called after throwing an instance of")
    if not thrown:
        _, thrown, rest = stderr.rpartition("uncaught exception of type")  # libc++
    if not thrown:
        return None
    kinds = {"std::bad_alloc": "memory", "std::out_of_range": "index"}
    kind = next((kind for name, kind in kinds.items() if name in rest), "other")
    return Crash(kind, 0, " ".join(rest.split()))


C = Language(
    "C",
    (".c",),
    _build,
    _launch,
    _read_crash,
    say("running.stack-advice"),
    say("running.c-speed-advice"),
    native=True,
)
CPP = C._replace(
    title="C++",
    suffixes=(".cpp", ".cc", ".cxx", ".c++"),
    speed_advice=say("running.cpp-speed-advice"),
)
