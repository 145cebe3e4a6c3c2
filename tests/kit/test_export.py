"""Exported packages, checked against the ICPC/Kattis legacy specification and Luogu's rules."""

import re
import shutil
import subprocess
import sys
import unittest
import zipfile
from unittest import mock

from judge.cases.case import Case
from judge.cases.listing import problem_cases
from judge.cases.stored import folder_cases
from judge.catalogue import loading, statements
from judge.definition.expected import Expected
from judge.export.flat import checker_source
from judge.export.icpc import folder_of, validators
from judge.export.latex import statement_tex
from judge.export.package import Package, save
from judge.export.protocol import output_fault
from judge.judging.wrong import WrongSolution
from judge.message import HarnessError
from judge.running.build import Source, build, read_source
from tests.support import TESTDATA, JudgeTest, c_program

OPEN_SQUARE = b"2 2\nA.\n.B\n"


def distinct_cases(name):
    problem = loading.load(name)
    return len({problem.read(case.read_input().decode()) for case in problem_cases(problem)})


class PackageTest(JudgeTest):
    def export(self, problem_id, kind, output):
        done = self.judge("export", problem_id, "--format", kind, "--output", output)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def validators_of(self, problem_id):
        """By kind, each under a name of its own and alone in the scratch directory."""
        files = validators(loading.load(problem_id)).items()
        paths = [self.write(path, script) for path, script in files]
        return {path.split("_")[0]: path for path in paths if path.endswith(".py")}

    def validate(self, script, data, *arguments):
        """-I keeps the kit out of the interpreter's reach."""
        command = [sys.executable, "-I", script, *arguments]
        done = subprocess.run(command, input=data, cwd=self.folder, capture_output=True)
        self.assertNotIn(b"Traceback", done.stderr)
        return done.returncode

    def check(self, script, case, answer, output):
        files = self.write("case.in", case), self.write("case.ans", answer)
        return self.validate(script, output, *files, "./")


class IcpcPackage(PackageTest):
    def test_follows_the_specification(self):
        done = self.export("poj-3984", "icpc", "maze")
        self.assertEqual(done.stderr, "")
        package = self.folder / "maze"
        self.assertEqual(
            sorted(path.name for path in package.iterdir()),
            [
                *(".timelimit", "data", "input_validators"),
                *("problem.yaml", "problem_statement", "submissions"),
            ],
        )
        for path in package.glob("*/**/*"):
            self.assertRegex(path.name, r"^[a-zA-Z0-9_][a-zA-Z0-9_.-]{0,254}$")
            if path.is_file():
                self.assertRegex(path.read_bytes(), rb"\A[^\r]*\n\Z")
        metadata = (package / "problem.yaml").read_text()
        self.assertIn('validator_flags: "case_sensitive"\nlimits:\n  memory: 64\n', metadata)
        self.assertEqual(
            (package / "data/sample/01-sample-1.ans").read_bytes(),
            (TESTDATA / "poj-3984/sample-1.out").read_bytes(),
        )
        inputs = sorted(package.glob("data/*/*.in"))
        self.assertEqual(len(inputs), distinct_cases("poj-3984"))
        (validator,) = package.glob("input_validators/*/*.py")
        self.assertEqual(self.validate(validator, inputs[-1].read_bytes()), 42)
        folders = {path.parent.name for path in package.glob("submissions/*/*.c")}
        self.assertEqual(folders, {"accepted", "wrong_answer"})
        for source in package.glob("submissions/*/*.c"):
            command = build(read_source(source)).command
            passes = all(
                subprocess.check_output(command, input=path.read_bytes()).split()
                == path.with_suffix(".ans").read_bytes().split()
                for path in inputs
            )
            self.assertEqual(passes, source.parent.name == "accepted", source)

    def test_a_zip_holds_the_same_files_and_a_puzzle_keeps_its_answer_secret(self):
        self.export("lanqiao-602", "icpc", "puzzle")
        self.assertIn("a-z and 0-9", self.export("lanqiao-602", "icpc", "My puzzle.zip").stderr)
        folder = self.folder / "puzzle"
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*")
            if path.is_file()
        }
        with zipfile.ZipFile(self.folder / "My puzzle.zip") as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()}, files)
        self.assertEqual([path.name for path in (folder / "data").iterdir()], ["secret"])
        maze = loading.load("lanqiao-602").format.puzzle
        self.assertIn("\n".join(maze.grid).encode(), files["problem_statement/problem.en.tex"])


class Validators(PackageTest):
    def test_validators_stand_alone_with_rules_in_python_too(self):
        for name in ("cses-1194", "hdu-1026", "hdu-1254", "lanqiao-adv147", "poj-3669"):
            with self.subTest(name):
                problem, scripts = loading.load(name), self.validators_of(name)
                case = folder_cases(TESTDATA / name)[0]
                text = problem.write(problem.read(case.read_input().decode())).encode()
                self.assertEqual(self.validate(scripts["input"], text), 42)
                self.assertEqual("output" in scripts, problem.answer.any_route)
                if problem.answer.any_route:
                    answer = case.read_expected().text.encode()
                    cut = b"".join(answer.splitlines(keepends=True)[:-1])
                    self.assertEqual(self.check(scripts["output"], text, answer, answer), 42)
                    self.assertEqual(self.check(scripts["output"], text, answer, cut), 43)

    def test_input_must_be_exact(self):
        script = self.validators_of("cses-1193")["input"]
        self.assertLess((self.folder / script).stat().st_size, 400_000)
        for text in (b"", b"\xff", b"2 2\nA.\n..\n", b"02 2\nA.\n.B\n", b"2 2\r\nA.\r\n.B\r\n"):
            self.assertEqual(self.validate(script, text), 43, text)

    def test_any_shortest_route_is_right_and_nothing_else(self):
        script = self.validators_of("cses-1193")["output"]
        for status, output in [
            (42, b"YES\n2\nRD\n"),
            (42, b"YES 2 RD"),
            (43, b"NO\n"),
            (43, b""),
            (43, b"\x00\x80"),
            (43, b"YES\n2\nRD\nRD\n"),
            (43, b"YES\n4\nRLRD\n"),
        ]:
            self.assertEqual(
                self.check(script, OPEN_SQUARE, b"YES\n2\nDR\n", output), status, output
            )
        self.assertIn("4 where 2 is enough", (self.folder / "judgemessage.txt").read_text())


class WrongSubmissions(unittest.TestCase):
    def folder_of(self, body, verdicts=("WA",), seconds=1):
        problem = loading.load("acwing-844").replace(time_limit=seconds)
        source = Source("wrong.c", "c", c_program(body).encode())
        pairs = [
            Case("", 1, text.encode, lambda: Expected("1 2\n")) for text in ("1 1 0", "2 1 0 0")
        ]
        return folder_of(WrongSolution("wrong", verdicts, None, source), problem, pairs)

    def test_each_goes_where_its_run_puts_it(self):
        hog = "for (;;) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }"
        self.assertEqual(self.folder_of('puts("12");'), "wrong_answer")
        self.assertEqual(self.folder_of("abort();"), "run_time_error")
        self.assertEqual(self.folder_of(hog, ("MLE",)), "run_time_error")
        self.assertEqual(self.folder_of("for (;;) {}", ("TLE",), 0.05), "time_limit_exceeded")

    def test_one_without_a_sure_verdict_is_left_out(self):
        for body, verdicts, reason in [
            ('puts("12");', ("WA", "RE"), "unsure"),
            ('puts("1  2");', ("PE",), "passes"),
            ("if (getchar() == '2') abort();", ("WA",), "two-verdicts"),
        ]:
            with self.assertRaisesRegex(HarnessError, f"export.{reason}"):
                self.folder_of(body, verdicts)


class Statements(unittest.TestCase):
    def test_contestants_get_the_task_without_hints_or_samples(self):
        for entry in statements.entries():
            with self.subTest(entry.id):
                tex = statement_tex(entry.title, entry.without_hints)
                self.assertRegex(tex, r"\A\\problemname\{.+\}\n\n\w")
                sections = re.findall(r"\\section\*\{(.*)\}", tex)
                shows_maze = ["Sample"] if loading.load(entry.id).format.puzzle else []
                self.assertEqual(sections, ["Input", "Output", "Limits", *shows_maze])
                self.assertNotRegex(tex, r"`|http|stack \d")

    def test_text_stays_text(self):
        markdown = "# T\n\n50% of `#_{a--b}` \\input & 1 <= n\n\n- [a]\n  b\n- $c\n\n    x %\n"
        self.assertEqual(
            statement_tex("A & B", markdown),
            "\\problemname{A \\& B}\n%% plainproblemname: A & B\n\n"
            "50\\% of \\texttt{\\#\\_\\{a-{}-b\\}} \\textbackslash{}input \\& 1 $\\le$ n\n\n"
            "\\begin{itemize}\n\\item {[}a]\n  b\n\\item \\$c\n\\end{itemize}\n\n"
            "\\begin{verbatim}\nx %\n\\end{verbatim}\n",
        )


class FlatZip(PackageTest):
    def test_holds_numbered_pairs_that_the_solution_passes(self):
        self.assertEqual(self.export("acwing-844", "zip", "my data.zip").stderr, "")
        count = distinct_cases("acwing-844")
        with zipfile.ZipFile(self.folder / "my data.zip") as archive:
            names = [f"{n}.{end}" for n in range(1, count + 1) for end in ("in", "out")]
            self.assertEqual(archive.namelist(), names)
            self.assertEqual(archive.read("1.out"), b"8\n")
            archive.extractall(self.folder / "data")
        solution = TESTDATA.parent / "solutions/acwing-844.c"
        self.assertEqual(self.json("test", "--tests", "data", solution)["verdict"], "AC")


class ProblemFiles(PackageTest):
    def test_a_package_needs_no_statement_or_solution_and_is_judged_by_its_validator(self):
        self.write("迷宫.problem", "cases = counted\nrows = 2..3\ncols = 2..3\nanswer = route\n")
        sample = self.write("迷宫.in", "2\n2 2\n..\n..\n\n2 2\n.#\n#.\n")
        self.write("迷宫.out", "DR\n-1\n")
        self.assertRegex(
            self.export("迷宫.problem", "icpc", "maze").stderr, "(?s)statement.*solution"
        )
        (script,) = self.folder.glob("maze/input_validators/*/run")
        done = subprocess.run([script], input=(self.folder / sample).read_bytes())
        self.assertEqual(done.returncode, 42)
        shutil.rmtree(self.folder / "maze/data/secret")
        for printed, verdict in (("RD", "AC"), ("RLRD", "WA")):
            source = self.write("mine.py", f"input(); print('{printed}'); print(-1)")
            self.assertEqual(
                self.json("test", "--tests", "maze", source, "--no-explain")["verdict"], verdict
            )

    def test_an_output_that_is_not_utf_8_has_a_checker_and_a_validator(self):
        self.write("gbk.problem", b"answer = route\nno_route = \xce\xde\n")
        problem = loading.load(str(self.folder / "gbk.problem"))
        self.assertIn(r'"\316\336 "', checker_source(problem, "luogu"))
        self.assertTrue(output_fault(problem, b"2 2\n.#\n#.\n", b"\xce\xde\n", b"DR\n"))


class Saving(PackageTest):
    def test_never_overwrites(self):
        self.write("taken.zip", "mine")
        (self.folder / "empty").mkdir()
        (self.folder / "link").symlink_to("nowhere")
        for kind, output in zip(["zip", "icpc"] * 2, ["taken.zip", "empty", "link", "missing/out"]):
            done = self.judge("export", "poj-3984", "--format", kind, "--output", output)
            self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1), output)
        self.assertEqual((self.folder / "taken.zip").read_text(), "mine")
        self.assertEqual(len(list(self.folder.rglob("*"))), 3)

    def test_a_name_taken_meanwhile_is_kept(self):
        self.write("late", "mine")
        for as_zip in (False, True):
            with self.assertRaises(OSError):
                save(Package({"a": b"1"}, "", []), self.folder / "late", as_zip)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["mine"])

    def test_an_interrupted_write_leaves_nothing(self):
        def files():
            yield "first", b"1"
            raise KeyboardInterrupt

        for as_zip in (False, True):
            with self.assertRaises(KeyboardInterrupt):
                save(Package(mock.Mock(items=files), "", []), self.folder / "out", as_zip)
        self.assertEqual(list(self.folder.iterdir()), [])
