"""Building mazeview, with neither make nor a shell, and handing it a record."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from subprocess import PIPE, Popen

from judge import platforms
from judge.message import HarnessError, say
from judge.paths import ROOT
from judge.report.terminal import progress
from judge.running.build import CompileError, build_tool

VIEWER = ROOT / "viewer"
# Those of viewer/viewer.mk, and C99's printf for MinGW. A record is small, so a quick build wins.
_FLAGS = (
    "-std=c99",
    "-O0",
    "-D_POSIX_C_SOURCE=200809L",
    "-D_DARWIN_C_SOURCE",
    "-D__USE_MINGW_ANSI_STDIO=1",
)


def assets_as_c() -> str:
    """The page and the messages, as numbers: C99 promises only 4095 characters in a literal."""
    embedded = sorted([*VIEWER.glob("page/[!.]*"), *VIEWER.glob("messages/*/*.txt")])
    files = {path.relative_to(VIEWER).as_posix(): path for path in embedded}
    files["VERSION"] = ROOT / "VERSION"
    lines = []
    for number, path in enumerate(files.values()):
        data = path.read_text("utf-8").encode() + b"\0"
        lines.append(f"static const unsigned char ASSET_{number}[] = {{")
        lines += ["".join(f"{byte}," for byte in line) for line in data.splitlines(keepends=True)]
        lines.append("};")
    lines.append("const Asset ASSETS[] = {")
    lines += [f'{{"{name}", ASSET_{number}}},' for number, name in enumerate(files)]
    return "\n".join([*lines, "{0, 0}};\n"])


def viewer_path() -> Path:
    sources = [*VIEWER.glob("*.[ch]"), *(VIEWER / platforms.SYSTEM).glob("*.[ch]")]
    files = {path.name: path.read_bytes() for path in sources}
    try:
        return build_tool("mazeview", {**files, "assets.inc": assets_as_c().encode()}, _FLAGS)
    except CompileError as error:
        raise HarnessError(say("watch.no-viewer", reason=error.first_line)) from error


def replay(record: bytes, words: Sequence[str]) -> bytes:
    """What mazeview prints, given its command and options. `play` may take the terminal over."""
    progress(say("watch.building"))
    command = [str(viewer_path()), *words, "--record", "-"]
    progress("")
    stdout = None if "play" in words and sys.stdout.isatty() else PIPE
    with Popen(command, stdin=PIPE, stdout=stdout, stderr=PIPE) as process:
        try:
            printed, complaint = process.communicate(record)
        finally:  # it is asked to end, not killed, so that it puts the terminal back
            process.terminate()
            process.wait()
    if complaint:
        raise HarnessError(complaint.decode(errors="replace").strip().removeprefix("mazeview: "))
    if process.returncode:
        raise SystemExit(process.returncode if process.returncode > 0 else 128 - process.returncode)
    return printed or b""
