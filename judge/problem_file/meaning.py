"""The Problem that a problem file's entries state."""

from __future__ import annotations

import re

from judge.definition.answer import Answer
from judge.definition.problem import Problem
from judge.definition.rules import Movement
from judge.generating.maker import Maker
from judge.generating.special_makers import KeyMaker, PuzzleMaker, RaceMaker
from judge.inputs.format import Format
from judge.inputs.layout import Layout
from judge.inputs.maze import InvalidInput, span
from judge.message import say
from judge.problem_file.entries import Entries
from judge.problem_file.inputs import input_of
from judge.problem_file.movement import movement_of, rules_of
from judge.problem_file.outputs import answer_of, ends_needed
from judge.problem_file.symbols import Symbols, with_symbols
from judge.running.program import Function

_MEGABYTES = span(1, 1 << 16)
_UNITS = {"time_limit": "s|sec|seconds?", "memory_limit": "mb?|mib", "stack_limit": "mb?|mib"}
_FUNCTION = re.compile(
    r"(?:([A-Za-z]\w*)|\?) *\(( *[A-Za-z]\w* *(?:, *[A-Za-z]\w* *)*)\)", re.ASCII
)
_GRIDS: dict[tuple[str, ...], str] = {("grid",): "chars", ("spaced_grid",): "grid"}
_SIZES = (("rows", "cols"), ("side",))


def problem_of(entries: Entries, problem_id: str = "") -> Problem:
    """Its samples and its reference are files, which the caller adds."""
    entries = _with_function_defaults(entries)
    layout, format = input_of(entries)
    symbols, has_queries = Symbols(entries, layout), "query" in format.list_lengths
    format = with_symbols(entries, layout, format, symbols, ends_needed(entries, has_queries))
    movement = movement_of(entries, format, symbols)
    rules = rules_of(entries, format, movement)
    answer, movement = answer_of(entries, layout, movement, symbols, has_queries)
    if entries.has("function"):
        layout = _as_function(entries, layout, format, answer)
    maker = _maker_of(entries, format, movement)
    return Problem(problem_id, format, layout, movement, rules, answer, maker, *_limits(entries))


def _with_function_defaults(entries: Entries) -> Entries:
    defaults = {"first_index": "0", "most_cases": "3", "time_limit": "5", "memory_limit": "800"}
    if entries.text("answer") == "reachable":
        defaults.update(output="true", no_route="false")
    values = {**defaults, **entries.values, "cases": "until end", "blank_lines": ""}
    return entries.changed(values) if entries.has("function") else entries


def _as_function(entries: Entries, layout: Layout, format: Format, answer: Answer) -> Layout:
    """Each maze is passed to a function, which returns the answer."""
    value = _FUNCTION.fullmatch(entries.text("function"))
    if value is None:
        raise entries.bad_value("function", entries.text("function"), ["shortestPath(grid, k)"])
    names, lines = value[2].replace(",", " ").split(), [line.fields for line in layout.lines]
    kinds = [_GRIDS.get(fields, "ints" if len(fields) > 1 else "int") for fields in lines[1:]]
    is_plain = len(names) == len(kinds) and not (format.choices or format.list_lengths)
    cell = "-?[0-9]{1,9}" if layout.is_spaced else r"""(?![]["'\\,])[!-~]"""
    is_json = all(re.fullmatch(cell, format.spelled(symbol)) for symbol in format.symbols)
    is_flat = format.layers[-1] == 1
    if not (is_plain and is_json and is_flat and lines[0] in _SIZES and lines[1] in _GRIDS):
        raise entries.error("function", say("function.other-input"))
    result = {"reachable": "bool", "table": "grid", "filled": "void"}.get(answer.quantity, "int")
    forms = "true\nfalse" if result == "bool" else r"\{answer\}\n-?[0-9]+"
    is_list = answer.which_route or answer.table_width or (answer.is_list and result == "int")
    is_value = not is_list and (result, kinds[0]) != ("void", "grid")
    if not (is_value and re.fullmatch(forms, f"{answer.output}\n{answer.no_route}")):
        raise entries.error("function", say("function.other-answer"))
    return layout._replace(function=Function(value[1] or "", tuple(zip(names, kinds)), result))


def _maker_of(entries: Entries, format: Format, movement: Movement) -> type[Maker]:
    if format.puzzle:
        try:
            format.require_valid(format.puzzle)
        except InvalidInput as error:
            raise entries.error("puzzle", error.message) from error
        return PuzzleMaker
    if movement.keys:
        pairs = map(str.__add__, movement.keys, movement.doors)
        locks = tuple(pair for pair in pairs if {*pair} <= {*format.terrain})
        return type(KeyMaker.__name__, (KeyMaker,), {"locks": locks})
    chaser = movement.chaser
    is_escape = chaser and format.goal.kind == "border" and format.start.kind == "symbol"
    return RaceMaker if is_escape and format.terrain == chaser and format.walls else Maker


def _limits(entries: Entries) -> tuple[float, int, int]:
    """Of the time, the memory and the stack. Each may be written with its unit."""
    for key in filter(entries.has, _UNITS):
        bare = re.sub(rf"(?i)(?<=[0-9])\s*(?:{_UNITS[key]})$", "", entries.text(key))
        entries = entries.changed({key: bare})
    seconds = entries.text("time_limit", "1")
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})?", seconds) or not float(seconds):
        raise entries.error("time_limit", say("file.bad-seconds", got=seconds))
    memory = entries.number("memory_limit", 256, _MEGABYTES)
    return float(seconds), memory, entries.number("stack_limit", memory, _MEGABYTES)
