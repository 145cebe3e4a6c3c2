"""Slowness, explained by how often lines run, and by the change of maze that stops the growth."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from judge.definition.rules import Amount
from judge.explain.cause import Cause
from judge.explain.counting import Count
from judge.explain.evidence import SLOW, Evidence
from judge.explain.sanitize import is_native
from judge.explain.source_signs import clearing_lines, costly_lines, list_lookups, queue_has_routes
from judge.explain.survey import RUNAWAY
from judge.generating import shapes
from judge.inputs.maze import Maze
from judge.judging.verdicts import run_outcome
from judge.message import Text, say
from judge.running.build import language_of

_SHAPES = ("failing", "open", "corridor")
_COUNTED_AREA = 32 * 32
_MORE_TIME, _MORE_MEMORY = 4, 2  # times the limits


def entered_again_and_again(evidence: Evidence) -> Iterator[Cause]:
    for count in _excesses(evidence):
        # A search that runs off its grid pushes as often, and a stray write may change a count.
        text = evidence.problem.write((count.maze,))
        if evidence.shown.verdict not in RUNAWAY and evidence.sanitizer.may_stray(text):
            continue
        if count.line not in evidence.counter.calls and not queue_has_routes(evidence.code):
            yield Cause("mark-on-pop", say("speed.pushed-again", count=count.in_words))
        elif evidence.passing:
            yield Cause("exponential-search", say("speed.every-route", count=count.in_words))
        return


def _excesses(evidence: Evidence) -> Iterator[Count]:
    """More entries than a search from every cell would make: on the maze shown, or on open ones."""
    shown = evidence.shown
    if shown.verdict in RUNAWAY and shown.area <= _COUNTED_AREA and len(shown.mazes) == 1:
        rung = evidence.counter.rung(shown.maze)
        for line, times in sorted(rung.entries.items()):
            if times > 3 * rung.size * shown.area + 100:
                yield Count(line, times, shown.maze)
    # Late marks also overflow a queue, and let a later way into a cell replace the first.
    may_overflow = shown.verdict == "RE" and is_native(evidence.program) and evidence.passing
    is_large = evidence.kind == SLOW or evidence.fails_only_large
    if is_large or may_overflow or shown.flaw_kind == "not-least":
        yield from evidence.counter.explosive("open")


def searched_list(evidence: Evidence) -> Iterator[Cause]:
    """Both the lookups and the list's items are about as many as the cells."""
    frequent = evidence.counter.frequent
    for (lookup, additions), shape in itertools.product(list_lookups(evidence.code), _SHAPES):
        for count, added in zip(frequent(shape, [lookup]), frequent(shape, additions)):
            text = say("speed.list", count=count.in_words, items=added.times)
            yield Cause("slow-container", text)


def _repetitions(evidence: Evidence) -> Iterator[tuple[str, str, Text]]:
    """What a search may be repeated for: a shape with many of it, one without, and the advice."""
    problem, format, maze = evidence.problem, evidence.problem.format, evidence.shown.maze
    if len(maze.given("query")) > 1:
        yield "failing", "one query", say("speed.for-each-query")
    for symbol in filter(None, (format.start.symbol, format.goal.symbol, problem.movement.chaser)):
        if maze.count(symbol) > 1:
            yield "failing", symbol, say("speed.for-each-source", symbol=format.spelled(symbol))
    if problem.movement.break_walls == Amount(plus=1):
        yield "corridor", "open", say("speed.for-each-wall")
    elif not problem.answer.is_cost:
        yield "failing", "open", say("speed.for-each-region")
    if format.terrain and not evidence.counter.steep("failing", evidence.counter.pushes):
        yield "failing", "plain", say("speed.for-each-jump")


def _repeated(count: Count, why: Text) -> Cause:
    return Cause("repeated-search", say("speed.repeated", count=count.in_words, why=why))


def repeated_search(evidence: Evidence) -> Iterator[Cause]:
    counter, problem = evidence.counter, evidence.problem
    if not problem.needs_few_searches:
        return
    for costly, cheap, advice in _repetitions(evidence):
        if (count := counter.steep(costly)) and counter.is_linear(cheap):
            yield _repeated(count, advice)
    # A corridor has one way into each cell, so nothing there can be entered again for a reason.
    if problem.format.walls and (count := counter.steep("corridor", counter.entering)):
        yield _repeated(count, say("speed.for-each-cell"))
    if problem.format.walls and not problem.answer.shows_route and (count := counter.steep("rim")):
        yield _repeated(count, say("speed.for-each-step"))


def re_entering(evidence: Evidence) -> Iterator[Cause]:
    counter, problem = evidence.counter, evidence.problem
    if problem.answer.quantity == "diameter" or problem.answer.has_queries:
        return
    for shape in ("open", "failing"):
        count = counter.steep(shape, counter.entering)
        if count and (not problem.format.walls or counter.is_linear("corridor")):
            yield Cause("re-entering", say("speed.re-entering", count=count.in_words))


def long_route(evidence: Evidence) -> Iterator[Cause]:
    """A corridor has half the cells of an open maze, so only its long route can make it fail."""
    problem, maker, maze = evidence.problem, evidence.problem.maker, evidence.shown.maze
    if not (problem.answer.shows_route and problem.format.walls):
        return

    def is_over(pattern: Maze) -> bool:
        run = evidence.prober.run(problem.write((maker.fit(maker.furnish(pattern)),)))
        outcome = run_outcome(run, evidence.limits)
        return outcome is not None and outcome.verdict in ("TLE", "MLE")

    sizes = (
        problem.format.nearest_size(maze.rows // part, maze.cols // part) for part in (4, 2, 1)
    )
    snakes = (shapes.snake(*maker.inside(*size)) for size in sizes)
    snake = next(filter(is_over, snakes), None)
    if snake is None or is_over(shapes.room(snake.rows, snake.cols)):
        return
    # Without a route only the search costs anything, and it may begin at either end.
    if any(map(is_over, (shapes.sealed(snake), snake.with_cells({(0, 1): "1"})))):
        yield Cause("route-copying", say("speed.route-copying"))
    else:
        yield Cause("slow-route-building", say("speed.route-building"))


def cleared_again(evidence: Evidence) -> Iterator[Cause]:
    """One call clears a whole array, so a count that grows with the maze is already too much."""
    for count in evidence.counter.frequent("failing", sorted(clearing_lines(evidence.code))):
        yield _repeated(count, say("speed.clears"))


def slow_language(evidence: Evidence) -> Iterator[Cause]:
    counter, limits, shown = evidence.counter, evidence.limits, evidence.shown
    if is_native(evidence.program) or any(counter.frequent("open", costly_lines(evidence.code))):
        return
    if evidence.problem.answer.quantity != "diameter" and (
        counter.steep("failing") or not all(map(counter.is_linear, _SHAPES[1:]))
    ):
        return
    seconds = _MORE_TIME * (limits.seconds + shown.run.spare_ms / 1000)
    roomy = limits._replace(seconds=seconds, memory_mb=_MORE_MEMORY * limits.memory_mb)
    if evidence.prober.trial(shown.mazes, roomy).passed:
        advice = language_of(evidence.program.source).speed_advice
        text = say("speed.slow-language", seconds=seconds, memory=roomy.memory_mb, advice=advice)
        yield Cause("slow-language", text)


def observations(evidence: Evidence) -> Iterator[Text]:
    counter = evidence.counter
    if count := next(filter(None, map(counter.steep, _SHAPES)), None):
        yield say("speed.steep", count=count.in_words)
    elif count := next(counter.frequent("open", costly_lines(evidence.code)), None):
        yield say("speed.costly-call", count=count.in_words)
    elif all(map(counter.is_linear, _SHAPES[1:])):
        yield say("speed.linear", advice=language_of(evidence.program.source).speed_advice)
