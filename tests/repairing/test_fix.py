"""`fix`, as a user runs it."""

import json
import re
from unittest import mock

from judge.arguments import parse
from judge.catalogue import loading
from judge.commands import fix
from judge.judging.plan import Plan
from judge.message import HarnessError, say
from judge.paths import ROOT
from judge.repair.inputs import probes
from judge.repair.sorting import Sorter
from judge.repair.variants import Variants
from judge.running.build import Source
from tests.repairing import programs
from tests.support import JudgeTest, edited, needs

CASES = {
    "2 3\n0 0 0\n1 1 0\n": 3,
    "3 2\n0 1\n0 1\n0 0\n": 3,
    "3 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n": 10,
    "1 1\n0\n": 0,
}


class Fix(JudgeTest):
    def fix(self, name, text, *plan, flags=()):
        done = self.judge(
            "fix", *(plan or ["acwing-844"]), self.write(name, text), "--json", *flags
        )
        result = json.loads(done.stdout)
        self.assertEqual((done.returncode, done.stderr), (int(not result["fixed"]), ""))
        self.assertEqual((self.folder / name).read_bytes(), text.encode())
        return result

    def own_cases(self):
        for number, (maze, answer) in enumerate(CASES.items()):
            self.write(f"cases/{number}.in", maze)
            self.write(f"cases/{number}.out", f"{answer}\n")
        return "--tests", "cases"

    def test_the_transcripts_in_the_docs(self):
        self.write("mine.c", edited(programs.C, "ny >= m", "ny >= n"))
        for page, language in (("fix.md", "en"), ("fix.zh.md", "zh")):
            text = (ROOT / "docs" / page).read_text("utf-8")
            shown = re.search(r"```console\n.*?\n(.*?)```", text, re.DOTALL)[1]
            done = self.judge("fix", "acwing-844", "mine.c", MAZEKIT_LANG=language)
            self.assertEqual(re.sub(r"\d+|\s", "", done.stdout), re.sub(r"\d+|\s", "", shown))
            self.assertIn("+ 18 |", done.stdout)

    def test_a_windows_file_keeps_its_form_and_the_jobs_change_nothing(self):
        right = "\ufeff" + programs.PYTHON.replace("\n", "\r\n")
        text = edited(right, "ny < m", "ny < n")
        one, three = (self.fix("my maze.py", text, flags=("--jobs", jobs)) for jobs in "13")
        self.assertEqual(one, three)
        self.assertEqual(one["source"], right)
        line = right.split("\r\n")[11]
        wanted = {"line": 12, "before": line.replace("< m", "< n"), "after": line}
        self.assertEqual(one["edits"], [wanted])

    def test_lines_that_end_in_cr_alone_are_counted(self):
        text = edited(programs.PYTHON, "ny < m", "ny < n").replace("\n", "\r")
        self.assertEqual(self.fix("mine.py", text, *self.own_cases())["edits"][0]["line"], 12)

    def test_an_edit_that_leaves_a_large_case_failing_is_no_repair(self):
        plan = self.own_cases()
        self.write("cases/large.in", "200 200\n" + ("0 " * 200 + "\n") * 200)
        self.write("cases/large.out", "no program prints this\n")
        text = edited(programs.PYTHON, "ny < m", "ny < n")
        result = self.fix("mine.py", text, *plan, flags=("--effort", "0.03"))
        self.assertEqual((result["fixed"], result["edits"]), (False, []))
        self.assertEqual(result["nearest"][0]["line"], 12)
        self.assertIn("the case large still fails", result["message"])

    def test_a_program_that_is_slow_to_set_up_is_not_taken_for_endless(self):
        slow = "import time\nwhile time.process_time() - began < 0.1: pass\n"
        start = "began = __import__('time').process_time()\n"
        source = Source("mine.py", "python", (start + slow + programs.PYTHON).encode())
        plan = Plan.of(loading.load("acwing-844"))
        self.assertFalse(Sorter(Variants(plan, source), probes(plan)[:3]).fails_a_probe)

    def test_the_repair_undoes_the_named_cause(self):
        text = edited(programs.C, "nx >= n || ny >= m", "nx >= m || ny >= n")
        self.assertEqual(self.fix("mine.c", text)["source"], programs.C)

    def test_two_slips(self):
        text = edited(edited(programs.C, "ny >= m", "ny >= n"), "k < 4", "k < 3")
        result = self.fix("mine.c", text)
        self.assertEqual([edit["line"] for edit in result["edits"]], [16, 18])
        self.assertEqual(self.result_on("acwing-844", result["source"])["verdict"], "AC")

    def test_arrays_that_only_a_large_maze_overflows(self):
        plan = self.own_cases()
        self.write("cases/large.in", "100 100\n" + ("0  " * 100 + " " * 100 + "\n") * 100)
        self.write("cases/large.out", "198\n")
        text = edited(programs.C, "qx[10005], qy[10005]", "qx[1005], qy[1005]")
        sizes = re.findall(r"q[xy]\[(\d+)", self.fix("mine.c", text, *plan)["source"])
        self.assertGreaterEqual(min(map(int, sizes)), 10000)

    def test_own_cases_that_are_all_large(self):
        self.write("cases/large.in", "200 200\n" + ("0 " * 200 + "\n") * 200)
        self.write("cases/large.out", "398\n")
        text = "n, m = map(int, input().split())\nprint(n + m - 1)\n"
        result = self.fix("mine.py", text, "--tests", "cases")
        self.assertEqual(result["source"], text.replace("- 1", "- 2"))

    def test_a_table_of_answers_in_a_long_chain_of_else_if(self):
        chain = "".join(f'if (n == {n}) puts("{n}");\nelse ' for n in range(1, 700))
        text = f'#include <stdio.h>\nint main() {{ int n; scanf("%d", &n);\n{chain}puts("0"); }}\n'
        done = self.judge("test", *self.own_cases(), self.write("mine.c", text), "--json")
        self.assertEqual((done.stderr, json.loads(done.stdout)["verdict"]), ("", "WA"))

    @mock.patch("judge.repair.guard.is_confined", lambda: False)
    def test_a_comment_that_ends_in_cr_alone_does_not_hide_a_call_from_the_guard(self):
        self.write("mine.py", "# my program\rprint(open('absent.txt'))\r")
        with self.assertRaises(HarnessError) as refusal:
            fix.run(parse("fix", ["acwing-844", str(self.folder / "mine.py")]))
        self.assertEqual(refusal.exception.message, say("fix.not-confined", line=2))

    @needs("javac")
    def test_java_on_ones_own_cases_with_a_warning(self):
        text = edited(programs.JAVA, "x >= n", "x > n")
        result = self.fix("Main.java", text, *self.own_cases())
        self.assertEqual(result["source"], programs.JAVA)
        self.assertIn("Few cases prove little", result["message"])

    def test_a_program_that_does_not_compile(self):
        for name, right, slips in (
            ("mine.c", programs.C, (("head++;", "head++"), ("tail++", "tale++"))),
            ("mine.py", programs.PYTHON, (("while q:", "while q"), ("ny < m", "ny < n"))),
        ):
            text = edited(edited(right, *slips[0]), *slips[1])
            result = self.fix(name, text, *self.own_cases())
            self.assertEqual((result["verdict"], result["source"]), ("CE", right))

    def test_no_repair_is_claimed_where_there_is_none(self):
        for text, verdict, stopped_for in (
            ("n = input()\nprint(len(n) + 1)\n", "WA", "edits"),
            (programs.PYTHON, "AC", None),
            ("print(]\n", "CE", None),
        ):
            result = self.fix("mine.py", text, *self.own_cases())
            found = [
                result[field] for field in ("fixed", "edits", "source", "verdict", "stopped_for")
            ]
            self.assertEqual(found, [False, [], None, verdict, stopped_for])

    def test_the_effort_bounds_the_search(self):
        text = edited(programs.PYTHON, "print(d[n - 1][m - 1])", "print(str(d))")
        result = self.fix("mine.py", text, *self.own_cases(), flags=("--effort", "0.01"))
        self.assertEqual(result["stopped_for"], "budget")
        self.assertLessEqual(result["tried"], 160)

    def test_wrong_usage(self):
        self.assert_error(self.judge("fix", "acwing-844", "a.c", "b.c"), "one program")
        self.assert_error(self.judge("fix", "acwing-844", self.write("a.c", " " * 70000)), "64 KB")
