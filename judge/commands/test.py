"""Judging a user's program, on a problem's cases or on their own."""

from __future__ import annotations

from argparse import Namespace

from judge.commands.conclusion import conclude
from judge.commands.plans import holds_files, plan_and_files, source_of
from judge.report.terminal import progress
from judge.submission import judge_source


def run(options: Namespace) -> int:
    plan, files = plan_and_files(options)
    if len(files) > 1 or options.csv or options.feedback or any(map(holds_files, files)):
        from judge.commands.classroom import judge_class

        return judge_class(plan, files, options)
    source = source_of(files[0] if files else None, options)
    return conclude(plan, judge_source(plan, source, options.jobs, progress), options)
