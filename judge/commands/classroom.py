"""Judging many files on one plan: a row for each, then a count by cause."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import json
import os
from argparse import Namespace
from collections.abc import Sequence
from typing import Union

from judge.commands.plans import build_options, holds_files
from judge.errors import HarnessError, reason_of
from judge.judging.folder import some_names
from judge.judging.results import Result
from judge.judging.tree import File, files_of
from judge.message import Text, say
from judge.parallel import in_processes, jobs_that_fit
from judge.paths import ROOT, cache_directory
from judge.report.feedback import Feedback
from judge.report.grades import GradeSheet, cases_passed
from judge.report.records import as_json
from judge.report.tables import class_row, class_summary, name_width
from judge.report.terminal import progress, show
from judge.report.verdict import remarks
from judge.report.words import words
from judge.running.build import (
    LANGUAGES,
    SOURCE_LIMIT_MB,
    Options,
    Source,
    read_source,
    source_from,
)
from judge.running.runner import is_confined
from judge.submission import Plan, judge_source

_MOST_TIMEOUTS = 5

Entry = Union[str, File]  # a path as it was typed, or a file found in a folder or a zip


def judge_class(plan: Plan, paths: list[str], options: Namespace) -> int:
    """Each result is printed and saved as it comes, so a run that is stopped keeps its rows."""
    if not is_confined() and not options.trust:  # a missing C compiler is also one error, here
        raise HarnessError(say("class.not-confined"))
    entries, others, warnings = _entries(paths)
    sheet = GradeSheet(options.csv, options.force) if options.csv else None
    feedback = Feedback(options.feedback, options.force) if options.feedback else None
    rows = _Rows(list(map(_name, entries)), options.json)
    hidden = None if options.trust else _hidden(plan, paths, options)
    # A problem's cases are many and grow in size, so an endless loop need not wait for them all.
    plan = plan._replace(most_timeouts=_MOST_TIMEOUTS) if plan.problem else plan
    jobs = jobs_that_fit(min(options.jobs, len(entries)), plan.limits.memory_mb)
    judge_entry = functools.partial(_judged, plan, build_options(options)._replace(hidden=hidden))
    try:
        with contextlib.closing(in_processes(judge_entry, entries, jobs)) as results:
            for result in results:
                if sheet:
                    sheet.add(result)
                if feedback:
                    feedback.add(result)
                rows.add(result)
        if sheet:
            for file in others:
                sheet.add(Result(plan.problem_id, file.shown, None, error=say("class.no-program")))
    finally:
        rows.end([*warnings, *plan.warnings], plan.notes)
    return 2 if rows.has_error else int(rows.verdicts["AC"] < len(entries))


def _judged(plan: Plan, options: Options, entry: Entry) -> Result:
    """Whatever goes wrong is this file's row, and the others are still judged."""
    try:
        return judge_source(plan, _source(entry, options))
    except HarnessError as error:
        return Result(plan.problem_id, _name(entry), None, error=error.message)
    except OSError as error:
        return Result(plan.problem_id, _name(entry), None, error=reason_of(error))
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
        if not holds_files(path):
            entries.append(path)
            continue
        try:
            programs, others = _contents(path)
        except HarnessError:
            if len(paths) == 1:
                raise
            entries.append(path)  # its row gives the reason
            continue
        entries += programs
        all_others += others
        if others:
            names = some_names(others)
            warnings.append(say("class.not-programs", count=len(others), folder=path, names=names))
    return entries, all_others, warnings


def _contents(path: str) -> tuple[list[File], list[File]]:
    files = [file for file in files_of(path) if not file.is_hidden]
    programs = [file for file in files if file.name.suffix.lower() in LANGUAGES]
    if not programs:
        raise HarnessError(say("class.no-programs", folder=path))
    return programs, [file for file in files if file.name.suffix.lower() not in LANGUAGES]


def _source(entry: Entry, options: Options) -> Source:
    if not isinstance(entry, str):
        return source_from(entry.shown, entry.read(SOURCE_LIMIT_MB), options)
    if holds_files(entry):
        _contents(entry)  # it raises the reason again
    return read_source(entry, options)


def _name(entry: Entry) -> str:
    return entry if isinstance(entry, str) else entry.shown


class _Rows:
    """Prints results and counts them. It keeps none, so memory stays flat."""

    def __init__(self, names: Sequence[str], as_object: bool):
        self._count, self._width, self._as_object = len(names), name_width(names), as_object
        self._done, self.has_error = 0, False
        self._causes: collections.Counter[str | None] = collections.Counter()
        self.verdicts: collections.Counter[str | None] = collections.Counter()
        progress(say("class.progress", done=0, count=self._count))

    def add(self, result: Result) -> None:
        progress("")
        if self._as_object:
            fields = as_json(result, passed=cases_passed(result), total=result.case_count)
            line = (", " if self._done else '{"results": [') + json.dumps(fields)
        else:
            line = class_row(result, self._width) + "\n"
        self._done += 1
        self.has_error |= bool(result.error)
        self.verdicts[result.verdict] += 1
        if result.verdict not in ("AC", None):
            self._causes.update(result.causes or [None])
        print(line, end="", flush=True)
        progress(say("class.progress", done=self._done, count=self._count))

    def end(self, warnings: Sequence[Text], notes: Sequence[Text]) -> None:
        left = self._count - self._done
        if not self._done:
            return
        if self._as_object:
            fields = {"unjudged": left, "warnings": list(map(words, warnings))}
            show("], " + json.dumps(fields).removeprefix("{"))
        else:
            show(*class_summary(self.verdicts, self._causes, left), *remarks(warnings, notes))
