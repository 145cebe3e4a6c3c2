"""Naming a mistake because it predicts what the program prints.

A prediction is made from a wrong belief, from a misprint, or from one of each. It stands if it
gives the survey's outputs, and then those of new mazes that are chosen against it.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from judge.definition.expected import Expected
from judge.definition.problem import Belief, Problem
from judge.explain.cause import Cause
from judge.explain.evidence import Evidence
from judge.explain.misprints import Misprint, Printout, misprints
from judge.explain.source_signs import may_have_heap, may_take_newest
from judge.explain.survey import RUNAWAY, SMALL_AREA, independent_mazes, mazes_near, starts_at_goal
from judge.inputs.maze import Maze
from judge.judging.compare import compare_answer
from judge.judging.results import Trial
from judge.message import say
from judge.mistakes.habits import beliefs_to_test, has_no_ties

_LEAST_FORETOLD = 4  # wrong outputs that each mistake of a prediction must predict
_FORETOLD_PER_MISS = 20  # a real program may have a further, rarer mistake
_MOST_RIVALS = 6
_PAIRED_ORDERS = 2  # of the moves, for a belief that depends on their order
# With one of these, almost any belief would fit.
_NEVER_SECOND = ("extra-output", "wrong-letters", "cell-only-marks", "no-route-case")
_INFINITY = 1000  # times the area: no route costs this much


class Prediction:
    """What a program with these mistakes would print."""

    def __init__(self, truth: Problem, belief: Belief | None, misprint: Misprint | None = None):
        self.truth, self.belief, self.misprint = truth, belief, misprint
        self.causes = [Cause(one.cause, one.message) for one in (belief, misprint) if one]
        self.believed = truth
        if belief:
            makes_ties = truth.answer.shows_route and has_no_ties(truth)
            tied = truth.answering(which_route="shortest") if makes_ties else truth
            self.believed = belief.apply(tied)
        self.answer = functools.cache(self.believed.solve)
        self._predicted: dict[Maze, bool] = {}

    def lacks_route(self, maze: Maze) -> bool:
        return self.believed.answer.says_no_route(self.answer(maze))

    def is_stranded(self, maze: Maze) -> bool:
        """It finds no route, and was never written for that, so it may do anything."""
        is_promised = "route" in self.believed.format.promises
        return self.belief is not None and is_promised and self.lacks_route(maze)

    def may_show(self, maze: Maze) -> bool:
        """Whether a program with these mistakes may fail this maze."""
        if self.belief is None:
            return self.misprint is not None and self.misprint.may_show(maze)
        is_tie = self.belief.cause == "direction-order" and self.believed.answer.any_route
        return is_tie or self.answer(maze) != self.truth.solve(maze)

    def predicts(self, trial: Trial) -> bool:
        if trial.maze not in self._predicted:
            self._predicted[trial.maze] = self._predicts(trial)
        return self._predicted[trial.maze]

    def _predicts(self, trial: Trial) -> bool:
        answer = self.answer(trial.maze) if self.belief else trial.expected.text
        printout, misprint = Printout(self.believed, trial, answer), self.misprint
        if self.is_stranded(trial.maze):
            if self.causes[0].id == "greedy-walk" and printout.ends_on_goal:
                return False  # so it did back up
            return not trial.passed or self.truth.answer.says_no_route(trial.expected.text)
        if misprint and misprint.fits(printout):
            return True
        if not printout.ended or (misprint and misprint.is_always and not printout.lacks_route):
            return False
        if self.belief is None:
            return trial.passed
        expected, output = Expected(answer), trial.run.output
        return compare_answer(self.believed, lambda: trial.mazes, expected, output).verdict == "AC"

    def fits(self, trials: Sequence[Trial]) -> bool:
        """The first trial is the one that is shown, so it is never among the misses."""
        spare = sum(not trial.passed for trial in trials) // _FORETOLD_PER_MISS
        if self.belief and (self.misprint or self.belief.depends_on_order):
            spare = 0  # among many pairs, or many orders of the moves, one may nearly fit by chance
        misses = (trial for trial in trials if not self.predicts(trial))
        # A further mistake cannot make an answer right.
        if any(n >= spare or miss is trials[0] or miss.passed for n, miss in enumerate(misses)):
            return False
        # Any number of mistakes end a search at its start, so that proves none of them.
        return not (self.belief and all(self.lacks_route(trial.maze) for trial in trials))


def mistakes(evidence: Evidence) -> Iterator[Cause]:
    problem, code = evidence.problem, evidence.code
    is_by_size = not evidence.failing and evidence.shown.area > SMALL_AREA
    if is_by_size or not evidence.is_solvable or evidence.prints_one_thing:
        return
    printing = list(misprints(problem))
    if evidence.starts_at_goal:  # with no step to take, only the printing can be told apart
        forms = (one for one in printing if one.cause in ("output-format", "missing-output"))
        yield from _best(evidence, (Prediction(problem, None, misprint) for misprint in forms))
        return
    signs = {"not-shortest": may_take_newest, "heap-order": may_have_heap}
    ruled_out = {cause for cause, has_sign in signs.items() if code.tokens and not has_sign(code)}
    ruled_out.add("goal-not-entered")  # it never finds a route, so only an edit can prove it

    def beliefs(most_orders: int | None = None) -> list[Belief]:
        tested = beliefs_to_test(problem, code.text, most_orders)
        return [belief for belief in tested if belief.cause not in ruled_out]

    alone = [*((one, None) for one in beliefs()), *((None, one) for one in printing)]
    yield from _best(evidence, (Prediction(problem, *one) for one in alone))
    if not problem.maker.has_one_maze:
        seconds = [one for one in printing if one.cause not in _NEVER_SECOND]
        pairs = itertools.product(beliefs(_PAIRED_ORDERS), seconds)
        yield from _best(evidence, (Prediction(problem, a, b) for a, b in pairs if a[0] != b[0]))


def _best(evidence: Evidence, predictions: Iterable[Prediction]) -> Iterator[Cause]:
    # Large mazes that fail refute a prediction soonest.
    trials = [evidence.shown, *sorted(evidence.samples, key=lambda t: (t.passed, -t.area))]
    rivals = list(itertools.islice((one for one in predictions if one.fits(trials)), _MOST_RIVALS))
    if not rivals:
        return
    trials += _new_trials(evidence, rivals)
    trials = list({trial.mazes: trial for trial in trials}.values())

    def weakness(prediction: Prediction) -> tuple[int, int]:
        misses = sum(not prediction.predicts(trial) for trial in trials)
        return misses, sum(prediction.is_stranded(trial.maze) for trial in trials)

    for best in sorted(rivals, key=weakness):
        if best.fits(trials) and (evidence.problem.maker.has_one_maze or _is_proven(best, trials)):
            equals = [rival for rival in rivals if weakness(rival) == weakness(best)]
            first, *second = (_hedged(cause, equals) for cause in best.causes)
            yield first._replace(also=tuple((cause.id, cause.message) for cause in second))


def _hedged(cause: Cause, equals: Sequence[Prediction]) -> Cause:
    """No maze told these apart, so an edge or a move that only one of them names is a guess."""
    if any(other.id == cause.id and other != cause for equal in equals for other in equal.causes):
        return Cause(cause.id, say("explain.or-alike", told=cause.message))
    return cause


def _new_trials(evidence: Evidence, rivals: Sequence[Prediction]) -> Iterator[Trial]:
    """Mazes on which the leading prediction parts from the truth, or from a rival."""
    problem, leader, half = evidence.problem, rivals[0], evidence.checks // 2
    others = [rival for rival in rivals if rival.causes != leader.causes]
    seen = {trial.maze for trial in (evidence.shown, *evidence.samples)}
    failing = [trial.maze for trial in (evidence.shown, *evidence.failing)]

    def parts_rivals(maze: Maze) -> bool:
        return any(other.answer(maze) != leader.answer(maze) for other in others)

    for mazes, is_telling, count in (
        (independent_mazes(problem), leader.may_show, half),
        (mazes_near(problem, failing), parts_rivals, half if others else 0),
        (mazes_near(problem, failing), leader.may_show, evidence.checks),
    ):
        alike = (m for m in mazes if starts_at_goal(problem, m) == evidence.starts_at_goal)
        for maze in itertools.islice((m for m in alike if m not in seen and is_telling(m)), count):
            seen.add(maze)
            yield (trial := evidence.quick_trial((maze,)))
            failing += [] if trial.passed else [maze]


def _is_proven(prediction: Prediction, trials: Sequence[Trial]) -> bool:
    problem, belief, misprint = prediction.truth, prediction.belief, prediction.misprint
    predicted = list(filter(prediction.predicts, trials))
    foretold = [trial for trial in predicted if not trial.passed]
    if len(foretold) < _LEAST_FORETOLD:
        return False
    if belief is None:
        is_no_route = prediction.causes[0].id == "no-route-case"
        return not is_no_route or _mishandles_no_route(problem, trials)
    if misprint:
        for half in (Prediction(problem, belief), Prediction(problem, None, misprint)):
            if sum(not half.predicts(trial) for trial in foretold) < _LEAST_FORETOLD:
                return False
    # Failing where a belief allows anything proves little: it must also predict outputs.
    stranded = [trial for trial in predicted if prediction.is_stranded(trial.maze)]
    exact = [trial for trial in predicted if not prediction.is_stranded(trial.maze)]
    wrong = sum(not trial.passed for trial in exact)
    if len(trials) - len(predicted) > wrong // _FORETOLD_PER_MISS:
        return False
    if len(exact) < _LEAST_FORETOLD or len({prediction.answer(t.maze) for t in exact}) < 2:
        return False
    # Much passes on thin mazes alone, and some order of the moves passes what other searches do.
    roomy = sum(min(trial.maze.rows, trial.maze.cols) > 2 for trial in exact)
    said = {(trial.verdict, trial.run.stdout) for trial in stranded}
    is_steady = len(said) <= 1 and all(verdict == "WA" for verdict, _ in said)
    return max(wrong, 0 if belief.depends_on_order else roomy) >= _LEAST_FORETOLD or is_steady


def _mishandles_no_route(problem: Problem, trials: Sequence[Trial]) -> bool:
    """Two other mistakes show only where there is no route, but not on every such maze: bad marks
    keep a search running, and a search through walls finds a route of a likely length."""

    def is_another_mistake(trial: Trial) -> bool:
        claim = problem.answer.read(trial.run.output) if trial.verdict == "WA" else None
        if claim is None or not claim.found:
            return trial.verdict in RUNAWAY
        return claim.number is None or 0 < claim.number < _INFINITY * trial.area

    sealed = [trial for trial in trials if problem.answer.says_no_route(trial.expected.text)]
    wrong = [trial for trial in sealed if not trial.passed]
    is_always = len(wrong) == len(sealed)
    return len(sealed) < len(trials) and (is_always or not any(map(is_another_mistake, wrong)))
