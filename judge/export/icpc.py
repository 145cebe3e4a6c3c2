"""A problem package in the legacy version of the ICPC/Kattis format."""

from __future__ import annotations

import contextlib
import json
import re
import uuid
from collections.abc import Sequence
from pathlib import Path

from judge.cases.case import Case, is_sample
from judge.catalogue import statements
from judge.definition.problem import Problem
from judge.export.bundle import validator_script
from judge.export.latex import statement_tex
from judge.export.package import Package, case_files
from judge.judging.plan import OUTPUT_LIMIT_MB, Plan, Progress, by_rules, limits_of
from judge.judging.text import compare_text
from judge.judging.verdicts import reserved_mb
from judge.judging.wrong import WrongSolution, read_wrong, wrong_files
from judge.message import HarnessError, say
from judge.running.build import CompileError, build

# The format's default: a slow submission must still be too slow with this multiple of the time.
_TIME_SAFETY_MARGIN = 2
_FOLDERS = {"RE": "run_time_error", "MLE": "run_time_error", "TLE": "time_limit_exceeded"}
_STATEMENT = "problem_statement/problem.en.tex"
# Without this script, DOMjudge 7.3 to 8.2 starts a Python validator with no arguments.
_RUN = """#!/bin/sh
exec "$(command -v python3 || command -v pypy3)" "$(dirname "$0")/{name}.py" "$@"
"""


def icpc_package(problem: Problem, cases: Sequence[Case], progress: Progress) -> Package:
    """A problem needs no statement and no solution, but the format asks for both."""
    files, summary, warnings = package = Package(validators(problem), [], [])
    folder = problem.home.folder
    if folder and (folder / "statement.md").is_file():
        entry = statements.entry(str(folder))
    else:
        entry = statements.Entry(problem.id, title=problem.id, judge="", url="")
        warnings.append(say("export.no-statement", file=_STATEMENT))
    files["problem.yaml"] = _metadata(entry, problem).encode()
    # The format has no field for a time limit. DOMjudge reads this file.
    files[".timelimit"] = f"{problem.time_limit:g}\n".encode()
    files[_STATEMENT] = statement_tex(entry.title, entry.without_hints).encode()
    # Cases are judged in the order of their names, so each name starts with its number.
    for number, case in enumerate(cases, 1):
        group = "sample" if is_sample(case.name) else "secret"
        stem = f"data/{group}/{number:0{len(str(len(cases)))}}-{_file_name(case.name)}"
        files.update(case_files(case, stem, "ans"))
    if solution := problem.home.right_program:
        files[f"submissions/accepted/{_file_name(solution.name)}"] = solution.read_bytes()
    else:
        warnings.append(say("export.no-solution"))
    for path in wrong_files(problem):
        progress(say("export.judging", name=path.stem))
        try:
            wrong = read_wrong(path, problem.home.solution or Path())
            name = f"submissions/{folder_of(wrong, problem, cases)}/{_file_name(wrong.name)}.c"
            files[name] = wrong.source.text
        except HarnessError as error:  # also where the solution is edited, and a patch does not fit
            summary.append(say("export.left-out", name=path.stem, reason=error.message))
    return package


def folder_of(wrong: WrongSolution, problem: Problem, cases: Sequence[Case]) -> str:
    """By the format's rules. Raises a HarnessError with the reason, if no folder is sure.

    White space never counts there, running out of memory is a crash, and the stack may use all
    the memory.
    """
    try:
        program = build(wrong.source)
    except CompileError as error:
        raise HarnessError(say("export.no-such-folder", verdict="CE")) from error
    if len(wrong.verdicts) > 1 or reserved_mb(program) >= problem.memory_limit_mb:
        raise HarnessError(say("export.unsure"))
    limits = limits_of(problem)._replace(
        seconds=problem.time_limit * _TIME_SAFETY_MARGIN, stack_mb=problem.memory_limit_mb
    )
    plan, is_wrong = Plan(problem, cases, by_rules(problem), limits), False
    with contextlib.closing(plan.trials(program)) as trials:
        for trial in trials:
            if trial.verdict == "OLE":
                raise HarnessError(say("export.no-such-folder", verdict=trial.verdict))
            if trial.verdict in _FOLDERS:
                if is_wrong:  # A judge reports the first failure, but the format goes by the worst.
                    raise HarnessError(say("export.two-verdicts", verdict=trial.verdict))
                return _FOLDERS[trial.verdict]
            if trial.run.cpu_ms > problem.time_limit * 1000 / _TIME_SAFETY_MARGIN:
                raise HarnessError(say("export.unsure"))
            if trial.verdict == "WA":
                is_wrong |= compare_text(trial.expected.text, trial.run.stdout).verdict == "WA"
    if not is_wrong:
        raise HarnessError(say("export.passes"))
    return "wrong_answer"


def _file_name(name: str) -> str:
    """In the letters that the format allows."""
    return re.sub(r"^[.-]|[^a-zA-Z0-9_.-]", "_", name)


def validators(problem: Problem) -> dict[str, bytes]:
    files = {}
    for kind in ("input", "output") if problem.answer.any_route else ("input",):
        name = f"validate_{kind}"
        files[f"{kind}_validators/{name}/{name}.py"] = validator_script(problem, name)
        files[f"{kind}_validators/{name}/run"] = _RUN.format(name=name).encode()
    return files


def _metadata(entry: statements.Entry, problem: Problem) -> str:
    texts = {
        "name": entry.title,
        "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"mazekit:{problem.id}")),
        "source": entry.judge,
        "source_url": entry.url,
        "validation": "custom" if problem.answer.any_route else "",
        "validator_flags": "" if problem.answer.any_route else "case_sensitive",
    }
    lines = [f"{key}: {json.dumps(texts[key], ensure_ascii=False)}" for key in texts if texts[key]]
    lines += ["limits:", f"  memory: {problem.memory_limit_mb}", f"  output: {OUTPUT_LIMIT_MB}"]
    return "\n".join(lines) + "\n"
