"""What the lines of a problem file may say, and how rare each choice is in statements."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from judge.problem_file.entries import Changes


class Guess(NamedTuple):
    rarity: float  # 0 for the commonest choice; each 1 makes it a few times rarer
    lines: Changes

    def plus(self, other: Guess) -> Guess:
        return Guess(self.rarity + other.rarity, {**self.lines, **other.lines})


def guess(rarity: float = 0, **lines: str) -> Guess:
    return Guess(rarity, lines)


def likeliest(guesses: Iterable[Guess], most: int | None = None) -> list[Guess]:
    return sorted(guesses, key=lambda each: each.rarity)[:most]


FAR_FETCHED = 3.5  # rules that are rarer than this fit a sample by chance more often than not

# For each role: the symbols that usually have it, their rarities, and the rarity of any other.
SYMBOLS = {
    "open": ({".": 0.0, "0": 0.2, "1": 0.6, "L": 0.5, "O": 0.5, "o": 0.5, "#": 1.6}, 1.3),
    "wall": (
        {"#": 0.0, "-1": 0.0, "1": 0.2, "0": 0.6, "*": 0.6, "X": 0.4, "x": 1.0, ".": 1.2},
        1.6,
    ),
    "start": (dict.fromkeys("Ss@ArmKJ2YP", 0.0), 1.0),
    "goal": (dict.fromkeys("EGTBgetDda*+=3^$", 0.0), 1.0),
    "every": ({"1": 1.0, "H": 0.5}, 1.4),
    "any": ({}, 2.5),
    "cost": ({"x": 0.5}, 3.0),
    "chaser": ({"F": 1.0, "M": 1.0, "*": 1.5}, 4.0),
}
CORNER_TO_CORNER = (
    guess(0.3, start="top-left", goal="bottom-right"),
    guess(3.6, start="bottom-left", goal="top-right"),
)
GOALS = tuple(guess(1.8, goal=place) for place in ("border", "top-left", "bottom-right"))

MOVES_AMONG_WALLS = (
    guess(moves="4"),
    guess(0.9, moves="8"),
    guess(3.6, moves="1,0 0,1"),
    guess(3.6, moves="knight"),
    guess(4, moves="slide"),
)
MOVES_ON_A_BOARD = (guess(moves="knight"), guess(1, moves="8"), guess(1, moves="4"))
MOVES_IN_LAYERS = (guess(moves="6"),)
WITHOUT_A_NUMBER = (guess(), guess(2.5, break_walls="1"))
WITH_A_NUMBER = (  # {} is its name
    guess(0.2, limit="{}"),
    guess(0.7, limit="{} - 1"),
    guess(0.3, break_walls="{}"),
    guess(1.2, break_walls="{} in a row"),
    guess(1.0, limit="{}", cost="turns"),
)

_ROUTES = (guess(0.2, answer="route"), guess(0.2, answer="route_cells"))
_WHICH_ROUTES = (
    guess(which_route="shortest"),
    guess(0.6, which_route="any"),
    guess(0.6, which_route="first D L R U"),
    *(guess(2.5, which_route=f"first {order}") for order in ("U D L R", "U R D L", "R D L U")),
)
TO_A_GOAL = (
    guess(answer="moves"),
    guess(0.1, answer="reachable"),
    guess(0.5, answer="cells"),
    guess(1.5, answer="turns"),
    *(route.plus(which) for route in _ROUTES for which in _WHICH_ROUTES),
    *(_ROUTES[1].plus(which).plus(guess(first_index="0")) for which in _WHICH_ROUTES),
)
FROM_THE_STARTS = (
    guess(0.3, answer="reached"),
    guess(0.5, answer="farthest"),
    guess(2.0, answer="unreached"),
    guess(0.2, answer="table"),
    guess(0.4, answer="table", table_wall="0"),
    guess(0.5, answer="table", any_spacing="yes"),
    guess(1.0, answer="table", table_width="1"),
)
WITHOUT_ENDS = (
    guess(0.4, answer="regions"),
    guess(1.4, answer="largest_region"),
    guess(2.0, answer="diameter"),
    guess(0.5, answer="regions", output="{answer}\\n{largest_region}"),
    guess(0.6, answer="regions", output="{answer} {largest_region}"),
    guess(0.5, answer="regions", output="{answer}\\n{region_sizes}"),
    guess(0.7, answer="regions", output="{answer}\\n{region_sizes}", any_spacing="yes"),
    guess(1.5, answer="region_sizes"),
    guess(1.8, answer="unreached", start="border"),
)
