"""The steps of small programs, each worked out by hand."""

import unittest
from unittest import mock

from judge.report.run import element, written
from judge.running.build import QUICK_FLAGS, build, source_from
from judge.running.runner import Limits
from judge.tracing.tracer import Tracer
from tests.support import needs, needs_cxx

LIMITS = Limits(seconds=10)

IN_C = r"""#include <stdio.h>
#include <string.h>
#define int long long
typedef struct { int r, c; } Cell;
Cell queue[9]; int dist[1000][1000], tail; char row[2][9];
void mark(int table[][1000]) { table[1][1] = 7; }
signed main(void) {
    int i, j, n;
    for (i = 0; i < 1000; i++) for (j = 0; j < 1000; j++) dist[i][j] = -1;
    while (scanf("%lld", &n) == 1 && n) scanf("%s", row[1]);
    queue[tail++] = (Cell){1, 0};
    if (n > 0 || tail > 1) puts("never");
    dist[queue[0].r][n] += 3;
    mark(dist);
    printf("%lld\n", dist[1][0]);
    return 0;
}
"""
IN_CXX = r"""#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
#define rep(i, n) for (int i = 0; i < n; i++)
using namespace std;
struct Node { int cost; char move; };
int main() {
    ios::sync_with_stdio(false);
    int n; cin >> n;
    vector<vector<Node>> best(n, vector<Node>(n));
    queue<tuple<int, int, bool>> open;
    open.emplace(1, 0, true);
    auto [r, c, key] = open.front(); open.pop();
    auto reach = [&, r = r, c = c](int cost) { best[r][c] = {cost, 'D'}; return best[r][c].cost; };
    rep(k, 1) key ? n = 5 : n = 6;
    cout << "cost " << reach(n) << "\n";
    unsigned char small[2] = {}; for (auto &each : small) each = 255;
    small[1]++;
}
"""
IN_PYTHON = """'''A docstring.'''
from __future__ import annotations
from collections import deque
def fill(grid):
    global total
    grid[-1][0] = total = 4
n = int(input()); dist = [[-1] * n for _ in range(n)]
todo = deque(); todo.append((1, 0))
while todo:
    r, c = todo.popleft()
    if r < 0 or not c: fill(dist)
seen = {}; seen[r, c] = True
print(total, dist[n - 1][0])
"""
IN_JAVA = """import java.io.*;
import java.util.*;
public class Main {
    static class Cell { int r, c; Cell(int r, int c) { super(); this.r = r; this.c = c; } }
    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(System.out);
        int[][] dist = new int[2][2];
        Arrays.fill(dist[1], 9);
        Deque<Cell> open = new ArrayDeque<>();
        open.add(new Cell(1, 0));
        search: while (true) {
            Cell at = open.poll();
            if (dist[at.r][at.c]++ > 0) break search;
        }
        out.println(dist[1][0]);
        out.close();
    }
}
"""


def tracer_of(name, text):
    return Tracer(build(source_from(name, text.encode()), QUICK_FLAGS))


def told(step):
    if step.kind in ("test", "output"):
        return f"{step.line} {step.kind} {step.text} {written(step.value)} {step.name}".strip()
    return f"{step.line} {step.kind} {element(step.name, step.index)} {written(step.value)}"


class TracedSteps(unittest.TestCase):
    def trace(self, name, text, stdin=""):
        return tracer_of(name, text).trace(stdin.encode(), LIMITS)

    def assert_steps(self, trace, *wanted):
        """They come in this order, with others between."""
        all_steps = list(map(told, trace.steps))
        left = iter(all_steps)
        for step in wanted:
            self.assertIn(step, left, all_steps)

    def origins(self, trace):
        return [told(step) for step in trace.printed[-1].origins]

    def cell(self, trace, name, *index):
        store = trace.tables[name][index]
        return store.value, store.line

    def test_c(self):
        trace = self.trace("a.c", IN_C.replace("\n", "\r\n"), "1 .#\n0\n")
        self.assert_steps(
            trace,
            "10 store n 1",
            '10 store row[1] ".#"',
            "11 store tail 1",
            "11 store queue[0] {r: 1, c: 0}",
            "12 test n > 0 || tail > 1 false tail > 1",
            "13 store dist[1][0] 2",
            "6 store table[1][1] 7",
            "15 output 2\n ?",
        )
        self.assertTrue(trace.whole, "a million stores that fill an array are one step")
        cells = [self.cell(trace, "dist", *at) for at in ((0, 1), (1, 0), (1, 1))]
        self.assertEqual(cells, [(-1, 9), (2, 13), (7, 14)])
        self.assertEqual(self.origins(trace), ["13 set dist[1][0] 2"])

    @needs_cxx
    def test_cxx(self):
        trace = self.trace("a.cpp", IN_CXX, "2\n")
        self.assert_steps(
            trace,
            "10 store n 2",
            "13 push open [1, 0, true]",
            "14 store key true",
            "14 pop open [1, 0, true]",
            "16 store k 0",
            "16 store n 5",
            "15 store best[1][0] {cost: 5, move: 'D'}",
        )
        self.assertEqual(self.cell(trace, "best.cost", 0, 0), (0, 11))
        self.assertEqual([self.cell(trace, "small", at) for at in (0, 1)], [(255, 18), (0, 19)])
        self.assertEqual([piece[:2] for piece in trace.printed], [("cost 5\n", 17)])
        self.assertIn("15 set best[1][0].cost 5", self.origins(trace))

    def test_python(self):
        trace = self.trace("a.py", IN_PYTHON, "2\n")
        self.assert_steps(
            trace,
            "7 store dist [[-1, -1], [-1, -1]]",
            "8 push todo [1, 0]",
            "10 pop todo [1, 0]",
            "11 test r < 0 or not c true not c",
            "6 store grid[1][0] 4",
            "9 test todo false",
            "12 store seen[1][0] true",
        )
        self.assertEqual(self.origins(trace), ["6 set total 4", "11 set dist[1][0] 4"])

    @needs("javac")
    def test_java(self):
        trace = self.trace("Main.java", IN_JAVA)
        self.assert_steps(
            trace, "8 store dist[1] [9, 9]", "10 push open {r: 1, c: 0}", "12 pop open {r: 1, c: 0}"
        )
        self.assertEqual(trace.printed[0][:2], ("10\n", 15))
        self.assertEqual(self.origins(trace), ["13 set dist[1][0] 10"])

    def test_a_store_that_the_log_missed_is_not_credited_to_another_line(self):
        text = "a = [1]\nb = a\nb[0] = 2\nprint(a[0])\n"
        self.assertEqual(self.origins(self.trace("a.py", text)), [])

    def test_a_file_keeps_the_encoding_that_it_names(self):
        text = "# coding: gbk\nprint(1)  # 迷宫\n".encode("gbk")
        trace = Tracer(build(source_from("a.py", text))).trace(b"", LIMITS)
        self.assertEqual(trace.printed[0][:2], ("1\n", 2))

    def test_output_that_looks_like_a_record_gives_no_run(self):
        self.assertIsNone(self.trace("a.py", "print(chr(30) + '99 1' + chr(31))\n"))

    def test_a_function_may_begin_with_a_decorator(self):
        text = """from functools import lru_cache
def solve(n):
    @lru_cache(None)
    def ways(k): return k + 1
    print(ways(n))
solve(2)
"""
        self.assertEqual(self.trace("a.py", text).printed[0][:2], ("3\n", 5))

    def test_a_subscript_that_its_statement_changes_names_the_element_that_was_set(self):
        trace = self.trace("a.py", "up, x = [5, 6], 0\nup[x], x = 7, 1\n")
        self.assertEqual([self.cell(trace, "up", at) for at in (0, 1)], [(7, 2), (6, 1)])

    def test_a_name_in_round_brackets_of_a_subscript_is_not_taken_for_a_target(self):
        trace = self.trace("a.py", "dist, r = {}, 1\ndist[(r, 0)] = 7\nprint(r)\n")
        self.assertEqual(self.cell(trace, "dist", 1, 0), (7, 2))
        self.assertEqual(self.origins(trace), ["1 set r 1"])

    def test_a_comprehension_has_its_own_variable(self):
        trace = self.trace("a.py", "r = 0\nprint([r for r in range(1)])\n")
        self.assertEqual(self.origins(trace), [])

    def test_a_copy_that_prints_something_else_gives_no_run(self):
        self.assertIsNone(self.trace("a.py", "print(len(open(__file__).read()))\n"))

    @mock.patch("judge.tracing.tracer._ROOM", 8000)
    def test_a_late_crash_gives_its_last_steps_and_no_tables(self):
        text = "a = [0] * 5000\nfor i in range(len(a) + 1):\n    a[i] = i\n"
        trace = self.trace("a.py", text)
        self.assertEqual((trace.ending, trace.whole, trace.tables), ("crashed", False, {}))
        self.assertEqual(told(trace.steps[-3]), "3 store a[4999] 4999")
        self.assertEqual(trace.steps[-1][:2], ("line", 3))

    @mock.patch("judge.tracing.tracer._ROOM", 400)
    def test_an_endless_loop_is_stopped_by_its_steps(self):
        tracer = tracer_of("a.c", "int main(void) {\nint i = 0;\nfor (;;)\ni = !i;\n}\n")
        trace = tracer.trace(b"", Limits(seconds=0.1))
        self.assertEqual((trace.ending, trace.steps[-1].line), ("stopped", 4))
        self.assertLess(len(trace.steps), 400)
        self.assertEqual(tracer.count(b"", LIMITS, 1000)[:2], ({1: 1, 2: 1, 4: 998}, True))

    def test_counts_include_the_loops_that_fill_arrays(self):
        counts = tracer_of("a.c", IN_C.replace("\n", "\r\n")).count(b"0\n", LIMITS)
        self.assertEqual((counts.lines[9], counts.lines[6], counts.stopped), (10**6, 1, False))
