"""Finding the smallest valid input on which a program fails in the same way."""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Iterator

from judge.cases import sampling
from judge.definition.problem import Problem
from judge.explain import reductions
from judge.explain.survey import (
    INSTANT_AREA,
    RUNAWAY,
    SMALL_AREA,
    Survey,
    allowance,
    starts_at_goal,
)
from judge.generating import shapes
from judge.inputs.maze import Maze, Mazes
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.running.runner import Limits

_TINY_AREA = 24  # a logic bug should end here or below
_STARTS_TRIED = 3
_OPEN_SIDES = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32)  # only exponential work is slow here
_PLAIN_SIDES = (8, 12, 16, 24, 32, 45, 64, 90, 128, 180, 250, 350, 500, 700, 1000)


class _Spent(Exception):
    pass


def _open_mazes(problem: Problem) -> Iterator[Maze]:
    """A search that stops at its first route does all its work only where there is none."""
    maker = problem.maker
    for side in _OPEN_SIDES:
        maze = sampling.shaped(problem, maker.open_maze, side, side)
        yield from (maze, maze.transposed())  # a depth-first search may enter only one's room
        if problem.format.walls and problem.answer.is_cost and min(maze.rows, maze.cols) > 4:
            room = shapes.room(*maker.inside(maze.rows, maze.cols))
            yield maker.fit(maker.furnish(shapes.sealed(room)))


def _plain_mazes(problem: Problem, area: int) -> Iterator[Maze]:
    """What a mistake of size needs: thin mazes, which cost little, then open and winding ones."""
    maker = problem.maker
    for side in _PLAIN_SIDES:
        if (thin := sampling.shaped(problem, maker.open_maze, 2, side)).area < area:
            yield from (thin, thin.transposed())
    for side in _PLAIN_SIDES:
        for shape in (maker.open_maze, maker.corridor_maze, maker.tree_maze):
            yield sampling.shaped(problem, shape, side, side)


class Shrinker:
    """`best` ends as a valid input that has failed under the real limits.

    The work is bounded in runs. `seconds` is only a backstop, and `is_out_of_time` tells of it.
    """

    def __init__(self, prober: Prober, failure: Trial, survey: Survey, seconds: float):
        self._prober, self._problem, self._survey = prober, prober.problem, survey
        self._allowed = allowance(prober.program)
        self._runs_left = self._allowed.shrinking
        self._deadline = time.monotonic() + seconds
        self._tried: set[int] = set()
        self.best = failure
        self.finished = False  # no edit makes `best` smaller
        self.is_out_of_time = False

    def shrink(self) -> None:
        failure = self.best
        with contextlib.suppress(_Spent):
            self._start_small()
            if self.best.verdict in RUNAWAY and self.best.area > INSTANT_AREA:
                return  # where a slow program just passes its limit depends on the machine
            self._reduce()
            self.finished = True
        if self.best.verdict in RUNAWAY and self.best is not failure:  # under the tight limits
            self.best = self._prober.trial(self.best.mazes)
            if self.best.passed:
                self.best, self.finished = failure, False

    def _is_trivial(self, trial: Trial) -> bool:
        return all(starts_at_goal(self._problem, maze) for maze in trial.mazes)

    def _start_small(self) -> None:
        """A small maze that fails anyway beats cutting down a large one."""
        failure, problem = self.best, self._problem
        is_slow = failure.verdict in RUNAWAY
        # A search that picks the wrong one of the best routes may also take longer routes.
        kinds = ["longer", "not-least"] if failure.flaw_kind == "not-least" else [failure.flaw_kind]

        def is_alike(trial: Trial) -> bool:
            if is_slow:  # a slow program that is also wrong is shown where it is wrong
                return not trial.passed and (failure.area > SMALL_AREA or trial.verdict in RUNAWAY)
            return trial.verdict == failure.verdict

        def preference(trial: Trial) -> tuple[object, ...]:
            other_kind = [trial.flaw_kind != kind for kind in kinds]
            is_large = trial.area > _TINY_AREA
            return self._is_trivial(trial), len(trial.mazes), is_large, other_kind, trial.area

        self._check(0)
        for probe in sorted(filter(is_alike, self._survey.trials), key=preference)[:_STARTS_TRIED]:
            is_endless = probe.verdict in RUNAWAY and probe.area <= INSTANT_AREA
            if not (trial := probe if is_endless else self._prober.trial(probe.mazes)).passed:
                self.best = trial
                return
        if failure.area > SMALL_AREA and not is_slow:
            self._drop_mazes()
        ladder = _open_mazes(problem) if is_slow else _plain_mazes(problem, self.best.area)
        for maze in itertools.takewhile(lambda maze: maze.area < self.best.area, ladder):
            if (found := self._run((maze,), None)) and is_alike(found):
                self.best = found
                return

    def _reduce(self) -> None:
        before = None
        while before is not self.best:
            before = self.best
            self._drop_mazes()
            for index in range(len(self.best.mazes)):
                for mazes in reductions.edits(self._problem, lambda: self.best.mazes, index):
                    self._keep_if_alike(mazes)

    def _drop_mazes(self) -> None:
        for mazes in reductions.drop_mazes(lambda: self.best.mazes):
            self._keep_if_alike(mazes)

    def _keep_if_alike(self, mazes: Mazes) -> None:
        best, trial = self.best, self._run(mazes, self._survey.limits)
        verdicts = RUNAWAY if best.verdict in RUNAWAY else (best.verdict,)
        if trial is None or trial.verdict not in verdicts:
            return
        is_same_flaw = best.area > SMALL_AREA or trial.flaw_kind == best.flaw_kind
        is_alike = is_same_flaw and self._is_trivial(trial) == self._is_trivial(best)
        if is_alike or len(best.mazes) > 1:
            self.best = trial

    def _run(self, mazes: Mazes, small_limits: Limits | None) -> Trial | None:
        """None for an input that is not valid, or that was tried before."""
        if hash(mazes) in self._tried or len(mazes) not in self._problem.format.mazes_per_input:
            return None
        area = sum(maze.area for maze in mazes)
        self._check(area)
        self._tried.add(hash(mazes))
        if not all(map(self._problem.is_valid, mazes)):
            return None
        trial = self._prober.trial(mazes, small_limits if area <= SMALL_AREA else None)
        self._runs_left -= self._allowed.cost(trial)
        return trial

    def _check(self, area: int) -> None:
        self.is_out_of_time = time.monotonic() > self._deadline
        cost = self._allowed.start * (area // self._allowed.cells_per_run)
        if self.is_out_of_time or self._runs_left <= cost:
            raise _Spent
