"""Writing a solution: the lesson if the problem has one, or else one from its description."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from judge import platforms
from judge.catalogue import loading, statements
from judge.commands.hints import as_argument
from judge.definition.problem import Problem
from judge.describe.unconfirmed import require_confirmed
from judge.judging.plan import Plan
from judge.message import HarnessError, say
from judge.paths import SOLUTIONS
from judge.report.terminal import progress, show, visible
from judge.running.build import LANGUAGES, source_from
from judge.solving.solution import can_solve, with_header
from judge.submission import judge_source
from judge.template import without_markers
from judge.user_files import read_text, write_whole


def run(options: Namespace) -> int:
    problem = loading.load(options.id)
    require_confirmed(problem)
    name, text = free_name(problem, options, "solve"), solution_of(options.id)
    plan = Plan.of(problem)._replace(explains=False)
    source = source_from("solution.c", text.encode(errors="surrogateescape"))
    result = judge_source(plan, source, platforms.core_count(), progress)
    if result.verdict != "AC":
        case = result.first_failure.name if result.first_failure else "-"
        raise HarnessError(say("solve.fails", verdict=result.verdict, case=case))
    save(name, text)
    progress("")
    show(say("solve.written", name=visible(name), lines=text.count("\n"), count=len(plan.cases)))
    return 0


def solution_of(name: str) -> str:
    """For an id or a path."""
    problem = loading.load(name)
    home = problem.home
    if home.solution and home.solution.is_file():
        return without_markers(read_text(home.solution))
    if not can_solve(problem):
        template = SOLUTIONS / "template.c"
        raise HarnessError(say("solve.other-rules", problem=name, template=template))
    about = {"Problem": f"the one that {home.source.name} describes."}
    if home.is_in_library:
        listing = statements.entry(problem.id)
        about = {"Problem": f'{problem.id}, "{listing.title}".', "Link": listing.url}
    return with_header(problem, about)


def free_name(problem: Problem, options: Namespace, command: str) -> str:
    name: str = f"{problem.id}.c" if options.file is None else options.file
    if LANGUAGES.get(Path(name).suffix.lower()) not in ("c", "c++"):
        raise HarnessError(say("study.c-suffix", name=name))
    if problem.layout.function and not name.endswith(".c"):
        raise HarnessError(say("function.c-only"))
    if os.path.lexists(name):
        typed = as_argument(options.id)
        raise HarnessError(say("study.file-exists", name=name, command=command, problem=typed))
    return name


def save(name: str, text: str) -> None:
    encoding = platforms.source_encoding()
    write_whole(name, text.replace("\n", os.linesep).encode(encoding, "surrogateescape"))
