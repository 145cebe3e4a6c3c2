"""Calling a compiler, confined and under limits, and keeping what it makes in the cache."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge import parallel
from judge.message import HarnessError, say
from judge.paths import cache_directory, require_room
from judge.running import access, cache, tools
from judge.running.process import Process
from judge.running.program import (
    NO_OPTIONS,
    CompileError,
    CostlyBuildError,
    Limits,
    Options,
    TooLargeError,
)

MEMORY_MB = 2048
_COMPILING = Limits(seconds=60, memory_mb=MEMORY_MB, stack_mb=64)
_LEAST_MB = 1024  # if this machine gives a compiler less, running out of it is no verdict
_WHOLE_LOG_KB = 8 << 10
_NO_ROOM = re.compile(r": (?:No space left on device|Disk quota exceeded)")
_NO_MEMORY = re.compile(r"^\S+: (?:fatal error: Killed signal|out of memory allocating)", re.M)
_TOO_LARGE = re.compile(r"File size limit exceeded|: '?File too large")
_MESSAGES = "messages.txt"


def compiled(
    command: Sequence[str],
    files: Mapping[str, bytes],
    options: Options = NO_OPTIONS,
    aids: Sequence[str] = (),
    needs: Sequence[str] = (),
    locale: str = "C",
) -> tuple[Path, str]:
    """`call`, kept in the cache: its folder and its messages.

    The flags in `aids` are not in the key: they follow from the rest, or only save time.
    """

    def fill(folder: Path) -> None:
        messages = call([*command, *aids], folder, files, options, needs, locale=locale)
        (folder / _MESSAGES).write_bytes(messages.encode())

    # What was built with the right to read any file must not serve a class run.
    folder = cache.entry((tools.identity(command), files, options.hidden is None), fill)
    return folder, (folder / _MESSAGES).read_text("utf-8")


def call(
    command: Sequence[str],
    folder: Path | None = None,
    files: Mapping[str, bytes] = {},
    options: Options = NO_OPTIONS,
    needs: Sequence[str] = (),
    environment: Mapping[str, str] | None = None,
    locale: str = "C",
) -> str:
    """Run a compiler on these files, and return what it printed. Raises CompileError if it fails.

    Its messages are searched for causes, and in the locale C they are English with plain quotes.
    In a class run it may read only its own parts and what it `needs`.
    """
    limits = _COMPILING._replace(
        memory_mb=min(_COMPILING.memory_mb, parallel.memory_share_mb()),
        output_mb=options.largest_mb,
        stderr_kb=_WHOLE_LOG_KB if options.all_errors else _COMPILING.stderr_kb,
    )
    reads = access.readable((*access.tool_parts(command[0]), *needs), options.hidden)
    environment = environment or access.compiler_environment(options.hidden)
    process = Process({**environment, "LC_ALL": locale, "CCACHE_DISABLE": "1"}, folder)
    with contextlib.closing(process):
        process.start(command, reads)
        run = process.execute(limits, b"", files)
    messages = run.stdout.decode(errors="backslashreplace") + run.stderr
    made = [path for path in process.folder.rglob("*") if path.is_file()]
    if any(path.stat().st_size > limits.output_mb << 20 for path in made):
        run = run._replace(stopped_for="output")
    if run.exit_code or run.crash or run.stopped_for != "none":
        require_room(cache_directory("programs"))
        raise _failure(command[0], run.stopped_for, messages, limits)
    for path in made:
        path.chmod(0o755)  # a confined linker cannot change the mode of its output
    return messages


def _failure(compiler: str, stopped_for: str, messages: str, limits: Limits) -> Exception:
    if _NO_ROOM.search(messages):
        return HarnessError(say("files.disk-full", folder=cache_directory("programs")))
    if stopped_for == "output" or _TOO_LARGE.search(messages):
        return TooLargeError(note=say("running.large-build", limit=limits.output_mb))
    if stopped_for == "memory" and limits.memory_mb >= _LEAST_MB:
        return CostlyBuildError(note=say("running.compiler-memory", limit=limits.memory_mb))
    if stopped_for == "memory" or _NO_MEMORY.search(messages):
        return HarnessError(say("running.compiler-killed", compiler=compiler))
    if stopped_for != "none":
        return CostlyBuildError(note=say("running.slow-compiler", seconds=limits.seconds))
    return CompileError(messages)
