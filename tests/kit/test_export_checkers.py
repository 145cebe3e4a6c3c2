"""The C++ checkers of `export --format zip` agree with the kit's own."""

import itertools
import subprocess

from judge.cases import sampling
from judge.catalogue import loading
from judge.export.flat import checker_source
from judge.export.protocol import output_fault
from judge.generating.rng import Rng
from judge.mistakes.beliefs import beliefs_of
from judge.problem_file.entries import parse
from judge.problem_file.meaning import problem_of
from judge.running.build import build, source_from
from tests.support import JudgeTest, needs_cxx

FILES = (
    r"""cases = until 0 0 0
    input = rows cols k / start_row start_col / grid
    k = 0..2
    goal = any G
    break_walls = k
    cost = x:3
    limit = 7
    answer = route
    output = Case {case}: {moves}\n{answer}""",
    r"""cases = counted
    input = side / spaced_grid
    open = 0
    wall = -1
    moves = 8
    answer = route_cells
    which_route = any
    cell = ({col}, {row})
    output = {cells}\n{answer}
    no_route = 0""",
    r"""cost = turns
    step = different
    open = a b c
    limit = 3
    answer = route
    output = {turns} {answer}""",
    r"""input = layers rows cols / grid / n / n* start_layer start_row start_col
    layers = 1..2
    n = 1..2
    moves = straight 2
    chaser = F
    answer = route_cells""",
)
ARGUMENTS = {"luogu": ("in", "out", "ans"), "hustoj": ("in", "ans", "out")}


def outputs(problem, mazes, rng):
    """Right and wrong ones: by another order of the moves, by wrong beliefs, and damaged."""
    right = problem.output(mazes)
    reordered = problem.moving(moves=problem.movement.moves[::-1])
    believed = (belief.apply(problem) for belief in rng.shuffled(beliefs_of(problem))[:5])
    at = rng.below(len(right))
    damaged = (right[:at], right[:at] + "1" + right[at + 1 :], right + "1\n")
    others = (each.output(mazes) for each in (reordered, *believed))
    return dict.fromkeys([right, *others, *damaged])


@needs_cxx
class Checkers(JudgeTest):
    def checker(self, problem, target):
        source = source_from("checker.cpp", checker_source(problem, target).encode())
        command = [*build(source, ["-O0"]).command, *ARGUMENTS[target]]

        def accepts(case, answer, output):
            for name, text in (("in", case), ("ans", answer), ("out", output)):
                self.write(name, text)
            done = subprocess.run(command, cwd=self.folder, capture_output=True)
            self.assertIn(done.returncode, (0, 1), done.stderr)
            return done.returncode == 0

        return accepts

    def test_they_take_the_routes_that_the_kit_takes(self):
        problems = list(map(loading.load, ("cses-1194", "hdu-1026", "acwing-1076")))
        problems += [problem_of(parse(text, "my.problem")) for text in FILES]
        for problem, target in zip(problems, itertools.cycle(ARGUMENTS)):
            accepts, rng, seen = self.checker(problem, target), Rng(problem.id), set()
            with_ties = (sampling.shaped(problem, problem.maker.open_maze, 4, 4),)
            for mazes in (with_ties, *(sampling.small_input(problem, rng, 6) for _ in range(6))):
                case, answer = problem.write(mazes), problem.output(mazes)
                for output in outputs(problem, mazes, rng):
                    texts = (case, answer, output)
                    is_right = output_fault(problem, *map(str.encode, texts)) is None
                    self.assertEqual(accepts(*texts), is_right, texts)
                    seen.add((is_right, output == answer))
            self.assertLessEqual({(True, False), (False, False)}, seen, problem.id)

    def test_where_any_spacing_is_right_the_tokens_decide(self):
        accepts = self.checker(loading.load("luogu-p1443"), "luogu")
        self.assertTrue(accepts("", "0    -1\n", "0 -1"))
        self.assertFalse(accepts("", "0    -1\n", "0-1"))

    def test_an_empty_route_takes_no_letters_from_what_follows(self):
        problem = problem_of(parse("cases = counted\nanswer = route", "my.problem"))
        accepts, case = self.checker(problem, "hustoj"), "2\n1 1\n.\n2 2\n..\n..\n"
        self.assertTrue(accepts(case, "\nDR\n", "\nRD\n"))
        self.assertFalse(accepts(case, "\nDR\n", "\nRR\n"))

    def test_rules_in_python_get_no_checker(self):
        problem = problem_of(parse("answer = route", "my.problem"))
        self.assertIsNone(
            checker_source(
                problem.wrapped(type("Own", (problem.rules,), {"__module__": __name__})), "luogu"
            )
        )
