"""What must hold of every problem."""

import itertools
import re
import subprocess
import unittest

from judge.cases import sampling
from judge.cases.listing import problem_cases
from judge.catalogue import loading, statements
from judge.generating.rng import Rng
from judge.judging.plan import Plan, limits_of
from judge.judging.prober import Prober
from judge.judging.wrong import wrong_files
from judge.paths import ROOT, SOLUTIONS
from judge.running.build import build, read_source
from judge.running.runner import Limits, Runner
from judge.template import has_drifted
from tests.support import TESTDATA, JudgeTest

PROBLEMS = [loading.load(problem_id) for problem_id in statements.problem_ids()]


def prober_of(problem):
    return Prober(problem, build(read_source(SOLUTIONS / f"{problem.id}.c")), limits_of(problem))


class Checked(JudgeTest):
    def test_check_passes_with_no_drift_and_every_wrong_solution_built(self):
        """`make check` only notes the last two, since people edit the solutions to study them."""
        for problem in PROBLEMS:
            self.assertFalse(has_drifted(problem.home.solution), problem.id)
        env = {**self.env, "MAKEFLAGS": ""}  # or an outer `make -j` causes a warning
        done = subprocess.run(
            ["make", "check"], cwd=ROOT, env=env, capture_output=True, encoding="utf-8"
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        count = sum(len(wrong_files(problem)) for problem in PROBLEMS)
        self.assertIn(f"and {count} wrong solutions failed as declared.", done.stdout)

    def test_the_json_names_each_wrong_solution(self):
        (result,) = self.json("check", "acwing-844")["results"]
        caught = [wrong["name"] for wrong in result["wrong"] if wrong["caught"]]
        self.assertEqual(caught, [path.stem for path in wrong_files(loading.load("acwing-844"))])


class Solutions(unittest.TestCase):
    def test_agree_with_their_references_on_tiny_mazes(self):
        for problem in PROBLEMS:
            rng = Rng(problem.id)
            with self.subTest(problem.id), prober_of(problem) as prober:
                for _ in range(1 if problem.format.puzzle else 80):
                    mazes = sampling.small_input(problem, rng, 7)
                    self.assertTrue(prober.trial(mazes).passed, problem.write(mazes))

    def test_read_untidy_input(self):
        for problem in PROBLEMS:
            mazes = sampling.small_input(problem, Rng("untidy"), 7)
            text = problem.write(mazes)
            forms = [text.replace("\n", end) for end in ("\r\n", "  \n", " \r\n\r\n")]
            with self.subTest(problem.id), prober_of(problem) as prober:
                for form in [*forms, text.rstrip()]:
                    self.assertTrue(prober.trial(mazes, text=form).passed, repr(form))

    def test_template_solves_the_problem_that_it_describes(self):
        problem = loading.load("lanqiao-adv147")
        template = build(read_source(SOLUTIONS / "template.c"))
        self.assertIsNone(Plan.of(problem).first_failure(template))

    def test_inputs_beyond_the_cases(self):
        for problem_id, text, expected in (
            ("maze-directions", "010\n000\n", "DRR\n"),
            ("maze-directions", "0\r\n0\r\n0", "DD\n"),
            (
                "nowcoder-hj43",
                "2 3\n0 0 0\n1 1 0\n2 2\n0 1\n0 0\n",
                "(0,0)\n(0,1)\n(0,2)\n(1,2)\n(0,0)\n(1,0)\n(1,1)\n",
            ),
            ("acwing-844", "2 2\n0 1\n1 0\n", "-1\n"),
            ("lanqiao-adv147", "2 2\n01\n10\n", "-1\n"),
            ("acwing-1076", "0\n", ""),
        ):
            with Runner(build(read_source(SOLUTIONS / f"{problem_id}.c")).command) as runner:
                run = runner.run(text.encode(), Limits())
            self.assertEqual((run.output, run.exit_code, run.crash), (expected, 0, ""), problem_id)

    def test_the_puzzles_answer_is_not_in_its_solution(self):
        answer = (TESTDATA / "lanqiao-602/puzzle.out").read_text()
        self.assertNotIn(answer[:12], (SOLUTIONS / "lanqiao-602.c").read_text())


class Data(unittest.TestCase):
    def test_all_23_wrong_direction_orders_fail(self):
        for problem in map(loading.load, ("maze-directions", "lanqiao-adv147")):
            cases = [case for case in problem_cases(problem) if case.size < 100]
            known = [
                (problem.read(c.read_input().decode())[0], c.read_expected().text) for c in cases
            ]
            surviving = [
                order
                for order in itertools.permutations(problem.movement.moves)
                if all(problem.moving(moves=order).solve(maze) == right for maze, right in known)
            ]
            self.assertEqual(surviving, [problem.movement.moves])

    def test_statements_give_the_limits_and_sample_that_are_judged(self):
        for problem in PROBLEMS:
            with self.subTest(problem.id):
                statement = statements.entry(problem.id).statement
                limits = (
                    f"Time {problem.time_limit:g} s, memory {problem.memory_limit_mb} MB, stack "
                    f"{problem.stack_mb} MB."
                )
                self.assertIn(limits, statement)
                shown = re.findall(r"```\w*\n(.*?)```", statement, re.DOTALL)
                for path in (TESTDATA / problem.id).glob("sample-1.*"):
                    self.assertIn(path.read_text(), shown)

    def test_growth_ladders_are_valid(self):
        for problem in (problem for problem in PROBLEMS if len(problem.format.rows) > 1):
            for shape in (problem.maker.open_maze, problem.maker.corridor_maze):
                for maze in (sampling.shaped(problem, shape, side, side) for side in (8, 23)):
                    self.assertTrue(problem.is_valid(maze), (problem.id, maze))

    def test_committed_data_is_under_a_megabyte(self):
        self.assertLess(sum(path.stat().st_size for path in TESTDATA.rglob("*.*")), 1_000_000)
