"""The slot for the rules: the states, the frontier, `is_goal` and `expand`."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from judge.definition.quantities import TO_A_GOAL
from judge.definition.rules import Amount
from judge.solving import c_text as c
from judge.solving.needs import Needs

_AT_A_START = {"broken": "0", "facing": "facing", "keys": "bit_of(cell, KEYS)", "jumps": "0"}


def steps(needs: Needs) -> str:
    format, movement = needs.format, needs.movement
    # Where the price depends only on the state entered, the first offer of a state is its best.
    is_by_pair = movement.pair_costs is not None or "facing" in needs.carried or movement.jumps
    offers = f"#define MAX_OFFERS {'((MOVES + 1) * STATES)' if is_by_pair else 'STATES'}"
    is_open = _is_none_of(needs, "grid[cell] != OUTSIDE", format.walls)
    has_one_floor = len(format.symbols) - len(format.walls) == 1
    may_chase = _is_none_of(needs, "is_open(cell)", movement.shelter)
    unpriced = "" if movement.pair_costs else format.walls
    costs = {symbol: cost for symbol, cost in movement.costs.items() if symbol not in unpriced}
    return c.paragraphs(
        c.returning("is_open(int cell)", "grid[cell] == OPEN" if has_one_floor else is_open),
        c.lines(c.sections("_and_".join(["cell", *needs.carried])), offers),
        c.sections(needs.frontier, "ways_in"),
        c.returning("chaser_may_enter(int cell)", may_chase),
        c.sections("race", "chasers"),
        _deadline(needs) if needs.has_deadline else "",
        _can_enter(needs),
        c.sections("slide"),
        c.returning("may_join(char from, char to)", _may_join(needs)),
        c.function("int price_of(char symbol)", *_by_symbol(needs, costs, 1)),
        c.function("int worth_of(char symbol)", *_by_symbol(needs, dict(needs.answer.worth), 0)),
        _start_at(needs),
        _is_goal(needs),
        _expand(needs),
    )


def _deadline(needs: Needs) -> str:
    limit, chaser = needs.movement.limit, needs.movement.chaser
    within = f"now + price <= {needs.amount(limit)}" if limit else ""
    ahead = "caught_at[cell] == UNSEEN || now + price < caught_at[cell]" if chaser else ""
    return c.returning(_in_time(needs, "int cell", "int price"), c.all_of(within, ahead))


def _is_none_of(needs: Needs, first_test: str, symbols: str) -> str:
    return c.all_of(first_test, *(f"grid[cell] != {needs.symbol(each)}" for each in symbols))


def _in_time(needs: Needs, cell: str, price: str) -> str:
    if not needs.has_deadline:
        return ""
    return f"in_time({cell}, {price})" if needs.movement.chaser else f"in_time({price})"


def _is_below(needs: Needs, count: str, budget: Amount) -> str:
    """For `broken` or `jumps`. No route needs more than their macro allows."""
    given = f"{count} < {needs.amount(budget)}" if budget.name else ""
    is_capped = not given or budget.at_most(needs.format) > needs.most_cells
    return c.all_of(given, f"{count} < MAX_{count.upper()}" if is_capped else "")


def _can_enter(needs: Needs) -> str:
    if not needs.movement.break_walls:
        return c.sections("keys")
    test = f"grid[cell] != OUTSIDE && {_is_below(needs, 'broken', needs.movement.break_walls)}"
    return c.returning("can_enter(int cell, int broken)", f"is_open(cell) || ({test})")


def _may_join(needs: Needs) -> str:
    """Empty where a step may join any two symbols."""
    format, allowed = needs.format, needs.movement.pair_costs
    if allowed is None or len(allowed) == len(format.symbols) ** 2:
        return ""
    placed, tests = format.placed_symbols, []
    others = [symbol for symbol in format.symbols if symbol not in placed]
    for test, pairs in (
        ("from == to", list(zip(others, others))),
        ("from != to", list(itertools.permutations(others, 2))),
    ):
        joined = [map(needs.symbol, pair) for pair in pairs if "".join(pair) in allowed]
        each = [f"(from == {here} && to == {there})" for here, there in joined]
        tests += [test] if len(each) == len(pairs) else each
    tests += [f"{end} == {needs.symbol(symbol)}" for symbol in placed for end in ("from", "to")]
    return " || ".join(tests)


def _by_symbol(needs: Needs, numbers: Mapping[str, int], usual: int) -> Iterator[str]:
    """The body of a function that gives each symbol's number."""
    digits = {s: int(needs.letters[s]) for s in numbers if needs.letters[s].isdigit()}
    extras = {numbers[symbol] - digit for symbol, digit in digits.items()}
    results = {symbol: str(numbers[symbol]) for symbol in sorted(numbers, key=numbers.__getitem__)}
    if len(digits) > 2 and len(extras) == 1:
        results.update(dict.fromkeys(digits, c.plus("symbol - '0'", extras.pop())))
    for result in dict.fromkeys(result for result in results.values() if result != str(usual)):
        symbols = [symbol for symbol in results if results[symbol] == result]
        letters = [needs.letters[symbol] for symbol in symbols]
        first, last = min(letters), max(letters)
        test = " || ".join(f"symbol == {needs.symbol(symbol)}" for symbol in symbols)
        if len(symbols) > 2 and ord(last) - ord(first) == len(symbols) - 1:
            test = f"symbol >= {c.char(first)} && symbol <= {c.char(last)}"
        yield c.when([test], f"return {result};")
    yield f"return {usual};"


def _price(needs: Needs) -> str:
    if "facing" in needs.carried:
        return "move != facing"
    if not needs.keeps_dist or len(needs.move_prices) == 1:
        return str(min(needs.move_prices) if needs.keeps_dist else 1)
    pairs, by_symbol = needs.movement.pair_costs or {}, "price_of(grid[next])"
    same = {str(cost) for pair, cost in pairs.items() if pair[0] == pair[1]}
    different = {str(cost) for pair, cost in pairs.items() if pair[0] != pair[1]}
    same_price, other_price = (min(p) if len(p) == 1 else by_symbol for p in (same, different))
    if same_price == other_price or not (same and different):
        return same_price if same else other_price
    return f"grid[next] == grid[cell] ? {same_price} : {other_price}"


def _start_at(needs: Needs) -> str:
    format, state = needs.format, "cell"
    if needs.carried:
        state = f"state_of(cell, {', '.join(_AT_A_START[name] for name in needs.carried)})"
    price = _price(needs).replace("[next]", "[cell]") if needs.movement.counts_start else "0"
    offer = f"offer({state}, {price});"
    if needs.keeps_parents and needs.has_many_mazes:
        offer = c.when([offer[:-1]], f"parent[{state}] = NONE;")
    if "facing" in needs.carried:
        offer = c.for_each("facing", "MOVES", offer)
    may_be_a_wall = format.start.kind == "border" or (format.walls and format.start.on_walls)
    if needs.answer.has_queries and needs.quantity not in TO_A_GOAL:
        may_be_a_wall = format.walls and not format.queries_are_open
    tests = ["is_open(cell)" if may_be_a_wall else "", _in_time(needs, "cell", price)]
    return c.function("void start_at(int cell)", c.when(tests, offer))


def _is_goal(needs: Needs) -> str:
    goal, cell = needs.format.goal, "state / PER_CELL" if needs.carried else "cell"
    by_kind = {"symbol": f"grid[{cell}] == GOAL", "border": f"is_on_edge({cell})"}
    is_listed = "goal" in needs.format.list_lengths
    may_be_broken = needs.movement.break_walls and (goal.on_walls or goal.kind == "border")
    test = c.all_of(
        "!is_lost[cell]" if needs.is_race else "",
        f"is_goal_cell[{cell}]" if is_listed else by_kind.get(goal.kind, f"{cell} == goal"),
        f"is_open({cell})" if may_be_broken else "",
        f"{cell} != start" if goal.skips_start else "",
    )
    return c.returning(f"is_goal(int {'state' if needs.carried else 'cell'})", test)


def _expand(needs: Needs) -> str:
    movement, parts = needs.movement, f"{''.join(needs.carried)} = state % PER_CELL"
    if needs.carried == ["broken", "facing"]:
        parts = "broken = state % PER_CELL / MOVES, facing = state % MOVES"
    landed, tests = "next", ["is_open(next)", _in_time(needs, "next", "1")]
    if most := movement.most_jumps:
        landed, tests = "state_of(next, jumps + 1)", [*tests, _is_below(needs, "jumps", most)]
    jump = "int next = after_jump(cell, move);", c.when(tests, f"offer({landed}, 1);")
    return c.function(
        f"void expand(int {'state' if needs.carried else 'cell'})",
        f"int cell = state / PER_CELL, {parts};" if needs.carried else "",
        c.for_each("move", "MOVES", *_one_move(needs)),
        c.for_each("move", "JUMPS", *jump) if movement.jumps else "",
    )


def _one_move(needs: Needs) -> Iterator[str]:
    movement = needs.movement
    if needs.slides:
        yield "int next = slide(cell, move);"
        yield _offer(needs, "next != cell")
    elif movement.stride:
        stop, offer = "!is_open(next)", _offer(needs)
        yield "int next = cell;"
        if needs.carried:
            offer = c.block("else", offer)  # C89 declares only after a brace
        else:
            nearer = "<" if needs.answer.which_route == "first" else "<="
            stop += f" || (dist[next] != UNSEEN && dist[next] {nearer} now)"
            yield "/* A cell that is no farther than this one covers the cells behind it. */"
        step = "next = after_move(next, move);", c.when([stop], "break;"), offer
        yield c.for_each("length", needs.amount(movement.stride), *step)
    else:
        yield "int next = after_move(cell, move);"
        held = "broken" if movement.break_walls else "keys" if movement.keys else ""
        entered = f"can_enter(next, {held})" if held else "is_open(next)"
        if needs.is_race and movement.shelter:
            entered = "(is_lost[cell] ? chaser_may_enter(next) : is_open(next))"
        yield _offer(needs, entered, _may_join(needs) and "may_join(grid[cell], grid[next])")


def _offer(needs: Needs, *tests: str) -> str:
    """Offers `next`, and notes how it was reached."""
    kept = "0" if needs.movement.walls_in_a_row else "broken"
    values = {"broken": f"is_open(next) ? {kept} : broken + 1", "facing": "move"}
    values.update(keys="keys | bit_of(next, KEYS)", jumps="jumps")
    price, state, declared = _price(needs), "next", []
    if parts := ", ".join(values[name] for name in needs.carried):
        state, declared = "after", [f"int after = state_of(next, {parts});"]
    if needs.has_deadline and not price.isdigit():
        price, declared = "price", [*declared, f"int price = {price};"]
    records = c.lines(
        "is_lost[next] = is_lost[cell];" if needs.is_race else "",
        f"parent[{state}] = {'state' if needs.carried else 'cell'};" if needs.keeps_parents else "",
        f"came_by[{state}] = (unsigned char)move;" if needs.quantity == "route" else "",
    )
    offer, tests = f"offer({state}, {price})", (*tests, _in_time(needs, "next", price))
    offered = c.when([*tests, offer], records) if records else c.when(tests, offer + ";")
    return c.lines(*declared, offered)
