"""Running a program on one input after another, confined and under limits."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping, Sequence
from typing import IO, NamedTuple

from judge import platforms
from judge.errors import HarnessError
from judge.message import say
from judge.paths import require_room
from judge.running import access, calling
from judge.running.build import build, command_source, language_of
from judge.running.process import Process, Start, is_confined, require_started, runner_path
from judge.running.program import Crash, Language, Limits, Program

__all__ = ["Limits", "Run", "Runner", "is_confined", "runner_path"]

_FLOOD_KEPT_BYTES = 4096


class Run(NamedTuple):
    """What one run did. Judging decides what that means."""

    stdout: bytes = b""  # only its start, if it flooded
    flooded: bool = False
    stderr: str = ""  # its start and its end
    exit_code: int = 0
    signal: int = 0  # 0 on Windows; `crash` says the same on every system
    cpu_ms: float = 0
    wall_ms: float = 0
    memory_kb: int = 0
    stopped_for: str = "none"  # or "cpu", "wall", "memory", "output" or "processes"
    read_input: bool = True
    files_left: tuple[str, ...] = ()
    crash: str = ""  # a key of the area `crashes` in the messages
    crash_name: str = ""  # such as SIGSEGV
    exception: Crash | None = None
    spare_ms: int = 0  # what its language may use beyond the limits
    spare_mb: int = 0
    short_stack_mb: int = 0  # its stack, if the system gave less than the limit
    missing_file: str = ""  # the output file of --files, if it wrote none
    kept: bytes = b""  # the file that the runner was asked to keep

    @property
    def output(self) -> str:
        """Standard output as text. Bytes that are not UTF-8 stay distinct from each other."""
        return self.stdout.decode(errors="surrogateescape")


class Runner:
    """Each run starts in an empty folder, the only place where it may write."""

    def __init__(
        self,
        program: Program | Sequence[str],
        environment: Mapping[str, str] | None = None,
        reads: Sequence[str] = (),
        keeps: str = "",
        confined: bool = True,
    ):
        """A bare command runs as it is. `reads` are files that it needs even in a class run."""
        if not isinstance(program, Program):
            program = Program(command_source(program[0]), tuple(program))
        self._program, self._language = program, language_of(program.source)
        base = access.program_environment() if confined else os.environ
        variables = {**base, **self._language.environment, **(environment or {})}
        self._start = Start((), variables, reads, confined)
        self._keeps = keeps
        self._launches: dict[tuple[int, int], tuple[Start, int]] = {}
        self._process = Process()
        self.folder = self._process.folder

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Kill whatever still runs. Safe while another thread is inside `run`."""
        self._process.close()

    def run(self, stdin: bytes, limits: Limits) -> Run:
        run, fields = self._attempt(stdin, limits)
        has_not_started = fields["start_error"] != "0"
        rebuilt = (has_not_started or run.exit_code) and self._rebuilt(limits)
        if rebuilt or has_not_started:  # a start can fail once by chance, as under a virus scanner
            run, fields = self._attempt(stdin, limits)
            require_started(fields, self._program.command[0])
        return run

    def _launch(self, limits: Limits) -> tuple[Start, int]:
        """How it starts under these limits, and the stack that it really gets."""
        key, program = (limits.memory_mb, limits.stack_mb), self._program
        if key not in self._launches:
            command, stack_mb = self._language.launch(program, limits)
            needs = (command[0], str(program.folder), *program.needs, *self._start.reads)
            reads = access.readable(needs, program.source.options.hidden)
            self._launches[key] = self._start._replace(command=command, reads=reads), stack_mb
        return self._launches[key]

    def _rebuilt(self, limits: Limits) -> bool:
        """The cache may drop a program that is in use, to make room for another run's."""
        program = self._program
        if program.flags is None or program.folder is None:
            return False
        if program.folder.exists() and os.path.exists(self._launch(limits)[0].command[0]):
            return False
        self._program = build(program.source, program.flags)
        self._launches.clear()
        self._process.stop()  # its rights are to the files that have gone
        return True

    def _attempt(self, stdin: bytes, limits: Limits) -> tuple[Run, dict[str, str]]:
        files, language = self._program.source.options.files, self._language
        start, stack_mb = self._launch(limits)
        self._give_input(stdin, files)
        fields, stderr = self._process.run(start, _with_spare(limits, language))
        require_room(self._process.disk)
        stdout, flooded = _read_output(self._process.output, limits)
        missing_file = ""
        if files and not (self.folder / files[1]).is_file():
            stdout, missing_file = b"", files[1]
        elif files:
            with (self.folder / files[1]).open("rb") as file:
                stdout, flooded = _read_output(file, limits)
        kept = self.folder / self._keeps if self._keeps else None
        run = Run(
            kept=kept.read_bytes() if kept and kept.is_file() else b"",
            stdout=calling.answers_in(stdout, self._program.source),
            flooded=flooded,
            stderr=stderr,
            exit_code=int(fields["exit"]),
            signal=int(fields["signal"]),
            cpu_ms=float(fields["cpu_ms"]),
            wall_ms=float(fields["wall_ms"]),
            memory_kb=int(fields["memory_kb"]),
            stopped_for=fields["stopped_for"],
            read_input=bool(files) or fields["read_input"] != "0",
            files_left=tuple(name for name in self._empty_folder() if name not in (files or ())),
            crash=fields["crash"],
            crash_name=fields["crash_name"],
            exception=language.read_crash(self._program, stderr) if stderr else None,
            spare_ms=language.spare_ms,
            spare_mb=language.spare_mb,
            short_stack_mb=stack_mb if stack_mb < limits.stack_mb else 0,
            missing_file=missing_file,
        )
        return run, fields

    def _give_input(self, data: bytes, files: tuple[str, str] | None) -> None:
        if files:
            (self.folder / files[0]).write_bytes(data)
            return
        stream = self._process.input
        stream.seek(0)
        if stream.write(data) != len(data):
            raise HarnessError(say("files.disk-full", folder=self._process.disk))
        stream.truncate()

    def _empty_folder(self) -> list[str]:
        names = os.listdir(self.folder)
        for name in names:
            path = self.folder / name
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)
        return names


def _with_spare(limits: Limits, language: Language) -> Limits:
    if not language.spare_ms:
        return limits
    return limits._replace(
        seconds=limits.seconds + language.spare_ms / 1000,
        wall_seconds=limits.deadline + language.spare_ms / 1000,
        memory_mb=limits.memory_mb + language.spare_mb,
    )


def _read_output(file: IO[bytes], limits: Limits) -> tuple[bytes, bool]:
    """What it printed, and whether that was too much."""
    size = file.seek(0, os.SEEK_END)
    flooded = size > limits.output_mb << 20
    file.seek(0)
    printed = file.read(_FLOOD_KEPT_BYTES if flooded else size)
    return platforms.with_judges_line_ends(printed), flooded
