"""Mistakes that the sanitizer, the interpreter or the run itself reports."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator

from judge.explain.cause import Cause, matching, tip
from judge.explain.evidence import Evidence, FailedRun
from judge.explain.sanitize import is_native
from judge.judging.verdicts import run_outcome
from judge.message import say
from judge.running.runner import Limits, Run, Runner
from judge.source.names import Names

_EXCEPTIONS = (
    ("old-python", "cause.old-queue", "^ModuleNotFoundError: No module named 'Queue'"),
    ("missing-library", "cause.no-module", "^ModuleNotFoundError: No module named '([^'.]+)"),
    (
        "newer-standard",
        "cause.newer-python",
        r"^(?:ImportError: .* '(?:pairwise|batched|Self)' from '(?:itertools|typing)'"
        r"|AttributeError: 'int' object has no attribute 'bit_count'"
        r"|TypeError: unsupported operand type\(s\) for \|: '(?:type|types\.GenericAlias)').*",
    ),
)
_NAME_ERROR = re.compile(r"^NameError: name '(\w+)'|^UnboundLocalError: .*variable '(\w+)'")
_PLACEHOLDER = re.compile("'(?:int|bool)' object|non-iterable")  # such as -1 for a parent
_PAST_THE_END = re.compile(r"EOFError|NoSuchElementException|base 10: b?''|\(expected \d+, got 0\)")
_NO_ADDRESS = re.compile(r":(\d+):\d+: warning: format .* type '(\w+) ?\*'.* has type '(?:\2|int)'")
_OPENERS = ("freopen", "fopen", "open", "ifstream", "File", "FileReader", "FileInputStream")
_PRINTERS = ("print", "printf", "println", "puts", "putchar", "cout", "write", "stdout", "out")
_RERUNS = 3
_RERUN_BYTES = 100_000  # a larger input is not run again


def in_any_program(failed: FailedRun) -> Iterator[Cause]:
    """What one run shows, on whichever input."""
    if error := failed.run.exception:
        yield from matching(_EXCEPTIONS, error.text, line=error.line)
        yield from _name_error(failed, error.text, error.line)
    for report in (_bad_ending, _no_address, _input_unread, _written_file):
        yield from report(failed)


def varies(failed: FailedRun) -> bool:
    """A run that only passes a limit or not is no sign of it: times vary in any program."""
    case, code, limits = failed.shown.case, failed.code, failed.limits
    first = _result(failed.run, limits)
    if case.size > _RERUN_BYTES or first is None:
        return False
    clocks = code.find("time", "now", "currentTimeMillis")
    with Runner(failed.program) as runner:
        for number in range(1 if failed.language == "java" else _RERUNS):
            if number == 1 and any(code.word(at + 1) == "(" for at in clocks):
                time.sleep(1)  # time() changes only once a second
            if _result(runner.run(case.read_input(), limits), limits) not in (first, None):
                return True
    return False


def _result(run: Run, limits: Limits) -> bytes | str | None:
    outcome = run_outcome(run, limits)
    if outcome is None:
        return run.stdout
    return "crash" if outcome.verdict == "RE" else None


def nondeterministic(failed: FailedRun) -> Iterator[Cause]:
    yield Cause("nondeterministic", say("cause.varies", advice=tip("varies", failed.program)))


def _name_error(failed: FailedRun, error: str, line: int) -> Iterator[Cause]:
    """A name whose assignment merely was not reached is the effect of some other mistake."""
    if not (found := _NAME_ERROR.search(error)):
        return
    code, name = failed.code, found[1] or found[2]
    declaring = Names(code).declaring
    is_global = any(
        code.word(code.owner[at].first) in ("global", "import", "from", "def", "class")
        or (at in declaring and not code.owner[at].function)
        for at in code.find(name)
        if code.word(code.owner[at].first) != "def" or code.word(at - 1) == "def"
    )
    if found[2] and is_global:
        yield Cause("unknown-name", say("cause.not-global", line=line, name=name))
    if found[1] and not is_global:
        if name in ("raw_input", "xrange", "unicode", "long"):
            yield Cause("old-python", say("compile.python-2", line=line, name=name))
        yield Cause("unknown-name", say("compile.unknown", line=line, name=name))


def _bad_ending(failed: FailedRun) -> Iterator[Cause]:
    run = failed.run
    if not (run.exit_code and failed.output_is_right):
        return
    if _PAST_THE_END.search(run.stderr):
        yield Cause("end-of-input", say("cause.past-end", advice=tip("end", failed.program)))
    if not run.exception:
        yield Cause("exit-status", say("cause.exit-status", code=run.exit_code))


def _no_address(failed: FailedRun) -> Iterator[Cause]:
    warning = _NO_ADDRESS.search(failed.program.warnings)
    if warning and failed.run.crash == "memory":
        for error in failed.sanitizer.errors(failed.input):
            if error.line == int(warning[1]):
                yield Cause("input-parsing", say("cause.no-address", line=error.line))


def _input_unread(failed: FailedRun) -> Iterator[Cause]:
    options, code, run = failed.program.source.options, failed.code, failed.run
    if run.read_input or options.files or options.function or not failed.input.strip():
        return
    broke = run_outcome(run, failed.limits)
    if broke and broke.verdict != "RE":
        return  # whatever it reads, that does not explain a limit
    opener = "ONLINE_JUDGE" not in code.text and code.words(code.find(*_OPENERS))
    # Python and Java say so when a file is missing; any other crash may precede the reading.
    if opener and (is_native(failed.program) or not broke or "FileNotFound" in run.stderr):
        yield Cause("input-parsing", say("cause.reads-file", name=opener[0]))
    if not broke or "Ran " in run.stderr:  # which ends a run of unittest
        key = "cause.answers-unread" if run.stdout else "cause.does-nothing"
        yield Cause("input-parsing", say(key))


def _written_file(failed: FailedRun) -> Iterator[Cause]:
    run, broke = failed.run, run_outcome(failed.run, failed.limits)
    for name in run.files_left:
        if broke and broke.verdict == "OLE" and not run.flooded:
            yield Cause("large-file", say("cause.large-file", name=name))
        if not (broke or run.stdout or failed.program.source.options.files):
            yield Cause("output-to-file", say("cause.output-to-file", name=name))


def on_every_maze(evidence: Evidence) -> Iterator[Cause]:
    """Reading past the end shows on every input. If some pass, the program has lost its place."""
    if not evidence.passing:
        yield from in_any_program(evidence)


def wrong_type(evidence: Evidence) -> Iterator[Cause]:
    """None in place of a value is the effect of a search that found nothing, and so is left out."""
    error = evidence.run.exception
    if not (error and error.line and error.text.startswith(("TypeError", "AttributeError"))):
        return
    if not ("NoneType" in error.text or (evidence.passing and _PLACEHOLDER.search(error.text))):
        yield Cause("wrong-type", say("compile.wrong-type", line=error.line, complaint=error.text))


def strays_on_small_mazes_too(evidence: Evidence) -> Iterator[Cause]:
    """A larger array would hide this crash, but the line leaves the grid at every size."""
    if evidence.shown.verdict != "RE" or not evidence.fails_only_large:
        return
    lines = {error.line for error in evidence.errors(evidence.shown)[-1:]} - {0}
    for trial in evidence.passing[: evidence.checks]:
        for error in evidence.errors(trial):
            if error.is_index and error.line in lines:
                yield Cause("out-of-bounds", say("cause.looks-first", line=error.line))


def empty_vector(evidence: Evidence) -> Iterator[Cause]:
    """The line that crashes has a subscript of a vector that is used in no other way."""
    code = evidence.code
    if evidence.passing or evidence.shown.verdict != "RE" or evidence.language != "c++":
        return
    for error in (error for error in evidence.telling_errors if error.kind == "index"):
        for name in sorted(evidence.names_on(error.line)):
            declared, *uses = code.find(name)
            is_unsized = code.token(declared - 1).kind == "angle" and code.word(declared + 1) == ";"
            if is_unsized and all(code.word(at + 1) == "[" for at in uses):
                text = say("cause.empty-vector", line=error.line, name=name)
                yield Cause("array-too-small", text)


def no_return(evidence: Evidence) -> Iterator[Cause]:
    """With a route to find, a search may reach its function's end through another mistake."""
    shown, warnings = evidence.shown, evidence.program.warnings
    lacks_route = evidence.problem.answer.says_no_route(shown.expected.text)
    if "-Wreturn-type" in warnings and (lacks_route or "no return statement" in warnings):
        for error in evidence.errors(shown):
            if "value-returning function" in str(error.text):
                yield Cause("missing-return", say("cause.no-return", line=error.line))


def prints_nothing(evidence: Evidence) -> Iterator[Cause]:
    code, trials = evidence.code, (evidence.shown, *evidence.samples)
    is_silent = all(trial.verdict == "WA" and not trial.run.stdout.strip() for trial in trials)
    if is_silent and code.tokens and not code.find(*_PRINTERS):
        yield Cause("missing-output", say("cause.prints-nothing"))
