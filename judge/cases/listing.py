"""A problem's cases. Those that are not files are made once, and then kept in the cache."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable, Mapping
from pathlib import Path

from judge.cases import stored
from judge.cases.case import Case, case_of, is_sample, read_input
from judge.cases.large import Recipe, large_cases
from judge.definition.expected import Expected, digest
from judge.definition.problem import Problem
from judge.inputs.maze import Mazes
from judge.message import HarnessError, say
from judge.paths import ROOT, SOLUTIONS
from judge.running import cache

_Solved = dict[str, list[str]]  # by name, the input and the output of each case


def problem_cases(problem: Problem) -> list[Case]:
    """Samples first, then from small to large, so that the first failure is a small one."""
    home, manifest = problem.home, stored.read_manifest(problem)
    # The problem is known to give their outputs, so they are written anew, as every case is.
    samples = [
        case_of(problem, f"sample-{number}", read_input(problem, path))
        for number, (path, _) in enumerate(home.samples, 1)
    ]
    files = stored.folder_cases(home.testdata) if home.testdata else []
    cases = {case.name: case for case in files}
    for name, recipe in sorted(stored.recipes(problem, manifest).items()):
        if name in manifest.records:
            cases.setdefault(name, _hashed_case(problem, recipe, manifest.records[name]))
        else:
            cases.setdefault(name, _solved_case(problem, recipe, 0))
    if problem.maker.takes_stock_cases and not manifest.has_stock_cases:
        for case in _stock_cases(problem):
            cases.setdefault(case.name, case)
    return sorted([*samples, *cases.values()], key=lambda c: -1 if is_sample(c.name) else c.size)


def _stock_cases(problem: Problem) -> list[Case]:
    small = [
        Case(name, len(text), text.encode, functools.partial(Expected, output))
        for name, (text, output) in solved_small_cases(problem).items()
    ]
    size = max(case.size for case in small)
    large = large_cases(problem, problem.answers_any_size).values()
    return small + [_solved_case(problem, recipe, size + recipe.cells) for recipe in large]


def _hashed_case(problem: Problem, recipe: Recipe, record: stored.Record) -> Case:
    def fill(folder: Path) -> None:
        """The hash says which attempt was valid, so none needs a search."""
        for text in map(problem.write, recipe.attempts()):
            if digest(text) == record["input_sha256"]:
                (folder / "in").write_bytes(text.encode())
                return
        raise HarnessError(say("problem.other-hash", case=recipe.name, problem=problem.id))

    def data() -> bytes:
        return (cache.entry(("case", record["input_sha256"]), fill) / "in").read_bytes()

    def derive() -> str:
        return problem.output(problem.read(data().decode()))

    hashed = record.get("output_sha256", ""), record.get("lengths")
    return Case(
        recipe.name, record["bytes"], data, lambda: Expected(record.get("output", derive), *hashed)
    )


def _solved_case(problem: Problem, recipe: Recipe, size: int) -> Case:
    name = recipe.name

    def texts() -> list[str]:
        return _solved(problem, name, lambda: {name: recipe.first_valid(problem)})[name]

    return Case(name, size, lambda: texts()[0].encode(), lambda: Expected(texts()[1]))


def solved_small_cases(problem: Problem) -> _Solved:
    def make() -> Mapping[str, Mazes]:
        from judge.cases.stock import small_cases

        return small_cases(problem.by_definition)

    return _solved(problem.by_definition, "small", make)


def _solved(problem: Problem, group: str, make: Callable[[], Mapping[str, Mazes]]) -> _Solved:
    def fill(folder: Path) -> None:
        texts = {name: [problem.write(m), problem.output(m)] for name, m in make().items()}
        (folder / "cases").write_text(json.dumps(texts), "ascii")

    return dict(json.loads((cache_entry(problem, group, fill) / "cases").read_bytes()))


def cache_entry(problem: Problem, group: str, fill: Callable[[Path], None]) -> Path:
    return cache.entry((problem.id, problem.home.texts, _kit_state(), group), fill)


@functools.cache
def _kit_state() -> list[tuple[int, int]]:
    """Another version of the kit may make other cases."""
    parts = ("inputs", "generating", "definition", "problem_file", "mistakes", "solving", "cases")
    files = [path for part in parts for path in (ROOT / "judge" / part).glob("*.py")]
    files += [SOLUTIONS / "template.c", *SOLUTIONS.rglob("*.inc")]
    return [(state.st_size, state.st_mtime_ns) for state in map(Path.stat, sorted(files))]
