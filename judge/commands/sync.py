"""Copying the template's sections into the solutions."""

from __future__ import annotations

from argparse import Namespace

from judge.message import say
from judge.paths import SOLUTIONS
from judge.report.terminal import show, visible
from judge.template import has_drifted, solution_files, synced_text
from judge.user_files import write_whole


def run(_: Namespace) -> int:
    drifted = list(filter(has_drifted, solution_files()))
    for solution in drifted:
        write_whole(solution, synced_text(solution).encode(errors="surrogateescape"), replace=True)
        show(say("study.synced", name=visible(solution.relative_to(SOLUTIONS).as_posix())))
    if not drifted:
        show(say("study.nothing-to-sync"))
    return 0
