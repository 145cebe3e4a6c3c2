"""The viewer's record (docs/viewer-record.md): the maze, the searches, and a program's run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from judge.definition.rules import Rules
from judge.inputs.format import UNLIMITED
from judge.inputs.maze import Cell
from judge.judging.results import Step
from judge.message import Text, say
from judge.report.run import element, step_in_words, written
from judge.report.terminal import visible
from judge.tracing.log import Trace
from judge.watching.recording import Recording

FORMAT = 1
_MOST_CLOSING = 200  # cells; more would not be legible, nor fit a record's symbols


def record_text(
    title: Text, rules: Rules, recordings: Iterable[Recording], run: Iterable[str] = ()
) -> str:
    maze = rules.maze
    lines = [f"mazekit record {FORMAT}", f"title {visible(title)}", f"size {maze.rows} {maze.cols}"]
    lines += _grounds(rules)
    for recording in recordings:
        lines += recording.lines()
    return "\n".join([*lines, *run, "end", ""])


def _grounds(rules: Rules) -> Iterator[str]:
    """Floor and wall need no symbol, unless the floor is one of a set, such as the digits."""
    format, maze, signs = rules.format, rules.maze, closing_times(rules)
    for state in rules.starts():
        if box := rules.pushed(state):  # it and its pusher are drawn where they are
            signs[box] = signs[rules.cell(state)] = ""
    plain = {format.walls[:1]}
    if format.floor == "." or format.walls.isdigit() or not format.terrain:
        plain.add(format.floor)
    texts = {s: "" if s in plain else visible(format.spelled(s)) for s in set().union(*maze.grid)}
    numbers = {("floor", ""): 0, ("wall", ""): 1}
    lines = []
    for row, line in enumerate(maze.grid):
        symbols = (
            ("wall" if symbol in format.walls else "floor", signs.get((row, col), texts[symbol]))
            for col, symbol in enumerate(line)
        )
        lines += [] if row % maze.rows else ["ground"]
        lines.append(" ".join(str(numbers.setdefault(each, len(numbers))) for each in symbols))
    yield from (f"symbol {kind} {text}" for kind, text in numbers if text)
    yield from lines


def closing_times(rules: Rules) -> dict[Cell, str]:
    """From when each cell is closed, if only some close, and no chaser shows it."""
    if rules.movement.chaser or any(len(state) > 2 for state in rules.starts()):
        return {}
    maze = rules.maze
    cells = [(row, col) for row in range(len(maze.grid)) for col in range(maze.cols)]
    closing = [cell for cell in cells if not rules.in_time(cell, UNLIMITED - 1)]
    if len(closing) == len(cells) or len(closing) > _MOST_CLOSING:
        return {}
    return {cell: str(_closing_time(rules, cell)) for cell in closing}


def _closing_time(rules: Rules, cell: Cell) -> int:
    last_open, closed = -1, UNLIMITED
    while closed - last_open > 1:
        middle = (last_open + closed) // 2
        last_open, closed = (middle, closed) if rules.in_time(cell, middle) else (last_open, middle)
    return closed


def run_lines(trace: Trace, opening: Text, first_index: int) -> list[str]:
    names: dict[Text, int] = {}
    steps = []
    containers = {step.name for step in trace.steps if step.kind in ("push", "pop")}
    for step in trace.steps:
        caption = step_in_words(step) or trace.lines[step.line - 1].strip()
        steps.append(f"step {step.line} {visible(caption)}")
        for word, name, rest in _changes(step, containers):
            steps.append(f"{word} {names.setdefault(name, len(names))} {rest}")
    lines = [f"run {trace.ending} {visible(opening)}", f"origin {first_index}"]
    lines += (f"source {visible(line.expandtabs(4))}" for line in trace.lines)
    return [*lines, *(f"name {visible(name)}" for name in names), *steps]


def _changes(step: Step, containers: set[str]) -> Iterator[tuple[str, Text, str]]:
    """An element whose subscripts fit no table is a variable of its own."""
    if step.kind == "output":
        yield "push", say("watch.output"), written(step.text)
    elif step.kind in ("push", "pop"):
        yield step.kind, say("watch.held", name=element(step.name, step.index)), written(step.value)
    for name, index, value in step.cells:
        text = "" if value is None else written(value)
        if name in containers and not index and isinstance(value, list):
            yield "empty", say("watch.held", name=name), ""
            yield from (("push", say("watch.held", name=name), written(item)) for item in value)
        elif 0 < len(index) <= 4 and all(type(at) is int and abs(at) < 10**9 for at in index):
            yield "store", element(name, (None,)), " ".join(map(str, (len(index), *index, text)))
        else:
            yield "store", element(name, index), f"0 {text}"
