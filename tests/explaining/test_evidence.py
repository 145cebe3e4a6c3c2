"""What an explanation may say, and what it may cost."""

import re
import unittest
from unittest import mock

from judge.cases.case import case_of
from judge.catalogue import loading, statements
from judge.explain import cautions
from judge.explain.source_signs import clearing_lines, costly_lines
from judge.inputs.maze import FOUR_WAYS
from judge.judging.plan import Plan, limits_of
from judge.mistakes.habits import beliefs_to_test, orders_in
from judge.paths import ROOT
from judge.report.words import words
from judge.running.build import Source
from judge.running.runner import Run, Runner
from judge.source.code import Code
from judge.source.parts import recursions
from judge.submission import judge_source
from tests.support import JudgeTest, c_program, edited, solution, wrong

ID = "acwing-844"
SEARCH_CALL = 'printf("%d\\n", search('
# It gives up after too many entries, so it is wrong on large mazes, but quick and in bounds.
WRONG_WHEN_LARGE = """\
#include <stdio.h>
int h, w, g[100][100], far[100][100], d[] = {0, 1, 0, -1, 0}, entries, q[1 << 17];
int is_open(int r, int c) { return r >= 0 && c >= 0 && r < h && c < w && !g[r][c]; }
SEARCH
int main(void) {
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h * w; i++) scanf("%d", &g[i / w][i % w]);
    search(0, 0, far[0][0] = 1);
    printf("%d\\n", far[h - 1][w - 1] - 1);
    return 0;
}
"""
LATE_MARKS = """\
void search(int r, int c, int tail) {
    for (int head = 0; head < tail && !(tail >> 16); head++) {
        r = q[head] / w, c = q[head] % w;
        for (int j = 0; j < 4; j++) {
            int a = r + d[j], b = c + d[j + 1];
            if (!is_open(a, b) || (far[a][b] && far[a][b] <= far[r][c])) continue;
            far[a][b] = far[r][c] + 1;
            q[tail++] = a * w + b;
        }
    }
}"""
EVERY_ROUTE = """\
void search(int r, int c, int steps) {
    if (!is_open(r, c) || (far[r][c] && far[r][c] < steps) || ++entries >> 19) return;
    far[r][c] = steps;
    for (int j = 0; j < 4; j++)
        search(r + d[j], c + d[j + 1], steps + 1);
}"""


def explained(text, change=lambda run: run, **limits):
    """The explanation, and the limits of every run. `change` stands for another machine."""
    problem, real_run, given = loading.load(ID), Runner.run, []

    def run(runner, stdin, run_limits):
        given.append(run_limits)
        return change(real_run(runner, stdin, run_limits))

    limits = limits_of(problem)._replace(**limits)
    plan = Plan.of(problem, limits)._replace(shrink_seconds=600)
    with mock.patch.object(Runner, "run", run):
        return judge_source(plan, Source("mine.c", "c", text.encode())).explanation, given


def explained_without_sanitizers(text, fails_to_start=lambda runner: True):
    no_room = Run(stderr="ERROR: ReserveShadowMemoryRange failed while trying to map")

    def run(runner, stdin, limits, real_run=Runner.run):
        is_sanitized = "-fsanitize=address,undefined" in (runner._program.flags or ())
        is_missing = is_sanitized and fails_to_start(runner)
        return no_room if is_missing else real_run(runner, stdin, limits)

    with mock.patch.object(Runner, "run", run):
        return explained(text)[0]


class Budgets(unittest.TestCase):
    def test_a_slower_machine_makes_the_same_runs(self):
        text = wrong(ID, "never-up")
        told, runs = explained(text)
        slow, slow_runs = explained(text, lambda run: run._replace(cpu_ms=2 * run.cpu_ms + 3))
        self.assertEqual((slow.input, slow.causes), (told.input, ("missing-move",)))
        self.assertEqual(len(slow_runs), len(runs))

    def test_the_hunt_after_an_overflow_keeps_the_size_of_each_maze(self):
        problem = loading.load("spoj-bitmap")
        mazes = problem.read("2\n1 2\n01\n\n3 3\n001\n000\n000\n")
        prober = mock.Mock(problem=problem)  # every trial passes
        self.assertIsNone(cautions._harm(prober, case_of(problem, "mixed", mazes)))
        areas = {tuple(maze.area for maze in call.args[0]) for call in prober.trial.call_args_list}
        self.assertEqual(areas, {(2, 9)})

    def test_no_run_gets_many_times_the_memory(self):
        hog = "while (rows > 2) memset(kept = malloc(1 << 20), 1, 1 << 20); "
        text = edited(solution(ID), SEARCH_CALL, hog + SEARCH_CALL)
        headers = "#include <stdlib.h>\n#include <string.h>\nvoid *volatile kept;\n"
        _, runs = explained(headers + text, memory_mb=64)
        self.assertLessEqual(max(limits.memory_mb for limits in runs), 3 * 64)


class Restraint(JudgeTest):
    def test_a_harmless_stray_read_is_not_offered(self):
        stray = "{ volatile char few[2] = {0}; volatile int at = 2; (void)few[at]; } "
        stray += 'if (rows == 5) puts("99"); else '
        told = self.result_on(ID, edited(solution(ID), SEARCH_CALL, stray + SEARCH_CALL))
        self.assertIsNone(told["explanation"]["cause"])
        self.assertNotIn("sanitizer", str(told["explanation"]))

    def test_without_sanitizers_a_crash_that_a_larger_array_hides_is_not_named(self):
        text = edited(solution(ID), "static int frontier[CELLS];", "static int frontier[76];")
        crash = "if (rows * cols > (int)(sizeof frontier / sizeof(int))) abort(); "
        text = "#include <stdlib.h>\n" + edited(text, SEARCH_CALL, crash + SEARCH_CALL)
        told = explained_without_sanitizers(text)
        self.assertIsNone(told.cause)
        self.assertIn("or an index leaves the grid", words(told.message))

    def test_without_sanitizers_a_crash_that_a_larger_stack_hides_is_not_named(self):
        local = "{ volatile char own[12 << 20]; own[0] = own[1]; } "
        told = explained_without_sanitizers(edited(solution(ID), SEARCH_CALL, local + SEARCH_CALL))
        self.assertIsNone(told.cause)
        self.assertIn("not with a larger one", words(told.message))

    def test_without_sanitizers_many_pushes_or_calls_in_a_run_that_ends_name_nothing(self):
        for cause, search in (("mark-on-pop", LATE_MARKS), ("exponential-search", EVERY_ROUTE)):
            with self.subTest(cause):
                text = WRONG_WHEN_LARGE.replace("SEARCH", search)
                self.assertEqual(explained(text)[0].cause, cause)
                self.assertIsNone(explained_without_sanitizers(text).cause)

    def test_a_second_sanitized_build_that_does_not_start_shows_no_unset_variable(self):
        plain_only = '\n#ifndef __SANITIZE_ADDRESS__\nif (rows == 5) puts("99"); else\n#endif\n'
        text = edited(solution(ID), SEARCH_CALL, plain_only + SEARCH_CALL)
        told = explained_without_sanitizers(text, lambda r: "=pattern" in str(r._program.flags))
        self.assertIsNone(told.cause)

    def test_always_no_route_is_put_down_to_nothing(self):
        told = self.result_on("cses-1193", c_program('getchar(); puts("NO");'))
        self.assertIsNone(told["explanation"]["cause"])

    def cause(self, problem_id, *edits):
        source = solution(problem_id)
        for old, new in zip(edits[::2], edits[1::2]):
            source = edited(source, old, new)
        return self.result_on(problem_id, source, "--jobs", "1")["explanation"]["cause"]

    def test_nonsense_that_gives_the_one_answer_of_a_start_on_the_goal_is_no_cure(self):
        edge = "if (!is_monster && is_on_edge(cell))"
        partly = "if (!is_monster && is_on_edge(cell) && (cell != start || cell / WIDTH == rows))"
        self.assertEqual(self.cause("cses-1194", edge, partly), "start-is-goal")

    def test_a_large_maze_that_starts_on_its_goal_fails_for_its_size(self):
        small = ("#define MAX_ROWS 1000", "#define MAX_ROWS 100")
        self.assertEqual(self.cause("cses-1194", *small), "array-too-small")

    def test_an_edge_is_hedged_only_where_another_gives_the_same_answers(self):
        steps_below = (
            "rows, cols = map(int, input().split())\n"
            "grid = [input() for _ in range(rows)] + ['.' * cols]\n"
            "free = {(r, c) for r in range(rows + 1) for c in range(cols) if grid[r][c] == '.'}\n"
            "moves, queue = {(0, 0): 0}, [(0, 0)]\n"
            "for r, c in queue:\n"
            "    for cell in free & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} - {*moves}:\n"
            "        moves[cell] = moves[r, c] + 1\n"
            "        queue.append(cell)\n"
            "print(moves.get((rows - 1, cols - 1), -1))\n"
        )
        for rows, is_hedged in (("1", True), ("1..20", False)):
            problem = self.write("maze.problem", f"rows = {rows}\ncols = 2..20\n")
            told = self.result_on(str(problem), steps_below, name="a.py")["explanation"]
            self.assertEqual(told["cause"], "out-of-bounds")
            self.assertEqual("details may differ" in told["message"], is_hedged)

    def test_regions_that_are_skipped_were_not_joined(self):
        program = (
            "rows, cols = map(int, input().split())\n"
            "grid = [input() for _ in range(rows)]\n"
            "left = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == '.'}\n"
            "count = 0\n"
            "for cell in sorted(cell for cell in left if min(cell) > 0):\n"
            "    count += cell in left\n"
            "    queue = [cell]\n"
            "    for r, c in queue:\n"
            "        near = left & {(r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}\n"
            "        left -= near\n"
            "        queue += near\n"
            "print(count)\n"
        )
        told = self.result_on("cses-1192", program, name="a.py")["explanation"]
        self.assertIn(told["cause"], (None, "border-skipped"))

    def test_a_slow_program_is_shown_where_it_is_wrong(self):
        text = edited(wrong(ID, "never-up"), SEARCH_CALL, "while (rows > 20); " + SEARCH_CALL)
        self.write("large.in", "21 4\n" + "0 0 0 0\n" * 21)
        told = self.result_on(ID, text, "--input", "large.in", "--time-limit", "0.1")
        self.assertEqual((told["verdict"], told["explanation"]["cause"]), ("TLE", "missing-move"))

    def test_varying_output_on_your_own_cases(self):
        program = "import os\nprint(os.urandom(8))\n"
        arguments = self.one_case(program, name="a.py")
        self.assertEqual(self.json(*arguments)["explanation"]["cause"], "nondeterministic")
        self.assertIn("每次运行的结果不一样", self.judge(*arguments, "--lang", "zh").stdout)


class Sources(unittest.TestCase):
    def test_the_order_of_the_moves_is_read_from_any_table(self):
        for table in (
            "dr[4] = {-1, 0, 1, 0}, dc[4] = {0, +1, 0, -1};",
            "for a, b in [(-1, 0), (0, 1), (1, 0), (0, -1)]:",
        ):
            orders = ["".join(move.name for move in o) for o in orders_in(table, FOUR_WAYS)]
            self.assertIn("URDL", orders)

    def test_a_constructor_named_in_the_parameters_is_no_recursion(self):
        text = (
            "class A { void go(Cell c) { q.add(new Cell()); } int f() { if (f() > 0) return 1; } }"
        )
        code = Code(text, "java")
        self.assertEqual([code.word(call.first) for call in recursions(code)], ["if"])

    def test_a_programs_own_fill_clears_no_array(self):
        text = "void fill(int r) {\n fill(r + 1);\n memset(seen, 0, 9);\n}"
        self.assertEqual(clearing_lines(Code(text, "c")), {3})

    def test_setting_up_one_cells_states_clears_no_array(self):
        text = "class A { void f() {\n Arrays.fill(far[r][c], 9);\n Arrays.fill(seen[r], 0); } }"
        self.assertEqual(clearing_lines(Code(text, "java")), {3})

    def test_calls_that_go_over_a_container(self):
        def lines(statement):
            return costly_lines(Code(f"q.append(1)\n{statement}", "python"))

        for statement in ("x = q.pop(0)", "q.sort()", "if x not in q: pass"):
            self.assertEqual(lines(statement), [2], statement)
        for statement in ("for x in q: pass", "if x in seen: pass", "d = min(d, e)"):
            self.assertEqual(lines(statement), [], statement)


class Manual(unittest.TestCase):
    def test_both_editions_list_every_cause_and_no_other(self):
        naming = re.compile(
            r'(?:(?:Cause|Explanation|Misprint)\(\s*|cause=)"([a-z-]+)"'
            r'|"([a-z]+-[a-z-]+)",\s+(?:say\(|text|"compile\.)'  # a row of a table
        )
        paths = [*ROOT.glob("judge/explain/*.py"), *ROOT.glob("judge/repair/edits/*.py")]
        code = (path.read_text("utf-8") for path in (*paths, ROOT / "judge/submission.py"))
        named = {found[found.lastindex] for text in code for found in naming.finditer(text)}
        named.add("small-constant")
        for problem in map(loading.load, statements.problem_ids()):
            named |= {belief.cause for belief in beliefs_to_test(problem, "", 1)}
        for name in ("causes.md", "causes.zh.md"):
            page = (ROOT / "docs" / name).read_text("utf-8")
            self.assertEqual(set(re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE)), named)
