"""Warnings for an accepted program that a real judge may still turn down."""

from __future__ import annotations

from collections.abc import Sequence

from judge.cases import sampling
from judge.cases.case import Case
from judge.explain.cause import tip
from judge.explain.sanitize import Sanitizer
from judge.generating.rng import Rng
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.judging.verdicts import reserved_mb
from judge.message import Message, say

_CASES_TRIED = 6
_SANITIZED_BYTES = 300_000  # a larger input is too slow under sanitizers
_HUNTED_MAZES, _HUNTED_CELLS = 200, 2_000_000
_UNTIDY = {"\r\n": say("caution.crlf"), " \n": say("caution.trailing-blank")}


def cautions(prober: Prober, cases: Sequence[Case]) -> tuple[list[Message], Trial | None]:
    """The warnings, and an input on which an overflow that the cases survived does harm."""
    overflow, failure = _overflow(prober, cases)
    reserved, limit = reserved_mb(prober.program), prober.limits.memory_mb
    too_much = say("caution.reserved", reserved=reserved, limit=limit) if reserved > limit else None
    return list(filter(None, (too_much, _untidy_input(prober, cases), overflow))), failure


def _untidy_input(prober: Prober, cases: Sequence[Case]) -> Message | None:
    if prober.problem.layout.function:
        return None
    texts = [case.read_input().decode() for case in cases if 0 < case.size < 1000][:_CASES_TRIED]
    for line_end, untidy in _UNTIDY.items():
        trials = (
            prober.trial(prober.problem.read(text), text=text.replace("\n", line_end))
            for text in texts
        )
        if not all(trial.passed for trial in trials):
            return say("caution.untidy", untidy=untidy, advice=tip("read", prober.program))
    return None


def _overflow(prober: Prober, cases: Sequence[Case]) -> tuple[Message | None, Trial | None]:
    """An array that is too small may spill into its neighbour and do no harm, on this compiler."""
    sanitizer = Sanitizer(prober.program, prober.limits)
    for case in [case for case in cases if case.size <= _SANITIZED_BYTES][-_CASES_TRIED:]:
        errors = sanitizer.errors(case.read_input().decode())
        if past := [error for error in errors if error.kind == "past"]:
            harm = _harm(prober, case) if any(error.writes for error in errors) else None
            return say("caution.overflow", case=case.name, error=past[0].message), harm
        if freed := [error for error in errors if error.kind == "freed"]:
            return say("caution.freed", case=case.name, line=freed[0].line), None
    return None, None


def _harm(prober: Prober, case: Case) -> Trial | None:
    """Among random mazes as large as those that overflowed."""
    problem, rng = prober.problem, Rng("harm")
    mazes = problem.read(case.read_input().decode())
    for number in range(min(_HUNTED_MAZES, _HUNTED_CELLS // sum(maze.area for maze in mazes))):
        others = tuple(sampling.random_maze(problem, rng, maze.rows, maze.cols) for maze in mazes)
        if not (trial := prober.trial(others)).passed:
            return trial._replace(case=trial.case._replace(name=f"overflow-{number + 1}"))
    return None
