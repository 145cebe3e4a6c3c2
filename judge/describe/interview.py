"""Asking for the rules, which only the statement can tell. A skipped answer confirms nothing."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from judge.describe.asking import User, Wording
from judge.describe.draft import Draft
from judge.message import say
from judge.problem_file.entries import RULE_TOPICS, TOPICS, Changes, Entries
from judge.problem_file.meaning import problem_of
from judge.problem_file.sentences import sentences
from judge.readings.choices import FAR_FETCHED, Guess
from judge.readings.fitting import fits
from judge.readings.samples import Samples

_NEARLY_AS_LIKELY = 1.5  # a rarer choice is shown only after "none of these"
_MOST_CHOICES, _MOST_PAGES, _MOST_GUESSES = 4, 3, 12_000


class _Fit(NamedTuple):
    rarity: float
    lines: Changes
    wordings: dict[str, Wording]  # by topic


class Interview:
    def __init__(self, samples: Samples, user: User):
        self._samples, self._user = samples, user
        self._fits: Iterator[_Fit] = map(_worded, fits(samples, _MOST_GUESSES))
        self._chosen: dict[str, Wording | None] = {}  # by topic; None if it was skipped
        self._denied: dict[str, list[list[Wording]]] = {topic: [] for topic in RULE_TOPICS}

    def draft(self, unasked: Draft) -> Draft:
        """`unasked` is the draft with no answers."""
        user, lines = self._user, unasked.lines
        if unasked.has_rules:
            reading = itertools.chain(*next(self._agreeing()).wordings.values())
            user.tell(say("describe.reading", sentences=tuple(reading)))
        else:
            user.tell(say("describe.no-usual-rules"))
        while best := next(self._agreeing(), None):
            lines = best.lines
            if len(self._chosen) == len(RULE_TOPICS):
                break
            self._ask_next(best)
        unsettled = [topic for topic in RULE_TOPICS if self._chosen.get(topic) is None]
        if not unasked.has_rules and unsettled:  # a far-fetched fit is taken only if it is chosen
            return unasked
        draft = Draft(self._samples, lines, has_rules=best is not None)
        if best:
            draft.complete(user)
            draft.ask_promises(user)
        else:
            draft.complete(User())
            unsettled += ["answer", "promises"]
        draft.unconfirmed |= draft.lines.keys() & {k for topic in unsettled for k in TOPICS[topic]}
        return draft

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
        most = best.rarity + _NEARLY_AS_LIKELY
        most = min(most, FAR_FETCHED) if best.rarity <= FAR_FETCHED else most
        near = list(itertools.takewhile(lambda fit: fit.rarity <= most, self._agreeing()))
        left = [topic for topic in RULE_TOPICS if topic not in self._chosen]
        for topic in left:
            offered = self._agreeing() if self._denied[topic] else near
            choices = list(dict.fromkeys(fit.wordings[topic] for fit in offered))[:_MOST_CHOICES]
            if len(choices) > 1:
                picked = self._user.choose(topic, choices)
                if picked == []:
                    self._denied[topic].append(choices)
                else:
                    self._chosen[topic] = choices[picked[0]] if picked else None
                return
        shown = [topic for topic in left if best.wordings[topic]]
        choices = [best.wordings[topic] for topic in shown]
        wrong = self._user.choose("check", choices, several=True)
        if wrong:
            self._denied[shown[wrong[0]]].append([choices[wrong[0]]])
        else:
            self._chosen.update({t: None if wrong is None else best.wordings[t] for t in left})


def _worded(guess: Guess) -> _Fit:
    """An output that no sample shows gets a question of its own."""
    entries = Entries(guess.lines)
    unseen = {"output", "no_route"} - guess.lines.keys()
    told = [each for each in sentences(entries, problem_of(entries)) if each.key not in unseen]
    return _Fit(*guess, {t: tuple(s.text for s in told if s.topic == t) for t in RULE_TOPICS})
