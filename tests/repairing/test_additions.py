"""Edits that write a new statement, or change several. Nothing here compiles or runs a program."""

import functools
import unittest

from judge.repair.edits import Setting, all_edits
from judge.source.code import Code, changed
from tests.repairing import programs
from tests.support import edited

FOUR_IFS = """\
#include <iostream>
#include <queue>
using namespace std;
int n, m, seen[9][9];
char g[9][9];
queue<pair<int, int>> q;
int search(int sx, int sy, int gx, int gy) {
    q.push({sx, sy});
    seen[sx][sy] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (x == gx && y == gy) return 1;
        if (g[x + 1][y] == '.' && !seen[x + 1][y]) { seen[x + 1][y] = 1; q.push({x + 1, y}); }
        if (g[x][y + 1] == '.' && !seen[x][y + 1]) { seen[x][y + 1] = 1; q.push({x, y + 1}); }
    }
    return 0;
}
int main() {
    int a, b, c, d;
    cin >> n >> m;
    cin >> a >> b >> c >> d;
    a--; b--; c--; d--;
    for (int i = 0; i < n; i++) cin >> g[i];
    cout << search(a, b, c, d) << endl;
}
"""


def squeezed(text):
    return "".join(text.split())


@functools.cache
def variants(text, language, outputs):
    edits = all_edits(Code(text, language), Setting("01.#", outputs))
    return {squeezed(changed(text, edit.changes)) for edit in edits}


class Additions(unittest.TestCase):
    def assert_offered(self, language, wrong, right, outputs="3\n\n"):
        self.assertNotEqual(squeezed(wrong), squeezed(right))
        self.assertTrue(squeezed(right) in variants(wrong, language, outputs), right)

    def test_debug_prints_go_together(self):
        wrong = edited(programs.C, "head++;", 'head++;\nprintf("%d %d\\n", x, y);')
        wrong = edited(wrong, "tail++;", 'tail++;\nputs("pushed");')
        self.assert_offered("c", wrong, programs.C)

    def test_a_missing_mark(self):
        wrong = edited(programs.C, "g[nx][ny] = 1;", "")
        self.assert_offered("c", wrong, edited(wrong, "tail++", "g[nx][ny] = 1; tail++"))
        self.assert_offered("c++", edited(FOUR_IFS, "seen[sx][sy] = 1;", ""), FOUR_IFS)
        flood = "def go(x):\n    if seen[x]: return\n    {}\n    go(x + 1)\ngo(0)\n"
        self.assert_offered("python", flood.format(""), flood.format("seen[x] = True"))

    def test_missing_bounds_or_walls(self):
        wrong = edited(programs.C, "nx < 0 || ny < 0 || nx >= n || ny >= m || ", "")
        test = "if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;"
        self.assert_offered("c", wrong, edited(wrong, "if (g[nx]", f"{test} if (g[nx]"))
        wrong = edited(programs.C, " || g[nx][ny] == 1", "")
        test = "if (g[nx][ny] == 1) continue;"
        self.assert_offered("c", wrong, edited(wrong, "g[nx][ny] = 1", f"{test} g[nx][ny] = 1"))

    def test_the_other_base(self):
        self.assert_offered("c++", edited(FOUR_IFS, "a--; b--; c--; d--;", ""), FOUR_IFS)
        wrong = edited(
            programs.C, "< 0 || ny < 0 || nx >= n || ny >=", "< 1 || ny < 1 || nx > n || ny >"
        )
        halfway = edited(wrong, "nx < 1 || ny < 1", "nx < 0 || ny < 0")
        self.assert_offered("c", wrong, halfway)
        self.assert_offered("c", halfway, programs.C)

    def test_a_missing_return(self):
        self.assert_offered("c++", edited(FOUR_IFS, "return 0;", ""), FOUR_IFS)

    def test_a_search_that_goes_on_after_its_answer(self):
        walk = (
            "def walk(x):\n    if x > 3:\n        print(x)\n        {}\n    walk(x + 1)\nwalk(0)\n"
        )
        self.assert_offered("python", walk.format(""), walk.format("exit(0)"))

    def test_the_answer_for_no_route(self):
        right = edited(
            programs.C, "d[n - 1][m - 1]", "(d[n - 1][m - 1] == 0 ? -1 : d[n - 1][m - 1])"
        )
        self.assert_offered("c", programs.C, right, outputs="-1\n\n")

    def test_the_start_gets_the_tests_of_the_other_cells(self):
        for test in ("if (sx == gx && sy == gy) return 0;", "if (g[sx][sy] == 1) return 0;"):
            self.assert_offered("c++", FOUR_IFS, edited(FOUR_IFS, "while", f"{test} while"))

    def test_a_cell_that_was_never_reached(self):
        race = "int main(int x, int y) {{ if ({}) return 1; return 0; }}"
        right = race.format("(fire[x][y] == -1 || x < fire[x][y])")
        self.assert_offered("c", race.format("x < fire[x][y]"), right)

    def test_one_slip_in_several_statements(self):
        self.assert_offered("c++", FOUR_IFS.replace("== '.'", "!= '.'"), FOUR_IFS)

    def test_a_route_that_is_copied_at_each_step(self):
        traced = "route = ''\nfor step in input():\n    route {}\n{}print(route)\n"
        right = traced.format("+= step", "route = route[::-1]\n")
        self.assert_offered("python", traced.format("= step + route", ""), right)
