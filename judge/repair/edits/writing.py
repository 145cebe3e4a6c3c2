"""Writing new statements in the program's own language, and putting statements in or out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.source.code import Change, Code
from judge.source.statements import Statement

_REST_OF_LINE = re.compile(r"[ \t]*(?:(?://|#)[^\n]*)?(?=\n|\Z)")


def indent_of(code: Code, statement: Statement) -> str | None:
    """The blanks before a statement, if it has its lines to itself, but for a comment."""
    blanks, end = code.margin(statement.first), code.token(statement.last).end
    return None if blanks.strip() or not _REST_OF_LINE.match(code.text, end) else blanks


def removals(code: Code, *statements: Statement) -> Iterator[Change]:
    for statement in statements:
        (start, end), parent = code.span(statement), statement.parent or code.root
        indent = indent_of(code, statement)
        is_emptied = statement is parent.children[0] and set(parent.children) <= set(statements)
        if code.is_python and is_emptied:
            yield Change(start, end, "pass")
        elif parent.kind != "block":
            yield Change(start, end, ";")
        elif indent is None:
            yield Change(start, end, "")
        else:
            yield Change(max(0, start - len(indent) - 1), code.line_end(end), "")


def insertion(code: Code, beside: Statement, text: str, after: bool = False) -> tuple[Change, ...]:
    """Put in a statement, which may lack its `;`. Its later lines are indented from its first."""
    (start, end), indent = code.span(beside), indent_of(code, beside)
    text += "" if code.is_python or text.endswith((";", "}")) else ";"
    if not code.is_python and beside.parent and beside.parent.kind != "block":
        opening, closing = ("{ ", f" {text} }}") if after else (f"{{ {text} ", " }")
        return Change(start, start, opening), Change(end, end, closing)
    gap = "; " if code.is_python else " "
    if indent is not None:
        gap, end = f"\n{indent}", code.line_end(end)
        text = text.replace("\n", gap)
    return (Change(end, end, gap + text) if after else Change(start, start, text + gap),)


def character(code: Code, symbol: str) -> str:
    return f'"{symbol}"' if code.is_python else f"'{symbol}'"


def printing(code: Code, lines: str) -> str:
    value = '"' + lines.replace("\n", "\\n") + '"'
    if code.language == "java":
        calls = (at for at in code.find("println", "print") if code.word(at - 1) == ".")
        stream = next((code.word(at - 2) for at in calls if code.word(at - 3) != "."), "System.out")
        return f"{stream}.println({value})"
    if code.find("cout"):
        prefix = "std::" if code.word(code.find("cout")[0] - 1) == "::" else ""
        return f'{prefix}cout << {value} << "\\n"'
    return f"print({value})" if code.is_python else f"puts({value})"


def ending(code: Code) -> str:
    """What ends the program."""
    return "System.exit(0)" if code.language == "java" else "exit(0)"


def leaving(code: Code, inner: Statement) -> str:
    """What ends the function round a statement."""
    function = inner.function
    if function is None:
        return ending(code)
    return "return" if code.is_python or "void" in code.words(function.head) else "return 0"
