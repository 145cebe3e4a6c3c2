"""Many variants from one compile: each behaves as it would alone."""

import unittest
from unittest import mock

from judge.cases.case import Case
from judge.judging.plan import Plan
from judge.repair.variants import Variants
from judge.running.build import Source
from judge.running.runner import Limits
from judge.source.code import Change, edit
from tests.repairing import programs
from tests.support import needs, needs_cxx

MAZE = Case("maze", 16, lambda: b"2 3\n0 0 0\n1 1 0\n", None)


class Batches(unittest.TestCase):
    def replies(self, language, text, *replacements, kinds=None):
        """What each variant prints, or else its state; and the number of compiles."""
        source = Source("mine", language, text.encode())
        variants = Variants(Plan(None, [MAZE], None, Limits()), source)
        variants.count_build = mock.Mock()
        edits = [
            edit(kind, 0, Change(text.index(old), text.index(old) + len(old), new))
            for (old, new), kind in zip(replacements, kinds or ["constant"] * len(replacements))
        ]
        found = dict.fromkeys(edits, "not built")
        for built in map(variants.build, variants.groups(edits)):
            for variant, (ending,) in zip(built, variants.run(built, [MAZE], slack=8)):
                state = "slow" if ending.is_slow else "failed"
                printed = ending.output
                found[variant.edit] = state if printed is None else printed.decode().strip()
        return list(found.values()), variants.count_build.call_count

    def test_a_variant_that_does_not_compile_or_end_costs_only_itself(self):
        replies, builds = self.replies(
            "c",
            programs.C,
            ("+ 1;", "+ 2;"),
            ("+ 1;", "+ unknown;"),
            ("head++;", ";"),
            ("return 0", "return 3"),
            ("x + dx", "x - dx"),
        )
        self.assertEqual(replies, ["6", "not built", "slow", "failed", "3"])
        self.assertEqual(builds, 2)

    def test_a_local_array_that_overflows_the_stack_costs_only_itself(self):
        text = programs.C.replace("int head", "int room[9];\nroom[0] = 0;\nint head")
        replies, _ = self.replies(
            "c",
            text,
            ("9]", "90000000]"),
            ("+ 1;", "+ 2;"),
            ("+ 1;", "+ 3;"),
            kinds=["size", "constant", "constant"],
        )
        self.assertEqual(replies, ["failed", "6", "9"])

    @needs_cxx
    def test_cpp_globals_and_macros_get_builds_of_their_own(self):
        replies, builds = self.replies(
            "c++",
            programs.CPP + "namespace unused { void main() {} }\n",
            ("{0, 1, 0, -1}", "{0, 0, 0, -1}"),
            ("i++)", "i += 1)"),
            ("x >= 0", "x >= 1"),
            ("- 2", "- 1"),
        )
        self.assertEqual((replies, builds), (["-2", "3", "-2", "4"], 3))

    def test_a_python_variant_cannot_harm_the_next(self):
        replies, _ = self.replies(
            "python",
            programs.PYTHON,
            ("q.popleft()", "q[0]"),
            ("+ 1", "+ 2"),
            ("while q:", "import os; os._exit(0)\nwhile q:"),
            ("input().split())", "open(0).readline().split()); exit(print(n))"),
            ("+ 1", "+ +"),
            ("+ 1", "+ 3"),
        )
        self.assertEqual(replies, ["slow", "6", "failed", "2", "failed", "9"])

    @needs("javac")
    def test_java(self):
        replies, _ = self.replies(
            "java",
            programs.JAVA,
            ("q.poll()", "q.peek()"),
            ("- 2", "- 1"),
            ("- 2", "- unknown"),
            ("exit(0)", "exit(1)"),
            ("{0, 1, 0, -1}", "{0, 0, 0, -1}"),
        )
        self.assertEqual(replies, ["slow", "4", "not built", "failed", "-2"])
