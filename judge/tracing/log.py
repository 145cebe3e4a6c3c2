"""Reading the log of a traced copy.

The copy writes its log into standard output, between the things that the program prints. A record
is the byte 30, the number of a site, a blank, a value in JSON, and the byte 31. Site 0 gives the
count of steps while none is logged, and -1 when the copy stops the program.
A copy that only counts writes a record for each site to standard error, at its end.
"""

from __future__ import annotations

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.judging.results import Index, Step, Tables
from judge.tracing.expressions import Copy, Site

RECORD = re.compile("\x1e(\\d+) ([^\x1e\x1f]*)\x1f")
_CUT = "..."  # ends a list that is longer than the log shows
_DECODER = json.JSONDecoder(parse_constant=lambda name: {"Infinity": "inf"}.get(name))
Element = tuple[str, Index]


class Printed(NamedTuple):
    text: str
    line: int  # 0 if no statement that is known to print was running
    origins: list[Step]  # where its values came from
    test: Step | None  # the last before it


class Trace:
    """If it is not `whole`, it has the last steps before a crash, or else the first ones."""

    def __init__(self, output: str, copy: Copy, ending: str):
        self.ending = ending  # the program's: ended, crashed, or stopped because it went on
        self.lines = copy.code.text.split("\n")
        self.steps: list[Step] = []
        self.printed: list[Printed] = []
        self.unlogged = -1  # the last count of steps that was given while none was logged
        self.reaches_end, self.is_stopped = True, False
        self._sites, self._depths = copy.sites, copy.uses.depths
        self._tables: Tables = defaultdict(dict)
        self._waiting: dict[int, list[Any]] = defaultdict(list)  # subscripts, and values before
        self._settings: dict[tuple[int, str, Index], list[Step]] = {}
        self._printing: list[tuple[Site, list[Step]]] = []
        self._returned: list[Step] = []  # the last statement, if a return, and what it read
        self._test: Step | None = None
        pieces = RECORD.split(output)
        for text, number, value in zip(pieces[::3], pieces[1::3], pieces[2::3]):
            self._output(text)
            self._record(int(number), 0 if value == "0" else _DECODER.decode(value))
        self._output(pieces[-1])
        self.whole = self.unlogged < 0
        self.tables = {name: cells for name, cells in self._tables.items() if cells and self.whole}

    def _add(self, step: Step) -> None:
        """A step says more than the bare line that it is on."""
        if step.kind != "line" and self.steps and self.steps[-1][:2] == ("line", step.line):
            self.steps.pop()
        self.steps.append(step)

    def _output(self, text: str) -> None:
        if text:
            site, origins = self._printing[-1] if self._printing else (self._sites[0], [])
            self.printed.append(Printed(text, site.line, origins, self._test))
            if site.detail:  # a `return` prints once
                self._printing.clear()
            if self.reaches_end and self.steps:
                self._add(Step("output", site.line or self.steps[-1].line, text))

    def _record(self, number: int, value: Any) -> None:
        site = self._sites[number]
        if site.kind in ("index", "before"):
            self._waiting[number].append(value)
        elif site.kind == "after":
            self._compare(site, self._take(number - 1), value)
        elif site.kind in ("line", "return", "call"):
            self.reaches_end = True
            self._returned = [Step("return", site.line)] * (site.kind == "return")
            self._add(Step("call" if site.text else "line", site.line, name=site.text))
        elif site.kind == "test":
            if site.detail in (None, bool(value)):
                self._test = Step("test", site.line, site.text, site.part, value=bool(value))
                self._add(self._test)
        elif site.kind == "print":
            self._mark_printing(site, is_done=value)
        elif site.kind != "progress":
            self._value(site, self._index(site), value)
        elif value < 0:
            self.is_stopped = True
        else:
            self.unlogged, self.reaches_end, self._returned = value, False, []

    def _mark_printing(self, site: Site, is_done: bool) -> None:
        if not is_done:
            self._printing.append((site, []))
        while is_done and self._printing:  # `return puts(s);` has no second mark
            begun, origins = self._printing.pop()
            if begun is site:
                origins += self._returned
                break

    def _take(self, number: int) -> Any:
        return self._waiting[number].pop() if self._waiting[number] else None

    def _index(self, site: Site) -> Index:
        index: list[Any] = []
        for value in map(self._take, site.parts):
            index += value if isinstance(value, list) else [value]
        index = [int(at) if isinstance(at, bool) else at for at in index]
        return tuple(json.dumps(at) if isinstance(at, (list, dict)) else at for at in index)

    def _value(self, site: Site, index: Index, value: Any) -> None:
        name = site.text
        if site.kind == "use":
            self._use(site, index, value)
        elif site.kind in ("push", "pop"):
            self._change(site, index, value)
        elif site.kind == "parameter" and self._is_table(name, (), value):
            self._compare(site, None, value)
        elif site.kind == "store" or value is not None:
            if site.detail and isinstance(value, str) and len(value) == 1:
                value = chr(ord(value) + site.detail)
            elif site.detail and isinstance(value, (int, float)):
                value += site.detail
            is_whole = value is None or self._is_table(name, index, value)
            gone = self._known(name, index) if is_whole and len(index) < self._depths[name] else {}
            self._store(site, index, value, gone | dict(self._cells(name, index, value)))

    def _compare(self, site: Site, before: Any, after: Any) -> None:
        """What a call or a loop has changed, apart from the stores that were logged meanwhile."""
        old, new = (dict(self._cells(site.text, (), value)) for value in (before, after))
        cells = self._known(site.text, ()) if after is None and site.detail else {}
        for (name, index), value in new.items():
            known = self._tables[name].get(index)
            if old.get((name, index)) != value and not (known and known.value == value):
                cells[name, index] = value
        if cells:
            index = tuple(os.path.commonprefix([index for _, index in cells]))
            for at in index:
                after = after[at] if isinstance(after, (list, str)) else None
            self._store(site, index, after, cells)

    def _change(self, site: Site, index: Index, value: Any, cells: Any = ()) -> None:
        kind = "store" if site.kind in ("parameter", "after") else site.kind
        self._add(Step(kind, site.line, "", site.text, index, value, cells))
        self._settings[site.variable, site.text, ()] = [Step("changed", site.line, name=site.text)]

    def _store(self, site: Site, index: Index, value: Any, cells: dict[Element, Any]) -> None:
        written = tuple((name, at, content) for (name, at), content in cells.items())
        self._change(site, index, value, written)
        for name, at, content in (*written, (site.text, index, value)):
            setting = Step("set", site.line, "", name, at, content)
            self._settings[-1 if at else site.variable, name, at] = [setting, *self._returned]
        for name, at, content in written:
            if content is None:
                self._tables[name].pop(at, None)
            elif at:
                kind = "store" if at == index else "fill"
                self._tables[name][at] = Step(kind, site.line, "", name, at, content)

    def _use(self, site: Site, index: Index, value: Any) -> None:
        """A store is named as the last only if the variable still holds what it stored."""
        variable, (whole, _, field) = -1 if index else site.variable, site.text.partition(".")
        found = self._settings.get((variable, site.text, index))
        if not found and field:  # such as `first` of a pair
            found = self._settings.get((variable, whole, index), [])
        elif not found:
            is_single = isinstance(value, (int, float, str))
            found = [Step("unset", 0, "", site.text, index, value)] * is_single
        elif found[0].kind == "set" and found[0].value != value:
            found = []
        if self._returned:
            self._returned += found
        elif self._printing:
            self._printing[-1][1].extend(found)

    def _known(self, name: str, start: Index) -> dict[Element, Any]:
        return {(name, at): None for at in self._tables[name] if at[: len(start)] == start}

    def _is_table(self, name: str, index: Index, value: Any) -> bool:
        return isinstance(value, (list, str)) and len(index) < self._depths[name]

    def _cells(self, name: str, index: Index, value: Any) -> Iterator[tuple[Element, Any]]:
        if isinstance(value, dict):
            for field, content in value.items():
                yield from self._cells(f"{name}.{field}", index, content)
        elif self._is_table(name, index, value):
            is_cut = isinstance(value, list) and value[-1:] == [_CUT]
            for place, content in enumerate(value[:-1] if is_cut else value):
                yield from self._cells(name, (*index, place), content)
        else:
            yield (name, index), value
