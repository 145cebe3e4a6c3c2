"""What a program is judged on, and judging it on that."""

from __future__ import annotations

import collections
import contextlib
from collections.abc import Callable, Generator, Sequence
from functools import cache
from typing import NamedTuple

from judge.cases.case import Case, mazes_of
from judge.cases.listing import problem_cases
from judge.definition.problem import Problem
from judge.judging.compare import compare_answer
from judge.judging.online import refuses_old_c
from judge.judging.results import CaseResult, Outcome, Trial
from judge.judging.verdicts import run_outcome, static_outcome
from judge.message import Text, say
from judge.parallel import jobs_that_fit
from judge.running.build import Program, Source, with_own_name
from judge.running.runner import Limits, Run, Runner
from judge.running.signatures import called

Comparer = Callable[[Case, bytes, Run], Outcome]  # the bytes are the input
Progress = Callable[[Text], None]

OUTPUT_LIMIT_MB = 32
_AHEAD_PER_JOB = 3  # trials that wait for their turn, each with its whole input and output
_STDERR_SHOWN = 2000


def limits_of(problem: Problem) -> Limits:
    return Limits(problem.time_limit, problem.memory_limit_mb, problem.stack_mb, OUTPUT_LIMIT_MB)


def by_rules(problem: Problem) -> Comparer:
    def compare(case: Case, _: bytes, run: Run) -> Outcome:
        return compare_answer(
            problem,
            lambda: mazes_of(problem, case.name, case.read_input()),
            case.read_expected(),
            run.output,
        )

    return compare


class Plan(NamedTuple):
    """What a program is judged on, and how much is to be said about it."""

    problem: Problem | None  # None for a user's own cases
    cases: Sequence[Case]
    compare: Comparer
    limits: Limits
    explains: bool = True
    shrink_seconds: float = 20.0
    typed: tuple[str, ...] = ()  # the words that named it in a command
    warnings: tuple[Text, ...] = ()  # of the cases, whatever the program
    notes: tuple[Text, ...] = ()
    shows_run: bool = True  # an explanation has the program's own run, at the cost of one build
    most_timeouts: int = 0  # judging goes on after a failure, until so many cases have timed out

    @staticmethod
    def of(problem: Problem, limits: Limits | None = None) -> Plan:
        """The problem's cases, rules and limits."""
        return Plan(
            problem, problem_cases(problem), by_rules(problem), limits or limits_of(problem)
        )

    @property
    def problem_id(self) -> str | None:
        return self.problem.id if self.problem else None

    def prepared(self, source: Source) -> Source:
        """To be built as the problem's own judge would build it."""
        source = called(source, self.problem.layout.function if self.problem else None)
        options = source.options._replace(refuses_old_c=refuses_old_c(self.problem))
        return source._replace(options=options).for_stack(self.limits.stack_mb)

    def on(self, cases: Sequence[Case]) -> Plan:
        return self._replace(cases=cases)

    def accepts(self, case: Case, output: bytes) -> bool:
        run = Run(output, False, "", 0, 0, 0, 0, 0, "none", True, ())
        return self.compare(case, b"", run).verdict == "AC"

    def first_failure(self, program: Program, jobs: int = 1) -> Trial | None:
        return self._replace(most_timeouts=0).judge(program, jobs)[1]

    def judge(
        self, program: Program, jobs: int = 1, progress: Progress = lambda _: None
    ) -> tuple[list[CaseResult], Trial | None]:
        """The result of each case that was run, and the first failure."""
        results: list[CaseResult] = []
        failure, timeouts = None, 0
        with contextlib.closing(self.trials(program, jobs)) as trials:
            for number in range(1, len(self.cases) + 1):
                progress(say("result.case-progress", number=number, count=len(self.cases)))
                results.append(case_result(program, trial := next(trials)))
                failure = failure or (None if trial.passed else trial)
                timeouts += trial.verdict == "TLE"
                if failure and timeouts >= self.most_timeouts:
                    break
        return results, failure

    def trials(self, program: Program, jobs: int = 1) -> Generator[Trial, None, None]:
        """One for each case, in their order for any number of jobs. Close it to stop early."""
        jobs = jobs_that_fit(min(jobs, len(self.cases)), self.limits.memory_mb)
        too_large = static_outcome(program, self.limits)

        def trial(case: Case) -> Trial:
            case = Case(case.name, case.size, cache(case.read_input), cache(case.read_expected))
            data, runner = case.read_input(), idle.pop()
            try:
                run = runner.run(data, self.limits)
            finally:
                idle.append(runner)
            outcome = too_large or run_outcome(run, self.limits) or self.compare(case, data, run)
            return Trial(case, run, outcome)

        with contextlib.ExitStack() as runners:
            idle = [runners.enter_context(Runner(program)) for _ in range(jobs)]
            yield from _in_threads(trial, self.cases, jobs) if jobs > 1 else map(trial, self.cases)


def case_result(program: Program, trial: Trial) -> CaseResult:
    run = trial.run
    stderr = "" if trial.passed else with_own_name(run.stderr[-_STDERR_SHOWN:], program.source)
    return CaseResult(trial.case.name, trial.outcome, run.cpu_ms, run.memory_kb, stderr)


def _in_threads(
    trial: Callable[[Case], Trial], cases: Sequence[Case], jobs: int
) -> Generator[Trial, None, None]:
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(jobs)
    due: collections.deque[Future[Trial]] = collections.deque()
    try:
        for case in cases:
            due.append(pool.submit(trial, case))
            if len(due) == _AHEAD_PER_JOB * jobs:
                yield due.popleft().result()
        while due:
            yield due.popleft().result()
    except (GeneratorExit, Exception):  # only Ctrl-C does not wait for the runs that have begun
        pool.shutdown(cancel_futures=True)
        raise
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
