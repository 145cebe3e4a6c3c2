"""Test data as 1.in, 1.out, 2.in and so on, and a checker in C++ if one is needed.

The checker reads the input and takes steps with the problem's generated solution, and the parts in
checker/ read the output. A problem with its own way to print a route has a checker.inc in its
folder, which replaces route.inc.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from judge.cases.case import Case
from judge.definition.answer import PLACEHOLDER
from judge.definition.problem import Problem
from judge.export.package import Package, case_files, licence
from judge.inputs.layout import SIZES
from judge.message import say
from judge.solving import c_text as c
from judge.solving.needs import Needs
from judge.solving.searching import spread_chasers, starts
from judge.solving.solution import can_solve, up_to_the_search
from judge.starter import without_unused
from judge.user_files import read_text

_FILE_NAMES = {"luogu": "checker.cpp", "hustoj": "spj.cc"}
_LUOGU_UNPACKED_MB = 100
_PARTS = Path(__file__).with_name("checker")
_PLACE_OF_CHECK = "// CHECK"  # in main.inc; testlib.h must come before other headers
_HEADERS = "algorithm cctype cstdio cstdlib cstring fstream map set stdexcept string vector"
_USED_OF_RULES = "read_maze begin is_open is_goal expand came_by NONE cell_of numbers IN_A_CELL"


class _NeedsOfAWalk(Needs):
    """The checker reads each step's price from a plain queue."""

    frontier, cost_type, keeps_dist, keeps_parents, is_race = "queue", "int", True, False, False


def flat_package(problem: Problem, cases: Sequence[Case], target: str | None = None) -> Package:
    """With no target, it has the checker of each."""
    limits = say("export.limits", seconds=problem.time_limit, mb=problem.memory_limit_mb)
    files, summary, warnings = package = Package({}, [limits], [])
    for number, case in enumerate(cases, 1):
        files.update(case_files(case, str(number), "out"))
    needs_checker = problem.answer.any_route or problem.answer.any_spacing
    for judge in [name for name in _FILE_NAMES if needs_checker and target in (None, name)]:
        source = checker_source(problem, judge)
        if source is None:
            warnings.append(say("export.needs-checker", problem=problem.id))
            break
        files[_FILE_NAMES[judge]] = source.encode()
        summary.append(say(f"export.on-{judge}"))
    if target != "hustoj" and sum(map(len, files.values())) > _LUOGU_UNPACKED_MB * 10**6:
        warnings.append(say("export.too-large", limit=_LUOGU_UNPACKED_MB))
    return package


def checker_source(problem: Problem, target: str) -> str | None:
    """None if the problem's rules are beyond the parts."""
    body = _route_checker(problem) if problem.answer.any_route else [_part("tokens")]
    if body is None:
        return None
    headers = [f"#include <{header}>" for header in _HEADERS.split()]
    check = [*headers, "\nnamespace mazekit {\n", _part("text"), *body, "} // namespace mazekit"]
    return c.lines(
        f"// A checker for {problem.id!a}, written by Mazekit. It needs C++11 or later.",
        licence("//"),
        f"#define ON_LUOGU {int(target == 'luogu')}\n",
        _part("main").replace(_PLACE_OF_CHECK, "\n".join(check)),
    )


def _part(name: str) -> str:
    return (_PARTS / f"{name}.inc").read_text("utf-8")


def _route_checker(problem: Problem) -> list[str] | None:
    needs, answer = _NeedsOfAWalk(problem), problem.answer
    shared = [_rules(needs), _part("maze")]
    if problem.home.folder and (own := problem.home.folder / "checker.inc").is_file():
        return [*shared, read_text(own)]
    prints_words = "char" in map(needs.type_of, needs.printed)
    has_wide_limit = problem.movement.limit and Needs(problem).cost_type != "int"
    before, _, after = _spaced(answer.output.replace("{turns}", "{moves}")).partition("{answer}")
    if prints_words or has_wide_limit or "{answer}" in after or not can_solve(problem):
        return None
    constants = c.lines(
        _form("BEFORE_ROUTE", before),
        _form("AFTER_ROUTE", after + " "),
        _form("WITHOUT_ROUTE", _spaced(answer.no_route) + " "),
        _form("CELL", _spaced(answer.cell)),
        f"const long long FIRST_INDEX = {answer.first_index};",
        f"const char ROUTE_LETTERS[] = {c.string(answer.letters * (needs.quantity == 'route'))};",
    )
    return [*shared, constants, _part("route")]


def _rules(needs: Needs) -> str:
    """The solution without its search and its printing, and what maze.inc needs to call it."""
    place = "row / rows + 1, row % rows + 1" if needs.has_layers else "row + 1"
    fields = (field for field in (*SIZES, *needs.fields) if needs.type_of(field) != "char")
    pairs = ", ".join(f"{{{c.string(f)}, (long long){needs.variable(f)}}}" for f in fields)
    code = c.paragraphs(
        up_to_the_search(needs),
        needs.in_own_terms(c.function("void begin(void)", spread_chasers(needs), starts(needs))),
        c.returning("cell_of(int row, int col)", f"cell_at({place}, col + 1)"),
        c.function("std::map<std::string, long long> numbers()", f"return {{{pairs}}};"),
        f"const int IN_A_CELL = {'PER_CELL' if needs.carried else 1};",
    )
    return c.lines(
        "namespace rules {",
        without_unused(code + "\n", _USED_OF_RULES.split()) + "} // namespace rules",
        f"const bool IS_COUNTED = {int(needs.layout.counted)};",
        f"const bool HAS_MANY_MAZES = {int(needs.has_many_mazes)};",
        f"const bool MUST_BE_SHORTEST = {int(needs.answer.which_route != 'any')};\n",
    )


def _spaced(form: str) -> str:
    """With the white space that a Text of text.inc has."""
    return " ".join(re.findall(r"\S+", form, re.ASCII))


def _form(name: str, form: str) -> str:
    return c.table(f"std::vector<std::string> {name}", map(c.string, PLACEHOLDER.split(form)))
