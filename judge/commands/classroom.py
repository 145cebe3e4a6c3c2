"""Judging many files on one plan: a row for each, then a count by cause."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.commands import fault_of
from judge.commands.plans import build_options, holds_files
from judge.describe.unconfirmed import require_confirmed
from judge.judging.plan import Plan
from judge.judging.results import Result
from judge.judging.tree import File, files_of, some_names
from judge.message import HarnessError, Text, say
from judge.parallel import in_processes, jobs_that_fit
from judge.paths import ROOT, cache_directory
from judge.report.feedback import Feedback
from judge.report.grades import GradeSheet
from judge.report.records import as_json, print_json
from judge.report.tables import ClassTable
from judge.report.terminal import progress
from judge.report.words import words
from judge.running.build import LANGUAGES, SOURCE_LIMIT_MB, Options, source_from
from judge.running.runner import is_confined
from judge.submission import judge_source

_MOST_TIMEOUTS = 5  # a problem's cases grow in size, so an endless loop need not wait for them all


def judge_class(plan: Plan, paths: list[str], options: Namespace) -> int:
    """Each result is printed and saved as it comes, so a run that is stopped keeps its rows."""
    require_confirmed(plan.problem)
    if not is_confined() and not options.trust:  # a missing C compiler is also one error, here
        raise HarnessError(say("class.not-confined"))
    programs, others, warnings = _handed_in(paths)
    warnings += plan.warnings
    sheet = GradeSheet(options.csv, options.force) if options.csv else None
    feedback = Feedback(options.feedback, options.force) if options.feedback else None
    table = None if options.json else ClassTable([file.shown for file in programs])
    hidden = None if options.trust else _hidden(plan, paths, options)
    plan = plan._replace(most_timeouts=_MOST_TIMEOUTS)
    jobs = jobs_that_fit(min(options.jobs, len(programs)), plan.limits.memory_mb)
    judge_file = functools.partial(_judged, plan, build_options(options)._replace(hidden=hidden))
    statuses, objects = [], []
    try:
        with contextlib.closing(in_processes(judge_file, programs, jobs)) as results:
            for done in range(len(programs)):
                progress(say("class.progress", done=done, count=len(programs)))
                result = next(results)
                statuses.append(2 if result.error else int(result.verdict != "AC"))
                for report in (sheet, feedback, table):
                    if report:
                        report.add(result)
                if options.json:
                    passed, total = result.passed_count, result.case_count
                    objects.append(as_json(result, passed=passed, total=total))
        if sheet:
            for file in others:
                sheet.add(Result(plan.problem_id, file.shown, None, error=say("class.no-program")))
    finally:
        left = len(programs) - len(statuses)
        if objects:
            print_json({"results": objects, "unjudged": left, "warnings": [*map(words, warnings)]})
        elif table:
            table.end(left, warnings, plan.notes)
    return max(statuses)


def _judged(plan: Plan, options: Options, file: File) -> Result:
    """Whatever goes wrong is shown in this file's row, and the others are still judged."""
    try:
        _contents(file.shown)  # of a folder or a zip, it raises the reason again
        return judge_source(plan, source_from(file.shown, file.read(SOURCE_LIMIT_MB), options))
    except Exception as error:
        fault = fault_of(error)
    if plan.explains:  # the verdict may not depend on what failed
        return _judged(plan._replace(explains=False), options, file)._replace(error=fault)
    return Result(plan.problem_id, file.shown, None, error=fault)


def _hidden(plan: Plan, paths: Sequence[str], options: Namespace) -> tuple[str, ...]:
    """What stays closed to the programs, even inside a system's folder or one of --include."""
    named = [*paths, options.tests, options.checker, options.csv, options.feedback]
    places = [ROOT, cache_directory(""), os.path.expanduser("~"), *filter(None, named)]
    if plan.problem:
        home = plan.problem.home
        places += filter(None, (home.source, home.folder, home.testdata, home.solution))
        places += itertools.chain(*home.samples)
    return tuple(sorted(set(map(os.path.realpath, places))))


def _handed_in(paths: Sequence[str]) -> tuple[list[File], list[File], list[Text]]:
    """The programs to judge, what else a folder or a zip holds, and warnings that name that."""
    all_programs: list[File] = []
    all_others: list[File] = []
    warnings: list[Text] = []
    for path in paths:
        try:
            programs, others = _contents(path)
        except HarnessError:
            if len(paths) == 1:
                raise
            programs, others = [], []  # its row gives the reason
        all_programs += programs or [File(path, PurePosixPath(), 0)]
        all_others += others
        if others:
            names = some_names(others)
            warnings.append(say("class.not-programs", count=len(others), folder=path, names=names))
    return all_programs, all_others, warnings


def _contents(path: str) -> tuple[list[File], list[File]]:
    """The programs of a folder or a zip, and what else it holds. Any other path has neither."""
    if not holds_files(path):
        return [], []
    files = [file for file in files_of(path) if not file.is_hidden]
    programs = [file for file in files if file.name.suffix.lower() in LANGUAGES]
    if not programs:
        raise HarnessError(say("class.no-programs", folder=path))
    return programs, [file for file in files if file.name.suffix.lower() not in LANGUAGES]
