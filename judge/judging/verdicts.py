"""Verdicts on how a program ran, before its output is looked at."""

from __future__ import annotations

from judge.judging.results import Outcome
from judge.message import say
from judge.running.build import Program, language_of
from judge.running.executable import static_megabytes
from judge.running.runner import Limits, Run

# Some judges count the memory that a program declares and others what it touches. Past this
# multiple of the limit we call it MLE; between the two, we warn.
_STATIC_ALLOWANCE = 2


def reserved_mb(program: Program) -> int:
    return static_megabytes(program.command[0]) if language_of(program.source).native else 0


def static_outcome(program: Program, limits: Limits) -> Outcome | None:
    reserved = reserved_mb(program)
    if reserved <= _STATIC_ALLOWANCE * limits.memory_mb:
        return None
    return Outcome("MLE", say("runs.static", reserved=reserved, limit=limits.memory_mb))


def run_outcome(run: Run, limits: Limits) -> Outcome | None:
    """None for a normal end within the limits. Measurements decide, not how it was stopped."""
    if run.flooded:
        return Outcome("OLE", say("runs.printed", limit=limits.output_mb))
    if run.crash == "file-size" or (run.exception and run.exception.kind == "file-size"):
        return Outcome("OLE", say("runs.large-file", limit=limits.output_mb))
    if run.stopped_for == "output":
        return Outcome("OLE", say("running.large-folder", limit=3 * limits.output_mb))
    if run.stopped_for == "processes":
        return Outcome("RE", say("running.many-processes"))
    if run.memory_kb > (limits.memory_mb + run.spare_mb) << 10:
        return Outcome("MLE", say("runs.memory", limit=limits.memory_mb))
    if run.cpu_ms > limits.seconds * 1000 + run.spare_ms:
        return Outcome("TLE", say("runs.cpu", limit=limits.seconds + run.spare_ms / 1000))
    if run.wall_ms > limits.deadline * 1000 + run.spare_ms:
        return Outcome("TLE", say("runs.asleep", limit=limits.deadline + run.spare_ms / 1000))
    return _bad_ending(run, limits)


def _bad_ending(run: Run, limits: Limits) -> Outcome | None:
    if not (run.crash or run.exit_code):
        if run.missing_file:
            return Outcome("WA", say("runs.missing-file", name=run.missing_file))
        return None
    if run.exception and run.exception.kind == "memory":
        return Outcome("MLE", say("runs.refused-memory"))
    if not run.crash:
        return Outcome("RE", say("runs.exit-code", code=run.exit_code))
    crash = say("runs.crash", name=run.crash_name, reason=say(f"crashes.{run.crash}"))
    if run.short_stack_mb and run.crash in ("memory", "stack"):
        crash = say("runs.short-stack", crash=crash, given=run.short_stack_mb, due=limits.stack_mb)
    return Outcome("RE", crash)
