"""Checking a problem file against its samples, so that no student is blamed for its mistake."""

from __future__ import annotations

import contextlib
import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.definition.checker import accepts
from judge.definition.expected import tidy
from judge.definition.problem import Problem
from judge.inputs.calls import plain_output
from judge.inputs.maze import InvalidInput
from judge.inputs.pasted import unpasted
from judge.message import HarnessError, Text, say
from judge.problem_file.entries import BadEntry, Changes, Entries
from judge.problem_file.inputs import USUAL_INPUT
from judge.problem_file.meaning import problem_of
from judge.user_files import TEXT_LIMIT_MB, read_text

_SHOWN_LINES, _SHOWN_WIDTH = 12, 70
_BLANK_LINES = ("between cases", "before cases", "after layers", "between cases, after layers")


class Sample(NamedTuple):
    name: str
    input: str
    output: str


Samples = tuple[Sample, ...]
Build = Callable[[Entries], Problem]


def read_sample(path: Path, answer: Path, limit_mb: int = TEXT_LIMIT_MB) -> Sample:
    given, output = (unpasted(read_text(file, limit_mb)) for file in (path, answer))
    return Sample(str(path), given, plain_output(given, output))


def checked_by_samples(
    entries: Entries, files: Sequence[tuple[Path, Path]], build: Build
) -> Problem:
    """The problem, with what only the samples can tell. HarnessError if they contradict it."""
    samples = tuple(read_sample(*pair) for pair in files)
    entries = entries.changed(blank_lines_of(entries.values, samples, build))
    if entries.has("reference") and not entries.has("answer"):
        # Only the reference knows the question, so a corner is no end where a sample has a wall.
        goal, start = ({} if entries.has(role) else {role: "none"} for role in ("goal", "start"))
        ends: tuple[Changes, ...] = ({}, goal, start, goal | start)
        unreadable = functools.partial(mismatch, by_output=False)
        dropped = allowed(entries.values, ends, samples, unreadable, build)
        entries = entries.changed(next(dropped, {}))
    problem = build(entries)
    for sample in samples:
        if wrong := mismatch(problem, sample):
            from judge.readings.changes import mends

            lines = mends(entries, samples, build)
            advice = say("file.one-line-mends", lines=lines) if lines else say("file.no-line-mends")
            told = {"input": excerpt(sample.input.splitlines()), "wrong": wrong, "advice": advice}
            raise BadEntry(say("file.contradicted", path=entries.path, sample=sample.name, **told))
    if any(lines_differ(problem, sample) for sample in samples):
        layouts = allowed(entries.values, _other_line_ends(entries), samples, lines_differ, build)
        if other := next(allowed(entries.values, layouts, samples, build=build), None):
            raise entries.error("input", say("file.other-line-ends", input=other["input"]))
    return problem


def _other_line_ends(entries: Entries) -> Iterator[Changes]:
    """The same fields, with up to three line ends more or fewer."""
    parts = re.split(r"(\s*/\s*|\s+)", entries.text("input", USUAL_INPUT).strip())
    gaps = range(1, len(parts), 2)
    for chosen in (*zip(gaps), *itertools.combinations(gaps, 2), *itertools.combinations(gaps, 3)):
        flipped = {at: " " if "/" in parts[at] else " / " for at in chosen}
        yield {"input": "".join(flipped.get(at, part) for at, part in enumerate(parts))}


def mismatch(problem: Problem, sample: Sample, by_output: bool = True) -> Text:
    """Empty if the problem reads the sample's input and, with `by_output`, gives its output."""
    try:
        mazes = problem.read(sample.input, checked=True)
    except InvalidInput as error:
        return say("file.sample-unreadable", wrong=error.message)
    if not by_output:
        return ""
    output = problem.output(mazes)
    # A right output may itself be indented, and the sample has lost that.
    if any(accepts(problem, mazes, own, sample.output) for own in {output, unpasted(output)}):
        return ""
    wanted, made = (tidy(text).split("\n") for text in (sample.output, output))
    same = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], zip(wanted, made)))
    first = same if same >= _SHOWN_LINES else 0
    name = "file.other-reference" if problem.home.reference else "file.other-answer"
    return say(name, line=first + 1, wanted=excerpt(wanted[first:]), got=excerpt(made[first:]))


def lines_differ(problem: Problem, sample: Sample, blank_ones: bool = False) -> bool:
    """The problem writes the sample's input with another number of words on some line."""

    def shape(text: str) -> list[int]:
        counts = (len(line.split()) for line in text.strip().splitlines())
        return [count for count in counts if count or blank_ones]

    mazes = problem.read(sample.input)
    return not problem.layout.function and shape(problem.write(mazes)) != shape(sample.input)


def allowed(
    lines: Mapping[str, str],
    candidates: Iterable[Changes],
    samples: Samples,
    fault: Callable[[Problem, Sample], object] = mismatch,
    build: Build = problem_of,
) -> Iterator[Changes]:
    """The candidates with which the lines state a problem that has the fault on no sample."""
    for changes in candidates:
        # Besides a bad line, a reference may crash on a misread sample.
        with contextlib.suppress(HarnessError, InvalidInput):
            problem = build(Entries({**lines, **changes}))
            if not any(fault(problem, sample) for sample in samples):
                yield changes


def fits_samples(lines: Changes, samples: Samples) -> bool:
    return bool(list(allowed({}, [lines], samples)))


def blank_lines_of(
    lines: Mapping[str, str], samples: Samples, build: Build = problem_of
) -> Changes:
    """A program that reads line by line needs the blank lines that the samples have."""
    if "blank_lines" in lines or not any("\n\n" in tidy(s.input).strip() for s in samples):
        return {}
    candidates = ({"blank_lines": blanks} for blanks in _BLANK_LINES)
    fault = functools.partial(lines_differ, blank_ones=True)
    return next(allowed(lines, candidates, samples, fault, build), {})


def excerpt(lines: Sequence[str]) -> tuple[str, ...]:
    shown = [
        line[:_SHOWN_WIDTH] + ("..." if len(line) > _SHOWN_WIDTH else "")
        for line in lines[:_SHOWN_LINES]
    ]
    return (*shown, "...") if len(lines) > _SHOWN_LINES else tuple(shown)
