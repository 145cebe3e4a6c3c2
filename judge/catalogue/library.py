"""The library: problems that are data only. library/ID holds maze.problem and the samples."""

from __future__ import annotations

import functools
import re
from pathlib import Path

from judge.paths import ROOT
from judge.problem_file.entries import Entries, parse
from judge.user_files import read_text

LIBRARY = ROOT / "library"
FILE = "maze.problem"


@functools.cache
def ids() -> list[str]:
    return sorted(path.parent.name for path in LIBRARY.glob(f"*/{FILE}"))


def keys_in(folder: Path) -> Entries:
    return parse(read_text(folder / FILE), str(folder / FILE))


def judge_of(problem_id: str) -> str:
    return table("judges.txt").get(problem_id.partition("-")[0], "").partition(" ")[0]


def name_of(address: str) -> str:
    """The same for every way to write a problem's address. With most judges it is the id."""
    address = address.lower()
    for prefix, row in table("judges.txt").items():
        for pattern in row.split()[1:]:
            if found := re.search(pattern, address):
                return f"{prefix}-{''.join(found.groups()).replace('_', '')}"
    return re.sub(r"^https?://(www\.)?|/?(#.*)?$", "", address)


def with_sample(given: str, output: str) -> list[str]:
    """The ids of the problems that have this sample. White space does not count."""
    from judge.inputs.calls import first_call, plain_output

    def plain(given: str, output: str) -> object:
        values = [value for _, value in first_call(given)]
        return values or given.split(), plain_output(given, output).split()

    wanted = plain(given, output)
    pairs = ((path, path.with_suffix(".out")) for path in LIBRARY.glob("*/*.in"))
    return sorted({pair[0].parent.name for pair in pairs if plain(*map(read_text, pair)) == wanted})


@functools.cache
def table(name: str) -> dict[str, str]:
    """The rest of each line, by its first word."""
    rows = (line.partition(" ") for line in read_text(LIBRARY / name).splitlines())
    return {first: rest.strip() for first, _, rest in rows if first != "#"}
