"""Hunting for a failing maze, then shrinking and explaining it."""

from __future__ import annotations

import secrets
import time
from argparse import Namespace

from judge.commands.conclusion import conclude
from judge.commands.plans import plan_for, require_one_program, source_of
from judge.commands.unsure import judge_samples, unsure
from judge.describe.unconfirmed import unconfirmed_keys
from judge.judging.hunt import Hunt
from judge.judging.plan import case_result
from judge.judging.results import Result
from judge.message import say
from judge.report.terminal import progress, show
from judge.running.build import CompileError, build
from judge.running.runner import runner_path
from judge.submission import compile_error, explained


def run(options: Namespace) -> int:
    require_one_program([options.file] if options.file else [], options)
    plan, source = plan_for(options.id, options), source_of(options.file, options)
    assert plan.problem is not None
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    progress(say("result.compiling"))
    try:
        program = build(plan.prepared(source))
    except CompileError as error:
        return conclude(plan, compile_error(plan, source, error), options, tried=0, seed=seed)
    on_samples = judge_samples(plan, source) if unconfirmed_keys(plan.problem) else None
    if on_samples and on_samples.verdict != "AC":
        return conclude(plan, on_samples, options, tried=0, seed=seed)
    runner_path()
    if not options.json:
        show(say("result.hunting", seconds=options.seconds, seed=seed))
    hunt = Hunt(
        plan.problem, program, plan.limits, plan.cases, seed, time.monotonic() + options.seconds
    )
    tried, failure = hunt.run(
        options.jobs, lambda count: progress(say("result.tried", count=count))
    )
    if on_samples:
        result = unsure(plan, program, on_samples, failure, tried)
        return conclude(plan, result, options, tried=tried, seed=seed)
    result = Result(plan.problem_id, source.name, "AC", compiler_output=program.warnings)
    where = say("result.no-failure", count=tried)
    if failure:
        cases = (case_result(program, failure),)
        result = result._replace(verdict=failure.outcome.verdict, cases=cases)
        result = explained(plan, program, result, failure, progress) if plan.explains else result
        where = say("result.found-after", case=failure.case.name, count=tried)
    return conclude(plan, result, options, where, tried=tried, seed=seed)
