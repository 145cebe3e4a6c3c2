"""`check` must notice each kind of damage."""

import re
import shutil

from tests.support import FORMAT_2, JudgeTest, edited, lesson


class Damage(JudgeTest):
    def setUp(self):
        super().setUp()
        self.kit = self.copy_kit("maze-directions")
        self.data = self.kit / "testdata/maze-directions"
        for path in (self.kit / "problems/maze-directions/wrong").iterdir():
            if path.stem != "never-up":
                path.unlink()

    def replace(self, name, old, new):
        path = self.kit / name
        path.write_text(edited(path.read_text(), old, new))

    def assert_fails(self, words):
        done = self.judge()
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(words, done.stdout)

    def test_a_repeat_builds_and_generates_nothing(self):
        cache = self.folder / "cache"

        def check():
            self.assertEqual(
                self.json("check", MAZEKIT_CACHE=str(cache))["results"][0]["verdict"], "AC"
            )
            return {path: path.stat().st_mtime_ns for path in cache.rglob("*") if path.is_file()}

        first = check()
        self.assertIn("in", [path.name for path in first])
        self.assertEqual(check(), first)

    def test_drift_is_found_and_synced(self):
        self.replace("solutions/maze-directions.c", "int head, tail;", "int tail, head;")
        comment = "/* 广搜 */\n".encode("gbk")
        path = self.kit / "solutions/maze-directions.c"
        path.write_bytes(path.read_bytes() + comment)
        done = self.judge()
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("differs from the template", done.stdout)
        self.assertIn("updated", self.judge("sync").stdout)
        self.assertEqual(path.read_bytes(), lesson("maze-directions").encode() + comment)

    def test_a_wrong_solution_that_slips_through(self):
        source = "/*\n * verdict: WA\n * cause: none\n */\n" + lesson("maze-directions")
        (self.kit / "problems/maze-directions/wrong/right.c").write_text(source)
        self.assert_fails("wrong solution right got AC")

    def test_a_wrong_expected_output(self):
        (self.data / "ties-open.out").write_text("RD\n")
        self.assert_fails("ties-open disagrees with the reference")

    def test_a_case_that_breaks_a_promise(self):
        (self.data / "ties-open.in").write_text("2 2\n01\n10\n")
        self.assert_fails("There is always a route")

    def test_a_changed_hash(self):
        self.replace(
            "testdata/maze-directions/generated.json", '"input_sha256": "', '"input_sha256": "0'
        )
        self.assert_error(self.judge(), "hash")
        self.assertEqual(self.judge("generate", "maze-directions").returncode, 0)
        self.assertEqual(self.judge().returncode, 0)

    def test_missing_data(self):
        (self.data / "ties-open.out").unlink()
        self.assert_error(self.judge(), "no expected output")
        shutil.rmtree(self.data)
        self.assertEqual(self.judge().returncode, 0, "the stock cases need no stored data")


class EditedSolutions(JudgeTest):
    def check(self, text):
        kit = self.copy_kit("poj-3984", "maze-directions")
        (kit / "solutions/poj-3984.c").write_text(text)
        done = self.judge("check")
        self.assertRegex(done.stdout, r"maze-directions +AC")
        return done

    def test_a_broken_one_gets_its_verdict_and_its_cause(self):
        done = self.check(edited(lesson("poj-3984"), "(%d, %d)", "(%d,%d)"))
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stdout, r"poj-3984 +(PE|WA)")
        self.assertIn("Cause: output-format", done.stdout)

    def test_a_right_rewrite_passes_with_a_note(self):
        done = self.check(re.sub(r"\b(frontier|cell)\b", r"my_\1", lesson("poj-3984")))
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("could not be built", done.stdout)

    def test_solutions_with_the_markers_of_format_2_pass_and_are_never_synced(self):
        kit = self.copy_kit("acwing-844", "hdu-1254")
        stored = {path.name: path.read_bytes() for path in (FORMAT_2 / "solutions").iterdir()}
        stored["mine.c"] = stored.pop("template.c")
        for name, text in stored.items():
            (kit / "solutions" / name).write_bytes(text)
        self.assertIn("already matches", self.judge("sync").stdout)
        for name, text in stored.items():
            self.assertEqual((kit / "solutions" / name).read_bytes(), text)
        done = self.judge("check", "acwing-844", "hdu-1254")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertNotIn("differs from the template", done.stdout)
