"""What `new` and `solve` share: the C file that they write."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from judge import platforms
from judge.catalogue import statements
from judge.commands.hints import as_argument
from judge.definition.problem import Problem
from judge.errors import HarnessError
from judge.message import say
from judge.running.build import LANGUAGES
from judge.template import without_markers
from judge.user_files import read_text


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


def written_solution(problem: Problem) -> str | None:
    """The one that was written by hand, if the problem has one."""
    path = problem.home.solution
    return without_markers(read_text(path)) if path and path.is_file() else None


def about(problem: Problem) -> dict[str, str]:
    """The first entries of a generated file's header."""
    if problem.home.is_in_library:
        listing = statements.entry(problem.id)
        return {"Problem": f'{problem.id}, "{listing.title}".', "Link": listing.url}
    return {"Problem": f"the one that {problem.home.source.name} describes."}


def save(name: str, text: str) -> None:
    data = text.replace("\n", os.linesep).encode(platforms.source_encoding(), "surrogateescape")
    with open(name, "xb") as file:
        file.write(data)
