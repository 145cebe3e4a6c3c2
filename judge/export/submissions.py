"""The wrong solutions of an ICPC package, each in the folder of its verdict.

That format judges otherwise than the kit: white space never counts, running out of memory is a
crash, and the stack may use all the memory. So each wrong solution is judged again by those rules.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Sequence

from judge.cases.case import Case
from judge.definition.problem import Problem
from judge.errors import HarnessError
from judge.judging.plan import Plan, by_rules, limits_of
from judge.judging.results import Trial
from judge.judging.text import compare_text
from judge.judging.verdicts import reserved_mb
from judge.judging.wrong import WrongSolution
from judge.message import say
from judge.running.build import CompileError, build

# The format's default: a slow submission must still be too slow with this multiple of the time.
_TIME_SAFETY_MARGIN = 2
_FOLDERS = {"RE": "run_time_error", "MLE": "run_time_error", "TLE": "time_limit_exceeded"}


def folder_of(wrong: WrongSolution, problem: Problem, cases: Sequence[Case]) -> str:
    """Raises a HarnessError with the reason, if no folder is sure to be right."""
    if len(wrong.verdicts) > 1:
        raise HarnessError(say("export.unsure", verdicts=wrong.verdicts))
    try:
        program = build(wrong.source)
    except CompileError as error:
        raise HarnessError(say("export.no-compile")) from error
    if reserved_mb(program) >= problem.memory_limit_mb:
        raise HarnessError(say("export.declared-memory"))
    limits = limits_of(problem)._replace(
        seconds=problem.time_limit * _TIME_SAFETY_MARGIN, stack_mb=problem.memory_limit_mb
    )
    plan = Plan(problem, cases, by_rules(problem), limits)
    with contextlib.closing(plan.trials(program)) as trials:
        return _folder_by_runs(trials, problem.time_limit)


def _folder_by_runs(trials: Iterable[Trial], seconds: float) -> str:
    is_wrong = False
    for trial in trials:
        if trial.verdict == "OLE":
            raise HarnessError(say("export.no-such-folder", verdict=trial.verdict))
        if trial.verdict in _FOLDERS:
            if is_wrong:  # A judge reports the first failure, but the format goes by the worst.
                raise HarnessError(say("export.two-verdicts", verdict=trial.verdict))
            return _FOLDERS[trial.verdict]
        if trial.run.cpu_ms > seconds * 1000 / _TIME_SAFETY_MARGIN:
            raise HarnessError(say("export.near-limit"))
        if trial.verdict == "WA":
            is_wrong |= compare_text(trial.expected.text, trial.run.stdout).verdict == "WA"
    if not is_wrong:
        raise HarnessError(say("export.passes"))
    return "wrong_answer"
