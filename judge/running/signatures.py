"""A function's head in each language, and whether a source has the one that its problem calls."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.message import say
from judge.running.program import Function, Source, WrongFunctionError
from judge.source.code import Code

_LANGUAGES = ("c", "c++", "java", "python")
_TYPES = {
    "int": ("int", "int", "int", "int"),
    "ints": ("int*", "vector<int>", "int[]", "List[int]"),
    "grid": ("int**", "vector<vector<int>>", "int[][]", "List[List[int]]"),
    "chars": ("char**", "vector<vector<char>>", "char[][]", "List[List[str]]"),
    "bool": ("bool", "bool", "boolean", "bool"),
    "void": ("void", "void", "void", "None"),  # it changes its grid
}


def head(function: Function, language: str) -> str:
    result, *parameters = _parts(function, language)
    return f"{result} {function.name}({', '.join(parameters)})"


def _parts(function: Function, language: str) -> Iterator[str]:
    """The result and the parameters, as LeetCode's editor shows them."""
    column, is_python = _LANGUAGES.index(language), language == "python"
    yield from ("def", "self") if is_python else [_TYPES[function.result][column]]
    for name, kind in function.arguments:
        written = _TYPES[kind][column] + "&" * ("vector" in _TYPES[kind][column])
        yield f"{name}: {written}" if is_python else f"{written} {name}"
        yield from (f"int {name}Size", f"int* {name}ColSize")[: written.count("*")]
    if language == "c" and function.result == "grid":
        yield from ("int* returnSize", "int** returnColumnSizes")


def called(source: Source, function: Function | None) -> Source:
    """To be built with a caller. For a misfit, a compiler's own words would mislead."""
    if not (source.language in _LANGUAGES and (function or b"Solution" in source.text)):
        return source
    code = Code(source.text.decode("utf-8-sig", "replace").replace("\r\n", "\n"), source.language)
    has_class = any(code.word(at - 1) in ("class", "struct") for at in code.find("Solution"))
    if function is None:
        is_used = code.is_python and len(code.find("Solution")) > 1
        if has_class and not (is_used or code.find("main", "input", "stdin", "open")):
            raise WrongFunctionError(note=say("function.needs-program"))
        return source
    heads = list(_heads(code))
    outer = (name for name, _ in heads if len(code.find(name)) == 1 and name != "main")
    function = function._replace(name=function.name or next(outer, "solve"))
    wanted = list(_parts(function, source.language))
    differences = [_difference(got, wanted) for name, got in heads if name == function.name]
    if not code.find(function.name):
        wrong = say("function.missing", name=function.name)
    elif source.language != "c" and not has_class:
        wrong = say("function.missing", name="class Solution")
    elif differences and all(differences) and not code.find("staticmethod"):
        wrong = say("function.other-head", **differences[0])
    else:
        return source._replace(options=source.options._replace(function=function, files=None))
    note = say("function.wrong", wrong=wrong, head=head(function, source.language))
    raise WrongFunctionError(note=note)


def _heads(code: Code) -> Iterator[tuple[str, list[str]]]:
    """Each function's name and parts, without constructors and parameters that have a default."""
    for function in code.functions:
        name = code.name_of(function)
        if name > function.first and code.word(name) not in ("Solution", "__init__"):
            spans = ((function.first, name - 1), *code.items(name + 1))
            parts = (" ".join(code.source(*span).split()) for span in spans)
            yield code.word(name), [part for part in parts if part and "=" not in part]


def _difference(got: list[str], wanted: list[str]) -> dict[str, str]:
    """A type with a name of the user's own may be any type."""

    def shape(text: str) -> tuple[str, int] | None:
        base = re.search(r"\b(?:int|char|void|[sS]tring)\b", text)
        return base and (base[0], len(re.findall(r"[*<\[]", text)))

    if len(got) != len(wanted):
        return {"got": f"({', '.join(got[1:])})", "wanted": f"({', '.join(wanted[1:])})"}
    for own, right in zip(got, wanted):
        if got[0] != "def" and shape(own) and shape(right) not in (None, shape(own)):
            return {"got": own, "wanted": right}
    return {}
