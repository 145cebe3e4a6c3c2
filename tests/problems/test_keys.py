"""What single keys mean, on mazes that were answered by hand."""

import unittest

from judge.cases import sampling
from judge.generating.rng import Rng
from judge.mistakes.beliefs import key_beliefs
from judge.problem_file.entries import KEYS, parse
from judge.problem_file.meaning import problem_of
from judge.problem_file.sentences import sentences
from judge.report.words import words

# No stored file has a number of one of these names. It may have one of any other.
FORMAT_2_KEYS = """
cases most_cases input blank_lines rows cols side layers area margin first_index
open wall other once start goal top_left bottom_right border least_open promise ends_on_walls puzzle
moves step cost break_walls limit chaser shelter
answer output no_route any_spacing table_width table_wall fill which_route letters cell
time_limit memory_limit stack_limit samples reference
""".split()  # noqa: SIM905

DOORS = "open = . a..f A..F; start = S; goal = G; keys = a..f for A..F"
WORTH = "open = . p q; worth = p:1 q:5"
ANSWERS = {
    DOORS: {"aSAAG": "5", "bSAG": "-1", "SAaG": "-1"},
    "jumps = 0,2 at most 1": {".#..": "2", ".#.#.": "-1"},
    "cost = .:0; jumps = within 2": {"..#..#.": "2", ".##.": "-1"},
    "cost = x:3 .:0 with start": {"x": "3", "x.x": "6"},
    "cost = x:3 with start; limit = 4; start = border; answer = reached": {"x..": "3"},
    "cost = x:3 with start; limit = 4": {"x.": "4", "x..": "-1"},
    "start = S; goal = other border": {"S.": "1", "S#.": "-1"},
    f"{WORTH}; answer = reached; no_route = TT": {"pq#p": "6", ".#p": "TT"},
    f"{WORTH}; answer = unreached": {"p#q.": "5"},
    f"{WORTH}; answer = region_sizes": {"q#..#p.p": "2\n5"},
    f"{WORTH}; answer = regions; promise = connected": {"...": "0"},
}


def entries_from(text):
    return parse(text.replace("; ", "\n"), "my.problem")


class SingleKeys(unittest.TestCase):
    def test_answers(self):
        for text, answers in ANSWERS.items():
            problem = problem_of(entries_from(text))
            for row, answer in answers.items():
                mazes = problem.read(f"1 {len(row)}\n{row}\n", checked=True)
                self.assertEqual(problem.output(mazes), f"{answer}\n", (text, row))

    def test_random_mazes_defeat_each_wrong_belief(self):
        jumps, border = (
            "start = S; goal = G; jumps = knight at most 1",
            "start = S; goal = other border",
        )
        for text in (DOORS, jumps, border, "cost = x:3 with start", f"{WORTH}; answer = reached"):
            problem, rng = problem_of(entries_from(text)), Rng(text)
            beliefs = list(key_beliefs(problem))
            self.assertTrue(beliefs)
            for belief in beliefs:
                wrong = belief.apply(problem)
                mazes = (sampling.small_maze(problem, rng, 7) for _ in range(1000))
                is_defeated = any(wrong.solve(maze) != problem.solve(maze) for maze in mazes)
                self.assertTrue(is_defeated, words(belief.message))

    def test_a_function_is_told_of_no_blank_lines(self):
        entries = entries_from("function = solve(grid); blank_lines = between cases")
        self.assertNotIn(
            "blank_lines", [one.key for one in sentences(entries, problem_of(entries))]
        )

    def test_a_later_key_takes_no_name_from_a_stored_file(self):
        def told(name):
            entries = entries_from(
                f"input = rows cols {name} / grid; {name} = 2..3; limit = {name}"
            )
            problem = problem_of(entries)
            self.assertEqual(
                (problem.format.numbers, entries.unconfirmed), ({name: range(2, 4)}, ())
            )
            return [words(each.text).replace(name, "k9") for each in sentences(entries, problem)]

        for name in sorted(set(KEYS) - set(FORMAT_2_KEYS)):
            with self.subTest(name):
                self.assertEqual(told(name), told("k9"))
