"""Writing a solution: the lesson if the problem has one, or else one from its description."""

from __future__ import annotations

from argparse import Namespace

from judge import platforms
from judge.cases.listing import problem_cases
from judge.catalogue import loading
from judge.commands.solution_file import about, free_name, save, written_solution
from judge.definition.problem import Problem
from judge.describe.unconfirmed import require_confirmed
from judge.errors import HarnessError
from judge.judging.prober import limits_of
from judge.judging.suite import by_rules
from judge.message import say
from judge.report.terminal import progress, show, visible
from judge.running.build import source_from
from judge.solving.solution import can_solve, code_of, header, idea_of
from judge.submission import Plan, judge_source

_CHECKED = (
    "Mazekit wrote this file, and it passed {count} cases there within the limits. On the small "
    "ones, its answers were compared with those of the kit's Python search."
)


def run(options: Namespace) -> int:
    problem = loading.load(options.id)
    require_confirmed(problem)
    name = free_name(problem, options, "solve")
    text = written_solution(problem)
    if text is not None:
        count = _passed_cases(problem, text)
    elif can_solve(problem):
        code = code_of(problem)
        count = _passed_cases(problem, code)
        notes = {"Idea": idea_of(problem), "Checked": _CHECKED.format(count=count)}
        text = header({**about(problem), **notes}) + code
    else:
        reason = "has-reference" if problem.home.reference else "other-rules"
        raise HarnessError(say(f"solve.{reason}", problem=options.id))
    save(name, text)
    progress("")
    show(say("solve.written", name=visible(name), lines=text.count("\n"), count=count))
    return 0


def _passed_cases(problem: Problem, code: str) -> int:
    plan = Plan(problem, problem_cases(problem), by_rules(problem), limits_of(problem), False)
    source = source_from("solution.c", code.encode(errors="surrogateescape"))
    result = judge_source(plan, source, platforms.core_count(), progress)
    if result.verdict != "AC":
        failure = result.first_failure
        key = "too-costly" if result.verdict in ("TLE", "MLE") else "fails"
        case = failure.name if failure else "-"
        raise HarnessError(say(f"solve.{key}", verdict=result.verdict, case=case))
    return len(plan.cases)
