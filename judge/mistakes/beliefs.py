"""Wrong beliefs that a program may hold on any problem. The stock cases are chosen to defeat them.

Each is a change of the problem's data or a wrapper round its rules.
"""

from __future__ import annotations

import itertools
import string
from collections.abc import Callable, Iterator

from judge.definition.problem import Belief, Problem
from judge.definition.rule_wrappers import Turns, move_in_words
from judge.definition.rules import Rules
from judge.definition.search import search
from judge.inputs.maze import FOUR_WAYS, Maze, Move
from judge.message import Text, say
from judge.mistakes import wrong_searches as wrong
from judge.mistakes.wrong_searches import FirstWayIn as FirstWayIn
from judge.problem_file.movement import DIAGONALS

_SIDES = ("top", "left", "bottom", "right")


def trap(
    cause: str,
    message: Text,
    wrapper: type[Rules],
    depends_on_order: bool = False,
    **settings: object,
) -> Belief:
    """The belief that the rules are those of `wrapper`, with these class attributes."""
    return Belief(
        cause, message, lambda problem: problem.wrapped(wrapper, **settings), depends_on_order
    )


def moving(cause: str, message: Text, **changes: object) -> Belief:
    return Belief(cause, message, lambda problem: problem.moving(**changes))


def seeing(cause: str, message: Text, sees: Callable[[Maze], Maze]) -> Belief:
    return Belief(cause, message, lambda problem: problem.replace(sees=sees))


def reading(cause: str, message: Text, old: str, new: str) -> Belief:
    """The belief that each of the `old` symbols is the `new` one. The ends stay where they are."""
    belief = seeing(cause, message, lambda maze: maze.translated(old, new * len(old)))
    return belief._replace(only_misreads=True)


def in_every_move_order(problem: Problem) -> Iterator[Problem]:
    """The first four moves in each of their orders."""
    moves = problem.movement.moves
    return (problem.moving(moves=order + moves[4:]) for order in itertools.permutations(moves[:4]))


def beliefs_of(problem: Problem) -> list[Belief]:
    """Every belief that applies to a problem, its own traps first. Some may change no answer."""
    families = (key_beliefs, _symbols, _starts_and_goals, _race, _budgets, _moves, _bounds, _order)
    shared = (belief for family in families for belief in family(problem))
    return problem.testable([*problem.traps, *shared])


def key_beliefs(problem: Problem) -> Iterator[Belief]:
    """About the rules that only some problem files have."""
    movement, format = problem.movement, problem.format
    if movement.keys:
        yield trap("key-toggled", say("rules.key-toggled"), wrong.TogglesKeys)
        yield trap("key-used-up", say("rules.key-used-up"), wrong.SpendsKeys)
    for never in _lost_jumps(movement.jumps):
        message = say("rules.warp-range", never=tuple(map(move_in_words, never)))
        yield moving(
            "warp-range", message, jumps=tuple(j for j in movement.jumps if j not in never)
        )
    if most := movement.most_jumps:
        for message, error in ((say("rules.jump-more"), 1), (say("rules.jump-less"), -1)):
            yield moving("off-by-one", message, most_jumps=most._replace(plus=most.plus + error))
    if movement.counts_start:
        yield moving("rule-ignored", say("rules.start-is-free"), counts_start=False)
    if problem.answer.worth:
        yield Belief("rule-ignored", say("rules.no-worth"), lambda p: p.answering(worth=()))
    if format.goal.skips_start:
        anywhere = format._replace(goal=format.goal._replace(skips_start=False))
        message = say("rules.start-is-exit")
        yield Belief("rule-ignored", message, lambda p: p.replace(format=anywhere))


def _lost_jumps(jumps: tuple[Move, ...]) -> list[list[Move]]:
    far = max((abs(length) for jump in jumps for length in jump[1:]), default=1)
    if len(jumps) + 1 != (2 * far + 1) ** 2:  # a square is made by two loops, and not by a table
        return [[jump] for jump in jumps]
    return [
        [jump for jump in jumps if abs(jump.down * jump.right) == far * far],
        [jump for jump in jumps if abs(jump.down) + abs(jump.right) > far],
        [jump for jump in jumps if jump.down and jump.right],
        [jump for jump in jumps if far in (jump.down, jump.right)],
        [jump for jump in jumps if abs(jump.down * jump.right) == 1],
    ]


def _symbols(problem: Problem) -> Iterator[Belief]:
    format = problem.format
    for wall in dict.fromkeys([format.walls, *format.walls] if format.walls else []):
        spelled = tuple(map(format.spelled, wall))
        yield reading("through-wall", say("belief.through-wall", wall=spelled), wall, format.floor)
    terrain = format.terrain.replace(problem.movement.chaser, "")
    for old in filter(None, dict.fromkeys([terrain, *_classes(terrain), *terrain])):
        symbols = " ".join(map(format.spelled, old))
        yield reading("rule-ignored", say("belief.as-floor", symbols=symbols), old, format.floor)
        for wall in format.walls[:1]:
            yield reading("rule-ignored", say("belief.as-wall", symbols=symbols), old, wall)


def _classes(terrain: str) -> Iterator[str]:
    """All keys, all doors or all digits; or all but the first, as after a test of one bit."""
    for letters in (string.ascii_lowercase, string.ascii_uppercase, string.digits):
        present = "".join(symbol for symbol in letters if symbol in terrain)
        yield from (present, present[1:])


def _starts_and_goals(problem: Problem) -> Iterator[Belief]:
    def swapped(maze: Maze) -> Maze:
        return maze.with_points_moved(lambda cell: (cell[1], cell[0]))

    format = problem.format
    if format.goal.kind == "symbol":
        yield trap("goal-not-entered", "", Rules, is_goal=lambda *_: False)  # named by an edit
    if any(field.endswith("_row") for field in problem.layout.fields):
        message = say("belief.coordinates-swapped")
        yield seeing("rows-cols-swapped", message, swapped)
    if format.start.amount.stop > 2:
        message = say("belief.one-start-only")
        for kept, marks in itertools.product((0, -1), (False, True)):
            yield trap("one-source-only", message, wrong.OneSource, kept=kept, marks_others=marks)
    if format.start.kind == "border":
        for even in (False, True):
            message = say("belief.from-the-corner")
            yield trap("one-source-only", message, wrong.FromTheCorner, even_from_a_wall=even)


def _race(problem: Problem) -> Iterator[Belief]:
    if not problem.movement.chaser:
        return
    chaser = problem.format.spelled(problem.movement.chaser)
    yield trap("race-tie", say("belief.race-tie", chaser=chaser), wrong.Chased, loses_ties=False)
    message = say("belief.sources-stand-still", chaser=chaser)
    yield trap("sources-stand-still", message, wrong.Chased, spreads=False)
    message = say("belief.never-reached", chaser=chaser)
    yield trap("never-reached", message, wrong.Chased, spares_unreached=False)
    message = say("belief.one-chaser-only", chaser=chaser)
    for kept, blocks in itertools.product((0, -1), (False, True)):
        yield trap("one-source-only", message, wrong.Chased, kept=kept, others_block=blocks)


def _budgets(problem: Problem) -> Iterator[Belief]:
    movement = problem.movement
    for key, cause in (("limit", "deadline-tie"), ("break_walls", "off-by-one")):
        amount = getattr(movement, key)
        if amount is None:
            continue
        for way, error in (("more", 1), ("less", -1)):
            other = amount._replace(plus=amount.plus + error)
            yield moving(cause, say(f"belief.{key.replace('_', '-')}-{way}"), **{key: other})
    if movement.limit:
        yield moving("rule-ignored", say("belief.no-limit"), limit=None)
    if movement.break_walls:
        yield moving("rule-ignored", say("belief.no-breaking"), break_walls=None)
        way = "total" if movement.walls_in_a_row else "restored"
        yield moving("rule-ignored", say(f"belief.budget-{way}"), walls_in_a_row=way != "total")


def _moves(problem: Problem) -> Iterator[Belief]:
    moves, offsets = problem.movement.moves, {move[1:] for move in problem.movement.moves}
    if problem.movement.leap:
        return
    pairs = itertools.combinations(moves, 2) if len(moves) <= 6 else []
    diagonals = [DIAGONALS] if set(DIAGONALS) < set(moves) else []
    yield from (missing(moves, never) for never in (*diagonals, *zip(moves), *pairs))
    if offsets == {move[1:] for move in FOUR_WAYS}:
        yield moving("diagonal-moves", say("belief.diagonal-moves"), moves=moves + DIAGONALS)
    for move, error, axis in itertools.product(moves, (-1, 1), ("down", "right")):
        typed = move._replace(**{axis: getattr(move, axis) + error})
        if any(typed[1:]) and typed[1:] not in offsets:
            message = say("belief.wrong-move", meant=move_in_words(move), made=move_in_words(typed))
            yield moving(
                "wrong-move", message, moves=tuple(typed if m == move else m for m in moves)
            )


def missing(moves: tuple[Move, ...], never: tuple[Move, ...]) -> Belief:
    message = say("belief.missing-move", never=tuple(map(move_in_words, never)), count=len(moves))
    return moving("missing-move", message, moves=tuple(move for move in moves if move not in never))


def _bounds(problem: Problem) -> Iterator[Belief]:
    for sides in (("top", "left"), ("bottom", "right"), *zip(_SIDES), _SIDES):
        edges = tuple(say(f"belief.{side}") for side in sides)
        for cause, name, margin in (
            ("out-of-bounds", "past", 1),
            ("border-skipped", "short-of", -1),
        ):
            margins = tuple(margin if side in sides else 0 for side in _SIDES)
            is_exit = margin < 0 and problem.format.goal.kind == "border"
            message = say("belief.no-exit" if is_exit else f"belief.{name}-edge", edges=edges)
            yield moving(cause, message, margins=margins)


def _order(problem: Problem) -> Iterator[Belief]:
    has_costs, has_states, _ = kind_of_search(problem)
    for takes, marks in (("newest", "added"), ("deepest", "taken")):
        message = say("belief.newest-with-costs") if has_costs else say(f"belief.{takes}")
        yield trap("not-shortest", message, FirstWayIn, True, takes=takes, marks=marks)
    if has_costs:
        for takes in ("oldest", "deque", "cheapest"):
            yield trap("first-arrival", say("belief.first-arrival"), FirstWayIn, True, takes=takes)
        yield trap("heap-order", say("belief.highest-first"), FirstWayIn, True, takes="highest")
        yield trap("rule-ignored", say("belief.equal-costs"), wrong.EqualCosts)
    if has_states:
        message = say("belief.cell-only-marks")
        yield trap("cell-only-marks", message, FirstWayIn, True, takes="cheapest", marks_cells=True)
    movement, counts_turns = problem.movement, issubclass(problem.rules, Turns)
    has_more = movement.break_walls or movement.pair_costs or movement.chaser
    if bool(movement.stride) != counts_turns and not (has_more or problem.answer.shows_route):
        yield trap("seen-stops-move", say("belief.run-stops-at-seen"), wrong.RunStopsAtSeen, True)


def kind_of_search(problem: Problem) -> tuple[bool, bool, bool]:
    """Whether steps differ in cost, a state is more than a cell, and each step has a step back."""
    maker = problem.maker
    rules = problem.rules_of(maker.fit(maker.open_maze(*problem.format.nearest_size(4, 4))))
    states = list(itertools.islice(search(rules, to_goal=False).costs, 100))
    prices = {price for state in states for _, _, price in rules.steps(state)}
    prices |= {*rules.prices.values(), *(problem.movement.pair_costs or {}).values()}
    return len(prices) > 1, any(len(state) > 2 for state in states), rules.is_reversible
