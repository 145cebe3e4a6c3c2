"""`watch`, as a user runs it."""

import json
from xml.etree import ElementTree

from tests.support import JudgeTest, edited, solution

OPEN = "4 4\n" + "0 0 0 0\n" * 4
CORRIDORS = "3 3\n0 0 0\n0 1 0\n0 0 0\n"

# A right program for acwing-844. The tests put a mistake into it.
BFS = """\
import sys
rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
start, goal = (0, 0), (rows - 1, cols - 1)
queue, seen, answer = [(*start, 0)], {start}, None
while queue:
    row, col, distance = queue.pop(0)
    print("visit", row, col, file=sys.stderr)
    if (row, col) == goal and answer is None:
        answer = distance
    for r, c in (row, col + 1), (row - 1, col), (row + 1, col), (row, col - 1):
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "0" and (r, c) not in seen:
            seen.add((r, c))
            queue.append((r, c, distance + 1))
print(answer)
"""


def cells(search):
    return [(step["row"], step["col"]) for step in search["steps"]]


def faults(search):
    return [(n, step["fault"]) for n, step in enumerate(search["steps"], 1) if "fault" in step]


class WatchTest(JudgeTest):
    def watch(self, *arguments, **environment):
        done = self.judge("watch", *arguments, **environment)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def searches(self, problem, maze, *flags):
        shown = self.watch(problem, "--input", self.write("my maze.in", maze), "--json", *flags)
        return json.loads(shown)["searches"]

    def own(self, source, maze=OPEN, problem="acwing-844"):
        return self.searches(problem, maze, "--program", self.write("mine.py", source))[1]


class Outputs(WatchTest):
    def test_the_terminal_the_picture_and_the_page(self):
        self.assertRegex(self.watch("hdu-1429"), r"\[2/\d\] keys? a")
        self.watch("hdu-1429", "--step", "2", "--output", "图 1.svg")
        text = "".join(ElementTree.parse(self.folder / "图 1.svg").getroot().itertext())
        self.assertRegex(text, r"Step 2: took \(1,0\) with keys? a at cost 1")
        self.watch("hdu-1429", "--output=-a.html", "--lang", "zh")
        self.assertIn("广搜", (self.folder / "-a.html").read_text("utf-8"))

    def test_a_file_is_replaced_only_with_force(self):
        for name in ["old.svg", "old.record"]:
            self.write(name, "mine")
            self.assert_error(self.judge("watch", "acwing-844", "--output", name), "--force")
            self.assertEqual((self.folder / name).read_text(), "mine")
            self.watch("acwing-844", "--output", name, "--force")
            self.assertRegex((self.folder / name).read_text("utf-8"), "^(<svg|mazekit record 1\n)")

    def test_wrong_usage(self):
        for flags, phrase in [
            (["--output", "a.png"], "NAME.svg"),
            (["--output", "nowhere/a.svg"], "nowhere/a.svg: No such file"),
            (["--step", "1"], "--step needs"),
            (["--case", "2"], "only 1 maze"),
            (["--input", self.write("bad.in", "2 2\n0 0\n0 7\n")], "line 3"),
            (["--program", self.write("bad.c", "int main(")], "does not compile"),
        ]:
            self.assert_error(self.judge("watch", "acwing-844", *flags), phrase)

    def test_a_large_maze_is_refused_with_the_limit(self):
        maze = "600 600\nA" + ("." * 599 + "\n.") * 599 + "." * 598 + "B\n"
        done = self.judge("watch", "cses-1193", "--input", self.write("large.in", maze))
        self.assert_error(done, "100,000")
        lines = "start = A", "goal = B", "rows = 1..600", "cols = 1..600", "promise = only-route"
        self.write("a.problem", "\n".join(lines))
        self.assert_error(self.judge("watch", "a.problem", "--input", "large.in"), "100,000")
        small = self.write("small.in", "2 2\nA.\n.B\n")
        self.assert_error(self.judge("watch", "a.problem", "--input", small), "only one route")

    def test_a_failure_offers_watch_only_if_its_maze_is_small_enough(self):
        text = edited(
            solution("cses-1192"), "return rooms;", "return rooms + (rows * cols >= FAILS_FROM);"
        )
        for cells, is_offered in ((1, True), (100_001, False)):
            source = self.write("mine.c", f"#define FAILS_FROM {cells}\n{text}")
            shown = self.judge("test", "cses-1192", source, "--shrink-seconds", "1").stdout
            self.assertEqual(("Rerun:" in shown, "Watch:" in shown), (True, is_offered))

    def test_a_problem_file(self):
        self.write("herb.problem", "start = @\ngoal = *\nmoves = 8\n")
        (search,) = self.searches("herb.problem", "2 2\r\n@#\r\n#*")
        self.assertEqual(cells(search), [(0, 0), (1, 1)])


class Programs(WatchTest):
    def test_another_order_within_one_distance_is_no_fault(self):
        right, own = self.searches("acwing-844", OPEN, "--program", self.write("a.py", BFS))
        self.assertNotEqual(cells(own), cells(right))
        self.assertEqual(sorted(cells(own)), sorted(cells(right)))
        self.assertEqual(own["remarks"], ["Its output is right.", "It takes nearer cells first."])

    def test_coordinates_from_one(self):
        own = self.own(edited(BFS, '"visit", row, col', '"visit", row + 1, col + 1'))
        self.assertEqual((cells(own), faults(own)), (cells(self.own(BFS)), []))

    def test_a_search_from_the_goal_is_breadth_first(self):
        own = self.own(edited(BFS, "start, goal =", "goal, start ="))
        self.assertEqual((cells(own)[0], faults(own)), ((3, 3), []))

    def test_a_stack_is_caught_at_its_first_wrong_step(self):
        own = self.own(edited(BFS, "pop(0)", "pop()"), CORRIDORS)
        self.assertEqual(faults(own), [(3, "order")])
        self.assertIn("step 3: it took (2,0) at cost 2 before (0,1) at cost 1", own["remarks"][-1])

    def test_marking_on_pop_takes_a_cell_once_for_each_shortest_route(self):
        own = self.own(edited(BFS, "seen.add((r, c))", "seen.add((row, col))"))
        self.assertEqual(cells(own).count((3, 3)), 20)
        self.assertEqual([fault for _, fault in faults(own)], ["again"] * (len(cells(own)) - 16))

    def test_a_wall_and_the_outside(self):
        own = self.own(edited(BFS, 'and grid[r][c] == "0" ', ""), CORRIDORS)
        self.assertEqual(faults(own), [(5, "wall")])
        own = self.own(edited(BFS, "0 <= r", "-1 <= r"), CORRIDORS)
        self.assertEqual((faults(own)[0], cells(own)[2]), ((3, "outside"), (-1, 0)))

    def test_a_cell_may_be_taken_once_for_each_of_its_states(self):
        visits = "".join(f"visit 0 {col}\\n" for col in [1, 0, 1, 2, 1])
        source = f'import sys\nsys.stderr.write("{visits}")\nprint(4)'
        self.assertEqual(
            faults(self.own(source, "2 4 9\na@A^\n****\n", "hdu-1429")), [(5, "again")]
        )

    def test_the_fire_and_the_runner_may_each_take_a_cell(self):
        visits = "".join(f"visit 1 {col}\\n" for col in [0, 1, 2, 3, 2, 3])
        source = f'import sys\nsys.stderr.write("{visits}")\nprint(2)'
        self.assertEqual(faults(self.own(source, "1\n3 4\n####\nF.J.\n####\n", "uva-11624")), [])

    def test_visits_are_shown_up_to_the_limit(self):
        source = 'import sys\nfor _ in range(200): sys.stderr.write("visit 0 0\\n" * 999)'
        own = self.own(source)
        self.assertEqual(len(own["steps"]), 100_000)
        self.assertIn("first 100,000", own["remarks"][-1])

    def test_a_route_ends_at_its_first_wrong_cell(self):
        own = self.own('print("YES 4 RDDR")', "3 3\nA..\n.#.\n..B\n", "cses-1193")
        self.assertEqual([(at["row"], at["col"]) for at in own["route"]], [(0, 0), (0, 1), (1, 1)])
        self.assertIn("wall at (1, 1)", own["remarks"][0])

    def test_the_first_maze_that_fails_is_shown(self):
        mazes = "1 1 2\nSE\n\n1 1 3\nS.E\n\n0 0 0\n"
        source = (
            "import sys\nfor n in range(sys.stdin.read().count('S')):\n"
            "    print('visit 0 0', n, file=sys.stderr)\n    print('Escaped in 1 minute(s).')"
        )
        right, own = self.searches("poj-2251", mazes, "--program", self.write("a.py", source))
        self.assertEqual((len(cells(right)), cells(own)), (3, [(0, 1)]))

    def test_nothing_is_claimed_where_only_a_reference_knows_the_rules(self):
        self.write("right.py", BFS)
        lines = "input = rows cols / spaced_grid", "open = 0", "wall = 1", "reference = right.py"
        own = self.own(
            edited(BFS, "pop(0)", "pop()"), "1 2\n0 0\n", self.write("a.problem", "\n".join(lines))
        )
        self.assertEqual((len(cells(own)), own["remarks"]), (2, ["Its output is right."]))

    def test_unconfirmed_lines_give_no_verdict(self):
        problem = self.write("a.problem", "start = S\ngoal = E\nmoves = 4\nunconfirmed = moves\n")
        for answer in (1, 2):
            (remark,) = self.own(f"print({answer})", "2 2\nS.\n.E\n", problem)["remarks"]
            self.assertIn("UNSURE: there is no verdict", remark)

    def test_what_fails_before_it_runs_is_not_called_right(self):
        huge = solution("acwing-844") + "int huge[100000000];\n"
        shown = self.watch("acwing-844", "--program", self.write("huge.c", huge), "--json")
        self.assertEqual(json.loads(shown)["verdict"], "MLE")
        old = solution("luogu-p1443") + 'int one(void) { return atoi("1"); }\n'
        done = self.judge("watch", "luogu-p1443", "--program", self.write("old.c", old))
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, "does not compile: .*implicit.*atoi")

    def test_the_line_that_it_suggests_works(self):
        for name, source in {
            "a.py": "import sys\nrow = col = 0\nLINE\n",
            "a.c": "#include <stdio.h>\nint main(void) { int row = 0, col = 0;\nLINE\nreturn 0; }",
        }.items():
            words = ["acwing-844", "--program", self.write(name, source.replace("LINE", ""))]
            line = json.loads(self.watch(*words, "--json"))["line_to_add"]
            self.write(name, source.replace("LINE", line))
            self.assertEqual(
                cells(json.loads(self.watch(*words, "--json"))["searches"][1]), [(0, 0)]
            )
