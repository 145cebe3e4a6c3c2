"""Hunting for an input that a program fails: tiny mazes, the problem's cases, then larger ones."""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Optional

from judge.cases import sampling
from judge.cases.case import Case, case_of
from judge.definition.problem import Problem
from judge.generating.rng import Rng
from judge.inputs.maze import Mazes
from judge.judging.plan import Plan, by_rules
from judge.judging.prober import Prober
from judge.judging.results import Outcome, Trial
from judge.judging.verdicts import static_outcome
from judge.parallel import in_processes
from judge.running.build import Program
from judge.running.runner import Limits, Run

_BATCH = 150
_TINY_BATCHES = 4

# What a worker sends back: how many inputs it ran, and the one that failed, by its number.
_Tried = tuple[int, Optional[tuple[int, Run, Outcome]]]


def stress_input(problem: Problem, seed: int, number: int) -> Mazes:
    """The same for a seed and a number, whatever the jobs. Most are tiny, as most bugs need."""
    rng, format = Rng(f"{seed}/{number}"), problem.format
    if number % 5 == 4 and problem.has_search and not problem.home.folder:
        return (rng.choice(sampling.at_the_edge(problem, rng)),) * format.mazes_per_input[0]
    if number < _BATCH:
        return sampling.small_input(problem, rng, 3 + number // 50)
    if number < _TINY_BATCHES * _BATCH or number % 50:
        return sampling.small_input(problem, rng, 6)
    if number % 2000 == 0:
        return sampling.small_input(problem, rng, 120)
    if number % 400 == 0 and not format.square:
        rows, cols = rng.choice([(rng.choice(format.rows), 2), (2, rng.choice(format.cols))])
        return (sampling.random_maze(problem, rng, rows, cols),) * format.mazes_per_input[0]
    return sampling.small_input(problem, rng, 24)


class Hunt(NamedTuple):
    problem: Problem
    program: Program
    limits: Limits
    cases: Sequence[Case]
    seed: int
    deadline: float

    def run(self, jobs: int, progress: Callable[[int], None]) -> tuple[int, Trial | None]:
        """How many inputs were run, and the first in their order that failed."""
        tried = 0
        with contextlib.closing(in_processes(self._try, self._batches(), jobs)) as results:
            for count, failed in results:
                tried += count
                progress(tried)
                if failed:
                    number, run, outcome = failed
                    return tried, Trial(self._case(number), run, outcome)
        return tried, None

    def _batches(self) -> Iterator[range]:
        """Numbers from 0 are random inputs; -1, -2, ... are the problem's cases."""
        own = [range(-number, 1 - number) for number in range(1, len(self.cases) + 1)]
        if self.problem.maker.has_one_maze or static_outcome(self.program, self.limits):
            return iter(own)
        random = (range(first, first + _BATCH) for first in itertools.count(0, _BATCH))
        batches = itertools.chain(itertools.islice(random, _TINY_BATCHES), own, random)
        return itertools.takewhile(lambda batch: batch.start == 0 or self._has_time(), batches)

    def _has_time(self) -> bool:
        return time.monotonic() < self.deadline

    def _case(self, number: int) -> Case:
        if number < 0:
            return self.cases[-number - 1]
        mazes = stress_input(self.problem, self.seed, number)
        return case_of(self.problem, f"random-{number + 1}", mazes)

    def _try(self, batch: range) -> _Tried:
        if batch.start not in (0, -1) and not self._has_time():
            return 0, None
        if batch.start < 0:
            cases = [self._case(batch.start)]
            failure = Plan(None, cases, by_rules(self.problem), self.limits).first_failure(
                self.program
            )
            return 1, (batch.start, failure.run, failure.outcome) if failure else None
        tried = 0
        inputs = [stress_input(self.problem, self.seed, number) for number in batch]
        prober = Prober(self.problem, self.program, self.limits)
        with prober, contextlib.closing(prober.trials(inputs)) as trials:
            for tried, (number, trial) in enumerate(zip(batch, trials), 1):
                if not trial.passed:
                    return tried, (number, trial.run, trial.outcome)
                if not self._has_time():
                    break
        return tried, None
