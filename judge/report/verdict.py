"""One program's result, for a person."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from judge.judging.results import CaseResult, Difference, Explanation, Result
from judge.judging.text import LINE_SHOWN
from judge.message import Message, Text, say
from judge.report.columns import WIDTH, beside, columns, pad, wrap
from judge.report.drawing import draw
from judge.report.run import account_lines, panels_of
from judge.report.terminal import paint_verdict, shortened, visible, visible_lines
from judge.report.words import words

_CALL_SHOWN = 1000
_LINES_SHOWN = 12
_FIRST_LINES = 4  # of an input too long to show whole
_TITLE_SHOWN = 26
_OTHERS_SHOWN = 10
_STDERR_LINES = 6


def result_lines(result: Result, saved: str | None = None) -> list[str]:
    """`saved` holds the failing input."""
    is_sure, explanation = result.verdict != "UNSURE", result.explanation
    failure = result.first_failure if is_sure else None
    heading = _where(result)
    if result.problem or result.verdict != "CE":
        heading = say("result.heading", subject=result.problem or result.file, where=heading)
    lines = [f"{paint_verdict(result.verdict or 'error')}  {visible(heading)}"]
    if result.verdict == "CE" and result.compiler_output:
        lines += ["", *_block(result.compiler_output, 20, 200)]
    if failure:
        lines += [*_failure(failure, explanation), *_other_failures(result, failure)]
    if explanation:
        lines += _explanation(explanation, saved, is_sure)
    if failure:
        lines += _compiler_warnings(result.compiler_output)
    return lines + remarks(result.warnings, result.notes)


def remarks(warnings: Iterable[Text], notes: Iterable[Text]) -> list[str]:
    texts = [*(say("result.warning", warning=warning) for warning in warnings), *notes]
    return [line for text in texts for line in _paragraph(text)]


def next_steps(commands: Mapping[Text, str]) -> list[str]:
    """Commands to type, after their labels."""
    return ["", *_labelled(commands)] if commands else []


def peak_usage(result: Result) -> dict[str, float]:
    """The most milliseconds and megabytes that any case took."""
    cpu_ms = max((case.cpu_ms for case in result.cases), default=0)
    return {"ms": cpu_ms, "mb": max((case.memory_kb for case in result.cases), default=0) / 1024}


def _where(result: Result) -> Text:
    failure, count = result.first_failure, result.case_count
    if result.verdict == "CE":
        return say("result.no-compile", file=result.file)
    if result.verdict == "UNSURE":
        return say("unsure.no-verdict")
    if failure and result.tried:
        return say("result.found-after", case=failure.name, count=result.tried)
    if failure:
        number = result.cases.index(failure) + 1
        return say("result.at-case", case=failure.name, number=number, count=count)
    if result.tried:
        return say("result.no-failure", count=result.tried)
    return say("result.usage", count=count, **peak_usage(result))


def _failure(case: CaseResult, explanation: Explanation | None) -> list[str]:
    is_told_below = case.outcome.difference and explanation and explanation.size
    lines = [] if is_told_below else _detail(case.outcome.detail)
    if case.outcome.difference:
        lines += _difference(case.outcome.difference)
    if case.stderr.strip():
        last = "\n".join(visible_lines(case.stderr.expandtabs(4))[-_STDERR_LINES:])
        lines += [f"    {visible(say('result.stderr'))}", *_block(last, _STDERR_LINES, 200)]
    return lines


def _detail(detail: Text) -> list[str]:
    text = visible(detail).removesuffix(".").removesuffix("。")
    sentence = words(say("result.sentence", text=text[:1].upper() + text[1:]))
    return [f"    {line}" for line in wrap(sentence, WIDTH - 4)] if text else []


def _difference(difference: Difference) -> list[str]:
    def excerpt(line: str | None) -> str:
        if line is None:
            return words(say("result.output-ends"))
        before = "..." if difference.column else ""
        after = "..." if len(line) > LINE_SHOWN else ""
        return f'{before}"{line[:LINE_SHOWN]}"{after}'

    key = "result.column" if difference.column else "result.line"
    place = say(key, line=difference.line, column=difference.column)
    label = f"    {words(place)}"
    lines = {"result.expected-line": difference.expected, "result.got-line": difference.got}
    wanted, got = _labelled({say(key): excerpt(line) for key, line in lines.items()})
    return [f"{label}  {wanted}", f"{' ' * columns(label)}  {got}"]


def _other_failures(result: Result, first: CaseResult) -> list[str]:
    others = [case for case in result.cases if not case.passed and case is not first]
    names = [f"{case.name} ({case.outcome.verdict})" for case in others]
    names[_OTHERS_SHOWN:] = ["..."] if len(names) > _OTHERS_SHOWN else []
    return _paragraph(say("result.also", count=len(others), names=tuple(names))) if others else []


def _explanation(explanation: Explanation, saved: str | None, is_sure: bool) -> list[str]:
    lines = []
    if explanation.size:
        key = "result.smallest-maze" if explanation.minimal else "result.a-maze"
        if not is_sure:
            key = "unsure.smallest-maze" if explanation.minimal else "unsure.a-maze"
        title = say(key, size=explanation.size)
        title = say("result.saved-as", title=title, path=saved) if saved else title
        other = say("result.expected" if is_sure else "unsure.expected")
        outputs = {say("result.yours"): explanation.got, other: explanation.expected}
        lines += ["", visible(title), "", *_evidence(explanation, outputs)]
    elif explanation.account and (panels := panels_of(explanation.account, None)):
        lines += ["", *beside([], panels)]
    if explanation.account:
        lines += account_lines(explanation.account)
    for cause, message in ((explanation.cause, explanation.message), *explanation.also):
        lines += _paragraph(say("result.cause", cause=cause, message=message) if cause else message)
    return lines + remarks((), explanation.notes)


def _evidence(explanation: Explanation, outputs: Mapping[Message, str]) -> list[str]:
    picture = explanation.picture
    labels = _labelled({label: _one_line(output) for label, output in outputs.items()})
    panels = panels_of(explanation.account, picture and picture.maze) if explanation.account else []
    lines, drawn = [], []
    if explanation.input.startswith("[["):  # it is for pasting, so it is cut late
        shown = _block(explanation.input, _LINES_SHOWN, _CALL_SHOWN)
        lines += [f"    {visible(say('function.calls'))}", *shown, ""]
    elif picture is None or picture.maze.numbers or picture.maze.points or explanation.shows_input:
        fits = explanation.input.count("\n") <= 2 * _LINES_SHOWN
        shown = _block(explanation.input, 2 * _LINES_SHOWN if fits else _FIRST_LINES, LINE_SHOWN)
        drawn.append([f"    {visible(say('result.input'))}", *(line[4:] for line in shown)])
    if picture and explanation.shows_input:
        lines += [f"    {visible(say('result.symbols'))}", ""]
    if picture and picture.yours is not None:
        titles = [f"{words(label)} {_one_line(text)}".rstrip() for label, text in outputs.items()]
        detail = _detail(explanation.detail)
        lines += beside([*drawn, draw(picture, *titles)], panels)
        return [*lines, "", *detail] if detail else lines
    if picture:
        title = say("result.a-route") if picture.expected else say("result.the-maze")
        drawn.append(draw(picture, "", words(title)))
    lines += [*beside(drawn, panels), ""]
    for line, output in zip(labels, outputs.values()):
        block = [] if _one_line(output) else _block(output, _LINES_SHOWN, LINE_SHOWN)
        lines += [f"    {line}", *block]
    return lines


def _one_line(output: str) -> str:
    """A short output on one line, or nothing if it does not fit."""
    text = " / ".join(visible_lines(output[:100].rstrip())) or words(say("result.nothing"))
    return text if columns(text) <= _TITLE_SHOWN else ""


def _compiler_warnings(output: str) -> list[str]:
    """Those about something unused come last: they are common, and seldom the cause."""
    warnings = [line for line in output.splitlines() if "warning:" in line]
    shown = _block("\n".join(sorted(warnings, key=lambda line: "unused" in line)), 4, 200)
    return ["", visible(say("result.compiler-warned")), *shown] if warnings else []


def _labelled(texts: Mapping[Text, str]) -> list[str]:
    width = max(columns(words(label)) for label in texts)
    return [f"{pad(words(label), width)} {visible(text)}".rstrip() for label, text in texts.items()]


def _block(text: str, most_lines: int, width: int) -> list[str]:
    lines = text.rstrip("\n").split("\n", most_lines)
    lines[most_lines:] = ["..."] if len(lines) > most_lines else []
    return [f"        {shortened(line[: width + 1], width)}".rstrip() for line in lines]


def _paragraph(text: Text) -> list[str]:
    """After an empty line. A further line of the text is a command or code, and is kept whole."""
    first, *rest = visible_lines(text)
    indented = (f"    {line.removeprefix('    ')}" for line in rest)
    return ["", *wrap(first, WIDTH), *indented] if first else []
