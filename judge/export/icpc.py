"""A problem package in the legacy version of the ICPC/Kattis format."""

from __future__ import annotations

import json
import re
import uuid
from collections.abc import Sequence
from pathlib import Path

from judge.catalogue import statements
from judge.definition.problem import Problem
from judge.errors import HarnessError
from judge.export.bundle import validator_script
from judge.export.data import CaseData
from judge.export.latex import statement_tex
from judge.export.package import Package
from judge.export.submissions import place
from judge.judging.prober import OUTPUT_LIMIT_MB
from judge.judging.suite import Progress
from judge.judging.wrong import read_wrong, wrong_files
from judge.message import Text, say

_STATEMENT = "problem_statement/problem.en.tex"
# Without this script, DOMjudge 7.3 to 8.2 starts a Python validator with no arguments.
_RUN = """#!/bin/sh
exec "$(command -v python3 || command -v pypy3)" "$(dirname "$0")/{name}.py" "$@"
"""


def icpc_package(
    problem: Problem, cases: Sequence[CaseData], progress: Progress = lambda _: None
) -> Package:
    """A problem needs no statement and no solution, but the format asks for both."""
    folder = problem.home.folder
    warnings: list[Text] = []
    entry = (
        statements.entry(str(folder)) if folder and (folder / "statement.md").is_file() else None
    )
    if entry is None:
        warnings.append(say("export.no-statement", file=_STATEMENT))
    tex = statement_tex(*((entry.title, entry.without_hints) if entry else (problem.id, "")))
    files = {
        "problem.yaml": _metadata(entry, problem).encode(),
        # The format has no field for a time limit. DOMjudge reads this file.
        ".timelimit": f"{problem.time_limit:g}\n".encode(),
        _STATEMENT: tex.encode(),
        **_data(cases),
        **validators(problem),
    }
    solution = problem.home.right_program
    if solution:
        files[f"submissions/accepted/{_file_name(solution.name)}"] = solution.read_bytes()
    else:
        warnings.append(say("export.no-solution"))
    wrongs, summary = _wrong_submissions(problem, cases, progress)
    return Package({**files, **wrongs}, summary, warnings)


def _wrong_submissions(
    problem: Problem, cases: Sequence[CaseData], progress: Progress
) -> tuple[dict[str, bytes], list[Text]]:
    paths, files, left_out = wrong_files(problem), {}, []
    for path in paths:
        progress(say("export.judging", name=path.stem))
        try:
            wrong = read_wrong(path, problem.home.solution or Path())
        except HarnessError as error:  # as when the solution is edited, and a patch no longer fits
            left_out.append(say("export.left-out", name=path.stem, reason=error.message))
            continue
        folder, reason = place(wrong, problem, cases)
        if folder:
            files[f"submissions/{folder}/{_file_name(wrong.name + '.c')}"] = wrong.source.text
        else:
            left_out.append(say("export.left-out", name=wrong.name, reason=reason))
    count = say("export.wrong-count", kept=len(paths) - len(left_out), count=len(paths))
    return files, [count, *left_out] if paths else []


def _file_name(name: str) -> str:
    """In the letters that the format allows."""
    return re.sub(r"^[.-]|[^a-zA-Z0-9_.-]", "_", name)


def validators(problem: Problem) -> dict[str, bytes]:
    kinds = ("input", "output") if problem.any_route else ("input",)
    files = {}
    for kind in kinds:
        name = f"validate_{kind}"
        files[f"{kind}_validators/{name}/{name}.py"] = validator_script(problem, name).encode()
        files[f"{kind}_validators/{name}/run"] = _RUN.format(name=name).encode()
    return files


def _metadata(entry: statements.Entry | None, problem: Problem) -> str:
    texts = {
        "name": entry.title if entry else problem.id,
        "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"mazekit:{problem.id}")),
    }
    if entry:
        texts.update(source=entry.judge, source_url=entry.url)
    if problem.any_route:
        texts["validation"] = "custom"
    else:
        texts["validator_flags"] = "case_sensitive"
    lines = [f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in texts.items()]
    lines += ["limits:", f"  memory: {problem.memory_limit_mb}", f"  output: {OUTPUT_LIMIT_MB}"]
    return "\n".join(lines) + "\n"


def _data(cases: Sequence[CaseData]) -> dict[str, bytes]:
    """Cases are judged in the order of their names, so each name starts with its number."""
    files = {}
    for number, case in enumerate(cases, 1):
        group = "sample" if case.is_sample else "secret"
        stem = f"data/{group}/{number:0{len(str(len(cases)))}}-{_file_name(case.name)}"
        files.update({f"{stem}.in": case.input, f"{stem}.ans": case.answer})
    return files
