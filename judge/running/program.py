"""A source file, the program built from it, one run of that, and the record of a language."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.message import Text, say


class Function(NamedTuple):
    """What is called in a source that has no entry point. calling.py has the kinds of value."""

    name: str  # empty if any name will do
    arguments: tuple[tuple[str, str], ...]  # names and kinds; the first is the grid
    result: str


class Options(NamedTuple):
    """What the user's flags say about building and running. A language takes those that apply."""

    std: str | None = None
    include: tuple[str, ...] = ()
    python: str | None = None
    files: tuple[str, str] | None = None  # the program's input and output files
    all_errors: bool = False  # the compiler lists every error, however many
    stack_mb: int = 8  # linked in where that is the way; another limit costs a second build
    largest_mb: int = 1024  # of a compiled file, which holds any array with initial values
    refuses_old_c: bool = False  # the problem's judge has GCC 14 or later
    function: Function | None = None
    # Set in a class run, where a program and its compiler read only what their language needs.
    # These real paths stay closed even if they lie among such files.
    hidden: tuple[str, ...] | None = None


NO_OPTIONS = Options()


class Source(NamedTuple):
    name: str  # as the user wrote it
    language: str
    text: bytes
    options: Options = NO_OPTIONS

    def for_stack(self, stack_mb: int) -> Source:
        return self._replace(options=self.options._replace(stack_mb=stack_mb))


class Program(NamedTuple):
    source: Source
    command: tuple[str, ...]
    warnings: str = ""
    folder: Path | None = None  # its place in the cache
    needs: tuple[str, ...] = ()  # the files of its language
    flags: tuple[str, ...] = ()  # with these, `build` makes it again


class Limits(NamedTuple):
    seconds: float = 2.0
    memory_mb: int = 256
    stack_mb: int = 8
    output_mb: int = 64
    wall_seconds: float | None = None
    stderr_kb: int = 32

    @property
    def deadline(self) -> float:
        """Seconds on the clock: looser than the CPU limit, for programs that sleep or block."""
        return self.wall_seconds or 2 * self.seconds + 1


class Crash(NamedTuple):
    """An uncaught exception."""

    kind: str  # index, recursion, memory, null, input, arithmetic, missing-module, file-size, other
    line: int  # in the user's file; 0 if unknown
    text: str


class Run(NamedTuple):
    """What one run did. Judging decides what that means."""

    stdout: bytes = b""  # only its start, if it flooded
    flooded: bool = False
    stderr: str = ""  # its start and its end
    exit_code: int = 0
    crash: str = ""  # a key of the area `crashes` in the messages
    crash_name: str = ""  # such as SIGSEGV
    exception: Crash | None = None
    cpu_ms: float = 0
    wall_ms: float = 0
    memory_kb: int = 0
    stopped_for: str = "none"  # or "cpu", "wall", "memory", "output" or "processes"
    read_input: bool = True
    files_left: tuple[str, ...] = ()
    spare_ms: int = 0  # what its language may use beyond the limits
    spare_mb: int = 0
    short_stack_mb: int = 0  # its stack, if the system gave less than the limit
    missing_file: str = ""  # the output file of --files, if it wrote none
    kept: bytes = b""  # the file that the runner was asked to keep

    @property
    def output(self) -> str:
        """Standard output as text. Bytes that are not UTF-8 stay distinct from each other."""
        return self.stdout.decode(errors="surrogateescape")


class Language(NamedTuple):
    suffixes: tuple[str, ...]
    build: Callable[[Source, Sequence[str]], Program]
    speed_advice: Text
    stack_advice: Text = say("running.stack-advice")
    read_crash: Callable[[str], Crash | None] = lambda _: None  # from standard error
    limit_flags: Callable[[Limits], Sequence[str]] = lambda _: ()  # for a virtual machine
    native: bool = False  # built here into machine code
    start_seconds: float = 0.02  # a time limit under which any tiny run fits
    spare_ms: int = 0  # what its runtime may use beyond the limits
    spare_mb: int = 0

    def with_spare(self, limits: Limits) -> Limits:
        return limits._replace(
            seconds=limits.seconds + self.spare_ms / 1000,
            wall_seconds=limits.deadline + self.spare_ms / 1000,
            memory_mb=limits.memory_mb + self.spare_mb,
        )


class CompileError(Exception):
    """The source does not build. Its text is what the compiler printed; `note` is our own."""

    def __init__(self, output: str = "", note: Text = ""):
        super().__init__(output)
        self.note = note

    @property
    def first_line(self) -> Text:
        """The compiler's first error, or else whatever is known."""
        lines = str(self).strip().splitlines()
        errors = [line for line in lines if re.search("error|undefined ref|cannot find", line)]
        return next(iter(errors or lines), self.note)


class WrongFunctionError(CompileError):
    """The source has not the function, or not the entry point, that its problem needs."""


class CostlyBuildError(CompileError):
    """The compiler was stopped at one of its limits."""


class TooLargeError(CostlyBuildError):
    """The compiler was stopped before it could fill the disk."""


def with_own_name(messages: str, source: Source) -> str:
    """Put the user's file name where a compiler or traceback names the harness's copy."""
    name = os.path.basename(source.name)
    folder = r"""(?<=File ")[^"\n]*[/\\]|(?<![^\s"])[^\s"]*[/\\]"""
    copy = rf"(?:{folder})?submission(?:-\w+)?\.(?:cpp|c|py)\b|^(?!Caller\.)[\w$]+\.java(?=:)"
    return re.sub(copy, lambda _: name, messages, flags=re.MULTILINE)
