import contextlib
import csv
import io
import os
import signal
import subprocess
import unittest
import zipfile
from pathlib import Path
from unittest import mock

from judge import submission
from judge.arguments import parse
from judge.commands import classroom, test
from judge.message import HarnessError
from judge.running.runner import is_confined
from tests.support import JudgeTest, c_program, solution, wrong

confined = unittest.skipUnless(is_confined(), "a class run needs --trust here")


@confined
class Classroom(JudgeTest):
    def setUp(self):
        super().setUp()
        self.files = [
            self.write("=1+1.c", solution("poj-3984")),
            self.write("张三.c", wrong("poj-3984", "other-format")),
            self.write("b\x1b[2J.c", "oops"),
        ]

    def test_rows_and_counts(self):
        done = self.judge("test", "poj-3984", *self.files)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(
            done.stdout,
            r"=1\+1.c +AC +34/34\n张三.c +WA +0/34 +output-format\nb\\x1b\[2J.c +CE +0/34 +syntax",
        )
        self.assertIn("3 files: 1 AC, 1 WA, 1 CE\n", done.stdout)
        self.assertIn("    1  output-format\n", done.stdout)
        self.assertEqual(list(self.folder.glob("*.in")), [])

    def test_a_missing_file_does_not_stop_the_rest(self):
        arguments = ("test", "poj-3984", "absent.c", *self.files)
        results = self.json(*arguments)["results"]
        self.assertEqual([result["verdict"] for result in results], [None, "AC", "WA", "CE"])
        self.assertIn("absent.c", results[0]["error"])
        self.assertEqual(self.judge(*arguments, "--no-explain").returncode, 2)

    def test_csv_keeps_names_as_text_and_overwrites_only_when_asked(self):
        arguments = ("test", "poj-3984", *self.files[:2], "--csv", "marks.csv")
        self.write("marks.csv", "last term")
        self.assert_error(self.judge(*arguments), "--force")
        self.assertEqual((self.folder / "marks.csv").read_text(), "last term")
        self.judge(*arguments, "--force")
        text = (self.folder / "marks.csv").read_text("utf-8")
        self.assertEqual(
            [row[:3] for row in csv.reader(text.splitlines())],
            [
                ["\ufefffile", "verdict", "cause"],
                ["'=1+1.c", "AC", ""],
                ["张三.c", "WA", "output-format"],
            ],
        )

    def test_csv_without_a_name_never_replaces_a_program(self):
        self.assert_error(
            self.judge("test", "poj-3984", "--force", "--csv", *self.files), "a name for the table"
        )
        self.assertEqual((self.folder / self.files[0]).read_text(), solution("poj-3984"))

    def test_a_stopped_run_keeps_its_rows_and_counts_them(self):
        self.write("marks.csv", "last term")
        files = (self.files[0], self.write("asleep.c", c_program("sleep(100);")))
        command = [self.script, "test", "poj-3984", *files, "--time-limit", "50", "--force"]
        with subprocess.Popen(
            [*command, "--csv", "marks.csv"],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            self.assertIn(b"AC", process.stdout.readline())
            process.send_signal(signal.SIGINT)
            rest = process.communicate()[0].decode()
        self.assertEqual(process.returncode, 128 + signal.SIGINT)
        self.assertIn("1 file: 1 AC\n\nStopped, with 1 file still to judge.", rest)
        rows = (self.folder / "marks.csv").read_text("utf-8").splitlines()
        self.assertEqual(rows[1:], ["'=1+1.c,AC,,,,34,34"])

    def test_a_folder_or_a_zip_of_programs(self):
        files = {"10/a.c": "oops", "2/张三.c": solution("poj-3984"), "3/report.docx": ""}
        with zipfile.ZipFile(self.folder / "class.zip", "w") as archive:
            for name, text in files.items():
                archive.writestr(name, text)
                self.write(f"class/{name}", text)
        for root in ("class", "class.zip"):
            run = self.json("test", "poj-3984", root, "--no-explain")
            self.assertEqual(
                [(result["file"], result["verdict"]) for result in run["results"]],
                [(str(Path(root, "2/张三.c")), "AC"), (str(Path(root, "10/a.c")), "CE")],
            )
            self.assertIn("3/report.docx", run["warnings"][0])


@confined
class Grades(JudgeTest):
    def setUp(self):
        super().setUp()
        for number in (1, 2, 3):
            self.write(f"cases/{number}.in", f"{number}\n")
            self.write(f"cases/{number}.out", f"{number % 2}\n")
        self.write("class/right.py", "print(int(input()) % 2)")
        self.write("class/odd.py", "print(1)")

    def rows(self):
        rows = csv.reader((self.folder / "marks.csv").read_text("utf-8").splitlines()[1:])
        return {Path(row[0]).name: (row[1], *row[5:]) for row in rows}

    def in_process(self, *flags):
        cases, programs = (str(self.folder / name) for name in ("cases", "class"))
        printed = io.StringIO()
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            status = test.run(parse("test", ["--tests", cases, programs, "--jobs", "1", *flags]))
        return status, printed.getvalue()

    def test_every_case_of_a_problem_is_counted(self):
        file = self.write("eight.c", c_program('puts("8");'))
        result = self.json("test", "acwing-844", file, "--csv", "marks.csv", "--no-explain")
        (eight,) = result["results"]
        passed = [case["verdict"] for case in eight["cases"]].count("AC")
        self.assertEqual((eight["passed"], eight["total"]), (passed, len(eight["cases"])))
        self.assertGreater(eight["total"] - passed, 1)

    def test_an_endless_loop_does_not_hold_up_the_class(self):
        self.write("slow/loop.c", c_program("for (;;);"))
        flags = ("--time-limit", "0.02", "--no-explain")
        (row,) = self.json("test", "acwing-844", "slow", *flags)["results"]
        self.assertEqual((row["verdict"], row["passed"], len(row["cases"])), ("TLE", 0, 5))
        self.assertGreater(row["total"], 20)

    def test_each_file_handed_in_has_a_row(self):
        self.write("class/report.docx", "")
        self.write("damaged.zip", "no zip")
        done = self.judge("test", "--tests", "cases", "class", "damaged.zip", "--csv", "marks.csv")
        self.assertEqual(done.returncode, 2)
        unjudged = dict.fromkeys(("damaged.zip", "report.docx"), ("error", "", ""))
        self.assertEqual(
            self.rows(), {"odd.py": ("WA", "2", "3"), "right.py": ("AC", "3", "3"), **unjudged}
        )

    def test_a_program_reads_neither_answers_nor_classmates(self):
        self.write(
            "class/peek.py",
            f"print(open({str(self.folder / 'cases')!r} + f'/{{input()}}.out').read())",
        )
        self.write("class/copy.py", f"exec(open({str(self.folder / 'class/right.py')!r}).read())")
        self.judge("test", "--tests", "cases", "class", "--csv", "marks.csv", "--no-explain")
        self.assertEqual(
            [self.rows()[name] for name in ("peek.py", "copy.py")], [("RE", "0", "3")] * 2
        )

    def test_feedback_has_each_report_and_maze_and_replaces_nothing_unasked(self):
        self.write("a/mine.c", solution("acwing-844"))
        self.write("b/mine.c", c_program('puts("8");'))
        arguments = ("test", "acwing-844", "a", "b", "--feedback", "told")
        self.assertEqual(self.judge(*arguments).returncode, 1)
        told = {path.name: path.read_text("utf-8") for path in (self.folder / "told").iterdir()}
        self.assertEqual(sorted(told), ["a_mine.c.txt", "b_mine.c.in", "b_mine.c.txt"])
        self.assertRegex(told["a_mine.c.txt"], r"Passed (\d+) of \1 cases")
        self.assertIn("saved as b_mine.c.in", told["b_mine.c.txt"])
        rerun = ("test", "acwing-844", "b/mine.c", "--input", "told/b_mine.c.in", "--no-explain")
        self.assertEqual(self.json(*rerun)["verdict"], "WA")
        self.assert_error(self.judge(*arguments), "--force")

    @mock.patch.dict(os.environ, MAZEKIT_DEBUG="")
    def test_our_own_fault_is_shown_and_costs_nobody_a_verdict(self):
        with mock.patch.object(submission, "explain_failure", side_effect=IndexError("oops")):
            status, printed = self.in_process()
        self.assertEqual(status, 2)
        self.assertRegex(printed, r"odd.py +WA +2/3 .*IndexError.*\n.*right.py +AC")

    def test_without_confinement_it_needs_trust(self):
        with mock.patch.object(classroom, "is_confined", lambda: False):
            with self.assertRaisesRegex(HarnessError, "not-confined"):
                self.in_process()
            self.assertEqual(self.in_process("--trust", "--no-explain")[0], 1)
