"""What `test` shows of a run."""

import unittest

from judge.inputs.maze import Maze
from judge.judging.results import Account, Step
from judge.report.columns import beside
from judge.report.run import panels_of
from tests.support import JudgeTest

COUNTS_CELLS = """rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
dist = [[0] * cols for _ in range(rows)]
dist[0][0] = 1
todo = [(0, 0)]
for r, c in todo:
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < rows and 0 <= x < cols and grid[y][x] == "0" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            todo.append((y, x))
print(dist[-1][-1])
"""


class RunInTheReport(JudgeTest):
    def on_own_case(self, source, expected):
        return self.one_case(source, expected=expected, name="mine.py")

    def test_the_tables_stand_beside_the_maze_and_the_right_distances(self):
        arguments = "test", "acwing-844", self.write("mine.py", COUNTS_CELLS)
        report = self.judge(*arguments).stdout
        self.assertRegex(report, r"route +right distances +dist")
        self.assertRegex(report, r"Line 11 printed \d, and the expected output has \d there")
        self.assertLess(report.count("\n"), 32)

    def test_json_has_the_line_and_the_tables(self):
        source = "a = [[0, 0]]\na[0][1] = 5\nprint('x')\nprint(a[0][1])\n"
        explanation = self.json(*self.on_own_case(source, "x\n6\n"))["explanation"]
        cells = [{"index": [0, 0], "value": 0, "line": 1}, {"index": [0, 1], "value": 5, "line": 2}]
        self.assertEqual(explanation["printed_by"], 4)
        self.assertEqual(explanation["tables"], [{"name": "a", "cells": cells}])

    def test_a_word_within_the_tolerance_is_not_the_wrong_one(self):
        arguments = self.on_own_case("print(1.001)\nprint(7)\n", "1\n2\n")
        self.assertEqual(
            self.json(*arguments, "--tolerance", "0.01")["explanation"]["printed_by"], 2
        )

    def test_a_constant_is_told_with_the_last_test(self):
        arguments = self.on_own_case("n = 1\nif n > 0:\n    print('\\x1b[2J')\n", "1\n")
        report = self.judge(*arguments).stdout
        self.assertIn("The last test before that, on line 2, was true.", report)
        self.assertNotIn("\x1b", report)

    def test_a_crash_shows_its_last_steps_in_chinese(self):
        arguments = self.on_own_case("todo = [3]\ntodo.pop()\ntodo.pop()\n", "1\n")
        report = self.judge(*arguments, "--lang", "zh").stdout
        self.assertRegex(report, r"2 \| todo.pop\(\) +从 todo 取出 3\n +3 \| todo.pop\(\)\n")


class OwnTables(unittest.TestCase):
    def drawn(self, stores, filled=()):
        cells = {at: Step("fill", 1, value=-1) for at in filled}
        cells.update({at: Step("store", 2, value=value) for at, value in stores.items()})
        account = Account(False, [], {"d": cells}, {})
        return [line.split() for line in beside([], panels_of(account, Maze(("..",))))]

    def test_a_table_that_counts_from_1_keeps_its_subscripts(self):
        self.assertEqual(self.drawn({(1, 1): 0, (1, 2): 1}), [["d"], ["1", "2"], ["[1]", "0", "1"]])

    def test_a_filled_array_is_cut_to_the_maze(self):
        filled = [(row, col) for row in range(4) for col in range(4)]
        self.assertEqual(self.drawn({(0, 0): 0}, filled), [["d"], ["0", "1"], ["[0]", "0", "-1"]])

    def test_a_third_subscript_gives_a_grid_for_each_value(self):
        self.assertEqual(self.drawn({(0, 0, 0): 5, (0, 1, 3): 6})[0], ["d[][][0]", "d[][][3]"])
        self.assertEqual(self.drawn({(0, 0, 0): 5, (3, 0, 1): 6})[0], ["d[0][][]", "d[3][][]"])
