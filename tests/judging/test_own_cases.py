import re
import shlex
from unittest import mock

from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.judging import checkers
from judge.message import HarnessError, say
from judge.report.words import words
from judge.running.build import CompileError
from judge.running.runner import Limits
from tests.support import JudgeTest, c_program

DOUBLER = c_program('int n; if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n);')


class OwnCases(JudgeTest):
    def setUp(self):
        super().setUp()
        self.arguments = ("test", "--tests", "my cases", self.write("double.c", DOUBLER))

    def test_natural_order_and_untidy_files(self):
        for name, content in {
            "10.in": "10",
            "10.ans": "20",
            "2.in": "\ufeff2\r\n",
            "2.out": "\ufeff4 \r\n\r\n",
            "3.IN": "3\n",
            "3.OUT": "7\n",
            "._2.in": "a Mac's own file",
        }.items():
            self.write(f"my cases/{name}", content)
        cases = [(case["name"], case["verdict"]) for case in self.json(*self.arguments)["cases"]]
        self.assertEqual(cases, [("2", "AC"), ("3", "WA"), ("10", "AC")])

    def test_unusable_folders(self):
        self.assert_error(self.judge(*self.arguments), "No such file")
        self.write("my cases/notes.txt", "")
        self.assert_error(self.judge(*self.arguments), "no cases")
        self.write("my cases/1.in", "1")
        self.assert_error(self.judge(*self.arguments), "no expected output")
        self.write("my cases/1.out", "2".encode("utf-16"))
        self.assert_error(self.judge(*self.arguments), "UTF-16")
        self.write("my cases/1.out", "2")
        self.write("my cases/1.ans", "3")
        self.assert_error(self.judge(*self.arguments), "differ")


class Checker(JudgeTest):
    def with_checker(self, name, source):
        self.write("cases/1.in", "21\n")
        self.write("cases/1.out", "even\n")
        self.write(name, source)
        (self.folder / name).chmod(0o755)
        return "test", "--tests", "cases", self.write("double.c", DOUBLER), "--checker", name

    def test_arguments_are_input_output_answer(self):
        script = '#!/bin/sh\ncat "$1" "$2" "$3" | tr "\\n" , >&2; exit 1'
        case = self.json(*self.with_checker("check", script))["cases"][0]
        self.assertEqual((case["verdict"], case["detail"]), ("WA", "the checker says: 21,42,even,"))

    def test_exit_codes(self):
        for code, verdict in ((0, "AC"), (2, "PE")):
            arguments = self.with_checker("check.c", c_program(f"exit({code});"))
            self.assertEqual(self.json(*arguments)["verdict"], verdict)

    def test_a_failing_checker_is_a_harness_fault(self):
        for name, source, told in (
            ("check", "#!/bin/sh\nexit 3", "exit code 3"),
            ("check.c", c_program("abort();"), "SIGABRT"),
            ("check.py", "1 / 0", "ZeroDivisionError"),
            ("check.c", "oops", "does not compile"),
        ):
            self.assert_error(self.judge(*self.with_checker(name, source)), told)

    @mock.patch.object(checkers, "_LIMITS", Limits(wall_seconds=0.2))
    def test_a_checker_that_hangs_is_stopped(self):
        case = Case("1", 0, bytes, lambda: Expected(""))
        with self.assertRaises(HarnessError) as caught:
            checkers.Checker(["sh", "-c", "sleep 100"], checkers.TESTLIB)(case, b"")
        self.assertIn("asleep or blocked", words(caught.exception.message))

    def test_a_compiler_that_is_stopped_is_named(self):
        stopped = CompileError(note=say("running.slow-compiler", seconds=30))
        self.write("slow.c", c_program(""))
        building = mock.patch.object(checkers, "build", side_effect=stopped)
        with building, self.assertRaises(HarnessError) as caught:
            checkers.checker_at(self.folder / "slow.c", ())
        self.assertIn("slow.c does not compile: The compiler was", words(caught.exception.message))

    def test_partial_credit_is_neither_accepted_nor_a_fault(self):
        for said, code in (
            ("partially correct (0) a", 0),
            ("partially correct (50) a", 50),
            ("points 0.5", 7),
        ):
            script = f"#!/bin/sh\necho '{said}' >&2; exit {code}"
            case = self.json(*self.with_checker("check", script))["cases"][0]
            self.assertEqual(case["verdict"], "WA")
            self.assertIn("partial credit", case["detail"])


class Flags(JudgeTest):
    def test_a_flag_is_suggested_when_it_alone_turns_the_verdict(self):
        files = 'freopen("a.out", "w", stdout); if (fopen("a.in", "r")) puts("ok");'
        for body, expected, flags in (
            ('puts("Yes");', "YES", "--ignore-case"),
            ('puts("0.3333333");', "0.333333333", "--tolerance 1e-6"),
            (files, "ok", "--files a.in,a.out"),
        ):
            arguments = self.one_case(c_program(body), expected=expected)
            self.assertIn(f"With {flags} every case passes", self.json(*arguments)["notes"][0])
            self.assertEqual(self.json(*arguments, *flags.split())["verdict"], "AC")

    def test_none_is_suggested_for_a_wrong_program(self):
        arguments = self.one_case(c_program('puts("1000000008");'), expected="1000000007")
        self.assertEqual(self.json(*arguments)["notes"], [])
        self.write("cases/2.in", "")
        self.write("cases/2.out", "NO")
        arguments = self.one_case(c_program('puts("Yes");'), expected="YES")
        self.assertEqual(self.json(*arguments)["notes"], [])

    def test_a_failure_shows_standard_error_and_warnings_and_offers_fix(self):
        source = c_program(r'fputs("queue: 3\033\n", stderr); printf("%d", 1.5);')
        shown = self.judge(*self.one_case(source, "--ignore-case", "--std", "gnu99")).stdout
        self.assertIn("standard error ends:\n        queue: 3\\x1b\n", shown)
        self.assertIn("warning: format", shown)
        self.assertRegex(shown, r" fix --tests cases mine.c --ignore-case --std gnu99\n\Z")

    def test_a_command_takes_the_place_of_the_file(self):
        *arguments, file = self.one_case("")
        self.assertEqual(self.json(*arguments, "--command", "echo ok")["verdict"], "AC")
        self.assertNotIn(" fix ", self.judge(*arguments, "--command", "echo no").stdout)
        self.assert_error(self.judge(*arguments, file, "--command", "echo ok"), "only one of them")


class ProblemFile(JudgeTest):
    def setUp(self):
        super().setUp()
        self.problem = self.write("my work/small.problem", "rows = 2..3\ncols = 2..3\n")
        self.write("my work/small.in", "2 2\n..\n..\n")
        self.write("my work/small.out", "2\n")
        self.source = self.write("two.c", c_program('getchar(); puts("2");'))

    def test_the_printed_command_repeats_the_failure(self):
        shown = self.judge("test", self.problem, self.source, "--time-limit", "3").stdout
        self.assertRegex(shown, r"(?s)# is a wall.*input:.*does not allow this maze")
        _, *rerun = shlex.split(re.search("^Rerun: (.*)", shown, re.M)[1])
        saved = ("--input", "small.fail.in", "--time-limit", "3")
        self.assertEqual(rerun, ["test", self.problem, self.source, *saved])
        self.assertEqual(self.json(*rerun, "--no-explain")["verdict"], "WA")

    def test_a_program_that_fails_the_sample_is_never_called_right(self):
        source = self.write("nine.c", c_program('getchar(); puts("9");'))
        shown = " ".join(self.judge("test", self.problem, source).stdout.split())
        self.assertIn("case sample-1", shown)
        self.assertNotIn("may be right", shown)

    def test_a_compile_error_offers_fix(self):
        shown = self.judge("test", self.problem, self.write("bad.c", c_program("getchar()"))).stdout
        self.assertRegex(shown, r"\nFix: .* fix .*bad\.c\n")

    def test_stress_and_a_class_take_it(self):
        self.assertEqual(
            self.json("stress", self.problem, self.source, "--no-explain")["verdict"], "WA"
        )
        run = self.json("test", self.problem, self.source, self.source, "--no-explain")
        self.assertEqual([result["verdict"] for result in run["results"]], ["WA", "WA"])
