"""Another reading of the samples that a failing program follows. Then the file may be wrong."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator

from judge.cases import sampling
from judge.cases.case import is_sample
from judge.definition.checker import accepts
from judge.definition.problem import Problem
from judge.describe.unconfirmed import entries_of, with_sentences
from judge.generating.rng import Rng
from judge.inputs.maze import InvalidInput
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.message import HarnessError, Text, say
from judge.problem_file.entries import RULE_KEYS, RULE_TOPICS, TOPICS, Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.problem_file.sentences import sentences
from judge.readings.changes import other_rules
from judge.readings.fitting import fits
from judge.readings.samples import Samples, allowed, fits_samples, read_sample
from judge.running.build import Program
from judge.running.runner import Limits

_MAZES, _MOST_RIVALS = 80, 40
_MOST_BYTES = 5000  # of the samples, and of the failing input
_GUESSES, _GUESSES_IF_UNCONFIRMED = 500, 4000


def other_reading(own: Problem, program: Program, limits: Limits, failure: Trial) -> Text:
    """Empty if there is none."""
    if failure.verdict not in ("WA", "PE", "RE") or is_sample(failure.case.name):
        return ""
    samples = tuple(read_sample(*pair) for pair in own.home.samples)
    size = max(failure.case.size, sum(len(sample.input) for sample in samples))
    if not (samples and own.home.has_all_rules_in_its_file) or size > _MOST_BYTES:
        return ""
    entries = entries_of(own)
    fitting = map(Entries, allowed({}, _candidates(entries, samples), samples))
    explaining = (other for other in fitting if _may_explain(problem_of(other), failure))
    for other in itertools.islice(explaining, _MOST_RIVALS):
        rival = problem_of(other)
        differing = set(sentences(entries, own)) ^ set(sentences(other, rival))
        keys = {each.key for each in differing if each.topic in RULE_TOPICS}
        changed = [key for key in keys if entries.values.get(key) != other.values.get(key)]
        if changed and _is_followed(rival, program, limits):
            lines = with_sentences(other, rival, changed)
            return say("unsure.other-reading", count=_MAZES, lines=lines)
    return ""


def _is_followed(rival: Problem, program: Program, limits: Limits) -> bool:
    rng = Rng("rival")
    inputs = (sampling.small_input(rival, rng, 4 + number % 4) for number in range(_MAZES))
    # A rival may have no valid maze besides the samples.
    with Prober(rival, program, limits) as prober, contextlib.suppress(HarnessError):
        return all(prober.trial(mazes).passed for mazes in inputs)
    return False


def _candidates(entries: Entries, samples: Samples) -> Iterator[Changes]:
    """The file with one line changed, then whole other readings."""
    own = {key: value for key, value in entries.values.items() if key != "unconfirmed"}
    yield from ({**own, **line} for line in other_rules(entries, samples))
    guesses = _GUESSES_IF_UNCONFIRMED if entries.unconfirmed else _GUESSES
    promises = {key: own[key] for key in own.keys() & TOPICS["promises"]}
    kept = {key: own[key] for key in own.keys() & {"no_route", "blank_lines"}}
    for fit in fits(samples, guesses):
        sizes = {key: own[key] for key in fit.lines.keys() & own.keys() - RULE_KEYS}
        lines = {**kept, **fit.lines, **sizes}
        yield {**lines, **promises} if fits_samples({**lines, **promises}, samples) else lines


def _may_explain(rival: Problem, failure: Trial) -> bool:
    """It rules the failing input out, or it has the program's answer to it."""
    try:
        mazes = rival.read(failure.case.read_input().decode(errors="replace"), checked=True)
    except InvalidInput:
        return True
    is_answer = accepts(rival, mazes, rival.output(mazes), failure.run.output)
    return is_answer and failure.verdict != "RE"
