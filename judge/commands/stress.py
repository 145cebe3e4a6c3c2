"""Hunting for a failing maze, then shrinking and explaining it."""

from __future__ import annotations

import functools
import secrets
from argparse import Namespace

from judge.commands.conclusion import conclude
from judge.commands.plans import plan_for, require_one_program, source_of
from judge.judging.hunt import hunt
from judge.message import say
from judge.report.terminal import progress, show
from judge.submission import judge_source


def run(options: Namespace) -> int:
    require_one_program([options.file] if options.file else [], options)
    plan, source = plan_for(options.id, options), source_of(options.file, options)
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    if not options.json:
        show(say("result.hunting", seconds=options.seconds, seed=seed))
    search = functools.partial(hunt, seed, options.seconds)
    result = judge_source(plan, source, options.jobs, progress, search)
    return conclude(plan, result, options, tried=result.tried, seed=seed)
