"""`test` and `stress` on a file with unconfirmed lines. Only its samples can give a verdict."""

from __future__ import annotations

from judge.cases.case import is_sample
from judge.cases.listing import problem_cases
from judge.describe.unconfirmed import entries_of, with_sentences
from judge.judging.plan import by_rules, case_result
from judge.judging.results import Explanation, Result, Trial
from judge.message import Text, say
from judge.report.terminal import progress
from judge.running.build import Program, Source, build
from judge.submission import Plan, explain_failure, judge_source, other_reading

_AMPLE_SECONDS, _AMPLE_MB = 5.0, 1024  # in place of limits that are only guessed


def judge_unconfirmed(plan: Plan, source: Source, jobs: int) -> Result:
    passed = judge_samples(plan, source)
    if passed.verdict != "AC":
        return passed
    program = build(plan.prepared(source))
    _, failure = plan.judge(program, jobs, progress)
    return unsure(plan, program, passed, failure, len(plan.cases))


def judge_samples(plan: Plan, source: Source) -> Result:
    """As a user's own cases are judged: no maze is made from the rules, and no belief is tried."""
    problem = plan.problem
    assert problem is not None
    keys, limits = entries_of(problem).unconfirmed, plan.limits
    if "time_limit" in keys and limits.seconds == problem.time_limit:
        limits = limits._replace(seconds=max(limits.seconds, _AMPLE_SECONDS))
    if "memory_limit" in keys and limits.memory_mb == problem.memory_limit_mb:
        limits = limits._replace(memory_mb=max(limits.memory_mb, _AMPLE_MB))
    compare = plan.compare
    if problem.answer.shows_route and "which_route" in keys:
        compare = by_rules(problem.answering(which_route="any"))
    samples = [case for case in problem_cases(problem) if is_sample(case.name)]
    on_samples = plan._replace(
        problem=None, cases=samples, compare=compare, limits=limits, most_timeouts=len(samples)
    )
    return judge_source(on_samples, source, 1, progress)._replace(problem=problem.id)


def unsure(
    plan: Plan, program: Program, passed: Result, failure: Trial | None, tried: int
) -> Result:
    """`passed` is the result on the samples. `failure` is where the program and the file differ."""
    assert plan.problem is not None
    entries, cases = entries_of(plan.problem), passed.cases
    told = Explanation(None, say("unsure.agrees", path=entries.path, count=tried))
    notes: list[Text] = []
    rival: list[Text] = []
    if failure:
        case = case_result(program, failure)
        cases += (case._replace(outcome=case.outcome._replace(verdict="UNSURE")),)
        told = Explanation(None, say("unsure.differs", path=entries.path))
        if failure.outcome.verdict not in ("WA", "PE"):
            notes.append(say("unsure.ran", case=case.name, detail=case.outcome.detail))
        if plan.explains:
            told = _with_its_maze(told, explain_failure(plan, program, failure, progress))
            rival = other_reading(plan, program, failure)
    keys = entries.unconfirmed
    lines = (", ".join(keys),) if rival else with_sentences(entries, plan.problem, keys)
    notes += rival
    notes.append(
        say("unsure.check", path=entries.path, line=entries.lines["unconfirmed"], lines=lines)
    )
    return passed._replace(
        verdict="UNSURE", cases=cases, explanation=told._replace(notes=tuple(notes)), notes=()
    )


def _with_its_maze(told: Explanation, found: Explanation | None) -> Explanation:
    """Only what was seen: a cause would rest on the file's rules."""
    seen = ("input", "expected", "got", "size", "minimal")
    return told._replace(**{name: getattr(found, name) for name in seen}) if found else told
