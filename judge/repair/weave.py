"""Many variants of a program in one source text, so that one compile builds them all.

Only the statement that an edit changes is repeated, behind a test of the variant's number. Variant
0 is the program as it is, and the others count from 1.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.source.code import Code, Edit, changed
from judge.source.parts import calls_constructor
from judge.source.statements import Statement

NUMBER_FILE = "mazekit-variant"  # in the folder of a run of C or C++

_C_PRELUDE = f"""
static int mazekit_variant;
__attribute__((constructor)) static void mazekit_choose(void) {{
    FILE *file = fopen("{NUMBER_FILE}", "r");
    fscanf(file, "%d", &mazekit_variant);
    fclose(file);
}}
"""
_JAVA_POSTLUDE = """
class Mazekit { static final int variant = Integer.getInteger("mazekit.variant"); }
"""
_JAVA_FLOW = {"return", "break", "continue", "true", "while", "else"}

Piece = tuple[int, str]  # some text, after the number of the variant that it belongs to


class Woven(NamedTuple):
    text: str
    owners: dict[int, int]  # for each line, the number of its variant


def site_of(code: Code, edit: Edit) -> Statement | None:
    """The smallest statement round an edit that can be written twice, if it can share a build."""
    # The branches share a stack frame, so one huge local array would crash them all.
    if _changes_flow(code, edit) if code.language == "java" else edit.kind in ("size", "type"):
        return None
    for statement in code.owner[code.index_at(edit.start)].outwards():
        start, end = code.span(statement)
        is_inside = start <= edit.start and edit.end <= end
        # A dropped statement takes its line with it.
        is_dropped = edit.kind == "drop" and edit.end <= code.token(statement.last + 1).start
        if (is_inside or is_dropped) and _is_repeatable(code, statement):
            return statement
    return None


def _changes_flow(code: Code, edit: Edit) -> bool:
    """javac would report a missing `return`, or an unset variable, outside the branch."""
    removed = " ".join(old for old, _ in code.replaced(edit))
    if edit.kind in ("drop", "move", "flow") and _JAVA_FLOW & set(re.findall(r"\w+", removed)):
        return True
    # A local variable whose first mention is `int x;` has no value until it is set.
    first = code.index_at(edit.start)
    assigned = re.findall(r"(\w+) *=(?!=)", removed)
    assigned += [code.word(at - 1) for at in (first, first + 1) if code.word(at) == "="]
    mentions = (at for name in assigned for at in code.find(name)[:1])
    return any(code.word(at + 1) in (";", ",") and code.owner[at].function for at in mentions)


def _is_repeatable(code: Code, statement: Statement) -> bool:
    parent = statement.parent
    if parent is None or statement.kind not in ("simple", "control", "block"):
        return False
    is_labelled = parent.kind == "other" and code.word(parent.first + 1) == ":"
    is_in_switch = code.word(parent.first) == "switch"
    return not (is_labelled or is_in_switch or calls_constructor(code, statement))


def branches(code: Code, edits: Sequence[Edit]) -> Woven:
    at_site: dict[Statement | None, list[tuple[int, Edit]]] = {}
    for number, edit in enumerate(edits, 1):
        at_site.setdefault(site_of(code, edit), []).append((number, edit))
    chosen = "Mazekit.variant" if code.language == "java" else "mazekit_variant"

    def pieces(statement: Statement, start: int, end: int) -> Iterator[Piece]:
        own = at_site.get(statement, [])
        if own:
            yield 0, "{"
        for number, edit in own:
            yield 0, f" if ({chosen} == {number}) {{\n"
            yield number, changed(code.text, edit.changes, start, end) + "\n"
            yield 0, "} else\n"
        for child in statement.children:
            first, last = code.span(child)
            if first >= start:
                yield 0, code.text[start:first]
                yield from pieces(child, first, last)
                start = last
        yield 0, code.text[start:end]
        if own:
            yield 0, "}"

    woven = list(pieces(code.root, 0, len(code.text)))
    if code.language == "java":
        woven.append((0, _JAVA_POSTLUDE))
    else:  # The header of all headers must come first, or its precompiled form is not used.
        has_all = code.language == "c++" and "bits/stdc++.h" in code.text
        woven.insert(0, (0, f"#include <{'bits/stdc++.h' if has_all else 'stdio.h'}>{_C_PRELUDE}"))
    owners = (number for number, text in woven for _ in range(text.count("\n")))
    text = "".join(text for _, text in woven)
    text = re.sub(r"#[ \t]*pragma[ \t]+GCC[ \t]+(optimize|target).*", "", text)
    return Woven(text, dict(enumerate(owners, 1)))
