"""What `generate` writes: the stored cases that follow from a problem's generators."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterator
from pathlib import Path

from judge.cases import stock, stored
from judge.cases.case import read_input
from judge.cases.large import large_cases
from judge.cases.stored import Manifest, Record
from judge.definition.checker import accepts, best_scores
from judge.definition.expected import digest, tidy
from judge.definition.problem import Problem
from judge.inputs.maze import Mazes
from judge.user_files import read_text

COMMITTED_BYTES = 1500  # a longer input or output is kept as a hash


def changed_files(problem: Problem, folder: Path) -> Iterator[tuple[str, str | None]]:
    """Each file of the folder that is missing or out of date, with its text; None to delete it.

    An input without a generator was written by hand, and only ever gets a missing output. Of
    several right outputs, the one that is stored stays.
    """
    before, inputs = stored.read_manifest(problem), generated_inputs(problem)
    problem = problem.by_definition  # a stored output never comes from the template's C
    # Where nothing is generated, the hashes of an older release are all that is left of a case.
    records = {} if inputs else stored.without_a_generator(problem)
    for name, mazes in inputs.items():
        text, output = problem.write(mazes), problem.output(mazes)
        if max(len(text), len(output)) > COMMITTED_BYTES:
            records[name] = _record(problem, mazes, text, output, before.records.get(name, {}))
        elif _text_of(folder / f"{name}.in") != text or not accepts(
            problem, mazes, output, _text_of(folder / f"{name}.out") or "?"
        ):
            yield from ((f"{name}.in", text), (f"{name}.out", output))
    for path, answer in stored.paired_files(folder):
        if answer is None and path.stem not in inputs:
            yield f"{path.stem}.out", problem.output(read_input(problem, path))
    manifest = Manifest(records, _stores_stock_cases(problem))
    if manifest != before:
        head = {"format": 1, **({"stock": True} if manifest.has_stock_cases else {})}
        text = json.dumps({**head, "cases": records}, indent=2) + "\n"
        yield stored.MANIFEST, text if any(manifest) else None


@functools.lru_cache(maxsize=1)
def generated_inputs(problem: Problem) -> dict[str, Mazes]:
    """The problem's own generators take the place of stock cases with the same names."""
    problem = problem.by_definition  # the search decides which attempt is valid
    own = stored.recipes(problem, Manifest({}))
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
