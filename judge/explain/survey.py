"""The small mazes that a program is tried on: a fixed set first, then some against a prediction."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.cases import sampling
from judge.cases.listing import problem_cases
from judge.definition.problem import Problem
from judge.generating.rng import Rng
from judge.inputs.maze import Maze, Mazes
from judge.judging.prober import Prober
from judge.judging.results import Trial
from judge.mistakes.beliefs import moving
from judge.running.build import Program, language_of
from judge.running.runner import Limits

RUNAWAY = ("TLE", "MLE", "OLE")
SMALL_SIDE = 8
SMALL_AREA = SMALL_SIDE**2
INSTANT_AREA = 30  # no search is slow here, so a run that overruns would never have ended
_SURVEY_RUNS = 200
_SMALL_CASE_BYTES = 1000
_FIRST_RUN_SECONDS = 0.5
_TURNING_MAZES = 30
_PAIR_EVERY = 5
_WINDING_SIDES = (7, 9, 11) * 2
_NEAR_DRAWS = 100
_REFERENCE_DRAWS = 6  # where each answer takes a run of a program


class Allowance(NamedTuple):
    """How much an explanation may run a program. It counts runs, so that load changes nothing."""

    start: int  # what a fresh process costs; a run in a warm host costs 1
    shrinking: int
    checks: int  # the mazes that one experiment tries
    copies: int  # the edits that one experiment tries
    cells_per_run: int  # this many cells cost as much as starting the program does
    megabytes_per_run: int  # and so does clearing this much memory

    def cost(self, trial: Trial) -> int:
        """In runs. One that has to be stopped costs about ten that end."""
        memory = (trial.run.memory_kb >> 10) // self.megabytes_per_run
        runs = 10 if trial.verdict in RUNAWAY else 1 + memory
        return 1 if trial.is_warm else self.start * (runs + trial.area // self.cells_per_run)


_ALLOWANCES = {
    "c": Allowance(1, 1200, 16, 6, 400, 8),
    "c++": Allowance(1, 1200, 16, 3, 400, 8),
    "java": Allowance(8, 128, 5, 2, 40_000, 256),
    "python": Allowance(3, 180, 8, 8, 5000, 64),
}


def allowance(program: Program) -> Allowance:
    return _ALLOWANCES.get(program.source.language, _ALLOWANCES["python"])


class Survey(NamedTuple):
    trials: list[Trial]
    limits: Limits  # tight, so that an endless loop costs little


def starts_at_goal(problem: Problem, maze: Maze) -> bool:
    if not problem.answer.is_cost:
        return False
    rules = problem.rules_of(maze)
    return any(map(rules.is_goal, rules.starts()))


def survey(prober: Prober, failure: Trial) -> Survey:
    inputs, full = probes(prober.problem), prober.limits
    first = prober.trial(
        min(inputs, key=lambda mazes: sum(maze.area for maze in mazes)),
        full._replace(seconds=min(full.seconds, _FIRST_RUN_SECONDS)),
    )
    idle_ms = 0.0 if first.verdict in RUNAWAY else first.run.cpu_ms
    seconds = language_of(prober.program.source).start_seconds + 3 * idle_ms / 1000
    seconds = min(seconds, full.seconds)
    # Only a program that is known to sleep is stopped early by the clock, which load also moves.
    wall = 0.2 + 5 * seconds if failure.run.stopped_for == "wall" else full.deadline
    limits = full._replace(seconds=seconds, wall_seconds=wall, output_mb=1)
    allowed, trials = allowance(prober.program), []
    runs_left = _SURVEY_RUNS
    with contextlib.closing(prober.trials(inputs[:_SURVEY_RUNS], limits)) as results:
        for trial in results:
            trials.append(trial)
            runs_left -= allowed.cost(trial)
            if runs_left <= 0:
                break
    return Survey(trials, limits)


@functools.cache
def probes(problem: Problem) -> list[Mazes]:
    """Small valid inputs, shuffled so that a slow program's share of them is a fair one."""
    format = problem.format
    rng = Rng("probes")
    sizes = [*itertools.product(range(1, 5), repeat=2)] * 4
    sizes += [(side, side) for side in (3, 4, 5, 5, 6)] * 10
    sizes += [(rng.between(2, 7), rng.between(2, 7)) for _ in range(70)]
    shift = min(format.rows[0], format.cols[0], 3) - 1  # sides count from the least allowed
    drawn = [sampling.random_maze(problem, rng, rows + shift, cols + shift) for rows, cols in sizes]
    own = [m for m in _of_small_cases(problem) if max(len(m.grid), m.cols) <= SMALL_SIDE]
    chosen = rng.shuffled([*own, *filter(problem.is_valid, map(Maze.transposed, own))])
    mazes = [*chosen[:12], *rng.shuffled([*chosen[12:], *drawn, *_turning(problem, rng)])]
    mazes = list(dict.fromkeys(mazes))
    count = format.mazes_per_input[0]
    inputs: list[Mazes] = [(maze,) * count for maze in mazes]
    if count + 1 in format.mazes_per_input:
        for place in range(0, len(inputs), _PAIR_EVERY):
            inputs.insert(place, tuple(rng.choice(mazes) for _ in range(count + 1)))
    return inputs


def _of_small_cases(problem: Problem) -> list[Maze]:
    small = [case for case in problem_cases(problem) if case.size < _SMALL_CASE_BYTES]
    return [maze for case in small for maze in problem.read(case.read_input().decode())]


def _turning(problem: Problem, rng: Rng) -> Iterator[Maze]:
    """Mazes that need a move up or left, which few random ones do."""
    moves = tuple(move for move in problem.movement.moves if move.down >= 0 and move.right >= 0)
    sizes = [(5, 5), (4, 6), (7, 7), (6, 4), (6, 6), (3, 7), (7, 3)] * _TURNING_MAZES
    for belief in problem.testable([moving("missing-move", "", moves=moves)]):
        onward = belief.apply(problem)
        drawn = (sampling.random_maze(problem, rng, *size) for size in sizes)
        turning = (maze for maze in drawn if onward.solve(maze) != problem.solve(maze))
        yield from itertools.islice(turning, _TURNING_MAZES)


def independent_mazes(problem: Problem) -> Iterator[Maze]:
    """They owe nothing to the program's failures: corridors that need every move, and the cases."""
    rng = Rng("winding")
    winding = (sampling.winding_maze(problem, rng, side) for side in _WINDING_SIDES)
    mazes = itertools.chain(winding, _of_small_cases(problem))
    return (maze for maze in mazes if maze.area <= 2 * SMALL_AREA)


def mazes_near(problem: Problem, failing: Sequence[Maze]) -> Iterator[Maze]:
    """Random ones, and failing ones with a small change: a rare mistake lives near those."""
    rng = Rng("telling")
    for _ in range(_NEAR_DRAWS if problem.has_search else _REFERENCE_DRAWS):
        size = (rng.between(2, SMALL_SIDE) for _ in range(2))
        yield (other := sampling.random_maze(problem, rng, *size))
        maze = rng.choice(failing)
        cell = (rng.below(len(maze.grid)), rng.below(maze.cols))
        changed = maze.with_cells({cell: rng.choice(rng.choice(other.grid))})
        longer = maze.with_grid(maze.grid + maze.grid[-1:]) if maze.layers == 1 else maze
        wider = maze.with_grid(line + line[-1] for line in maze.grid)
        yield from filter(problem.is_valid, (changed, rng.choice([longer, wider])))
