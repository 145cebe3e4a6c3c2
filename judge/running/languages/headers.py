"""The C++ library: bits/stdc++.h precompiled, and what libc++ lacks of the judges' library."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Sequence
from pathlib import Path

from judge import platforms
from judge.message import HarnessError
from judge.paths import require_room
from judge.running import cache, compilers, tools
from judge.running.program import CompileError, Source
from judge.user_files import without_mark

STAND_IN_FLAGS = ("-idirafter", "include", "-include", "libcxx.h")
# Only comments and standard headers may come first: a macro or a pragma would change the header.
_BEGINS_WITH_ALL_HEADERS = re.compile(
    rb"(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*(?!/))*\*/|#[ \t]*include[ \t]*<(?:[a-z_]+|std[a-z]+\.h)>)*"
    rb"#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
)
_HEADER, _HEADER_ROOM_MB = "all.h", 400
# Builds that differ only in these flags share one header.
_NOT_IN_THE_HEADER = ("-W", "-w", "-ftrivial-auto-var-init")


def stand_ins() -> dict[str, bytes]:
    """The files of STAND_IN_FLAGS. They change nothing under GCC's library."""
    names = ("include/libcxx.h", "include/bits/stdc++.h")
    return {name: (Path(__file__).parent.parent / name).read_bytes() for name in names}


def precompiled_flags(compiler: Sequence[str], source: Source) -> list[str]:
    """The flags that spare a program the compiling of bits/stdc++.h, if it begins with that."""
    begins = source.options.function or _BEGINS_WITH_ALL_HEADERS.match(without_mark(source.text))
    if not begins or any(Path(folder, "bits").exists() for folder in source.options.include):
        return []
    compiler = [word for word in compiler if not word.startswith(_NOT_IN_THE_HEADER)]
    command = [*compiler, *STAND_IN_FLAGS, "-x", "c++-header", _HEADER, "-o", f"{_HEADER}.gch"]
    files = {_HEADER: b"#include <bits/stdc++.h>\n", **stand_ins()}

    def precompile(folder: Path) -> None:
        # Of many jobs one makes it, and the others go without. A claim lasts for its minute.
        cache.place((command, time.time() // 60)).mkdir()
        require_room(folder, _HEADER_ROOM_MB)
        compilers.call(command, folder, files)

    try:
        folder = cache.entry((tools.identity(command), files), precompile)
    except (CompileError, HarnessError, FileExistsError):
        return []  # it only saves time, and may be what does not fit on the disk
    return ["-include", os.path.join(platforms.path_for_compiler(folder), _HEADER)]
