"""The earlier names of host.py, until their users have moved there."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from judge.running import host
from judge.running.build import CompileError, Program, Source
from judge.running.host import Request as Request
from judge.running.runner import Limits


class Reply(NamedTuple):
    state: str  # ended, failed, or slow
    cpu_ms: float = 0
    output: bytes = b""
    errors: str = ""
    memory_kb: int = 0


class Scripts(NamedTuple):
    source: Source
    texts: Mapping[int, bytes]

    def run(self, requests: Sequence[Request], limits: Limits) -> Generator[Reply, None, None]:
        found = host.host_for(self.source, [text for n, text in self.texts.items() if n])
        assert found is not None
        for run in found.run(requests, limits):
            state = "slow" if run.stopped_for == "cpu" else "failed" if run.exit_code else "ended"
            yield Reply(state, run.cpu_ms, run.stdout)


class Classes(NamedTuple):
    program: Program
    main_class: str

    def run(self, requests: Sequence[Request], limits: Limits) -> Generator[Reply, None, None]:
        return Scripts(self.program.source, {}).run(requests, limits)


def host_for(program: Program) -> Scripts | None:
    try:
        return Scripts(program.source, {}) if host.host_for(program.source) else None
    except CompileError:
        return None
