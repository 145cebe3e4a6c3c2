"""The new command, its starters, and what the judge says of one left as it is."""

import os
import re
import subprocess
import unittest
from unittest import mock

from judge.arguments import parse
from judge.catalogue.statements import entry, problem_ids
from judge.commands import new
from judge.commands.plans import plan_for
from judge.message import HarnessError
from judge.running.build import compiler_for, source_from
from judge.starter import is_untouched, starter_of
from judge.submission import judge_source
from tests.support import JudgeTest, edited, lesson, needs_cxx

EMPTY_BODY = "replace them. */\n    return 0;\n"
OWN_SEARCH = """*/
    static int line[CELLS], steps[CELLS];
    int first = 0, last = 1, way;
    line[0] = start;
    grid[start] = '#';
    for (; first < last; first++)
        for (way = 0; way < 4; way++) {
            int next = line[first] + (way < 2 ? 1 : WIDTH) * (way % 2 ? 1 : -1);
            if (grid[next] == OPEN) {
                grid[next] = '#';
                steps[next] = steps[line[first]] + 1;
                line[last++] = next;
            }
        }
    return steps[goal];
"""


def starter(problem_id, language="en"):
    with mock.patch.dict(os.environ, MAZEKIT_LANG=language):
        return new.starter(problem_id, f"mazekit show {problem_id}")


def code_of(text):
    return re.sub(r"/\*.*?\*/", "", text, flags=re.S)


class EveryStarter(JudgeTest):
    def assert_silent(self, language, standard, written_in):
        files = [self.write(f"{name}.c", starter(name, written_in)) for name in problem_ids()]
        flags = ["-x", language, standard, "-Wall", "-Wextra", "-pedantic", "-S"]
        done = subprocess.run(
            [*compiler_for(language), *flags, *files], cwd=self.folder, capture_output=True
        )
        self.assertEqual((done.returncode, done.stderr.decode()), (0, ""))

    def test_compiles_silently_as_c89(self):
        self.assert_silent("c", "-std=c89", "en")

    @needs_cxx
    def test_compiles_silently_as_cxx98_with_chinese_comments(self):
        self.assert_silent("c++", "-std=c++98", "zh")

    def test_keeps_main_and_gives_no_search_away(self):
        for name in problem_ids():
            with self.subTest(name):
                text = starter(name)
                self.assertTrue(text.endswith("int main" + lesson(name).split("int main")[1]))
                self.assertEqual(text.count("TODO"), 1)
                self.assertTrue(is_untouched(text.encode()))
                self.assertIn(f" * Hints:   mazekit show {name} --hints\n */", text)
                self.assertNotRegex(text, "Idea:|Cost:|Trap:|Checked:|KEY_SETS")
                self.assertNotRegex(text, r"section:|end section|\n\n\n")
                self.assertNotRegex(code_of(text), r"\b(frontier|head|tail|after_move|heap)\b")

    def test_says_what_the_printing_code_needs(self):
        for name in problem_ids():
            with self.subTest(name):
                text = starter(name)
                comment = text[: re.search(r"\w+ search\(", text).start()].rpartition("/*")[2]
                self.assertRegex(comment, r"^ (Returns|Says|Leaves) ")
                self.assertNotIn("template", comment)
                code = code_of(text)
                for array in re.findall(r"^static \w+ (\w+)\[", code, re.M):
                    is_filled = re.search(rf"&{array}\[|\b{array}\[.*\] = ", code)
                    self.assertTrue(is_filled or f"{array}[" in comment, array)
                for array in re.findall(r"(\w+)\[", comment):
                    self.assertIn(f" {array}[", code)
                    self.assertIn(f"{array}[", entry(name, "zh").search)
                if "-= STEP[" in code:
                    self.assertIn("STEP", comment)

    def test_fails_as_untouched(self):
        for name in problem_ids()[::4]:
            with self.subTest(name):
                plan = plan_for(name, parse("test", []))
                result = judge_source(plan, source_from("mine.c", starter(name).encode()))
                self.assertEqual((result.verdict, result.cause), ("WA", "untouched-starter"))


class JudgingAStarter(JudgeTest):
    def test_stress_says_what_to_do_after_windows_has_saved_it(self):
        saved = "\ufeff" + starter("acwing-844").replace("\n", " \r\n")
        done = self.judge("stress", "acwing-844", self.write("my try.c", saved))
        self.assertEqual(done.returncode, 1)
        self.assertIn("Cause: untouched-starter. The function search is still empty", done.stdout)
        self.assertNotIn("Smallest maze", done.stdout)
        self.assertEqual(list(self.folder.glob("*.in")), [])

    def test_a_written_search_is_judged_though_the_todo_stays(self):
        written = edited(starter("acwing-844"), EMPTY_BODY, OWN_SEARCH)
        self.assertEqual(self.result_on("acwing-844", written)["verdict"], "AC")
        mistaken = edited(written, "return steps[goal]", "return steps[goal] + 1")
        self.assertEqual(
            self.result_on("acwing-844", mistaken)["explanation"]["cause"], "off-by-one"
        )

    def test_only_a_called_and_empty_search_counts(self):
        text = starter("acwing-844")
        for expected, source in [
            (True, code_of(text).encode()),
            (True, text.replace("TODO", "搜索").encode("gbk")),
            (True, edited(text, EMPTY_BODY, "*/ // int head;\nreturn 0;").encode()),
            (True, edited(text, "search(void) {", "search(void)\n{").encode()),
            (False, edited(text, EMPTY_BODY, "*/ return goal - start;").encode()),
            (False, edited(text, "search());", "my_bfs());").encode()),
            (False, (lesson("acwing-844") + "// int search() {}\n").encode()),
        ]:
            self.assertEqual(is_untouched(source), expected, source)


class NewCommand(JudgeTest):
    def test_names_the_next_command(self):
        done = self.judge("new", "poj-3984", "my try.cpp")
        self.assertIn("test poj-3984 'my try.cpp'", done.stdout)
        self.assertIn("TODO", (self.folder / "my try.cpp").read_text())

    def test_in_chinese(self):
        self.assertIn("已生成 poj-3984.c", self.judge("new", "poj-3984", "--lang", "zh").stdout)
        text = (self.folder / "poj-3984.c").read_text("utf-8")
        self.assertIn("迷宫问题", text)
        self.assertIn("并在 parent[cell] 里记下", text)
        self.assertTrue(is_untouched(text.encode()))

    def test_a_folder_of_ones_own(self):
        self.write("my maze/maze.problem", "input = rows cols / spaced_grid\nopen = 0\nwall = 1\n")
        saved = "\ufeff" + lesson("acwing-844").replace("\n", " \r\n")
        self.write("my maze/solution.c", saved)
        self.assertIn("test 'my maze' 'my maze.c'", self.judge("new", "my maze").stdout)
        text = (self.folder / "my maze.c").read_text("utf-8")
        self.assertEqual(code_of(text), code_of(starter("acwing-844")))

    def test_a_solution_that_cannot_be_cut_is_refused(self):
        self.write("own/maze.problem", "rows = 1..9\n")
        for old, new_text in (("search(void) {", "search(void)\n{"), ("\n}", "\n }")):
            self.write("own/solution.c", lesson("acwing-844").replace(old, new_text))
            self.assert_error(self.judge("new", "own"), "search")
        self.assertFalse((self.folder / "own.c").exists())

    def test_never_overwrites(self):
        self.write("poj-3984.c", "mine")
        (self.folder / "link.c").symlink_to("elsewhere.c")
        for words in ([], ["link.c"]):
            done = self.judge("new", "poj-3984", *words)
            self.assertEqual(done.returncode, 2)
            self.assertIn("exists", done.stderr)
        self.assertEqual((self.folder / "poj-3984.c").read_text(), "mine")
        self.assertFalse((self.folder / "elsewhere.c").exists())

    def test_refuses_what_could_not_be_judged(self):
        names = ["mine.py", "mine", "mine.txt", "", "missing/mine.c"]
        for words in [["poj"], *(["poj-3984", name] for name in names)]:
            done = self.judge("new", *words)
            self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1), words)
        self.assertEqual(list(self.folder.iterdir()), [])


class MakingAStarter(unittest.TestCase):
    def test_what_only_the_search_uses_is_dropped(self):
        text = starter_of(
            "static int list[9];\n\n"
            "static void push(int *from) {\n    list[0] = *from;\n}\n\n"
            "static int search(int *from) {\n    push(from);\n    return list[0];\n}\n\n"
            "int main(void) {\n    int list = 1;\n    return search(&list);\n}\n",
            [],
            ["TODO: a */ or a /* is only text"],
        )
        self.assertEqual(
            " ".join(code_of(text).split("int main")[0].split()),
            "static int search(int *from) { (void)from; return 0; }",
        )

    def test_a_solution_without_a_search_is_never_handed_out_whole(self):
        with self.assertRaisesRegex(HarnessError, "no-search"):
            starter_of(lesson("acwing-844").replace("search(", "explore("), [], [])
