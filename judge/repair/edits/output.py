"""Edits of what is printed: too much, or nothing where there is no route."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from judge.repair.edits import writing
from judge.repair.edits.literals import integer
from judge.repair.edits.subject import Subject
from judge.source.code import Edit, edit
from judge.source.statements import Statement

_MOST_PRINTS = 12  # with more, only the first or the last ones are dropped together
_FIXED_ANSWERS = 3
_LARGE = 10_000  # a constant that may stand for "never reached"


def fixed_answers(code: Subject) -> list[str]:
    """The first probe's output if it is short, then the lines that many outputs have."""
    outputs = code.setting.outputs
    first = outputs.split("\n\n")[0]
    counts = Counter(line for line in outputs.splitlines() if not line.isdigit())
    lines = [line for line, count in counts.most_common() if count > 1]
    plain = (text for text in (first, *lines) if re.fullmatch(r'[^"\\]{1,30}', text))
    return list(dict.fromkeys(plain))[:_FIXED_ANSWERS]


def _debug_prints(code: Subject) -> Iterator[Edit]:
    """Prints that follow each other, those with words that no answer has, or those in a search."""
    printing, outputs = code.prints, code.setting.outputs

    def is_foreign(statement: Statement) -> bool:
        texts = (code.word(at) for at in statement.head if code.token(at).kind == "string")
        plain = re.sub(r"""\\.|%[-\d.l]*[a-z]|\{[^}]*\}|^\w*['"]|['"]$""", " ", "\n".join(texts))
        return any(word not in outputs for word in re.findall(r"[^\W\d]+|[^\w\s-]", plain))

    groups = [(1.2 if is_foreign(statement) else 2, [statement]) for statement in printing]
    groups.append((1.0, list(filter(is_foreign, printing))))
    groups.append((1.5, [statement for statement in printing if statement in code.in_searches]))
    for start, end in itertools.combinations(range(len(printing) + 1), 2):
        is_at_an_end = start == 0 or end == len(printing)
        if end - start > 1 and (is_at_an_end or len(printing) <= _MOST_PRINTS):
            groups.append((2.5 if start == 0 else 3.5, printing[start:end]))
    for cost, group in groups:
        if len(group) < len(printing):
            dropped = edit("debug", cost, *writing.removals(code, *group), cause="extra-output")
            yield dropped._replace(is_series=len(group) > 1)


def _no_route(code: Subject) -> Iterator[Edit]:
    """The answer for no route: after a search that ends, or for a value that was never set."""
    answers = fixed_answers(code)
    for loop, answer in itertools.product(code.searches, answers):
        added = writing.insertion(code, loop, writing.printing(code, answer), after=True)
        yield edit("answer", 3, *added)
    large = [at for at in code.of_kind("number") if (integer(code.word(at)) or 0) >= _LARGE]
    named = [at for at in code.of_kind("name") if re.search("(?i)inf|int_max", code.word(at))]
    unset = ["== 0", "== -1", *(f">= {word}" for word in dict.fromkeys(code.words(named + large)))]
    numbers = [answer for answer in answers if integer(answer) is not None]
    form = "({1} if {0} {2} else {0})" if code.is_python else "({0} {2} ? {1} : {0})"
    for (first, last), answer, test in itertools.product(_printed_values(code), numbers, unset[:5]):
        chosen = form.format(code.source(first, last), answer, test)
        yield edit("answer", 3.5, code.replace(first, chosen, last))


def _printed_values(code: Subject) -> Iterator[tuple[int, int]]:
    """The variables and cells that a print is given whole."""
    for index in (index for statement in code.prints for index in statement.head):
        last = code.operand_end(index)
        is_whole = code.word(index - 1) in ("(", ",", "<<") and code.word(last) != ")"
        is_value = code.token(index).kind == "name" and code.word(index) not in ("endl", "std")
        if is_whole and is_value and code.word(last + 1) in (")", ",", "<<", ";"):
            yield index, last


MAKERS = (_debug_prints, _no_route)
