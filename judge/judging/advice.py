"""What to suggest after a run: a flag that alone changes the verdict, or a problem file."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Iterator

from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.errors import HarnessError
from judge.inputs.pasted import first_pasted_line, unpasted
from judge.judging.plan import Plan
from judge.judging.results import Trial
from judge.judging.text import Leniency
from judge.message import Text, say
from judge.running.build import Program

_TOLERANCES = ("1e-6", "1e-4", "1e-3")
_LETTER = re.compile("[A-Za-z]")
_FRACTION = re.compile(r"[0-9]\.[0-9]")
_QUOTED_FILE = re.compile(rb"""["']([\w-]+\.(?:in|out|txt|ans|dat|inp))["']""", re.IGNORECASE)
_OUTSIDE = rb"""["']((?:/(?!dev/)|\.\.[/\\]|[A-Za-z]:[/\\])[^"'\n]{1,200})["']"""
_OUTSIDE_FILE = re.compile(
    rb"open *\( *r?%b *, *(?:mode *= *)?.[wax]" % _OUTSIDE
    + rb"|(?:ofstream|Writer|OutputStream|PrintStream)[ \w]*\( *%b" % _OUTSIDE
)
_PASTED_BYTES = 1 << 16  # nobody pastes more
_MOST_NAMES = 3
_GRID_ROW = re.compile(rb"\S{2,}|(?:(?:\S|-1) +)+(?:\S|-1)")
_MOST_SYMBOLS = 6


def flag_advice(plan: Plan, program: Program, failure: Trial) -> Text | None:
    """A flag is named only after the program has passed every case with it."""
    for advice, leniency in _leniencies(plan, failure):
        lenient = plan._replace(compare=leniency)
        if lenient.accepts(failure.case, failure.run.stdout) and not lenient.first_failure(program):
            return advice
    if path := _OUTSIDE_FILE.search(program.source.text):
        return say("advice.outside", path=(path[1] or path[2]).decode(errors="replace"))
    for names in _file_names(program, failure):
        source = program.source._replace(options=program.source.options._replace(files=names))
        with_files = program._replace(source=source)
        if plan.on([failure.case, *plan.cases]).first_failure(with_files) is None:
            return say("advice.files", names=",".join(names))
    return None


def pasted_advice(plan: Plan, program: Program, failure: Trial) -> Text | None:
    """Names a line that came from a web page. If only that fails the case, there is no verdict."""
    case = failure.case
    texts = case.read_input().decode(errors="surrogateescape"), case.read_expected().text
    if sum(map(len, texts)) > _PASTED_BYTES:
        return None
    in_input, in_answer = map(first_pasted_line, texts)
    if not (in_input or in_answer):
        return None
    key = "advice.pasted-input" if in_input else "advice.pasted-answer"
    advice = say(key, line=in_input or in_answer, case=case.name)
    if failure.outcome.verdict == "PE" and not in_input:  # a real answer may be indented
        return advice
    data, answer = map(unpasted, texts)
    cleaned = Case(
        case.name,
        case.size,
        lambda: data.encode(errors="surrogateescape"),
        lambda: Expected(answer),
    )
    if plan.on([cleaned]).first_failure(program) is None:
        raise HarnessError(say("advice.passes-unpasted", advice=advice))
    return advice


def looks_like_grid(data: bytes) -> bool:
    """Whether equally long rows of a few symbols follow a line that gives their number."""
    lines = [line.strip() for line in data[: 1 << 16].splitlines() if line.strip()]
    numbers = {int(word) for line in lines[:3] for word in line.split() if _is_count(word)}
    for start, count in itertools.product(range(1, 5), numbers):
        rows = lines[start : start + count]
        if len(rows) == count >= 2 and all(map(_GRID_ROW.fullmatch, rows)):
            cells = [row.split() if b" " in row else re.findall(b".", row) for row in rows]
            widths, symbols = set(map(len, cells)), set(itertools.chain(*cells))
            if len(widths) == 1 and widths <= numbers and len(symbols) <= _MOST_SYMBOLS:
                return True
    return False


def _is_count(word: bytes) -> bool:
    return word.isdigit() and len(word) <= 4


def _leniencies(plan: Plan, failure: Trial) -> Iterator[tuple[Text, Leniency]]:
    given, difference = plan.compare, failure.outcome.difference
    if not isinstance(given, Leniency) or failure.outcome.verdict != "WA" or difference is None:
        return
    lines = f"{difference.expected or ''} {difference.got or ''}"
    if not given.any_case and _LETTER.search(lines):
        yield say("advice.ignore-case"), dataclasses.replace(given, any_case=True)
    # Large whole numbers that differ by one are within any tolerance, and still wrong.
    if given.absolute_error is None and _FRACTION.search(lines):
        for error in _TOLERANCES:
            lenient = dataclasses.replace(
                given, absolute_error=float(error), relative_error=float(error)
            )
            yield say("advice.tolerance", error=error), lenient


def _file_names(program: Program, failure: Trial) -> Iterator[tuple[str, str]]:
    if failure.run.read_input:
        return
    names = dict.fromkeys(name.decode() for name in _QUOTED_FILE.findall(program.source.text))
    yield from itertools.permutations(list(names)[:_MOST_NAMES], 2)
