"""The problems of the library can be solved, given cases and described."""

import unittest

from judge.cases import large, sampling, stock
from judge.catalogue import library
from judge.catalogue.loading import load
from judge.definition.answer import numbers_in
from judge.definition.checker import accepts
from judge.definition.expected import tidy
from judge.describe.draft import draft_of
from judge.generating.rng import Rng
from judge.inputs.maze import InvalidInput
from judge.mistakes.beliefs import beliefs_of
from judge.mistakes.habits import beliefs_to_test
from judge.problem_file.entries import Entries, parse
from judge.problem_file.meaning import problem_of
from judge.readings.samples import Sample, read_sample
from tests.library.solvers import SOLVED, solve


class Statable(unittest.TestCase):
    def test_each_gives_its_samples_outputs(self):
        self.assertGreaterEqual(len(library.ids()), 100)
        for name in library.ids():
            with self.subTest(name):
                problem = load(name)
                self.assertTrue(problem.home.samples)
                for _, given, wanted in (read_sample(*pair) for pair in problem.home.samples):
                    mazes = problem.read(given, checked=True)
                    output = problem.output(mazes)
                    self.assertTrue(accepts(problem, mazes, output, wanted))

    def test_each_makes_valid_inputs_and_reads_them_back(self):
        for name in library.ids():
            problem, rng = load(name), Rng(name)
            for _ in range(3):
                mazes = sampling.small_input(problem, rng, 6)
                with self.subTest(name):
                    self.assertEqual(problem.read(problem.write(mazes), checked=True), mazes)

    def test_every_belief_gives_an_answer(self):
        for name in ("ybt-1215", "hdu-1728", "luogu-p1506", "boj-7576", "codeforces-877d"):
            problem, rng = load(name), Rng(name)
            mazes = [sampling.small_maze(problem, rng, 3) for _ in range(10)]
            for belief in beliefs_to_test(problem, "", 1):
                with self.subTest((name, belief.cause)):
                    self.assertTrue(all(map(belief.apply(problem).solve, mazes)))

    def test_answers_agree_with_independent_solutions(self):
        for name in SOLVED:
            problem, rng = load(name), Rng(name)
            for _ in range(40):
                mazes = sampling.small_input(problem, rng, 5)
                text = problem.write(mazes)
                self.assertEqual(tidy(problem.output(mazes)), tidy(solve(name, text)), (name, text))


class StockCases(unittest.TestCase):
    NAMES = (
        "ybt-1215",
        "ybt-1249",
        "hdu-1242",
        "hdu-1728",
        "boj-2206",
        "boj-3055",
        "atcoder-abc383c",
    )

    def test_they_defeat_every_belief_that_other_random_mazes_defeat(self):
        for name in self.NAMES:
            problem, rng = load(name), Rng("other")
            cases = [
                (mazes, problem.output(mazes)) for mazes in stock.small_cases(problem).values()
            ]
            inputs = (sampling.small_input(problem, rng, 6) for _ in range(100))
            others = [(mazes, problem.output(mazes)) for mazes in inputs]
            defeated = 0
            for belief in beliefs_of(problem):
                believed = belief.apply(problem)

                def fails(solved, problem=problem, believed=believed):
                    return not all(
                        accepts(problem, m, out, believed.output(m)) for m, out in solved
                    )

                by_cases = fails(cases)
                defeated += by_cases
                self.assertTrue(by_cases or not fails(others), (name, belief.message))
            self.assertGreater(defeated, 20, name)

    def test_some_have_the_least_answers(self):
        for name, outputs in (
            ("boj-7576", {"-1\n", "0\n"}),
            ("ybt-1249", {"0\n", "1\n"}),
            ("luogu-p1746", {"0\n", "1\n"}),
        ):
            problem = load(name)
            found = set(map(problem.output, stock.small_cases(problem).values()))
            self.assertLessEqual(outputs, found, name)

    def test_a_query_that_is_a_start_is_open_unless_the_file_allows_walls(self):
        text = "input = rows cols / grid / k / k* query_row query_col\nanswer = reached\n"
        problem = problem_of(parse(text, "my.problem"))
        for (maze,) in stock.small_cases(problem).values():
            self.assertEqual({maze.at(cell) for cell in maze.given("query")}, {"."})
        first_on_a_wall = "1 4\n.#..\n3\n1 2\n1 1\n1 3\n"
        with self.assertRaises(InvalidInput):
            problem.validate(first_on_a_wall)
        problem = problem_of(parse(text + "ends_on_walls = start", "my.problem"))
        mazes = problem.read(first_on_a_wall, checked=True)
        self.assertEqual(problem.output(mazes), "0\n1\n2\n")

    def test_large_ones_are_valid_and_reach_the_limits(self):
        for name in ("ybt-1215", "boj-1012", "sunnywhy-321", "uva-1600", "atcoder-abc151d"):
            problem = load(name)
            cases = [case.first_valid(problem) for case in large.large_cases(problem).values()]
            for mazes in cases:
                problem.validate(problem.write(mazes))
            self.assertEqual(max(mazes[0].rows for mazes in cases), problem.format.rows[-1], name)
            self.assertEqual(max(mazes[0].cols for mazes in cases), problem.format.cols[-1], name)


class Described(unittest.TestCase):
    def test_a_draft_from_three_samples_answers_as_the_problem_does(self):
        for name in (
            "hdu-1242",
            "luogu-p1162",
            "boj-2667",
            "uva-439",
            "uva-352",
            "atcoder-abc383c",
        ):
            problem, rng = load(name), Rng(name)
            inputs = [(sampling.random_maze(problem, rng, 7, 8),) for _ in range(30)]
            inputs.sort(key=lambda mazes: len(set(numbers_in(problem.output(mazes)))))
            texts = list(map(problem.write, inputs[-3:]))
            samples = [Sample(name, text, solve(name, text)) for text in texts]
            draft = draft_of(tuple(samples))
            described = problem_of(Entries(draft.lines))
            for _ in range(20):
                mazes = sampling.small_input(described, rng, 6)
                expected = solve(name, described.write(mazes))
                self.assertEqual(tidy(described.output(mazes)), tidy(expected), draft.lines)
