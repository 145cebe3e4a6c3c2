"""The solutions in solutions/fast/, in their vector and their portable builds."""

import subprocess

from judge.message import HarnessError
from judge.running.build import build, read_source
from tests.support import JudgeTest, edited
from tools.fast_stress import BUILDS, FAST, stress

SOURCES = sorted(FAST.glob("*.c"))


def commands(path):
    return [build(read_source(path), flags).command for flags in BUILDS]


def run(command, text):
    return subprocess.run(command, input=text.encode(), capture_output=True)


class FastSolutions(JudgeTest):
    def test_they_agree_with_the_references(self):
        for path in SOURCES:
            stress(path.stem, range(120), commands(path))

    def test_the_stress_finds_a_fault_between_two_tiles(self):
        source = (FAST / "cses-1193.c").read_text("utf-8")
        broken = self.write("broken.c", edited(source, "(cells & RIGHT_COL) >> 7", "0"))
        with self.assertRaisesRegex(HarnessError, "WA on a"):
            stress("cses-1193", range(2000), [build(read_source(self.folder / broken)).command])

    def test_a_far_monster_beside_the_corridor_matters_only_if_it_is_ahead(self):
        for command in commands(FAST / "cses-1194.c"):
            for start, monster, answer in ((1, 690, b"NO"), (300, 1, b"YES")):
                lines = [["#"] * 700, ["#"] * 700, ["#"] + ["."] * 699, ["#"] * 700]
                lines[1][monster], lines[2][start] = "M", "A"
                done = run(command, "\n".join(["4 700", *map("".join, lines)]))
                self.assertEqual(done.stdout.split()[0], answer)

    def test_any_line_ends_give_the_same_answer_and_a_short_input_fails(self):
        """The maze is larger than the reading buffer, so some row is split between two reads."""
        rows = ["#" * 300, *["#" + "." * 298 + "#"] * 298, "#" * 298 + ".#"]
        for path in SOURCES:
            marks = {"cses-1192": "..", "cses-1193": "AB", "cses-1194": "MA"}[path.stem]
            lines = ["300 300", rows[0], f"#{marks[0]}{rows[1][2:]}", *rows[2:-2]]
            lines += [f"#{marks[1]}{rows[1][2:]}", rows[-1]]
            for command in commands(path):
                clean = run(command, "\n".join(lines) + "\n")
                self.assertRegex(clean.stdout, rb"\A(1|YES\n29\d\n[DR]+)\n\Z")
                for line_end in ("\n", "\r\n", " \t\n\n"):
                    self.assertEqual(run(command, line_end.join(lines)).stdout, clean.stdout)
                for bad in ("\n".join(lines)[:-1], "\ufeff" + "\n".join(lines), "1001 1\n"):
                    done = run(command, bad)
                    self.assertEqual((done.returncode, done.stdout), (1, b""))
