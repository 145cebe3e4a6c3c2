"""Running a program on one input after another, confined and under limits."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Mapping, Sequence
from typing import IO

from judge import platforms
from judge.running import access, cache, calling
from judge.running.build import build, command_source, language_of
from judge.running.process import (
    Process,
    Start,
    StartError,
    is_confined,
    runner_path,
    with_judges_line_ends,
)
from judge.running.program import Limits, Program, Run

__all__ = ["Limits", "Run", "Runner", "is_confined", "runner_path"]

_FLOOD_KEPT_BYTES = 4096


class Runner(Process, contextlib.AbstractContextManager["Runner"]):
    """Each run starts in an empty folder, the only place where it may write."""

    def __init__(
        self,
        program: Program | Sequence[str],
        environment: Mapping[str, str] = {},
        keeps: str = "",
        confined: bool = True,
    ):
        """A bare command runs as it is."""
        if not isinstance(program, Program):
            program = Program(command_source(program[0]), tuple(program))
        self._program, self._language, self._keeps = program, language_of(program.source), keeps
        base = access.program_environment() if confined else os.environ
        self._start = Start((), {**base, **environment}, (), confined)
        self._launches: dict[tuple[int, int], tuple[Start, int]] = {}
        super().__init__()

    def __exit__(self, *exception: object) -> None:
        self.close()

    def run(self, stdin: bytes, limits: Limits, files: Mapping[str, bytes] = {}) -> Run:
        """The files are put into its folder."""
        # A start can fail once by chance, as under a virus scanner.
        with contextlib.suppress(StartError):
            run = self._attempt(stdin, limits, files)
            if not (run.exit_code and self._is_evicted()):
                return run
        if self._is_evicted():
            self._program = build(self._program.source, self._program.flags)
        self._launches.clear()
        self.stop()  # its rights are to the files that have gone
        return self._attempt(stdin, limits, files)

    def _is_evicted(self) -> bool:
        """The cache may drop a program that is in use, to make room for another run's."""
        return self._program.folder is not None and not (self._program.folder / cache.SEAL).exists()

    def _launch(self, limits: Limits) -> tuple[Start, int]:
        """How it starts under these limits, and the stack that the system really gives it."""
        key, program = (limits.memory_mb, limits.stack_mb), self._program
        if key not in self._launches:
            native = self._language.native
            linked = platforms.stack_flags(program.source.options.stack_mb)
            if native and program.flags and linked != platforms.stack_flags(limits.stack_mb):
                program = build(program.source.for_stack(limits.stack_mb), program.flags)
            executable, *arguments = program.command
            flags = self._language.limit_flags(limits)
            needs = (executable, str(program.folder), *program.needs)
            reads = access.readable(needs, program.source.options.hidden)
            start = self._start._replace(command=(executable, *flags, *arguments), reads=reads)
            stack_mb = platforms.stack_given_mb(executable, limits.stack_mb, native)
            self._launches[key] = start, limits.stack_mb if flags else stack_mb
        return self._launches[key]

    def _attempt(self, stdin: bytes, limits: Limits, files: Mapping[str, bytes]) -> Run:
        source, language = self._program.source, self._language
        own_files = source.options.files or ()
        if own_files:
            files, stdin = {**files, own_files[0]: stdin}, b""
        for name, data in files.items():
            (self.folder / name).write_bytes(data)
        start, stack_mb = self._launch(limits)
        allowed = language.with_spare(limits) if language.spare_ms else limits
        run = self.execute(start, allowed, stdin)
        stdout, flooded = _read_output(self.output, limits)
        missing_file = ""
        if own_files and not (self.folder / own_files[1]).is_file():
            stdout, missing_file = b"", own_files[1]
        elif own_files:
            with (self.folder / own_files[1]).open("rb") as file:
                stdout, flooded = _read_output(file, limits)
        kept = self.folder / self._keeps if self._keeps else None
        return run._replace(
            kept=kept.read_bytes() if kept and kept.is_file() else b"",
            stdout=calling.answers_in(stdout, source),
            flooded=flooded,
            read_input=run.read_input or bool(own_files),
            files_left=tuple(name for name in self._empty_folder() if name not in own_files),
            exception=language.read_crash(run.stderr) if run.stderr else None,
            spare_ms=language.spare_ms,
            spare_mb=language.spare_mb,
            short_stack_mb=stack_mb if stack_mb < limits.stack_mb else 0,
            missing_file=missing_file,
        )

    def _empty_folder(self) -> list[str]:
        names = os.listdir(self.folder)
        for path in (self.folder / name for name in names):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)
        return names


def _read_output(file: IO[bytes], limits: Limits) -> tuple[bytes, bool]:
    """What it printed, and whether that was too much."""
    size = file.seek(0, os.SEEK_END)
    flooded = size > limits.output_mb << 20
    file.seek(0)
    printed = file.read(_FLOOD_KEPT_BYTES if flooded else size)
    return with_judges_line_ends(printed), flooded
