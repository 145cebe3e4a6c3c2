"""Mistakes that are named because a copy of the program with one edit passes.

The edits are those of `fix`, and each carries its cause. A row says when they are worth a build.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from judge.definition.answer import numbers_in
from judge.explain.cause import Cause, tip
from judge.explain.evidence import ONE, SEVERAL, SLOW, VARYING, Evidence, FailedRun, Row
from judge.explain.sanitize import Sanitizer, is_native
from judge.explain.survey import RUNAWAY, allowance
from judge.message import Text, say
from judge.repair.diff import cleaned, with_edit
from judge.repair.edits.literals import integer
from judge.repair.inputs import SMALL_BYTES
from judge.running.build import CompileError, build
from judge.source.code import Edit

_TINY_AREA = 4
_LARGER = ["array-too-small", "small-constant"]  # the causes of edits that raise a number


def _proof(failed: FailedRun, edit: Edit) -> Text:
    """What a copy with this edit passed, in words. It is empty if the edit is no cure."""
    try:
        copy = build(with_edit(cleaned(failed.program.source), edit))
    except CompileError:
        return ""
    plan, retried = failed.plan, [trial.case for trial in failed.retried]
    is_small = failed.shown.case.size + failed.shown.area <= SMALL_BYTES
    quick = plan._replace(limits=failed.quick_limits) if is_small else plan
    if quick.on(retried).first_failure(copy):
        return ""
    cases = plan.cases
    if not is_native(copy):  # its large cases would take longer than the whole explanation
        cases = [case for case in cases if case.size <= SMALL_BYTES][: allowance(copy).checks]
    if failure := plan.on(cases).first_failure(copy):
        return say("cure.but-a-case", case=failure.case.name)
    if len(cases) == len(plan.cases):
        return say("cure.every-case", count=len(cases))
    return say("cure.small-cases", count=len(cases) + len(retried) - 1)


def _cures(failed: FailedRun, edits: list[Edit], advice: Text = "") -> Iterator[Cause]:
    code = failed.code
    for edit in edits[: allowance(failed.program).copies]:
        if proof := _proof(failed, edit):
            # A change that takes out a line starts at the end of the one before.
            ends = (max(start, end - 1) for start, end, _ in edit.changes)
            lines = tuple(dict.fromkeys(map(code.line_at, ends)))
            old, new = (text.strip() for text in code.replaced(edit)[0])
            values = {"line": lines[0], "lines": lines, "old": old, "new": new, "advice": advice}
            # A larger array also hides a stray index, which only a sanitizer can rule out.
            hiding = _LARGER if failed.run.crash else ["array-too-small"]
            if edit.cause in hiding and failed.sanitizer.is_missing(failed.input):
                yield Cause("", say("cure.larger-or-stray", proof=proof, lines=lines))
            else:
                yield Cause(edit.cause, say(f"cure.{edit.cause}", proof=proof, **values))


def _undoing(failed: FailedRun, cause: str) -> list[Edit]:
    return [edit for edit in failed.edits if edit.cause == cause]


def _when(
    cause: str, applies: Callable[[Evidence], object]
) -> Callable[[Evidence], Iterator[Cause]]:
    def experiment(evidence: Evidence) -> Iterator[Cause]:
        if _undoing(evidence, cause) and applies(evidence):
            yield from _cures(evidence, _undoing(evidence, cause), tip("read", evidence.program))

    return experiment


def in_any_program(failed: FailedRun) -> Iterator[Cause]:
    run = failed.run
    got, wanted = run.output.split(), failed.shown.expected.text.split()
    is_likely = {
        "comment-swallows-line": True,
        "shared-rows": True,
        "mixed-streams": True,
        "use-after-free": True,
        "missing-pop": run.stopped_for != "none" or run.exception,
        "missing-return": "-Wreturn-type" in failed.program.warnings,
        "missing-output": not run.stdout,
        "extra-output": len("".join(got)) > len("".join(wanted)) + 1 or len(got) > len(wanted),
    }
    for cause in filter(is_likely.get, is_likely):
        yield from _cures(failed, _undoing(failed, cause))


def by_another_build(failed: FailedRun) -> Iterator[Cause]:
    """The sanitizers' build keeps freed memory, and starts new variables as zeros or as not."""
    zeroed, shown = failed.sanitizer, failed.shown.case
    if not zeroed.passes(failed.plan, shown):
        return
    errors = zeroed.errors(failed.input)
    for error in (error for error in errors if error.kind == "freed"):
        yield Cause("use-after-free", say("cure.freed", line=error.line))
    if errors or not all(zeroed.passes(failed.plan, trial.case) for trial in failed.retried):
        return
    soiled = Sanitizer(failed.program, failed.limits, zeroed=False)
    is_spoilt = soiled.errors(failed.input) or not soiled.passes(failed.plan, shown)
    if is_spoilt and not soiled.is_missing(failed.input):
        yield Cause("uninitialised", say("cure.uninitialised"))


def _larger_number(evidence: Evidence) -> Iterator[Cause]:
    """The numbers nearest to what the maze needs go first: its side, its cells or its answer."""
    code, shown = evidence.code, evidence.shown
    errors = [error for error in evidence.telling_errors if error.is_index]
    # No array is too small for a tiny maze: there a larger one only moves the harm elsewhere.
    is_overrun = any(e.kind == "past" and max(e.capacity, _TINY_AREA) < shown.area for e in errors)
    if not (evidence.fails_only_large or (evidence.passing and is_overrun)):
        return
    if errors and errors[0].kind == "before":  # no size mends that, though one may hide it
        return
    needs = [error.capacity for error in errors[:1] if error.capacity]
    needs = needs or [shown.maze.rows, shown.maze.cols, shown.area]
    needs += [] if errors else [max([1, *numbers_in(shown.expected.text)])]
    overrun = evidence.names_on(errors[0].line) if errors else set()

    def distance(edit: Edit) -> float:
        if number := integer(code.replaced(edit)[0][0]):
            return min(abs(math.log(number / need)) for need in needs)
        return 0.2 if code.word(code.index_at(edit.start) - 2) in overrun else 2

    edits = (one for one in evidence.edits if one.cause in _LARGER)
    best: dict[object, Edit] = {}  # one for each number
    for edit in sorted(edits, key=lambda edit: 4 * distance(edit) + edit.cost):
        best.setdefault(integer(code.replaced(edit)[0][0]) or edit, edit)
    seen = say("cause.seen-at", error=errors[0].message) if errors else ""
    yield from _cures(evidence, [edit for edit in best.values() if distance(edit) < 3], seen)


def _finds_no_route(evidence: Evidence) -> bool:
    return all(evidence.problem.answer.says_no_route(t.run.output) for t in evidence.failing)


def _strays(evidence: Evidence) -> bool:
    """Python takes the index -1 for the last, so it may stray without an error."""
    return bool(evidence.failing) and (
        evidence.language == "python" or any(e.is_index for e in evidence.errors(evidence.shown))
    )


def _may_mark_late(evidence: Evidence) -> bool:
    """A cell that is pushed again fills the queue, or gets a larger distance."""
    shown, is_overrun = evidence.shown, any(e.kind == "past" for e in evidence.telling_errors)
    is_likely = shown.verdict in RUNAWAY or shown.flaw_kind in ("longer", "too-many") or is_overrun
    return is_likely and not evidence.fails_only_large


TABLE: tuple[Row, ...] = (
    ((ONE,), _when("goal-not-entered", _finds_no_route)),
    ((ONE,), _when("not-shortest", lambda evidence: evidence.shown.verdict == "WA")),
    ((ONE, SEVERAL), _when("input-parsing", lambda e: len(e.failing) > len(e.passing))),
    ((ONE, SEVERAL, VARYING), _when("out-of-bounds", _strays)),
    ((ONE, SEVERAL), _when("mark-on-pop", _may_mark_late)),
    ((ONE, SEVERAL), _when("deep-recursion", lambda evidence: evidence.fails_only_large)),
    ((ONE, SEVERAL, VARYING), _larger_number),
    ((SLOW,), _when("slow-container", lambda _: True)),
    ((ONE, SEVERAL, VARYING), by_another_build),
)
