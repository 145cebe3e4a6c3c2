"""The CSV file of a class run. Its columns are a contract."""

from __future__ import annotations

import csv
import io
import os
from pathlib import Path

from judge.judging.results import Result
from judge.message import HarnessError, say
from judge.report.records import joined
from judge.report.terminal import visible
from judge.running.build import LANGUAGES
from judge.user_files import write_whole

# The byte order mark is how Excel knows UTF-8, and so shows Chinese file names.
_HEADER = "\ufefffile,verdict,cause,case,message,passed,total\r\n".encode()


class GradeSheet:
    """Each row is on disk once it is added. An old file stays until there is a first row."""

    def __init__(self, name: str, force: bool):
        self._path, self._force, self._has_begun = Path(name), force, False
        if self._path.suffix.lower() in (*LANGUAGES, ".zip", ".problem"):  # as in --csv *.c
            raise HarnessError(say("class.csv-is-program", name=name))
        if os.path.lexists(name) and not force:
            raise HarnessError(say("cli.exists", name=name))

    def add(self, result: Result) -> None:
        if self._has_begun:
            with self._path.open("ab") as file:
                file.write(_row(result))
        else:
            write_whole(self._path, _HEADER + _row(result), replace=self._force)
            self._has_begun = True


def _row(result: Result) -> bytes:
    failure, told = result.first_failure, result.explanation
    cells = (
        result.file,
        result.verdict or "error",
        " + ".join(result.causes),
        failure.name if failure else "",
        result.error or joined(told.sentences if told else result.warnings),
    )
    counts = (result.passed_count, result.case_count) if result.verdict else ("", "")
    line = io.StringIO(newline="")
    csv.writer(line).writerow([*(_as_text(visible(cell)) for cell in cells), *counts])
    return line.getvalue().encode()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
