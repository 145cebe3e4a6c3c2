"""C and C++."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
import re
from collections.abc import Sequence

from judge import platforms
from judge.message import HarnessError, say
from judge.running import access, calling, compilers, tools
from judge.running.languages import headers
from judge.running.program import CompileError, Crash, Language, Options, Program, Source

# The judges' standard, then those of older compilers: Dev-C++ has GCC 4.9.
_STANDARDS = {"c": ("gnu11", "gnu99"), "c++": ("gnu++17", "gnu++14", "gnu++11", "gnu++98")}
_COPIES = {"c": "submission.c", "c++": "submission.cpp"}
_EXECUTABLE = "program.exe"  # MinGW adds this ending unless it is there
_NO_ERROR_LIMIT = "-ferror-limit=0"  # Clang stops at 20, and GCC does not know the flag
_PREPROCESSED_MB = 64
_EMPTY_PROGRAM = b"int main(void) { return 0; }\n"

# Old C, such as a missing #include, is what GCC 14 refuses and earlier compilers only warn about.
# It always builds, and `refuses_old_c` decides. Only these two flags are known to every compiler.
_LENIENT = ("-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int")
_OLD_KINDS = (
    "implicit-function-declaration|implicit-int|int-conversion|return-mismatch"
    "|incompatible-(?:function-)?pointer-types|declaration-missing-parameter-type"
)
_OLD_ERROR = re.compile(rf"error: .*\[-W({_OLD_KINDS}|return-type)\]")
# Older compilers have no name of their own for two of the kinds.
_OLD_WORDS = r"'return' with (?:no|a) value|\S*void function '\w+' should|parameter names \(without"
_OLD_WARNING = re.compile(rf"warning: (.*\[-W(?:{_OLD_KINDS})\]|{_OLD_WORDS})")


def _build(source: Source, flags: Sequence[str]) -> Program:
    compiler, is_c = _with_standard(source), source.language == "c"
    compiler += _LENIENT if is_c else ()
    compiler += [*flags, *platforms.stack_flags(source.options.stack_mb)]
    try:
        program = build_with(compiler, source)
    except CompileError as error:
        lenient = {f"-Wno-error={kind}" for kind in _OLD_ERROR.findall(str(error))}
        if is_c and not lenient <= set(flags):
            return _build(source, [*flags, *sorted(lenient)])
        if is_c and source.name.endswith(".C"):  # it is C on Windows, and C++ to GCC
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
    """The compiler's messages as GCC 14 would give them, or "" if that accepts the program."""
    errors, count = _OLD_WARNING.subn(r"error: \1", program.warnings)
    is_c89 = (program.source.options.std or "").endswith(("89", "90"))
    return errors if count and program.source.language == "c" and not is_c89 else ""


def build_with(compiler: Sequence[str], source: Source) -> Program:
    """Build with exactly this compiler and these flags."""
    copy, options, is_cpp = _COPIES[source.language], source.options, source.language == "c++"
    for included in options.include:
        if not os.path.isdir(included):
            raise HarnessError(say("running.no-include", folder=os.path.abspath(included)))
    precompiled = headers.precompiled_flags(compiler, source) if is_cpp else []
    files = calling.files_of(source, copy)
    others = [f"-I{platforms.path_for_compiler(folder)}" for folder in options.include]
    if is_cpp:
        files.update(headers.stand_ins())
        others += headers.STAND_IN_FLAGS
    others += ["-include", "caller.h"] if options.function else []
    if options.all_errors and accepts((compiler[0], _NO_ERROR_LIMIT), source.language):
        others.append(_NO_ERROR_LIMIT)
    needs = (*options.include, *map(os.path.dirname, precompiled[1:]))
    if options.include:  # what it takes from there belongs in the cache's key
        small = options._replace(largest_mb=_PREPROCESSED_MB)
        whole = compilers.call([*compiler, *others, "-E", "-P", copy], None, files, small, needs)
        files["included"] = hashlib.sha256(whole.encode()).digest()
    command = [*compiler, copy, "-o", _EXECUTABLE, *platforms.LINK_FLAGS]
    try:
        folder, warnings = compilers.compiled(command, files, options, precompiled + others, needs)
    except CompileError as error:
        if not precompiled or copy in str(error) or error.note:
            raise
        # The error is not about the source: some MinGW builds cannot load their own header.
        folder, warnings = compilers.compiled(command, files, options, others, needs)
    executable = str(folder / _EXECUTABLE)
    return Program(source, (executable,), warnings, folder, access.tool_parts(compiler[0]))


def _with_standard(source: Source) -> list[str]:
    """The compiler, with the standard that was asked for or else the newest usual one it has."""
    compiler, asked = tools.compiler_for(source.language), source.options.std
    # A class may hand in both languages, and a standard is for one of them.
    of_the_other = r"(c|gnu)\d\w" if source.language == "c++" else r"(c|gnu)\+\+\d\w"
    if asked and re.fullmatch(of_the_other, asked):
        asked = None
    newer = ("gnu++20",) * (source.language == "c++" and bool(source.options.function))
    for standard in [asked] if asked else (*newer, *_STANDARDS[source.language]):
        if accepts((*compiler, f"-std={standard}"), source.language):
            return [*compiler, f"-std={standard}"]
    _require_working(tuple(compiler), source.language, None)
    if asked:
        raise HarnessError(say("running.no-standard", compiler=compiler[0], standard=asked))
    return compiler


@functools.cache
def accepts(compiler: tuple[str, ...], language: str) -> bool:
    """Whether a compiler builds with these flags. Only a yes is kept from one run to the next."""
    files = {_COPIES[language]: _EMPTY_PROGRAM}
    with contextlib.suppress(CompileError):
        folder, _ = compilers.compiled([*compiler, *files, "-o", _EXECUTABLE], files)
        return (folder / _EXECUTABLE).exists()
    return False


@functools.cache
def _require_working(
    compiler: tuple[str, ...], language: str, hidden: tuple[str, ...] | None
) -> None:
    """Unlike `accepts` it asks the compiler anew, which may have broken since its last yes."""
    files = {_COPIES[language]: _EMPTY_PROGRAM}
    try:
        compilers.call([*compiler, *files], None, files, Options(hidden=hidden))
    except CompileError as error:
        raise tools.broken(compiler[0], error) from error


def _read_crash(stderr: str) -> Crash | None:
    *before, rest = re.split("after throwing an instance of|uncaught exception of type", stderr)
    kinds = {"std::bad_alloc": "memory", "std::out_of_range": "index"}
    kind = next((kind for name, kind in kinds.items() if name in rest), "other")
    return Crash(kind, 0, " ".join(rest.split())) if before else None


C = Language((".c",), _build, say("running.c-speed-advice"), read_crash=_read_crash, native=True)
CPP = C._replace(
    suffixes=(".cpp", ".cc", ".cxx", ".c++"), speed_advice=say("running.cpp-speed-advice")
)
