"""A problem file, as a student uses it. The samples in homework/ are the judges' own."""

import shutil
import unittest
from pathlib import Path

from judge.inputs.maze import InvalidInput
from judge.message import HarnessError
from judge.problem_file.entries import parse
from judge.problem_file.meaning import problem_of
from judge.report.words import words
from tests.support import JudgeTest, edited

HOMEWORK = Path(__file__).with_name("homework")

HERB = r"""
#include <stdio.h>
#include <string.h>
static char grid[22][22];
static int far[22][22], queue[999];
int main(void) {
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2 && rows) {
        int head = 0, tail = 0, best = -1;
        memset(far, 0, sizeof far);
        for (int row = 0; row < rows; row++) {
            scanf("%s", grid[row]);
            for (int col = 0; col < cols; col++)
                if (grid[row][col] == '@') queue[tail++] = row * 32 + col, far[row][col] = 1;
        }
        while (head < tail) {
            int cell = queue[head++], row = cell / 32, col = cell % 32;
            if (grid[row][col] == '*') best = far[row][col] - 1;
            for (int way = 0; way < 4; way++) {
                int r = row + (way == 0) - (way == 1), c = col + (way == 2) - (way == 3);
                if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] == '#' || far[r][c])
                    continue;
                far[r][c] = far[row][col] + 1;
                queue[tail++] = r * 32 + c;
            }
        }
        printf("%d\n", best);
    }
}
"""
NEVER_RESETS = edited(HERB, "memset(far, 0, sizeof far);", "")
# With a rule that no key states: only the steps of the fourth way may enter a '>'.
ONE_WAY = edited(HERB, "|| far[r][c])", "|| far[r][c] || (grid[r][c] == '>' && way != 2))")


class HomeworkTest(JudgeTest):
    def copy(self, name, folder="."):
        (self.folder / folder).mkdir(exist_ok=True)
        for path in HOMEWORK.glob(f"{name}.*"):
            shutil.copy(path, self.folder / folder)
        return f"{folder}/{name}.problem"

    def change(self, name, old, new):
        self.write(name, edited((self.folder / name).read_text("utf-8"), old, new))


class Judging(HomeworkTest):
    def test_a_right_program_passes_at_any_path(self):
        path = self.copy("herb", "week 3")
        self.assertEqual(self.result_on(path, HERB)["verdict"], "AC")
        self.assertEqual(self.json("stress", path, "mine.c", "--seconds", "0.5")["verdict"], "AC")
        self.assertEqual(self.result_on("week 3", HERB)["verdict"], "AC")

    def test_a_program_that_never_resets_is_caught_and_told(self):
        self.write("herb.problem", (HOMEWORK / "herb.problem").read_bytes())
        result = self.result_on("herb.problem", NEVER_RESETS)
        self.assertEqual(result["explanation"]["cause"], "stale-state")

    def test_the_drawing_has_walls_and_ends_whatever_the_symbols(self):
        three_ways = self.write("mine.c", edited(HERB, "way < 4", "way < 3"))
        printed = self.judge("test", self.copy("herb"), three_ways).stdout
        self.assertIn("missing-move", printed)
        self.assertRegex(printed, r"1 2 +E S ")

    def test_a_file_as_windows_saves_it(self):
        text = (
            "\ufeffCases ＝ Until 0 0  \r\n\r\nROWS：1..20\r\ncols = 1 .. 20\r\nStart=@\r\ngoal =*"
        )
        self.copy("herb")
        self.write("herb.problem", text)
        self.assertEqual(self.result_on("herb.problem", HERB)["verdict"], "AC")

    def test_a_bad_stored_case_is_named(self):
        self.copy("herb", "herb")
        self.write("herb/testdata/mine.in", "2 2\n@\n")
        self.write("herb/testdata/mine.out", "5\n")
        done = self.judge("test", "herb", self.write("mine.c", HERB))
        self.assert_error(done, "case mine of herb is not a valid input")
        self.write("herb/testdata/generated.json", '{"cases": {"large": {"bytes": 1}}}')
        self.assert_error(self.judge("test", "herb", "mine.c"), "generated.json is damaged")

    def test_a_bad_input_is_told_with_its_line(self):
        self.write("maze.in", "2 3\n@..\n.*@\n0 0\n")
        done = self.judge(
            "test", self.copy("herb"), self.write("mine.c", HERB), "--input", "maze.in"
        )
        self.assert_error(done, "starts on line 1, the number of '@' is 2")


class Samples(HomeworkTest):
    def assert_mended_by(self, name, old, new, line):
        self.change(self.copy(name), old, new)
        done = self.judge("test", f"{name}.problem", self.write("mine.c", HERB))
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(f"{name}.in", done.stderr)
        self.assertIn(f"\n    {line}\n", done.stderr)
        return done.stderr

    def test_a_mismatch_shows_both_answers_and_the_line_that_mends_it(self):
        told = self.assert_mended_by("cells-counted", "= cells", "= moves", "answer = cells")
        self.assertRegex(told, r"\n    9\n.*\n    8\n")

    def test_other_lines_that_mend(self):
        self.assert_mended_by("red-and-black", "cols rows", "rows cols", "input = cols rows / grid")
        self.assert_mended_by("knight", "first_index = 0", "", "first_index = 0")
        self.assert_mended_by("yes-or-no", "= NO", "= No", "no_route = NO")
        self.assert_mended_by("herb", "rows = 1..20", "rows = 1..8", "rows = 1..9")
        self.assert_mended_by("herb", "until 0 0", "until end", "cases = until 0 0")

    def test_no_line_is_sought_for_a_short_sample_of_a_large_board(self):
        self.write("a.problem", "input = start_row start_col\nside = 150\nmoves = slide\n")
        self.write("a.in", "1 1\n")
        self.write("a.out", "298\n")
        self.assertIn("No single changed line", self.judge("show", "a.problem").stderr)

    def test_line_ends_that_differ_from_the_sample(self):
        self.change(self.copy("knight"), "start_col / goal_row", "start_col goal_row")
        done = self.judge("test", "knight.problem", self.write("mine.c", HERB))
        self.assert_error(done, "input = side / start_row start_col / goal_row goal_col")

    def test_the_cases_have_the_blank_lines_that_the_sample_has(self):
        self.write("gaps.problem", "cases = until end\nrows = 1..5\ncols = 1..5\n")
        self.write("gaps.in", "1 2\n..\n\n1 1\n.\n")
        self.write("gaps.out", "1\n0\n")
        self.judge("export", "gaps.problem", "--format", "icpc", "--output", "gaps")
        (twice,) = (self.folder / "gaps/data/secret").glob("*same-maze-twice.in")
        self.assertEqual(twice.read_text().count("\n\n"), 1)


class Reference(HomeworkTest):
    def with_reference(self, source):
        self.write("right.c", source)
        self.change(self.copy("herb"), "goal = *", "goal = *\nother = >\nreference = right.c")
        return "herb.problem"

    def test_its_output_is_the_answer_and_a_failure_is_shrunk(self):
        path = self.with_reference(ONE_WAY)
        self.assertEqual(self.result_on(path, ONE_WAY, "--no-explain")["verdict"], "AC")
        shrunk = self.result_on(path, HERB)["explanation"]["input"]
        self.assertEqual(sorted("".join(shrunk.splitlines()[1:-1])), ["*", ">", "@"])

    def test_a_program_that_mixes_up_the_sizes_in_one_rule_is_caught(self):
        path = self.with_reference(ONE_WAY)
        for mixed_up in ("c < rows &&", "r < cols &&"):
            source = edited(ONE_WAY, "way != 2", f"{mixed_up} way != 2")
            self.assertEqual(self.result_on(path, source, "--no-explain")["verdict"], "WA")

    def test_its_crash_is_its_own_fault(self):
        path = self.with_reference(edited(HERB, "printf(", "if (rows == 1) return 3; printf("))
        done = self.judge("test", path, self.write("mine.c", HERB))
        self.assert_error(done, "right.c crashes")
        self.assertIn("not your program's fault", done.stderr)


class Names(HomeworkTest):
    def test_a_name_without_its_suffix_points_to_the_file(self):
        self.copy("herb")
        self.assert_error(self.judge("test", "herb", self.write("mine.c", HERB)), "herb.problem")

    def test_an_unknown_id_points_to_it(self):
        self.assert_error(self.judge("test", "zzz", self.write("mine.c", HERB)), "describe")


class BadLines(unittest.TestCase):
    def test_each_is_told_with_its_number_and_what_is_valid(self):
        for line, told in {
            "strat = S": "nearest is 'start'",
            "answer = regoins": "such as regions$",
            "cases = countd": "such as counted$",
            "promise = rout": "such as route$",
            "goal = botom-right": "such as bottom-right$",
            "input = rows cols / gird": "such as grid$",
            "input = rows cols / grid / start_row": "also needs start_col",
            "input = side k / k* start_row start_col / k* goal_row goal_col": "number of its own",
            "moves = slide\nbreak_walls = 1": "slide cannot be used with break_walls",
            "chaser = F\nanswer = turns": "chaser cannot be used with turns",
            "moves = 5": "knight",
            "rows = 1..1000001": "1 to 1000000",
            "rows = 9..1": "1..100",
            "rows = 1..20 # small": "a comment needs a line of its own",
            "no_route = -1  # if there is none": "a comment needs a line of its own",
            "output = {answer} #步数": "a comment needs a line of its own",
            "cases = until 0 0 # the end": "a comment needs a line of its own",
            "break_walls = 10^9": "states",
            "limit = t": "cannot be 't'",
            "open = #": "also a symbol of wall",
            "wall = -1": "spaced_grid",
            "output = {anwser}": "such as answer$",
            "time_limit = 0": "seconds",
            "keys = a for A": "list it in open",
            "keys = a b for A": "a..f for A..F",
            "jumps = knight at most k": "cannot be 'k'",
            "jumps = within 9": "within 2",
            "jumps = knight\nanswer = route": "cannot be used with answer = route",
            "cost = x:2 with start\nchaser = F": "cannot be used with chaser",
            "worth = .:1": "cannot be used with answer = moves",
            "worth = #:1\nanswer = reached": "list it in open",
            "goal = other border\nstart = every S": "exactly one start",
            "just words": "key = value",
        }.items():
            with self.subTest(line), self.assertRaises(HarnessError) as caught:
                problem_of(parse(f"# a comment\n\n{line}\n", "my.problem"))
            self.assertRegex(words(caught.exception.message), f"my.problem, line 3: .*{told}")

    def test_a_hash_before_a_number_is_no_comment(self):
        problem = problem_of(parse("output = Case #{case}: # {answer}", "my.problem"))
        self.assertEqual(problem.output(problem.read("1 2\n..\n")), "Case #1: # 1\n")

    def test_promises_hold_inputs(self):
        for lines, good, bad in (
            ("promise = route", "1 2\n..\n", "1 3\n.#.\n"),
            ("promise = connected\nanswer = diameter", "1 2\n..\n", "1 3\n.#.\n"),
            ("promise = one-shortest-route", "2 2\n.#\n..\n", "2 2\n..\n..\n"),
            ("promise = only-route", "2 3\n.#.\n...\n", "3 4\n....\n..#.\n###.\n"),
            ("start = S\npromise = different-ends", "1 2\nS.\n", "1 2\n.S\n"),
            ("start = every S\nanswer = reached", "1 2\nSS\n", "1 2\n..\n"),
            ("input = rows cols k / grid\nk = 0..rows*cols", "1 2 2\n..\n", "1 2 3\n..\n"),
            ("least_open = 2\nanswer = regions", "1 2\n..\n", "1 2\n.#\n"),
            ("cost = x:2\ntop_left = .", "1 2\n.x\n", "1 2\nx.\n"),
        ):
            problem = problem_of(parse(lines, "my.problem"))
            problem.validate(good)
            with self.subTest(lines), self.assertRaises(InvalidInput):
                problem.validate(bad)


class Told(HomeworkTest):
    def test_a_pass_points_to_stress(self):
        self.write(
            "a.problem", "rows = 1..20\ncols = 1..20\nstart = @\ngoal = *\ncases = until 0 0"
        )
        arguments = "test", "a.problem", self.write("a.c", HERB), "--no-explain"
        shown = self.judge(*arguments, "--time-limit", "2").stdout
        self.assertRegex(shown, r"Try more: .* stress a\.problem a\.c --time-limit 2\n")
        shown = self.judge("stress", *arguments[1:], "--seconds", "0.1").stdout
        self.assertNotIn("Try more", shown)

    def test_letters_from_a_start_on_a_wall_are_given_no_place(self):
        text = "answer = route\nstart = top-right\nends_on_walls = start"
        problem = problem_of(parse(text, "a.problem"))
        (maze,) = problem.read("2 2\n.#\n..\n")
        flaw = problem.flaw(maze, None, problem.answer.read("D"))
        self.assertEqual(words(flaw.text), "it gives an answer, but there is no route")

    def test_no_route_of_farthest_is_about_every_cell(self):
        problem = problem_of(parse("answer = farthest", "a.problem"))
        for text, output, told in (
            ("1 2\n..\n", "-1\n", "but every open cell is reached"),
            ("1 3\n.#.\n", "0\n", "but some open cell is never reached"),
        ):
            (maze,) = problem.read(text)
            best = problem.score(maze, problem.answer.read(problem.solve(maze)))
            flaw = problem.flaw(maze, best, problem.answer.read(output))
            self.assertIn(told, words(flaw.text))


class EmptyFile(JudgeTest):
    def test_gives_no_verdict(self):
        self.write("empty.problem", "# nothing yet\n")
        self.assert_error(self.judge("test", "empty.problem", self.write("a.py", "")), "no line")
