"""Running a program on one input after another, confined and under limits."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Mapping, Sequence

from judge import platforms
from judge.running import access, cache, calling
from judge.running.build import build, command_source, language_of
from judge.running.process import Process, StartError, is_confined, read_output, runner_path
from judge.running.program import Limits, Program, Run

__all__ = ["Limits", "Run", "Runner", "is_confined", "runner_path"]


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
        self._sizes: tuple[int, int] | None = None  # the memory and stack that it was started for
        base = access.program_environment() if confined else os.environ
        super().__init__({**base, **environment}, confined=confined)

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
        self._sizes = None  # the runner's rights are to the files that have gone
        return self._attempt(stdin, limits, files)

    def _is_evicted(self) -> bool:
        """The cache may drop a program that is in use, to make room for another run's."""
        folder, at_start = self._program.folder, self._sealed_at
        return folder is not None and (at_start == 0 or cache.sealed_at(folder) != at_start)

    def _start_for(self, limits: Limits) -> None:
        program, native = self._program, self._language.native
        self._sealed_at = cache.sealed_at(program.folder) if program.folder else 0
        linked = platforms.stack_flags(program.source.options.stack_mb)
        if native and program.flags and linked != platforms.stack_flags(limits.stack_mb):
            program = build(program.source.for_stack(limits.stack_mb), program.flags)
        executable, *arguments = program.command
        flags = self._language.limit_flags(limits)
        needs = (executable, str(program.folder), *program.needs)
        reads = access.readable(needs, program.source.options.hidden)
        self.start((executable, *flags, *arguments), reads)
        self._sizes = limits.memory_mb, limits.stack_mb
        given_mb = platforms.stack_given_mb(executable, limits.stack_mb, native)
        self._short_stack_mb = given_mb if given_mb < limits.stack_mb and not flags else 0

    def _attempt(self, stdin: bytes, limits: Limits, files: Mapping[str, bytes]) -> Run:
        if self._sizes != (limits.memory_mb, limits.stack_mb):
            self._start_for(limits)
        source, language = self._program.source, self._language
        own_files = source.options.files or ()
        if own_files:
            files, stdin = {**files, own_files[0]: stdin}, b""
        run = self.execute(language.with_spare(limits), stdin, files)
        if own_files and (self.folder / own_files[1]).is_file():
            with (self.folder / own_files[1]).open("rb") as file:
                stdout, flooded = read_output(file, limits)
            run = run._replace(stdout=stdout, flooded=flooded, read_input=True)
        elif own_files:
            run = run._replace(stdout=b"", missing_file=own_files[1], read_input=True)
        kept = self.folder / self._keeps if self._keeps else None
        return run._replace(
            kept=kept.read_bytes() if kept and kept.is_file() else b"",
            stdout=calling.answers_in(run.stdout, source),
            files_left=tuple(name for name in self._empty_folder() if name not in own_files),
            exception=language.read_crash(run.stderr) if run.stderr else None,
            spare_ms=language.spare_ms,
            spare_mb=language.spare_mb,
            short_stack_mb=self._short_stack_mb,
        )

    def _empty_folder(self) -> list[str]:
        names = os.listdir(self.folder)
        for path in (self.folder / name for name in names):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)
        return names
