"""What `test`, `stress` and `fix` judge a program on, given their flags."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from judge.arguments import COMPARING, given_for
from judge.cases.case import input_case
from judge.cases.stored import warnings_about_cases
from judge.catalogue import loading
from judge.commands.hints import as_argument, judge_command
from judge.judging.plan import Comparer, Plan
from judge.judging.text import Leniency
from judge.message import HarnessError, say
from judge.running.build import Options, Source, command_source, parse_files, read_source

_CASES_SEEN = 8  # to tell whether they are mazes
_CONFLICTS = {
    "--tests": ("--input",),
    "--checker": ("--tolerance", "--ignore-case"),
    "--command": ("--csv", "--feedback"),
}


def plan_and_files(options: Namespace) -> tuple[Plan, list[str]]:
    """For `ID FILE...` and for `--tests DIR FILE...`."""
    for flag, others in _CONFLICTS.items():
        for other in others:
            if given_for(flag, options) and given_for(other, options):
                raise HarnessError(say("plan.conflict", first=other, second=flag))
    if options.tests is not None:
        require_one_program(files := options.words, options)
        return _own_plan(options, files[0] if len(files) == 1 else ""), files
    if not options.words:
        raise HarnessError(say("plan.no-file"))
    name, *files = options.words
    require_one_program(files, options)
    if flags := [flag for flag in COMPARING if given_for(flag, options)]:
        raise HarnessError(say("plan.needs-tests", flag=flags[0]))
    plan = plan_for(name, options)
    if options.input and plan.problem:
        plan = plan.on([input_case(plan.problem, Path(options.input))])
    return plan, files


def require_one_program(files: list[str], options: Namespace) -> None:
    if not files and options.command is None:
        raise HarnessError(say("plan.no-file"))
    if files and options.command is not None:
        raise HarnessError(say("plan.conflict", first="--command", second=files[0]))


def holds_files(path: str) -> bool:
    return os.path.isdir(path) or path.lower().endswith(".zip")


def plan_for(name: str, options: Namespace) -> Plan:
    """`name` is an id, or the path of a problem file or folder."""
    problem = loading.load(name)
    plan = Plan.of(problem)._replace(warnings=warnings_about_cases(problem))
    return _with_flags(plan, options, as_argument(name))


def source_of(path: str | None, options: Namespace) -> Source:
    """With no path, the program is the one that --command names."""
    if path is None:
        return command_source(options.command, build_options(options))
    return read_source(path, build_options(options))


def build_options(options: Namespace) -> Options:
    files = None if options.files is None else parse_files(options.files)
    return Options(options.std, tuple(options.include), options.python, files)


def _with_flags(plan: Plan, options: Namespace, *typed: str) -> Plan:
    limits = plan.limits._replace(
        seconds=options.time_limit or plan.limits.seconds,
        memory_mb=options.memory_limit or plan.limits.memory_mb,
    )
    explains, seconds = not options.no_explain, options.shrink_seconds
    return plan._replace(limits=limits, explains=explains, shrink_seconds=seconds, typed=typed)


def _own_plan(options: Namespace, source: str) -> Plan:
    from judge.judging.checkers import checker_at
    from judge.judging.folder import USUAL_PLAN, looks_like_grid, read_folder

    error = options.tolerance
    compare: Comparer = Leniency(options.ignore_case, False, error, error)
    if options.checker:
        compare = checker_at(Path(options.checker), options.include)
    plan = USUAL_PLAN._replace(compare=compare)
    plan, sample = read_folder(options.tests, source, plan, options.include)
    plan = _with_flags(plan, options, "--tests", as_argument(options.tests))
    small = (case.read_input() for case in plan.cases[:_CASES_SEEN] if case.size < 1e5)
    if not (plan.explains and any(map(looks_like_grid, small))):
        return plan
    paths = (file.shown if file.member is None else str(file.name) for file in sample)
    command = judge_command("describe", *map(as_argument, paths))
    unpack = [] if sample[0].member is None else [say("advice.unpack")]
    return plan._replace(notes=(*plan.notes, say("advice.describe", command=command), *unpack))
