"""The inputs that variants are tried on: small probes first, and at last a round of stress."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from judge.cases.case import Case, case_of
from judge.inputs.maze import Mazes
from judge.judging.hunt import stress_input
from judge.judging.plan import Plan

# A case's `size` here is its bytes or its cells, whichever is more.
SMALL_BYTES = 2000
_TINY_BYTES = 300
_OWN_PROBE_BYTES = 30_000
_ENOUGH_PROBES = 30

_PROBE_SEED, _STRESS_SEED = 1, 2
# Numbers of `stress_input`: tiny mazes, then some of up to 24 x 24.
_PROBE_NUMBERS = range(595, -1, -5)
_STRESS_NUMBERS = (*range(0, 600, 2), *range(650, 1950, 50))


def probes(plan: Plan) -> list[Case]:
    if plan.problem is None:  # there may be no small case that fails
        own = (weighed(plan, case) for case in plan.cases if case.size <= _OWN_PROBE_BYTES)
        return sorted(own, key=lambda case: case.size)[: len(_PROBE_NUMBERS)]
    random = random_inputs(plan, _PROBE_SEED, _PROBE_NUMBERS)
    cases = (*plan.cases, *(case_of(plan.problem, "random", mazes) for mazes in random))
    small = small_ones(weighed(plan, case) for case in cases)
    tiny = [case for case in small if case.size <= _TINY_BYTES]
    return tiny if len(tiny) >= _ENOUGH_PROBES else small


def stress(plan: Plan) -> list[Mazes]:
    return random_inputs(plan, _STRESS_SEED, _STRESS_NUMBERS)


def random_inputs(plan: Plan, seed: int, numbers: Iterable[int]) -> list[Mazes]:
    if plan.problem is None:
        return []
    inputs = (stress_input(plan.problem, seed, number) for number in numbers)
    return list({plan.problem.write(mazes): mazes for mazes in inputs}.values())


def weighed(plan: Plan, case: Case) -> Case:
    """Read once, with a size that stands for its work: four numbers may give a large board."""
    data, expected = functools.cache(case.read_input), functools.cache(case.read_expected)
    if case.size > SMALL_BYTES:
        work = case.size
    elif plan.problem:
        work = sum(maze.area for maze in plan.problem.read(data().decode()))
    else:
        work = len(expected().text)
    return Case(case.name, max(case.size, work), data, expected)


def small_ones(cases: Iterable[Case]) -> list[Case]:
    return [case for case in cases if case.size <= SMALL_BYTES]


def distinct(cases: Iterable[Case]) -> list[Case]:
    return list({case.read_input(): case for case in cases}.values())
