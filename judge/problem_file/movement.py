"""The keys that say what a step is and what it costs."""

from __future__ import annotations

import functools
import itertools
import re

from judge.definition import rule_wrappers
from judge.definition.rules import Amount, Movement, Rules, leaps, wrapped
from judge.inputs.format import Format
from judge.inputs.maze import FOUR_WAYS, Move
from judge.message import say
from judge.problem_file.entries import Entries, number_in
from judge.problem_file.symbols import LIKENESSES, WITH_START, Symbols, expanded, prices

DIAGONALS = tuple(Move("", down, right) for down in (-1, 1) for right in (-1, 1))

_MOST_STATES, _MOST_MOVES = 1 << 24, 64
_PAIRS, _ROUTE = "step, same, different", "answer = route, route_cells"
_MOST_RULES = ("chaser", "break_walls", "turns", "slide", "straight", "leap", _ROUTE)
# A key, its rule, and those that it cannot be used with. Statements differ on what they mean
# together, or no checker follows their routes.
_NEVER_WITH = (
    ("keys", "keys", ("jumps", *_MOST_RULES)),
    ("jumps", "jumps", ("layers", *_MOST_RULES)),
    ("cost", "with start", ("chaser", "turns", _ROUTE, _PAIRS)),
    ("moves", "slide", ("cost", _PAIRS, "break_walls")),
    ("moves", "straight", ("cost", _PAIRS, "break_walls")),
    ("cost", "cost", ("turns",)),
    ("chaser", "chaser", ("turns",)),
)
_NAMED_MOVES = {
    "4": FOUR_WAYS,
    "8": FOUR_WAYS + DIAGONALS,
    "6": (*FOUR_WAYS, Move("", 0, 0, 1), Move("", 0, 0, -1)),
    "knight": leaps(1, 2),
}
_WORDS = {
    "moves": (*_NAMED_MOVES, "slide", "straight 3", "leap 1 2", "1,0 0,1"),
    "jumps": ("knight at most 3", "within 2", "2,0 0,2"),
}
_OFFSET = re.compile(r"\(?([+-]?[0-9]{1,4}),([+-]?[0-9]{1,4})(?:,([+-]?[0-9]{1,4}))?\)?")
_AMOUNT = re.compile(r"([^\W\d]\w*)\s*(?:([+-])\s*([0-9]{1,9}))?")


def words_of_moves(entries: Entries, format: Format) -> list[str]:
    return entries.text("moves", "6" if format.layers[-1] > 1 else "4").lower().split() or [""]


def movement_of(entries: Entries, format: Format, symbols: Symbols) -> Movement:
    budget, in_a_row, _ = entries.text("break_walls", "0").lower().partition("in a row")
    costs = {
        symbols.known("cost", word): price
        for priced, price in prices(entries)
        if priced not in LIKENESSES
        for word in expanded(priced)
    }
    limit = entries.text("limit")
    movement = Movement(
        costs=costs,
        pair_costs=_pair_costs(entries, format, symbols, costs),
        counts_start=bool(WITH_START.search(entries.text("cost"))),
        limit=_amount(entries, format, "limit", limit) if entries.has("limit") else None,
        break_walls=_amount(entries, format, "break_walls", budget) if budget != "0" else None,
        walls_in_a_row=bool(in_a_row),
        chaser=symbols.known("chaser", entries.text("chaser")) if entries.has("chaser") else "",
        shelter=symbols.known("shelter", *expanded(entries.text("shelter"))),
    )
    if entries.has("keys"):
        movement = _with_keys(entries, symbols, movement)
    if entries.has("jumps"):
        movement = _with_jumps(entries, format, movement)
    kind, *rest = words = words_of_moves(entries, format)
    amounts = (_amount(entries, format, "moves", word) for word in rest)
    if kind == "leap" and len(rest) == 2:
        return movement._replace(leap=(next(amounts), next(amounts)))
    if kind == "straight" and len(rest) == 1:
        return movement._replace(stride=next(amounts))
    if words == ["slide"]:
        return movement
    return movement._replace(moves=_moves(entries, "moves", " ".join(words)))


def rules_of(entries: Entries, format: Format, movement: Movement) -> type[Rules]:
    moves, cost, answer = (entries.text(key).lower() for key in ("moves", "cost", "answer"))
    table = (  # a rule's name, whether it is used, and its wrapper, the innermost first
        (_PAIRS, movement.pair_costs is not None, rule_wrappers.Pairs),
        ("straight", movement.stride, rule_wrappers.Strides),
        ("slide", moves == "slide", rule_wrappers.Slides),
        ("break_walls", movement.break_walls, rule_wrappers.BrokenWalls),
        ("turns", "turns" in (cost, answer), rule_wrappers.Turns),
        ("chaser", movement.chaser, rule_wrappers.Race),
        ("keys", movement.keys, rule_wrappers.Keys),
        ("jumps", movement.jumps, rule_wrappers.Jumps),
        ("at most", movement.most_jumps, rule_wrappers.FewJumps),
        ("leap", movement.leap, None),
        ("cost", movement.costs, None),
        ("with start", movement.counts_start, None),
        ("layers", format.layers[-1] > 1 or entries.has("layers"), None),
        (_ROUTE, "route" in answer, None),
    )
    used = {name: wrapper for name, is_used, wrapper in table if is_used}
    for key, name, others in _NEVER_WITH:
        if name in used and (other := next(filter(used.__contains__, others), "")):
            raise entries.error(key, say("file.not-with", name=name, other=other))
    rules = functools.reduce(wrapped, filter(None, used.values()), Rules)
    if movement.chaser and format.start.kind == "none":
        raise entries.error("chaser", say("file.needs", name="chaser", other="start"))
    states = _most_cells(format) * states_in_a_cell(format, movement, rules) << len(movement.keys)
    if states > _MOST_STATES:
        key = next(filter(entries.has, ("break_walls", "keys", "jumps", "layers", "side")), "rows")
        raise entries.error(key, say("file.too-many-states", states=states, most=_MOST_STATES))
    return rules


def _most_cells(format: Format) -> int:
    return min(format.area[-1], format.layers[-1] * format.rows[-1] * format.cols[-1])


def states_in_a_cell(format: Format, movement: Movement, rules: type[Rules]) -> int:
    """At most, for each set of keys."""
    count = len(movement.moves) if issubclass(rules, rule_wrappers.Turns) else 1
    if budget := movement.break_walls or movement.most_jumps:
        count *= 1 + max(0, min(budget.at_most(format), _most_cells(format)))
    return count


def _with_keys(entries: Entries, symbols: Symbols, movement: Movement) -> Movement:
    keys, *doors = map(expanded, re.split(r"(?i)\s+for\s+", entries.text("keys")))
    if list(map(len, doors)) != [len(keys)]:
        raise entries.bad_value("keys", entries.text("keys"), ["a..f for A..F"])
    listed = symbols.open_ones("keys", keys + doors[0])
    return movement._replace(keys=listed[: len(keys)], doors=listed[len(keys) :])


def _with_jumps(entries: Entries, format: Format, movement: Movement) -> Movement:
    text, is_limited, most = map(str.strip, entries.text("jumps").lower().partition("at most"))
    if square := re.fullmatch(r"within +([1-3])", text):
        lengths = range(-int(square[1]), int(square[1]) + 1)
        text = " ".join(f"{down},{right}" for down in lengths for right in lengths if down or right)
    jumps = _moves(entries, "jumps", text)
    if any(jump.deeper for jump in jumps):
        raise entries.bad_value("jumps", text, _WORDS["jumps"])
    return movement._replace(
        jumps=tuple(jump._replace(name=rule_wrappers.JUMP.name) for jump in jumps),
        most_jumps=_amount(entries, format, "jumps", most) if is_limited else None,
    )


def _moves(entries: Entries, key: str, text: str) -> tuple[Move, ...]:
    named = {move[1:]: move for move in FOUR_WAYS}
    moves: list[Move] = []
    for word in re.sub(r",\s+", ",", text).split() or [""]:
        if offset := _OFFSET.fullmatch(word):
            move = Move("", *map(int, offset.groups("0")))
            moves.append(named.get(move[1:], move))
        elif word in _NAMED_MOVES:
            moves += _NAMED_MOVES[word]
        else:
            raise entries.bad_value(key, word, _WORDS[key])
    if len(set(moves)) > _MOST_MOVES:
        raise entries.error(key, say("file.too-many-moves", most=_MOST_MOVES))
    return tuple(dict.fromkeys(moves))


def _amount(entries: Entries, format: Format, key: str, text: str) -> Amount:
    text = text.strip().lower()
    number, named = number_in(text), _AMOUNT.fullmatch(text)
    if number is not None and number >= 0:
        return Amount(plus=number)
    if named is None or named[1] not in format.numbers:
        raise entries.bad_value(key, text, [*format.numbers, "1"])
    return Amount(named[1], int(named[2] + named[3]) if named[2] else 0)


def _pair_costs(
    entries: Entries, format: Format, symbols: Symbols, costs: dict[str, int]
) -> dict[str, int] | None:
    """None unless a step depends on both of its symbols."""
    by_likeness = {priced: price for priced, price in prices(entries) if priced in LIKENESSES}
    if not (by_likeness or entries.has("step")):
        return None
    allowed = set()
    for word in entries.words("step", "same different"):
        if pair := re.fullmatch("([^>]+)>(.+)", word):
            allowed.add(symbols.known("step", *pair.groups()))
        else:
            allowed.add(entries.keyword("step", word, (*LIKENESSES, "a>b")))
    pair_costs = {}
    for here, there in itertools.product(format.symbols, repeat=2):
        likeness = "same" if here == there else "different"
        if allowed & {likeness, here + there} or {here, there} & {*format.placed_symbols}:
            pair_costs[here + there] = by_likeness.get(likeness, costs.get(there, 1))
    return pair_costs
