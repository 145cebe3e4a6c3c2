"""What a problem file costs the judge, in CPU time, against a problem of the course."""

from __future__ import annotations

import itertools
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bench.harness import JUDGE
from bench.measure import at_most, exit_status
from judge.catalogue import loading
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.paths import PROBLEMS, SOLUTIONS

SMALL, LARGE = "acwing-844", "cses-1193"  # 100 x 100 and 1000 x 1000
ROUNDS = 3
INPUT_SIDE = 2000
# The Python search alone, on an input: what `--input` costs where no C answers.
PYTHON_SEARCH = """import sys
from judge.catalogue.loading import load
problem = load(sys.argv[1]).by_definition
problem.output(problem.read(open(sys.argv[2]).read(), checked=True))"""


class Used(NamedTuple):
    seconds: float  # of CPU, with those of its children
    megabytes: float


def used_by(command: Sequence[str]) -> Used:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Used(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median_seconds(*commands: Callable[[], Sequence[str]]) -> list[float]:
    """They take turns, and the first round is not counted."""
    rounds = [[used_by(command()).seconds for command in commands] for _ in range(ROUNDS + 1)]
    return [statistics.median(seconds) for seconds in zip(*rounds[1:])]


def new_files(folder: Path, name: str) -> Callable[[], str]:
    """Copies of a problem's file. Each has one column less, so nothing of it is in the cache."""
    text = (PROBLEMS / name / "maze.problem").read_text("utf-8")
    numbers = itertools.count(1)

    def new_file() -> str:
        less = next(numbers)
        path = folder / f"{name}-{less}.problem"
        narrower = re.sub(r"(?<=cols = 1\.\.)\d+", lambda most: str(int(most[0]) - less), text)
        path.write_text(narrower, "utf-8")
        return str(path)

    return new_file


def first_test(folder: Path) -> bool:
    new_file, solution = new_files(folder, LARGE), str(SOLUTIONS / f"{LARGE}.c")
    stored, first = median_seconds(
        lambda: [JUDGE, "test", LARGE, solution], lambda: [JUDGE, "test", new_file(), solution]
    )
    label = f"first test of a problem file, {first:.2f} s over {stored:.2f} s for {LARGE}"
    return at_most(label, first / stored, 6)


def solve(folder: Path) -> bool:
    new_file = new_files(folder, SMALL)
    stored, solved = median_seconds(
        lambda: [JUDGE, "test", SMALL, str(SOLUTIONS / f"{SMALL}.c")],
        lambda: [JUDGE, "solve", (path := new_file()), f"{path}.c"],
    )
    return at_most(f"solve, {solved:.2f} s over {stored:.2f} s for {SMALL}", solved / stored, 4)


def large_input(folder: Path) -> bool:
    path, given, solution = (str(folder / name) for name in ("big.problem", "given.txt", "big.c"))
    Path(path).write_text(f"rows = 1..{INPUT_SIDE}\ncols = 1..{INPUT_SIDE}\n", "utf-8")
    maze = shapes.scattered_with_route(Rng("bench/input"), INPUT_SIDE, INPUT_SIDE, 10)
    Path(given).write_text(loading.load(path).write((maze.translated("01", ".#"),)), "utf-8")
    used_by([JUDGE, "solve", path, solution])
    ours = used_by([JUDGE, "test", path, solution, "--input", given])
    python = used_by([sys.executable, "-c", PYTHON_SEARCH, path, given])
    met = [
        at_most(f"--input, {mine:.1f} over {theirs:.1f} {unit} in Python", mine / theirs, 1 / 5)
        for unit, mine, theirs in zip(("s", "MB"), ours, python)
    ]
    return all(met)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(PYTHON=sys.executable, MAZEKIT_CACHE=str(folder / "cache"))
        met = [first_test(folder), large_input(folder), solve(folder)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(exit_status(main))
