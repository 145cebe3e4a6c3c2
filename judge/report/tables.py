"""The tables of a class run and of `check`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from judge.judging.results import KitResult, Result
from judge.message import Message, Text, say
from judge.report.columns import columns, pad
from judge.report.terminal import paint, paint_verdict, show, visible
from judge.report.verdict import peak_usage, remarks, result_lines
from judge.report.words import words

_ID_WIDTH = 18


class ClassTable:
    """Prints results as they come, and counts them. It keeps none, so memory stays flat."""

    def __init__(self, files: Sequence[str]):
        self._width = min(48, max(columns(visible(file)) for file in files))
        self._verdicts: Counter[Text] = Counter()
        self._causes: Counter[Text] = Counter()

    def add(self, result: Result) -> None:
        self._verdicts[result.verdict or say("class.not-judged")] += 1
        if result.verdict not in ("AC", None):
            self._causes.update(result.causes or [say("class.no-cause")])
        show(_row(result.file, self._width, result, _note(result)))

    def end(self, left: int, warnings: Sequence[Text], notes: Sequence[Text]) -> None:
        """`left` counts the files that a stopped run did not reach."""
        if not (counts := self._verdicts.most_common()):
            return
        tally = tuple(say("class.tally", count=count, verdict=name) for name, count in counts)
        causes = [f"{count:5}  {words(name)}" for name, count in self._causes.most_common()]
        stopped = [say("class.stopped", count=left)] if left else []
        summary = say("class.summary", count=sum(self._verdicts.values()), tally=tally)
        show("", summary, *causes, *remarks(warnings, [*stopped, *notes]))


def check_rows(kit_result: KitResult) -> list[str]:
    result, wrong = kit_result.result, kit_result.wrong
    note = say("check.usage", **peak_usage(result))
    if wrong:
        caught = sum(not each.error for each in wrong)
        note = say("check.caught", usage=note, caught=caught, count=len(wrong))
    details = result_lines(result) if result.verdict != "AC" else remarks((), result.notes)[1:]
    details += [f"{paint('FAIL', 'red')}  {visible(fault)}" for fault in kit_result.faults]
    row = _row(str(result.problem), _ID_WIDTH, result, note)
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


def _row(name: str, width: int, result: Result, note: Text) -> str:
    verdict = paint_verdict(result.verdict or "error", 5)
    passed = f"{result.passed_count}/{result.case_count}" if result.verdict else ""
    return f"{pad(visible(name), width)}  {verdict}  {passed:>7}  {visible(note)}".rstrip()
