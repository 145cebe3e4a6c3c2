"""Hold each solution in solutions/fast/ to its problem's reference, on random mazes.

`./judge.sh stress` mostly tries small mazes. These solutions read 64 columns at once, so the
mazes here are also one, two and many words wide. Each runs in a vector build and a portable one.
"""

from __future__ import annotations

import argparse
import contextlib
import sys
from collections.abc import Callable, Sequence

from bench.answers import require_right
from judge.catalogue import loading
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.maze import Maze
from judge.message import HarnessError
from judge.paths import SOLUTIONS, cache_directory
from judge.report.words import words
from judge.running.build import JUDGE_FLAGS, build, read_source
from judge.running.runner import Limits, Runner

FAST = SOLUTIONS / "fast"
BUILDS = (JUDGE_FLAGS, (*JUDGE_FLAGS, "-DPORTABLE"))
SANITIZED = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
_ROOMY = Limits(seconds=20, memory_mb=2048)


def walls(rng: Rng) -> Maze:
    """At least two cells, and at most a few thousand, so that the reference is quick."""
    cols = rng.choice(
        [1 + rng.below(8), 62 + rng.below(5), 126 + rng.below(5), 1 + rng.below(1000)]
    )
    rows = 2 + rng.below(min(999, rng.choice([6, 40, 1000]), 4000 // cols))
    if rng.below(2):
        pattern = shapes.any_pattern(rng, rows, cols)
    else:
        pattern = shapes.scattered(rng, rows, cols, rng.below(60))
    return pattern.transposed() if rng.below(8) == 0 else pattern


def marked(rng: Rng, pattern: Maze, marks: str) -> Maze:
    """Each mark on a cell of its own."""
    places = rng.shuffled(list(range(pattern.area)))
    cells = {divmod(place, pattern.cols): mark for place, mark in zip(places, marks)}
    return pattern.translated("01", ".#").with_cells(cells)


def monsters(rng: Rng) -> Maze:
    """Mostly walled in, with a few gaps: with an open edge the race is over in a move or two."""
    pattern = walls(rng)
    if rng.below(4) and max(pattern.rows, pattern.cols) <= 998:
        pattern = shapes.framed(pattern)
        rows, cols = pattern.rows, pattern.cols
        gaps = [(rng.choice([0, rows - 1]), rng.below(cols)) for _ in range(rng.below(4))]
        gaps += [(rng.below(rows), rng.choice([0, cols - 1])) for _ in range(rng.below(4))]
        pattern = pattern.with_cells(dict.fromkeys(gaps, "0"))
    return marked(rng, pattern, "A" + "M" * rng.choice([0, 1, 1, 2, 3, 8, pattern.area // 20]))


MAZES: dict[str, Callable[[Rng], Maze]] = {
    "cses-1192": lambda rng: walls(rng).translated("01", ".#"),
    "cses-1193": lambda rng: marked(rng, walls(rng), "AB"),
    "cses-1194": monsters,
}


def stress(problem_id: str, seeds: range, commands: Sequence[Sequence[str]]) -> None:
    """Raises HarnessError at the first wrong answer, and saves that maze."""
    problem = loading.load(problem_id)
    with contextlib.ExitStack() as stack:
        runners = [stack.enter_context(Runner(command)) for command in commands]
        for seed in seeds:
            maze = MAZES[problem_id](Rng(f"fast/{seed}"))
            stdin = problem.write((maze,)).encode()
            runs = [runner.run(stdin, _ROOMY) for runner in runners]
            try:
                for run in runs:
                    if run.exit_code or run.crash:
                        raise HarnessError(f"{problem_id} crashed: {run.stderr.strip()}")
                require_right(problem, maze, [run.stdout for run in runs])
            except HarnessError as error:
                saved = cache_directory("stress") / f"{problem_id}.fail.in"
                saved.write_bytes(stdin)
                reason = words(error.message)
                raise HarnessError(f"seed {seed}, saved as {saved}: {reason}") from error


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.fast_stress", description=__doc__)
    parser.add_argument("--mazes", type=int, default=5000, help="for each problem (default: 5000)")
    count = parser.parse_args().mazes
    try:
        for path in sorted(FAST.glob("*.c")):
            commands = [build(read_source(path), flags).command for flags in (*BUILDS, SANITIZED)]
            stress(path.stem, range(count), commands)
            print(f"ok  {path.stem}: {count} mazes in {len(commands)} builds", flush=True)
    except HarnessError as error:
        print(f"fast_stress: {words(error.message)}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
