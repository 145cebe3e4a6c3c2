"""Judging many files on one plan: a row for each, then a count by cause."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
from argparse import Namespace
from collections.abc import Sequence
from typing import Union

from judge.commands.plans import build_options, holds_files
from judge.describe.unconfirmed import require_confirmed
from judge.errors import HarnessError, reason_of
from judge.judging.plan import Plan
from judge.judging.results import Result
from judge.judging.tree import File, files_of, some_names
from judge.message import Text, say
from judge.parallel import in_processes, jobs_that_fit
from judge.paths import ROOT, cache_directory
from judge.report.feedback import Feedback
from judge.report.grades import GradeSheet
from judge.report.tables import ClassTable
from judge.running.build import LANGUAGES, SOURCE_LIMIT_MB, Options, read_source, source_from
from judge.running.runner import is_confined
from judge.submission import judge_source

_MOST_TIMEOUTS = 5  # a problem's cases grow in size, so an endless loop need not wait for them all

Entry = Union[str, File]  # a path as it was typed, or a file found in a folder or a zip


def judge_class(plan: Plan, paths: list[str], options: Namespace) -> int:
    """Each result is printed and saved as it comes, so a run that is stopped keeps its rows."""
    require_confirmed(plan.problem)
    if not is_confined() and not options.trust:  # a missing C compiler is also one error, here
        raise HarnessError(say("class.not-confined"))
    entries, others, warnings = _entries(paths)
    sheet = GradeSheet(options.csv, options.force) if options.csv else None
    feedback = Feedback(options.feedback, options.force) if options.feedback else None
    table, status = ClassTable(list(map(_name, entries)), options.json), 0
    hidden = None if options.trust else _hidden(plan, paths, options)
    plan = plan._replace(most_timeouts=_MOST_TIMEOUTS)
    jobs = jobs_that_fit(min(options.jobs, len(entries)), plan.limits.memory_mb)
    judge_entry = functools.partial(_judged, plan, build_options(options)._replace(hidden=hidden))
    try:
        with contextlib.closing(in_processes(judge_entry, entries, jobs)) as results:
            for result in results:
                for report in (sheet, feedback, table):
                    if report:
                        report.add(result)
                status = max(status, 2 if result.error else int(result.verdict != "AC"))
        if sheet:
            for file in others:
                sheet.add(Result(plan.problem_id, file.shown, None, error=say("class.no-program")))
    finally:
        table.end([*warnings, *plan.warnings], plan.notes)
    return status


def _judged(plan: Plan, options: Options, entry: Entry) -> Result:
    """Whatever goes wrong is this file's row, and the others are still judged."""
    try:
        if isinstance(entry, File):
            return judge_source(
                plan, source_from(entry.shown, entry.read(SOURCE_LIMIT_MB), options)
            )
        _contents(entry)  # of a folder or a zip, it raises the reason again
        return judge_source(plan, read_source(entry, options))
    except HarnessError as error:
        fault = error.message
    except OSError as error:
        fault = reason_of(error)
    except Exception as error:  # our bug: it is shown, and makes the status 2
        if os.environ.get("MAZEKIT_DEBUG"):
            raise
        fault = say("cli.internal-fault", kind=type(error).__name__, reason=str(error))
        if plan.explains:  # the verdict may not depend on what failed
            return _judged(plan._replace(explains=False), options, entry)._replace(error=fault)
    return Result(plan.problem_id, _name(entry), None, error=fault)


def _hidden(plan: Plan, paths: Sequence[str], options: Namespace) -> tuple[str, ...]:
    """What stays closed to the programs, even inside a system's folder or one of --include."""
    named = [*paths, options.tests, options.checker, options.csv, options.feedback]
    places = [ROOT, cache_directory(""), os.path.expanduser("~"), *filter(None, named)]
    if plan.problem:
        home = plan.problem.home
        places += filter(None, (home.source, home.folder, home.testdata, home.solution))
        places += itertools.chain(*home.samples)
    return tuple(sorted(set(map(os.path.realpath, places))))


def _entries(paths: Sequence[str]) -> tuple[list[Entry], list[File], list[Text]]:
    """The programs to judge, what else a folder or a zip holds, and warnings that name that."""
    entries: list[Entry] = []
    all_others: list[File] = []
    warnings: list[Text] = []
    for path in paths:
        try:
            programs, others = _contents(path)
        except HarnessError:
            if len(paths) == 1:
                raise
            programs, others = [], []  # its row gives the reason
        entries += [*programs] or [path]
        all_others += others
        if others:
            names = some_names(others)
            warnings.append(say("class.not-programs", count=len(others), folder=path, names=names))
    return entries, all_others, warnings


def _contents(path: str) -> tuple[list[File], list[File]]:
    """The programs of a folder or a zip, and what else it holds. Any other path has neither."""
    if not holds_files(path):
        return [], []
    files = [file for file in files_of(path) if not file.is_hidden]
    programs = [file for file in files if file.name.suffix.lower() in LANGUAGES]
    if not programs:
        raise HarnessError(say("class.no-programs", folder=path))
    return programs, [file for file in files if file.name.suffix.lower() not in LANGUAGES]


def _name(entry: Entry) -> str:
    return entry if isinstance(entry, str) else entry.shown
