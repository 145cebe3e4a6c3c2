"""What `test`, `stress` and `fix` judge a program on, given their flags."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from judge.cases.case import input_case
from judge.cases.stored import warnings_about_cases
from judge.catalogue import loading
from judge.commands.hints import as_argument, flag_of, judge_command
from judge.errors import HarnessError
from judge.judging.plan import Comparer, Plan
from judge.judging.text import Leniency
from judge.message import say
from judge.running.build import Options, Source, command_source, read_source

_CASES_SEEN = 8  # to tell whether they are mazes


def plan_and_files(options: Namespace) -> tuple[Plan, list[str]]:
    """For `ID FILE...` and for `--tests DIR FILE...`."""
    names = ("checker", "tolerance", "ignore_case")
    flags = [flag_of(name) for name in names if getattr(options, name)]
    if options.tests is not None:
        require_one_program(files := options.words, options)
        if options.input:
            raise HarnessError(say("plan.input-with-tests"))
        if options.checker and len(flags) > 1:
            raise HarnessError(say("plan.checker-with", flag=flags[1]))
        return _own_plan(options, files[0] if len(files) == 1 else ""), files
    if not options.words:
        raise HarnessError(say("plan.no-file"))
    name, *files = options.words
    require_one_program(files, options)
    if flags:
        raise HarnessError(say("plan.needs-tests", flag=flags[0]))
    plan = plan_for(name, options)
    if options.input and plan.problem:
        plan = plan.on([input_case(plan.problem, Path(options.input))])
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
    plan = Plan.of(problem)._replace(warnings=warnings_about_cases(problem))
    return _with_flags(plan, options, as_argument(name))


def source_of(path: str | None, options: Namespace) -> Source:
    """With no path, the program is the one that --command names."""
    if path is None:
        return command_source(options.command, build_options(options))
    return read_source(path, build_options(options))


def build_options(options: Namespace) -> Options:
    files = getattr(options, "files", None)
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
    first = sorted(plan.cases, key=lambda case: "sample" not in case.name.lower())[:_CASES_SEEN]
    small = (case.read_input() for case in first if case.size < 1e5)
    if not (plan.explains and any(map(looks_like_grid, small))):
        return plan
    in_zip = sample[0].member is not None
    paths = (as_argument(str(file.name) if in_zip else file.shown) for file in sample)
    key = "advice.describe-zip" if in_zip else "advice.describe"
    return plan._replace(notes=(*plan.notes, say(key, command=judge_command("describe", *paths))))
