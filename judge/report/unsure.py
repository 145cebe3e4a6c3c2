"""The result UNSURE, for a person. The maze is not drawn: its symbols may be misread."""

from __future__ import annotations

from judge.judging.results import Result
from judge.message import Text, say
from judge.readings.samples import excerpt
from judge.report.columns import wrap
from judge.report.terminal import paint_verdict, visible, visible_lines


def unsure_lines(result: Result, saved: str | None) -> list[str]:
    told = result.explanation
    assert told is not None
    texts: list[Text] = [told.message]
    if told.size:
        title = say("unsure.smallest" if told.minimal else "unsure.a-maze", size=told.size)
        title = say("result.saved-as", title=title, path=saved) if saved else title
        given, got, expected = (
            excerpt(text.splitlines()) or (say("result.nothing"),)
            for text in (told.input, told.got, told.expected)
        )
        texts.append(say("unsure.maze", title=title, input=given, got=got, expected=expected))
    texts += [*told.notes, *(say("result.warning", warning=text) for text in result.warnings)]
    lines = [f"{paint_verdict('UNSURE')}  {visible(say('unsure.heading', problem=result.problem))}"]
    for first, *rest in map(visible_lines, texts):
        lines += ["", *wrap(first, 80), *rest]
    return lines
