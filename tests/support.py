"""Using the judge as a user does: through judge.sh or judge.cmd, in a scratch directory."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from judge import platforms
from judge.judging.wrong import read_wrong
from judge.paths import ROOT, SOLUTIONS, cache_directory

LAUNCHER = Path(platforms.LAUNCHER).name
TESTDATA = ROOT / "testdata"
FORMAT_2 = ROOT / "tests/fixtures/format-2"
ON_WINDOWS = platforms.SYSTEM == "windows"


def needs(program):
    return unittest.skipUnless(platforms.find_program(program), f"{program} is not installed")


needs_cxx = needs(os.environ.get("CXX", platforms.COMPILERS["c++"]))
posix_only = unittest.skipIf(ON_WINDOWS, "it tests POSIX behaviour")


def lesson(problem_id):
    """The kit's solution as it is today."""
    return (SOLUTIONS / f"{problem_id}.c").read_text()


def solution(problem_id):
    """A right program whose text never changes, for a test to edit."""
    return (FORMAT_2 / f"solutions/{problem_id}.c").read_text()


def wrong(problem_id, name):
    (path,) = (FORMAT_2 / "problems" / problem_id / "wrong").glob(f"{name}.*")
    return read_wrong(path, FORMAT_2 / f"solutions/{problem_id}.c").source.text.decode()


def edited(text, old, new):
    assert old in text, f"{old!r} is not in the program"
    return text.replace(old, new)


def c_program(body):
    headers = ["fcntl", "signal", "stdio", "stdlib", "string", "unistd"]
    headers += [] if ON_WINDOWS else ["sys/resource"]
    includes = "".join(f"#include <{header}.h>\n" for header in headers)
    return f"{includes}int main(void) {{\n{body}\nreturn 0;\n}}\n"


class JudgeTest(unittest.TestCase):
    """Each test has an empty working directory, with a blank in its path."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="mazekit test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.script = ROOT / LAUNCHER
        self.env = {**os.environ, "PYTHON": sys.executable, "MAZEKIT_LANG": "en"}

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def judge(self, *arguments, **environment):
        done = subprocess.run(
            [self.script, *arguments],
            cwd=self.folder,
            env={**self.env, **environment},
            capture_output=True,
            encoding="utf-8",
            timeout=500,
        )
        self.assertNotIn("Traceback", done.stderr)
        return done

    def json(self, *arguments, **environment):
        done = self.judge(*arguments, "--json", **environment)
        self.assertEqual(done.stderr, "")
        result = json.loads(done.stdout)
        if "fixed" in result:
            self.assertEqual(done.returncode, int(not result["fixed"]))
        elif "verdict" in result:
            self.assertEqual(done.returncode, int(result["verdict"] != "AC"))
        return result

    def result_on(self, problem_id, source, *flags, name="mine.c"):
        return self.json("test", problem_id, self.write(name, source), *flags)

    def one_case(self, source, *flags, expected="ok\n", name="mine.c"):
        """The arguments that judge a program on a single case of the user's own."""
        self.write("cases/1.in", "")
        self.write("cases/1.out", expected)
        return "test", "--tests", "cases", self.write(name, source), *flags

    def assert_error(self, done, words):
        self.assertEqual(done.returncode, 2, done.stdout)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertIn(words, done.stderr)
        self.assertNotIn("internal fault", done.stderr)
        self.assertNotIn("AC", done.stdout)

    def copy_kit(self, *problem_ids):
        """Switch to a copy of the kit with only these problems, for a test to damage."""
        kit = self.folder / "the kit"
        shutil.copytree(ROOT / "judge", kit / "judge")
        (kit / "solutions").mkdir()
        for path in (SOLUTIONS / "template.c", *SOLUTIONS.glob("*.inc")):
            shutil.copy(path, kit / "solutions")
        for name in (LAUNCHER, "Makefile", "VERSION"):
            shutil.copy(ROOT / name, kit / name)
        for problem_id in problem_ids:
            shutil.copy(SOLUTIONS / f"{problem_id}.c", kit / "solutions")
            for part in ("problems", "testdata"):
                shutil.copytree(ROOT / part / problem_id, kit / part / problem_id)
        # Builds are cached by content, so the copy can share them.
        (kit / "build").mkdir()
        if not ON_WINDOWS:
            (kit / "build/programs").symlink_to(cache_directory("programs"))
        self.script = kit / LAUNCHER
        return kit
