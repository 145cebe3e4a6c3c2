"""Guessing the lines `output` and `no_route` from a sample's output."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from judge.definition.answer import PLACEHOLDER, numbers_in
from judge.definition.expected import tidy
from judge.definition.problem import Problem
from judge.definition.quantities import Findings
from judge.inputs.maze import Maze
from judge.problem_file.entries import Changes
from judge.readings.samples import Sample, Samples

_NUMBER = re.compile(r"(?<![0-9a-zA-Z])-?[0-9]+|(?<=[a-zA-Z]{2})[0-9]+")
_CASE_WORD = re.compile(r"(?:case|test|#|number|scenario|set|maze|image)\W*$", re.IGNORECASE)
_DENIAL = re.compile(r"\bno\b|n't|not|impossible|fail|false|trapped|^-1$|^0$|不|无", re.IGNORECASE)
_YES = re.compile(r"\byes\b|\btrue\b|^possible", re.IGNORECASE)
_LETTERS = {"DLRU": "", "SWEN": "S W E N", "dlru": "d l r u"}
_LONGEST_FORM = 200


def output_forms(problem: Problem, samples: Samples) -> Iterator[Changes]:
    """Lines that may make a problem's answers into the samples' outputs. None is checked yet."""
    answer, found, lost = problem.answer, [], []
    for maze, texts in [part for sample in samples for part in _parts(problem, sample)]:
        findings = Findings(problem.rules_of(maze))
        value = findings.to_goal.cost if answer.shows_route else answer.value(findings)
        if value is None:
            lost = texts
        else:
            found = [(text, str(value)) for text in texts]
    outputs = [lines for each in found for lines in _found_forms(answer.quantity, *each)]
    # With no route in any sample, any text at all would fit, so it must deny something.
    denials = [text for text in lost if found or _DENIAL.search(text.rpartition(": ")[2])]
    no_routes = [{"no_route": text} for text in denials if _may_deny(text)] if lost else [{}]
    for output, no_route in itertools.product(outputs if found else [{}], no_routes):
        yield {key: form.replace("\n", "\\n") for key, form in (output | no_route).items()}


def _may_deny(text: str) -> bool:
    bare = PLACEHOLDER.sub("", text).strip()
    has_no_count = set(numbers_in(bare)) <= {-1, 0}
    return 0 < len(bare) <= _LONGEST_FORM and has_no_count and not _YES.search(bare)


def _parts(problem: Problem, sample: Sample) -> Iterator[tuple[Maze, list[str]]]:
    """Each maze with its equal share of the output, with and without {case} for its number."""
    mazes, lines = problem.read(sample.input, checked=True), tidy(sample.output).split("\n")
    if "" in lines and len(lines) % len(mazes):  # the last case has lost its blank line
        lines.append("")
    each, left_over = divmod(len(lines), len(mazes))
    if left_over:
        return
    for case, maze in enumerate(mazes, 1):
        text = "\n".join(lines[each * (case - 1) : each * case])
        for name, value in problem.fields(maze).items():
            if name.endswith("_square"):
                text = re.sub(rf"\b{value}\b", f"{{{name}}}", text, count=1)
        number = next((m for m in _NUMBER.finditer(text) if m[0] == str(case)), None)
        is_numbered = number and (mazes[1:] or _CASE_WORD.search(text[: number.start()]))
        yield maze, [_with(number, "{case}"), text] if number and is_numbered else [text]


def _with(place: re.Match[str], placeholder: str) -> str:
    return place.string[: place.start()] + placeholder + place.string[place.end() :]


def _found_forms(quantity: str, text: str, value: str) -> Iterator[Changes]:
    if quantity in ("route", "route_cells"):
        shapes = _route_shapes(quantity, text, int(value))
    elif re.search(r"(?m)^[DLRU]+$", text):  # a route is no fixed word
        shapes = []
    elif quantity == "reachable":
        shapes = [] if _DENIAL.search(text) else [(text, {})]
    else:
        places = re.finditer(rf"(?<![0-9-]){re.escape(value)}(?![0-9])", text)
        shapes = [(_with(place, "{answer}"), {}) for place in reversed([*places][:3])]
    for form, changes in shapes:
        is_plain = len(form) <= _LONGEST_FORM and (not numbers_in(form) or form == "1")
        if is_plain and not _has_stray_line(form):
            yield changes if form == "{answer}" else changes | {"output": form}


def _has_stray_line(form: str) -> bool:
    """Among several lines, one with only fixed words is a title, unless it says yes."""
    lines = [line for line in form.split("\n") if line]
    return len(lines) > 1 and not all(PLACEHOLDER.search(s) or _YES.search(s) for s in lines)


def _route_shapes(quantity: str, text: str, cost: int) -> list[tuple[str, Changes]]:
    shapes: list[tuple[str, Changes]] = []
    if quantity == "route":
        for letters, named in _LETTERS.items():
            for last in list(re.finditer(rf"\b[{letters}]+\b", text))[-1:]:
                shapes.append((_with(last, "{answer}"), {"letters": named} if named else {}))
    elif listed := re.search(r"(?m)(?:^([^\d\n]*)\d+([^\d\n]+)\d+([^\d\n]*)$\n?)+", text + "\n"):
        form = (text[: listed.start()] + "{answer}\n" + text[listed.end() :]).removesuffix("\n")
        for first, second in (("{row}", "{col}"), ("{col}", "{row}")):
            cell = listed[1] + first + listed[2] + second + listed[3]
            shapes.append((form, {} if cell == "{row} {col}" else {"cell": cell}))
    names = {str(cost): "{moves}", str(cost + 1): "{cells}"}
    return [(_NUMBER.sub(lambda m: names.get(m[0], m[0]), form), more) for form, more in shapes]
