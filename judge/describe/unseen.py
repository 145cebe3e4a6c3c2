"""Asking for what no sample shows: the output with no route, the promises and the limits."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator

from judge.describe.asking import User, ask_until, choose
from judge.describe.draft import completed, unseen_outputs
from judge.errors import HarnessError
from judge.inputs.layout import SIZES
from judge.message import Text, say
from judge.problem_file.entries import Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.problem_file.samples import Samples, fits_samples, mismatch
from judge.problem_file.sentences import may_share_a_cell, sentences

_RANGE = re.compile(r"(-?[\w^*]+?)\s*(?:\.\.|~|-|,|\s|(?:<=|≤)\s*\w+\s*(?:<=|≤))\s*(-?[\w^*]+)")


class Unseen:
    """`lines` follows the answers. `skipped` has the keys that were asked for in vain."""

    def __init__(self, lines: Changes, samples: Samples, user: User):
        self.lines, self._samples, self._user = lines, samples, user
        self.skipped: set[str] = set()

    def ask_outputs(self) -> None:
        for key, choices in unseen_outputs(self.lines, self._samples).items():
            worded = [_newly_said(self.lines | {key: "?"}, self.lines | each) for each in choices]
            picked = choose(self._user, key.replace("_", "-"), worded)
            if picked is None:
                self.skipped.update(choices[0])
            if picked == []:
                self.lines = self.lines | choices[-1]
                self._ask_value(key, say("describe.output-prompt"))
            else:
                self.lines = self.lines | choices[picked[0] if picked else 0]

    def ask_promises(self) -> None:
        """The usual ones are taken first, and a choice may take one back."""
        self.lines = completed(self.lines, self._samples)
        worded = {
            line: texts
            for line in _further_lines(self.lines)
            if (texts := _newly_said(self.lines, self._with(*line)))
        }
        picked = (
            choose(self._user, "promises", list(worded.values()), several=True) if worded else []
        )
        if picked is None:
            self.skipped.update({"promise"}, {"ends_on_walls"} & {key for key, _ in worded})
        for number in picked or ():
            self.lines = self._with(*list(worded)[number])

    def _with(self, key: str, value: str) -> Changes:
        """Unless the samples forbid it. A promise is switched on or off."""
        if key == "promise":
            value = " ".join(sorted({*self.lines.get(key, "").split()} ^ {value}))
        lines = self.lines | {key: value}
        return lines if fits_samples(lines, self._samples) else self.lines

    def ask_limits(self, known: Changes) -> None:
        entries = Entries(self.lines | known)
        problem = problem_of(entries)
        self._user.tell(say("describe.ask-limits"))
        # A long side alone must not be refused for the number of cells, which is asked for last.
        small = f"1..{sum(len(sample.input) for sample in self._samples) + 10_000}"
        self.lines = self.lines | known | ({"area": small} if problem.layout.has_grid else {})
        for key in (
            s.key for s in sentences(entries, problem) if s.topic == "limits" and s.key not in known
        ):
            if key in ("most_cases", "time_limit", "memory_limit"):
                self._ask_value(key, say(f"describe.prompt-{key.replace('_', '-')}"))
            else:
                what = say(f"key.field-{key}") if key in SIZES else key
                self._ask_value(key, say("describe.range-prompt", what=what), _range)
        unbounded = {key: value for key, value in self.lines.items() if key != "area"}
        if fits_samples(unbounded, ()):
            self.lines = unbounded
        else:
            self._ask_value("area", say("describe.prompt-area"), _range)

    def _ask_value(self, key: str, prompt: Text, value_of: Callable[[str], str] = str) -> None:
        # Where no rules fit, the samples need only be read.
        has_rules = fits_samples(self.lines, self._samples)
        lenient = {} if has_rules else {"answer": "reached", "ends_on_walls": "yes"}

        def read(answer: str) -> str:
            problem = problem_of(Entries(self.lines | lenient | {key: value_of(answer)}))
            for sample in self._samples:
                if wrong := mismatch(problem, sample, by_output=has_rules):
                    raise HarnessError(say("describe.contradicts", wrong=wrong))
            return value_of(answer)

        value = ask_until(self._user, prompt, read)
        self.lines = self.lines | {
            key: value or self.lines.get(key, "10")
        }  # only most_cases can be missing
        if value is None:
            self.skipped.add(key)


def _further_lines(lines: Changes) -> Iterator[tuple[str, str]]:
    """What a statement may say though no sample shows it, if that can matter to this problem."""
    problem = problem_of(Entries(lines))
    format, answer, opened = problem.format, problem.answer, lines.get("open", "").split()
    placed = {"given", "fixed"} if format.walls and "route" not in format.promises else set()
    start = format.start.kind in placed or (
        placed and format.queries_are_open and answer.has_queries
    )
    goal, first_digit = format.goal.kind in placed, int("0" not in opened)
    has_no_wall = problem.layout.has_grid and not (format.walls or lines.keys() & {"step", "cost"})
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
        ("start", f"{lines.get('start')} or none"): re.fullmatch(
            r"every \S+", lines.get("start", "")
        ),
        ("wall", "1" if opened == ["0"] else "#"): has_no_wall,
        ("open", f"{first_digit}..9"): len(opened) > 2 and all(map(str.isdigit, opened)),
        ("cost", " ".join(f"{n}:{n}" for n in range(first_digit, 10))): len(problem.movement.costs)
        > 2,
    }
    yield from filter(matters.get, matters)
    if problem.layout.has_grid:
        yield from (("border", format.spelled(wall)) for wall in format.walls)
    if format.start.kind == "fixed" and format.terrain:
        for key in ("top_left", "bottom_right"):
            yield from ((key, format.spelled(s)) for s in format.floor + format.terrain)


def _range(answer: str) -> str:
    """1..100, also as 1 100, 1-100 or 1 <= n <= 100. One number may be either end."""
    both = _RANGE.fullmatch(unicodedata.normalize("NFKC", answer))
    if both is None:
        raise HarnessError(say("describe.both-ends"))
    return f"{both[1]}..{both[2]}"


def _newly_said(before: Changes, after: Changes) -> list[Text]:
    old, new = (sentences(each, problem_of(each)) for each in map(Entries, (before, after)))
    return [each.text for each in new if each not in old]
