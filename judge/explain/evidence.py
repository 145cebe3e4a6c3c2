"""What is known of a failure, and the runs that can add to it.

An experiment is a generator over the evidence. Only the first cause that any yields is told.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence

from judge.explain.cause import Cause
from judge.explain.counting import LineCounter
from judge.explain.sanitize import LineError, Sanitizer, errors_of, is_native
from judge.explain.survey import RUNAWAY, SMALL_AREA, Survey, allowance, starts_at_goal
from judge.inputs.maze import Maze, Mazes
from judge.judging.plan import Plan
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.repair.diff import SOURCE_LIMIT_KB, cleaned, text_of
from judge.repair.edits import Setting, named_edits
from judge.repair.guard import unsafe_line
from judge.running.build import Program
from judge.source.code import Code, Edit

_SOLVABLE_AREA = 2500  # up to here a maze is solved again under many beliefs
_SANITIZED_MAZES = 5

# The kinds of failure. An experiment's row names those that it is asked about.
ONE, SEVERAL = "one maze", "several mazes"
SLOW = "over a limit on a maze that is not small"
VARYING = "the output varies"
Row = tuple[Sequence[str], Callable[["Evidence"], Iterator[Cause]]]


class FailedRun:
    """All that can be known without a problem's rules."""

    def __init__(self, plan: Plan, program: Program, shown: Trial):
        self.plan, self.program, self.shown = plan, program, shown
        self.run, self.limits, self.language = shown.run, plan.limits, program.source.language
        self.input = shown.case.read_input().decode(errors="surrogateescape")
        self.sanitizer = Sanitizer(program, plan.limits)
        self.retried = [shown]  # what a cure must mend, and then what it must not break
        self.quick_limits = plan.limits  # for small inputs

    @property
    def output_is_right(self) -> bool:
        return self.plan.accepts(self.shown.case, self.run.stdout)

    @functools.cached_property
    def code(self) -> Code:
        """Empty for a program that is too long to edit, or that has no source."""
        source = cleaned(self.program.source)
        is_short = len(source.text) <= SOURCE_LIMIT_KB << 10
        return Code(text_of(source) if is_short else "", self.language)

    @functools.cached_property
    def edits(self) -> list[Edit]:
        if unsafe_line(self.code):
            return []
        return named_edits(self.code, Setting.of(self.plan, [t.case for t in self.retried]))


class Evidence(FailedRun):
    """`shown` is the failure to explain, shrunk from `original`.

    `samples` are the survey's inputs that are like it: with one maze or with several, and starting
    on their goal or not, since many programs have a mistake of their own there.
    """

    def __init__(self, prober: Prober, original: Trial, shown: Trial, survey: Survey):
        super().__init__(Plan.of(prober.problem, prober.limits), prober.program, shown)
        self.prober, self.problem, self.original = prober, prober.problem, original
        self.surveyed, self.quick_limits = survey
        self.checks = allowance(prober.program).checks
        self.starts_at_goal = self._sort(shown)[1]
        self.samples = [trial for trial in self.surveyed if self._sort(trial) == self._sort(shown)]
        self.failing = [trial for trial in self.samples if not trial.passed]
        self.passing = [trial for trial in self.samples if trial.passed]
        self.retried += [*self.failing[: self.checks], *self._unlike_answers()]

    def _sort(self, trial: Trial) -> tuple[bool, bool]:
        is_several = len(trial.mazes) > 1
        return is_several, not is_several and starts_at_goal(self.problem, trial.maze)

    def _unlike_answers(self) -> list[Trial]:
        """Large mazes that pass. Nonsense may give one answer, as that of a start on a goal."""
        trials = self.surveyed if self.starts_at_goal else self.samples
        passing = sorted((trial for trial in trials if trial.passed), key=lambda trial: trial.area)
        largest = {trial.expected.text: trial for trial in passing}
        return sorted(largest.values(), key=lambda trial: -trial.area)[: max(self.checks // 2, 4)]

    @property
    def kind(self) -> str:
        if self.shown.verdict in ("TLE", "MLE") and self.shown.area > SMALL_AREA:
            return SLOW
        return SEVERAL if len(self.shown.mazes) > 1 else ONE

    @property
    def is_solvable(self) -> bool:
        return self.shown.area <= _SOLVABLE_AREA

    @property
    def fails_only_large(self) -> bool:
        side = max(self.shown.maze.rows, self.shown.maze.cols)
        return bool(self.passing) and not self.failing and side * side > SMALL_AREA

    @property
    def prints_one_thing(self) -> bool:
        """Any number of mistakes end in "no route" for every maze, so that proves none of them."""
        words = (trial.run.stdout.split() for trial in self.samples)
        outputs = {tuple(word for word, _ in itertools.groupby(each)) for each in words}
        return len(outputs) == 1 and len({trial.expected.text for trial in self.samples}) > 1

    @functools.cached_property
    def counter(self) -> LineCounter:
        smallest = min(self.passing, key=lambda trial: trial.area, default=None)
        return LineCounter(self.prober, self.code, self.shown.maze, smallest)

    def quick_trial(self, mazes: Mazes, text: str | None = None) -> Trial:
        is_small = sum(maze.area for maze in mazes) <= SMALL_AREA * 4
        return self.prober.trial(mazes, self.quick_limits if is_small else None, text)

    def passes(self, maze: Maze) -> bool:
        return self.quick_trial((maze,)).passed

    def names_on(self, line: int) -> set[str]:
        code = self.code
        return {code.word(at) for at in code.of_kind("name") if code.line_of(at) == line}

    def errors(self, trial: Trial) -> list[LineError]:
        if not is_native(self.program):
            return errors_of(trial.run)
        return self.sanitizer.errors(self.problem.write(trial.mazes))

    @functools.cached_property
    def telling_errors(self) -> list[LineError]:
        """The errors on the maze shown that passing runs do not have: right programs stray too.

        Where nothing passes, only a crash is put down to a line.
        """
        if self.shown.verdict in RUNAWAY and self.shown.area > SMALL_AREA:
            return []
        errors = self.errors(self.shown)
        if not (errors and self.passing):
            return errors[-1:] if self.shown.verdict == "RE" else []
        by_size = sorted(self.passing, key=lambda trial: -trial.area)
        trials = by_size[:_SANITIZED_MAZES] + self.passing[:_SANITIZED_MAZES]
        usual = {(error.line, error.kind) for trial in trials for error in self.errors(trial)}
        return [error for error in errors if (error.line, error.kind) not in usual]
