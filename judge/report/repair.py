"""A repair as a diff, and as JSON."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Sequence

from judge.message import Text, say
from judge.repair.diff import LineEdit, cleaned, line_edits, lines_of, with_edits
from judge.repair.search import Repair
from judge.report.terminal import paint, visible
from judge.report.words import words
from judge.running.build import Source

_CONTEXT_LINES = 2


def repair_json(
    saved: Source, verdict: str, repair: Repair, said: Sequence[Text]
) -> dict[str, object]:
    mended = repair.source and with_edits(saved.text, _line_edits(saved, repair.source))
    return {
        "fixed": mended is not None,
        "edits": _edits(saved, repair.source) if repair.source else [],
        "source": mended and mended.decode(errors="surrogateescape"),
        "tried": repair.tried,
        "stopped_for": repair.stopped_for or None,
        "nearest": _edits(saved, repair.nearest[0]) if repair.nearest else None,
        "verdict": verdict,
        "message": " ".join(map(words, said)),
    }


def _line_edits(saved: Source, edited: Source) -> list[LineEdit]:
    return list(line_edits(cleaned(saved).text, edited.text))


def _edits(saved: Source, edited: Source) -> list[dict[str, object]]:
    return [
        {"line": edit.line, "before": edit.before, "after": "\n".join(edit.after)}
        for edit in _line_edits(saved, edited)
    ]


def diff_lines(saved: Source, mended: Source) -> list[str]:
    numbers = tuple(edit.line for edit in _line_edits(saved, mended))
    name = visible(saved.name)
    heading = say("fix.line", file=name, line=numbers[0])
    if len(numbers) > 1:
        heading = say("fix.lines", file=name, lines=numbers)
    old, new = (lines_of(source.text.removesuffix(b"\n")) for source in (cleaned(saved), mended))
    return [paint(words(heading), "bold"), "", *_diff(old, new)]


def _diff(old: list[str], new: list[str]) -> Iterator[str]:
    """Only the old lines have numbers, which a line that replaces one repeats."""
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
    groups = list(matcher.get_grouped_opcodes(_CONTEXT_LINES))
    width = len(str(groups[-1][-1][2]))

    def row(sign: str, number: int | str, text: str) -> str:
        plain = f"  {sign} {number:>{width}} | {visible(text.expandtabs(4))}".rstrip()
        return plain if sign == " " else paint(plain, "red" if sign == "-" else "green")

    for group in groups:
        if group is not groups[0]:
            yield f"    {'...':>{width}}"
        for tag, first, end, new_first, new_end in group:
            for number, text in enumerate(old[first:end], first + 1):
                yield row(" " if tag == "equal" else "-", number, text)
            if tag != "equal":
                for number, text in enumerate(new[new_first:new_end], first + 1):
                    yield row("+", number if number <= end else "", text)
