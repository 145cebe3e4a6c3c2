"""The folder of --feedback: for each program, its report and its failing input."""

from __future__ import annotations

import os
import re
from pathlib import Path

from judge.judging.results import Result
from judge.message import HarnessError, say
from judge.report.columns import COLOUR
from judge.report.terminal import visible
from judge.report.verdict import result_lines
from judge.user_files import write_whole

_NOT_IN_A_NAME = re.compile(r"[^\w.+=-]+")
_NAME_LETTERS = 60


class Feedback:
    def __init__(self, name: str, force: bool):
        self._folder = Path(name)
        self._taken: set[str] = set()
        self._folder.mkdir(parents=True, exist_ok=True)
        if any(self._folder.iterdir()) and not force:
            raise HarnessError(say("cli.exists", name=name))

    def add(self, result: Result) -> None:
        name = self._free_name(result.file)
        maze = self._folder / f"{name}.in"
        text = result.explanation.input if result.explanation else ""
        maze.unlink(missing_ok=True)  # an earlier run's
        if text:
            write_whole(maze, text.encode(errors="surrogateescape"))
        passed = say("class.passed", passed=result.passed_count, count=result.case_count)
        lines = [visible(result.file), visible(passed if result.verdict else result.error), ""]
        if result.verdict:
            lines += [*result_lines(result, maze.name if text else None), ""]
        report = COLOUR.sub("", os.linesep.join(lines)).encode()
        write_whole(self._folder / f"{name}.txt", report, replace=True)

    def _free_name(self, file: str) -> str:
        """The program's path as one name. Some systems do not tell letter cases apart."""
        name = stem = _NOT_IN_A_NAME.sub("_", file)[-_NAME_LETTERS:].lstrip("._-")
        number = 1
        while name.lower() in self._taken:
            number += 1
            name = f"{stem}-{number}"
        self._taken.add(name.lower())
        return name
