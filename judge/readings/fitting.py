"""Finding the guesses that give the samples' outputs. The work is bounded in guesses."""

from __future__ import annotations

import contextlib
import functools
import heapq
from collections.abc import Iterator

from judge.inputs.maze import InvalidInput
from judge.problem_file.entries import BadEntry, Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.readings.choices import Guess, likeliest
from judge.readings.forms import output_forms
from judge.readings.layouts import Reading, readings
from judge.readings.meanings import MOST_RARITY, meanings
from judge.readings.samples import Samples, allowed, fits_samples

# Large samples get fewer guesses: as many as search this many cells, before and after a first fit.
_CELLS_TO_A_FIT, _CELLS_AFTER_IT, _LEAST_GUESSES = 5_000_000, 2_000_000, 20
_END_ON_A_WALL, _DIGIT_FOR_A_WORD = 2.0, 3.0  # rarities
_ON_WALLS = [{}, *({"ends_on_walls": role} for role in ("goal", "start", "yes"))]


@functools.lru_cache(maxsize=1)
def guesses(samples: Samples) -> list[tuple[Guess, Reading]]:
    """All that the inputs may mean, the likeliest first. The likeliest layout has no rarity."""
    found = readings(samples)
    every = [
        (Guess(meaning.rarity - found[0].guess.rarity, meaning.lines), reading)
        for reading in found
        if reading.guess.rarity <= found[0].guess.rarity + MOST_RARITY / 2
        for meaning in meanings(reading, samples)
    ]
    return sorted(every, key=lambda each: each[0].rarity)


def fits(samples: Samples, most_guesses: int) -> Iterator[Guess]:
    """The likeliest first. Each has its reading's limits."""
    cells_left = _CELLS_TO_A_FIT
    waiting: list[tuple[float, int, Guess]] = []  # an output's form may make a guess rarer
    for number, (meaning, reading) in enumerate(guesses(samples)[:most_guesses]):
        if cells_left < 0 and number >= _LEAST_GUESSES:
            break
        cells_left -= sum(maze.area for maze in reading.mazes)
        while waiting and waiting[0][0] <= meaning.rarity:
            yield heapq.heappop(waiting)[2]
        lines = reading.limits | meaning.lines
        for fit in likeliest(map(meaning.plus, _with_outputs(lines, samples)), 1):
            heapq.heappush(waiting, (fit.rarity, number, fit))
            cells_left = min(cells_left, _CELLS_AFTER_IT)
    yield from (fit for _, _, fit in sorted(waiting))


def _with_outputs(lines: Changes, samples: Samples) -> Iterator[Guess]:
    """With the further lines that make the answers into the samples' outputs."""
    widest = _ON_WALLS[-1] | lines
    with contextlib.suppress(BadEntry, InvalidInput):
        problem = problem_of(Entries(widest))
        is_whole = "output" in lines or problem.answer.is_list or problem.answer.has_queries
        for form in [{}] if is_whole else output_forms(problem, samples):
            if fits_samples(form | widest, samples):
                fit = next(allowed({}, (form | each | lines for each in _ON_WALLS), samples))
                rarity = _DIGIT_FOR_A_WORD if {"0", "1"} & {*form.values()} else 0
                yield Guess(rarity if fit == form | lines else rarity + _END_ON_A_WALL, fit)
