"""The judge's own speed, each figure against a bare baseline measured in the same run."""

from __future__ import annotations

import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from bench.measure import Job, at_least, at_most, compiled, exit_status, measure
from judge import platforms
from judge.cases import sampling
from judge.catalogue import loading
from judge.generating.rng import Rng
from judge.judging.hunt import stress_input
from judge.judging.plan import limits_of
from judge.judging.prober import Prober
from judge.paths import ROOT, SOLUTIONS
from judge.running.build import build, compiler_for, read_source
from judge.running.runner import Limits, Runner

JUDGE = str(ROOT / "judge.sh")
PROBLEM = "lanqiao-adv147"
SOLUTION = SOLUTIONS / f"{PROBLEM}.c"
CORES = platforms.core_count()
STUDENT = ROOT / "bench/student.cpp"
CLASS_SIZE = 30
STRESS_SECONDS = 5
DIFF_LOOP = 'for f in "$1"/*.in; do "$0" <"$f" | diff -q - "${f%.in}.out" || exit 1; done'


def wall_ms(commands: Sequence[Sequence[str]], rounds: int) -> list[float]:
    """The median time on the clock of each command, taking turns."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds + 1):
        for command, taken in zip(commands, times):
            started = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            taken.append(1000 * (time.perf_counter() - started))
    return [statistics.median(taken[1:]) for taken in times]


def list_speed() -> bool:
    listing, bare = wall_ms([[JUDGE, "list"], [sys.executable, "-c", "pass"]], 30)
    return at_most(f"list, {listing:.1f} ms over {bare:.1f} ms of bare Python", listing / bare, 4)


def stress_rate(maze: Path) -> bool:
    count = 4000
    loop = [
        *compiled(ROOT / "bench/baselines/fork_loop.c"),
        *compiled(SOLUTION),
        str(maze),
        str(count),
    ]
    started = time.perf_counter()
    loops = [subprocess.Popen(loop) for _ in range(CORES)]
    if sum(process.wait() for process in loops):
        raise SystemExit("the fork loop failed")
    bare = CORES * count / (time.perf_counter() - started)
    command = [JUDGE, "stress", PROBLEM, str(SOLUTION), "--seconds", str(STRESS_SECONDS), "--json"]
    started = time.perf_counter()
    tried = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["tried"]
    rate = tried / (time.perf_counter() - started)
    return at_least(f"stress, {rate:.0f} runs a second over {bare:.0f} bare", rate / bare, 0.5)


def tiny_cases(folder: Path) -> bool:
    ours = [JUDGE, "test", "--tests", str(folder), str(SOLUTION)]
    judge, shell = wall_ms([ours, ["bash", "-c", DIFF_LOOP, *compiled(SOLUTION), str(folder)]], 7)
    return at_most(
        f"200 cases, {judge:.0f} ms over {shell:.0f} ms of bash and diff", judge / shell, 1
    )


def confinement_cost(maze: bytes) -> bool:
    """A whole tiny case on the clock, the harness's part included. The two take turns."""
    program = build(read_source(SOLUTION))
    times: list[list[float]] = [[], []]
    with Runner(program) as confined, Runner(program, confined=False) as free:
        for _ in range(2000):
            for runner, taken in zip((confined, free), times):
                started = time.perf_counter()
                runner.run(maze, Limits())
                taken.append(1e6 * (time.perf_counter() - started))
    ours, bare = map(statistics.median, times)
    return at_most(f"a confined tiny case, {ours:.0f} us over {bare:.0f} us", ours / bare, 1.1)


def warm_host(path: Path) -> bool:
    """One batch of `stress`, with the host's start, against a fresh process for each maze."""
    problem = loading.load("acwing-844")
    inputs = [stress_input(problem, 1, number) for number in range(150)]
    with Prober(problem, build(read_source(path)), limits_of(problem)) as prober:
        list(prober.trials(inputs[:1]))  # builds the host
        rates = []
        for trials in (prober.trials(inputs), map(prober.trial, inputs[::5])):
            started, passed = time.perf_counter(), [trial.passed for trial in trials]
            rates.append(len(passed) / (time.perf_counter() - started))
            if not all(passed):
                raise SystemExit(f"{path.name} failed a maze")
    warm, fresh = rates
    return at_least(f"{path.name}, {warm:.0f} mazes a second over {fresh:.0f}", warm / fresh, 8)


def class_growth() -> list[bool]:
    jobs = [
        Job([JUDGE, "test", "acwing-844", *[str(SOLUTIONS / "acwing-844.c")] * n])
        for n in (10, 100)
    ]
    few, many = measure(jobs, 3)
    return [
        at_most(f"100 files over 10, {many.cpu_ms:.0f} ms of CPU", many.cpu_ms / few.cpu_ms, 11),
        at_most(
            f"100 files over 10, {many.memory_kb / 1024:.0f} MB",
            many.memory_kb / few.memory_kb,
            1.2,
        ),
    ]


def cxx_speed(folder: Path) -> list[bool]:
    """Each program is new to the cache, and only the precompiled header is not."""
    numbers = itertools.count()

    def fresh(count: int) -> list[str]:
        paths = [folder / f"{next(numbers)}.cpp" for _ in range(count)]
        for path in paths:
            path.write_text(f"{STUDENT.read_text('utf-8')}// {os.urandom(8).hex()}\n", "utf-8")
        return [str(path) for path in paths]

    def seconds(*command: str) -> float:
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    def judged(files: list[str]) -> float:
        return seconds(JUDGE, "test", "acwing-844", *files)

    plain = [*compiler_for("c++"), "-O2", str(STUDENT), "-o", str(folder / "plain")]
    judged(fresh(1))
    rounds = [(judged(fresh(1)), seconds(*plain)) for _ in range(5)]
    ours, compiler = map(statistics.median, zip(*rounds))
    with_header = judged(fresh(CLASS_SIZE))
    # A macro before the #include rules the precompiled header out.
    unaided = fresh(CLASS_SIZE)
    for path in map(Path, unaided):
        path.write_bytes(b"#define UNAIDED\n" + path.read_bytes())
    without = judged(unaided)
    return [
        at_most(f"a C++ program, {ours:.2f} s over {compiler:.2f} s of g++", ours / compiler, 1),
        at_most(
            f"{CLASS_SIZE} C++ programs, {with_header:.0f} s over {without:.0f} s with no header",
            with_header / without,
            0.5,
        ),
    ]


def main() -> int:
    os.environ["PYTHON"] = sys.executable  # the interpreter itself, not a version manager's shim
    problem, rng = loading.load(PROBLEM), Rng("bench")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for number in range(200):
            maze = sampling.small_maze(problem, rng, 6)
            (folder / f"{number}.in").write_text(problem.write((maze,)), "utf-8")
            (folder / f"{number}.out").write_text(problem.solve(maze), "utf-8")
        met = [list_speed(), stress_rate(folder / "0.in"), tiny_cases(folder), *class_growth()]
        met.append(confinement_cost((folder / "0.in").read_bytes()))
        met.append(warm_host(STUDENT.with_suffix(".py")))
        if platforms.find_program("javac"):
            met.append(warm_host(STUDENT.with_suffix(".java")))
        met += cxx_speed(folder)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(exit_status(main))
