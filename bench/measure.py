"""Whole-process CPU time and peak memory of programs, and ratios held against targets."""

from __future__ import annotations

import contextlib
import statistics
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.message import HarnessError
from judge.report.words import words
from judge.running.build import build, read_source
from judge.running.runner import Limits, Run, Runner

_ROOMY = Limits(seconds=60, memory_mb=2048, output_mb=256)


class Job(NamedTuple):
    command: Sequence[str]
    stdin: bytes = b""


class Cost(NamedTuple):
    cpu_ms: float
    memory_kb: float
    stdout: bytes  # the same in every round, for the caller to verify


def compiled(path: Path) -> tuple[str, ...]:
    """The command that runs a source file, built as a judge would build it."""
    return build(read_source(path)).command


def measure(jobs: Sequence[Job], rounds: int) -> list[Cost]:
    """The median cost of each job.

    The jobs take turns, so that a busy spell on the machine falls on all of them alike. A first,
    untimed round warms the caches and gives the output that every later round must repeat.
    """
    with contextlib.ExitStack() as stack:
        runners = [stack.enter_context(Runner(job.command, confined=False)) for job in jobs]
        outputs = [_run(runner, job).stdout for runner, job in zip(runners, jobs)]
        times: list[list[float]] = [[] for _ in jobs]
        peaks: list[list[int]] = [[] for _ in jobs]
        for _ in range(rounds):
            for index, job in enumerate(jobs):
                run = _run(runners[index], job)
                if run.stdout != outputs[index]:
                    raise HarnessError(f"{job.command[0]} gave two outputs for one input")
                times[index].append(run.cpu_ms)
                peaks[index].append(run.memory_kb)
    return [
        Cost(statistics.median(time), statistics.median(peak), output)
        for time, peak, output in zip(times, peaks, outputs)
    ]


def _run(runner: Runner, job: Job) -> Run:
    run = runner.run(job.stdin, _ROOMY)
    if run.exit_code or run.crash:
        ending = run.crash_name or f"status {run.exit_code}"
        raise HarnessError(f"{job.command[0]} ended with {ending}: {run.stderr.strip()}")
    return run


def at_least(label: str, ratio: float, target: float) -> bool:
    """Print a ratio beside its target, and say whether it is met."""
    return _report(label, ratio, f"at least {target:.3g}", ratio >= target)


def at_most(label: str, ratio: float, target: float) -> bool:
    """Print a ratio beside its target, and say whether it is met."""
    return _report(label, ratio, f"at most {target:.3g}", ratio <= target)


def _report(label: str, ratio: float, target: str, met: bool) -> bool:
    print(f"{'ok' if met else 'MISS':4}  {label}: {ratio:.3g} (target: {target})", flush=True)
    return met


def exit_status(main: Callable[[], int]) -> int:
    """Run a benchmark. One that cannot be measured ends with one line and status 2."""
    try:
        return main()
    except HarnessError as error:
        print(f"bench: {words(error.message)}", file=sys.stderr)
        return 2
