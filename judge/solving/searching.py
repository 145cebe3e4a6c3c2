"""The slot for `search`, which runs the searches that the answer needs. A starter leaves it empty.

It returns the answer's number, or -1 for no route. It leaves all else in variables.
"""

from __future__ import annotations

from collections.abc import Iterator

from judge.definition.quantities import FROM_THE_STARTS, TO_A_GOAL
from judge.solving import c_text as c
from judge.solving.needs import ROUTES, Needs

_COUNTS = {
    "reached": "count_reached()",
    "unreached": "count_unreached()",
    "farthest": "find_farthest()",
}
_MEANINGS = {
    "reachable": "0 or more if the goal can be reached, or else -1",
    "cells": "the distance of the goal plus 1, which counts the start, or -1 if there is no route",
    "turns": "the fewest turns on a route to the goal, or -1 if there is none",
    "reached": "the number of open cells that are reached",
    "unreached": "the number of open cells that are not reached",
    "farthest": "the greatest distance of an open cell, or -1 if one is not reached",
    "diameter": "the greatest distance between two connected cells",
    "regions": "the number of regions",
    "largest_region": "the number of cells in the largest region",
}
_LEFT = {
    "route": "`letters` pointing at the letters of that route",
    "route_cells": "its route_length cells in route[]",
    "region_sizes": "in region_sizes[] as many sizes as `regions` says, the smallest first",
    "table": "in dist[] the distance of each state, or -1",
}
_BY_WORTH = " Each cell counts as its worth, and what is worth 0 is not counted."
_BRUTE_FORCE_CELLS = 2500


def searching(needs: Needs) -> str:
    by_worth = "_by_worth" if needs.answer.worth else ""
    is_bounded = _is_reversible(needs) and needs.most_cells > _BRUTE_FORCE_CELLS
    trace = {"route": "trace_letters" if needs.keeps_parents else "trace_route"}
    return c.paragraphs(
        c.sections("find_goal", "expand_all", "dist_to", "counts", f"reached{by_worth}"),
        c.sections("bounded_diameter" if is_bounded else "diameter"),
        c.sections(("regions" if _shares_marks(needs) else "overlapping_regions") + by_worth),
        c.sections(trace.get(needs.quantity, "trace_states")),
        c.sections("results"),
        _search(needs),
    )


def returns_answer(needs: Needs) -> bool:
    return not (needs.answer.has_queries or needs.answer.is_list)


def _shares_marks(needs: Needs) -> bool:
    """What is reached does not depend on the way there, and the queue lists it."""
    return needs.frontier.endswith("queue") and not (needs.carried or needs.has_deadline)


def _is_reversible(needs: Needs) -> bool:
    movement = needs.movement._replace(costs={}) if len(needs.prices) == 1 else needs.movement
    has_more = needs.carried or needs.has_deadline or needs.slides or movement.jumps
    return movement.is_reversible and not (has_more or needs.answer.worth)


def starts(needs: Needs) -> str:
    if needs.has_one_start:
        offers = "start_at(start);"
    elif "start" in needs.format.list_lengths:
        offers = needs.for_listed("start", "start_at({});")
    else:
        test = "is_on_edge(cell)" if needs.format.start.kind == "border" else "grid[cell] == START"
        offers = c.for_each("cell", "USED_CELLS", c.when([test], "start_at(cell);"))
    return c.lines("clear_search(USED_STATES);", "offer_chasers();" * needs.is_race, offers)


def spread_chasers(needs: Needs) -> str:
    return "spread_chasers();" if needs.movement.chaser and not needs.is_race else ""


def _search(needs: Needs) -> str:
    stages = _for_queries if needs.answer.has_queries else _stages
    body = c.lines(spread_chasers(needs), *stages(needs))
    *before, last = body.split("\n")
    if last.startswith("answer = "):
        body = c.lines(*before, last.replace("answer =", "return"))
    elif "answer = " in body:
        body = c.lines("Cost answer;", body, "return answer;")
    head = f"{'Cost' if returns_answer(needs) else 'void'} search(void)"
    says = _contract(needs) + (_BY_WORTH if needs.answer.worth else "")
    return c.function(head, "int last;" if needs.quantity in ROUTES else "", body, says=says)


def _contract(needs: Needs) -> str:
    """One sentence, which is all that a starter says of its search."""
    least = "fewest moves" if needs.prices == {1} else "least cost of a route"
    meaning = _MEANINGS.get(needs.quantity, f"the {least} to the goal, or -1 if there is no route")
    if needs.answer.has_queries:
        role = "goal" if needs.quantity in TO_A_GOAL else "start"
        return f"With each of query_cells[] as the {role}, leaves in answers[] {meaning}."
    marks = _LEFT["table"] if needs.keeps_dist else "in seen[] a 1 for each cell that is reached"
    others = sorted(needs.quantities - {needs.quantity, *TO_A_GOAL})
    lists = {**_LEFT, "filled": marks}
    left = [lists[name] for name in lists if name in needs.quantities]
    left += [f"in `{name}` {_MEANINGS[name]}" for name in others if name not in lists]
    if not returns_answer(needs):
        return f"Leaves {', and '.join(left)}."
    return ", and leaves ".join([f"Returns {meaning}", *left]) + "."


def _stages(needs: Needs) -> Iterator[str]:
    """The distances from the starts come last, since a table is printed from them."""
    wanted = needs.quantities

    def keep(name: str, value: str) -> str:
        target = "answer" if name == needs.quantity else name
        return f"{target} = {value};" if name in wanted else ""

    if wanted & {"largest_region", "region_sizes"}:
        yield "regions = measure_regions();"
        yield keep("largest_region", "regions > 0 ? region_sizes[regions - 1] : 0")
        yield "answer = regions;" if needs.quantity == "regions" else ""
    else:
        is_plain = _shares_marks(needs) and not needs.answer.worth
        yield keep("regions", "count_regions()" if is_plain else "measure_regions()")
    yield keep("diameter", "find_diameter()")
    if needs.quantity in ROUTES:
        yield c.lines(starts(needs), "last = find_goal();", c.when(["last == NONE"], "return -1;"))
        yield from _route(needs)
    elif needs.quantity in TO_A_GOAL:
        yield starts(needs)
        yield f"answer = find_goal() != NONE ? {_counted(needs, 'now')} : -1;"
    if wanted & {*FROM_THE_STARTS}:
        yield c.lines(starts(needs), "expand_all();")
        yield from (keep(name, count) for name, count in _COUNTS.items())


def _counted(needs: Needs, distance: str) -> str:
    return c.plus(distance, needs.quantity == "cells") if needs.keeps_dist else "0"


def _route(needs: Needs) -> Iterator[str]:
    if needs.quantity == "route":
        trace = "trace_letters(last)" if needs.keeps_parents else "trace_route(start, last)"
        yield f"letters = {trace};"
        length = "(int)strlen(letters)"
    else:
        yield "route_length = trace_states(last);"
        if needs.carried:
            yield c.for_each("place", "route_length", "route[place] /= PER_CELL;")
        length = "route_length - 1"
    yield f"answer = {'now' if needs.keeps_dist else length};"


def _for_queries(needs: Needs) -> Iterator[str]:
    if needs.quantity in TO_A_GOAL:
        yield c.lines(starts(needs), "expand_all();")
        distance = "dist_to({})"
        if (found := _counted(needs, distance)) != distance:
            distance += f" != UNSEEN ? {found} : -1"
        yield needs.for_listed("query", f"answers[place] = {distance};")
    elif needs.quantity == "reached" and _shares_marks(needs) and _is_reversible(needs):
        yield "clear_search(USED_CELLS);"
        yield needs.for_listed("query", "answers[place] = count_reached_from({});")
    else:
        count = f"answers[place] = {_COUNTS[needs.quantity]};"
        yield needs.for_listed("query", "search_from({});", count)
