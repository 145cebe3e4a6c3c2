"""Test folders and zips as they are downloaded."""

import json
import os
import unittest
import zipfile
from pathlib import PurePosixPath
from unittest import mock

from judge.judging import tree
from judge.judging.folder import looks_like_grid, read_folder
from judge.judging.pairing import paired
from judge.judging.tree import File
from judge.message import HarnessError
from tests.support import JudgeTest, c_program, posix_only

DOUBLER = c_program('int n; if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n);')
SCHEMES = """
    1.in 1.out | 1.in 1.ans | 1.IN 1.OUT | Maze1.in maze1.out | 1.in.txt 1.out.txt | 1.in 1.out.txt
    in/1.txt out/1.txt | in/1.in out/1.in | in/1.in out/1.out | in/1 out/1 | inputs/1 answers/1
    input/input1.txt output/output1.txt | input1.txt output1.txt | input1.in output1.out
    a_input1.txt a_output1.txt | 01 01.a | tests/01 tests/01.a | 1.txt 1.ans | 1.dat 1.ans
    maze.in.1 maze.out.1 | s3.in1 s3.out1 | I.1 O.1 | 1_in.txt 1_out.txt | in1.txt ans1.txt
    way-out1.in way-out1.out | in/way-out1.txt out/way-out1.txt | 1/input.txt 1/output.txt
    a/in/g/1.txt a/out/g/1.txt | output/1.in output/1.out | 测试1.in 测试1.out | 1.in 1.ok
""".replace("\n", "|").split("|")


class Names(unittest.TestCase):
    def pairs(self, *names):
        pairs, rest = paired([File("root", PurePosixPath(name), 0) for name in names])
        self.assertEqual(rest, [], names)
        return [[str(file.name) for file in (pair.input, *pair.answers)] for pair in pairs]

    def test_each_scheme_pairs_in_natural_order(self):
        for scheme in filter(str.strip, SCHEMES):
            pairs = [scheme.replace("1", number).split() for number in ("2", "10")]
            self.assertEqual(self.pairs(*reversed(pairs[1]), *pairs[0]), pairs)

    def test_a_name_may_hold_the_words_in_and_out(self):
        for form in ("{}.in {}.out", "in/{}.txt out/{}.txt"):
            pairs = [form.format(name, name).split() for name in ("walled-in", "walled-out")]
            self.assertEqual(self.pairs(*pairs[0], *pairs[1]), pairs)

    def test_grids_are_told_from_other_inputs(self):
        for data in (b"2 3\n101\n011\n", b"2\n0 1\n-1 0\n", b"1\n2 2\n1 1\nS.\n#E\n"):
            self.assertTrue(looks_like_grid(data), data)
        for data in (b"", b"1 2\n", b"3\n10 20\n30 40\n50 60\n", b"2\nhello\nworld\n"):
            self.assertFalse(looks_like_grid(data), data)


class FolderTest(JudgeTest):
    def given(self, files, root="my cases"):
        """The arguments that judge the doubler on these files, in a folder or a zip."""
        if root.endswith(".zip"):
            with zipfile.ZipFile(self.folder / root, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, content in files.items():
                    archive.writestr(name, content)
        else:
            for name, content in files.items():
                self.write(f"{root}/{name}", content)
        return "test", "--tests", root, self.write("double.c", DOUBLER)

    def verdicts(self, *arguments):
        return {case["name"]: case["verdict"] for case in self.json(*arguments)["cases"]}


class Folders(FolderTest):
    def test_nested_cases_are_judged_in_a_folder_and_in_a_zip(self):
        files = {"1.in": "1", "1.out": "2", "secret/g1/2.in": "2\r\n", "secret/g1/2.ans": "5"}
        files["__MACOSX/._1.in"] = "litter"
        for root in ("my cases", "my cases.zip"):
            verdicts = self.verdicts(*self.given(files, root))
            self.assertEqual(verdicts, {"1": "AC", "secret/g1/2": "WA"})

    def test_what_is_not_judged_is_named(self):
        files = {"1.in": "1", "1.out": "2", "README.md": "", "main.cpp": ""}
        self.assertEqual(self.json(*self.given(files))["warnings"], [])
        strays = ("2.out", "3.txt", "more.zip", ".old/4.in")
        (warning,) = self.json(*self.given(dict.fromkeys(strays, "")))["warnings"]
        for name in strays:
            self.assertIn(name, warning)

    def test_an_ambiguous_folder_gets_its_cause(self):
        for number, (files, words) in enumerate(
            (
                ({"1.in": "1", "1.in.txt": "2", "1.out": "2"}, "could be the input"),
                ({"in/1": "1", "out/1": "2", "ans/1": "3"}, "differ"),
                ({"1.in": "1", "1.out": "2", "g/input2.txt": "2"}, "input2.txt has no expected"),
                ({"01": "1", "02": "2"}, "has no cases"),
                ({f"{p}/{n}": "" for p in "ab" for n in ("problem.yaml", "data/1.in")}, "two prob"),
            )
        ):
            self.assert_error(self.judge(*self.given(files, f"cases {number}")), words)

    @posix_only
    def test_a_link_to_a_folder_is_followed_but_not_round_a_loop(self):
        arguments = self.given({"1.in": "1", "1.out": "2"}, "real")
        (self.folder / "real/loop").symlink_to(".")
        self.write("elsewhere/2.in", "2")
        self.write("elsewhere/2.out", "5")
        (self.folder / "real/more").symlink_to("../elsewhere")
        self.assertEqual(self.verdicts(*arguments), {"1": "AC", "more/2": "WA"})

    def test_unusable_zips(self):
        self.assert_error(self.judge(*self.given({"../1.in": ""}, "a.zip")), "leads out")
        arguments = self.given({"1.in": "1" * 500, "1.out": "2"}, "b.zip")
        path = self.folder / "b.zip"
        for limit in ("UNPACKED_LIMIT_MB", "MOST_FILES"):
            with mock.patch.object(tree, limit, 0), self.assertRaises(HarnessError):
                read_folder(os.fspath(path))
        tree._opened(os.fspath(path), os.getpid()).close()  # or Windows could not change it
        whole = path.read_bytes()
        path.write_bytes(whole[:36] + b"\xff" + whole[37:])
        self.assert_error(self.judge(*arguments), "1.in is damaged")
        path.write_bytes(whole[:-30])
        self.assert_error(self.judge(*arguments), "whole zip")

    def test_mazes_point_to_describe(self):
        done = self.judge(*self.given({"1.in": "2 2\n00\n10\n", "1.out": "4"}))
        self.assertRegex(done.stdout, r"describe .my cases.1\.in. .my cases.1\.out.\n")


class FromTheEditor(FolderTest):
    def test_cph_gives_cases_and_limits(self):
        for name, answer in (("mine.c", "42"), ("other.c", "0")):
            tests = [{"id": 1, "input": "21", "output": answer}]
            saved = {"timeLimit": 1500, "memoryLimit": 64, "tests": tests}
            self.write(f".cph/.{name}_0123.prob", json.dumps(saved))
        self.write("mine.c", DOUBLER)
        for place in (".cph", ".", ".cph/.mine.c_0123.prob"):
            self.assertEqual(self.verdicts("test", "--tests", place, "mine.c"), {"1": "AC"})
        plan, _ = read_folder(str(self.folder / ".cph"), "mine.c")
        self.assertEqual((plan.limits.seconds, plan.limits.memory_mb), (1.5, 64))
        with self.assertRaisesRegex(HarnessError, "several-saved"):
            read_folder(str(self.folder / ".cph"), "third.c")

    def test_a_pasted_line_is_named_and_fails_no_right_program(self):
        for data, answer, words in (
            ("21", "Sample Output\n42", "Line 1 of the expected output"),
            ("\n２１", "42", "Line 2 of the input"),
        ):
            self.assert_error(self.judge(*self.given({"1.in": data, "1.out": answer})), words)
        result = self.json(*self.given({"1.in": "21", "1.out": "  42"}))
        self.assertEqual(result["verdict"], "PE")
        self.assertIn("Line 1 of the expected output", result["notes"][0])


class Packages(FolderTest):
    def package(self, settings, answer, root="maze.zip", **more):
        files = {"problem.yaml": settings, "data/secret/1.in": "21", "data/secret/1.ans": answer}
        return self.given({f"top/{name}": text for name, text in {**files, **more}.items()}, root)

    def test_the_default_validator_obeys_the_flags(self):
        for settings, answer, verdict in (
            ("name: a # validation: custom", "\n42", "AC"),
            ("validator_flags: space_change_sensitive", "\n42", "PE"),
            ("validator_flags: 'float_absolute_tolerance 0.1'\r\nname: a", "42.05", "AC"),
            ("validator_flags: float_relative_tolerance 1e-4", "42.05", "WA"),
        ):
            self.assertEqual(self.verdicts(*self.package(settings, answer)), {"secret/1": verdict})
        group = {"data/secret/test_group.yaml": "output_validator_args:\n- float_tolerance\n- 1\n"}
        self.assertEqual(self.json(*self.package("", "43", **group))["verdict"], "AC")

    def test_its_limits_hold_unless_a_flag_differs(self):
        arguments = self.package("limits:\n  memory: 64\n  time_limit: 0.05\nname: a", "")
        self.write("double.c", c_program("for (;;);"))
        for flags, words in (((), "0.05 s"), (("--time-limit", "0.06"), "0.06 s")):
            self.assertIn(words, self.judge(*arguments, "--no-explain", *flags).stdout)

    def test_its_validator_decides(self):
        script = (
            "import sys\n"
            "_, case, answer, feedback, flag = sys.argv\n"
            "message = open(feedback + 'judgemessage.txt', 'w')\n"
            "print(open(case).read(), input(), flag, file=message)\n"
            "sys.exit(int(open(answer).read()))\n"
        )
        settings = "validation: custom\nvalidator_flags: strict"
        python = {"output_validators/v/v.py": script}
        (case,) = self.json(*self.package(settings, "43", **python))["cases"]
        self.assertEqual(case["verdict"], "WA")
        self.assertEqual(case["detail"], "the checker says: 21 42 strict")
        self.assert_error(self.judge(*self.package(settings, "0", **python)), "42 or 43")

    def test_a_validator_of_several_files(self):
        files = {
            "output_validator/a.c": '#include "v.h"\nint main(void) { return ok(); }',
            "output_validator/b.c": "int ok(void) { return 42; }",
            "output_validator/v.h": "int ok(void);",
        }
        self.assertEqual(self.json(*self.package("", "", **files))["verdict"], "AC")

    @posix_only
    def test_a_validator_with_a_build_script(self):
        files = {
            "output_validator/build": "#!/bin/sh\necho '#!/bin/sh\nexit 42' >run; chmod +x run"
        }
        self.assertEqual(self.json(*self.package("", "", **files))["verdict"], "AC")

    def test_a_cases_own_flags_override_its_groups(self):
        files = {
            "data/secret/test_group.yaml": "output_validator_args: [case_sensitive]",
            "data/secret/1.yaml": "output_validator_args: [float_tolerance, '1']",
        }
        self.assertEqual(self.json(*self.package("", "43", **files))["verdict"], "AC")

    def test_memory_is_the_formats_default(self):
        self.package("", "42")
        plan, _ = read_folder(str(self.folder / "maze.zip"))
        self.assertEqual(plan.limits.memory_mb, 2048)

    def test_more_than_standard_input_is_refused(self):
        for name, text, key in (
            ("data/secret/1.yaml", "args: [--fast]", "args"),
            ("data/secret/1.files/map.txt", "", "files"),
            ("include/c/main.c", "", "include"),
        ):
            self.package("", "42", root=key, **{name: text})
            with self.assertRaisesRegex(HarnessError, f"only-input.*{PurePosixPath(name).name}"):
                read_folder(str(self.folder / key))

    def test_what_cannot_be_judged_is_refused(self):
        for settings, words in (
            ("validation: custom interactive", "interactive"),
            ("validation: custom", "has none"),
            ("validator_flags: loose", "loose"),
        ):
            self.assert_error(self.judge(*self.package(settings, "42")), words)

    def test_a_checker_among_the_cases_is_used_if_it_builds(self):
        files = {"1.in": "1", "1.out": "anything", "spj.c": c_program("")}
        self.assertEqual(self.json(*self.given(files))["verdict"], "AC")
        result = self.json(*self.given({"spj.c": '#include "testlib.h"'}))
        self.assertEqual(result["verdict"], "WA")
        self.assertIn("without testlib.h", result["warnings"][0])
