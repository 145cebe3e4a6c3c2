"""Fill the study guide's marked blocks from the solutions and the viewer, and draw its pictures.

A block runs from `<!-- guide: KIND WORDS -->` to `<!-- guide: end -->`, each on a line of its own.
Paths are relative to the root. A page named NAME.zh.md gets Chinese labels.

    code FILE NAME...             these macros, variables and functions of a C file
    lines FILE FIRST LAST         from the line that holds FIRST to the next that holds LAST
    file FILE                     a whole maze
    trace FILE MAZE               the solution's queue, step by step
    trap FILE MAZE OLD NEW...     a change to the solution, and its output before and after
    mazeview WORDS...             the command and what it prints
    picture "ALT" MAZE FLAGS...   `mazeview svg`, saved as docs/images/guide-<MAZE's stem>.svg
    watch "ALT" ID MAZE           `judge.sh watch`, saved in the same way
"""

from __future__ import annotations

import argparse
import inspect
import itertools
import re
import shlex
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path

from judge.message import HarnessError
from judge.paths import ROOT
from judge.report.columns import table
from tools import guide_runs

DOCS = ROOT / "docs"
MAZEVIEW = "build/mazeview"

_MARK = "<!-- guide:"
_END = f"{_MARK} end -->"
# A body holds no marker, so a block that lost its end cannot swallow the prose after it.
_BLOCK = re.compile(rf"^({_MARK} (?!end )([^\n]+) -->\n)(?:(?!{_MARK}).)*{_END}$", re.S | re.M)
_KINDS = ("code", "lines", "file", "trace", "trap", "mazeview", "picture", "watch")
_LABELS = {
    "en": {
        "trace": "Step|Popped|Waiting afterwards, next first",
        "trap": "Input|Right output|With the change",
        "empty": "empty",
        "stop": "The search stops.",
    },
    "zh": {
        "trace": "轮次|出队|之后的队列 (先出队的在左)",
        "trap": "输入|正确输出|改动后的输出",
        "empty": "空",
        "stop": "搜索结束。",
    },
}


def pages() -> list[Path]:
    return sorted([*DOCS.glob("guide*.md"), *DOCS.glob("guide/*.md")])


def _lines_of(file: str) -> list[str]:
    return [line.rstrip() for line in (ROOT / file).read_text("utf-8").rstrip().splitlines()]


def _fenced(language: str, lines: Sequence[str]) -> str:
    return "\n".join([f"```{language}", *lines, "```\n"])


def _output_of(command: Sequence[str]) -> str:
    if not (ROOT / MAZEVIEW).exists():
        raise HarnessError(f"{MAZEVIEW} is missing: run make viewer")
    done = subprocess.run(command, cwd=ROOT, input="", capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise HarnessError(done.stderr.strip())
    return done.stdout


def _definition(file: str, name: str) -> str:
    """Without the comment above it: each edition explains the code in its own language."""
    word = re.escape(name)
    macro = rf"#define {word} .*\n"
    variable = rf"static [\w *]*\b{word}[\[,;].*\n"
    function = rf"\w[\w *]*\b{word}\(.*\{{\n(?:.*\n)*?\}}\n"
    found = re.search(
        rf"^(?:{macro}|{variable}|{function})", (ROOT / file).read_text("utf-8"), re.M
    )
    if not found:
        raise HarnessError(f"{file} does not define {name}")
    return found[0]


class Page:
    """One method for each kind of block. A picture that a block shows is added to `pictures`."""

    def __init__(self, path: Path, pictures: dict[Path, str]) -> None:
        self.path, self.pictures = path, pictures
        self.language = "zh" if path.name.endswith(".zh.md") else "en"
        self.labels = _LABELS[self.language]

    def code(self, file: str, *names: str) -> str:
        parts = [_definition(file, name) for name in names]
        text = "".join(f"\n{part}" if part.endswith("}\n") else part for part in parts)
        return _fenced("c", text.strip().splitlines())

    def lines(self, file: str, first: str, last: str) -> str:
        whole_lines = rf"^.*(?={re.escape(first)})(?s:.*?){re.escape(last)}.*"
        text = "\n".join(_lines_of(file))
        found = re.search(whole_lines, text, re.M)
        if not found:
            raise HarnessError(f"{file} has no lines from '{first}' to '{last}'")
        lines = found[0].splitlines()
        after = text[found.end() :].splitlines()[1:]
        while "".join(lines).count("{") > "".join(lines).count("}"):  # finish the open blocks
            lines.append(after.pop(0))
        return _fenced("c", textwrap.dedent("\n".join(lines)).splitlines())

    def file(self, file: str) -> str:
        return _fenced("text", _lines_of(file))

    def trace(self, file: str, maze: str) -> str:
        steps = guide_runs.trace(
            ROOT / file, ROOT / maze, self.labels["empty"], self.labels["stop"]
        )
        heading, *rows = (
            f"| {' | '.join(row)} |\n" for row in [self.labels["trace"].split("|"), *steps]
        )
        return "".join([heading, "|--:|---|---|\n", *rows])

    def trap(self, file: str, maze: str, *olds_and_news: str) -> str:
        changes = dict(zip(olds_and_news[::2], olds_and_news[1::2]))
        right = guide_runs.run(ROOT / file, ROOT / maze, {}).stdout
        wrong = guide_runs.run(ROOT / file, ROOT / maze, changes).stdout
        if right == wrong:
            raise HarnessError(f"{maze} does not show the mistake in {file}")
        diff = []
        for line in map(str.strip, _lines_of(file)):
            changed = guide_runs.changed(line, changes)
            if changed != line:
                diff += [f"- {line}", f"+ {changed}"]
        columns = _lines_of(maze), right.splitlines(), wrong.splitlines()
        rows = [self.labels["trap"].split("|"), *itertools.zip_longest(*columns, fillvalue="")]
        spaced = [[f"{cell}   " for cell in row] for row in rows]
        return f"{_fenced('diff', diff)}\n{_fenced('text', table(spaced))}"

    def mazeview(self, *words: str) -> str:
        if self.language != "en":
            words = (*words, "--lang", self.language)
        printed = _output_of([str(ROOT / MAZEVIEW), "--lang", "en", *words])
        return _fenced("console", [f"$ {shlex.join([MAZEVIEW, *words])}", *printed.splitlines()])

    def picture(self, alt: str, maze: str, *flags: str) -> str:
        command = [str(ROOT / MAZEVIEW), "svg", maze, *flags, "--lang", self.language]
        return self._shown(alt, maze, _output_of(command))

    def watch(self, alt: str, problem_id: str, maze: str) -> str:
        with tempfile.TemporaryDirectory() as scratch:
            drawn = Path(scratch) / "picture.svg"
            flags = ["--input", maze, "--output", str(drawn), "--lang", self.language]
            _output_of([sys.executable, "-m", "judge", "watch", problem_id, *flags])
            return self._shown(alt, maze, drawn.read_text("utf-8"))

    def _shown(self, alt: str, maze: str, drawn: str) -> str:
        path = DOCS / "images" / f"guide-{Path(maze).stem}{''.join(self.path.suffixes[:-1])}.svg"
        if self.pictures.setdefault(path, drawn) != drawn:
            raise HarnessError(f"another marker draws {path.name} differently")
        return f"![{alt}]({'' if self.path.parent == DOCS else '../'}images/{path.name})\n"

    def body(self, marker: str) -> str:
        kind, *words = shlex.split(marker)
        try:
            write = {name: getattr(self, name) for name in _KINDS}[kind]
            inspect.signature(write).bind(*words)
        except (KeyError, TypeError) as error:
            raise HarnessError(f"'{marker}' is not one of the markers in tools/guide.py") from error
        return str(write(*words))

    def refreshed(self) -> str:
        text = self.path.read_text("utf-8")
        outside = _BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)
        for number, line in enumerate(outside.split("\n"), 1):
            if _MARK in line:
                raise HarnessError(f"the marker on line {number} is not one of a pair")
        return _BLOCK.sub(lambda block: block[1] + self.body(block[2]) + _END, text)


def drifted_files() -> dict[Path, str]:
    """Each page or picture that is out of date, with the text that it should have."""
    wanted: dict[Path, str] = {}
    for path in pages():
        try:
            wanted[path] = Page(path, wanted).refreshed()
        except (HarnessError, OSError, ValueError) as error:
            raise HarnessError(f"{path.relative_to(ROOT).as_posix()}: {error}") from error
    return {
        path: text
        for path, text in wanted.items()
        if not path.exists() or path.read_text("utf-8", "replace") != text
    }


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.guide",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on drift")
    only_check = parser.parse_args().check
    try:
        drifted = drifted_files()
        names = ", ".join(sorted(str(path.relative_to(ROOT)) for path in drifted))
        if drifted and only_check:
            print(f"guide: out of date: {names}\nRun make sync.")
            return 1
        for path, text in drifted.items():
            path.write_bytes(text.encode())
    except (HarnessError, OSError) as error:
        print(f"guide: {error}", file=sys.stderr)
        return 2
    print(f"guide: rewrote {names}" if drifted else "guide: up to date")
    return 0


if __name__ == "__main__":
    sys.exit(main())
