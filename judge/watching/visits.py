"""A program's own search, from its `visit ROW COL` lines, and what is wrong with it."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from judge.definition.problem import Problem
from judge.definition.search import Search, search
from judge.message import Text, say
from judge.running.build import Source
from judge.watching.record import Layer, Recording, Spot, spot_at
from judge.watching.searches import are_regions, waves_of

_MOST_VISITS = 100_000
_ANY_ORDER = ("reached", "unreached", "filled")  # answers that a depth-first fill gives too


class _RightSearch:
    """One right way to search the maze, to hold the visits against."""

    def __init__(self, searches: Sequence[Search], is_ordered: bool):
        """The searches have gone on past any goal. A right program need not: order ends there."""
        self.costs: dict[Spot, int] = {}  # the least of each cell
        self.states = Counter[Spot]()  # how often it may be taken
        self.ordered_below = float("inf") if is_ordered else 0  # a cost
        for found in searches:
            for state, cost in found.costs.items():
                spot = spot_at(found.rules.maze, found.rules.cell(state))
                self.costs[spot] = min(cost, self.costs.get(spot, cost))
                self.states[spot] += 1
                if cost < self.ordered_below and found.rules.is_goal(state):
                    self.ordered_below = cost

    def misfit(self, spots: Sequence[Spot]) -> tuple[int, ...]:
        times = Counter(spots)
        return (
            self.costs.get(spots[0]) != 0,  # it does not begin at a start
            sum(spot not in self.costs for spot in spots),
            sum(cost == 0 and spot not in times for spot, cost in self.costs.items()),
            sum((times - self.states).values()),  # repeats
        )


def _fields(problem: Problem) -> list[str]:
    return ["level", "row", "col"] if problem.format.layers[-1] > 1 else ["row", "col"]


def visit_line(source: Source, problem: Problem) -> str:
    """The statement that prints a visit, in the program's language."""
    names = _fields(problem)
    if source.language == "python":
        return f'print("visit", {", ".join(names)}, file=sys.stderr)  # import sys'
    if source.language == "java":
        return 'System.err.println("visit " + ' + ' + " " + '.join(names) + ");"
    if source.language == "c++" and (b"iostream" in source.text or b"bits/" in source.text):
        return 'std::cerr << "visit " << ' + ' << " " << '.join(names) + ' << "\\n";'
    return f'fprintf(stderr, "visit{" %d" * len(names)}\\n", {", ".join(names)});'


def record_visits(
    recording: Recording, problem: Problem, searches: Sequence[Search], stderr: str
) -> None:
    """Other lines are passed over, and so is a last line that was cut short."""
    numbers = r"[ \t,(]+(-?[0-9]{1,10})" * len(_fields(problem))
    lines = re.finditer(rf"^[ \t]*visit{numbers}\b.*\n", stderr, re.M)
    visits = [line.groups() for line in itertools.islice(lines, _MOST_VISITS)]
    if not visits:
        return
    spots = [[_spot(visit, first_index) for visit in visits] for first_index in (0, 1)]
    readings = itertools.product(_right_searches(problem, searches), (0, 1))
    right, first_index = min(readings, key=lambda pair: pair[0].misfit(spots[pair[1]]))
    recording.first_index = first_index
    firsts = _take(recording, problem.format.walls, spots[first_index], right)
    recording.remarks += _findings(recording, firsts, right)
    if first_index:
        recording.remarks.append(say("watch.from-one"))
    if next(lines, None):
        recording.remarks.append(say("watch.many-visits", limit=_MOST_VISITS))


def _spot(visit: Sequence[str], first_index: int) -> Spot:
    *levels, row, col = (int(number) - first_index for number in visit)
    return Spot(Layer(levels[0] if levels else 0), row, col)


def _right_searches(problem: Problem, searches: Sequence[Search]) -> Iterator[_RightSearch]:
    """A right program may print the main search, that search from the goal, or all its searches.

    Order is held only against a single search, and not where any order fills a region.
    """
    if not searches or are_regions(problem, searches):
        yield _RightSearch(searches, is_ordered=False)
        return
    main, *others = waves_of(searches)
    rules = main.rules
    is_ordered = bool(others) or len(searches) == 1
    is_ordered &= not any(map(rules.pushed, rules.starts()))
    is_ordered &= problem.answer.quantity not in _ANY_ORDER
    whole = search(rules, to_goal=False) if main.goal else main
    yield _RightSearch([whole], is_ordered)
    if len(searches) > 1:
        rest = [found for found in searches if found is not main]
        yield _RightSearch([whole, *rest], is_ordered=False)
    elif rules.goals and rules.is_reversible:
        backward = rules.starting_at(rules.goals)
        backward.goals = set(rules.sources)
        yield _RightSearch([search(backward, to_goal=False)], is_ordered)


def _take(
    recording: Recording, walls: str, spots: Sequence[Spot], right: _RightSearch
) -> dict[str, tuple[int, Text]]:
    """Returns the number and the note of the first step with each fault.

    Only the first step that is out of order has a fault, since the rest follow from it.
    """
    maze, costs, name = recording.maze, right.costs, recording.spot_name
    firsts: dict[str, tuple[int, Text]] = {}
    times = Counter[Spot]()
    # A program that prints a cell when it adds it may never print the start.
    due = sorted((spot for spot in costs if costs[spot]), key=costs.__getitem__, reverse=True)
    for number, spot in enumerate(spots, 1):
        times[spot] += 1
        while due and due[-1] in times:
            due.pop()
        (level, *_), row, col = spot
        cost, fault = costs.get(spot), "none"
        note: Text = "" if costs else say("watch.took", cell=name(spot))  # no rules are known
        if not (0 <= level < maze.layers and 0 <= row < maze.rows and 0 <= col < maze.cols):
            fault, note = "outside", say("watch.took-outside", cell=name(spot))
            if not 0 <= level < maze.layers:  # it is shown at the corner of the nearest level
                spot = Spot(Layer(0 if level < 0 else maze.layers - 1), -1, -1)
        elif cost is None and maze.at((level * maze.rows + row, col)) in walls:
            fault, note = "wall", say("watch.took-wall", cell=name(spot))
        elif costs and times[spot] > max(right.states[spot], 1):
            fault = "again"
        elif cost and due and (less := costs[due[-1]]) < min(cost, right.ordered_below):
            fault, other, due = "order", name(due[-1]), []
            note = say("watch.took-early", cell=name(spot), cost=cost, other=other, less=less)
        recording.take((spot, cost, 0), fault, note)
        firsts.setdefault(fault, (number, note))
    return firsts


def _findings(
    recording: Recording, firsts: dict[str, tuple[int, Text]], right: _RightSearch
) -> Iterator[Text]:
    for step, note in filter(None, map(firsts.get, ("wall", "outside"))):
        yield say("watch.at-step", step=step, what=note)
    if "again" in firsts:
        count = sum(fault == "again" for _, fault in recording.steps)
        yield say("watch.repeats", count=count, step=firsts["again"][0])
    if "order" in firsts:
        step, note = firsts["order"]
        yield say("watch.out-of-order", step=step, what=note)
    elif right.ordered_below:
        yield say("watch.in-order")
    elif right.costs:
        yield say("watch.any-order")
