"""Finding a small edit that makes a program pass. The file itself is never changed."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Sequence

from judge import starter
from judge.cases.case import case_of
from judge.commands.plans import plan_and_files, source_of
from judge.describe.unconfirmed import require_confirmed
from judge.judging.plan import Plan
from judge.judging.results import Explanation, Trial
from judge.message import HarnessError, Message, Text, say
from judge.repair.compiling import compiling_variants
from judge.repair.diff import SOURCE_LIMIT_KB, cleaned, text_of
from judge.repair.guard import unsafe_line
from judge.repair.ranking import Clues
from judge.repair.search import Repair, Search
from judge.report.records import print_json
from judge.report.repair import diff_lines, repair_json
from judge.report.terminal import progress, show
from judge.report.verdict import remarks, result_lines
from judge.running.build import CompileError, Program, Source, build
from judge.source.code import Code
from judge.submission import compile_error, explain_failure, other_reading

_WARNED_LINE = re.compile(r":(\d+):(?:\d+:)? warning: (?!unused|ignoring|comparison of int)")


def run(options: Namespace) -> int:
    plan, files = plan_and_files(options)
    require_confirmed(plan.problem)
    if len(files) > 1:
        raise HarnessError(say("fix.one-file", count=len(files)))
    source = source_of(files[0], options)
    if len(source.text) > SOURCE_LIMIT_KB << 10:
        raise HarnessError(say("fix.too-long", file=source.name, limit=SOURCE_LIMIT_KB))
    if line := unsafe_line(Code(text_of(cleaned(source)), source.language)):
        raise HarnessError(say("fix.not-confined", line=line))
    progress(say("fix.judging"))
    search = Search(plan, options.effort, options.jobs, progress)
    shown: Sequence[str] = ()
    said: list[Text]
    before: list[Text] = []  # said before any diff, since the problem file may be what is wrong
    try:
        program = build(source := plan.prepared(source))
    except CompileError as error:
        verdict, repair = "CE", _mend_compile_error(plan, search, source)
        said = [say("fix.compile")]
        shown = result_lines(compile_error(plan, source, error))
    else:
        verdict, repair = "AC", Repair()
        said = [say("fix.passes", file=source.name, cases=len(plan.cases))]
        if failure := search.failure_of(program):
            verdict, before = failure.verdict, other_reading(plan, program, failure)
            repair, said = _mend(plan, search, program, failure)
    if repair.source:
        key = "fix.passed" if plan.problem else "fix.passed-own"
        said = [say(key, cases=len(plan.cases), inputs=len(search.stress))]
        said.append(say("fix.unchanged", file=source.name, tried=repair.tried))
    if edited := repair.source or (repair.nearest and repair.nearest[0]):
        shown = diff_lines(source, edited)
    progress("")
    if options.json:
        print_json(repair_json(source, verdict, repair, [*before, *plan.warnings, *said]))
    else:
        first = [*remarks((), before)[1:], ""] if before else []
        show(*first, *shown, *remarks(plan.warnings, said)[0 if shown else 1 :])
    return 0 if repair.source else 1


def _mend(
    plan: Plan, search: Search, program: Program, failure: Trial
) -> tuple[Repair, list[Text]]:
    """The repair, and what there is to say if there is none."""
    if starter.is_untouched(program.source.text):
        return Repair(), [starter.ADVICE]
    explanation = explain_failure(plan, program, failure, progress) or Explanation(None, "")
    failing = [failure.case]
    if plan.problem and explanation.input:
        failing.insert(0, case_of(plan.problem, "random", plan.problem.read(explanation.input)))
    repair = search.run(cleaned(program.source), failing, _clues(program, failure, explanation))
    nearest = [say("fix.nearest", case=repair.nearest[1])] if repair.nearest else []
    cause = [explanation.message] if explanation.cause else []
    reason = say(f"fix.stopped-for-{repair.stopped_for}", tried=repair.tried)
    return repair, [*nearest, reason, *cause]


def _mend_compile_error(plan: Plan, search: Search, source: Source) -> Repair:
    """If no variant that compiles also passes, the search goes on from the likeliest."""
    failed = []
    for tried, program in enumerate(compiling_variants(cleaned(source)), 1):
        failure = search.failure_of(program)
        if failure is None:
            return Repair(program.source, tried)
        failed.append((program, failure))
    return _mend(plan, search, *failed[0])[0]._replace(nearest=None) if failed else Repair()


def _clues(program: Program, failure: Trial, explanation: Explanation) -> Clues:
    said = (text for text in explanation.sentences if isinstance(text, Message))
    lines = [value for text in said for name, value in text.values if name == "line"]
    lines += map(int, _WARNED_LINE.findall(program.warnings))
    lines += [failure.run.exception.line] if failure.run.exception else []
    return Clues(explanation.causes, frozenset(line for line in lines if isinstance(line, int)))
