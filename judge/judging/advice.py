"""What to suggest after a failure: a flag that alone changes the verdict, or a cleaner case."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Iterator

from judge.definition.expected import Expected
from judge.inputs.pasted import first_pasted_line, unpasted
from judge.judging.plan import Plan
from judge.judging.results import Trial
from judge.judging.text import Leniency
from judge.message import HarnessError, Text, say
from judge.running.build import Program

_TOLERANCES = {"1e-6": 1e-6, "1e-4": 1e-4, "1e-3": 1e-3}
_FRACTION = re.compile(r"[0-9]\.[0-9]")
_QUOTED_FILE = re.compile(rb"""["']([\w-]+\.(?:in|out|txt|ans|dat|inp))["']""", re.IGNORECASE)
_OUTSIDE = rb"""["']((?:/(?!dev/)|\.\.[/\\]|[A-Za-z]:[/\\])[^"'\n]{1,200})["']"""
_OUTSIDE_FILE = re.compile(
    rb"open *\( *r?%b *, *(?:mode *= *)?.[wax]" % _OUTSIDE
    + rb"|(?:ofstream|Writer|OutputStream|PrintStream)[ \w]*\( *%b" % _OUTSIDE
)
_PASTED_BYTES = 1 << 16  # nobody pastes more
_MOST_NAMES = 3


def flag_advice(plan: Plan, program: Program, failure: Trial) -> tuple[Text, ...]:
    """A flag is named only after the program has passed every case with it."""
    plan = plan.on([failure.case, *plan.cases])
    for advice, leniency in _leniencies(plan, failure):
        lenient = plan._replace(compare=leniency)
        if lenient.accepts(failure.case, failure.run.stdout) and not lenient.first_failure(program):
            return (advice,)
    source = program.source
    if path := _OUTSIDE_FILE.search(source.text):
        return (say("advice.outside", path=(path[1] or path[2]).decode(errors="replace")),)
    quoted = [] if failure.run.read_input else _QUOTED_FILE.findall(source.text)
    names = list(dict.fromkeys(map(bytes.decode, quoted)))
    for files in itertools.permutations(names[:_MOST_NAMES], 2):
        with_files = source._replace(options=source.options._replace(files=files))
        if plan.first_failure(program._replace(source=with_files)) is None:
            return (say("advice.files", names=",".join(files)),)
    return ()


def _leniencies(plan: Plan, failure: Trial) -> Iterator[tuple[Text, Leniency]]:
    given, difference = plan.compare, failure.outcome.difference
    if not (isinstance(given, Leniency) and failure.verdict == "WA" and difference):
        return
    yield say("advice.ignore-case"), dataclasses.replace(given, any_case=True)
    # Large whole numbers that differ by one are within any tolerance, and still wrong.
    if given.absolute_error is None and _FRACTION.search(f"{difference.expected} {difference.got}"):
        for shown, error in _TOLERANCES.items():
            lenient = dataclasses.replace(given, absolute_error=error, relative_error=error)
            yield say("advice.tolerance", error=shown), lenient


def pasted_advice(plan: Plan, program: Program, failure: Trial) -> tuple[Text, ...]:
    """Names a line that came from a web page. If only that fails the case, there is no verdict."""
    case = failure.case
    data, answer = case.read_input().decode(errors="surrogateescape"), failure.expected.text
    if len(data) + len(answer) > _PASTED_BYTES:
        return ()
    in_input, in_answer = first_pasted_line(data), first_pasted_line(answer)
    if not (in_input or in_answer):
        return ()
    key = "advice.pasted-input" if in_input else "advice.pasted-answer"
    advice = say(key, line=in_input or in_answer, case=case.name)
    cleaned = case._replace(
        read_input=lambda: unpasted(data).encode(errors="surrogateescape"),
        read_expected=lambda: Expected(unpasted(answer)),
    )
    may_be_meant = failure.verdict == "PE" and not in_input  # a real answer may be indented
    if may_be_meant or plan.on([cleaned]).first_failure(program):
        return (advice,)
    raise HarnessError(say("advice.passes-unpasted", advice=advice))
