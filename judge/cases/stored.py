"""The cases in a `testdata` folder: pairs of files, and the hashes in `generated.json`."""

from __future__ import annotations

import contextlib
import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from judge.cases.case import Case
from judge.cases.large import Recipe, large_cases
from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.errors import HarnessError
from judge.generating.rng import Rng
from judge.inputs.maze import Maze, Mazes
from judge.message import Text, say
from judge.user_files import clean, natural_key, read_bytes, read_text

MANIFEST = "generated.json"

Record = dict[str, Any]  # of a case that is too long to store


class Manifest(NamedTuple):
    records: dict[str, Record]
    has_stock_cases: bool = False  # they are stored here, and are not made for each user


def paired_files(folder: Path) -> list[tuple[Path, Path | None]]:
    """Each NAME.in with its NAME.out or NAME.ans, in natural order: 2 before 10."""
    files = {(path.stem, path.suffix.lower()): path for path in folder.glob("[!.]*.*")}
    pairs = [
        (path, files.get((name, ".out")) or files.get((name, ".ans")))
        for (name, suffix), path in files.items()
        if suffix == ".in"
    ]
    return sorted(pairs, key=lambda pair: natural_key(pair[0].stem))


def answered_files(folder: Path) -> Iterator[tuple[Path, Path]]:
    for path, answer in paired_files(folder):
        if answer is None:
            raise HarnessError(say("problem.no-output", path=path, name=path.stem))
        yield path, answer


def folder_cases(folder: Path) -> list[Case]:
    return [_file_case(*pair) for pair in answered_files(folder)]


def read_manifest(problem: Problem) -> Manifest:
    path = problem.home.testdata and problem.home.testdata / MANIFEST
    if not (path and path.exists()):
        return Manifest({})
    with contextlib.suppress(ValueError, KeyError, TypeError):  # any other shape of JSON
        content = json.loads(path.read_bytes())
        records = dict(content["cases"])
        if all(map(_is_whole, records.values())):
            return Manifest(records, "stock" in content)
    raise HarnessError(say("problem.damaged", path=path, problem=problem.id))


def _is_whole(record: Record) -> bool:
    output = record["output"] if "output" in record else record["output_sha256"]
    return [*map(type, (record["bytes"], record["input_sha256"], output))] == [int, str, str]


def recipes(problem: Problem, manifest: Manifest) -> dict[str, Recipe]:
    """Of the stock cases that have hashes here, and of the problem's own generators."""

    def generated(name: str) -> Iterator[Mazes]:
        made = generators[name](Rng(f"{problem.id}/{name}"))
        yield tuple(map(problem.maker.fit, [made] if isinstance(made, Maze) else made))

    generators = problem.maker.cases()
    stock = large_cases(problem) if manifest.has_stock_cases else {}
    own = {name: Recipe(name, functools.partial(generated, name)) for name in generators}
    return {**{name: stock[name] for name in stock if name in manifest.records}, **own}


def without_a_generator(problem: Problem) -> dict[str, Record]:
    """The cases of which only hashes are left: neither a file nor a generator gives the input."""
    manifest, folder = read_manifest(problem), problem.home.testdata
    names = sorted(manifest.records.keys() - recipes(problem, manifest).keys())
    return {n: manifest.records[n] for n in names if folder and not (folder / f"{n}.in").exists()}


def warnings_about_cases(problem: Problem) -> tuple[Text, ...]:
    names = tuple(without_a_generator(problem))
    return (say("problem.no-generator", problem=problem.id, cases=names),) if names else ()


def _file_case(path: Path, answer: Path) -> Case:
    return Case(
        path.stem,
        path.stat().st_size,
        lambda: clean(read_bytes(path), path),
        lambda: Expected(read_text(answer)),
    )
