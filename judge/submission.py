"""The way of one source file to its result: build, judge, explain."""

from __future__ import annotations

from judge import starter
from judge.describe.unconfirmed import is_users_file
from judge.judging.online import old_c_warnings
from judge.judging.plan import Plan, Progress, case_result
from judge.judging.prober import Prober
from judge.judging.results import Explanation, Result, Trial
from judge.judging.verdicts import static_outcome
from judge.message import Text, say
from judge.running.build import CompileError, Program, Source, build, build_for_explaining
from judge.running.program import WrongFunctionError

__all__ = ["Plan"]


def judge_source(
    plan: Plan, source: Source, jobs: int = 1, progress: Progress = lambda _: None
) -> Result:
    progress(say("result.compiling"))
    builder = build_for_explaining if plan.explains and jobs > 1 else build
    try:
        program = builder(plan.prepared(source))
    except CompileError as error:
        return compile_error(plan, source, error)
    results, failure = plan.judge(program, jobs, progress)
    result = Result(
        plan.problem_id,
        source.name,
        failure.verdict if failure else "AC",
        tuple(results),
        len(plan.cases),
        compiler_output=program.warnings,
    )
    if failure and plan.problem is None:
        from judge.judging.advice import pasted_advice

        advice = pasted_advice(plan, program, failure)
        result = result._replace(notes=(advice,) if advice else ())
    if not plan.explains:
        return result
    result = result._replace(warnings=old_c_warnings(program))
    if failure:
        return explained(plan, program, result, failure, progress)
    if plan.problem:
        from judge.explain.cautions import cautions

        with Prober(plan.problem, program, plan.limits) as prober:
            warnings, failure = cautions(prober, plan.cases)
        if failure is None:
            return result._replace(warnings=(*result.warnings, *warnings))
        cases = (*result.cases, case_result(program, failure))
        result = result._replace(
            verdict=cases[-1].outcome.verdict, cases=cases, case_count=len(cases)
        )
        return explained(plan, program, result, failure, progress)
    return result


def compile_error(plan: Plan, source: Source, error: CompileError) -> Result:
    from judge.explain.compile_errors import explain_compile_error

    explanation: Explanation | None = Explanation("wrong-function", error.note)
    if not isinstance(error, WrongFunctionError):
        explanation = explain_compile_error(source, error) if plan.explains else None
    return Result(plan.problem_id, source.name, "CE", (), len(plan.cases), explanation, str(error))


def explained(
    plan: Plan, program: Program, result: Result, failure: Trial, progress: Progress
) -> Result:
    from judge.judging.advice import flag_advice
    from judge.tracing.account import with_account
    from judge.tracing.tracer import Tracer

    tracer = Tracer(program)
    if plan.shows_run:
        tracer.start()
    advice = flag_advice(plan, program, failure)
    explanation = explain_failure(plan, program, failure, progress)
    if plan.shows_run:
        explanation = with_account(explanation, tracer, plan.problem, plan.limits, failure)
    if explanation and plan.problem and plan.problem.home.folder is None:
        # The student must be able to tell whether the statement allows this input.
        explanation = explanation._replace(shows_input=True)
    notes = [*result.notes, *([advice] if advice else []), *other_reading(plan, program, failure)]
    return result._replace(explanation=explanation, notes=tuple(notes))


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
