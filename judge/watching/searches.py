"""The searches that a problem's answer takes, as one recording."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence

from judge.definition.answer import Answer
from judge.definition.problem import Problem
from judge.definition.rules import Rules, State
from judge.definition.search import Event, Search
from judge.inputs.maze import Maze
from judge.message import Text, say
from judge.report.terminal import shortened
from judge.watching.record import BLUE, FIRE, GREEN, VIOLET, Recording, Spot, closing_times, spot_at

_REGIONS = ("regions", "largest_region", "region_sizes")
_MOST_ENDS = 12  # more markers than this would hide the search
_ANSWER_SHOWN = 28


def record_searches(
    problem: Problem, maze: Maze, searches: Sequence[Search], output: str
) -> Recording:
    frontier, answer = frontier_of(searches), answer_in_words(problem, maze, output)
    recording = Recording(maze, say(f"watch.with-{frontier}"), answer, frontier)
    if not problem.has_search:
        recording.title, recording.frontier = say("watch.reference"), "none"
        recording.remarks.append(say("watch.only-reference"))
    elif are_regions(problem, searches):
        _one_after_another(recording, searches)
    elif searches:
        _side_by_side(recording, waves_of(searches))
        if len(recording.waves) < len(searches):
            recording.remarks.append(say("watch.farthest-search", count=len(searches)))
        if len(recording.waves) > 1 and not recording.route:  # an answer may join several
            recording.route = [spot_at(maze, cell) for cell in problem.route(maze)]
        if closing_times(searches[-1].rules):
            recording.remarks.append(say("watch.closing-times"))
        recording.remarks += filter(None, [_derivation(problem.answer, searches[-1])])
    return recording


def _derivation(answer: Answer, found: Search) -> Text:
    """How the answer follows from the picture, where it is not the cost that the goal shows."""
    rules, limit = found.rules, found.rules.movement.limit
    if type(answer).value is not Answer.value or not answer.is_cost:
        return answer.derivation(rules)
    if found.cost is not None:
        key = "watch.step-out" if rules.format.goal.kind == "border" else "watch.start-counts"
        return say(key, cost=found.cost, total=found.cost + 1) if answer.quantity == "cells" else ""
    is_cut_short = (
        cost + price > rules.limit and after not in found.costs
        for state, cost in found.costs.items()
        for _, after, price in rules.steps(state)
    )
    if not (limit and any(is_cut_short)):
        return say("watch.ran-out")
    if limit.plus == -1:
        return say("watch.below-limit", limit=rules.limit + 1)
    return say("watch.within-limit", limit=rules.limit)


def answer_in_words(problem: Problem, maze: Maze, output: str) -> Text:
    """A route is drawn, so its cost is enough. Any other output is quoted, or its beginning."""
    claim = problem.answer.read(output) if problem.answer.shows_route else None
    if claim and claim.found:
        return say("watch.route-of", cost=problem.score(maze, claim))
    lines = output[: 100 * _ANSWER_SHOWN].strip().splitlines()
    text = shortened(" / ".join(" ".join(line.split()) for line in lines), _ANSWER_SHOWN)
    return say("watch.prints", output=text) if text else say("watch.prints-nothing")


def are_regions(problem: Problem, searches: Sequence[Search]) -> bool:
    if problem.answer.quantity in _REGIONS:
        return True
    if len(searches) < 2 or any(found.rules.name for found in searches):
        return False
    states = [state for found in searches for state in found.costs]
    return len(states) == len(set(states))


def waves_of(searches: Sequence[Search]) -> list[Search]:
    """The searches to show together, the main one first. Of many alike, one is enough."""
    if not any(found.rules.name for found in searches):
        return [max(searches, key=lambda found: max(found.costs.values(), default=0))]
    return list(searches[::-1] if searches[-1].rules.movement.chaser else searches)


def frontier_of(searches: Sequence[Search]) -> str:
    prices = {step[2] for found in searches for event in found.events for step in event.added}
    if len(prices - {0}) > 1:
        return "heap"
    return "deque" if 0 in prices else "queue"


def _spot(rules: Rules, state: State) -> Spot:
    return spot_at(rules.maze, rules.cell(state), rules.carried(state), rules.pushed(state))


def _play(
    recording: Recording, searches: Sequence[Search], turns: Iterable[tuple[int, Event]]
) -> None:
    """Each turn is an event of the search with that number, which is its wave."""
    spot = functools.cache(_spot)
    drawn = {cell for found in searches for cell in found.distances()}
    for wave, (state, cost, added) in turns:
        rules = searches[wave].rules
        recording.take((spot(rules, state), cost, wave))
        for _, after, price in added:
            at_front = recording.frontier == "deque" and not price
            recording.add((spot(rules, after), cost + price, wave), at_front)
        for cell in rules.passed(state):
            if cell not in drawn and state != searches[wave].goal:
                drawn.add(cell)
                recording.mark("passed", spot_at(rules.maze, cell))


def _one_after_another(recording: Recording, searches: Sequence[Search]) -> None:
    recording.is_numbered = True
    numbers = range(max(1, len(searches)))
    recording.waves = [(BLUE + n, say("watch.region", number=n + 1)) for n in numbers]
    _play(recording, searches, ((n, e) for n, found in enumerate(searches) for e in found.events))


def _side_by_side(recording: Recording, searches: Sequence[Search]) -> None:
    """All take their states in order of cost. Chasers go first, and stop when the runner does."""
    main, *others = searches
    rules, is_race = main.rules, bool(others and main.rules.movement.chaser)
    recording.waves = [(GREEN, rules.name or (say("watch.runner") if is_race else ""))]
    for number, found in enumerate(others):
        recording.waves.append((FIRE if is_race else VIOLET + number, found.rules.name))
    turns, starts = [], []
    for wave, found in list(enumerate(searches))[:: -1 if is_race else 1]:
        turns += [(wave, event) for event in found.events]
        spots = [_spot(found.rules, state) for state in found.costs if state not in found.parents]
        starts += [] if is_race and wave else spots
        for spot in spots:
            recording.add((spot, 0, wave))
    turns.sort(key=lambda turn: turn[1].cost)
    while is_race and turns and turns[-1][0]:
        turns.pop()
    _play(recording, searches, turns)
    recording.route = [_spot(rules, state) for state in main.route()]
    if len(starts) <= _MOST_ENDS and rules.format.start.kind != "border":
        recording.starts = starts
    goals = rules.format.places(rules.maze, "goal")
    if not 0 < len(goals) <= _MOST_ENDS or rules.format.goal.kind == "border":
        goals = [rules.cell(main.goal)] if main.goal else []
    recording.goals = [spot_at(rules.maze, cell) for cell in goals]
