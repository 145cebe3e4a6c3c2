"""Judging the kit itself: its solutions, its wrong solutions and its data.

People study by editing the solutions, so whatever depends on a solution's exact text is only a
note. With --thorough it is a fault.
"""

from __future__ import annotations

import contextlib
import functools
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from judge.cases.case import bad_case
from judge.cases.stored import changed_files, folder_cases, warnings_about_cases
from judge.catalogue import loading, statements
from judge.definition.checker import accepts
from judge.definition.problem import Problem
from judge.describe.unconfirmed import require_confirmed
from judge.inputs.maze import InvalidInput
from judge.judging.plan import Plan
from judge.judging.results import KitResult, Result
from judge.judging.wrong import DoesNotFit, read_wrong, wrong_files
from judge.message import HarnessError, Text, say
from judge.parallel import in_processes
from judge.report.records import as_json, print_json
from judge.report.tables import check_rows, check_summary
from judge.report.terminal import progress, show
from judge.report.words import words
from judge.running.build import read_source
from judge.running.runner import runner_path
from judge.submission import judge_source
from judge.template import has_drifted


def run(options: Namespace) -> int:
    names = options.ids or [entry.id for entry in statements.entries()]
    if not names:
        raise HarnessError(say("check.no-problems"))
    for name in options.ids:
        require_confirmed(loading.load_folder(name)[0])
    runner_path()
    checked = []
    work = functools.partial(_check, thorough=options.thorough)
    with contextlib.closing(in_processes(work, names, min(options.jobs, len(names)))) as answers:
        for name in names:
            progress(say("check.progress", problem=name))
            checked.append(next(answers))
            if not options.json:
                show(*(line for row in checked[-1] for line in check_rows(row)))
    every_row = [row for rows in checked for row in rows]
    if options.json:
        print_json({"results": [_as_json(*rows) for rows in checked]})
    else:
        show("", check_summary(every_row))
    return 0 if all(row.passed for row in every_row) else 1


def _as_json(plain: KitResult, fast: KitResult | None = None) -> dict[str, object]:
    wrong = [
        {
            "name": each.file,
            "verdict": each.verdict,
            "case": each.first_failure and each.first_failure.name,
            "caught": not each.error,
        }
        for each in plain.wrong
    ]
    faults = list(map(words, plain.faults))
    return as_json(plain.result, wrong=wrong, faults=faults, fast=fast and as_json(fast.result))


def _check(name: str, thorough: bool) -> list[KitResult]:
    """The solution's row, then that of the fast solution if there is one."""
    problem, testdata, solution = loading.load_folder(name)
    plan = Plan.of(problem)
    result = judge_source(plan, read_source(solution), search=Plan.judge)
    for_wrong = plan._replace(explains=thorough, shows_run=False)
    paths = wrong_files(problem) if result.verdict == "AC" else []
    judged = {path: _judged_wrong(for_wrong, path, solution) for path in paths}
    wrong = [each for each in judged.values() if each]
    notes: list[Text] = []
    if unbuilt := tuple(path.stem for path in paths if not judged[path]):
        notes.append(say("check.not-built", count=len(unbuilt), names=unbuilt))
    if _differs_from_template(solution):
        notes.append(say("check.drifted", name=solution.name))
    notes += warnings_about_cases(problem)
    faults = [each.error for each in wrong if each.error]
    faults += _data_faults(problem.by_definition, testdata, thorough)
    if thorough:
        faults, notes = faults + notes, []
    rows = [KitResult(result._replace(notes=(*result.notes, *notes)), wrong, faults)]
    fast = solution.parent / "fast" / solution.name
    if fast.exists():
        result = judge_source(plan, read_source(fast), search=Plan.judge)
        rows.append(KitResult(result._replace(problem=f"fast/{problem.id}")))
    return rows


def _differs_from_template(solution: Path) -> bool:
    try:
        return has_drifted(solution)
    except HarnessError:  # a marker is damaged
        return True


def _judged_wrong(plan: Plan, path: Path, solution: Path) -> Result | None:
    """None for a patch that no longer makes that wrong solution from this right one."""
    try:
        name, verdicts, cause, source = read_wrong(path, solution)
    except DoesNotFit:
        return None
    # A slow one would take long on each large case that it passes, so the largest comes first.
    is_slow = verdicts == ("TLE",) and not plan.explains
    result = judge_source(plan.on(plan.cases[::-1]) if is_slow else plan, source)
    fault: Text = ""
    if result.verdict not in verdicts:
        fault = say("check.other-verdict", name=name, got=result.verdict, declared=verdicts)
    elif plan.explains and result.cause != cause:
        got, declared = result.cause or "none", cause or "none"
        fault = say("check.other-cause", name=name, got=got, declared=declared)
    if fault and path.suffix == ".patch" and not plan.explains:
        return None
    return result._replace(file=name, error=fault)


def _data_faults(problem: Problem, testdata: Path, thorough: bool) -> Iterator[Text]:
    """Of the stored cases. A generated input is compared with its hash whenever it is made."""
    for case in folder_cases(testdata):
        try:
            mazes = problem.read(case.read_input().decode(errors="replace"), checked=True)
        except InvalidInput as error:
            yield bad_case(problem, case.name, error)
            continue
        if not accepts(problem, mazes, problem.output(mazes), case.read_expected().text):
            yield say("check.other-output", case=case.name)
    if thorough:
        for name, _ in changed_files(problem, testdata):
            yield say("check.stale", name=name, problem=problem.id)
