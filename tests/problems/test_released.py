"""Folders as earlier releases stored them. Mend the harness, never the fixtures."""

import json
import shutil

from judge.cases.listing import problem_cases
from judge.catalogue import loading
from judge.paths import ROOT
from tests.support import FORMAT_2, JudgeTest

PROBLEM, SOLUTION = "kit/problems/cses-1194", "kit/solutions/cses-1194.c"


class FormatOne(JudgeTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/fixtures/format-1", self.folder / "kit")
        self.write(f"{PROBLEM}/problem.py", "raise SystemExit('it must not be run')\n")
        self.data = self.folder / "kit/testdata/cses-1194"
        self.hashed = set(json.loads((self.data / "generated.json").read_text())["cases"])

    def upgrade(self):
        (self.folder / PROBLEM / "problem.py").unlink()
        shutil.copy(ROOT / "problems/cses-1194/maze.problem", self.folder / PROBLEM)

    def test_a_problem_py_gets_the_upgrade_step(self):
        for command in (("test", PROBLEM, SOLUTION), ("watch", PROBLEM), ("check", PROBLEM)):
            self.assert_error(self.judge(*command), "Write a maze.problem in its place")

    def test_with_a_problem_file_all_that_was_stored_opens(self):
        self.upgrade()
        self.assertIn("Monsters", self.judge("show", PROBLEM).stdout)
        (result,) = self.json("check", PROBLEM)["results"]
        self.assertEqual((result["verdict"], result["faults"]), ("AC", []))
        stored = {path.stem for path in self.data.glob("*.in")}
        self.assertLessEqual(stored, {case["name"] for case in result["cases"]})
        patches = {path.stem for path in (self.folder / PROBLEM / "wrong").iterdir()}
        self.assertEqual({wrong["name"] for wrong in result["wrong"]}, patches)

    def test_cases_that_are_only_hashes_are_named_until_they_are_written_out(self):
        self.upgrade()
        before = (self.data / "generated.json").read_bytes()
        done = self.judge("generate", PROBLEM)
        self.assertIn(", ".join(sorted(self.hashed)), " ".join(done.stdout.split()))
        self.assertEqual((self.data / "generated.json").read_bytes(), before)
        for suffix in (".in", ".out"):
            shutil.copy(self.data / f"sample-1{suffix}", self.data / f"tall{suffix}")
        done = self.judge("test", PROBLEM, SOLUTION, "--no-explain")
        said = " ".join((done.stdout + done.stderr).split())
        self.assertIn(", ".join(sorted(self.hashed - {"tall"})) + ".", said)


class FormatTwo(JudgeTest):
    def test_a_folder_generates_what_it_stored(self):
        shutil.copytree(FORMAT_2 / "stairs", self.folder / "stairs")
        self.assertIn(
            "15 generated cases, 0 files written", self.judge("generate", "stairs").stdout
        )
        names = {case.name for case in problem_cases(loading.load(str(self.folder / "stairs")))}
        self.assertLessEqual({"sample-1", "largest-zigzag", "random-11", "edge-1"}, names)

    def test_a_method_that_is_gone_is_named_with_its_file(self):
        self.write("race/maze.problem", "start = S\ngoal = border\nchaser = F\n")
        maker = "class MAKER(RaceMaker):\n    def cases(self):\n        return self.race_cases()\n"
        self.write("race/cases.py", f"from judge.model import RaceMaker\n{maker}")
        self.assert_error(self.judge("generate", "race"), "cases.py: AttributeError")
