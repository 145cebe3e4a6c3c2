"""Mistakes that the compiler or the interpreter finds itself."""

import shutil
import unittest

from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.explain.compile_errors import explain_compile_error
from judge.explain.evidence import FailedRun
from judge.explain.reported import in_any_program, wrong_type
from judge.explain.spellings import unreadable_input
from judge.judging.plan import Plan
from judge.judging.results import Outcome
from judge.report.words import words
from judge.running.build import CompileError, build, source_from
from judge.running.runner import Limits
from tests.support import needs_cxx

JAVA = "public class Main { public static void main(String[] a) { int count = 0;\n%s }"


class CompileErrors(unittest.TestCase):
    def assert_named(self, name, *rows):
        for text, cause, part in rows:
            source = source_from(name, text.encode())
            with self.subTest(text), self.assertRaises(CompileError) as caught:
                build(source)
            told = explain_compile_error(source, caught.exception)
            self.assertEqual(told.cause, cause, caught.exception)
            self.assertIn(part, words(told.message))

    def test_c(self):
        self.assert_named(
            "a.c",
            ("int main() { int count = 0;\n cuont++; }", "unknown-name", "name 'cuont'"),
            ("int main() { search(); }", "unknown-name", "'search'"),
            ("int main() { int count = 0;\n count++ }", "syntax-error", "';' on line 2"),
            ("int main() {\n int a = 0 } // end of input", "syntax-error", "';' on line 2"),
            ("int Main(); int main() { return Main(); }", "unknown-name", "'Main'"),
            ("int solve() { return 0; }", "missing-main", "no main"),
            ("bool seen[9]; int main() {}", "missing-header", "<stdbool.h>"),
            ("int main() { int bufs;\n buf_s = 1; }", "unknown-name", "name 'buf_s'"),
            ("int main() { int a;\n a = 1 } // error before 换行", "syntax-error", "';' on line 2"),
        )

    @needs_cxx
    def test_cxx(self):
        self.assert_named(
            "a.cpp",
            ("void f() {\nint main() {}", "syntax-error", "never closed"),
            ("#include <utility>\npair<int, int> p; int main() {}", "missing-header", "std"),
            ('char c; int main() {\n return c == "#"; }', "wrong-type", "single quotes"),
            ("int f(int); int main() {\n return f(); }", "wrong-type", "Line 2"),
            ("int getch(int); int main() {\n return getch(); }", "wrong-type", "Line 2"),
            ("int main() { return getch(); }", "visual-studio-only", "getch belongs"),
            ("__int64 big; int main() {}", "visual-studio-only", "__int64 belongs"),
            ("int stak[9];\nint main() { stack[0] = 1; }", "unknown-name", "name 'stack'"),
        )

    def test_python(self):
        self.assert_named(
            "a.py",
            ("n = 1\nprint n + 1\n", "old-python", "Line 2"),
            ("if 1:\n  pass\n pass\n", "syntax-error", "indentation of line 3"),
            ("if 1\n  pass\n", "syntax-error", "ine 1"),
        )

    @unittest.skipUnless(shutil.which("javac"), "needs javac")
    def test_java(self):
        self.assert_named(
            "a.java",
            (JAVA % "cuont++; }", "unknown-name", "Line 2"),
            (JAVA % "count++ }", "syntax-error", "';' on line 2"),
        )


class PythonErrors(unittest.TestCase):
    def named(self, text, passes_some=False):
        program = build(source_from("a.py", text.encode()))
        case = Case("own", 4, lambda: b"2 3\n", lambda: Expected("ok\n"))
        plan = Plan(None, [case], lambda *_: Outcome("WA"), Limits())
        failed = FailedRun(plan, program, plan.first_failure(program))
        failed.passing = [failed.shown] * passes_some
        causes = [*in_any_program(failed), *unreadable_input(failed), *wrong_type(failed)]
        return causes[0].id if causes else None

    def test_a_name_that_is_never_given_a_value(self):
        self.assertEqual(self.named("def f():\n  n = 1\nf()\nprint(n)\n"), "unknown-name")
        self.assertEqual(self.named("n = 0\ndef f():\n  n += 1\nf()\n"), "unknown-name")

    def test_an_assignment_that_is_not_reached_is_no_cause(self):
        self.assertIsNone(self.named("if 'S' in input():\n  start = 1\nprint(start)\n"))
        self.assertIsNone(self.named("def f():\n  global start\n  start = 1\nprint(start)\n"))

    def test_a_version_of_python_is_blamed_only_for_its_own_names(self):
        self.assertEqual(self.named("input()\nprint(long(1))\n"), "old-python")
        self.assertIsNone(self.named("if 'S' in input():\n  long = 1\nprint(long)\n"))
        self.assertIsNone(self.named("input()\nfrom collections import pairwise\n"))

    def test_types(self):
        self.assertEqual(self.named("row = input()\nrow[0] = '#'\n", True), "wrong-type")
        self.assertIsNone(self.named("input()\nfound = None\nrow, col = found\n"))
        self.assertIsNone(self.named("parent = -1\nrow, col = parent\n", True))

    def test_reading(self):
        self.assertEqual(self.named("n = int(input())\n"), "input-parsing")
        self.assertIsNone(self.named("text = input()\n[].index(text)\n"))
