"""What a program is judged on, and judging it on that."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from judge.cases.case import Case, mazes_of
from judge.cases.listing import problem_cases
from judge.definition.problem import Problem
from judge.judging.compare import compare_answer
from judge.judging.results import CaseResult, Outcome, Result, Trial
from judge.judging.verdicts import run_outcome, static_outcome
from judge.message import Text, say
from judge.parallel import jobs_that_fit
from judge.running.build import Program, Source, with_own_name
from judge.running.runner import Limits, Runner
from judge.running.signatures import called

Comparer = Callable[[Case, bytes], Outcome]  # the bytes are what the program printed
Progress = Callable[[Text], None]

OUTPUT_LIMIT_MB = 32
_AHEAD_PER_JOB = 8  # trials that wait for their turn, each with its whole input and output
_SIGNALS = (KeyboardInterrupt, SystemExit)
_MOST_STACK_MB = 1024
_STDERR_SHOWN = 2000
# Luogu has GCC 15, and AtCoder GCC 14. A problem names its judge in its id or in its link.
_NEW_GCC = re.compile(r"\A(?:luogu|atcoder)-|^ *link *=.*\b(?:luogu\.com|atcoder\.jp)", re.M)


def limits_of(problem: Problem) -> Limits:
    return Limits(problem.time_limit, problem.memory_limit_mb, problem.stack_mb, OUTPUT_LIMIT_MB)


def refuses_old_c(problem: Problem | None) -> bool:
    texts = (problem.id, *problem.home.texts.values()) if problem else ()
    return any(map(_NEW_GCC.search, texts))


def by_rules(problem: Problem) -> Comparer:
    def compare(case: Case, output: bytes) -> Outcome:
        return compare_answer(
            problem,
            lambda: mazes_of(problem, case.name, case.read_input()),
            case.read_expected(),
            output.decode(errors="surrogateescape"),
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
    most_timeouts: int = 0  # a problem's cases go on after a failure, until so many have timed out

    @staticmethod
    def of(problem: Problem, limits: Limits | None = None) -> Plan:
        """The problem's cases, rules and limits."""
        limits = limits or limits_of(problem)
        return Plan(problem, problem_cases(problem), by_rules(problem), limits)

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

    def within(self, seconds: float | None, memory_mb: int | None) -> Plan:
        """With the limits that came with a user's cases. The stack may take all the memory."""
        limits = self.limits._replace(seconds=seconds or self.limits.seconds)
        if memory_mb:
            limits = limits._replace(memory_mb=memory_mb, stack_mb=min(memory_mb, _MOST_STACK_MB))
        return self._replace(limits=limits)

    def warning(self, text: Text) -> Plan:
        return self._replace(warnings=(*self.warnings, text))

    def accepts(self, case: Case, output: bytes) -> bool:
        return self.compare(case, output).verdict == "AC"

    def first_failure(self, program: Program, jobs: int = 1) -> Trial | None:
        with contextlib.closing(self.trials(program, jobs)) as trials:
            return next((trial for trial in trials if not trial.passed), None)

    def judge(
        self, program: Program, jobs: int = 1, progress: Progress = lambda _: None
    ) -> tuple[Result, Trial | None]:
        """The result, and the first failure. A user's own cases are all run."""
        cases: list[CaseResult] = []
        failure, timeouts = None, 0
        with contextlib.closing(self.trials(program, jobs)) as trials:
            for number in range(1, len(self.cases) + 1):
                progress(say("result.case-progress", number=number, count=len(self.cases)))
                trial = next(trials)
                cases.append(case_result(program, trial))
                failure = failure or (None if trial.passed else trial)
                timeouts += trial.verdict == "TLE"
                if failure and self.problem and timeouts >= self.most_timeouts:
                    break
        return self.result(program, cases), failure

    def result(self, program: Program, cases: Sequence[CaseResult]) -> Result:
        verdict = next((case.outcome.verdict for case in cases if not case.passed), "AC")
        count, name = max(len(cases), len(self.cases)), program.source.name
        return Result(self.problem_id, name, verdict, tuple(cases), count, None, program.warnings)

    def trials(self, program: Program, jobs: int = 1) -> Generator[Trial, None, None]:
        """One for each case, in their order for any number of jobs. Close it to stop early."""
        jobs = jobs_that_fit(min(jobs, len(self.cases)), self.limits.memory_mb)
        too_large = static_outcome(program, self.limits)

        def trial(case: Case) -> Trial:
            data, runner = case.read_input(), idle.pop()
            case = Case(case.name, case.size, lambda: data, cache(case.read_expected))
            try:
                run = runner.run(data, self.limits)
            finally:
                idle.append(runner)
            outcome = too_large or run_outcome(run, self.limits) or self.compare(case, run.stdout)
            return Trial(case, run, outcome)

        with contextlib.ExitStack() as stack:
            idle = [stack.enter_context(Runner(program)) for _ in range(jobs)]
            each: Callable[..., Iterator[Trial]] = map
            if jobs > 1:
                from concurrent.futures import ThreadPoolExecutor

                pool = ThreadPoolExecutor(jobs)
                # The runs that have begun are waited for, unless a signal ends the judge.
                stack.push(lambda kind, *_: pool.shutdown(wait=kind not in _SIGNALS))
                each = pool.map
            for first in range(0, len(self.cases), _AHEAD_PER_JOB * jobs):
                yield from each(trial, self.cases[first : first + _AHEAD_PER_JOB * jobs])


def case_result(program: Program, trial: Trial) -> CaseResult:
    run = trial.run
    stderr = "" if trial.passed else with_own_name(run.stderr[-_STDERR_SHOWN:], program.source)
    return CaseResult(trial.case.name, trial.outcome, run.cpu_ms, run.memory_kb, stderr)
