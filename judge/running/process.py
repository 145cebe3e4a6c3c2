"""The one way to start a process: through the platform's runner (platforms/runner.h)."""

from __future__ import annotations

import contextlib
import functools
import os
import tempfile
import threading
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from typing import IO

from judge import platforms
from judge.message import HarnessError, say
from judge.paths import require_room, scratch_directory
from judge.running import cache, tools
from judge.running.program import CompileError, Limits, Run

_FLOOD_KEPT_BYTES = 4096


class StartError(HarnessError):
    """The system could not start the command."""


class Process:
    """A runner with its files. It stays alive from one run of a command to the next."""

    def __init__(
        self, environment: Mapping[str, str], folder: Path | None = None, confined: bool = True
    ):
        """Programs run in this folder, or in a new one. Only the benchmarks are not confined."""
        self._runner: Popen[bytes] | None = None
        self._lock = threading.RLock()
        self._disk = scratch_directory()
        temporary = tempfile.TemporaryDirectory(prefix="mazekit-", dir=self._disk)
        self._files = files = contextlib.ExitStack()
        weakref.finalize(self, files.close)  # a job can be stopped at any line, even in `close`
        files.enter_context(contextlib.suppress(OSError))  # Windows removes no file that is in use
        self._scratch = Path(files.enter_context(temporary))
        self.folder = folder or self._scratch / "work"
        self.folder.mkdir(exist_ok=True)
        self._input = files.enter_context((self._scratch / "input").open("w+b", buffering=0))
        self._output = files.enter_context((self._scratch / "output").open("w+b", buffering=0))
        self._environment = {**environment, **_temporary_files_in(self.folder)}
        self._own_right = ("w" if confined else "-") + str(self.folder)

    def close(self) -> None:
        """Kill whatever still runs. Safe while another thread is inside `execute`."""
        with self._lock:
            self._stop()
            self._input.close()
        self._files.close()

    def start(self, command: Sequence[str], reads: Sequence[str]) -> Popen[bytes]:
        """A new runner, of this command. Ctrl-C misses it: it lives to kill the program."""
        with self._lock:
            if self._input.closed:
                raise HarnessError(say("running.process-ended"))
            self._stop()
            rights = (self._own_right, *(f"r{path}" for path in dict.fromkeys(reads)))
            (self._scratch / "access").write_bytes(b"\0".join(map(os.fsencode, rights)))
            self._command = command
            self._runner = platforms.start_apart(
                [runner_path(), *command],
                self._environment,
                cwd=self._scratch,
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
            )
            return self._runner

    def execute(self, limits: Limits, stdin: bytes, files: Mapping[str, bytes]) -> Run:
        """One run of the started command. The files are put into its folder."""
        for name, data in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(data)
        self._input.seek(0)
        if self._input.write(stdin) != len(stdin):
            raise HarnessError(say("files.disk-full", folder=self._disk))
        self._input.truncate()
        times = (int(limits.seconds * 1000) + 1, int(limits.deadline * 1000) + 1)
        sizes = (limits.memory_mb << 10, limits.stack_mb << 10, limits.output_mb << 10)
        runner = self._runner
        assert runner is not None and runner.stdout is not None
        _tell(runner, b"%d %d %d %d %d %d\n" % (*times, *sizes, limits.stderr_kb))
        reply = runner.stdout.readline().split()
        require_room(self._disk)
        if not reply:
            raise HarnessError(say("running.process-ended"))
        start_error, status, cpu_ms, wall_ms, memory_kb, stopped_for, has_read, has_errors = reply
        if int(start_error):
            reason = platforms.error_text(int(start_error))
            raise StartError(say("running.cannot-start", name=self._command[0], reason=reason))
        errors = (self._scratch / "errors").read_bytes() if int(has_errors) else b""
        crash, crash_name = platforms.crash_of(int(status))
        return Run(
            *read_output(self._output, limits),
            stderr=with_judges_line_ends(errors).decode(errors="replace"),
            exit_code=0 if crash else int(status),
            crash=crash,
            crash_name=crash_name,
            cpu_ms=float(cpu_ms),
            wall_ms=float(wall_ms),
            memory_kb=int(memory_kb),
            stopped_for=stopped_for.decode(),
            read_input=has_read == b"1",
        )

    def _stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner is not None:
            with runner:  # closes its pipes, and waits for it
                _tell(runner, b"end\n")  # closing is not enough: a fork may hold a copy


def read_output(file: IO[bytes], limits: Limits) -> tuple[bytes, bool]:
    """What it printed, and whether that was too much."""
    size = file.seek(0, os.SEEK_END)
    flooded = size > limits.output_mb << 20
    file.seek(0)
    return with_judges_line_ends(file.read(_FLOOD_KEPT_BYTES if flooded else size)), flooded


def with_judges_line_ends(output: bytes) -> bytes:
    return output.replace(os.linesep.encode(), b"\n")


def _tell(runner: Popen[bytes], line: bytes) -> None:
    assert runner.stdin is not None
    with contextlib.suppress(OSError):  # a missing reply shows that it has ended
        os.write(runner.stdin.fileno(), line)


def _temporary_files_in(folder: Path) -> dict[str, str]:
    return dict.fromkeys(("TMPDIR", "TMP", "TEMP"), platforms.path_for_compiler(folder))


@functools.cache
def is_confined() -> bool:
    """Whether the runner finds its writing, reading, network and signals refused on this system."""
    with contextlib.closing(Process({})) as process:
        return process.start((), reads=()).wait() == 0


def runner_path() -> str:
    """The only compiler that runs outside the runner. It builds our own source."""
    folder = Path(platforms.__file__).parent
    main, name = folder / f"runner_{platforms.SYSTEM}.c", f"runner{platforms.EXECUTABLE_SUFFIX}"
    files = {path.name: path.read_bytes() for path in (main, *sorted(folder.glob("*.h")))}
    command = [*tools.compiler_for("c"), main.name, "-O1", *platforms.RUNNER_FLAGS, "-o", name]

    def compile_into(entry: Path) -> None:
        for file, content in files.items():
            (entry / file).write_bytes(content)
        variables = {**os.environ, **_temporary_files_in(entry), "LC_ALL": "C"}
        with platforms.start_apart(
            [*command, *platforms.LINK_FLAGS], variables, cwd=entry, stdout=PIPE, stderr=STDOUT
        ) as compiler:
            printed = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode or not (entry / name).exists():
            require_room(entry)
            raise tools.broken(command[0], CompileError(printed))

    return str(cache.entry((tools.identity(command), files), compile_into) / name)
