"""Running one program on mazes, one input at a time."""

from __future__ import annotations

import contextlib
from collections.abc import Generator, Sequence

from judge.cases.case import Case, case_of
from judge.definition.problem import Problem
from judge.inputs.maze import Mazes
from judge.judging.compare import compare_answer
from judge.judging.results import Trial
from judge.judging.verdicts import run_outcome
from judge.running.build import CompileError, Program
from judge.running.runner import Limits, Run, Runner

_CONFIRMED_FIRST = 3  # wrong answers of a host that a fresh process must repeat, byte for byte


class Prober(contextlib.AbstractContextManager["Prober"]):
    def __init__(self, problem: Problem, program: Program, limits: Limits):
        self.problem = problem
        self.program = program
        self.limits = limits
        self._runner = Runner(program)
        self._agreed, self._host_differs = 0, False

    def __exit__(self, *exception: object) -> None:
        self._runner.close()

    def run(self, text: str, limits: Limits | None = None) -> Run:
        return self._runner.run(text.encode(), limits or self.limits)

    def trial(self, mazes: Mazes, limits: Limits | None = None, text: str | None = None) -> Trial:
        """Run and judge one input. `text` gives the same mazes written in another way."""
        case = case_of(self.problem, "random", mazes)
        run = self.run(text or case.read_input().decode(), limits)
        return self.judge(mazes, run, limits, case)

    def judge(
        self, mazes: Mazes, run: Run, limits: Limits | None = None, case: Case | None = None
    ) -> Trial:
        case = case or case_of(self.problem, "random", mazes)
        outcome = run_outcome(run, limits or self.limits) or compare_answer(
            self.problem, lambda: mazes, case.read_expected(), run.output
        )
        return Trial(case, run, outcome, mazes)

    def trials(
        self, inputs: Sequence[Mazes], limits: Limits | None = None
    ) -> Generator[Trial, None, None]:
        """`trial` on each small input, in a warm host if the language has one.

        The first failure is always a fresh process's, and so is each crash and time-out. Once a
        fresh process disagrees with the host, the host is not used again.
        """
        with contextlib.closing(self._hosted(inputs, limits or self.limits)) as runs:
            for mazes in inputs:
                run = None if self._host_differs else next(runs, None)
                yield self._from_host(mazes, run, limits) if run else self.trial(mazes, limits)

    def _from_host(self, mazes: Mazes, run: Run, limits: Limits | None) -> Trial:
        warm = self.judge(mazes, run._replace(cpu_ms=0), limits)  # its time includes warming up
        has_ended = _output_of(warm) is not None
        if warm.passed or (has_ended and self._agreed >= _CONFIRMED_FIRST):
            return warm._replace(is_warm=True)
        fresh = self.trial(mazes, limits)
        self._host_differs = _output_of(fresh) != _output_of(warm)
        self._agreed += has_ended
        return fresh

    def _hosted(self, inputs: Sequence[Mazes], limits: Limits) -> Generator[Run, None, None]:
        from judge.running.host import Request, host_for

        with contextlib.suppress(CompileError):  # the copy that the host needs does not build
            if host := host_for(self.program.source):
                texts = (self.problem.write(mazes).encode() for mazes in inputs)
                requests = [Request(0, text, limits.seconds, ends_if_slow=True) for text in texts]
                yield from host.run(requests, limits)


def _output_of(trial: Trial) -> bytes | None:
    return trial.run.stdout if trial.verdict in ("AC", "WA", "PE") else None
