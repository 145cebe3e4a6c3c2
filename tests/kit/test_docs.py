"""The docs are true: their transcripts, examples, links and tables."""

import re
import shlex
import shutil

from judge.definition.promises import PROMISES
from judge.definition.quantities import QUANTITIES
from judge.paths import ROOT
from judge.problem_file.entries import KEYS
from tests.support import JudgeTest, edited, lesson, needs_cxx

DOCS = {
    page: page.read_text("utf-8")
    for page in (*ROOT.glob("README*.md"), *sorted((ROOT / "docs").rglob("*.md")))
}
STAIRS = """
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
queue = [(0, 0, first, "") for first in (0, 1)]
seen = {state[:3] for state in queue}
for row, col, axis, route in queue:
    if (row, col) == (rows - 1, cols - 1):
        print(len(route), route, sep="\\n")
        break
    for letter, step in (("WE"[k] if axis else "NS"[k], 2 * k - 1) for k in (0, 1)):
        r, c = (row, col + step) if axis else (row + step, col)
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "0" and (r, c, 1 - axis) not in seen:
            seen.add((r, c, 1 - axis))
            queue.append((r, c, 1 - axis, route + letter))
else:
    print(-1)
"""


class Readme(JudgeTest):
    @needs_cxx
    def test_each_command_prints_what_is_shown(self):
        """Three dots stand for any text."""
        shutil.copytree(ROOT / "docs/homework", self.folder / "docs/homework")
        passed = {("make check", "...\n")}  # test_catalogue runs it
        for page, language in (("README.md", "en"), ("README.zh.md", "zh")):
            (self.folder / "boj-2206.c").unlink(missing_ok=True)
            blocks = "".join(re.findall(r"```console\n(.*?)```", DOCS[ROOT / page], re.S))
            steps = re.findall(r"^\$ (.*)\n((?:[^$\n].*\n|\n)*)", blocks, re.MULTILINE)
            self.assertEqual(len(steps), 3)
            for command, shown in set(steps) - passed:
                program, *words = shlex.split(command)
                self.assertEqual(program, "./judge.sh")
                done = self.judge(*words, MAZEKIT_LANG=language)
                pattern = "(?s:.*)".join(map(re.escape, re.split(r"\.\.\.\n", shown)))
                self.assertRegex(done.stdout + done.stderr, rf"\A{pattern}\Z")
            passed.update(steps)

    def test_the_code_is_the_templates(self):
        for page in ("README.md", "README.zh.md"):
            code = re.search(r"```c\n(.*?)```", DOCS[ROOT / page], re.S)[1]
            for function in code.split("\n\n"):
                self.assertIn(function, lesson("template"))


class AddingAProblem(JudgeTest):
    def test_the_example_works(self):
        page = (ROOT / "docs/adding-a-problem.md").read_text("utf-8")
        for name, text in re.findall(r"^`(\S+)`:\n\n```\w*\n(.*?)^```", page, re.DOTALL | re.M):
            self.write(name, text)
        for command in re.search(r"```sh\n(.*?)```", page, re.DOTALL)[1].splitlines():
            done = self.judge(*shlex.split(command)[1:])
            self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.result_on("stairs", STAIRS, "--no-explain")["verdict"], "AC")
        one_start = edited(STAIRS, "for first in (0, 1)", "for first in (0,)")
        result = self.result_on("stairs", one_start)
        self.assertEqual(result["explanation"]["cause"], "one-first-move")

    def result_on(self, problem, source, *flags):
        return super().result_on(problem, source, *flags, name="mine.py")


class Pages(JudgeTest):
    def test_relative_links_lead_somewhere(self):
        for page, text in DOCS.items():
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?(.*?)\)", text):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), (page.name, file))
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                    names = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
                    self.assertIn(anchor, names, page.name)

    def test_both_editions_name_every_key_of_a_problem_file(self):
        for name in ("own-problems.md", "own-problems.zh.md"):
            page = (ROOT / "docs" / name).read_text("utf-8")
            missing = [word for word in (*KEYS, *QUANTITIES, *PROMISES) if f"`{word}`" not in page]
            self.assertEqual(missing, [], name)
