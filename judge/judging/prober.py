"""Running one program on mazes, one input at a time."""

from __future__ import annotations

import contextlib
from collections.abc import Generator, Sequence

from judge.cases.case import case_of
from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.inputs.maze import Mazes
from judge.judging.compare import compare_answer
from judge.judging.plan import OUTPUT_LIMIT_MB, limits_of
from judge.judging.results import Trial
from judge.judging.verdicts import run_outcome
from judge.running.build import Program
from judge.running.runner import Limits, Run, Runner

__all__ = ["OUTPUT_LIMIT_MB", "Prober", "Trial", "limits_of", "reference_for"]

_CONFIRMED_FIRST = 3  # wrong answers of a host that a fresh process must repeat, byte for byte
_NO_RUN = Run(b"", False, "", 0, 0, 0, 0, 0, "none", True, ())


def reference_for(problem: Problem, mazes: Mazes) -> Expected:
    return Expected(lambda: problem.output(mazes))


class Prober:
    def __init__(self, problem: Problem, program: Program, limits: Limits):
        self.problem = problem
        self.program = program
        self.limits = limits
        self._runner = Runner(program)
        self._agreed, self._host_differs = 0, False

    def __enter__(self) -> Prober:
        return self

    def __exit__(self, *exception: object) -> None:
        self._runner.close()

    def run(self, text: str, limits: Limits | None = None) -> Run:
        return self._runner.run(text.encode(), limits or self.limits)

    def trial(self, mazes: Mazes, limits: Limits | None = None, text: str | None = None) -> Trial:
        """Run and judge one input. `text` gives the same mazes written in another way."""
        run = self.run(self.problem.write(mazes) if text is None else text, limits)
        return self.judge(mazes, run, limits)

    def trials(
        self, inputs: Sequence[Mazes], limits: Limits | None = None
    ) -> Generator[Trial, None, None]:
        """`trial` on each small input, in a warm host if the language has one.

        The first failure is always a fresh process's, and so is each crash and time-out. Once a
        fresh process disagrees with the host, the host is not used again.
        """
        from judge.running.hosting import Request, host_for

        limits, done = limits or self.limits, 0
        if not self._host_differs and (host := host_for(self.program)):
            texts = (self.problem.write(mazes).encode() for mazes in inputs)
            requests = [Request(0, text, limits.seconds, ends_if_slow=True) for text in texts]
            with contextlib.closing(host.run(requests, limits)) as replies:
                for mazes, reply in zip(inputs, replies):
                    output = reply.output if reply.state == "ended" else None
                    yield self._from_host(mazes, output, limits)
                    done += 1
                    if self._host_differs:
                        break
        for mazes in inputs[done:]:
            yield self.trial(mazes, limits)

    def confirmed(self, trial: Trial, limits: Limits | None = None) -> Trial:
        """For a trial that will be shown, or measured."""
        return self.trial(trial.mazes, limits) if trial.is_warm else trial

    def _from_host(self, mazes: Mazes, output: bytes | None, limits: Limits) -> Trial:
        if output is not None:
            warm = self.judge(mazes, _NO_RUN._replace(stdout=output), limits)
            if warm.passed or self._agreed >= _CONFIRMED_FIRST:
                return warm._replace(is_warm=True)
        fresh = self.trial(mazes, limits)
        if output == (None if run_outcome(fresh.run, limits) else fresh.run.stdout):
            self._agreed += output is not None
        else:
            self._host_differs = True
        return fresh

    def judge(self, mazes: Mazes, run: Run, limits: Limits | None = None) -> Trial:
        case = case_of(self.problem, "random", mazes)
        outcome = run_outcome(run, limits or self.limits) or compare_answer(
            self.problem, lambda: mazes, case.read_expected(), run.output
        )
        return Trial(case, run, outcome, mazes)
