"""Checking a problem file against its samples, so that no student is blamed for its mistake."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.definition.problem import Problem
from judge.message import say
from judge.problem_file.entries import BadEntry, Changes, Entries
from judge.problem_file.inputs import USUAL_INPUT
from judge.problem_file.samples import (
    Build,
    Sample,
    allowed,
    blank_lines_of,
    excerpt,
    has_its_lines,
    mismatch,
    read_sample,
)


def checked_by_samples(
    entries: Entries, files: Sequence[tuple[Path, Path]], build: Build
) -> Problem:
    """The problem, with what only the samples can tell. HarnessError if they contradict it."""
    samples = tuple(read_sample(*pair) for pair in files)
    entries = entries.changed(blank_lines_of(entries.values, samples, build))
    if entries.has("reference") and not entries.has("answer"):
        # Only the reference knows the question, so a corner is no end where a sample has a wall.
        goal, start = ({} if entries.has(role) else {role: "none"} for role in ("goal", "start"))
        dropped = allowed(entries.values, ({}, goal, start, goal | start), samples, _reads, build)
        entries = entries.changed(next(dropped, {}))
    problem = build(entries)
    for sample in samples:
        if wrong := mismatch(problem, sample):
            from judge.readings.changes import mends

            lines = excerpt(mends(entries, samples, build))
            advice = say("file.one-line-mends", lines=lines) if lines else say("file.no-line-mends")
            told = {"input": excerpt(sample.input.splitlines()), "wrong": wrong, "advice": advice}
            raise BadEntry(say("file.contradicted", path=entries.path, sample=sample.name, **told))
    if not all(has_its_lines(problem, sample) for sample in samples):
        layouts = allowed(entries.values, _other_line_ends(entries), samples, has_its_lines, build)
        if other := next(allowed(entries.values, layouts, samples, build=build), None):
            raise entries.error("input", say("file.other-line-ends", input=other["input"]))
    return problem


def _reads(problem: Problem, sample: Sample) -> bool:
    return not mismatch(problem, sample, by_output=False)


def _other_line_ends(entries: Entries) -> Iterator[Changes]:
    """The same fields, with up to three line ends more or fewer."""
    parts = re.split(r"(\s*/\s*|\s+)", entries.text("input", USUAL_INPUT).strip())
    gaps = range(1, len(parts), 2)
    for chosen in (*zip(gaps), *itertools.combinations(gaps, 2), *itertools.combinations(gaps, 3)):
        flipped = {at: " " if "/" in parts[at] else " / " for at in chosen}
        yield {"input": "".join(flipped.get(at, part) for at, part in enumerate(parts))}
