"""The way of one source file to its result: build, judge, explain."""

from __future__ import annotations

from collections.abc import Callable
from typing import Optional

from judge import starter
from judge.cases.case import is_sample
from judge.cases.listing import problem_cases
from judge.definition.problem import Problem
from judge.describe.unconfirmed import entries_of, is_users_file, unconfirmed_keys, with_sentences
from judge.judging.plan import Plan, Progress, by_rules, case_result
from judge.judging.prober import Prober
from judge.judging.results import Explanation, Result, Trial
from judge.judging.verdicts import static_outcome
from judge.message import Text, say
from judge.running.build import (
    CompileError,
    Program,
    Source,
    build,
    build_for_explaining,
    old_c_errors,
)
from judge.running.program import WrongFunctionError

# A way to look for a failure, given the jobs. `Plan.judge` is the plainest.
Search = Callable[[Plan, Program, int, Progress], tuple[Result, Optional[Trial]]]

_AMPLE_SECONDS, _AMPLE_MB = 5.0, 1024  # in place of limits that are only guessed


def with_warnings(
    plan: Plan, program: Program, jobs: int, progress: Progress
) -> tuple[Result, Trial | None]:
    """`Plan.judge`, then what a real judge may still turn down. That may find a failure too."""
    result, failure = plan.judge(program, jobs, progress)
    if failure and plan.problem is None:
        from judge.judging.advice import pasted_advice

        result = result._replace(notes=pasted_advice(plan, program, failure))
    if not plan.explains:
        return result, failure
    errors = old_c_errors(program)
    warnings = [say("advice.old-c", error=CompileError(errors).first_line)] if errors else []
    if plan.problem and not failure:
        from judge.explain.cautions import cautions

        with Prober(plan.problem, program, plan.limits) as prober:
            cautioned, failure = cautions(prober, plan.cases)
        if failure:
            result = plan.result(program, [*result.cases, case_result(program, failure)])
        else:
            warnings += cautioned
    return result._replace(warnings=tuple(warnings)), failure


def judge_source(
    plan: Plan,
    source: Source,
    jobs: int = 1,
    progress: Progress = lambda _: None,
    search: Search = with_warnings,
) -> Result:
    """If a problem's file has unconfirmed lines, only its samples can give a verdict."""
    progress(say("result.compiling"))
    is_warned = plan.explains and search is with_warnings
    try:
        program = (build_for_explaining if is_warned and jobs > 1 else build)(plan.prepared(source))
    except CompileError as error:
        return compile_error(plan, source, error)
    if not (plan.problem and unconfirmed_keys(plan.problem)):
        return _explained(plan, program, *search(plan, program, jobs, progress), progress)
    samples = _samples_alone(plan, plan.problem)
    result = _explained(samples, program, *with_warnings(samples, program, 1, progress), progress)
    if result.verdict == "AC":
        found, failure = search(plan._replace(explains=False), program, jobs, progress)
        told = _unsure(plan, program, failure, found.tried or found.case_count, progress)
        if case := found.first_failure:
            unsure = case._replace(outcome=case.outcome._replace(verdict="UNSURE"))
            result = result._replace(cases=(*result.cases, unsure))
        result = result._replace(verdict="UNSURE", explanation=told, tried=found.tried)
    return result._replace(problem=plan.problem_id)


def compile_error(plan: Plan, source: Source, error: CompileError) -> Result:
    from judge.explain.compile_errors import explain_compile_error

    explanation: Explanation | None = Explanation("wrong-function", error.note)
    if not isinstance(error, WrongFunctionError):
        explanation = explain_compile_error(source, error) if plan.explains else None
    return Result(plan.problem_id, source.name, "CE", (), len(plan.cases), explanation, str(error))


def _explained(
    plan: Plan, program: Program, result: Result, failure: Trial | None, progress: Progress
) -> Result:
    if not (failure and plan.explains):
        return result
    from judge.judging.advice import flag_advice
    from judge.tracing.account import with_account
    from judge.tracing.tracer import Tracer

    tracer = Tracer(program) if plan.shows_run else None
    advice = flag_advice(plan, program, failure)
    explanation = explain_failure(plan, program, failure, progress)
    if tracer:
        explanation = with_account(explanation, tracer, plan.problem, plan.limits, failure)
    if explanation and plan.problem and plan.problem.home.folder is None:
        # The student must be able to tell whether the statement allows this input.
        explanation = explanation._replace(shows_input=True)
    notes = (*result.notes, *advice, *other_reading(plan, program, failure))
    return result._replace(explanation=explanation, notes=notes)


def other_reading(plan: Plan, program: Program, failure: Trial) -> list[Text]:
    """A note, if the program follows another reading of the samples than a user's file does."""
    if plan.problem is None or not is_users_file(plan.problem):
        return []
    from judge.describe import rivals

    note = rivals.other_reading(plan.problem, program, plan.limits, failure)
    return [note] if note else []


def explain_failure(
    plan: Plan, program: Program, failure: Trial, progress: Progress
) -> Explanation | None:
    if static_outcome(program, plan.limits):  # no input is to blame
        return Explanation("static-memory", say("result.static-memory"))
    if plan.problem and starter.is_untouched(program.source.text):
        return Explanation("untouched-starter", starter.ADVICE)
    from judge.explain.explain import explain

    return explain(plan, program, failure, progress)


def _samples_alone(plan: Plan, problem: Problem) -> Plan:
    """As a user's own cases are judged: no maze is made from the rules, and no belief is tried."""
    keys, limits = unconfirmed_keys(problem), plan.limits
    if "time_limit" in keys and limits.seconds == problem.time_limit:
        limits = limits._replace(seconds=max(limits.seconds, _AMPLE_SECONDS))
    if "memory_limit" in keys and limits.memory_mb == problem.memory_limit_mb:
        limits = limits._replace(memory_mb=max(limits.memory_mb, _AMPLE_MB))
    if problem.answer.shows_route and "which_route" in keys:
        plan = plan._replace(compare=by_rules(problem.answering(which_route="any")))
    samples = [case for case in problem_cases(problem) if is_sample(case.name)]
    return plan._replace(problem=None, cases=samples, limits=limits)


def _unsure(
    plan: Plan, program: Program, failure: Trial | None, tried: int, progress: Progress
) -> Explanation:
    """Where the program and the file differ. A cause or a drawing would rest on the file."""
    assert plan.problem is not None
    entries = entries_of(plan.problem)
    keys, path = entries.unconfirmed, entries.path
    message = say("unsure.differs" if failure else "unsure.agrees", path=path, count=tried)
    told = Explanation(None, message)
    notes: list[Text] = []
    lines = with_sentences(entries, plan.problem, keys)
    if failure and failure.verdict not in ("WA", "PE"):
        notes.append(say("unsure.ran", case=failure.case.name, detail=failure.outcome.detail))
    if failure and plan.explains:
        if found := explain_failure(plan, program, failure, progress):
            told = found._replace(cause=None, also=(), message=message, picture=None)
        if rival := other_reading(plan, program, failure):
            notes, lines = notes + rival, (", ".join(keys),)
    check = say("unsure.check", path=path, line=entries.lines["unconfirmed"], lines=lines)
    return told._replace(notes=(*notes, check))
