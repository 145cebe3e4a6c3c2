"""What a sample's symbols, numbers and output may mean, from the commonest to the rarest."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence

from judge.inputs.format import ROLES
from judge.readings import choices
from judge.readings.choices import Guess, guess, likeliest
from judge.readings.layouts import Reading
from judge.readings.samples import Samples

MOST_RARITY = 8.0  # past this, a fit is more likely chance than the statement's rule

_MOST_ASSIGNMENTS = 120
_LOOKS = {"route": r"\b([DLRU]+|[SWEN]+|[dlru]+)\b", "route_cells": r"\d\D+\d"}  # of the output


def meanings(reading: Reading, samples: Samples) -> Iterator[Guess]:
    """Each with the reading's own lines."""
    printed = "".join(sample.output for sample in samples)
    in_grids = "\n".join(sample.input.partition("\n")[2] for sample in samples)
    new_words = set(printed.split()) - set(in_grids.split())
    is_wordy = not any(map(str.isdigit, printed))
    to_a_goal = [
        each.plus(guess(0.3 if is_wordy and each.lines["answer"] == "moves" else 0))
        for each in choices.TO_A_GOAL
        if re.search(_LOOKS.get(each.lines["answer"], ""), printed)
    ]
    movements = list(_movements(reading))
    for known in map(reading.guess.plus, symbol_guesses(reading)):
        questions = _questions(known, to_a_goal, new_words)
        for question, movement in itertools.product(questions, movements):
            is_free = known.lines.keys().isdisjoint(question.lines.keys() | movement.lines.keys())
            if is_free and known.rarity + question.rarity + movement.rarity <= MOST_RARITY:
                yield known.plus(question).plus(movement)


def symbol_guesses(reading: Reading) -> list[Guess]:
    if not reading.problem.layout.has_grid:
        return [guess()]
    format = reading.problem.format
    counts = {format.spelled(s): [maze.count(s) for maze in reading.mazes] for s in format.symbols}
    counts = {symbol: each for symbol, each in counts.items() if any(each)}
    given = {role for role in ROLES if format.ends(role).kind == "given"}
    beam = [guess()]
    for symbol in sorted(counts, key=lambda symbol: -sum(counts[symbol])):
        roles = [role for role in _roles(symbol, counts[symbol]) if given.isdisjoint(role.lines)]
        grown = (both for before in beam for role in roles for both in _joined(before, role))
        beam = likeliest(grown, 4 * _MOST_ASSIGNMENTS)
    guesses = [each for roles in beam if "open" in roles.lines for each in _with_steps(roles)]
    if all(symbol.isdigit() for symbol in counts) and len(counts) > 1:
        costs = " ".join(f"{symbol}:{symbol}" for symbol in sorted(counts))
        guesses.append(guess(2.0, open=min(counts), wall="", cost=costs))
        if "0" in counts and len(counts) > 3:
            guesses.append(guess(2.0, open=" ".join(sorted(counts.keys() - {"0"})), wall="0"))
    guesses.append(guess(1.5 * len(counts), open=" ".join(counts), wall="", step="same"))
    guesses = likeliest(guesses, _MOST_ASSIGNMENTS)
    return [Guess(each.rarity - guesses[0].rarity, each.lines) for each in guesses]


def _roles(symbol: str, counts: list[int]) -> Iterator[Guess]:
    """What one symbol may be, where each maze has it so many times."""
    rarity = {role: usual.get(symbol, other) for role, (usual, other) in choices.SYMBOLS.items()}
    is_single, may_lack = set(counts) == {1}, not all(counts)
    yield guess(rarity["open"] + is_single, open=symbol)
    yield guess(rarity["wall"] + is_single, wall=symbol)
    if is_single:
        yield guess(rarity["start"], start=symbol)
        yield guess(rarity["goal"], goal=symbol)
    yield guess(rarity["every"] + may_lack, start=f"every {symbol}" + " or none" * may_lack)
    if not may_lack:
        yield guess(rarity["any"] + is_single, goal=f"any {symbol}")
    yield guess(rarity["cost"], cost=f"{symbol}:2")
    yield guess(rarity["chaser"], chaser=symbol)
    if set(counts) == {2}:
        yield guess(2 if symbol.isdigit() else 1, start=symbol, goal=symbol)


def _joined(before: Guess, role: Guess) -> Iterator[Guess]:
    """Only open cells and walls may have several symbols."""
    shared = before.lines.keys() & role.lines.keys()
    if shared <= {"open", "wall"}:
        both = {key: f"{before.lines[key]} {role.lines[key]}" for key in shared}
        yield before.plus(role).plus(Guess(len(shared), both))


def _with_steps(roles: Guess) -> Iterator[Guess]:
    """The roles as they are, and with each rule that such symbols suggest."""
    yield (roles := guess(wall="").plus(roles))
    lines, opened = roles.lines, roles.lines["open"].split()
    if "chaser" in lines and len(lines.get("goal", "").split()) == 1:
        yield roles.plus(guess(0.1, shelter=lines["goal"]))
    if len(opened) == 2 and "cost" not in lines:
        yield roles.plus(guess(0.5, step="different"))
        yield roles.plus(guess(1, cost="same:0 different:1"))
        for free, paid in itertools.permutations(opened):
            yield roles.plus(guess(0.5, cost=f"{free}:0 {paid}:1"))


def _questions(known: Guess, to_a_goal: list[Guess], new_words: set[str]) -> Iterator[Guess]:
    """The output has `new_words` that the grid lacks."""
    layout = known.lines["input"]
    has_start, has_goal = (role in known.lines or f"{role}_" in layout for role in ROLES)
    has_many_starts = known.lines.get("start", "").startswith("every") or "* start" in layout
    start = guess() if has_start else guess(2, start="top-left")
    if "query" in layout:
        yield start.plus(guess(answer="moves"))
        yield guess(2 if has_start else 0, answer="reached")
        return
    if has_goal:
        places = [start]
    elif has_start:
        places = [place.plus(guess(has_many_starts)) for place in choices.GOALS]
        yield from choices.FROM_THE_STARTS
    else:
        places = list(choices.CORNER_TO_CORNER)
        # A dot is a rare wall in a maze, but a usual one between regions.
        usual = guess(-choices.SYMBOLS["wall"][0]["."] if known.lines.get("wall") == "." else 0)
        yield from map(usual.plus, choices.WITHOUT_ENDS)
        yield from map(guess(1.5, start="top-left").plus, choices.FROM_THE_STARTS)
        if fill := min(new_words, default=known.lines.get("wall")):
            yield guess(0.2 if new_words else 1, answer="filled", start="border", fill=fill)
    yield from (place.plus(question) for place in places for question in to_a_goal)


def _movements(reading: Reading) -> Iterator[Guess]:
    format = reading.problem.format
    moves: Sequence[Guess] = choices.MOVES_ON_A_BOARD
    if format.layers[-1] > 1:
        moves = choices.MOVES_IN_LAYERS
    elif reading.problem.layout.has_grid or format.list_lengths:
        moves = choices.MOVES_AMONG_WALLS
    names = list(format.numbers)
    uses = [guess(4.0 * len(names))] if names else list(choices.WITHOUT_A_NUMBER)
    if len(names) == 1:
        yield guess(1.5, moves=f"straight {names[0]}")
        for rarity, lines in choices.WITH_A_NUMBER:
            uses.append(Guess(rarity, {key: text.format(*names) for key, text in lines.items()}))
    if len(names) == 2:
        yield guess(1.5, moves="leap {} {}".format(*names))
    yield from (move.plus(use) for move in moves for use in uses)
