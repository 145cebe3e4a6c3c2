"""Building the traced copy of a program, and running it."""

from __future__ import annotations

import json
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from judge.running.build import JUDGE_FLAGS, QUICK_FLAGS, CompileError, Program, build, language_of
from judge.running.runner import Limits, Run, Runner
from judge.tracing.copies import traced
from judge.tracing.log import RECORD, Trace
from judge.user_files import clean

_ROOM = 80_000  # for records: about 20,000 statements
_MOST_STEPS, _MOST_PYTHON_STEPS = 30_000_000, 1_000_000  # of a program that is known to end
_BEFORE_A_CRASH = 500  # steps
_BACKSTOP_SECONDS = 10.0  # the copy is slower than the program, and is bounded in steps
SIDE = 12  # where no maze says how much of an array matters


class Counts(NamedTuple):
    lines: dict[int, int]  # how often each line ran
    stopped: bool  # at the most steps allowed
    least: dict[int, int]  # of the statement on each line that ran, but least often


class Tracer:
    def __init__(self, program: Program):
        """The copy is built while the caller does other work."""
        self._program = program
        source, function = program.source, program.source.options.function
        called = function.name if function and function.result != "void" else ""
        text = clean(source.text, source.name).decode(errors="surrogateescape")
        text, self._copy = traced(text, source.language, called)
        self._source = source._replace(text=text.encode(errors="surrogateescape"))
        self._quick = ThreadPoolExecutor(1).submit(self._build, QUICK_FLAGS)

    def trace(
        self, stdin: bytes, limits: Limits, run: Run | None = None, side: int = SIDE
    ) -> Trace | None:
        """None unless the copy does what the program did in `run`.

        Of an array that is set whole, `side` elements are seen in each dimension.
        """
        source, quick = self._program.source, self._quick.result()
        if quick is None:
            return None
        if run is None:
            with Runner(self._program) as runner:
                run = runner.run(stdin, limits)
        if RECORD.search(run.output):  # it could not be told from the log
            return None
        ending = _ending(run)
        most = _MOST_PYTHON_STEPS if source.language == "python" else _MOST_STEPS
        last = 0 if ending == "stopped" else most

        def trace_of(copy: Program, first: int = 0) -> Trace | None:
            traced_run = _run(copy, stdin, limits, first, _ROOM, last, side)
            try:
                trace = Trace(traced_run.output, self._copy, ending)
            except json.JSONDecodeError:  # the program's threads have mixed two records
                return None
            if not (trace.steps and _behaves_alike(run, traced_run, trace)):
                return None
            if ending == "crashed" and not trace.reaches_end:
                return None if first else trace_of(copy, max(1, trace.unlogged - _BEFORE_A_CRASH))
            return trace

        is_checked = source.options.function and run.crash  # see `build`
        trace = None if is_checked else trace_of(quick)
        if trace or not language_of(source).native or ending == "stopped":
            return trace
        # What is undefined, such as a missing `return`, may depend on the optimizer.
        optimized = self._build(JUDGE_FLAGS)
        return optimized and trace_of(optimized)

    def count(self, stdin: bytes, limits: Limits, most_steps: int = 5_000_000) -> Counts | None:
        """None if the copy does not build. One that crashes is counted up to an earlier step."""
        if not (copy := self._quick.result()):
            return None
        run = _run(copy, stdin, limits, 0, 0, most_steps, 0)
        counts = {int(site): int(count) for site, count in RECORD.findall(run.stderr)}
        if not counts:
            is_killed = run.stopped_for in ("none", "memory") and most_steps >= 4
            return self.count(stdin, limits, most_steps // 4) if is_killed else None
        stopped, on_line = bool(counts.pop(0, 0)), defaultdict(list)
        for site in filter(counts.get, counts):
            on_line[self._copy.sites[site].line].append(counts[site])
        most, least = ({line: pick(each) for line, each in on_line.items()} for pick in (max, min))
        return Counts(most, stopped, least)

    def _build(self, flags: tuple[str, ...]) -> Program | None:
        try:
            return build(self._source, flags) if self._program.source.text else None
        except CompileError:
            return None


def _run(
    copy: Program, stdin: bytes, limits: Limits, first: int, room: int, last: int, side: int
) -> Run:
    """The copy logs from the step `first` on, while it has `room` for records. With none, it only
    counts. It stops at the step `last` or, if that is 0, when the room is used up."""
    seconds = max(limits.seconds, _BACKSTOP_SECONDS * bool(last))
    limits = limits._replace(seconds=seconds, wall_seconds=None, output_mb=16, stderr_kb=1024)
    with Runner(copy, {"MAZEKIT_TRACE": f"{first} {room} {last} {side}"}) as runner:
        return runner.run(stdin, limits)


def _behaves_alike(run: Run, traced_run: Run, trace: Trace) -> bool:
    """A program that is killed loses what it has buffered, and the copy buffers nothing."""
    printed = "".join(piece.text for piece in trace.printed)
    is_stopped = trace.ending == "stopped"
    if traced_run.stopped_for != "none" or "\x1e" in printed or trace.is_stopped != is_stopped:
        return False
    if is_stopped:
        return printed.startswith(run.output) or run.output.startswith(printed)
    kinds = {one.exception and one.exception.kind for one in (run, traced_run)}
    if len(kinds) > 1 or (run.crash, run.exit_code) != (traced_run.crash, traced_run.exit_code):
        return False
    return printed == run.output if trace.ending == "ended" else printed.startswith(run.output)


def _ending(run: Run) -> str:
    lacks_memory = run.exception and run.exception.kind == "memory"
    if run.stopped_for != "none" or run.flooded or lacks_memory:
        return "stopped"
    return "crashed" if run.crash or run.exit_code else "ended"
