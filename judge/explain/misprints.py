"""Ways to print a right answer wrongly. Each tells whether an output is that answer, so printed."""

from __future__ import annotations

import functools
import itertools
import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from judge.cases import sampling
from judge.definition.answer import numbers_in
from judge.definition.problem import Problem
from judge.definition.walker import Claim
from judge.explain.cause import Cause
from judge.explain.evidence import Evidence
from judge.inputs.format import ROLES
from judge.inputs.maze import Maze
from judge.judging.results import Trial
from judge.message import Text, say
from judge.mistakes.habits import one_entry_for_a_cell

_TOKEN = re.compile(r"-?[0-9]+|[A-Z]+|[^\x00-\x7f]+")
_ITEM = re.compile(r"-?\d+|[^\W\d]+")
_LEAST_MAZES = 4
_LETTERS = "DLRU"
_ENDED = ("AC", "WA", "PE")
_ERRORS = {1: say("print.too-large"), -1: say("print.too-small")}


class Printout:
    """What a program printed for a maze, beside the answer to the problem that it believes in."""

    def __init__(self, problem: Problem, trial: Trial, answer: str):
        self.problem, self.trial, self.maze, self.answer = problem, trial, trial.maze, answer
        self.ended = trial.verdict in _ENDED
        self.lacks_route = problem.answer.says_no_route(answer)
        self.got = _TOKEN.findall(trial.run.output.upper()) if self.ended else []
        self.wanted = _TOKEN.findall(answer.upper())

    @functools.cached_property
    def claim(self) -> Claim | None:
        return self.problem.answer.read(self.trial.run.output) if self.ended else None

    @property
    def ends_on_goal(self) -> bool:
        claims = (self.claim, self.problem.answer.read(self.trial.expected.text))
        got, wanted = (claim.cells[-1] if claim and claim.cells else None for claim in claims)
        return got is not None and got == wanted

    def accepts(self, claim: Claim | None) -> bool:
        problem, right = self.problem, self.problem.answer.read(self.answer)
        if claim is None or right is None:
            return False
        if not problem.answer.any_route:
            return claim == right or (
                problem.answer.shows_route and claim == right._replace(number=None)
            )
        return problem.flaw(self.maze, problem.score(self.maze, right), claim) is None

    def says(self, tokens: list[str]) -> bool:
        """These tokens are a right answer, and the whole of one."""
        if tokens == self.wanted:
            return True
        is_whole = len(tokens) == len(self.wanted) or self.problem.answer.which_route == "any"
        is_other = is_whole and self.problem.answer.any_route
        return is_other and self.accepts(self.problem.answer.read(" ".join(tokens)))


class Misprint(NamedTuple):
    cause: str
    message: Text
    fits: Callable[[Printout], object]
    is_always: bool = False  # it cannot spare one route and spoil another
    may_show: Callable[[Maze], bool] = lambda _: True


def misprints(problem: Problem) -> Iterator[Misprint]:
    yield Misprint("output-format", say("print.format"), _only_form)
    if problem.answer.shows_route:
        for cause, message, slip in _route_slips(problem):
            yield Misprint(cause, message, slip.fits, True)
    elif problem.answer.quantity != "reachable":
        yield from _of_numbers(problem)
    yield Misprint("missing-output", say("print.missing"), _is_part)
    yield Misprint("extra-output", say("print.extra"), _holds_answer)
    if "route" not in problem.format.promises:
        text = say("print.no-route", answer=problem.answer.no_route.replace("\n", " "))
        yield Misprint("no-route-case", text, lambda p: p.lacks_route, may_show=problem.lacks_route)
    if tie_breaks := [belief.apply(problem) for belief in one_entry_for_a_cell(problem)]:
        yield _either_arrival(problem, tie_breaks)


def _either_arrival(problem: Problem, tie_breaks: list[Problem]) -> Misprint:
    """Programs with one entry for a cell differ in which of the earliest arrivals they keep. So
    an answer is predicted only where that makes no difference. Elsewhere it is never too good."""

    @functools.cache
    def answers(maze: Maze) -> set[str]:
        return {believed.solve(maze) for believed in tie_breaks}

    def fits(printout: Printout) -> bool:
        trial = printout.trial
        if answers(trial.maze) == {printout.answer}:
            return trial.passed
        if trial.passed:
            return printout.answer in answers(trial.maze)
        return trial.verdict == "WA" and trial.flaw_kind in ("longer", "missed")

    def may_show(maze: Maze) -> bool:
        return answers(maze) != {problem.solve(maze)}

    return Misprint("cell-only-marks", say("belief.cell-only-marks"), fits, True, may_show)


def _only_form(printout: Printout) -> bool:
    if len(printout.wanted) > 1 and "".join(printout.got) == "".join(printout.wanted):
        return True  # nothing stands between its numbers
    is_whole = len(numbers_in(printout.trial.run.output)) >= len(numbers_in(printout.answer))
    is_right = printout.says(printout.got) or printout.accepts(printout.claim)
    return printout.ended and is_whole and is_right


def _is_part(printout: Printout) -> bool:
    got, wanted = printout.got, printout.wanted
    ends = [wanted[: len(got)], wanted[-len(got) :]]
    if printout.problem.answer.quantity == "route_cells":  # a route cut short is another mistake
        ends = [wanted[:1]]
    return 0 < len(got) < len(wanted) and (got in ends or printout.accepts(printout.claim))


def _holds_answer(printout: Printout) -> bool:
    got, wanted = printout.got, printout.wanted
    if len(got) == len(wanted) == 1:  # more numbers follow the answer, with nothing between
        return got != wanted and got[0].startswith(wanted[0])
    ends = (got[: len(wanted)], got[-len(wanted) :])
    return len(got) > len(wanted) and any(map(printout.says, ends))


def _of_numbers(problem: Problem) -> Iterator[Misprint]:
    answer, again = problem.answer, say("print.start-revisited")
    fixed = len(numbers_in(answer.output.replace("{case}", "1")))

    def changing(change: Callable[[int], int]) -> Callable[[Printout], bool]:
        def fits(printout: Printout) -> bool:
            got, wanted = numbers_in(printout.trial.run.output), numbers_in(printout.answer)
            wanted[fixed:] = [change(one) if one >= 0 else one for one in wanted[fixed:]]
            return printout.ended and not printout.lacks_route and got == wanted and bool(got)

        return fits

    for error, way in _ERRORS.items():
        yield Misprint("off-by-one", say("print.off", way=way), changing(error.__add__), True)
    if answer.quantity in ("reached", "largest_region"):
        yield Misprint("start-revisited", again, changing(lambda count: count + (count > 1)), True)
    if answer.quantity == "table":
        yield Misprint("start-revisited", again, changing(lambda distance: distance or 2))


class _RouteSlip(NamedTuple):
    """How the route that was meant follows from the one that is printed, in cells or in letters."""

    way: int = 1  # -1 if it is read from its far end
    lost: tuple[str, ...] = ()  # the ends that are left out
    miscount: int = 0  # of the length beside it
    letters: str = _LETTERS  # what each of those stands for
    axes: int = 1  # -1 if a cell's column comes first
    shift: int = 0  # of each coordinate

    def fits(self, printout: Printout) -> bool:
        claim = printout.claim
        if not (claim and claim.found) or (self.miscount and claim.number is None):
            return False
        if claim.number is not None:
            claim = claim._replace(number=claim.number - self.miscount)
        if printout.problem.answer.quantity == "route_cells":
            return printout.accepts(self._meant_in_cells(claim, printout))
        return any(map(printout.accepts, self._meant_in_letters(claim)))

    def _meant_in_cells(self, claim: Claim, printout: Printout) -> Claim:
        places = functools.partial(printout.problem.format.places, printout.maze)
        start, goal = (places(role)[:1] if role in self.lost else [] for role in ROLES)
        given = (cell[:: self.axes] for cell in (claim.cells or ())[:: self.way])
        cells = ((row - self.shift, col - self.shift) for row, col in given)
        return claim._replace(cells=(*start, *cells, *goal))

    def _meant_in_letters(self, claim: Claim) -> list[Claim]:
        letters = (claim.letters or "").translate(str.maketrans(_LETTERS, self.letters))
        if not self.lost:
            return [claim._replace(letters=letters[:: self.way])]
        # These have no length, since the printed one may count the lost step or not.
        is_first = "start" in self.lost
        return [Claim(letters=new + letters if is_first else letters + new) for new in _LETTERS]


def _route_slips(problem: Problem) -> Iterator[tuple[str, Text, _RouteSlip]]:
    yield "route-reversed", say("print.reversed"), _RouteSlip(way=-1)
    yield "rows-cols-swapped", say("print.swapped"), _RouteSlip(letters="RUDL", axes=-1)
    for role in ROLES:
        yield "missing-endpoint", say(f"print.no-{role}"), _RouteSlip(lost=(role,))
    for error, way in _ERRORS.items():
        yield "off-by-one", say("print.length-off", way=way), _RouteSlip(miscount=error)
    if problem.answer.quantity == "route_cells":
        yield "missing-endpoint", say("print.no-ends"), _RouteSlip(lost=ROLES)
        first = problem.answer.first_index
        text = say("print.base", used=1 - first, wanted=first)
        yield "off-by-one", text, _RouteSlip(shift=1 - 2 * first)
        return
    yield "route-reversed", say("print.walked-back"), _RouteSlip(way=-1, letters="URLD")
    for meant in map("".join, itertools.permutations(_LETTERS)):
        pairs = zip(_LETTERS, meant)
        wrong = tuple(say("print.letter", got=a, meant=b) for a, b in pairs if a != b)
        if wrong and meant != "RUDL":
            yield "wrong-letters", say("print.letters", wrong=wrong), _RouteSlip(letters=meant)


def wrapped_count(evidence: Evidence) -> Iterator[Cause]:
    """One number agrees in its last 8 bits by chance, so that takes a second maze."""
    problem, shown = evidence.problem, evidence.shown
    if not evidence.fails_only_large or evidence.code.is_python:
        return
    for bits in (16, 8):
        if pair := _wrapped(shown, bits):
            sides = (math.isqrt(2 * pair[1]) + more for more in (2, 3, 4))
            corridors = (sampling.shaped(problem, problem.maker.corridor_maze, n, n) for n in sides)
            mazes = filter(problem.is_valid, corridors)
            others = itertools.chain([evidence.original], map(evidence.quick_trial, zip(mazes)))
            if bits == 16 or any(_wrapped(t, bits) for t in others if t.mazes != shown.mazes):
                text = say("cause.integer-overflow", got=pair[0], wanted=pair[1], bits=bits)
                yield Cause("integer-overflow", text)


def _wrapped(trial: Trial, bits: int) -> tuple[int, int] | None:
    """The first number that is wrong and the right one, if they agree in their last bits."""
    pairs = zip(numbers_in(trial.run.output), numbers_in(trial.expected.text))
    got, wanted = next((pair for pair in pairs if pair[0] != pair[1]), (0, 0))
    is_wrapped = trial.verdict == "WA" and got != wanted and (got - wanted) % (1 << bits) == 0
    return (got, wanted) if is_wrapped and wanted >= 1 << bits - 2 else None


def prints_too_much(evidence: Evidence) -> Iterator[Cause]:
    """On every maze, whatever else is wrong: more items than an answer of fixed length has, or a
    word where no answer has one."""
    trials = {t.mazes: t for t in (evidence.shown, *evidence.samples) if t.verdict in _ENDED}
    pairs = [(_ITEM.findall(t.run.output), _ITEM.findall(t.expected.text)) for t in trials.values()]
    if len(trials) < _LEAST_MAZES or evidence.shown.verdict not in _ENDED:
        return
    always = set.intersection(*({*got} - {*wanted} for got, wanted in pairs))
    is_telling = len({len(wanted) for _, wanted in pairs}) == 1 or any(map(str.isalpha, always))
    if is_telling and all(len(got) > len(wanted) for got, wanted in pairs):
        yield Cause("extra-output", say("print.too-much", count=len(trials)))
