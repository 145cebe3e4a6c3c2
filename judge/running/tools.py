"""Finding the programs that build: compilers and interpreters."""

from __future__ import annotations

import os
from collections.abc import Sequence

from judge import platforms
from judge.message import HarnessError, say
from judge.running.program import CompileError

_VARIABLES = {"c": "CC", "c++": "CXX"}


def split(line: str) -> list[str]:
    """The words of a command that a user gave in a flag or a variable."""
    if os.path.isfile(line):  # a path with blanks needs no quotes
        return [line]
    try:
        return platforms.split_command(line)
    except ValueError as error:
        raise HarnessError(say("running.open-quote", command=line)) from error


def find(name: str) -> str:
    """A program on the PATH, or else in the user's folder."""
    found = platforms.find_program(name) or platforms.find_program(os.path.join(os.curdir, name))
    if found is None:
        raise HarnessError(say("running.not-found", name=name))
    return found


def broken(tool: str, error: CompileError) -> HarnessError:
    """A tool that fails on our own text is the machine's trouble, not the user's compile error."""
    return HarnessError(say("running.broken-tool", tool=tool, reason=error.first_line))


def identity(tool: Sequence[str]) -> object:
    """For a cache key: it changes when the tool is replaced."""
    binary = os.stat(platforms.find_program(tool[0]) or tool[0])
    return list(tool), binary.st_size, binary.st_mtime_ns


def compiler_for(language: str) -> list[str]:
    variable = _VARIABLES[language]
    words = split(os.environ.get(variable, "")) or [platforms.COMPILERS[language]]
    found = platforms.find_program(words[0])
    if found is None:
        raise HarnessError(
            say("running.no-compiler", language=language.upper(), name=words[0], variable=variable)
        )
    folder, name = os.path.split(found)
    return [os.path.join(platforms.path_for_compiler(folder), name), *words[1:]]
