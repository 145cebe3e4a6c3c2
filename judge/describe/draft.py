"""A whole problem file from a guess that fits the samples, with the questions about the rest.

Where a sample cannot tell and nobody answers, the draft takes the side that cannot blame a right
program: small limits, and the usual promises that the samples keep.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.describe.asking import User, Wording
from judge.inputs.layout import SIZES
from judge.message import HarnessError, Text, say
from judge.problem_file.entries import Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.problem_file.sentences import may_share_a_cell, sentences
from judge.readings.choices import FAR_FETCHED
from judge.readings.fitting import fits
from judge.readings.layouts import Reading, readings
from judge.readings.meanings import symbol_guesses
from judge.readings.samples import Samples, blank_lines_of, fits_samples, mismatch

_OPPOSITES = {"YES": "NO", "Yes": "No", "yes": "no", "true": "false", "True": "False", "Y": "N"}


class Draft:
    """`lines` follows the answers. The key of a skipped question becomes `unconfirmed`."""

    def __init__(self, samples: Samples, lines: Changes, has_rules: bool):
        self._samples, self.lines = samples, {"time_limit": "1", "memory_limit": "256"} | lines
        self.has_rules = has_rules  # or else it needs a reference, or rules written by hand
        self.unconfirmed: set[str] = set()

    def complete(self, user: User) -> None:
        """With the outputs that no sample shows, and with the usual promises."""
        self.lines |= blank_lines_of(self.lines, self._samples)
        problem = problem_of(Entries(self.lines))
        answer, promised = problem.answer, problem.format.promises
        if answer.quantity == "reachable":
            self._ask_output(user, "output", {"output": _opposite(answer.no_route, "YES")})
            self._ask_output(user, "no_route", {"no_route": _opposite(answer.output, "NO")})
        elif answer.may_lack_route and "route" not in promised:
            form = self.lines.get("output", "{answer}").replace("{answer}", "-1")
            usual = {"no_route": form if self._fits({"no_route": form}) else "-1"}
            promises = [] if promised or "limit" in self.lines else [{"promise": "route"}]
            self._ask_output(user, "no_route", *promises, usual)
        if may_share_a_cell(problem.format) and "different-ends" not in promised:
            self.lines = self._with("promise", "different-ends")

    def _ask_output(self, user: User, key: str, *choices: Changes) -> None:
        """The first choice is the safest. The last one has the key."""
        other = {key: "-99"}  # a number, which a function may return too
        if key in self.lines or not self._fits(other):  # a sample shows it
            return
        worded = [_newly_said(self.lines | other, self.lines | each) for each in choices]
        picked = user.choose(key.replace("_", "-"), worded)
        if picked is None:
            self.lines |= choices[0]
            self.unconfirmed.update(choices[0])
        elif picked:
            self.lines |= choices[picked[0]]
        else:
            self.lines |= choices[-1]
            self._ask_value(user, key, say("describe.output-prompt"))

    def ask_promises(self, user: User) -> None:
        worded = {
            line: texts
            for line in _further_lines(self.lines)
            if (texts := _newly_said(self.lines, self._with(*line)))
        }
        picked = user.choose("promises", list(worded.values()), several=True)
        if picked is None:
            self.unconfirmed.update({"promise"}, {"ends_on_walls"} & {key for key, _ in worded})
        for number in picked or ():
            self.lines = self._with(*list(worded)[number])

    def _with(self, key: str, value: str) -> Changes:
        """Unless the samples forbid it. A promise is switched on or off."""
        if key == "promise":
            value = " ".join(sorted({*self.lines.get(key, "").split()} ^ {value}))
        return self.lines | {key: value} if self._fits({key: value}) else self.lines

    def _fits(self, changes: Changes) -> bool:
        return fits_samples(self.lines | changes, self._samples)

    def ask_limits(self, user: User, known: Changes) -> None:
        """The `known` ones are not asked for."""
        self.lines |= known
        problem = problem_of(Entries(self.lines))
        keys = [s.key for s in sentences(Entries(self.lines), problem) if s.topic == "limits"]
        user.tell(say("describe.ask-limits"))
        if problem.layout.has_grid:  # or a long side is refused before the area is asked for
            self.lines["area"] = f"1..{sum(len(s.input) for s in self._samples) + 10_000}"
        if "most_cases" in keys:
            self.lines.setdefault("most_cases", "10")
        for key in (key for key in keys if key not in known):
            if key in ("most_cases", "time_limit", "memory_limit"):
                self._ask_value(user, key, say(f"describe.prompt-{key.replace('_', '-')}"))
            else:
                what = say(f"key.field-{key}") if key in SIZES else key
                self._ask_value(user, key, say("describe.range-prompt", what=what), is_range=True)
        unbounded = {key: value for key, value in self.lines.items() if key != "area"}
        if fits_samples(unbounded, ()):  # its largest maze has few enough states
            self.lines = unbounded
        else:
            self._ask_value(user, "area", say("describe.prompt-area"), is_range=True)

    def _ask_value(self, user: User, key: str, prompt: Text, is_range: bool = False) -> None:
        """For a line on which no sample's output depends."""
        lenient = {} if "answer" in self.lines else {"answer": "reached", "ends_on_walls": "yes"}

        def read(answer: str) -> str:
            if is_range and ".." not in answer:  # one number may be either end
                raise HarnessError(say("describe.both-ends"))
            problem = problem_of(Entries(self.lines | lenient | {key: answer}))
            for sample in self._samples:
                if wrong := mismatch(problem, sample, by_output=False):
                    raise HarnessError(say("describe.contradicts", wrong=wrong))
            return answer

        if value := user.ask_until(prompt, read):
            self.lines[key] = value
            self.unconfirmed.discard(key)
        else:
            self.unconfirmed.add(key)


def draft_of(samples: Samples) -> Draft:
    """With no question asked. No fit is better than a far-fetched one."""
    fit = next(fits(samples, most_guesses=3000), None)
    if fit and fit.rarity <= FAR_FETCHED:
        draft = Draft(samples, fit.lines, has_rules=True)
        draft.complete(User())
    else:
        draft = Draft(samples, next(map(_layout_only, readings(samples)), {}), has_rules=False)
    draft.unconfirmed = set(draft.lines)
    return draft


def _layout_only(reading: Reading) -> Changes:
    """With no rule but walls and ends, since a reference will know the rest."""
    guesses = [each.lines for each in symbol_guesses(reading)]
    plain = (
        lines
        for lines in guesses
        if lines.keys() <= {"open", "wall", "start", "goal"}
        and all(" " not in lines.get(key, "") for key in ("wall", "start", "goal"))
    )
    return reading.limits | reading.guess.lines | next(plain, guesses[0])


def _further_lines(lines: Changes) -> Iterator[tuple[str, str]]:
    """What a statement may say though no sample shows it, if that can matter to this problem."""
    problem = problem_of(Entries(lines))
    format, answer, opened = problem.format, problem.answer, lines.get("open", "").split()
    placed = {"given", "fixed"} if format.walls and "route" not in format.promises else set()
    has_open_queries = placed and format.queries_are_open and answer.has_queries
    start, goal = format.start.kind in placed or has_open_queries, format.goal.kind in placed
    has_no_wall = problem.layout.has_grid and not (format.walls or lines.keys() & {"step", "cost"})
    every, digits = lines.get("start", ""), range("0" not in opened, 10)
    matters = {
        ("promise", "different-ends"): may_share_a_cell(format),
        ("ends_on_walls", "yes"): start and goal,
        ("ends_on_walls", "goal"): goal,
        ("ends_on_walls", "start"): start,
        ("promise", "one-shortest-route"): answer.shows_route,
        ("promise", "only-route"): format.goal.kind != "none" and "route" in format.promises,
        ("promise", "connected"): answer.quantity == "diameter",
        ("least_open", "1"): format.start.kind == "none" and not answer.has_queries,
        ("least_open", "2"): answer.quantity == "diameter",
        ("start", f"{every} or none"): re.fullmatch(r"every \S+", every),
        ("wall", "1" if opened == ["0"] else "#"): has_no_wall,
        ("open", f"{digits[0]}..9"): len(opened) > 2 and all(map(str.isdigit, opened)),
        ("cost", " ".join(f"{digit}:{digit}" for digit in digits)): len(problem.movement.costs) > 2,
    }
    yield from filter(matters.get, matters)
    if problem.layout.has_grid:
        yield from (("border", format.spelled(wall)) for wall in format.walls)
    if format.start.kind == "fixed" and format.terrain:
        for key in ("top_left", "bottom_right"):
            yield from ((key, format.spelled(s)) for s in format.floor + format.terrain)


def _opposite(form: str, default: str) -> str:
    words = {**_OPPOSITES, **{no: yes for yes, no in _OPPOSITES.items()}}
    other = re.sub(r"\b[A-Za-z]+\b", lambda word: words.get(word[0], word[0]), form)
    return (default if other == form else other).replace("\n", "\\n")


def _newly_said(before: Changes, after: Changes) -> Wording:
    old, new = (sentences(each, problem_of(each)) for each in map(Entries, (before, after)))
    return [each.text for each in new if each not in old]
