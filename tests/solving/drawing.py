"""Random problem files, drawn from all the keys."""

import random

from judge.definition.quantities import OF_WORTH
from judge.message import HarnessError
from judge.problem_file.entries import parse
from judge.problem_file.meaning import problem_of

TEXTS = ("", "", "", "100% ", 'a "b" \\ ', "*/ /* ??/ ??) ", "答案：", "%s%n {", "x" * 150)
TO_A_GOAL = ("moves", "cells", "turns", "reachable", "route", "route_cells")
ANSWERS = (
    *TO_A_GOAL,
    *TO_A_GOAL,
    *("reached", "unreached", "farthest", "table", "filled"),
    *("diameter", "regions", "largest_region", "region_sizes"),
)
MOVES = ("4", "4", "4", "4", "8", "knight", "1,0 0,1", "2,0 0,-1 -1,1", "slide")
MOVES += ("straight 2", "straight k", "leap 1 3", "leap k time")
CASES = ("one", "one", "counted", "until end", "until 0 0", "until -1", "until END", "2")
# Open symbols, walls, and two more for the ends or the chasers.
PACKED = ((". x y", "#", "S E F"), ("0 1 2 3", "* X", "' \\ \""), ("□ 甲", "■", "起 终 火"))
SPACED = (*PACKED, ("0 10 11", "-1 -2", "1 2 3"))


def drawn_problem(seed):
    """The first sound file of a seed, with its problem."""
    rng = random.Random(seed)
    while True:
        text = "".join(f"{key} = {value}\n" for key, value in _Drawing(rng).keys.items())
        try:
            return text, problem_of(parse(text, "drawn.problem"), "drawn")
        except HarnessError:
            continue


class _Drawing:
    def __init__(self, rng):
        self.pick, self.rng = rng.choice, rng
        self.keys = {"cases": self.pick(CASES), "first_index": self.pick("01")}
        self.keys.update(answer=self.pick(ANSWERS), k="0..3", time="1..9")
        self.axes = ["row", "col"]
        self.lines = [self.sizes(), self.pick(("k time", "time k way"))]
        if "way" in self.lines[-1]:
            self.keys["way"] = "N East"
        self.marks = self.grid()
        self.ends()
        self.steps()
        if self.sometimes(3):
            self.further_steps()
        self.output()
        self.keys["input"] = " / ".join(filter(None, self.lines))

    def sometimes(self, one_in):
        return self.rng.randrange(one_in) == 0

    def sizes(self):
        kind = self.pick(("flat", "flat", "flat", "side", "layers", "area", "fixed"))
        if kind == "side":
            self.keys["side"] = "1..9"
            return "side"
        self.keys.update(rows="1..9", cols="1..60")
        if kind == "fixed":
            self.keys.update(rows="4", cols="5")
            return ""
        if kind == "area" or (kind == "layers" and self.sometimes(3)):
            self.keys.update(rows="1..900", cols="1..100000", area="1..90")
        if kind == "layers":
            self.keys["layers"] = "1..3"
            self.axes.append("layer")
            return "layers rows cols"
        return self.pick(("rows cols", "cols rows"))

    def cell(self, role):
        return " ".join(f"{role}_{axis}" for axis in self.rng.sample(self.axes, len(self.axes)))

    def listed(self, role):
        self.keys[f"{role}s"] = "1..4"
        extra = "" if role in ("wall", "open") else self.pick(("", f" {role}z"))
        self.lines += [f"{role}s", f"{role}s* {self.cell(role)}{extra}"]

    def grid(self):
        kind = self.pick(("grid", "grid", "grid", "spaced_grid", "spaced_grid", "wall", "open", ""))
        self.floors = []
        if "grid" not in kind:
            if kind:
                self.listed(kind)
            elif self.keys.get("cols") == "1..60" and "layers" not in self.keys:
                self.lines[0], self.keys["margin"] = "", "1"
            return []
        floors, walls, marks = map(str.split, self.pick(PACKED if kind == "grid" else SPACED))
        self.floors = floors[: self.pick((1, 2, 4))]
        self.keys.update(
            open=" ".join(self.floors), wall=" ".join(walls[: self.pick((0, 1, 1, 2))])
        )
        self.lines.append(kind)
        return marks

    def ends(self):
        for role, mark in zip(("start", "goal"), self.marks or ("", "")):
            kind = self.pick(
                ("corner", "border", "given", "square", "list", "mark", "mark", "many")
            )
            if kind == "given":
                self.lines.insert(self.pick((1, len(self.lines))), self.cell(role))
            elif kind == "square" and "side" in self.keys:
                self.lines.append(f"{role}_square")
            elif kind == "list":
                self.listed(role)
            elif kind == "border":
                self.keys[role] = "other border" if role == "goal" and self.sometimes(2) else kind
            elif kind == "many" and mark:
                self.keys[role] = f"every {mark}{self.pick(('', ' or none'))}"
            elif kind == "mark" and mark:
                self.keys[role] = self.pick((mark, mark, self.marks[0]))
            else:
                self.keys[role] = self.pick(("top-left", "top-right", "bottom-left", "1,1"))
        if self.sometimes(3):
            self.keys["ends_on_walls"] = self.pick(("yes", "start", "goal"))
        if self.sometimes(6):
            self.listed("query")

    def steps(self):
        keys, floors = self.keys, self.floors
        keys["moves"] = self.pick(MOVES + ("6", "0,0,2 4") * 9 * ("layers" in keys))
        if self.sometimes(3):
            prices = self.pick(((0, 1), (2, 2), (0, 2, 5), (2, 3, 4, 5), (10**9 - 1, 7)))
            by_symbol = " ".join(f"{floor}:{price}" for floor, price in zip(floors, prices))
            keys["cost"] = self.pick(
                (
                    by_symbol,
                    by_symbol,
                    f"{by_symbol} with start",
                    "turns",
                    "same:0 different:1",
                    "same:3",
                )
            )
        if floors[1:] and self.sometimes(5):
            pairs = f"{floors[0]}>{floors[1]} {floors[1]}>{floors[1]}"
            keys["step"] = self.pick(("same", "different", pairs, f"same {pairs}"))
        if self.sometimes(5):
            keys["break_walls"] = self.pick(("1", "k", "k - 1", "k in a row"))
        if self.sometimes(5):
            keys["limit"] = self.pick(("4", "time", "time - 2", "10^12"))
        if self.marks and self.sometimes(3):
            keys["chaser"] = self.marks[2]
            if floors[1:] and self.sometimes(2):
                keys["shelter"] = floors[1]

    def further_steps(self):
        keys, floors = self.keys, self.floors
        for key in ("break_walls", "chaser", "shelter"):
            keys.pop(key, None)
        if keys["moves"].startswith(("slide", "straight", "leap")):
            keys["moves"] = "4"
        values = {
            "jumps": (
                "knight",
                "within 2",
                "knight at most k",
                "0,2 2,0 at most 1",
                "8 at most k - 1",
            ),
            "keys": (
                " for ".join(floors[-2:]),
                " for ".join(map(" ".join, (floors[:2], floors[2:]))),
            ),
        }
        prices = " ".join(map(":".join, zip(floors, self.pick(("01", "22", "0253")))))
        values["cost"] = [f"{prices} with start"]
        kind = self.pick(("jumps", *["keys", "keys", "cost"] * len(floors[1:])))
        keys[kind] = self.pick(values[kind])

    def output(self):
        keys, answer = self.keys, self.keys["answer"]
        fields = ["{case}", "{rows}", "{layers}", "{time}", *["{way}"] * ("way" in keys)]
        others = ["{reached}", "{unreached}", "{table}", "{diameter}", "{regions}"]
        others += ["{largest_region}", "{region_sizes}"]
        if answer.startswith("route"):
            others = ["{moves}", "{cells}"]
            keys["which_route"] = self.pick(("shortest", "any", "first", "first U R D L"))
            keys["cell"] = self.pick(("{row} {col}", "({col}%, {row})"))
            if keys["moves"] == "knight":
                keys["letters"] = "a b c d e f g h"
        elif answer in TO_A_GOAL:
            others += ["{moves}", "{cells}"]
        if answer in OF_WORTH and self.floors and self.sometimes(2):
            keys["worth"] = " ".join(map(":".join, zip(self.floors[::-1], self.pick(("1", "321")))))
        is_checked = keys.get("which_route") in ("shortest", "any")
        parts = [
            self.pick(TEXTS),
            self.pick(["", *fields]),
            " ",
            self.pick(["", "", *others]),
            "\\n",
        ]
        before = "" if self.sometimes(2) or is_checked else "".join(parts)
        after = "" if is_checked else self.pick(("", "", "", " end", "\\n"))
        keys["output"] = before + ("Yes" if answer == "reachable" else "{answer}") + after
        keys["no_route"] = "none" if is_checked else self.pick(TEXTS) + self.pick(["-1", *fields])
        if answer in ("table", "filled"):
            keys.update(table_width=self.pick("0013"), table_wall=self.pick(("-1", "%", "墙")))
            keys["fill"] = self.pick(("2", "%d", "水"))
