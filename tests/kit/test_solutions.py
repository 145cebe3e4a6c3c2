"""What the plain solutions promise beyond right answers."""

import re
import subprocess
import unittest

from judge.catalogue import loading
from judge.catalogue.statements import problem_ids
from judge.paths import SOLUTIONS
from judge.running.build import build, read_source
from judge.template import has_drifted, sections, solution_files
from tests.support import TESTDATA, JudgeTest, lesson

COMMENT = re.compile(r"/\*.*?\*/", re.S)


class Reading(unittest.TestCase):
    def test_a_failed_read_never_gives_a_wrong_answer_with_status_0(self):
        for name in problem_ids():
            sample = TESTDATA / name / "sample-1.in"
            if not sample.exists():
                continue
            command = build(read_source(SOLUTIONS / f"{name}.c")).command
            text = sample.read_text("utf-8")
            right = subprocess.run(command, input=text.encode(), capture_output=True).stdout
            damaged = {
                "empty": b"",
                "byte order mark": text.encode("utf-8-sig"),
                "UTF-16": text.encode("utf-16"),
                "last symbol lost": re.sub(r"(\s\d+|\S)\s*$", "", text).encode(),
                "last line lost": text.rstrip().rpartition("\n")[0].encode(),
            }
            for damage, data in damaged.items():
                with self.subTest(name, damage=damage):
                    done = subprocess.run(command, input=data, capture_output=True, timeout=60)
                    self.assertIn(done.returncode, (0, 1) if done.stdout == right else (1,))


class Sections(JudgeTest):
    def test_no_synced_comment_speaks_of_a_name_that_its_file_lacks(self):
        for name in problem_ids():
            text = lesson(name)
            defined = set(re.findall(r"\w+", COMMENT.sub("", text)))
            for section in filter(text.__contains__, sections().values()):
                comments = " ".join(COMMENT.findall(section))
                spoken = re.findall(r"\b[A-Z_]{2,}\b|\w+_\w+|\w+(?=\[)", comments)
                self.assertEqual(set(spoken) - defined, set(), name)

    def test_every_copy_of_a_section_is_the_same(self):
        self.assertEqual(list(filter(has_drifted, solution_files())), [])

    def test_every_solution_has_a_frontier_and_a_loop_of_the_template(self):
        for name in problem_ids():
            used = {key for key, section in sections().items() if section in lesson(name)}
            self.assertEqual(len(used & {"queue", "seen_queue", "deque", "heap"}), 1, name)
            self.assertEqual(len(used & {"find_goal", "expand_all"}), 1, name)
            self.assertEqual(lesson(name).count("take()"), 1, name)


def limits(form):
    """The value of each macro that a solution may have for a limit."""
    return {
        "MAX_SIDE": max(form.rows[-1], form.cols[-1]),
        "MAX_LEVELS": form.layers[-1],
        "MAX_ROWS": form.rows[-1],
        "MAX_COLS": form.cols[-1],
        "MAX_COORDINATE": form.rows[-1] - 1 - (form.margin or 0),
        "MAX_WALLS": max(form.numbers.get("k", [0])),
        "MAX_METEORS": max(form.list_lengths.get("meteor", [0])),
        "MAX_TIME": max(form.list_numbers.get("meteor", {}).get("time", [0])),
    }


def symbols(form):
    """Likewise, for a symbol."""
    start, goal = form.spelled(form.start.symbol), form.spelled(form.goal.symbol)
    return {
        **dict.fromkeys(["OPEN", "BLACK"], form.floor),
        **dict.fromkeys(["WORKER", "JOE", "WHITE"], start),
        **dict.fromkeys(["TARGET", "SHOP"], goal),
        **dict.fromkeys(["FIRE", "MONSTER"], form.terrain),
        "WALL": form.walls,
        "BOX": form.singles,
    }


class AgainstTheProblemFile(unittest.TestCase):
    def setUp(self):
        self.files = [path for path in solution_files() if path.stem != "template"]

    def test_limits_and_symbols_are_equal(self):
        for path in self.files:
            problem, text = loading.load(path.stem), path.read_text("utf-8")
            form = problem.format
            with self.subTest(path=path):
                stated = dict(re.findall(r"^#define (MAX_\w+) (\d+)$", text, re.M))
                self.assertTrue(stated)
                for name, value in stated.items():
                    self.assertEqual(int(value), limits(form)[name], name)
                for name, symbol in re.findall(r"^#define (\w+) '(.)'", text, re.M):
                    wanted = problem.answer.fill if name == "INSIDE" else symbols(form)[name]
                    self.assertEqual(symbol, wanted, name)
                for role, symbol in re.findall(r"(start|goal) = find_cell\('(.)'\)", text):
                    self.assertEqual(symbol, form.ends(role).symbol, role)
                self.assertLessEqual(
                    set(re.findall(r"'([^\\ ])'", COMMENT.sub("", text))), set(form.symbols + "012")
                )

    def test_each_header_says_how_the_file_was_checked(self):
        for path in self.files:
            header = COMMENT.match(path.read_text("utf-8"))[0]
            self.assertIn(" * Checked: `make check` ", header, path)
            self.assertNotIn("accepted", header.lower(), path)
