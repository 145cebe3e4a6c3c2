"""Finding the line of the student's own file on which a run goes wrong.

C and C++ are built again with sanitizers. Python and Java check themselves, and print a trace.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from judge.cases.case import Case
from judge.judging.plan import Plan
from judge.message import HarnessError, Text, say
from judge.running.build import CompileError, Program, build_sanitized, language_of
from judge.running.runner import Limits, Run, Runner

OWN_LINE = re.compile(r'(?:submission\.c(?:pp)?:|\.py", line |\.java:)(\d+)')

_SECONDS = 1.5
_OVERHEAD_MB = 96  # the sanitizer's own tables, and the freed memory that it holds back
_OPTIONS = (
    "halt_on_error=0:detect_leaks=0:print_legend=0:handle_abort=1:quarantine_size_mb=16"
    ":max_malloc_fill_size=16777216"
)
_NO_ROOM = re.compile("ReserveShadowMemoryRange failed|Shadow memory range interleaves")
_UNDEFINED = re.compile(r"submission\.c(?:pp)?:(\d+):(?:\d+:)? runtime error: (.*)")
_INDEX = re.compile(r"[Ii]ndex (-?\d+) out of bounds for (?:length |type '[^\[]*\[)(\d*)")
_CONTAINER_INDEX = re.compile(r"std::out_of_range|Assertion '__(?:n|pos) <|index out of bounds")
_BESIDE = re.compile(r"is located (\d+) bytes (to the left|before|to the right|after)")


class LineError(NamedTuple):
    """A hint, never a verdict, since right programs can trip a sanitizer too."""

    line: int  # 0 if the report names none
    text: Text
    # For a bad index "before" or "past" the array, or "index" if the side is unknown;
    # or "freed" or "other".
    kind: str = "other"
    capacity: int = 0  # the array's length, where it is known
    writes: bool = False  # known to be a write

    @property
    def is_index(self) -> bool:
        return self.kind in ("before", "past", "index")

    @property
    def message(self) -> Text:
        return say("line.at", line=self.line, text=self.text) if self.line else self.text


def is_native(program: Program) -> bool:
    return language_of(program.source).native


class Sanitizer:
    """New variables and blocks start as zeros or, if not `zeroed`, as other bytes."""

    def __init__(self, program: Program, limits: Limits, zeroed: bool = True):
        self._original, self._zeroed = program, zeroed
        memory_mb = limits.memory_mb * 9 // 8 + _OVERHEAD_MB  # a shadow byte for every eight
        self._limits = limits._replace(seconds=_SECONDS, wall_seconds=None, memory_mb=memory_mb)
        self.run = cache(self._run)

    @cached_property
    def _program(self) -> Program | None:
        source = self._original.source
        try:
            return build_sanitized(source, self._zeroed) if is_native(self._original) else None
        except (CompileError, HarnessError):
            return None

    def _run(self, text: str) -> Run | None:
        """None if the language has no sanitizers, or if they cannot run here."""
        if self._program is None:
            return None
        options = f"{_OPTIONS}:malloc_fill_byte={0 if self._zeroed else 0xFE}"
        with Runner(self._program, {"ASAN_OPTIONS": options}) as runner:
            run = runner.run(text.encode(errors="surrogateescape"), self._limits)
        return None if _NO_ROOM.search(run.stderr) else run

    def passes(self, plan: Plan, case: Case) -> bool:
        run = self.run(case.read_input().decode(errors="surrogateescape"))
        return run is not None and plan.accepts(case, run.stdout)

    def errors(self, text: str) -> list[LineError]:
        run = self.run(text)
        return errors_of(run) if run else []

    def is_missing(self, text: str) -> bool:
        """The program needs a sanitizer and none runs, so having no errors says nothing."""
        return is_native(self._original) and self.run(text) is None

    def may_stray(self, text: str) -> bool:
        return self.is_missing(text) or bool(self.errors(text))


def errors_of(run: Run) -> list[LineError]:
    undefined = (pair for pair in _UNDEFINED.findall(run.stderr) if "insufficient" not in pair[1])
    errors = [*(_error(int(line), text) for line, text in undefined), *_bad_addresses(run.stderr)]
    if (crash := run.exception) and crash.line:
        is_index = crash.kind == "index" and "pop from" not in crash.text
        errors.append(_error(crash.line, crash.text, "index" if is_index else "other"))
    return errors


def _error(line: int, text: str, kind: str = "other") -> LineError:
    if not (found := _INDEX.search(text)):
        return LineError(line, text, kind)
    index, capacity = int(found[1]), int(found[2] or 0)
    told = say("line.index-of" if capacity else "line.index", index=index, capacity=capacity)
    return LineError(line, told, "before" if index < 0 else "past", capacity)


def _bad_addresses(report: str) -> Iterator[LineError]:
    for block in report.split("ERROR: AddressSanitizer: ")[1:]:
        kind, own_line = block.partition(" ")[0], OWN_LINE.search(block)
        line, writes = int(own_line[1]) if own_line else 0, "WRITE of size" in block
        if kind == "ABRT" and _CONTAINER_INDEX.search(report):
            yield LineError(line, say("line.container"), "index")
        elif "use-after" in kind:
            yield LineError(line, say("line.freed"), "freed", writes=writes)
        elif "buffer-" in kind:
            # Between two arrays the report names both; the nearer one was overrun.
            sides = sorted((int(gap), words) for gap, words in _BESIDE.findall(block))
            before = sides[0][1] in ("to the left", "before") if sides else "underflows" in block
            side = "before" if before else "past"
            text = say(f"line.{'write' if writes else 'read'}-{side}")
            yield LineError(line, text, side, writes=writes)
        elif kind not in ("ABRT", "stack-overflow"):  # checked code has larger frames
            yield LineError(line, say("line.bad-access", kind=kind))
