"""The Problem that a problem file's entries state."""

from __future__ import annotations

import re

from judge.definition.problem import Problem
from judge.definition.rules import Movement
from judge.generating.maker import Maker
from judge.generating.special_makers import PuzzleMaker, RaceMaker, StepMaker
from judge.inputs.format import Format
from judge.inputs.maze import InvalidInput, span
from judge.message import say
from judge.problem_file.entries import Entries
from judge.problem_file.function import as_function, with_function_defaults
from judge.problem_file.inputs import input_of
from judge.problem_file.movement import movement_of, rules_of
from judge.problem_file.outputs import answer_of, ends_needed
from judge.problem_file.symbols import Symbols, with_symbols

_MEGABYTES = span(1, 1 << 16)
_UNITS = {"time_limit": "s|sec|seconds?", "memory_limit": "mb?|mib", "stack_limit": "mb?|mib"}


def problem_of(entries: Entries, problem_id: str = "") -> Problem:
    """Its samples and its reference are files, which the caller adds."""
    entries = with_function_defaults(entries)
    layout, format = input_of(entries)
    symbols = Symbols(entries, layout)
    format = with_symbols(entries, layout, format, symbols, ends_needed(entries, layout))
    movement = movement_of(entries, format, symbols)
    rules = rules_of(entries, format, movement)
    answer, movement = answer_of(entries, layout, movement, symbols)
    if entries.has("function"):
        layout = as_function(entries, layout, format, answer)
    maker = _maker_of(entries, format, movement)
    return Problem(problem_id, format, layout, movement, rules, answer, maker, *_limits(entries))


def _maker_of(entries: Entries, format: Format, movement: Movement) -> type[Maker]:
    if format.puzzle:
        try:
            format.require_valid(format.puzzle)
        except InvalidInput as error:
            raise entries.error("puzzle", error.message) from error
        return PuzzleMaker
    if movement.keys or movement.jumps:
        pairs = map(str.__add__, movement.keys, movement.doors)
        locks = tuple(pair for pair in pairs if {*pair} <= {*format.terrain})
        steps = movement.jumps + movement.moves if movement.jumps and not format.promises else ()
        return type(StepMaker.__name__, (StepMaker,), {"locks": locks, "steps": steps})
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
