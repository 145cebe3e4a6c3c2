"""Hunting for an input that a program fails: tiny mazes, the problem's cases, then larger ones."""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Iterator

from judge.cases import sampling
from judge.cases.case import Case, case_of
from judge.definition.problem import Problem
from judge.generating.rng import Rng
from judge.inputs.maze import Mazes
from judge.judging.plan import Plan, Progress, case_result
from judge.judging.prober import Prober
from judge.judging.results import Outcome, Result, Trial
from judge.judging.verdicts import static_outcome
from judge.message import say
from judge.parallel import in_processes
from judge.running.build import Program
from judge.running.runner import Run, runner_path

_BATCH = 150
_TINY_BATCHES = 4


def stress_input(problem: Problem, seed: int, number: int) -> Mazes:
    """The same for a seed and a number, whatever the jobs. Most are tiny, as most bugs need."""
    rng, format = Rng(f"{seed}/{number}"), problem.format
    if number % 5 == 4 and not problem.home.folder:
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


def hunt(
    seed: int, seconds: float, plan: Plan, program: Program, jobs: int, progress: Progress
) -> tuple[Result, Trial | None]:
    """As `Plan.judge`, but the result counts every input and lists only the failure.

    Inputs have numbers: from 0 they are random, and -1, -2, ... are the plan's cases.
    """
    assert plan.problem is not None
    problem, deadline = plan.problem, time.monotonic() + seconds

    def case(number: int) -> Case:
        if number < 0:
            return plan.cases[-number - 1]
        return case_of(problem, f"random-{number + 1}", stress_input(problem, seed, number))

    def try_batch(batch: range) -> tuple[range, Run, Outcome]:
        """The numbers that were run, and how the last ended. A worker cannot send a case back."""
        if batch.start < 0:
            (trial,) = plan.on([case(batch.start)]).trials(program)
            return batch, trial.run, trial.outcome
        inputs = [stress_input(problem, seed, number) for number in batch]
        prober = Prober(problem, program, plan.limits)
        with prober, contextlib.closing(prober.trials(inputs)) as trials:
            for count, trial in enumerate(trials, 1):
                if count == len(batch) or not trial.passed or time.monotonic() > deadline:
                    break
        return batch[:count], trial.run, trial.outcome

    is_settled = problem.maker.has_one_maze or bool(static_outcome(program, plan.limits))
    batches = _batches(len(plan.cases), is_settled, deadline)
    runner_path()  # or each worker would build it
    tried, failure = 0, None
    with contextlib.closing(in_processes(try_batch, batches, jobs)) as answers:
        for numbers, run, outcome in answers:
            tried += len(numbers)
            progress(say("result.tried", count=tried))
            if outcome.verdict != "AC":
                failure = Trial(case(numbers[-1]), run, outcome)
                break
    cases = [case_result(program, failure)] if failure else []
    return plan.result(program, cases)._replace(tried=tried), failure


def _batches(case_count: int, only_cases: bool, deadline: float) -> Iterator[range]:
    own = (range(-number, 1 - number) for number in range(1, case_count + 1))
    random = (range(first, first + _BATCH) for first in itertools.count(0, _BATCH))
    mixed = itertools.chain(itertools.islice(random, _TINY_BATCHES), own, random)
    for batch in own if only_cases else mixed:
        yield batch
        if time.monotonic() > deadline:
            return
