"""Writing C: literals in which any text stays text, blocks, and lines of at most 100 columns."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable

from judge import template
from judge.starter import WIDTH, comment

_SHORT_ESCAPES = {"\n": "\\n", "\t": "\\t", "\\": "\\\\"}
_DECLARATIONS = re.compile(r"\A(?:(?:int|char|Cost|static) .*\n)*")
_LITERAL = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""


def _escaped(text: str, quote: str) -> str:
    """In ASCII. Octal escapes keep the bytes of other alphabets, and \\? ends any trigraph."""
    escapes = {**_SHORT_ESCAPES, quote: "\\" + quote}
    letters = map(chr, text.encode(errors="surrogateescape"))
    written = (escapes.get(c, c if " " <= c <= "~" else f"\\{ord(c):03o}") for c in letters)
    return re.sub(r"(?<=\?)\?", r"\\?", "".join(written))


def string(text: str) -> str:
    return '"' + _escaped(text, '"') + '"'


def char(symbol: str) -> str:
    return "'" + _escaped(symbol, "'") + "'"


def lines(*parts: str) -> str:
    """Empty parts are left out, here and in `block`, `nest` and `function`."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip("\n") for part in parts if part)


def sections(*names: str) -> str:
    return paragraphs(*(template.sections()[name] for name in names))


def block(head: str, *statements: str) -> str:
    return f"{head} {{\n{textwrap.indent(lines(*statements), '    ')}\n}}"


def nest(head: str, *statements: str) -> str:
    """An `if` or a loop, with braces only where they are needed. An empty head adds nothing."""
    body = lines(*statements)
    if not head:
        return body
    if re.search(r"^[^ ]", body.partition("\n")[2], re.M):
        return block(head, body)
    return f"{head}\n{textwrap.indent(body, '    ')}"


def all_of(*conditions: str) -> str:
    tests = list(filter(None, conditions))
    return " && ".join(f"({test})" if " || " in test and tests[1:] else test for test in tests)


def when(conditions: Iterable[str], *statements: str) -> str:
    """The statements, if all of the conditions hold."""
    test = all_of(*conditions)
    return nest(test and f"if ({test})", *statements)


def either(test: str, then: str, otherwise: str) -> str:
    if "\n" in then + otherwise:
        return block(block(f"if ({test})", then) + " else", otherwise)
    return lines(when([test], then), nest("else", otherwise))


def for_each(variable: str, count: str, *statements: str) -> str:
    return nest(f"for ({variable} = 0; {variable} < {count}; {variable}++)", *statements)


def function(head: str, *statements: str, says: str = "") -> str:
    """It declares the variable of each `for_each`, after the other declarations."""
    body = lines(*statements)
    if counters := dict.fromkeys(re.findall(r"^ *for \((\w+) = 0;", body, re.M)):
        body = _DECLARATIONS.sub(rf"\g<0>int {', '.join(counters)};\n", body)
    return lines(says and comment(says), block(f"static {head}", body))


def returning(head: str, value: str) -> str:
    return function(f"int {head}", f"return {value};")


def table(declared: str, entries: Iterable[object]) -> str:
    return f"static const {declared} = {{{', '.join(map(str, entries))}}};"


def plus(name: str, constant: int) -> str:
    if not (name and constant):
        return name or str(constant)
    return f"{name} {'-' if constant < 0 else '+'} {abs(constant)}"


def wrapped(line: str) -> str:
    """Broken after the last comma or operator that fits, and never inside a literal."""
    indent, done = " " * (len(line) - len(line.lstrip()) + 4), []
    while len(line) > WIDTH and not line.lstrip().startswith(("#", "/*", "*")):
        gaps = re.finditer(rf"{_LITERAL}|(,|&&|\|\||\?|:) ", line)
        places = [gap.end() for gap in gaps if gap[1] and gap.end() <= WIDTH + 1]
        if not places:
            break
        done.append(line[: places[-1] - 1])
        line = indent + line[places[-1] :]
    return "\n".join([*done, line])
