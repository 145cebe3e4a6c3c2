"""What a report tells of a run: who printed the first wrong word, or else the last steps."""

from __future__ import annotations

import itertools
import os
import re

from judge.definition.problem import Problem
from judge.definition.quantities import TO_A_GOAL
from judge.definition.search import TooManyEvents, recording, search
from judge.inputs.maze import Cell, Maze
from judge.judging.results import Account, Explanation, Trial
from judge.message import Text, say
from judge.running.runner import Limits
from judge.tracing.log import Trace
from judge.tracing.tracer import SIDE, Tracer

_MOST_INPUT, _MOST_ENDLESS_INPUT = 1 << 16, 500  # characters; on more, a slow run is no endless one
_MOST_SIDE, _MOST_STATES = 16, 20_000
_OF_DISTANCE = (*TO_A_GOAL, "farthest", "table", "filled")
_WORD = re.compile(r"\S+")
_LAST_STEPS, _STEPS_OF_A_LINE, _ORIGINS = 6, 2, 4


def with_account(
    explanation: Explanation | None,
    tracer: Tracer,
    problem: Problem | None,
    limits: Limits,
    failure: Trial,
) -> Explanation | None:
    told, run, first_line = explanation, explanation and explanation.run, 1
    if problem is None:
        run, difference = failure.run, failure.outcome.difference
        first_line = difference.line if difference else 1  # --tolerance may excuse those before
        text = failure.case.read_input().decode(errors="surrogateescape")
        expected, got = failure.case.read_expected().text, run.output[:_MOST_INPUT]
        told = explanation or Explanation(None, "", text, expected, got)
    if told is None or not told.expected + told.input:
        return explanation
    is_slow = failure.outcome.verdict in ("TLE", "MLE", "OLE")
    maze = told.picture and told.picture.maze
    size = max(len(told.input), maze.area if maze else 0)
    if size > (_MOST_ENDLESS_INPUT if is_slow else _MOST_INPUT):
        return explanation
    side = min(max(len(maze.grid), maze.cols), _MOST_SIDE) + 2 if maze else SIDE
    trace = tracer.trace(told.input.encode(errors="surrogateescape"), limits, run or None, side)
    if trace is None:
        return explanation
    distances = _distances(problem, problem.read(told.input)[0]) if problem and maze else {}
    result = problem.layout.function.result if problem and problem.layout.function else ""
    account = Account(trace.is_stopped, trace.lines, trace.tables, distances, result=result)
    return told._replace(account=_with_blame(account, trace, told.expected, first_line))


def _with_blame(account: Account, trace: Trace, expected: str, first_line: int) -> Account:
    got = "".join(piece.text for piece in trace.printed)
    word, wanted, place = _first_wrong_word(got, expected, first_line)
    if trace.ending != "ended" or (wanted and not word):
        is_last = trace.whole or trace.ending == "crashed"
        by_line = itertools.groupby(trace.steps, lambda step: step.line)
        steps = [step for _, on_line in by_line for step in list(on_line)[-_STEPS_OF_A_LINE:]]
        return account._replace(last_steps=tuple(steps[-_LAST_STEPS:]) * is_last)
    ends = itertools.accumulate(len(piece.text) for piece in trace.printed)
    piece = next((piece for piece, end in zip(trace.printed, ends) if end > place), None)
    if not (word and piece and piece.line):
        return account
    origins = {step[:5]: step for step in piece.origins}.values()
    if len(origins) > _ORIGINS:  # the line prints many values
        origins = {step[:5]: step for step in origins if str(step.value) == word}.values()
    told = tuple(origins) if len(origins) <= _ORIGINS else ()
    if piece.test and all(step.kind == "return" for step in piece.origins):  # as with a constant
        told += (piece.test._replace(kind="last-test"),)
    return account._replace(
        printed_by=piece.line, word=word, wanted=wanted, origins=told * trace.whole
    )


def _first_wrong_word(got: str, expected: str, first_line: int) -> tuple[str, str, int]:
    """It, the word that is expected there, and the place of its first wrong character."""
    start = sum(len(line) + 1 for line in got.split("\n")[: first_line - 1])
    wanted_words = "".join(expected.split("\n", first_line - 1)[first_line - 1 :]).split()
    for found, wanted in itertools.zip_longest(_WORD.finditer(got, start), wanted_words):
        if found is None:
            return "", wanted, 0
        if found[0] != wanted:
            same = len(os.path.commonprefix([found[0], wanted or ""]))
            return found[0], wanted or "", min(found.start() + same, found.end() - 1)
    return "", "", 0


def _distances(problem: Problem, maze: Maze) -> dict[Text, dict[Cell, int]]:
    """Of each search that has a name or is the only one. A count of cells needs none."""
    is_large = max(len(maze.grid), maze.cols) > _MOST_SIDE
    if is_large or problem.answer.quantity not in _OF_DISTANCE:
        return {}
    try:
        searches = problem.searches(maze, _MOST_STATES)
        with recording(_MOST_STATES):
            return {
                found.rules.name or say("run.distances"): search(found.rules, False).distances()
                for found in searches
                if found.rules.name or len(searches) == 1
            }
    except TooManyEvents:
        return {}
