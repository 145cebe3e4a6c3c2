"""From samples to a problem file, with and without questions."""

import json
import os
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from judge.inputs.pasted import first_pasted_line, unpasted
from judge.paths import ROOT
from judge.problem_file.entries import TOPICS, Entries, parse
from judge.problem_file.meaning import problem_of
from judge.problem_file.sentences import sentences
from judge.readings.samples import Sample, fits_samples, read_sample
from judge.report import words
from tests.describing.examples import COUNTS_REGIONS, REGIONS, WALK, drafted, interviewed
from tests.support import JudgeTest, posix_only

HOMEWORK = Path(__file__).parent.parent / "problems/homework"
LINE = ("2 3\n..#\n#..\n1 1 2 3\n", "3\n")
ROLLING_BALL = ("4 5\n0 0 0 1 0\n0 1 0 0 0\n0 0 0 1 0\n1 0 0 0 0\n0 0 3 4\n", "7\n")
STOPS_NOWHERE = ("3 3\n0 0 0\n0 0 0\n0 0 0\n0 0 1 1\n", "-1\n")


class Drafts(unittest.TestCase):
    def test_each_fits_its_sample_and_confirms_nothing(self):
        for path in HOMEWORK.glob("*.in"):
            sample = read_sample(path, path.with_suffix(".out"))
            draft = drafted(sample[1:])
            self.assertTrue(fits_samples(draft.lines, [sample]), path)
            self.assertEqual(draft.unconfirmed, set(draft.lines))

    def test_no_fit_is_better_than_a_far_fetched_one(self):
        self.assertFalse(drafted(ROLLING_BALL, STOPS_NOWHERE).has_rules)
        self.assertFalse(drafted(("2 3\nS#.\n##E\n", "##.\n.#.\n")).has_rules)

    def test_a_table_from_the_corner_and_a_grid_filled_with_walls(self):
        table = drafted(("2 3\n0 0 0\n1 0 0\n", "0 1 2\n-1 2 3\n")).lines
        self.assertEqual((table["answer"], table["start"]), ("table", "top-left"))
        filled = drafted(("3 4\n0 0 0 1\n0 1 0 1\n0 0 0 0\n", "0 0 0 1\n0 0 0 1\n0 0 0 0\n")).lines
        self.assertEqual((filled["answer"], filled["fill"]), ("filled", "0"))

    def test_an_unseen_no_route_has_the_form_of_the_output(self):
        given = "2\n2 3 5\nS.#\n#.E\n1 2 5\nSE\n"
        lines = drafted((given, "Case 1: 3\nCase 2: 1\n")).lines
        self.assertEqual((lines["limit"], lines["no_route"]), ("k", "Case {case}: -1"))
        self.assertEqual(
            drafted(("1 3\nS#E\n", "IMPOSSIBLE\n"), ("1 2\nSE\n", "1\n")).lines["no_route"],
            "IMPOSSIBLE",
        )

    def test_a_call_that_shows_no_failure_is_taken_to_have_a_route(self):
        lines = drafted(("grid = [[0,0],[1,0]]\n", "2\n")).lines
        self.assertEqual((lines["function"], lines["promise"]), ("?(grid)", "route"))

    def test_a_first_maze_of_one_cell_may_have_a_spaced_grid(self):
        lines = drafted(("1 1\n0\n3 1\n1 0 1\n0 0\n", "0\n2\n")).lines
        self.assertEqual(lines["input"], "cols rows / spaced_grid")

    def test_a_large_sample_fits(self):
        rows = ["." * 200 if row % 2 else ".#" * 100 for row in range(200)]
        sample = Sample("large", "200 200\n" + "\n".join(rows) + "\n", "398\n")
        self.assertEqual(drafted(sample[1:]).lines["answer"], "moves")


class Pasted(unittest.TestCase):
    def test_what_the_page_added_is_dropped_and_can_be_named(self):
        for text, line in {
            "Sample Input 1Copy\n1 2\n.#\n": 1,
            "\n【输入样例】\n1 2\n.#\n复制\n": 2,
            "**Input**\n```text\n1 2\n.#\n```": 1,
            "    1 2\n    .#\n": 1,
            "1\u00a02\n.#\n": 1,
            "1 2\n.\u200b#\n": 2,
            "１ ２\n.#\n": 1,
            "1 2\n.#\nCopy\n": 3,
            "1 2\n.#": None,
        }.items():
            self.assertEqual((unpasted(text), first_pasted_line(text)), ("1 2\n.#\n", line), text)

    def test_a_grid_or_an_answer_is_no_title(self):
        for text in ("###\n~~~\n", "Output: 5\n", "Case 1:\n5\n", "1\n 2\n"):
            self.assertEqual(unpasted(text), text)


@mock.patch.dict(os.environ, MAZEKIT_LANG="en")
class Questions(unittest.TestCase):
    def test_skipped_questions_confirm_nothing(self):
        draft, _ = interviewed([LINE])
        self.assertEqual(draft.unconfirmed, set(draft.lines))

    def test_an_answer_that_contradicts_the_sample_is_asked_again(self):
        rules = ("pick up, down", "0", "0", "No way", "pick same cell")
        draft, told = interviewed([LINE], *rules, "3..9", "9", "1..9", "1..50", "", "64")
        self.assertRegex(told, r"does not fit the samples.\n.*number of rows")
        self.assertIn("give the least and the most", told)
        wanted = {"no_route": "No way", "rows": "1..9", "cols": "1..50", "memory_limit": "64"}
        self.assertLessEqual(wanted.items(), draft.lines.items())
        self.assertEqual((draft.lines["promise"], draft.unconfirmed), ("", {"time_limit"}))

    def test_no_route_is_asked_for_where_the_output_also_counts_the_moves(self):
        route, rules = ("2 2\nS.\n#E\n", "YES\n2\nRD\n"), ("1", "1", "1", "0")
        draft, _ = interviewed([route], *rules, "pick print '-1'")
        self.assertEqual(draft.lines["no_route"], "-1")

    def test_rules_that_the_user_denies_stay_unconfirmed(self):
        draft, _ = interviewed([LINE], "0", "0")
        self.assertFalse(draft.has_rules)
        self.assertIn("moves", draft.unconfirmed)

    def test_a_far_fetched_reading_that_is_denied_or_skipped_is_not_written(self):
        for answer in ("2 3", ""):
            draft, told = interviewed([ROLLING_BALL, STOPS_NOWHERE], answer)
            self.assertIn("No usual rules", told)
            self.assertEqual((draft.has_rules, draft.lines.get("moves")), (False, None))


class Sentences(unittest.TestCase):
    def test_every_key_has_one_in_each_language(self):
        problem = problem_of(Entries({}))
        values = {"cost": "x:2", "moves": "8", "ends_on_walls": "yes"}
        for key in (key for keys in TOPICS.values() for key in keys):
            told = sentences(Entries({key: values.get(key, "1")}), problem)
            for language in words.LANGUAGES:
                with mock.patch.dict(os.environ, MAZEKIT_LANG=language):
                    self.assertTrue(all(words.words(each.text) for each in told), key)

    def test_each_rule_of_the_library_and_the_course_is_said(self):
        for path in (*ROOT.glob("library/*/maze.problem"), *ROOT.glob("problems/*/maze.problem")):
            entries = parse(path.read_text("utf-8"), str(path))
            told = sentences(entries, problem_of(entries))
            for language in words.LANGUAGES:
                with mock.patch.dict(os.environ, MAZEKIT_LANG=language):
                    self.assertTrue(all(words.words(each.text) for each in told), path)
            rules = entries.values.keys() & {*TOPICS["moves"], "answer", "promise", "chaser"}
            self.assertLessEqual(rules, {each.key for each in told}, path)

    def test_defaults_are_said_too(self):
        entries = Entries({"input": "cols rows k / grid", "break_walls": "k in a row"})
        with mock.patch.dict(os.environ, MAZEKIT_LANG="en"):
            told = " ".join(
                words.words(each.text) for each in sentences(entries, problem_of(entries))
            )
        for part in ("columns, the number of rows and a number k", "'#'", "in a row", "print '-1'"):
            self.assertIn(part, told)


class DescribeCommand(JudgeTest):
    def sample(self, given, output, name="a"):
        return self.write(f"{name}.in", given), self.write(f"{name}.out", output)

    def on_a_terminal(self, typed, *arguments):
        import pty

        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        os.write(ours, typed.encode())
        command = [self.script, "describe", *arguments]
        streams = {"stdin": theirs, "stderr": theirs, "stdout": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=self.folder, env=self.env, **streams):
            os.close(theirs)
            shown = b""
            while b"mine.cpp\r\n" not in shown:
                shown += os.read(ours, 4096)
        return shown.decode()

    @posix_only
    def test_answers_on_a_terminal_give_a_confirmed_file(self):
        typed = "1\n2\n0\n0\n1..4\n1..4\n2\n64\n"
        for language, question in (("en", "What do the cells mean?"), ("zh", "各个格子是什么意思")):
            files = self.sample(*REGIONS, language)
            self.assertIn(question, self.on_a_terminal(typed, *files, "--lang", language))
        self.assertEqual(self.result_on("zh.problem", COUNTS_REGIONS)["verdict"], "AC")

    def test_a_pasted_sample_gives_the_clean_file_which_opens(self):
        clean = self.judge("describe", *self.sample(*WALK)).stdout
        self.assertIn("\nunconfirmed = cases, input, open, wall,", clean)
        given = "Sample Input\r\n" + WALK[0].replace("\n", "\u00a0\r\n")
        done = self.judge("describe", *self.sample(given, "Sample Output\n    １５\n", "b"))
        self.assertEqual(done.stdout, clean)
        self.assertIn("under boj-2178", done.stderr)
        self.assertIn("Walls are '0'. (unconfirmed)\n", self.judge("show", "b.problem").stdout)
        self.assertEqual(self.result_on("b.problem", "int main(void) {}")["verdict"], "WA")

    def test_an_unknown_title_is_named(self):
        done = self.judge("describe", *self.sample(WALK[0], "Salida\n15\n"))
        self.assert_error(done, "line 'Salida' seems to be a title")

    def test_no_file_is_written_that_would_not_open(self):
        given, output = self.sample(*WALK)
        for arguments, message in (
            (self.sample("1 3\nS．E\n", "2\n", "wide"), "symbol '．'"),
            ((self.write("x;y.in", WALK[0]), output), "Rename it"),
            ((given, output, "--output", "missing/a.problem"), "no folder missing"),
        ):
            self.assert_error(self.judge("describe", *arguments), message)
        self.assertEqual(list(self.folder.glob("*.problem")), [])

    @posix_only
    def test_a_sample_from_a_pipe_is_saved(self):
        command = [self.script, "describe", "/dev/stdin", self.write("a.out", WALK[1])]
        subprocess.run(
            command, input=WALK[0].encode(), cwd=self.folder, env=self.env, capture_output=True
        )
        self.assertEqual((self.folder / "stdin-1.in").read_text(), WALK[0])
        self.assertEqual(self.judge("show", "stdin.problem").returncode, 0)

    def test_yes_confirms_a_draft_but_no_edited_file_is_overwritten(self):
        files = self.sample(*LINE)
        self.judge("describe", *files)
        self.assertNotIn("unconfirmed", self.judge("describe", *files, "--yes").stdout)
        self.write("a.problem", "start = S\n")
        self.assert_error(self.judge("describe", *files), "a.problem exists")
        self.assertEqual((self.folder / "a.problem").read_text(), "start = S\n")

    def test_cph_gives_the_samples_and_confirms_time_and_memory(self):
        tests = [{"id": 1, "input": LINE[0].strip(), "output": "2"}]
        saved = json.dumps({"timeLimit": 2500, "memoryLimit": 64, "tests": tests})
        self.write(f".cph/.mine.c_{'0' * 32}.prob", saved)
        for arguments in (["mine.c"], self.sample(*LINE)):
            written = self.judge("describe", *arguments).stdout
            self.assertIn("time_limit = 2.5\nmemory_limit = 64\n", written)
            self.assertNotIn("_limit", written.partition("unconfirmed =")[2])
        self.assertEqual((self.folder / "mine-1.in").read_text(), LINE[0])

    def test_a_library_problem_is_shown_with_its_link_sample_and_lesson(self):
        shown = self.judge("show", "boj-2178").stdout
        for part in ("/problem/2178\n", "Walls are '0'.\n", "    101010\n", " show acwing-844\n"):
            self.assertIn(part, shown)
