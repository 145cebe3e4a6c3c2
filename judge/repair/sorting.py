"""Sorting out one program's variants: which pass every probe, and which come nearer to it."""

from __future__ import annotations

import copy
import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.cases.case import Case
from judge.repair.variants import Ending, Variant, Variants
from judge.source.code import Edit

_FEW_PROBES, _SOME_PROBES, _KNOWN_PROBES = 4, 12, 32
# After these many probes, only these many variants that have failed one are kept.
_STAGES = {1: 24, _FEW_PROBES: 10, _SOME_PROBES: 5, _KNOWN_PROBES: 5}
_MOST_PASSING = 24  # with more, the probes fail by chance, as when an array overflows
_MOST_ENDLESS = 6  # each such run takes all of its time
_LEAST_PROGRESS = 0.05
_FOR_ENDING, _FOR_LIKENESS = 0.1, 0.7  # so a wrong answer beats a crash, and is far from a pass
_COMPARED_BYTES = 1000


class Score(NamedTuple):
    variant: Variant
    nearness: tuple[float, ...] = ()  # on each probe that it was run on; 1 where it passed

    @property
    def has_failed(self) -> bool:
        return any(nearness < 1 for nearness in self.nearness)


class Sorter:
    """The probes stand in the order in which they are run: a failing one first, if there is one."""

    def __init__(self, variants: Variants, probes: list[Case]):
        self.variants = variants
        self.nearness = functools.cache(self._nearness)
        endings = self._own_endings(probes)
        own = {case: self.nearness(case, ending.output) for case, ending in endings.items()}
        passing = [case for case in own if own[case] == 1]
        failing = [case for case in own if own[case] < 1]
        failing.sort(key=lambda case: (endings[case].is_slow, case.size))
        # Most variants fail the first probe as the program does, so that should take little time.
        failing[1:] = reversed(failing[1:])
        mixed = [case for pair in itertools.zip_longest(failing, passing) for case in pair if case]
        self.fails_a_probe = bool(failing)
        # If none fails, only a large input can tell, and the probes merely spare some runs of it.
        self.probes = mixed + probes[len(own) :] if failing else passing[:_SOME_PROBES]
        self._own = [own[case] for case in mixed]
        # Each right answer counts once, or a variant that always says "no route" would do well.
        answers = [case.read_expected().text for case in mixed]
        self._shares = [1 / answers.count(answer) for answer in answers]

    def _own_endings(self, probes: list[Case]) -> dict[Case, Ending]:
        """Of the unedited program, on enough probes to measure progress by."""
        plain = self.variants.unedited(probes[:_FEW_PROBES])
        own: dict[Case, Ending] = {}
        for stage in _in_stages(probes, (_SOME_PROBES, _KNOWN_PROBES)):
            own.update(zip(stage, self.variants.run([plain], stage)[0]))
            has_failed = any(self.nearness(case, own[case].output) < 1 for case in own)
            endless = sum(ending.is_slow for ending in own.values())
            if (has_failed and len(own) >= _KNOWN_PROBES) or endless >= _MOST_ENDLESS:
                break
        return own

    def _nearness(self, case: Case, output: bytes | None) -> float:
        """From 0 for a run that does not end well to 1 for one that passes."""
        if output is None:
            return 0
        if self.variants.plan.accepts(case, output):
            return 1
        wanted = _features(case.read_expected().text[:_COMPARED_BYTES])
        got = _features(output[:_COMPARED_BYTES].decode(errors="replace"))
        common = sum((wanted & got).values())
        # Both what the output lacks and what it has too much of count against it.
        likeness = sum(common / max(sum(own.values()), 1) for own in (wanted, got)) / 2
        return _FOR_ENDING + _FOR_LIKENESS * likeness

    def passes(self, variant: Variant, case: Case) -> bool:
        return self.nearness(case, self.variants.run([variant], [case])[0][0].output) == 1

    def scores(self, group: Sequence[Edit]) -> tuple[list[Score], float]:
        """The variants that pass every probe or do better than the program, and the work done."""
        variants = copy.copy(self.variants)  # with a count of its own: groups may run side by side
        variants.work, done = 0, 0
        alive = [Score(variant) for variant in variants.build(group)]
        for stage in _in_stages(self.probes, list(_STAGES)):
            going = [score for score in alive if done < _KNOWN_PROBES or not score.has_failed]
            alive = [score for score in alive if score.has_failed and done >= _KNOWN_PROBES]
            for score, endings in zip(going, variants.run([one.variant for one in going], stage)):
                new = map(self.nearness, stage, (ending.output for ending in endings))
                alive.append(Score(score.variant, (*score.nearness, *new)))
            done += len(stage)
            alive = self._hopeful(alive, _STAGES.get(done, _STAGES[_KNOWN_PROBES]))
        return alive, variants.work

    def _hopeful(self, scores: list[Score], most_failed: int) -> list[Score]:
        failed = [one for one in scores if one.has_failed and self.progress(one) >= _LEAST_PROGRESS]
        passing = [score for score in scores if not score.has_failed]
        failed.sort(key=self.progress, reverse=True)
        return passing[:_MOST_PASSING] + failed[:most_failed]

    def progress(self, score: Score) -> float:
        """The part of the way to passing that a variant has come. What it breaks counts twice."""
        probes = list(zip(self._shares, self._own, score.nearness))
        gain = sum(share * min(new - own, 2 * (new - own)) for share, own, new in probes)
        way = sum(share * (1 - own) for share, own, _ in probes)
        part = gain / way if way else 0
        # One of two mistakes may fail few probes. Its repair mends those, and breaks none.
        changed = {new == 1 for _, own, new in probes if (own == 1) != (new == 1)}
        return (1 + 2 * part) / 3 if changed == {True} else part


def _features(text: str) -> Counter[object]:
    """Its numbers, words and marks, anywhere; each word in its place; and each line's length."""
    tokens = re.findall(r"-?\d+|[^\W\d]+|\S", text)
    lengths = (len(line.split()) for line in text.rstrip().splitlines())
    return Counter([*tokens, *enumerate(text.split()), *enumerate(lengths)])


def _in_stages(cases: list[Case], ends: Sequence[int]) -> Iterator[list[Case]]:
    return filter(None, (cases[start:end] for start, end in zip((0, *ends), (*ends, None))))
