"""The kinds of wrong program that a problem file's cases must not let through."""

import unittest

from judge.cases import sampling, stock
from judge.cases.large import Recipe, large_cases
from judge.definition.checker import accepts
from judge.definition.problem import Problem
from judge.definition.quantities import Findings
from judge.generating.rng import Rng
from judge.inputs.maze import InvalidInput, Maze
from judge.judging.hunt import stress_input
from judge.message import HarnessError
from judge.problem_file.entries import parse
from judge.problem_file.meaning import problem_of
from judge.report.words import words

DIAMETER = "answer = diameter\npromise = connected\nleast_open = 2"
TWO_TURNS = "start = S\ngoal = T\ncost = turns\nlimit = 2\nanswer = reachable\noutput = YES"


def described(text):
    return problem_of(parse(text, "my.problem"))


def small_mazes(problem, prefix=""):
    cases = stock.small_cases(problem)
    return [mazes[0] for name, mazes in cases.items() if name.startswith(prefix)]


def large_maze(problem, name):
    (maze,) = large_cases(problem)[name].first_valid(problem)
    problem.validate(problem.write((maze,)))
    return maze


def with_one_mark_a_cell(maze, start, goal):
    """The moves with one wall to break, if a cell is never entered twice."""
    queue, seen = [(start, 1, 0)], {start}
    for (row, col), spare, moves in queue:
        if (row, col) == goal:
            return moves
        for cell in ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)):
            if cell not in seen and (maze.at(cell) == "." or (maze.at(cell) and spare)):
                seen.add(cell)
                queue.append((cell, spare - (maze.at(cell) == "#"), moves + 1))
    return None


class SmallStock(unittest.TestCase):
    def test_an_edge_is_one_wall_from_having_no_route(self):
        problem, rng = described(TWO_TURNS), Rng("test")
        edges = [sampling.at_the_edge(problem, rng) for _ in range(20)]
        pairs = [mazes for mazes in edges if len(mazes) == 2]
        self.assertGreater(len(pairs), 15)
        for last, first in pairs:
            self.assertEqual((problem.lacks_route(last), problem.lacks_route(first)), (False, True))
            self.assertEqual(first.count("#"), last.count("#") + 1)

    def test_yes_and_no_are_both_common(self):
        problem = described(TWO_TURNS)
        answers = [problem.lacks_route(maze) for maze in small_mazes(problem, "edge")]
        self.assertGreater(min(answers.count(True), answers.count(False)), 30)

    def test_one_mark_a_cell_fails_even_from_both_ends(self):
        problem = described("break_walls = 1")

        def fails(maze):
            ends = (0, 0), (maze.rows - 1, maze.cols - 1)
            found = {with_one_mark_a_cell(maze, *way) for way in (ends, ends[::-1])} - {None}
            return min(found, default=-1) != int(problem.solve(maze))

        self.assertGreater(sum(map(fails, small_mazes(problem))), 2)
        self.assertTrue(any(fails(stress_input(problem, 1, number)[0]) for number in range(100)))

    def test_a_diameter_needs_more_than_two_searches_or_those_from_the_border(self):
        problem = described(DIAMETER)
        by_two = from_the_border = 0
        for maze in small_mazes(problem):
            findings = Findings(problem.rules_of(maze))
            right, search = findings.diameter(), findings.distances_from
            first = search(maze.find(".")[-1])
            by_two += max(search(max(first, key=first.get)).values()) < right
            border = [cell for cell in maze.border() if maze.at(cell) == "."]
            from_the_border += bool(border) and all(max(search(c).values()) < right for c in border)
        self.assertTrue(by_two and from_the_border, (by_two, from_the_border))

    def test_random_mazes_are_wide_and_tall_and_a_reference_has_many(self):
        class WithoutASearch(Problem):
            has_search = False

        problem = described("")
        for kind, least in ((Problem, 2), (WithoutASearch, 20)):
            mazes = small_mazes(problem.as_a(kind), "random")
            self.assertGreaterEqual(sum(maze.cols >= maze.rows + 3 for maze in mazes), least)
            self.assertGreaterEqual(sum(maze.rows >= maze.cols + 3 for maze in mazes), least)

    def test_each_move_is_needed_by_some_case(self):
        corners = "ends_on_walls = yes\nanswer = cells\ninput = side / grid\nmoves = "
        for text in (corners + "8", corners + "knight", "input = layers rows cols / grid"):
            problem = described(text + "\nlayers = 1..30" * ("layers" in text))
            mazes = [maze for (maze,) in stock.chosen_cases(problem).values()]
            moves = problem.movement.moves
            for move in moves:
                without = problem.moving(moves=tuple(set(moves) - {move}))
                self.assertTrue(any(without.solve(m) != problem.solve(m) for m in mazes), move)

    def test_a_required_symbol_is_in_every_case(self):
        problem = described("start = every *\nanswer = farthest\nat_least_one = . #")
        for maze in [*small_mazes(problem), large_maze(problem, "largest-open")]:
            self.assertTrue(maze.count(".") and maze.count("#"), maze)
        with self.assertRaises(InvalidInput):
            problem.validate("1 2\n*.\n")

    def test_a_winding_for_jumps_is_left_out_where_it_is_not_valid(self):
        self.assertGreater(len(small_mazes(described("jumps = knight"), "winding")), 20)
        problem = described("jumps = knight\npromise = route\nlimit = 6")
        self.assertTrue(all(map(problem.is_valid, small_mazes(problem, "winding"))))

    def test_no_maze_begins_with_the_closing_line(self):
        fields = "goal_col goal_row / rows cols / grid"
        problem, rng = described(f"cases = until 0 0\nfirst_index = 0\ninput = {fields}"), Rng("0")
        for mazes in (sampling.small_input(problem, rng, 2) for _ in range(30)):
            self.assertEqual(problem.read(problem.write(mazes)), mazes)

    def test_a_closing_line_may_follow_mazes_that_have_a_list(self):
        problem = described("cases = until 0 0 0\ninput = rows cols k / k* wall_row wall_col")
        problem.validate("2 2 1\n1 2\n0 0 0\n")

    def test_a_listed_start_gets_the_numbers_beside_it(self):
        problem = described("input = rows cols k / k* start_row start_col t\nt = 3..5")
        maze = problem.maker.fit(problem.maker.open_maze(2, 2))
        self.assertEqual(problem.write((maze,)), "2 2 1\n1 1 5\n")
        bare = maze._replace(points=tuple(point._replace(numbers=()) for point in maze.points))
        with self.assertRaises(InvalidInput) as caught:
            problem.require_valid(bare)
        self.assertIn("where t should follow", words(caught.exception.message))

    def test_a_placeholder_is_offered_once(self):
        with self.assertRaises(HarnessError) as caught:
            described("output = {zzz}")
        self.assertEqual(words(caught.exception.message).count("cols"), 1)

    def test_a_route_from_a_start_that_is_caught_at_once_is_wrong(self):
        fields = "rows cols / grid / start_row start_col"
        problem = described(f"input = {fields}\nchaser = F\nanswer = route\nwhich_route = any")
        mazes = problem.read("1 1\nF\n1 1\n")
        self.assertFalse(accepts(problem, mazes, problem.output(mazes), "\n"))

    def test_there_are_fewer_edges_where_every_maze_is_large(self):
        problem = described("rows = 50\ncols = 50\nanswer = regions")
        self.assertLess(len(small_mazes(problem, "edge")), 10)


class LargeStock(unittest.TestCase):
    def test_a_recipe_without_a_valid_attempt_is_named_with_its_fault(self):
        recipe = Recipe("mine", lambda: iter([(Maze(("..",) * 101),)]))
        with self.assertRaises(HarnessError) as caught:
            recipe.first_valid(described(""))
        self.assertRegex(words(caught.exception.message), "case mine .* rows is 101")

    def test_listed_starts_come_row_by_row(self):
        fields = "rows cols a b / a* start_row start_col / b* query_row query_col"
        maze = large_maze(described(f"input = {fields}\na = 1..4000"), "largest-packed")
        self.assertEqual(maze.given("start"), [divmod(cell, 100) for cell in range(4000)])

    def test_starts_and_chasers_fill_many_rows(self):
        for text in (
            "start = every *\nanswer = farthest",
            "start = @\ngoal = border\nchaser = *",
            "start = S\ngoal = D\nchaser = *\nshelter = D",
        ):
            self.assertGreater(large_maze(described(text), "largest-packed").count("*"), 4000, text)

    def test_long_sides_reach_their_limit_within_the_area(self):
        problem = described("rows = 1..100000\ncols = 1..100000\narea = 1..100000")
        self.assertEqual(large_maze(problem, "fewest-rows").cols, 100_000)
        self.assertEqual(large_maze(problem, "fewest-cols").rows, 100_000)
        self.assertGreater(large_maze(problem, "largest-open").area, 99_000)

    def test_a_seal_is_not_broken_or_leapt(self):
        for text in ("break_walls = 3", "break_walls = 2 in a row", "moves = 8", "moves = knight"):
            problem = described(f"rows = 1..20\ncols = 1..20\n{text}")
            maze = large_maze(problem, "large-sealed")
            self.assertTrue(problem.lacks_route(maze), text)
            self.assertGreater(maze.count("."), 350, text)
