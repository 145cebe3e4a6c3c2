"""A whole problem file from a guess that fits the samples.

Where a sample cannot tell, the draft takes the side that cannot blame a right program: small
limits, and the usual promises that the samples keep.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from judge.problem_file.entries import Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.problem_file.samples import Samples, allowed, blank_lines_of, fits_samples
from judge.problem_file.sentences import may_share_a_cell
from judge.readings.choices import FAR_FETCHED
from judge.readings.fitting import fits
from judge.readings.layouts import Reading, readings
from judge.readings.meanings import symbol_guesses

NEEDLESS = {("output", "{answer}"), ("promise", "")}

_OPPOSITES = {"YES": "NO", "Yes": "No", "yes": "no", "true": "false", "True": "False", "Y": "N"}
_TIME_AND_MEMORY = {"time_limit": "1", "memory_limit": "256"}


class Draft(NamedTuple):
    lines: Changes  # empty if no layout reads the samples
    unconfirmed: frozenset[str]
    has_rules: bool  # or else it needs a reference, or rules that are written by hand


def draft_of(samples: Samples) -> Draft:
    """With no question asked. No fit is better than a far-fetched one."""
    fit = next(fits(samples, most_guesses=3000), None)
    if fit and fit.rarity <= FAR_FETCHED:
        lines = completed(fit.lines, samples)
        return Draft(lines, frozenset(lines), True)
    lines = next(map(_layout_only, readings(samples)), {})
    return Draft(lines, frozenset(lines), False)


def completed(lines: Changes, samples: Samples) -> Changes:
    """With lines about what the samples never show."""
    lines = _TIME_AND_MEMORY | lines | blank_lines_of(lines, samples)
    for choices in unseen_outputs(lines, samples).values():
        lines = lines | choices[0]
    apart = {"promise": " ".join(sorted({*lines.get("promise", "").split(), "different-ends"}))}
    if may_share_a_cell(problem_of(Entries(lines)).format) and fits_samples(lines | apart, samples):
        lines = lines | apart
    return {key: value for key, value in lines.items() if (key, value) not in NEEDLESS}


def unseen_outputs(lines: Changes, samples: Samples) -> dict[str, list[Changes]]:
    """For each output that no sample shows: what statements usually say of it, the safest first."""
    problem = problem_of(Entries(lines))
    answer, choices = problem.answer, {}
    if answer.quantity == "reachable":
        choices["output"] = [{"output": _opposite(answer.no_route, "YES")}]
        choices["no_route"] = [{"no_route": _opposite(answer.output, "NO")}]
    elif answer.may_lack_route and "route" not in problem.format.promises:
        forms = (
            {"no_route": form}
            for form in (lines.get("output", "{answer}").replace("{answer}", "-1"), "-1")
        )
        promised = [] if lines.keys() & {"limit", "promise"} else [{"promise": "route"}]
        choices["no_route"] = [*promised, next(allowed(lines, forms, samples))]
    unseen = (
        key for key in choices if key not in lines and fits_samples(lines | {key: "?"}, samples)
    )
    return {key: choices[key] for key in unseen}


def _layout_only(reading: Reading) -> Changes:
    """With no rule but walls and ends, since a reference will know the rest."""
    guesses = [each.lines for each in symbol_guesses(reading)]
    plain = (
        lines
        for lines in guesses
        if lines.keys() <= {"open", "wall", "start", "goal"}
        and all(" " not in lines.get(key, "") for key in ("wall", "start", "goal"))
    )
    return _TIME_AND_MEMORY | reading.limits | reading.guess.lines | next(plain, guesses[0])


def _opposite(form: str, default: str) -> str:
    words = {**_OPPOSITES, **{no: yes for yes, no in _OPPOSITES.items()}}
    other = re.sub(r"\b[A-Za-z]+\b", lambda word: words.get(word[0], word[0]), form)
    return (default if other == form else other).replace("\n", "\\n")
