"""Every problem's first sample gives a record that the viewer replays, with its lesson in it."""

import os
import subprocess
import unittest
from unittest import mock

from judge.catalogue import loading
from judge.catalogue.statements import problem_ids
from judge.commands import watch
from judge.message import HarnessError
from judge.report.words import words
from judge.watching.record import closing_times, record_text
from judge.watching.viewer import viewer_path


def shown(problem_id, text=None):
    problem = loading.load(problem_id)
    maze = (problem.read(text) if text else watch.first_sample(problem))[0]
    return problem.rules_of(maze), watch.recordings_of(problem, maze)[0]


def right_search(problem_id, text=None):
    return shown(problem_id, text)[1]


def taken(recording):
    return [(spot.row, spot.col, cost, wave) for (spot, cost, wave), _ in recording.steps]


@mock.patch.dict(os.environ, MAZEKIT_LANG="en")
class Catalogue(unittest.TestCase):
    def test_the_viewer_replays_every_first_sample(self):
        command = [viewer_path(), "play", "--record", "-"]
        for problem_id in problem_ids():
            with self.subTest(problem_id):
                rules, right = shown(problem_id)
                record = record_text("", rules, [right])
                done = subprocess.run(command, input=record.encode(), capture_output=True)
                self.assertEqual(done.stderr, b"")
                self.assertTrue(right.steps)
                self.assertIn(words(right.answer), done.stdout.decode())

    def test_the_fire_moves_first_and_stops_with_the_runner(self):
        fire = right_search("uva-11624", "1\n3 5\n#####\nF.J..\n#####\n")
        self.assertEqual(
            taken(fire),
            [(1, 0, 0, 1), (1, 2, 0, 0), (1, 1, 1, 1), (1, 3, 1, 0), (1, 2, 2, 1), (1, 4, 2, 0)],
        )

    def test_a_remark_says_how_the_answer_follows_from_the_picture(self):
        for problem_id, text, remark in [
            ("uva-11624", "1\n3 5\n#####\nF.J..\n#####\n", "leaves the maze: 2 + 1 = 3."),
            ("dmoj-ccc08s3", "1\n1\n3\n+-+\n", "counts the start too: 2 + 1 = 3."),
            ("hdu-2612", "2 3\nY.@\n##M\n", "(2 + 1) x 11 = 33"),
            ("hdu-1429", "2 4 3\n@..^\n****\n", "the limit of 3: a route must cost less"),
            ("hdu-1429", "2 4 3\n@.*^\n****\n", "No state is left to take"),
        ]:
            self.assertIn(remark, words(right_search(problem_id, text).remarks[-1]))
        self.assertEqual(right_search("hdu-1429", "2 4 4\n@..^\n****\n").remarks, [])

    def test_each_region_is_a_wave(self):
        rooms = right_search("cses-1192", "1 4\n.#..\n")
        self.assertTrue(rooms.is_numbered)
        self.assertEqual(taken(rooms), [(0, 0, 0, 0), (0, 2, 0, 1), (0, 3, 1, 1)])

    def test_cells_show_when_they_close(self):
        meteor, _ = shown("poj-3669", "1\n0 0 2\n")
        self.assertEqual(closing_times(meteor), {(0, 0): "2", (0, 1): "2", (1, 0): "2"})
        self.assertEqual(closing_times(shown("codeforces-1063b")[0]), {})

    def test_the_stops_and_the_passed_cells_are_those_that_the_answer_counts(self):
        slides = right_search("atcoder-abc311d")
        passed = [line.split()[-2:] for line in slides.lines() if line.startswith("mark passed")]
        cells = [step[:2] for step in taken(slides)] + [tuple(map(int, at)) for at in passed]
        self.assertEqual((len(slides.steps), len(cells), len(set(cells))), (4, 12, 12))

    def test_a_maze_that_the_compiled_solution_would_answer_has_its_search(self):
        large = "250 250\nAB" + "." * 248 + "\n" + ("." * 250 + "\n") * 249
        self.assertEqual(taken(right_search("cses-1193", large))[-1], (0, 1, 1, 0))

    def test_a_box_moves_from_layer_to_layer(self):
        route = right_search("hdu-1254", "1\n2 4\n4 2 0 3\n1 1 1 1\n").route
        self.assertEqual([spot.layer.box for spot in route], [(0, 1), (0, 2), (0, 3)])

    def test_the_frontier_follows_the_costs(self):
        kinds = [
            right_search(name).frontier for name in ["acwing-844", "atcoder-abc176d", "hdu-1026"]
        ]
        self.assertEqual(kinds, ["queue", "deque", "heap"])

    def test_a_row_is_counted_within_its_level(self):
        route = right_search("poj-2251", "2 2 1\n#\nS\n\n#\nE\n\n0 0 0\n").route
        self.assertEqual([(spot.layer.level, spot.row) for spot in route], [(0, 1), (1, 1)])

    def test_a_search_stops_at_the_limit_of_states(self):
        with mock.patch.object(watch, "_MOST_STATES", 10), self.assertRaises(HarnessError) as got:
            shown("hdu-1429")
        self.assertIn("limit of 10 states", words(got.exception.message))
