"""The cases in a `testdata` folder: pairs of files, and the hashes in `generated.json`."""

from __future__ import annotations

import contextlib
import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from judge.cases.case import Case, read_input
from judge.cases.large import Recipe, large_cases
from judge.definition.checker import accepts, best_scores
from judge.definition.expected import Expected, digest, tidy
from judge.definition.problem import Problem
from judge.generating.rng import Rng
from judge.inputs.maze import Maze, Mazes
from judge.message import HarnessError, Text, say
from judge.user_files import clean, natural_key, read_bytes, read_text

MANIFEST = "generated.json"
COMMITTED_BYTES = 1500  # a longer input or output is kept as a hash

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


# What `generate` writes


def changed_files(problem: Problem, folder: Path) -> Iterator[tuple[str, str | None]]:
    """Each file of the folder that is missing or out of date, with its text; None to delete it.

    An input without a generator was written by hand, and only ever gets a missing output. Of
    several right outputs, the one that is stored stays.
    """
    before, inputs = read_manifest(problem), generated_inputs(problem)
    problem = problem.by_definition  # a stored output never comes from the template's C
    # Where nothing is generated, the hashes of an older release are all that is left of a case.
    records = {} if inputs else without_a_generator(problem)
    for name, mazes in inputs.items():
        text, output = problem.write(mazes), problem.output(mazes)
        if max(len(text), len(output)) > COMMITTED_BYTES:
            records[name] = _record(problem, mazes, text, output, before.records.get(name, {}))
        elif _text_of(folder / f"{name}.in") != text or not accepts(
            problem, mazes, output, _text_of(folder / f"{name}.out") or "?"
        ):
            yield from ((f"{name}.in", text), (f"{name}.out", output))
    for path, answer in paired_files(folder):
        if answer is None and path.stem not in inputs:
            yield f"{path.stem}.out", problem.output(read_input(problem, path))
    manifest = Manifest(records, _stores_stock_cases(problem))
    if manifest != before:
        head = {"format": 1, **({"stock": True} if manifest.has_stock_cases else {})}
        text = json.dumps({**head, "cases": records}, indent=2) + "\n"
        yield MANIFEST, text if any(manifest) else None


@functools.lru_cache(maxsize=1)
def generated_inputs(problem: Problem) -> dict[str, Mazes]:
    """The problem's own generators take the place of stock cases with the same names."""
    from judge.cases import stock

    problem = problem.by_definition  # the search decides which attempt is valid
    own = recipes(problem, Manifest({}))
    inputs = {name: recipe.first_valid(problem) for name, recipe in own.items()}
    if not _stores_stock_cases(problem):
        return inputs
    large = {n: c.first_valid(problem) for n, c in large_cases(problem).items() if n not in inputs}
    # A small case may take a hunt to make, so it is stored whole or not at all.
    small = {n: m for n, m in stock.chosen_cases(problem).items() if _is_short(problem, m)}
    return {**stock.distinct({**small, **large}), **inputs}


def _stores_stock_cases(problem: Problem) -> bool:
    """They change with the kit, so only the kit's own problems may keep their hashes."""
    return problem.home.is_in_catalogue and problem.maker.takes_stock_cases


def _is_short(problem: Problem, mazes: Mazes) -> bool:
    return max(len(problem.write(mazes)), len(problem.output(mazes))) <= COMMITTED_BYTES


def _text_of(path: Path) -> str | None:
    return read_text(path) if path.exists() else None


def _record(problem: Problem, mazes: Mazes, text: str, output: str, old: Record) -> Record:
    record: Record = {"bytes": len(text), "input_sha256": digest(text)}
    if len(output) <= COMMITTED_BYTES:
        is_right = "output" in old and accepts(problem, mazes, output, old["output"])
        return {**record, "output": old["output"] if is_right else output}
    record["output_sha256"] = digest(tidy(output))
    if not problem.answer.any_route:
        return record
    record["lengths"] = best_scores(problem, mazes, output)
    # The hash of another best route only spares that one output the checker.
    is_same = all(old.get(key) == record[key] for key in ("input_sha256", "lengths"))
    return old if is_same else record
