"""`make mutants` finds a hole in the test data when there is one."""

import unittest

from judge.cases.case import case_of
from judge.catalogue import loading
from judge.judging.plan import Plan
from judge.running.build import Source, build
from tests.repairing import programs
from tools.mutants import find_holes, shrunk_input


class Mutants(unittest.TestCase):
    def test_a_move_that_no_case_needs_is_a_hole(self):
        problem = loading.load("acwing-844")
        plan = Plan.of(problem)
        kept = [case for case in plan.cases if case.size < 300]
        source = Source("mine.c", "c", programs.C.encode())
        never_up = build(source._replace(text=source.text.replace(b"k < 4", b"k < 3")))
        kept = [case for case in kept if not plan.on([case]).first_failure(never_up)]
        findings = find_holes(plan.on(kept), source, seed=0, inputs=300)
        mutant, failure = next(hole for hole in findings.holes if "k < 3" in hole[0].after)
        self.assertEqual(mutant.line, 16)
        case = case_of(problem, "hole", problem.read(shrunk_input(plan, mutant, failure)))
        self.assertTrue(plan.on([case]).first_failure(never_up))
