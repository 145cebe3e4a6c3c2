"""The tables of a class run and of `check`."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence

from judge.judging.results import KitResult, Result
from judge.message import Message, Text, say
from judge.report.columns import columns, pad, pad_left
from judge.report.records import as_json
from judge.report.terminal import paint, paint_verdict, progress, show, visible
from judge.report.verdict import peak_usage, remarks, result_lines
from judge.report.words import words

_CHECK_COLUMNS = ("problem", "verdict", "cases", "cpu", "memory", "caught")


class ClassTable:
    """Prints results as they come, and counts them. It keeps none, so memory stays flat."""

    def __init__(self, files: Sequence[str], as_object: bool):
        self._count, self._done, self._as_object = len(files), 0, as_object
        self._width = min(48, max(columns(visible(file)) for file in files))
        self._verdicts: Counter[Text] = Counter()
        self._causes: Counter[Text] = Counter()
        progress(say("class.progress", done=0, count=self._count))

    def add(self, result: Result) -> None:
        if self._as_object:
            fields = as_json(result, passed=result.passed_count, total=result.case_count)
            line = (", " if self._done else '{"results": [') + json.dumps(fields)
        else:
            name, verdict = pad(visible(result.file), self._width), result.verdict or "error"
            passed = f"{result.passed_count}/{result.case_count}" if result.verdict else ""
            cells = name, paint_verdict(verdict, 5), pad_left(passed, 7), visible(_note(result))
            line = "  ".join(cells).rstrip() + "\n"
        self._done += 1
        self._verdicts[result.verdict or say("class.not-judged")] += 1
        if result.verdict not in ("AC", None):
            self._causes.update(result.causes or [say("class.no-cause")])
        progress("")
        print(line, end="", flush=True)
        progress(say("class.progress", done=self._done, count=self._count))

    def end(self, warnings: Sequence[Text], notes: Sequence[Text]) -> None:
        left = self._count - self._done  # the files that a stopped run did not reach
        if self._done and self._as_object:
            fields = {"unjudged": left, "warnings": list(map(words, warnings))}
            show("], " + json.dumps(fields).removeprefix("{"))
        elif self._done:
            counts = self._verdicts.most_common()
            tally = tuple(say("class.tally", count=count, verdict=name) for name, count in counts)
            causes = [f"{count:5}  {words(name)}" for name, count in self._causes.most_common()]
            stopped: list[Text] = ["", say("class.stopped", count=left)] if left else []
            summary = say("class.summary", count=self._done, tally=tally)
            show("", summary, *causes, *stopped, *remarks(warnings, notes))


def check_header() -> str:
    return _check_row(*(words(say(f"class.column-{name}")) for name in _CHECK_COLUMNS))


def check_rows(kit_result: KitResult) -> list[str]:
    result, wrong = kit_result.result, kit_result.wrong
    cpu_ms, megabytes = peak_usage(result)
    row = _check_row(
        visible(str(result.problem)),
        paint_verdict(result.verdict or "", 7),
        str(result.case_count),
        f"{cpu_ms:.1f}",
        f"{megabytes:.1f}",
        words(say("class.caught", caught=sum(not each.error for each in wrong), count=len(wrong))),
    )
    details = result_lines(result) if result.verdict != "AC" else remarks((), result.notes)[1:]
    details += [f"{paint('FAIL', 'red')}  {visible(fault)}" for fault in kit_result.faults]
    return [row, *(f"    {line}".rstrip() for line in details)]


def check_summary(kit_results: Sequence[KitResult]) -> str:
    count = len(kit_results)
    failed = tuple(str(each.result.problem) for each in kit_results if not each.passed)
    if failed:
        summary = say("class.some-failed", failed=len(failed), count=count, names=failed)
        return paint(words(summary), "red")
    cases = sum(each.result.case_count for each in kit_results)
    wrong = sum(len(each.wrong) for each in kit_results)
    return paint(words(say("class.all-good", count=count, cases=cases, wrong=wrong)), "green")


def _note(result: Result) -> Text:
    if result.error or result.causes:
        return result.error or " + ".join(result.causes)
    if failure := result.first_failure:
        detail = failure.outcome.detail
        lacks_stack = isinstance(detail, Message) and detail.key == "runs.short-stack"
        return say("class.short-stack" if lacks_stack else "class.at-case", case=failure.name)
    return say("class.with-warning") if result.warnings else ""


def _check_row(*cells: str) -> str:
    problem, verdict, cases, cpu_ms, megabytes, caught = cells
    numbers = pad_left(cases, 5), pad_left(cpu_ms, 8), pad_left(megabytes, 9)
    return "  ".join([pad(problem, 18), pad(verdict, 7), *numbers, caught])
