"""The search: the likeliest edits first, and further edits after one that makes progress."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.cases.case import Case
from judge.inputs.maze import Mazes
from judge.judging.plan import Plan, Progress
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.message import say
from judge.parallel import in_processes
from judge.repair import inputs
from judge.repair.diff import text_of, with_edit
from judge.repair.edits import Setting, all_edits
from judge.repair.ranking import Clues, ranked
from judge.repair.sorting import Score, Sorter
from judge.repair.variants import Variants
from judge.running.build import JUDGE_FLAGS, CompileError, Program, Source, build
from judge.source.code import Edit

_BUDGET_RUNS = 12_000
_LISTING_RUNS, _JUDGING_RUNS = 100, 200  # to list a program's edits; to run it on the cases
_FIRST_ROUND, _LATER_ROUND = 160, 360  # edits at a time
_COSTLY_ROUND = 24  # where each edit needs a large input, or a build of its own
_MOST_JUDGED = 6  # variants of one group
_MOST_EDITS = 4
_BASES_PER_ROUND = 2
# What a further edit costs: if the one before made no progress, and for each base before it.
_NO_PROGRESS_COST, _CROWDING_COST = 5.0, 0.2
_PROGRESS_TO_A_CASE = 0.8  # of a variant that passes every probe, and yet fails a case
_NO_SLIP = {"slow-language", "missing-library", "newer-standard"}


class Repair(NamedTuple):
    source: Source | None = None  # the mended program
    tried: int = 0
    stopped_for: str = ""  # with no repair: "edits" (none is left), "budget" or "cause"
    nearest: tuple[Source, str] | None = None  # mends every probe, but fails the case named


@dataclass(eq=False)
class _Base:
    """A program whose edits are being tried: the user's, or that with some edits made."""

    source: Source
    failing: list[Case]
    clues: Clues
    cost: float = 0
    made: int = 0
    undoings: Sequence[Edit] = ()  # each takes back one of the edits made, or a part of a series
    sorter: Sorter | None = None  # none until its turn comes
    waiting: list[Edit] = field(default_factory=list)
    round_size: int = _FIRST_ROUND

    @property
    def next_cost(self) -> float:
        return self.cost + (max(self.waiting[0].cost, 0) if self.waiting else 0)

    def undoings_after(self, edit: Edit) -> list[Edit]:
        """The last is of the whole of this edit."""
        whole = edit.inverse(text_of(self.source))
        parts = [whole._replace(changes=(one,)) for one in whole.changes if edit.is_series]
        return [*edit.moves(self.undoings), *parts, whole]


class Search:
    """What it finds depends on the program and the effort, and not on the jobs or the load."""

    def __init__(self, plan: Plan, effort: float, jobs: int, progress: Progress):
        self._plan, self._jobs, self._progress = plan, jobs, progress
        self._budget = _BUDGET_RUNS * effort
        self._bases: list[_Base] = []
        self._opened: list[Variants] = []
        self._followed: set[object] = set()  # how each base behaves
        self._nearest: tuple[Source, str] | None = None
        self._tried = 0

    @functools.cached_property
    def stress(self) -> list[Mazes]:
        return inputs.stress(self._plan)

    def failure_of(self, program: Program, known: Sequence[Case] = ()) -> Trial | None:
        """Among the cases, or else under stress. Inputs known to defeat other variants go first."""
        plan = self._plan
        failure = plan.on([*known, *plan.cases]).first_failure(program, self._jobs)
        if failure or plan.problem is None:
            return failure
        prober = Prober(plan.problem, program, plan.limits)
        with prober, contextlib.closing(prober.trials(self.stress)) as trials:
            return next((trial for trial in trials if not trial.passed), None)

    def run(self, source: Source, failing: Sequence[Case], clues: Clues) -> Repair:
        if _NO_SLIP.intersection(clues.causes):
            return Repair(stopped_for="cause")
        probes = inputs.probes(self._plan)
        failing = inputs.distinct(inputs.weighed(self._plan, case) for case in failing)
        self._bases = [_Base(source, list(failing), clues)]
        while self._bases and self._has_budget():
            base = min(self._bases, key=lambda base: base.next_cost)
            if base.sorter is None:
                with contextlib.suppress(CompileError):  # it built only as a part of its batch
                    self._open(base, probes)
            elif edit := self._round(base, base.sorter):
                return Repair(self._least(base, base.sorter, edit, failing), self._tried)
            if not base.waiting:
                self._bases.remove(base)
        # A probe gets little time, so a program that is only slow may have seemed to fail one.
        nearest = self._nearest if inputs.small_ones(failing) else None
        return Repair(None, self._tried, "budget" if self._bases else "edits", nearest)

    def _has_budget(self) -> bool:
        return sum(_LISTING_RUNS + variants.work for variants in self._opened) <= self._budget

    def _open(self, base: _Base, probes: list[Case]) -> None:
        variants = Variants(self._plan, base.source)
        self._opened.append(variants)
        probes = inputs.distinct([*inputs.small_ones(base.failing), *probes])
        base.sorter = sorter = Sorter(variants, probes)
        if not sorter.fails_a_probe:  # a large input will decide, for which speed matters
            variants.flags = JUDGE_FLAGS
        edits = all_edits(variants.code, Setting.of(self._plan, sorter.probes))
        base.waiting = ranked(variants, edits, base.clues, sorter.fails_a_probe)

    def _round(self, base: _Base, sorter: Sorter) -> Edit | None:
        """Try the base's next edits. Gives the first that is a repair."""
        variants, partial = sorter.variants, []
        size = base.round_size if sorter.fails_a_probe and variants.shares else _COSTLY_ROUND
        groups = variants.groups(base.waiting[:size])
        base.waiting, base.round_size = base.waiting[size:], _LATER_ROUND
        results = in_processes(sorter.scores, groups, min(self._jobs, len(groups)))
        with contextlib.closing(results):
            for group, (scores, work) in zip(groups, results):
                self._tried += len(group)
                self._progress(say("fix.progress", tried=self._tried))
                for edit in itertools.islice(self._candidates(base, sorter, scores), _MOST_JUDGED):
                    if self._is_repair(base, sorter, edit):
                        return edit
                partial += [score for score in scores if score.has_failed]
                variants.work += work
                if not self._has_budget():
                    return None
        self._follow_best(base, sorter, partial)
        return None

    def _candidates(self, base: _Base, sorter: Sorter, scores: list[Score]) -> Iterator[Edit]:
        """The edits that passed every probe: those that undo the cause first, then the smaller."""

        def order(score: Score) -> tuple[int, int, float]:
            edit = score.variant.edit
            lines = {sorter.variants.code.line_at(change.start) for change in edit.changes}
            return -base.clues.fit(edit), len(lines), edit.cost

        for variant, _ in sorted((score for score in scores if not score.has_failed), key=order):
            known = [] if sorter.fails_a_probe else base.failing
            if self._has_budget() and all(sorter.passes(variant, case) for case in known):
                yield variant.edit

    def _is_repair(self, base: _Base, sorter: Sorter, edit: Edit) -> bool:
        self._progress(say("fix.judging"))
        source = with_edit(base.source, edit)
        failed = self._failed_case(sorter.variants, source, base.failing)
        # A larger array that is still too small only puts the failure off.
        is_progress = sorter.fails_a_probe and edit.kind != "size"
        if failed and failed.size > inputs.SMALL_BYTES and is_progress and not self._nearest:
            self._nearest = source, failed.name
        if failed and all(failed.read_input() != case.read_input() for case in base.failing):
            sorter.variants.work += _JUDGING_RUNS
            self._follow(base, edit, [failed], failed.read_input(), _PROGRESS_TO_A_CASE)
            base.failing.append(failed)
        return failed is None

    def _failed_case(self, variants: Variants, source: Source, known: list[Case]) -> Case | None:
        variants.count_build()
        try:
            failure = self.failure_of(build(source), known)
        except CompileError:
            return known[0]
        if failure is None:
            return None
        timed_out = self._plan.limits.seconds if failure.verdict == "TLE" else 0
        variants.count_run(failure.case, failure.run, timed_out)
        return inputs.weighed(self._plan, failure.case)

    def _follow_best(self, base: _Base, sorter: Sorter, partial: list[Score]) -> None:
        best = sorted(partial, key=lambda score: _cost(score.variant.edit, sorter.progress(score)))
        most_bases = len(self._bases) + _BASES_PER_ROUND
        for score in best:
            if len(self._bases) < most_bases:
                probes = list(zip(sorter.probes, score.nearness))
                left = [case for case, nearness in probes if nearness < 1]
                behaviour = frozenset((case.read_input(), nearness) for case, nearness in probes)
                progress = sorter.progress(score)
                self._follow(base, score.variant.edit, left[:1], behaviour, progress)

    def _follow(
        self, base: _Base, edit: Edit, failing: list[Case], behaviour: object, progress: float
    ) -> None:
        if base.made + 1 < _MOST_EDITS and behaviour not in self._followed:
            self._followed.add(behaviour)
            cost = base.cost / 2 + _cost(edit, progress) + _CROWDING_COST * len(self._followed)
            source, undoings = with_edit(base.source, edit), base.undoings_after(edit)
            clues = Clues(base.clues.causes)  # the lines may have moved
            self._bases.append(_Base(source, failing, clues, cost, base.made + 1, undoings))

    def _least(self, base: _Base, sorter: Sorter, edit: Edit, failing: list[Case]) -> Source:
        """The mended program, without the changes that it passes without."""
        source, undoings = with_edit(base.source, edit), base.undoings_after(edit)[:-1]
        while undoings:
            undoing = undoings.pop()
            simpler = with_edit(source, undoing)
            if self._failed_case(sorter.variants, simpler, [*base.failing, *failing]) is None:
                source, undoings = simpler, undoing.moves(undoings)
        return source


def _cost(edit: Edit, progress: float) -> float:
    """Of going on from an edit that is no repair."""
    return _NO_PROGRESS_COST * (1 - progress) + max(edit.cost, 0) / 4
