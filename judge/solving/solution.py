"""A whole solution: the slots in order, without whatever `main` does not reach."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping

from judge.definition import rule_wrappers
from judge.definition.answer import Answer
from judge.definition.problem import Problem
from judge.definition.route_answer import RouteAnswer
from judge.definition.rules import Rules
from judge.solving import c_text as c
from judge.solving.function import entry
from judge.solving.grid import grid, limits
from judge.solving.needs import Needs
from judge.solving.printing import main, printing
from judge.solving.reading import reading
from judge.solving.searching import searching
from judge.solving.steps import steps
from judge.starter import WIDTH, inert, without_unused

_WRITTEN_RULES = ("builtins", Rules.__module__, rule_wrappers.__name__)
_MOST_EXACT = 2**53  # of the whole numbers that a double holds
_HEADERS = {
    "ctype": "isspace",
    "stdbool": r"bool \w+",
    "stdio": "main",
    "stdlib": "abs|atoi|qsort|malloc",
    "string": "mem(?:chr|cpy|set)|str(?:chr|cmp|len)",
}
_IDEAS = {
    "seen_queue": "breadth-first search. The answer needs no distances, so one byte marks a state.",
    "queue": "breadth-first search. All moves have one price, so the frontier is a queue.",
    "deque": "a 0-1 search. A move is free or costs 1, so the frontier is a deque.",
    "heap": "Dijkstra's search. Moves have different prices, so the frontier is a heap.",
    "ordered_heap": "Dijkstra's search, with a heap that keeps equal states in order.",
}
_CHECKED = (
    "Mazekit wrote this file, and it passed the problem's cases there within the limits. On the "
    "small ones, its answers were compared with those of the kit's Python search."
)


def can_solve(problem: Problem) -> bool:
    """Whether the slots cover its rules. `wrapped` joins classes in the module of `Rules`."""
    movement = problem.movement
    budgets = (movement.break_walls, movement.most_jumps)
    amounts = (movement.stride, movement.limit, *budgets, *(movement.leap or ()))
    return (
        problem.has_search
        and not (problem.sees or any(movement.margins))
        and type(problem.answer) in (Answer, RouteAnswer)
        and all(kind.__module__ in _WRITTEN_RULES for kind in problem.rules.mro())
        and not any(amount.name in problem.format.choices for amount in amounts if amount)
        and max(Needs(problem).prices) * Needs(problem).most_cells < _MOST_EXACT
    )


def up_to_the_search(needs: Needs) -> str:
    """With much that this problem does not use."""
    rules = needs.in_own_terms(c.paragraphs(steps(needs), searching(needs)))
    return c.paragraphs(limits(needs), grid(needs), reading(needs), rules)


def code_of(problem: Problem) -> str:
    """All but the header."""
    needs = Needs(problem)
    if function := needs.layout.function:
        root = function.name or "solve"
        ending = entry(needs, function._replace(name=root))
    else:
        root, ending = "main", c.paragraphs(printing(needs), main(needs))
    code = without_unused(c.paragraphs(up_to_the_search(needs), ending) + "\n", [root])
    used = (name for name, calls in _HEADERS.items() if re.search(rf"\b(?:{calls})\(", code))
    includes = (f"#include <{name}.h>" for name in used)
    return "\n".join([*includes, "", *map(c.wrapped, code.split("\n"))])


def with_header(problem: Problem, about: Mapping[str, str]) -> str:
    """The header is as the lessons have it. An entry may hold any text."""
    entries = {**about, "Idea": _IDEAS[Needs(problem).frontier], "Checked": _CHECKED}
    wrapper = textwrap.TextWrapper(WIDTH - 12, break_long_words=False, break_on_hyphens=False)
    lines = (
        f" * {key + ':':9}" + "\n *          ".join(wrapper.wrap(inert(text)))
        for key, text in entries.items()
    )
    return c.lines("/*", *lines, " */", code_of(problem))
