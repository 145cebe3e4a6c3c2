"""The small edits of a program. Each module lists, in `MAKERS`, what makes those of one sort."""

from __future__ import annotations

from collections.abc import Iterable
from types import ModuleType

from judge.repair.edits import (
    conditions,
    frontier,
    language,
    lines,
    literals,
    omissions,
    operators,
    output,
    sizes,
    variables,
)
from judge.repair.edits.repeats import repeats
from judge.repair.edits.subject import Setting, Subject
from judge.source.code import Code, Edit, changed

__all__ = ["Setting", "all_edits", "named_edits"]

_MOSTLY_NAMED = (language, frontier, sizes, conditions, output)
_OTHERS = (operators, literals, variables, lines, omissions)


def all_edits(code: Code, setting: Setting = Setting()) -> list[Edit]:  # noqa: B008 - a tuple
    """Each distinct edit, the likeliest first."""
    found = _made(Subject(code, setting), (*_MOSTLY_NAMED, *_OTHERS))
    return _distinct(code, [*found, *filter(_is_sound, repeats(code, found))])


def named_edits(code: Code, setting: Setting) -> list[Edit]:
    """The few that an explanation tries, each of which carries its cause."""
    found = _made(Subject(code, setting), _MOSTLY_NAMED)
    return _distinct(code, [edit for edit in found if edit.cause])


def _made(code: Subject, modules: Iterable[ModuleType]) -> list[Edit]:
    edits = (edit for module in modules for make in module.MAKERS for edit in make(code))
    return list(filter(_is_sound, edits))


def _distinct(code: Code, edits: list[Edit]) -> list[Edit]:
    distinct: dict[tuple[int, int, str], Edit] = {}
    for edit in sorted(edits, key=lambda edit: edit.cost):
        start, end = code.text.rfind("\n", 0, edit.start) + 1, code.line_end(edit.end)
        text = changed(code.text, edit.changes, start, end)
        if text != code.text[start:end]:
            distinct.setdefault((start, end, text), edit)
    return list(distinct.values())


def _is_sound(edit: Edit) -> bool:
    pairs = zip(edit.changes, edit.changes[1:])
    return bool(edit.changes) and all(first.end <= second.start for first, second in pairs)
