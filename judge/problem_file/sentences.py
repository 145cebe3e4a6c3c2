"""A problem file in plain sentences.

A key's sentence is its line in messages/*/key.txt, with the file's text for {value}. Only a key
that has a default, or several kinds of value, needs rows in the tables below.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from judge.definition.problem import Problem
from judge.definition.promises import promise_in_words
from judge.definition.quantities import TO_A_GOAL
from judge.inputs.format import ROLES, Format, in_words
from judge.inputs.layout import GRIDS, SIZES, coordinate
from judge.message import Text, say
from judge.problem_file.entries import TOPICS, Entries
from judge.problem_file.inputs import is_number
from judge.problem_file.movement import words_of_moves
from judge.problem_file.symbols import CORNERS, LIKENESSES, prices

_Rows = Iterator[tuple[str, object, Text]]  # a key, whether the sentence is said, and the sentence

_LISTED_ROLES = ("start", "goal", "wall", "open", "query")


class KeySentence(NamedTuple):
    topic: str
    key: str
    text: Text


def sentences(entries: Entries, problem: Problem) -> list[KeySentence]:
    """In the order of the topics. The limits of the input's own numbers come last."""
    rows: dict[str, list[Text]] = {}
    for table in (_input, _cells, _moves, _answer, _limits):
        for key, is_said, text in table(entries, problem):
            rows.setdefault(key, []).extend([text] if is_said else [])
    fields, found = problem.layout.fields, []
    for topic, keys in TOPICS.items():
        for key in keys:
            if key not in rows and entries.text(key).lower() not in ("", "no"):
                rows[key] = [say(f"key.{_hyphened(key)}", value=entries.text(key))]
            about = "input" if key in SIZES and key not in fields else topic
            found += [KeySentence(about, key, text) for text in rows.get(key, ())]
    for name in filter(is_number, fields):
        text = say("key.number", name=name, value=entries.of_numbers.text(name, "1..100"))
        found.append(KeySentence("limits", name, text))
    return sorted(found, key=lambda sentence: list(TOPICS).index(sentence.topic))


def may_share_a_cell(format: Format) -> bool:
    """The start and the goal, other than by the size of the maze."""
    kinds = {format.start.kind, format.goal.kind}
    return "none" not in kinds and not (format.goal.skips_start or kinds in ({"symbol"}, {"fixed"}))


def _hyphened(word: str) -> str:
    return word.replace("_", "-")


def _input(entries: Entries, problem: Problem) -> _Rows:
    layout, function = problem.layout, problem.layout.function
    kind = "until-end" if "end" in entries.text("cases").lower() else "fixed"
    kind = "counted" if layout.counted else "until" if layout.closing else kind
    count = problem.format.mazes_per_input[0]
    yield "function", function, say("function.call", value=entries.text("function"))
    yield "cases", not function, say(f"key.cases-{kind}", count=count, closing=layout.closing)
    for (name, kind), line in zip(function.arguments if function else (), layout.lines[1:]):
        held = tuple(map(_field, line.fields)) if kind == "ints" else (say(f"function.{kind}"),)
        yield "input", True, say("function.argument", name=name, kind=held)
    for number, line in enumerate(layout.lines):
        kind = "list" if line.times else "line"
        kind = _hyphened(line.fields[0]) if line.fields[0] in GRIDS else kind
        place = say("key.then") if number else say("key.first")
        held = tuple(map(_field, line.fields))
        text = say(f"key.input-{kind}", place=place, times=line.times, fields=held)
        yield "input", not function, text
    for kind in ("before", "between", "layers"):
        yield "blank_lines", kind in layout.blank_lines, say(f"key.blank-{kind}")
    has_rows = any(coordinate(field)[1] == "row" for field in layout.fields)
    counts_rows = has_rows or problem.answer.quantity == "route_cells"
    yield "first_index", counts_rows, say("key.first-index", value=layout.first_index)


def _field(name: str) -> Text:
    role, axis = coordinate(name)
    if role:
        whose = say(f"key.role-{role}") if role in _LISTED_ROLES else role
        return say(f"key.axis-{axis}", role=whose)
    return say(f"key.field-{name}") if name in SIZES else say("key.field", name=name)


def _cells(entries: Entries, problem: Problem) -> _Rows:
    format, has_cells = problem.format, problem.layout.has_grid or entries.has("puzzle")
    opened = {*format.floor, *format.terrain} - {problem.movement.chaser}
    for key, symbols in (("open", opened), ("wall", format.walls)):
        shown = tuple(sorted(f"'{format.spelled(symbol)}'" for symbol in symbols))
        yield key, has_cells, say(f"key.{key}", symbols=shown) if shown else say("key.no-wall")
    placed = list(map(format.spelled, format.placed_symbols))
    for key in ROLES:
        ends, role = format.ends(key), say(f"key.role-{key}")
        symbol, (row, col) = format.spelled(ends.symbol), ends.cell
        kind = ends.kind  # "none" and "given" need no sentence
        if kind == "symbol" and len(ends.amount) > 1:
            kind = "many"
        elif kind == "symbol" and placed.count(symbol) > 1:
            kind = "twin"
        elif kind == "fixed":
            kind = next((name for name in CORNERS if CORNERS[name] == ends.cell), "cell")
        elif ends.skips_start:
            kind = "other-border"
        values = {"symbol": symbol, "least": ends.amount[0], "row": row + 1, "col": col + 1}
        yield key, kind not in ("none", "given"), say(f"key.end-{kind}", role=role, **values)
        layer = say("key.last-layer" if row else "key.first-layer", role=role)
        yield key, kind in CORNERS and format.layers[-1] > 1, layer


def _moves(entries: Entries, problem: Problem) -> _Rows:
    movement, format = problem.movement, problem.format
    kind, *rest = words_of_moves(entries, format)
    if not (movement.leap or movement.stride) and (rest or "," in kind):
        axes = 3 if format.layers[-1] > 1 else 2
        kind, rest = "offsets", [str(move[1:][:axes]) for move in movement.moves]
    is_known = problem.answer.quantity or entries.has("moves")
    yield "moves", is_known, say(f"key.moves-{kind}", value=tuple(rest))
    steps = entries.text("step").lower()
    kind = steps if steps in LIKENESSES else "pairs"
    yield "step", steps, say(f"key.step-{kind}", value=tuple(entries.words("step")))
    priced = prices(entries)
    are_digits = len(priced) > 2 and all(word == str(price) for word, price in priced)
    yield "cost", movement.counts_start, say("key.cost-of-start")
    yield "cost", are_digits, say("key.cost-digits")
    yield "cost", entries.text("cost").lower() == "turns", say("key.cost-turns")
    for word, price in priced:
        kind = word if word in LIKENESSES else "symbol"
        yield "cost", not are_digits, say(f"key.cost-{kind}", symbol=word, price=price)
    name = "key.break-in-a-row" if movement.walls_in_a_row else "key.break-walls"
    most = entries.text("break_walls").lower().partition("in a row")[0].strip()
    yield "break_walls", movement.break_walls, say(name, value=most)
    keys, doors = (" ".join(map(format.spelled, each)) for each in (movement.keys, movement.doors))
    yield "keys", keys, say("key.keys", keys=keys, doors=doors)
    jumps = tuple(str(jump[1:3]) for jump in movement.jumps)
    yield "jumps", jumps, say("key.jumps", value=jumps)
    most = entries.text("jumps").lower().partition("at most")[2].strip()
    yield "jumps", most, say("key.most-jumps", value=most)


def _answer(entries: Entries, problem: Problem) -> _Rows:
    answer, movement, quantity = problem.answer, problem.movement, problem.answer.quantity
    role = "goal" if quantity in TO_A_GOAL else "start"
    yield "answer", answer.has_queries, say("key.query", role=say(f"key.role-{role}"))
    is_cost = quantity == "moves" and (movement.costs or movement.pair_costs)
    name = "key.least-cost" if is_cost else f"key.answer-{_hyphened(quantity)}"
    yield "answer", quantity, say(name)
    order = " ".join(move.name for move in movement.moves)
    yield "which_route", answer.which_route, say(f"key.route-{answer.which_route}", order=order)
    output, no_route = (form.replace("\n", "\\n") for form in (answer.output, answer.no_route))
    name = "key.output-yes" if quantity == "reachable" else "key.output"
    yield "output", output != "{answer}", say(name, value=output)
    name = "key.not-all-reached" if quantity == "farthest" else "key.no-route"
    may_lack_route = answer.may_lack_route and "route" not in problem.format.promises
    yield "no_route", may_lack_route, say("key.no-worth" if answer.worth else name, value=no_route)


def _limits(entries: Entries, problem: Problem) -> _Rows:
    """With the promises, which limit the mazes too."""
    format, on_walls = problem.format, entries.text("ends_on_walls", "no").lower()
    for promise in sorted(format.promises):
        yield "promise", True, promise_in_words(format, promise)
    may_be_one = may_share_a_cell(format) and "different-ends" not in format.promises
    yield "promise", may_be_one, say("key.same-ends")
    yield "ends_on_walls", on_walls != "no", say(f"key.on-walls-{on_walls}")
    for key, allowed in zip(SIZES, (format.rows, format.cols, format.rows, format.layers)):
        is_given = key in problem.layout.fields or entries.has(key)
        yield key, is_given, say("key.size", what=say(f"key.field-{key}"), value=in_words(allowed))
    counts = format.mazes_per_input
    yield "most_cases", len(counts) > 1, say("key.most-cases", value=counts[-1])
    yield "time_limit", True, say("key.time-limit", value=problem.time_limit)
    yield "memory_limit", True, say("key.memory-limit", value=problem.memory_limit_mb)
