"""Building and running many variants of a program cheaply, with a count of the work.

That only sorts out the hopeless: variants share a compile or a process, so one that passes here
must still be judged as the program that it is.
"""

from __future__ import annotations

import contextlib
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.cases.case import Case
from judge.judging.plan import Plan
from judge.judging.verdicts import run_outcome
from judge.repair import weave
from judge.repair.diff import text_of, with_edit, with_text
from judge.repair.inputs import SMALL_BYTES
from judge.running.build import QUICK_FLAGS, CompileError, CostlyBuildError, Program, Source, build
from judge.running.host import Host, Request, host_for
from judge.running.runner import Limits, Run, Runner
from judge.source.code import Code, Edit


class _Pace(NamedTuple):
    """What a language costs. The unit of work is one run of a small input."""

    least_seconds: float  # of CPU time, that a run gets
    bytes_for_a_run: int
    build_runs: int
    group_bytes: int  # the most text that a group may add


_PACES = {
    "c": _Pace(0.008, 30_000, 15, 150_000),
    "c++": _Pace(0.01, 20_000, 120, 160_000),
    "python": _Pace(0.02, 2000, 5, 100),  # a variant is a text of its own, and counts as 1
    "java": _Pace(0.05, 8000, 300, 50_000),  # a method must stay under 64 KB of byte code
}
_HOSTED = ("python", "java")
_RUN_SECONDS = 0.004
_WRITTEN_MB_RUNS = 8
# A program that fills large arrays is slow on any input. Its memory shows that whatever the load.
_KB_FOR_A_RUN = 4096
_LARGEST_MB = 256  # of an executable file, in which an array with initial values takes room
_JAVA_STACK_MB = 2  # enough for a probe; endless recursion is slow to fill a large stack
_BLAME = re.compile(
    r"^batch\S*?:(\d+):(?:\d+:)? +(?:(?:fatal )?error|required|note: in (?:expansion|instant))",
    re.MULTILINE,
)


class _Processes(NamedTuple):
    """A process for each run, where a language has no host."""

    program: Program

    def run(self, requests: Sequence[Request], limits: Limits) -> Iterator[Run]:
        with Runner(self.program) as runner:
            for request in requests:
                number = {weave.NUMBER_FILE: str(request.variant).encode()}
                yield runner.run(request.input, limits._replace(seconds=request.seconds), number)


class Variant(NamedTuple):
    edit: Edit
    batch: Host | _Processes
    number: int = 0  # in its batch


class Ending(NamedTuple):
    output: bytes | None  # None if the run did not end well
    is_slow: bool
    seconds: float


class Variants:
    def __init__(self, plan: Plan, source: Source):
        self.plan, self.source = plan, source
        self.code = Code(text_of(source), source.language)
        self.flags: Sequence[str] = QUICK_FLAGS
        # Not if it behaves differently in a batch. A host gives it only the standard streams.
        self.shares = not (source.options.files and source.language in _HOSTED)
        self.work = 0.0
        self._pace = _PACES[source.language]
        self._own_seconds = 0.0  # what a run gets for the program's own setting up

    def unedited(self, cases: Sequence[Case]) -> Variant:
        """The program as a variant. Its runs on a few cases show what all the others need."""
        nothing, plain, endings = Edit("", 0, ()), None, []
        if self.shares:
            with contextlib.suppress(CompileError):
                plain = Variant(nothing, self._together([]))
                endings = self.run([plain], cases, slack=3)[0]
        if plain is None or not any(ending.is_slow or ending.output for ending in endings):
            alone = Variant(nothing, _Processes(build(self.source)))
            own = self.run([alone], cases, slack=10)[0]
            if plain is None or any(ending.output for ending in own):
                self.shares, plain, endings = False, alone, own
        least = self._pace.least_seconds
        if all(ending.is_slow for ending in endings):  # endless, or only slow to set up
            slack = min(self.plan.limits.seconds, 1) / least
            endings = self.run([plain], cases[:1], slack)[0]
        times = [ending.seconds for ending in endings if ending.output is not None]
        # A program that always crashes may do so before it sets anything up.
        is_endless = endings and endings[0].is_slow
        self._own_seconds = 2 * max(times, default=least / 2 if is_endless else 4 * least)
        return plain

    def added_bytes(self, edit: Edit) -> int | None:
        """What an edit adds to the text of a group. None if it needs a build of its own."""
        if not self.shares or self.code.is_python:
            return 1 if self.shares else None
        site = weave.site_of(self.code, edit)
        return len(self.code.source(site.first, site.last)) if site else None

    def groups(self, edits: Sequence[Edit]) -> list[list[Edit]]:
        """The edits in lots that can each be given to `build`."""
        groups: dict[int, list[Edit]] = {}
        alone, total = [], 0
        for edit in edits:
            if size := self.added_bytes(edit):
                groups.setdefault(total // self._pace.group_bytes, []).append(edit)
                total += size
            else:
                alone.append([edit])
        return [*groups.values(), *alone]

    def build(self, group: Sequence[Edit]) -> list[Variant]:
        """Without those that the compiler refuses. If it names none, the group is halved."""
        try:
            if len(group) == 1:
                return [Variant(group[0], self._batch(with_edit(self.source, group[0])))]
            batch = self._together(group)
            return [Variant(edit, batch, number) for number, edit in enumerate(group, 1)]
        except CostlyBuildError:  # its halves would cost as much again
            self.work += _WRITTEN_MB_RUNS * _LARGEST_MB
            return []
        except CompileError as error:
            parts = self._retries(group, str(error)) if len(group) > 1 else []
            return [variant for part in parts if part for variant in self.build(part)]

    def _retries(self, group: Sequence[Edit], log: str) -> list[Sequence[Edit]]:
        owners = weave.branches(self.code, group).owners
        blamed = {owners.get(int(line)) for line in _BLAME.findall(log)}
        rest = [edit for number, edit in enumerate(group, 1) if number not in blamed]
        half = len(group) // 2
        return [rest] if len(rest) < len(group) else [group[:half], group[half:]]

    def _together(self, group: Sequence[Edit]) -> Host | _Processes:
        if self.code.is_python:
            return self._batch(self.source, [with_edit(self.source, edit).text for edit in group])
        woven = with_text(self.source, weave.branches(self.code, group).text)
        return self._batch(woven._replace(name="batch"))

    def _batch(self, source: Source, texts: Sequence[bytes] = ()) -> Host | _Processes:
        options = source.options._replace(all_errors=True, largest_mb=_LARGEST_MB)
        source = source._replace(options=options)
        self.count_build()
        if self.shares and (host := host_for(source, texts)):
            return host
        program = build(source, self.flags)
        if source.language not in _HOSTED:
            self.work += _WRITTEN_MB_RUNS * (os.path.getsize(program.command[0]) >> 20)
        return _Processes(program)

    def run(
        self, variants: Sequence[Variant], cases: Sequence[Case], slack: float = 1
    ) -> list[list[Ending]]:
        """For each variant, how it ended on each case."""
        limits = self.plan.limits._replace(wall_seconds=None)
        if all(case.size <= SMALL_BYTES for case in cases):
            stack_mb = _JAVA_STACK_MB if self.code.language == "java" else limits.stack_mb
            limits = limits._replace(output_mb=1, stack_mb=min(limits.stack_mb, stack_mb))
        seconds = [slack * (self._own_seconds + self._allowance(case)) for case in cases]
        runs: list[Run] = []
        for batch, own in itertools.groupby(variants, lambda variant: variant.batch):
            pairs = itertools.product(own, zip(cases, seconds))
            requests = [Request(one.number, case.read_input(), time) for one, (case, time) in pairs]
            runs += batch.run(requests, limits)
        waiting = iter(runs)
        own_limits = [limits._replace(seconds=time) for time in seconds]
        return [list(map(self._ending, cases, own_limits, waiting)) for _ in variants]

    def _allowance(self, case: Case) -> float:
        """A tiny input gets little time, since many variants never end. A large one gets it all."""
        share = case.size / SMALL_BYTES
        of_limit = min(share**2, 0.25 + share / 100, 1.2)
        least = self._pace.least_seconds * (1 + 10 * min(share, 1))
        return least + of_limit * self.plan.limits.seconds

    def _ending(self, case: Case, limits: Limits, run: Run) -> Ending:
        outcome = run_outcome(run, limits)
        is_slow = outcome is not None and outcome.verdict == "TLE"
        self.count_run(case, run, self._allowance(case) if is_slow else 0)
        return Ending(None if outcome else run.stdout, is_slow, run.cpu_ms / 1000)

    def count_build(self) -> None:
        self.work += self._pace.build_runs

    def count_run(self, case: Case, run: Run, timed_out_seconds: float) -> None:
        """From what does not depend on the machine's load, as a measured time would."""
        filling = timed_out_seconds / _RUN_SECONDS or run.memory_kb // _KB_FOR_A_RUN
        self.work += max(1, filling) + case.size // self._pace.bytes_for_a_run
