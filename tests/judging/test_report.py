"""Text for people, in both languages."""

import unittest

from judge.arguments import COMMANDS
from judge.inputs.maze import Maze
from judge.judging.results import Explanation, Picture, Result
from judge.report.columns import clip, columns, table, wrap
from judge.report.drawing import draw
from judge.report.records import as_json
from judge.report.repair import diff_lines
from judge.report.verdict import result_lines
from judge.running.build import Source
from tests.support import JudgeTest


class Columns(unittest.TestCase):
    def test_chinese_wraps_by_columns_and_keeps_words_and_punctuation_together(self):
        text = "入队时就标记（不是出队时），按 D < L < R < U 的顺序尝试 dist[cell]，否则会超时。"
        for width in range(16, 60):
            lines = wrap(text, width)
            self.assertEqual("".join(lines).replace(" ", ""), text.replace(" ", ""))
            self.assertLessEqual(max(map(columns, lines)), width)
            self.assertRegex("\n".join(lines), r"(?s)D < L < R < U.*dist\[cell\]")
            self.assertNotRegex("\n".join(lines), "\n[，。）]|（\n")

    def test_a_flag_with_its_number_is_kept_whole(self):
        text = "请把这条限制写进 作业/奶酪.problem。然后加上 --jobs 1 再试。"
        for width in range(4, 60):
            self.assertRegex("\n".join(wrap(text, width)), "--jobs 1")

    def test_tables_count_columns(self):
        self.assertEqual(table([("迷宫", "1"), ("abc", "2")]), ["迷宫  1", "abc   2"])
        self.assertEqual(clip("a迷宫", 4), "a迷")


class Drawing(unittest.TestCase):
    def test_a_route_through_walls_has_a_gap_between_its_cells(self):
        route = tuple((0, col) for col in range(4))
        picture = Picture(Maze(("S##E",)), None, route, None)
        self.assertEqual(draw(picture, "", "")[1].strip(), "S ># >#  E")


class Diff(unittest.TestCase):
    def test_old_lines_keep_their_numbers_and_far_edits_are_apart(self):
        old, new = (
            Source("a.c", "c", text)
            for text in (b"a\nb\nc\nd\ne\nf\ng\n", b"A\nb\nc\nd\ne\nf\ng\nh\n")
        )
        self.assertEqual(
            "/".join(line.strip() for line in diff_lines(old, new)[2:]),
            "- 1 | a/+ 1 | A/2 | b/3 | c/.../6 | f/7 | g/+   | h",
        )


class TwoCauses(unittest.TestCase):
    def test_both_are_told_and_the_first_is_the_cause(self):
        explanation = Explanation("one", "First.", also=(("two", "Second."),))
        result = Result("maze", "mine.c", "CE", explanation=explanation)
        self.assertRegex("\n".join(result_lines(result)), "one.+First.\n\n.+two.+Second.")
        told = as_json(result)["explanation"]
        self.assertEqual((told["cause"], told["causes"]), ("one", ("one", "two")))
        self.assertEqual(told["message"], "First. Second.")


class Usage(JudgeTest):
    def test_help_has_no_english_sentence_in_chinese(self):
        for name in COMMANDS:
            shown = self.judge("--lang", "zh", name, "--help").stdout.partition("示例：")[0]
            self.assertIn("显示本帮助", shown)
            self.assertNotRegex(shown, r"[a-z]{2,} [a-z]{2,} [a-z]{2,}")

    def test_errors_of_argparse_and_of_the_system_are_translated(self):
        for arguments, words in (
            (("export",), "缺少必需的参数"),
            (("test", "acwing-844", "absent.c"), "没有这个文件"),
            (("list", "--what"), "无法识别的参数"),
            (("check", "--jobs"), "需要一个值"),
            (("check", "--jobs", "x"), "不是有效的数"),
            (("export", "--format", "rar"), "不是可选的值"),
        ):
            self.assert_error(self.judge("--lang=zh", *arguments), words)
