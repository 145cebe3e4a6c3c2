"""What `test`, `stress` and `fix` judge a program on, given their flags."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.cases.case import input_case
from judge.cases.listing import problem_cases
from judge.cases.stored import warnings_about_cases
from judge.catalogue import loading
from judge.commands.hints import as_argument, judge_command
from judge.errors import HarnessError
from judge.judging.plan import by_rules
from judge.judging.prober import limits_of
from judge.judging.text import Leniency
from judge.message import Text, say
from judge.running.build import Options, Source, command_source, read_source
from judge.running.runner import Limits
from judge.submission import Plan

if TYPE_CHECKING:
    from judge.judging.folder import Folder

OWN_CASE_LIMITS = Limits(seconds=2, memory_mb=256, stack_mb=256, output_mb=256)
_MOST_STACK_MB = 1024


def plan_and_files(options: Namespace) -> tuple[Plan, list[str]]:
    """For `ID FILE...` and for `--tests DIR FILE...`."""
    has_problem = options.tests is None
    files = options.words[1:] if has_problem else options.words
    if has_problem and not options.words:
        raise HarnessError(say("plan.no-file"))
    require_one_program(files, options)
    if not has_problem:
        return _own_plan(options, files[0] if len(files) == 1 else ""), files
    if flags := _comparing_flags(options):
        raise HarnessError(say("plan.needs-tests", flag=flags[0]))
    plan = plan_for(options.words[0], options)
    if options.input and plan.problem:
        plan = plan._replace(cases=[input_case(plan.problem, Path(options.input))])
    return plan, files


def require_one_program(files: list[str], options: Namespace) -> None:
    if not files and options.command is None:
        raise HarnessError(say("plan.no-file"))
    if files and options.command is not None:
        raise HarnessError(say("plan.command-and-file", file=files[0]))


def holds_files(path: str) -> bool:
    return os.path.isdir(path) or path.lower().endswith(".zip")


def plan_for(name: str, options: Namespace) -> Plan:
    """`name` is an id, or the path of a problem file or folder."""
    problem = loading.load(name)
    return Plan(
        problem,
        problem_cases(problem),
        by_rules(problem),
        _with_flags(limits_of(problem), options),
        not options.no_explain,
        options.shrink_seconds,
        typed=(as_argument(name),),
        warnings=warnings_about_cases(problem),
    )


def source_of(path: str | None, options: Namespace) -> Source:
    """With no path, the program is the one that --command names."""
    if path is None:
        return command_source(options.command, build_options(options))
    return read_source(path, build_options(options))


def build_options(options: Namespace) -> Options:
    files = getattr(options, "files", None)
    return Options(options.std, tuple(options.include), options.python, files)


def _with_flags(limits: Limits, options: Namespace) -> Limits:
    return limits._replace(
        seconds=options.time_limit or limits.seconds,
        memory_mb=options.memory_limit or limits.memory_mb,
    )


def _comparing_flags(options: Namespace) -> list[str]:
    flags = {
        "--checker": options.checker,
        "--tolerance": options.tolerance,
        "--ignore-case": options.ignore_case,
    }
    return [flag for flag, value in flags.items() if value]


def _own_plan(options: Namespace, source: str) -> Plan:
    from judge.judging.checkers import checker_at
    from judge.judging.comparers import Choice, comparer_of
    from judge.judging.folder import read_folder

    if options.input:
        raise HarnessError(say("plan.input-with-tests"))
    flags = _comparing_flags(options)
    if options.checker and len(flags) > 1:
        raise HarnessError(say("plan.checker-with", flag=flags[1]))
    folder = read_folder(options.tests, source)
    if options.checker:
        choice = Choice(checker_at(Path(options.checker), options.include))
    elif flags:
        error, any_spacing = options.tolerance, folder.package is not None
        choice = Choice(Leniency(options.ignore_case, any_spacing, error, error))
    else:
        choice = comparer_of(folder, options.include)
    limits = OWN_CASE_LIMITS._replace(seconds=folder.seconds or OWN_CASE_LIMITS.seconds)
    if folder.memory_mb:
        stack_mb = min(folder.memory_mb, _MOST_STACK_MB)
        limits = limits._replace(memory_mb=folder.memory_mb, stack_mb=stack_mb)
    return Plan(
        None,
        folder.cases,
        choice.compare,
        _with_flags(limits, options),
        not options.no_explain,
        most_timeouts=len(folder.cases),
        typed=("--tests", as_argument(options.tests)),
        warnings=(*folder.warnings, *choice.warnings),
        notes=(*choice.notes, *([] if options.no_explain else _describe_advice(folder))),
    )


def _describe_advice(folder: Folder) -> list[Text]:
    from judge.judging.advice import looks_like_grid

    case, pair = next(
        (both for both in zip(folder.cases, folder.pairs) if "sample" in both[0].name.lower()),
        min(zip(folder.cases, folder.pairs), key=lambda both: both[0].size),
    )
    if not any(looks_like_grid(c.read_input()) for c in (case, *folder.cases[:3]) if c.size < 1e5):
        return []
    files = (pair.input, *pair.answers[:1])
    in_zip = pair.input.member is not None
    paths = [str(file.name) if in_zip else file.shown for file in files]
    command = judge_command("describe", *map(as_argument, paths))
    return [say("advice.describe-zip" if in_zip else "advice.describe", command=command)]
