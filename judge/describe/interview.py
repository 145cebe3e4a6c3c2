"""Asking for the rules, which only the statement can tell. A skipped answer confirms nothing."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from judge.describe.asking import User, ask_until, choose
from judge.describe.draft import Draft, completed
from judge.describe.unseen import Unseen
from judge.errors import HarnessError
from judge.message import Text, say
from judge.problem_file.entries import RULE_TOPICS, TOPICS, Changes, Entries, parse
from judge.problem_file.meaning import problem_of
from judge.problem_file.samples import Samples, mismatch
from judge.problem_file.sentences import sentences
from judge.readings.choices import FAR_FETCHED, Guess
from judge.readings.fitting import fits

Wording = tuple[Text, ...]  # one topic's sentences

_NEARLY_AS_LIKELY = 1.5  # a rarer choice is shown only after "none of these"
_MOST_CHOICES, _MOST_PAGES, _MOST_GUESSES = 4, 3, 12_000


class _Fit(NamedTuple):
    guess: Guess
    wordings: dict[str, Wording]  # by topic


class Interview:
    def __init__(self, samples: Samples, user: User):
        self._samples, self._user = samples, user
        self._typed: Changes = {}
        self._chosen: dict[str, Wording | None] = {}  # by topic; None if it was skipped
        self._guess_anew({})

    def _guess_anew(self, typed: Changes) -> None:
        self._fits: Iterator[_Fit] = map(_worded, fits(self._samples, _MOST_GUESSES, typed))
        self._denied: dict[str, list[list[Wording]]] = {topic: [] for topic in RULE_TOPICS}

    def draft(self, unasked: Draft) -> Draft:
        """`unasked` is the draft with no answers. What it confirms is not asked for."""
        known = {key: unasked.lines[key] for key in unasked.lines.keys() - unasked.unconfirmed}
        if unasked.has_rules:
            reading = sum(next(self._agreeing()).wordings.values(), ())
            self._user.tell(say("describe.reading", sentences=reading))
        else:
            self._user.tell(say("describe.no-usual-rules"))
        lines = unasked.lines
        while best := next(self._agreeing(), None) or self._with_a_typed_line(lines):
            lines = best.guess.lines
            if len(self._chosen) == len(RULE_TOPICS):
                break
            self._ask_next(best)
        unsettled = [topic for topic in RULE_TOPICS if self._chosen.get(topic) is None]
        unseen = Unseen(lines, self._samples, self._user)
        if best:
            unseen.ask_outputs()
            unseen.ask_promises()
        elif unasked.has_rules:
            unseen.lines, unsettled = (
                completed(lines, self._samples),
                [*unsettled, "answer", "promises"],
            )
        else:  # the plain layout is better than rules that were denied
            unseen.lines, unsettled = unasked.lines, list(RULE_TOPICS)
        unseen.ask_limits(known)
        keys = {key for topic in unsettled for key in TOPICS[topic] if key in unseen.lines}
        return Draft(unseen.lines, frozenset(keys | unseen.skipped), best is not None)

    def _agreeing(self) -> Iterator[_Fit]:
        """With the answers so far, the likeliest first. A guess is tried only once."""
        self._fits, again = itertools.tee(self._fits)
        return filter(self._agrees, again)

    def _agrees(self, fit: _Fit) -> bool:
        return all(
            self._chosen.get(topic) in (None, wording)
            and not any(wording in page for page in self._denied[topic])
            and len(self._denied[topic]) < _MOST_PAGES
            for topic, wording in fit.wordings.items()
        )

    def _ask_next(self, best: _Fit) -> None:
        """A topic that has several choices, or else all that have one."""
        most = best.guess.rarity + _NEARLY_AS_LIKELY
        most = min(most, FAR_FETCHED) if best.guess.rarity <= FAR_FETCHED else most
        near = list(itertools.takewhile(lambda fit: fit.guess.rarity <= most, self._agreeing()))
        left = [topic for topic in RULE_TOPICS if topic not in self._chosen]
        for topic in left:
            offered = self._agreeing() if self._denied[topic] else near
            choices = list(dict.fromkeys(fit.wordings[topic] for fit in offered))[:_MOST_CHOICES]
            if len(choices) > 1:
                picked = choose(self._user, topic, choices)
                if picked == []:
                    self._denied[topic].append(choices)
                else:
                    self._chosen[topic] = choices[picked[0]] if picked else None
                return
        wrong = choose(self._user, "check", [best.wordings[topic] for topic in left], several=True)
        if wrong:
            self._denied[left[wrong[0]]].append([best.wordings[left[wrong[0]]]])
        else:
            self._chosen.update({t: None if wrong is None else best.wordings[t] for t in left})

    def _with_a_typed_line(self, lines: Changes) -> _Fit | None:
        """None if the user has no line to give."""
        chosen = self._chosen

        def read(answer: str) -> _Fit:
            typed = {**self._typed, **parse(answer.replace("; ", "\n"), "").values}
            problem = problem_of(Entries(lines | typed))
            self._chosen = {t: w for t, w in chosen.items() if typed.keys().isdisjoint(TOPICS[t])}
            self._guess_anew(typed)
            if best := next(self._agreeing(), None):
                self._typed = typed
                return best
            self._chosen = chosen
            wrong = next(filter(None, (mismatch(problem, each) for each in self._samples)), "")
            raise HarnessError(say("describe.contradicts", wrong=wrong))

        self._user.tell(say("describe.no-choice-left"))
        return ask_until(self._user, say("describe.line-prompt"), read)


def _worded(guess: Guess) -> _Fit:
    """An output that no sample shows gets a question of its own."""
    entries = Entries(guess.lines)
    told = sentences(entries, problem_of(entries))
    told = [
        each for each in told if entries.has(each.key) or each.key not in ("output", "no_route")
    ]
    return _Fit(
        guess, {topic: tuple(s.text for s in told if s.topic == topic) for topic in RULE_TOPICS}
    )
