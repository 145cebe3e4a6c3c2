"""Turning a source file into a program. Callers take every name that they need from here."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge import platforms
from judge.message import HarnessError, say
from judge.parallel import jobs_that_fit
from judge.running import compilers
from judge.running.languages import command, java, native, python
from judge.running.languages.native import old_c_errors as old_c_errors
from judge.running.program import NO_OPTIONS, Language
from judge.running.program import CompileError as CompileError
from judge.running.program import CostlyBuildError as CostlyBuildError
from judge.running.program import Options as Options
from judge.running.program import Program as Program
from judge.running.program import Source as Source
from judge.running.program import TooLargeError as TooLargeError
from judge.running.program import with_own_name as with_own_name
from judge.running.tools import compiler_for as compiler_for
from judge.user_files import read_bytes

SOURCE_LIMIT_MB = 1
_RECORDS = {
    "c": native.C,
    "c++": native.CPP,
    "python": python.PYTHON,
    "java": java.JAVA,
    "command": command.COMMAND,
}
LANGUAGES = {suffix: name for name, record in _RECORDS.items() for suffix in record.suffixes}

JUDGE_FLAGS = ("-O2", "-Wall", "-DONLINE_JUDGE")
QUICK_FLAGS = ("-O0", "-w", "-DONLINE_JUDGE")
SANITIZER_FLAGS = (
    "-O0",
    "-g1",  # line tables only
    "-DONLINE_JUDGE",
    "-fsanitize=address,undefined",
    "-fsanitize-recover=address",
    "-fno-common",
    "-D_GLIBCXX_ASSERTIONS",  # of the indexes of vector and string
)


def language_of(source: Source) -> Language:
    return _RECORDS[source.language]


def read_source(path: str | Path, options: Options = NO_OPTIONS) -> Source:
    """Its bytes are kept as they are, since they are what a judge's compiler would get."""
    return source_from(path, read_bytes(path, SOURCE_LIMIT_MB), options)


def source_from(path: str | Path, text: bytes, options: Options = NO_OPTIONS) -> Source:
    language = LANGUAGES.get(Path(path).suffix.lower())
    if language is None:
        suffixes = tuple(record.suffixes[0] for record in _RECORDS.values() if record.suffixes)
        raise HarnessError(say("running.unknown-language", path=path, suffixes=suffixes))
    return Source(str(path), language, text, options)


def command_source(line: str, options: Options = NO_OPTIONS) -> Source:
    return Source(line, "command", b"", options)


def parse_files(value: str) -> tuple[str, str]:
    """The two names that --files gives. They are plain names, in the program's own folder."""
    names = [name.strip() for name in value.split(",")]
    plain = (name.strip(os.curdir) and not set(name) & set("/\\:") for name in names)
    if len(set(names)) != 2 or len(names) != 2 or not all(plain):
        raise HarnessError(say("running.bad-files", value=value))
    return names[0], names[1]


def build(source: Source, flags: Sequence[str] = JUDGE_FLAGS) -> Program:
    """Build as a judge would: alone, away from the files beside it. The flags are for C and C++."""
    if source.options.function and flags == JUDGE_FLAGS and has_sanitizers(source):
        flags = (*flags, "-fsanitize=address")  # as on LeetCode
    try:
        program = language_of(source).build(source, flags)
    except CompileError as error:
        raise type(error)(with_own_name(str(error), source), error.note) from None
    return program._replace(warnings=with_own_name(program.warnings, source), flags=tuple(flags))


def build_tool(name: str, files: Mapping[str, bytes], flags: Sequence[str]) -> Path:
    """Build one of the kit's own C programs from these files. Raises CompileError."""
    units = sorted(file for file in files if file.endswith(".c"))
    executable = name + platforms.EXECUTABLE_SUFFIX
    words = [*compiler_for("c"), *units, *flags, "-o", executable, *platforms.LINK_FLAGS]
    return compilers.compiled(words, files)[0] / executable


def build_sanitized(source: Source, zeroed: bool = True) -> Program:
    """New variables start as zeros or, if not `zeroed`, as other bytes."""
    fill = f"-ftrivial-auto-var-init={'zero' if zeroed else 'pattern'}"
    if has_sanitizers(source, fill):  # GCC has this flag from 12 on
        return build(source, (*SANITIZER_FLAGS, fill))
    return build(source, SANITIZER_FLAGS)


def build_for_explaining(source: Source) -> Program:
    """`build`, while another core puts the sanitizers' build into the cache."""

    def build_ahead() -> None:
        with contextlib.suppress(CompileError, HarnessError, OSError):  # said when it is needed
            if has_sanitizers(source):
                build_sanitized(source)

    if jobs_that_fit(2, compilers.MEMORY_MB) < 2:
        return build(source)
    ahead = threading.Thread(target=build_ahead, daemon=True)
    ahead.start()
    try:
        program = build(source)
    except CompileError:  # not `finally`: Ctrl-C must not wait for a compiler
        ahead.join()
        raise
    ahead.join()
    return program


def has_sanitizers(source: Source, *with_flags: str) -> bool:
    return language_of(source).native and native.accepts(
        (*compiler_for(source.language), *SANITIZER_FLAGS, *with_flags), source.language
    )
