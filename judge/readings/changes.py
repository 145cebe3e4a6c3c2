"""The other things that one line of a problem file could plausibly say."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator

from judge.definition.problem import Problem
from judge.inputs.maze import InvalidInput
from judge.problem_file.entries import RULE_KEYS, Changes, Entries
from judge.problem_file.inputs import USUAL_INPUT, is_number
from judge.readings.fitting import guesses
from judge.readings.forms import output_forms
from judge.readings.layouts import NAMES
from judge.readings.samples import Build, Samples, allowed

_TOO_LARGE = 20_000  # bytes or cells take too long to solve again for every changed line
_MOST_MENDS = 3
_SWAPS = (("rows", "cols"), ("_row", "_col"), ("start_", "goal_"))
_WITH_NAMES = ("input", "moves", "limit", "break_walls")


def other_rules(entries: Entries, samples: Samples) -> Iterator[Changes]:
    """The file's own fields in another order, then each line of each guess by itself."""
    layout = entries.text("input", USUAL_INPUT).lower()
    for first, second in _SWAPS:
        yield {"input": second.join(part.replace(second, first) for part in layout.split(first))}
    names = dict(zip(NAMES, filter(is_number, dict.fromkeys(re.findall(r"\w+", layout)))))
    lines = dict.fromkeys(line for guess, _ in guesses(samples) for line in guess.lines.items())
    for key, value in (*lines, ("first_index", "1")):
        if key in _WITH_NAMES:
            value = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), value)
        if key in RULE_KEYS:
            yield {key: value}


def mends(entries: Entries, samples: Samples, build: Build) -> tuple[str, ...]:
    """Single lines that make every sample fit, one for each key."""
    problem, cells = build(entries), 0
    with contextlib.suppress(InvalidInput):
        cells = sum(maze.area for sample in samples for maze in problem.read(sample.input))
    if max(cells, sum(len(sample.input) for sample in samples)) >= _TOO_LARGE:
        return ()
    found: Changes = {}
    candidates = _candidates(entries, samples, problem)
    untried = (line for line in candidates if found.keys().isdisjoint(line))
    for line in allowed(entries.values, untried, samples, build=build):
        found.update(line)
    return tuple(f"{key} = {value}".strip() for key, value in found.items())[:_MOST_MENDS]


def _candidates(entries: Entries, samples: Samples, problem: Problem) -> Iterator[Changes]:
    """Other rules, wider limits, and other forms of the output."""
    yield from other_rules(entries, samples)
    yield from ({"output": "{answer}"}, {"ends_on_walls": "yes"})
    words = (word for sample in samples for word in sample.input.split())
    numbers = {int(word) for word in words if re.fullmatch("[0-9]{1,4}", word)}
    usual = dict.fromkeys(("rows", "cols", "side"), "1..100")
    for key, value in {**usual, **entries.values}.items():
        if limits := re.fullmatch(r"([0-9]{1,9})\s*\.\.\s*([0-9]{1,9})", value):
            least, most = map(int, limits.groups())
            for number in sorted(numbers, key=lambda n: max(least - n, n - most))[:200]:
                yield {key: f"{min(least, number)}..{max(most, number)}"}
    if not (entries.has("reference") or problem.answer.has_queries):
        with contextlib.suppress(InvalidInput):
            yield from ({key: form[key]} for form in output_forms(problem, samples) for key in form)
