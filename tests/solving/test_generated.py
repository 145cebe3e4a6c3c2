"""Generated solutions give the Python search's answers, and compile without a warning."""

import re
import subprocess
import unittest

from judge.cases import sampling
from judge.cases.right_programs import generated_program
from judge.catalogue import library, loading
from judge.definition.checker import accepts
from judge.definition.quantities import QUANTITIES
from judge.generating.rng import Rng
from judge.message import HarnessError
from judge.problem_file.entries import parse
from judge.problem_file.meaning import problem_of
from judge.running.build import compiler_for
from judge.solving.solution import can_solve, code_of
from judge.starter import is_untouched, starter_of
from judge.template import sections
from tests.solving.drawing import drawn_problem
from tests.support import JudgeTest, needs_cxx

SEEDS = range(80)
WARNINGS = ("-Wall", "-Wextra", "-pedantic", "-Werror")


def problem_from(text):
    return problem_of(parse(text.replace("; ", "\n"), "my.problem"), "my")


class DrawnProblems(JudgeTest):
    @classmethod
    def setUpClass(cls):
        cls.drawn = [(text, each, code_of(each)) for text, each in map(drawn_problem, SEEDS)]

    def compile(self, language, *arguments):
        command = [*compiler_for(language), "-x", language, *WARNINGS, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True)
        self.assertEqual((done.returncode, done.stderr.decode()), (0, ""))

    def test_each_gives_the_answers_of_the_python_search(self):
        for text, problem, code in self.drawn:
            with self.subTest(text):
                self.assertTrue(can_solve(problem) and code.isascii())
                self.compile("c", "-std=c89", "-o", "drawn.exe", self.write("drawn.c", code))
                rng = Rng(text)
                for _ in range(8):
                    mazes = sampling.small_input(problem, rng, 6)
                    given, right = problem.write(mazes), problem.output(mazes)
                    printed = subprocess.check_output(
                        self.folder / "drawn.exe", input=given.encode()
                    )
                    output = printed.decode().replace("\r\n", "\n")
                    self.assertTrue(accepts(problem, mazes, right, output), (given, right, output))

    def test_they_use_every_answer_and_every_frontier(self):
        self.assertEqual({each.answer.quantity for _, each, _ in self.drawn}, set(QUANTITIES))
        for name in ("seen_queue", "queue", "deque", "heap", "ordered_heap"):
            comment = sections()[name].partition("*/")[0]
            self.assertTrue(any(comment in code for _, _, code in self.drawn), name)

    def test_they_use_the_rarer_keys(self):
        for words in ("keys =", "jumps =", "at most", "worth =", "with start", "other border"):
            self.assertGreater(sum(words in text for text, _, _ in self.drawn), 1, words)

    @needs_cxx
    def test_they_are_cxx98_too(self):
        opening = "#include <algorithm>\nusing namespace std;\n"
        codes = (code for _, _, code in self.drawn[::8])
        files = [self.write(f"{at}.c", opening + code) for at, code in enumerate(codes)]
        self.compile("c++", "-std=c++98", "-fsyntax-only", *files)

    def test_their_starters_compile_and_hold_no_search(self):
        starters = [starter_of(code, [], ["TODO"]) for _, _, code in self.drawn[::4]]
        for text in starters:
            self.assertTrue(is_untouched(text.encode()))
            self.assertNotRegex(text, r"\b(frontier|offer|expand)\b")
        files = [self.write(f"{at}.c", text) for at, text in enumerate(starters)]
        self.compile("c", "-std=c89", "-S", *files)


class LibraryProblems(unittest.TestCase):
    def test_most_are_under_150_lines_and_define_nothing_unused(self):
        codes = [code_of(loading.load(name)) for name in library.ids()[::3]]
        self.assertGreater(sum(code.count("\n") < 150 for code in codes), len(codes) / 2)
        for code in codes:
            self.assertLessEqual(max(map(len, code.splitlines())), 100)
            for name in re.findall(r"#define (\w+)", code):
                self.assertGreater(len(re.findall(rf"\b{name}\b", code)), 1, name)


class Answering(unittest.TestCase):
    def test_a_long_thin_maze_fits_where_only_the_area_is_small(self):
        problem = problem_from("rows = 1..100000; cols = 1..100000; area = 1..100000")
        answer = generated_program(problem)
        self.assertEqual(answer("1 100000\n" + "." * 100000), "99999\n")
        self.assertEqual(answer("100000 1\n" + ".\n" * 100000), "99999\n")
        with self.assertRaises(HarnessError):
            answer("")

    def test_one_queue_serves_a_race_and_agrees_with_two_searches(self):
        keys = "start = S; goal = any G; chaser = F; shelter = G x; open = . x; answer = route"
        problem, rng = problem_from(keys + "; which_route = first"), Rng("race")
        self.assertIn("is_lost[", code_of(problem))
        answer = generated_program(problem)
        inputs = [sampling.small_input(problem, rng, 7) for _ in range(100)]
        outputs = answer.outputs(map(problem.write, inputs))
        self.assertEqual(list(outputs), list(map(problem.output, inputs)))

    def test_sums_past_32_bits_are_exact(self):
        answer = generated_program(problem_from("cost = x:999999999"))
        self.assertEqual(answer("1 9\n..xxxxxxx\n"), "6999999994\n")

    def test_the_diameter_is_right_where_searches_are_spared(self):
        problem, rng = problem_from("answer = diameter"), Rng("diameter")
        self.assertIn("bound[", code_of(problem))
        answer = generated_program(problem)
        inputs = [sampling.small_input(problem, rng, 12) for _ in range(20)]
        outputs = answer.outputs(map(problem.write, inputs))
        self.assertEqual(list(outputs), list(map(problem.output, inputs)))

    def test_a_puzzle_needs_no_input(self):
        problem = problem_from('rows = 2; cols = 3; wall = "; puzzle = .". ...; answer = route')
        answer = generated_program(problem)
        self.assertEqual(answer(""), "DRR\n")
