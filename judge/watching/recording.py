"""One search, as the viewer reads it (docs/viewer-record.md) and as `watch --json` gives it."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple, Optional

from judge.errors import HarnessError
from judge.inputs.maze import Cell, Maze
from judge.message import Text, say
from judge.report.terminal import visible

MOST_CELLS = 100_000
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
