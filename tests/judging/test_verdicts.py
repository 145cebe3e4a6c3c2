import threading
import unittest

from judge.cases.case import Case
from judge.catalogue import loading
from judge.judging.plan import Plan
from judge.judging.results import Outcome
from judge.running.build import build, source_from
from judge.running.runner import Limits
from tests.support import JudgeTest, c_program, needs_cxx, solution


class EachVerdict(JudgeTest):
    def verdict(self, body, *flags, **more):
        return self.json(*self.one_case(c_program(body), *flags, **more))["verdict"]

    def test_accepted(self):
        result = self.result_on("acwing-844", solution("acwing-844"))
        self.assertEqual((result["verdict"], result["explanation"]), ("AC", None))
        self.assertEqual(result["cases"][0]["name"], "sample-1")
        self.assertEqual(result["warnings"], [])

    def test_line_ends_and_trailing_blanks_never_count(self):
        self.assertEqual(self.verdict(r'printf("a \t\r\nb  \r\n\n\n");', expected="a\nb"), "AC")

    def test_wrong_answer(self):
        self.assertEqual(self.verdict('puts("no");'), "WA")
        self.assertEqual(self.verdict(""), "WA")

    def test_presentation_error(self):
        self.assertEqual(self.verdict('puts("a  b");', expected="a b\n"), "PE")
        self.assertEqual(self.verdict(r'puts("\nok");'), "PE")

    def test_time_limit(self):
        self.assertEqual(self.verdict("for (;;);", "--time-limit", "0.1"), "TLE")

    def test_memory_limit(self):
        hog = "for (;;) { volatile char *p = malloc(4096); p[0] = 1; }"
        self.assertEqual(self.verdict(hog, "--memory-limit", "32"), "MLE")

    def test_runtime_error_in_words(self):
        for body, words in (
            ("raise(SIGSEGV);", "SIGSEGV: a bad memory"),
            ("exit(3);", "exit code 3"),
        ):
            done = self.judge(*self.one_case(c_program(body)))
            self.assertRegex(done.stdout, r"^RE .*case 1 \(1 of 1\)")
            self.assertIn(words, done.stdout)

    def test_output_limit(self):
        flood = c_program("static char b[65536]; for (;;) fwrite(b, 1, sizeof b, stdout);")
        self.assertEqual(self.result_on("poj-3984", flood, "--no-explain")["verdict"], "OLE")

    def test_compile_error_names_the_users_file(self):
        result = self.result_on("acwing-844", "int main(void) { oops }")
        self.assertEqual(result["verdict"], "CE")
        self.assertIn("mine.c:1", result["compiler_output"])

    def test_difference_shows_invisible_characters(self):
        done = self.judge(
            *self.one_case(c_program(r'puts("ok\nx\t\xc2\xa0\xff\033[2J");'), expected="ok\nx")
        )
        self.assertIn('line 2  expected "x"', done.stdout)
        self.assertIn(r'"x\t\u00a0\xff\x1b[2J"', done.stdout)
        self.assertNotIn("\x1b", done.stdout)


class SeveralJobs(unittest.TestCase):
    def judged(self, first, second):
        """Two cases at once. The second is judged before the first."""
        second_is_judged = threading.Event()

        def compare(case, output):
            if case.name == "first":
                second_is_judged.wait(60)
            second_is_judged.set()
            verdict = first if case.name == "first" else second
            if verdict is None:
                raise ValueError(case.name)
            return Outcome(verdict)

        program = build(source_from("a.c", c_program("").encode()))
        cases = [Case(name, 0, bytes, str) for name in ("first", "second")]
        return Plan(loading.load("poj-3984"), cases, compare, Limits(10)).judge(program, jobs=2)

    def test_the_first_failure_is_the_one_that_one_job_finds(self):
        for second in ("PE", None):
            result, _ = self.judged("WA", second)
            self.assertEqual((result.verdict, len(result.cases)), ("WA", 1))

    def test_an_error_before_any_failure_is_raised(self):
        for first, second, name in (("AC", None, "second"), (None, "WA", "first")):
            with self.assertRaisesRegex(ValueError, name):
                self.judged(first, second)


class OtherLanguages(JudgeTest):
    def python(self, source, *flags):
        return self.json(*self.one_case(source, *flags, name="queue.py"))["verdict"]

    def test_python(self):
        self.assertEqual(self.python("import queue; queue.Queue(); print('ok')"), "AC")
        self.assertEqual(self.python("print('ok'"), "CE")
        self.assertEqual(self.python("1 / 0"), "RE")
        self.assertEqual(self.python("x = [0] * 10**14"), "MLE")

    @needs_cxx
    def test_cxx(self):
        result = self.result_on("poj-3984", solution("poj-3984"), name="mine.cpp")
        self.assertEqual(result["verdict"], "AC")


class UnconfirmedLines(JudgeTest):
    def test_check_gives_no_verdict(self):
        self.write("own/maze.problem", "rows = 2..3\ncols = 2..3\nunconfirmed = rows\n")
        self.assert_error(self.judge("check", "own"), "nobody has confirmed rows")

    def test_a_function_is_called_on_the_samples_too(self):
        self.write("a.in", "[[0,0],[1,0]]\n")
        self.write("a.out", "3\n")
        lines = "function = walk(grid)\ninput = side / spaced_grid\nside = 1..2\n"
        lines += "open = 0\nwall = 1\nanswer = cells\nunconfirmed = side\n"
        source = self.write("a.py", "class Solution:\n    def walk(self, grid):\n        return 3")
        result = self.json("test", self.write("a.problem", lines), source, "--no-explain")
        self.assertEqual((result["verdict"], result["cases"][0]["verdict"]), ("UNSURE", "AC"))
