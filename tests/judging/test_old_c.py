"""Old C gets the verdict of the problem's own judge, whatever the local compiler."""

import os
from unittest import mock

from judge.catalogue import loading
from judge.judging.plan import refuses_old_c
from judge.running.build import CompileError, Options, build, source_from
from tests.support import JudgeTest, posix_only, solution

OLD = (
    b"int main(void) { char a[9]; memset(a, 0, 9); return a[0]; }",
    b"main() { return 0; }",
    b"int main(void) { int *p = 5; return !p; }",
    b"int main(void) { char c; int *p = &c; return !p; }",
    b"int f(void) { return; } int main(void) { return 0; }",
)


class OldC(JudgeTest):
    def test_each_kind_is_an_error_only_for_a_new_judge(self):
        for text in OLD:
            self.assertIn("warning", build(source_from("a.c", text)).warnings)
            with self.assertRaisesRegex(CompileError, r"a\.c:1:\d+: error"):
                build(source_from("a.c", text, Options(refuses_old_c=True)))

    @posix_only
    def test_a_compiler_that_refuses_it_is_made_to_warn(self):
        script = """#!/bin/sh
            case "$*" in *-Wno-error=return-mismatch*) exec cc submission.c -o program.exe;; esac
            grep -q 'return;' submission.c || exec cc "$@"
            echo "submission.c:1:2: error: 'return' with no value [-Wreturn-mismatch]"; exit 1"""
        (self.folder / self.write("new", script)).chmod(0o755)
        with mock.patch.dict(os.environ, CC=str(self.folder / "new")):
            text = b"void f(void) { return; } int main(void) { return 0; }"
            self.assertTrue(os.path.exists(build(source_from("a.c", text)).command[0]))

    def test_the_judge_comes_from_the_id_or_the_link(self):
        self.assertTrue(refuses_old_c(loading.load("luogu-p1126")))
        problem = loading.load("acwing-844")
        self.assertFalse(refuses_old_c(problem))
        home = problem.home._replace(texts={"": "link = https://atcoder.jp/contests/abc007"})
        self.assertTrue(refuses_old_c(problem.replace(home=home)))

    def test_a_verdict_where_the_judge_is_known_and_else_a_warning(self):
        text = solution("acwing-844") + "int f(void) { return toupper(1); }"
        result = self.result_on("acwing-844", text)
        self.assertEqual(result["verdict"], "AC")
        self.assertIn("GCC 14", result["warnings"][0])
        self.assertEqual(self.result_on("luogu-p1126", text)["verdict"], "CE")
