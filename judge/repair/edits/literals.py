"""Edits of numbers, characters and strings, and of tables of them."""

from __future__ import annotations

import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from judge.repair.edits.subject import Subject
from judge.source.code import COMPARISONS, Edit, edit

_STRING = re.compile(r"""(\w*['"])(.*)(['"])""")
_LETTER = re.compile(r"\\.|%[-\d.l]*[a-z]|\{[^}]*\}|.")  # an escape or a format counts as one
_SMALL_TABLE = 32
_FORMATS = (("%c", " %c"), ("%d", "%1d"), ("%1d", "%d"), ("%d", "%-5d"), ("%d", "%lld"))


def integer(text: str) -> int | None:
    """The value of `12`, `0x3f`, `1e9` or `5LL`."""
    digits = re.sub(r"[_']|[uUlL]+$", "", text)
    if re.fullmatch(r"\d[eE]\d\d?", digits):
        return int(float(digits))
    return int(digits, 0) if re.fullmatch(r"-?(0|[1-9]\d{0,20}|0[xX][\da-fA-F]+)", digits) else None


def _signed(code: Subject, index: int) -> int:
    """Where a number starts, counting its minus sign."""
    return index - 1 if code.word(index - 1) == "-" and not code.is_binary(index - 1) else index


def _numbers(code: Subject) -> Iterator[Edit]:
    in_tables = {last for table in _tables(code) for _, last in table}
    never_negative = ("+", "-") if code.is_python else ("+", "-", "[")  # after these
    for index in code.of_kind("number"):
        first = _signed(code, index)
        value = integer("".join(code.words(range(first, index + 1))))
        if value is None or index in in_tables:
            continue
        costs = {0: 3.0, 1: 3.0, -1: 3.5, -value: 3.0} if abs(value) <= 2 else {0: 5.0, -1: 5.0}
        costs.update({value + 1: 1.0, value - 1: 1.0} if abs(value) < 1000 else {value + 1: 4.0})
        if value in (2, 4):
            costs[value * 2] = 2.0
        for new, cost in costs.items():
            if new >= 0 or code.word(first - 1) not in never_negative:
                change = code.replace(first, str(new), index)
                yield edit("constant", cost + (new < 0 <= value), change)
        if 0 <= value <= 9 and code.word(index - 1) in ("==", "!="):
            yield edit("character", 2, code.replace(index, f"'{value}'"))


def _tables(code: Subject) -> Iterator[list[tuple[int, int]]]:
    """Each bracket that holds only literals, however nested: the spans of its entries."""
    covered = -1
    for opener in code.find("{", "[", "("):
        last = code.partners.get(opener, opener)
        if opener < covered or (code.ends_value(opener - 1) and code.word(opener) != "{"):
            continue
        inside = range(opener + 1, last)
        entries = [at for at in inside if code.token(at).kind in ("number", "char", "string")]
        rest = set(code.words(inside)) - set(code.words(entries))
        if 3 <= len(entries) <= _SMALL_TABLE and rest <= set("{}[](),-+:"):
            covered = last
            yield [(_signed(code, index), index) for index in entries]


def _table_entries(code: Subject) -> Iterator[Edit]:
    for table in _tables(code):
        values = [integer(code.source(*span)) for span in table]
        total = sum(value or 0 for value in values)
        known = {value for value in values if value is not None}
        for (first, last), value in zip(table, values):
            if value is None:
                continue
            for new in sorted({*known, -value, value + 1, value - 1}):
                is_usual = new in known or -new in known or new == 0
                # Moves come in opposite pairs, so a table of them adds up to 0.
                cost = 0 if total and total - value + new == 0 else 3 if is_usual else 6
                yield edit("table", cost, code.replace(first, str(new), last))
        for one, other in itertools.combinations(range(len(table)), 2):
            cost = 3 if len(table) <= 4 else 5 if len(table) <= 8 else 7
            yield edit("table", cost, *code.exchange(table[one], table[other]))


def _characters(code: Subject) -> Iterator[Edit]:
    """One character for another that the program, its input or its output has."""
    found = {
        index: match
        for index in code.of_kind("char", "string")
        if (match := _STRING.fullmatch(code.word(index))) and len(_LETTER.findall(match[2])) == 1
    }
    own = {match[2] for match in found.values()}
    inputs, outputs = code.setting.inputs, code.setting.outputs
    read, printed = commonest(inputs), commonest(outputs)
    for index, match in found.items():
        is_compared = code.word(index - 1) in COMPARISONS or code.word(index + 1) in COMPARISONS
        seen = read if is_compared else [*printed[:6], *read[:6]]
        old = match[2]
        costs = dict.fromkeys(sorted(own - {"'", '"'}), 3.5)
        costs.update(dict.fromkeys(seen, 2.5 if old in inputs or old in outputs else 1.5))
        costs[old.swapcase()] = 1
        costs.update({"0": {"O": 1, "o": 1}, " ": {"\\n": 2}, "\\n": {" ": 2}}.get(old, {}))
        for new, cost in costs.items():
            yield edit("character", cost, code.replace(index, match[1] + new + match[3]))
        if old.isdigit() and code.word(index - 1) in COMPARISONS:
            yield edit("character", 1, code.replace(index, old))
        if code.word(index - 1) in ("==", "!="):  # "not a wall" for "floor", or the reverse
            opposite = "==" if code.word(index - 1) == "!=" else "!="
            for new in seen[:4]:
                both = f"{opposite} {match[1]}{new}{match[3]}"
                yield edit("character", 1.8, code.replace(index - 1, both, index))


def commonest(text: str) -> list[str]:
    """Marks and letters come before digits, which are mostly the sizes."""
    counts = Counter(symbol for symbol in text if "!" <= symbol <= "~" and symbol not in "'\"\\")
    return sorted(counts, key=lambda symbol: (symbol in "23456789", -counts[symbol], symbol))[:12]


def _strings(code: Subject) -> Iterator[Edit]:
    for index in code.of_kind("string"):
        match = _STRING.fullmatch(code.word(index))
        if match and not match[2].startswith(match[3]) and len(match[2]) <= 200:
            texts = (*_respellings(match[2], code.setting.outputs), *_rearrangements(match[2]))
            for cost, new in texts:
                yield edit("string", cost, code.replace(index, match[1] + new + match[3]))


def _respellings(text: str, outputs: str) -> Iterator[tuple[float, str]]:
    """The string with its words as the right output has them."""
    lines = [line for line in dict.fromkeys(outputs.splitlines()) if line.isprintable()][:60]
    lines = [line for line in lines if not re.search(r"""['"\\%]""", line) and len(line) < 100]
    pieces = {piece for line in lines for piece in re.split(r"-?\d+", line) if piece}
    pieces.update(line for line in lines if not line.isdigit())
    spellings = {piece.lower(): piece for piece in sorted(pieces)}
    for part in re.finditer(r"(\\.|%[-\d.l]*[a-z]|\{[^}]*\})|((?:(?!\\|%|\{).)+)", text):
        if part[2]:
            for rank, new in enumerate(difflib.get_close_matches(part[2].lower(), spellings, 4, 0)):
                yield rank, text[: part.start()] + spellings[new] + text[part.end() :]


def _rearrangements(text: str) -> Iterator[tuple[float, str]]:
    """With other blanks, line ends or formats, or with its four letters in another order."""
    yield from ((0, text.replace("/n", "\\n")), (3, text + "\\n"), (4, text + " "), (4, ""))
    for old, new in (*_FORMATS, (" ", ""), ("\\n", ""), (" ", "\\n"), ("\\n", " ")):
        for found in re.finditer(re.escape(old), text):
            yield 3, text[: found.start()] + new + text[found.end() :]
    if len(text) == 4 and text.isalpha() and text.isupper():
        for order in itertools.permutations(text):
            yield sum(new != old for new, old in zip(order, text)) - 1, "".join(order)


MAKERS = (_numbers, _table_entries, _characters, _strings)
