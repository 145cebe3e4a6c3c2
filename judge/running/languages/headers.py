"""The C++ library: bits/stdc++.h precompiled, and what libc++ lacks of the judges' library."""

from __future__ import annotations

import functools
import os
import re
import time
from collections.abc import Sequence
from pathlib import Path

from judge import platforms
from judge.errors import HarnessError
from judge.paths import require_room
from judge.running import cache, compilers, tools
from judge.running.program import CompileError, Source
from judge.user_files import without_mark

INCLUDE = Path(__file__).parent.with_name("include")
CHECKED_INDEXES = "-D_GLIBCXX_ASSERTIONS"  # of vector and string
# The same for libc++, from each of these versions on.
_LIBCXX_CHECKS = (
    (180000, "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"),
    (15000, "-D_LIBCPP_ENABLE_ASSERTIONS=1"),
    (1, "-D_LIBCPP_DEBUG=0"),
)
# Only comments and standard headers may come first: a macro or a pragma would change the header.
_BEGINS_WITH_ALL_HEADERS = re.compile(
    rb"(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*(?!/))*\*/|#[ \t]*include[ \t]*<(?:[a-z_]+|std[a-z]+\.h)>)*"
    rb"#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
)
_HEADER, _HEADER_ROOM_MB = "all.h", 400
# Builds that differ only in these flags share one header.
_NOT_IN_THE_HEADER = ("-W", "-w", "-ftrivial-auto-var-init")


def library_flags(compiler: Sequence[str], flags: Sequence[str]) -> list[str]:
    """What libc++, as on macOS, needs to behave as the judges' library does under these flags."""
    version = _libcxx_version(tuple(compiler))
    if not version:
        return []
    checks = next(flag for first, flag in _LIBCXX_CHECKS if version >= first)
    stand_ins = ["-idirafter", platforms.path_for_compiler(INCLUDE)]
    return [*stand_ins, checks] if CHECKED_INDEXES in flags else stand_ins


@functools.cache
def _libcxx_version(compiler: tuple[str, ...]) -> int:
    files = {"ask.cpp": b"#include <cstddef>\nversion _LIBCPP_VERSION\n"}
    try:
        folder, _ = compilers.compiled([*compiler, "-E", "-P", *files, "-o", "answer"], files)
    except CompileError:
        return 0
    version = re.search(rb"^version (\d+)", (folder / "answer").read_bytes(), re.MULTILINE)
    return int(version[1]) if version else 0


def gcd_flags(compiler: Sequence[str], source: Source) -> list[str]:
    on_libcxx = platforms.path_for_compiler(INCLUDE) in compiler
    return ["-include", str(INCLUDE / "gcd.h")] if on_libcxx and b"__gcd" in source.text else []


def precompiled_flags(compiler: Sequence[str], source: Source) -> list[str]:
    """The flags that spare a program the compiling of bits/stdc++.h, if it begins with that."""
    begins = source.options.function or _BEGINS_WITH_ALL_HEADERS.match(without_mark(source.text))
    if not begins or any(Path(folder, "bits").exists() for folder in source.options.include):
        return []
    compiler = [word for word in compiler if not word.startswith(_NOT_IN_THE_HEADER)]

    def precompile(folder: Path) -> None:
        # Of many jobs one makes it, and the others go without. A claim lasts for its minute.
        cache.place((compiler, time.time() // 60)).mkdir()
        require_room(folder, _HEADER_ROOM_MB)
        # Clang wants the header to stay where it was, so it is given one that never moves.
        original = platforms.path_for_compiler(INCLUDE / _HEADER)
        command = [*compiler, "-x", "c++-header", original, "-o", f"{_HEADER}.gch"]
        compilers.call(command, folder, {_HEADER: b"#include <bits/stdc++.h>\n"})

    try:
        folder = cache.entry(("header", tools.identity(compiler)), precompile)
    except (CompileError, HarnessError, FileExistsError):
        return []  # it only saves time, and may be what does not fit on the disk
    return ["-include", os.path.join(platforms.path_for_compiler(folder), _HEADER)]
