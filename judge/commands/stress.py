"""Hunting for a failing maze, then shrinking and explaining it."""

from __future__ import annotations

import secrets
import time
from argparse import Namespace

from judge.commands.conclusion import conclude
from judge.commands.plans import plan_for, require_one_program, source_of
from judge.judging.hunt import Hunt
from judge.judging.plan import Plan, Progress
from judge.judging.results import Result, Trial
from judge.message import Text, say
from judge.report.terminal import progress, show
from judge.running.build import Program
from judge.submission import judge_source


def run(options: Namespace) -> int:
    require_one_program([options.file] if options.file else [], options)
    plan, source = plan_for(options.id, options), source_of(options.file, options)
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    tried = 0
    where: Text = ""

    def search(
        plan: Plan, program: Program, jobs: int, progress: Progress
    ) -> tuple[Result, Trial | None]:
        nonlocal tried, where
        if not options.json:
            show(say("result.hunting", seconds=options.seconds, seed=seed))
        assert plan.problem is not None
        hunt = Hunt(plan.problem, plan, program, seed, time.monotonic() + options.seconds)
        result, failure = hunt.judge(jobs, progress)
        tried = result.case_count
        where = say("result.no-failure", count=tried)
        if failure:
            where = say("result.found-after", case=failure.case.name, count=tried)
        return result, failure

    result = judge_source(plan, source, options.jobs, progress, search)
    return conclude(plan, result, options, where, tried=tried, seed=seed)
