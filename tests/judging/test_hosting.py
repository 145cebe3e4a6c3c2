"""Python and Java share a process for small mazes, and no verdict rests on that alone."""

import unittest

from judge.catalogue import loading
from judge.judging.hunt import stress_input
from judge.judging.plan import limits_of
from judge.judging.prober import Prober
from judge.running.build import Options, build, source_from
from tests.repairing import programs
from tests.support import edited, needs

PROBLEM = loading.load("acwing-844")
INPUTS = [stress_input(PROBLEM, 1, number) for number in range(12)]


def trials(name, text, inputs=INPUTS, seconds=5):
    program = build(source_from(name, text.encode(), Options(hidden=())))
    with Prober(PROBLEM, program, limits_of(PROBLEM)._replace(seconds=seconds)) as prober:
        return [(trial.verdict, trial.is_warm) for trial in prober.trials(inputs)]


class WarmHosts(unittest.TestCase):
    def test_a_right_program_stays_in_the_host(self):
        self.assertEqual(trials("a.py", programs.PYTHON), [("AC", True)] * 12)

    @needs("javac")
    def test_java_does_even_if_it_calls_exit(self):
        self.assertIn("System.exit(0)", programs.JAVA)
        self.assertEqual(trials("A.java", programs.JAVA), [("AC", True)] * 12)

    def test_the_first_wrong_answers_are_fresh(self):
        self.assertEqual(trials("a.py", "print(-5)"), [("WA", False)] * 3 + [("WA", True)] * 9)

    def test_crashes_and_time_outs_are_fresh(self):
        self.assertEqual(trials("a.py", "1 / 0", INPUTS[:4]), [("RE", False)] * 4)
        self.assertEqual(trials("a.py", "while 1: pass", INPUTS[:2], 0.05), [("TLE", False)] * 2)

    def test_a_right_program_that_the_host_cannot_run_is_not_blamed(self):
        late = edited(programs.PYTHON, "print(", "__import__('atexit').register(print, ")
        self.assertEqual(trials("a.py", late, INPUTS[:4]), [("AC", False)] * 4)
