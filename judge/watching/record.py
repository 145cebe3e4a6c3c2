"""The viewer's record (docs/viewer-record.md): the maze, the searches, and a program's run."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Optional

from judge.definition.rules import Rules
from judge.inputs.format import UNLIMITED
from judge.inputs.maze import Cell, Maze
from judge.judging.results import Step
from judge.message import HarnessError, Text, say
from judge.report.run import element, step_in_words, written
from judge.report.terminal import visible
from judge.tracing.log import Trace

FORMAT = 1
_MOST_CLOSING = 200  # cells; more would not be legible, nor fit a record's symbols
_MOST_SPOTS = 4_000_000  # layers times cells
_GREATEST_COST = (1 << 31) - 1
GREEN, FIRE, BLUE, VIOLET = range(4)  # hues


class Layer(NamedTuple):
    level: int = 0
    carried: Text = ""
    box: Cell | None = None


class Spot(NamedTuple):
    """The row is counted within its level. A program's spot may lie outside the maze."""

    layer: Layer
    row: int
    col: int


Entry = tuple[Spot, Optional[int], int]  # with its cost and its wave


class Recording:
    """It is told what the search does, and writes the record's line for that at once."""

    def __init__(self, maze: Maze, title: Text, answer: Text, frontier: str = "none"):
        self.maze, self.title, self.answer, self.frontier = maze, title, answer, frontier
        self.remarks: list[Text] = []
        self.waves: list[tuple[int, Text]] = [(GREEN, "")]  # the hue and the name of each
        self.is_numbered = False
        self.steps: list[tuple[Entry, str]] = []  # what each took, and its fault
        self.route: list[Spot] = []
        self.starts: list[Spot] = []
        self.goals: list[Spot] = []  # drawn in every layer of their level
        self.first_index = -1  # from which a program's visits count, if it prints any
        self._events: list[str] = []
        self._layers: dict[Layer, int] = {}
        self._waiting: dict[Entry, int] = {}  # with their numbers
        self._entry_count = 0

    def add(self, entry: Entry, at_front: bool = False) -> None:
        self._events.append(f"{'front' if at_front else 'add'} {self._entry(entry)}")
        self._waiting[entry] = self._entry_count

    def take(self, entry: Entry, fault: str = "none", note: Text = "") -> None:
        """An entry that was never added begins a region, or is a program's visit."""
        self.steps.append((entry, fault))
        number = self._waiting.pop(entry, 0)
        self._events.append(f"take {number}" if number else f"visit {self._entry(entry)} {fault}")
        if note:
            self._events.append(f"note {visible(note)}")

    def mark(self, kind: str, spot: Spot) -> None:
        """It is shown from the last step on."""
        self._events.append(f"mark {kind} {self._spot(spot)}")

    def lines(self) -> Iterator[str]:
        route = [f"route {self._spot(spot)}" for spot in self.route]
        marks = [f"mark start {self._spot(spot)}" for spot in self.starts]
        layers = self._layers or self._levels()
        if len(layers) * self.maze.rows * self.maze.cols > _MOST_SPOTS:
            raise HarnessError(say("watch.many-layers", count=len(layers), limit=_MOST_SPOTS))
        yield f"search {visible(self.title)}"
        yield f"frontier {self.frontier}"
        yield f"answer {visible(self.answer)}"
        yield f"remark {' '.join(map(visible, self.remarks))}"
        if self.is_numbered:
            yield "numbered"
        yield from (f"wave {hue} {visible(name)}" for hue, name in self.waves)
        for layer, number in layers.items():
            yield f"layer {layer.level} {visible(self._name(layer))}"
            yield f"phrase {visible(self._phrase(layer))}"
            goals = (goal for goal in self.goals if goal.layer.level == layer.level)
            yield from (f"mark goal {number} {goal.row} {goal.col}" for goal in goals)
            if layer.box:
                yield f"mark box {self._spot(Spot(layer, *layer.box))}"
        yield from marks + self._events + route

    def as_json(self) -> dict[str, object]:
        @functools.cache
        def state(layer: Layer, wave: int) -> str:
            return visible(self._name(layer, self.waves[wave][1]))

        steps = [
            {"row": row, "col": col, "state": state(layer, wave), "cost": cost}
            | ({} if fault == "none" else {"fault": fault})
            for ((layer, row, col), cost, wave), fault in self.steps
        ]
        return {
            "name": visible(self.title),
            "answer": visible(self.answer),
            "remarks": list(map(visible, self.remarks)),
            "route": [{"row": spot.row, "col": spot.col} for spot in self.route],
            "steps": steps,
        }

    def spot_name(self, spot: Spot) -> Text:
        """As the viewer's captions write it."""
        cell, phrase = f"({spot.row},{spot.col})", self._phrase(spot.layer)
        return say("watch.spot", cell=cell, phrase=phrase) if phrase else cell

    def _name(self, layer: Layer, wave: Text = "") -> Text:
        level = say("watch.level", level=layer.level + 1) if self.maze.layers > 1 else ""
        return say("watch.list", items=tuple(filter(None, (wave, level, layer.carried))))

    def _phrase(self, layer: Layer) -> Text:
        """What a caption says after a cell."""
        if self.maze.layers == 1:
            return layer.carried and say("watch.carrying", carried=layer.carried)
        if layer.carried:
            return say("watch.carrying-on-level", carried=layer.carried, level=layer.level + 1)
        return say("watch.on-level", level=layer.level + 1)

    def _levels(self) -> dict[Layer, int]:
        return {Layer(level): level for level in range(self.maze.layers)}

    def _entry(self, entry: Entry) -> str:
        spot, cost, wave = entry
        self._entry_count += 1
        return f"{self._spot(spot)} {-1 if cost is None else min(cost, _GREATEST_COST)} {wave}"

    def _spot(self, spot: Spot) -> str:
        """One that is outside the maze goes to the nearest cell of its border."""
        if not (self._layers or spot.layer.carried):  # then every level is shown, in order
            self._layers = self._levels()
        layer = self._layers.setdefault(spot.layer, len(self._layers))
        row, col = min(spot.row, self.maze.rows), min(spot.col, self.maze.cols)
        return f"{layer} {max(row, -1)} {max(col, -1)}"


def spot_at(maze: Maze, cell: Cell, carried: Text = "", box: Cell | None = None) -> Spot:
    """A cell of the model counts its row through all the levels."""
    level = min(max(cell[0] // maze.rows, 0), maze.layers - 1)
    return Spot(Layer(level, carried, box), cell[0] - level * maze.rows, cell[1])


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
