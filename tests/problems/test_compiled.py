"""Large mazes are answered by the generated C, and only once it agrees with the search."""

from unittest import mock

from judge.cases import right_programs
from judge.cases.listing import problem_cases
from judge.catalogue import loading
from judge.generating import shapes
from judge.generating.rng import Rng
from judge.inputs.maze import Point
from judge.message import HarnessError
from tests.support import JudgeTest

LIMITS = "rows = 1..2000\ncols = 1..2000\nopen = 0\nwall = 1\n"
QUERIES = "input = rows cols q / grid / q* query_row query_col\n"


class Compiled(JudgeTest):
    def load(self, text, limits=LIMITS):
        return loading.load(str(self.folder / self.write(f"{len(text)}.problem", limits + text)))

    def test_the_largest_case_is_at_the_full_limits(self):
        cases = {case.name: case for case in problem_cases(self.load("promise = route"))}
        self.assertTrue(cases["largest-open"].read_input().startswith(b"2000 2000\n"))
        self.assertEqual(cases["largest-open"].read_expected().text, "3998\n")

    def test_promises_are_decided_as_the_search_decides_them(self):
        rng, corner = Rng("promises"), (Point("query", (7, 7)),)
        for text in (
            "promise = route",
            "promise = route\nanswer = table",
            "promise = connected\nanswer = regions",
            QUERIES + "promise = route",
            QUERIES + "promise = connected\nanswer = reached",
        ):
            problem = self.load(text)
            mazes = [shapes.scattered(rng, 8, 8, percent) for percent in (0, 20, 40, 60)]
            mazes = [maze._replace(points=corner if "query" in text else ()) for maze in mazes]
            searched = [problem.is_valid(maze) for maze in mazes]
            with mock.patch.object(right_programs, "_LEAST_STATES", 1):
                self.assertEqual([problem.is_valid(maze) for maze in mazes], searched, text)
            self.assertEqual(set(searched), {True, False}, text)

    def test_c_that_differs_from_the_search_answers_nothing(self):
        problem = self.load(f"# {self.folder.name}\n")
        wrong = mock.patch.object(right_programs.RightProgram, "outputs", return_value=["7\n"])
        with wrong, self.assertRaises(HarnessError):
            problem.solve(shapes.room(300, 300))

    def test_a_wrong_belief_is_never_answered_by_the_right_c(self):
        problem, room = self.load(""), shapes.room(250, 250)
        self.assertEqual(problem.solve(room), "498\n")
        self.assertEqual(problem.moving(moves=problem.movement.moves[:1]).solve(room), "-1\n")

    def test_the_sets_of_the_keys_in_a_maze_make_it_large(self):
        problem = self.load("open = . a..f A..F\nkeys = a..f for A..F", limits="")
        room = shapes.room(40, 40).translated("0", ".")
        keyed = room.with_cells({(5, 3 * at): key for at, key in enumerate("abcdef")})
        with mock.patch.object(right_programs.Compiled, "_agreeing_program", return_value="C"):
            self.assertEqual((problem.solve(room), problem.solve(keyed)), ("78\n", "C"))
