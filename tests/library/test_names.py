"""Finding a problem of the library: by its id, a twin's id, its address or a word."""

import os
import unittest

from judge.catalogue import library, statements
from judge.catalogue.loading import load
from tests.support import JudgeTest

ADDRESSES = {
    "https://www.acmicpc.net/problem/2178": "boj-2178",
    "boj.kr/2178": "boj-2178",
    "https://www.luogu.com.cn/problem/P1746#submit": "luogu-p1746",
    "https://acm.hdu.edu.cn/showproblem.php?pid=1312": "ybt-1216",
    "https://atcoder.jp/contests/abc151/tasks/abc151_d?lang=en": "atcoder-abc151d",
    "https://atcoder.jp/contests/atc001/tasks/dfs_a": "atcoder-atc001a",
    "https://codeforces.com/contest/877/problem/D": "codeforces-877d",
    "https://nus.kattis.com/courses/CS2040C/problems/knightjump": "kattis-knightjump",
    "https://www.nowcoder.com/practice/cf24906056f4488c9ddb132f317e03bc?tpId=37": "nowcoder-hj43",
    "http://acwing.com/problem/content/846": "acwing-844",
    "https://www.acwing.com/problem/content/description/175/": "acwing-173",
    "https://www.lanqiao.cn/problems/602/learning/": "lanqiao-602",
    "Luogu-P1746": "luogu-p1746",
    "poj-1915": "boj-7562",
}


class Names(unittest.TestCase):
    def test_an_address_or_a_twin_stands_for_the_id(self):
        self.assertEqual({name: statements.resolve(name) for name in ADDRESSES}, ADDRESSES)

    def test_a_near_address_stands_for_nothing(self):
        # AcWing's problem 844 is at the address 846.
        for name in ("acwing.com/problem/content/844", "acmicpc.net/problem/217", "boj-21780", ""):
            self.assertEqual(statements.resolve(name), name)

    def test_no_two_problems_share_a_name(self):
        owners = {}
        for problem_id in (*library.ids(), *statements.problem_ids()):
            for name in statements.names_of(problem_id):
                if problem_id != "maze-directions":  # it links to the problem that it widens
                    self.assertEqual(owners.setdefault(name, problem_id), problem_id)

    def test_an_entry_is_named_and_is_data_only(self):
        for name in library.ids():
            found = statements.entry(name)
            self.assertTrue(found.title and found.judge and found.url.startswith("http"), name)
            for path in (library.LIBRARY / name).iterdir():
                self.assertRegex(path.name, r"^(maze\.problem|\d+\.in|\d+\.out)$")
            self.assertFalse(load(name).home.reference, name)

    def test_the_lesson_follows_from_the_keys(self):
        keys = {name: library.keys_in(library.LIBRARY / name).values for name in library.ids()}
        lessons = {name: statements.lesson_for(keys[name]).id for name in keys}
        self.assertLessEqual(set(lessons.values()), set(statements.problem_ids()))
        for name, lesson in (
            *(("boj-2178", "acwing-844"), ("boj-2206", "uva-1600"), ("boj-3055", "uva-11624")),
            *(("boj-1261", "atcoder-abc176d"), ("hdu-1242", "hdu-1026"), ("boj-1012", "cses-1192")),
            *(("boj-7576", "spoj-bitmap"), ("uva-439", "luogu-p1443")),
        ):
            self.assertEqual(lessons[name], lesson, name)

    def test_a_sample_names_each_problem_that_has_it(self):
        given = "3 5\r\n.##.#\r\n.#...\r\n...#.  "
        self.assertEqual(library.with_sample(given, "Yes"), ["luogu-b3625", "nowcoder-hj148"])
        self.assertEqual(library.with_sample(given, "No"), [])


class Commands(JudgeTest):
    def listed(self, *arguments):
        return {entry["id"]: entry for entry in self.json("list", *arguments)["problems"]}

    def test_all_lists_the_course_and_then_the_library(self):
        course, listed = list(self.listed()), self.listed("--all")
        self.assertEqual(list(listed)[: len(course)], course)
        self.assertEqual(sorted(listed), sorted([*statements.problem_ids(), *library.ids()]))
        self.assertEqual(listed["boj-2178"]["url"], "https://www.acmicpc.net/problem/2178")

    def test_words_are_found_in_ids_twins_and_both_titles(self):
        self.assertEqual(list(self.listed("仙岛")), ["ybt-1251"])
        self.assertEqual(list(self.listed("1312", "RED")), ["ybt-1216"])
        self.assertIn("仙岛求药", self.judge("list", "fairy", "--lang", "zh").stdout)
        self.assertIn("No problem has 'zzz'", self.judge("list", "zzz").stdout)

    def test_a_twin_is_judged_as_its_problem(self):
        program = self.write("mine.c", '#include <stdio.h>\nint main(void) { puts("45"); }\n')
        sample = os.fspath(library.LIBRARY / "ybt-1216/1.in")
        self.assertEqual(self.json("test", "poj-1979", program, "--input", sample)["verdict"], "AC")

    def test_a_mistyped_id_gets_the_nearest(self):
        self.assert_error(self.judge("show", "2178"), "did you mean boj-2178?")
