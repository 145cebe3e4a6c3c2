"""The wrong solutions in problems/<id>/wrong, each of which declares what it must be told.

A NAME.patch edits solutions/<id>.c:

    verdict: WA
    cause: direction-order
    Any other line up here says what the mistake is.
    @@
     a line that stays
    -a line that goes
    +a line that comes

A hunk's old lines must occur exactly once, indentation aside. A NAME.c is a whole program, with
the `verdict:` and `cause:` lines in its opening comment.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from judge.definition.problem import Problem
from judge.message import HarnessError, say
from judge.running.build import Source, read_source
from judge.user_files import read_text


class WrongSolution(NamedTuple):
    name: str
    verdicts: tuple[str, ...]  # several where undefined behaviour decides which: "RE or WA"
    cause: str | None  # declared as "none" where no evidence can name it
    source: Source


class DoesNotFit(HarnessError):
    """The solution no longer has the lines that a patch changes."""


def wrong_files(problem: Problem) -> list[Path]:
    paths = sorted((problem.home.folder / "wrong").glob("*")) if problem.home.folder else []
    return [path for path in paths if path.suffix in (".c", ".patch")]


def read_wrong(path: Path, original: Path) -> WrongSolution:
    text = read_text(path)
    fields = dict(re.findall(r"^[ */]*(verdict|cause): *(.*?)[ */]*$", text, re.MULTILINE))
    if len(fields) != 2 or "AC" in fields["verdict"].split():
        raise HarnessError(say("check.undeclared", path=path))
    if path.suffix == ".patch":
        patched = _patched(read_text(original), text, path).encode(errors="surrogateescape")
        source = read_source(original)._replace(text=patched)
    else:
        source = read_source(path)
    cause = None if fields["cause"] == "none" else fields["cause"]
    return WrongSolution(path.stem, tuple(fields["verdict"].split(" or ")), cause, source)


def _patched(program: str, patch: str, path: Path) -> str:
    lines = program.splitlines()
    for number, hunk in enumerate(re.split(r"^@@.*\n", patch, flags=re.MULTILINE)[1:], 1):
        edits = hunk.rstrip().splitlines()
        old = [line[1:].strip() for line in edits if not line.startswith("+")]
        new = [line[1:] for line in edits if not line.startswith("-")]
        bare = [line.strip() for line in lines]
        places = [at for at in range(len(lines)) if bare[at : at + len(old)] == old]
        if len(places) != 1:
            raise DoesNotFit(say("check.hunk", number=number, path=path, places=len(places)))
        lines[places[0] : places[0] + len(old)] = new
    return "\n".join(lines) + "\n"
