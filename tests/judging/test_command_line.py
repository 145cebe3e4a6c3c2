import contextlib
import os
import pty
import subprocess

from judge.arguments import COMMANDS
from judge.paths import ROOT
from tests.support import JudgeTest, solution


class Errors(JudgeTest):
    def test_unknown_id_suggests_the_nearest(self):
        self.assert_error(self.judge("show", "poj3984"), "did you mean poj-3984?")
        self.assert_error(self.judge("check", "hj43"), "did you mean nowcoder-hj43?")
        self.assert_error(self.judge("show", "../judge"), "unknown problem")

    def test_files_that_cannot_be_judged(self):
        (self.folder / "folder.c").mkdir()
        self.write("huge.c", " " * (1 << 21))
        for name, words in (
            ("absent.c", "No such file"),
            ("folder.c", "cannot read"),
            (self.write("Main.go", ""), "language"),
            ("huge.c", "limit"),
        ):
            self.assert_error(self.judge("test", "acwing-844", name), words)

    def test_missing_or_broken_compiler(self):
        arguments = ("test", "acwing-844", self.write("mine.c", solution("acwing-844")))
        self.assert_error(self.judge(*arguments, CC="no-such-cc"), "no-such-cc")
        self.assert_error(self.judge(*arguments, CC="false"), "failed a simple test")
        self.assert_error(self.judge("check", CC="no-such-cc"), "no-such-cc")
        self.assert_error(
            self.judge("test", "acwing-844", self.write("a.cpp", ""), CXX="no-cxx"), "CXX"
        )

    def test_wrong_usage(self):
        self.assert_error(self.judge("frobnicate"), "unknown command")
        self.assert_error(self.judge("test", "acwing-844"), "a problem and a file")
        for flag, value in (("--jobs", "0"), ("--time-limit", "nan"), ("--memory-limit", "-1")):
            self.assert_error(self.judge("test", "acwing-844", "x.c", flag, value), flag)

    def test_flags_that_cannot_go_together_are_both_named(self):
        done = self.judge("test", "acwing-844", "--command", "./mine", "--feedback", "told")
        self.assert_error(done, "--feedback cannot go with --command")
        self.assert_error(self.judge("export", "acwing-844"), "required: --format, --output (")


class Output(JudgeTest):
    def on_terminal(self, **environment):
        ours, theirs = pty.openpty()
        env = {**self.env, "TERM": "xterm", "NO_COLOR": "", **environment}
        shown = b""
        with subprocess.Popen(
            [self.script, "check", "lanqiao-602"], stdout=theirs, stderr=theirs, env=env
        ):
            os.close(theirs)
            with contextlib.suppress(OSError):
                while chunk := os.read(ours, 4096):
                    shown += chunk
        os.close(ours)
        return shown.decode()

    def test_colour_and_progress_only_on_a_terminal(self):
        self.assertRegex(self.on_terminal(), r"(?s)\rchecking.*\x1b\[32mAC")
        self.assertNotIn("\x1b[32m", self.on_terminal(NO_COLOR="1"))
        piped = self.judge("check", "lanqiao-602")
        self.assertEqual((piped.stderr, "\x1b" in piped.stdout), ("", False))

    def test_list_is_in_study_order(self):
        problems = self.json("list")["problems"]
        self.assertEqual(
            [p["id"] for p in problems[:3]], ["acwing-844", "poj-3984", "nowcoder-hj43"]
        )
        self.assertLessEqual({"id", "judge", "title", "url"}, set(problems[0]))
        self.assertIn(problems[0]["idea"], self.judge("list").stdout)

    def test_show(self):
        self.assertRegex(self.judge("show", "poj-3984").stdout, r"(?s)^# .*\(0, 0\)")

    def test_version_and_help_with_examples(self):
        self.assertEqual(
            self.judge("--version").stdout, "mazekit " + (ROOT / "VERSION").read_text()
        )
        for name in COMMANDS:
            self.assertIn(f"examples:\n  ./judge.sh {name}", self.judge(name, "--help").stdout)
            self.assertIn(f"\n  {name} ", self.judge("--help").stdout)
