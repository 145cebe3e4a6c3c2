"""Many runs in one warm process, for the languages that take longer to start than a small maze.

A host is not quite a fresh process, so a verdict never rests on it alone. Each line of its input is
a request, "VARIANT INPUT_FILE CPU_MS ENDS_IF_SLOW". It replies "mazekit-run STATE CPU_MS OUTPUT",
with the output in base 64.
"""

from __future__ import annotations

import math
import re
from binascii import a2b_base64
from collections.abc import Generator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.running import calling
from judge.running.build import Program, Source, build
from judge.running.process import with_judges_line_ends
from judge.running.runner import Limits, Run, Runner

_REPLY = re.compile(rb"mazekit-run (ended|failed|slow) (\d+) ([A-Za-z0-9+/]*={0,2})\n")
_STATES = {
    b"ended": Run(),
    b"failed": Run(exit_code=1),
    b"slow": Run(stopped_for="cpu", wall_ms=math.inf),
}
_QUICK_START = "-XX:TieredStopAtLevel=1"  # no class lives long enough to be worth optimising
_HOST_SECONDS = 3  # a host starts again after this, which bounds a run that cannot be interrupted
_JAVA_EXIT = b"""
class MazekitExit {
    static void exit(int status) { throw new Error(status == 0 ? "mazekit-exit" : "failed"); }
}
"""


class Request(NamedTuple):
    variant: int
    input: bytes
    seconds: float
    ends_if_slow: bool = False  # its reply then comes at once, and a new host takes the rest


class Host(NamedTuple):
    program: Program
    guest: Source
    files: Mapping[str, bytes]  # what it finds in its folder, besides the inputs

    def run(self, requests: Sequence[Request], limits: Limits) -> Generator[Run, None, None]:
        """A run may take the host down with it. It has failed if it does so as the host's first."""
        names = {request.input: f"mazekit-{at}.in" for at, request in enumerate(requests)}
        files = {**self.files, **{name: data for data, name in names.items()}}
        lines = [
            f"{variant} {names[data]} {seconds * 1000:.0f} {ends_if_slow:d}\n"
            for variant, data, seconds, ends_if_slow in requests
        ]
        done = 0
        with Runner(self.program) as runner:
            while done < len(requests):
                seconds = _HOST_SECONDS + requests[done].seconds
                own = limits._replace(seconds=seconds, wall_seconds=None, output_mb=64)
                run = runner.run("".join(lines[done:]).encode(), own, files)
                for state, cpu_ms, output in _REPLY.findall(run.stdout) or [(b"failed", 0, b"")]:
                    printed = with_judges_line_ends(a2b_base64(output))
                    answers = calling.answers_in(printed, self.guest)
                    yield _STATES[state]._replace(stdout=answers, cpu_ms=int(cpu_ms))
                    done += 1


def host_for(source: Source, texts: Sequence[bytes] = ()) -> Host | None:
    """None if it has no host, which gives only the standard streams. Raises CompileError.

    In Python, variant 0 is the source and the texts follow. A Java program finds the variant's
    number in the property mazekit.variant.
    """
    if source.options.files or source.language not in ("python", "java"):
        return None
    if source.language == "python":
        files = {}
        for number, text in enumerate((source.text, *texts)):
            files.update(calling.files_of(source._replace(text=text), f"mazekit-{number}.py"))
        return Host(_built("python_host.py", source), source, files)
    text, exits = re.subn(rb"(?<![\w.])System\.exit\(", b"MazekitExit.exit(", source.text)
    *_, classes, main = build(source._replace(text=text + _JAVA_EXIT) if exits else source).command
    host = _built("JavaHost.java", source)
    command = (host.command[0], _QUICK_START, *host.command[1:], classes, main)
    return Host(host._replace(command=command, needs=(*host.needs, classes)), source, {})


def _built(name: str, guest: Source) -> Program:
    text = (Path(__file__).with_name("hosts") / name).read_bytes()
    return build(guest._replace(text=text, options=guest.options._replace(function=None)))
