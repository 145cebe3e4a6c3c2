"""The promises of a statement that take a search to check."""

from __future__ import annotations

from collections.abc import Callable

from judge.definition.quantities import Findings
from judge.definition.rules import Rules, State
from judge.definition.search import search
from judge.inputs.format import Format
from judge.inputs.maze import require
from judge.message import Text, say

PROMISES = ("route", "different-ends", "connected", "one-shortest-route", "only-route")
ABOUT_ALL_ROUTES = frozenset(PROMISES[3:])


def promise_in_words(format: Format, promise: str) -> Text:
    is_about_all = promise == "route" and format.goal.kind == "none"
    return say(f"key.promise-{'all-reached' if is_about_all else promise}")


def require_connections(format: Format, numbers: Callable[[str], list[int | None]]) -> None:
    """`numbers` gives the maze's value of a quantity; of "moves", one for each query."""
    has_start = format.start.kind != "none"
    has_goals = format.goal.kind != "none" or "query" in format.list_lengths
    if "route" in format.promises:
        is_lacking = None in numbers("moves") if has_goals else any(numbers("unreached"))
        require(not is_lacking, promise_in_words(format, "route"))
    if "connected" in format.promises:
        is_apart = any(numbers("unreached")) if has_start else (numbers("regions")[0] or 0) > 1
        require(not is_apart, promise_in_words(format, "connected"))


def require_promises(rules: Rules) -> None:
    format, findings = rules.format, Findings(rules)

    def numbers(quantity: str) -> list[int | None]:
        if quantity == "moves" and format.goal.kind == "none":
            return list(findings.for_queries(quantity))
        return [findings.number(quantity)]

    require_connections(format, numbers)
    for promise, has_other in (("one-shortest-route", _has_tie), ("only-route", _has_detour)):
        if promise in format.promises:
            require(not has_other(rules, findings.to_goal.route()), say(f"key.promise-{promise}"))


def _has_tie(rules: Rules, route: list[State]) -> bool:
    """A second shortest route joins the first somewhere, or ends on another goal."""
    costs, on_route = search(rules, to_goal=False).costs, set(route)
    ways_in = sum(
        after in on_route and cost + price == costs[after]
        for state, cost in costs.items()
        for _, after, price in rules.steps(state)
    )
    goals = [state for state in costs if rules.is_goal(state) and costs[state] == costs[route[-1]]]
    return ways_in >= len(route) or len(goals) > 1


def _has_detour(rules: Rules, route: list[State]) -> bool:
    """A second route leaves the first and rejoins it. So what hangs off each of the route's
    states must be apart from what hangs off the others."""
    hangs_off = {state: state for state in route}
    on_route, waiting = set(route), list(route)
    while waiting:
        state = waiting.pop()
        for _, after, _ in rules.steps(state):
            if after not in hangs_off:
                hangs_off[after] = hangs_off[state]
                waiting.append(after)
            elif hangs_off[after] != hangs_off[state] and not {state, after} <= on_route:
                return True
    return False
