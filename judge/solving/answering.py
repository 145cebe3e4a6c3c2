"""Answering inputs with a problem's generated solution, where the Python search is too slow."""

from __future__ import annotations

from collections.abc import Iterable

from judge.definition.problem import Problem
from judge.errors import HarnessError
from judge.message import say
from judge.running.build import CompileError, build, source_from
from judge.running.runner import Limits, Runner
from judge.solving.solution import can_solve, code_of

__all__ = ["Answerer", "Unanswered", "can_solve"]

_ROOMY = Limits(seconds=20, memory_mb=2048, output_mb=256)


class Unanswered(HarnessError):
    """The generated solution did not build, crashed or passed its limits."""


class Answerer:
    """For a problem of which `can_solve` holds. Where several routes are right, it gives any."""

    def __init__(self, problem: Problem):
        self._failure = say("solve.unanswered", problem=problem.id)
        self._plain = problem.layout.plain
        program = problem.replace(layout=problem.layout._replace(function=None))
        source = source_from("solution.c", code_of(program).encode())
        try:
            self._runner = Runner(build(source.for_stack(problem.stack_mb)))
        except CompileError as error:
            raise Unanswered(self._failure) from error

    def __enter__(self) -> Answerer:
        return self

    def __exit__(self, *exception: object) -> None:
        self._runner.close()

    def __call__(self, text: str) -> str:
        """The output for a valid input."""
        run = self._runner.run(self._plain(text).encode(errors="surrogateescape"), _ROOMY)
        if run.crash or run.exit_code or run.flooded or run.stopped_for != "none":
            raise Unanswered(self._failure)
        return run.output.replace("\r\n", "\n")


def outputs_of(problem: Problem, inputs: Iterable[str]) -> list[str]:
    with Answerer(problem) as answerer:
        return list(map(answerer, inputs))
