"""One case, and how an input becomes one."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.inputs.maze import InvalidInput, Mazes
from judge.inputs.pasted import unpasted
from judge.message import HarnessError, Text, say
from judge.user_files import TEXT_LIMIT_MB, clean, read_text


class Case(NamedTuple):
    """Nothing is read or generated until it is asked for."""

    name: str
    size: int  # about the input's, in bytes
    read_input: Callable[[], bytes]
    read_expected: Callable[[], Expected]


def is_sample(name: str) -> bool:
    return name.startswith("sample")


def read_input(problem: Problem, path: str | Path) -> Mazes:
    """A user's own input, checked against the statement. `-` is standard input."""
    if str(path) == "-":
        data = sys.stdin.buffer.read(TEXT_LIMIT_MB << 20)
        text = clean(data, path).decode(errors="surrogateescape")
    else:
        text = read_text(path)
    try:
        return problem.read(unpasted(text), checked=True)
    except InvalidInput as error:
        message = say("problem.bad-input", path=path, problem=problem.id, wrong=error.message)
        raise HarnessError(message) from error


def mazes_of(problem: Problem, name: str, data: bytes) -> Mazes:
    """Of a case, which its author may have written by hand."""
    try:
        return problem.read(data.decode(errors="replace"))
    except InvalidInput as error:
        raise HarnessError(bad_case(problem, name, error)) from error


def bad_case(problem: Problem, name: str, error: InvalidInput) -> Text:
    return say("problem.bad-case", case=name, problem=problem.id, wrong=error.message)


def input_case(problem: Problem, path: Path) -> Case:
    return case_of(problem, "input" if str(path) == "-" else path.stem, read_input(problem, path))


def case_of(problem: Problem, name: str, mazes: Mazes) -> Case:
    data, expected = problem.write(mazes).encode(), Expected(lambda: problem.output(mazes))
    return Case(name, len(data), lambda: data, lambda: expected)
