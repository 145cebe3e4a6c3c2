"""Function form: a source with no entry point is called as LeetCode calls it.

Each language's `build` adds a caller, and leaves the user's lines where they are. The caller reads
one JSON value a line for each argument, until the input ends. It writes each answer between the
marks of `_ANSWER`, so that whatever else is printed can be dropped. A grid is written as its rows.
"""

from __future__ import annotations

import re
from pathlib import Path

from judge.running.program import Function, Source

_ANSWER = re.compile(rb"\x1danswer:([^\x1d]*)\x1d|(\x1e\d+ [^\x1e\x1f]*\x1f)")  # or a traced step
_CALLERS = {"c": "caller.h", "c++": "caller.h", "java": "Caller.java", "python": "caller.py"}
_JAVA_IMPORTS = "java.util java.util.function java.util.stream java.math mazekit.Caller"
# For each kind of argument, the fields of caller.h that are passed in C and in C++.
_PASSED = {
    "int": ("ints[0][0]", "ints[0][0]"),
    "ints": ("ints[0] cols[0]", "int_rows[0]"),
    "grid": ("ints rows cols", "int_rows"),
    "chars": ("chars rows cols", "char_rows"),
}


def answers_in(printed: bytes, source: Source) -> bytes:
    marked = (answer or step for answer, step in map(re.Match.groups, _ANSWER.finditer(printed)))
    return b"".join(filter(None, marked)) if source.options.function else printed


def files_of(source: Source, copy: str) -> dict[str, bytes]:
    """What is built, by name: the source as `copy`, and its caller if it needs one."""
    function = source.options.function
    if function is None:
        return {copy: source.text}
    caller = _CALLERS[source.language]
    text = (Path(__file__).with_name("callers") / caller).read_text("utf-8")
    text = text.replace("MZ_NAME", function.name).replace("MZ_RESULT", function.result)
    text = text.replace("MZ_COUNT", str(len(function.arguments)))
    if source.language == "python":  # a warm host makes the imports of this line ahead
        return {copy: f"import statistics; exec({text!r}, {{'TEXT': {source.text!r}}})\n".encode()}
    if source.language == "java":
        imports = "".join(f"import {name}.*; " for name in _JAVA_IMPORTS.split()).encode()
        whole = imports + source.text.replace(b"javafx.util.", b"mazekit.Caller.")
    else:
        whole = source.text + _main(function, source.language == "c++").encode()
    # LeetCode refuses C that lacks a return. A main of the user's own needs none.
    if source.language == "c" and not re.search(rb"\bmain\s*\(", source.text):
        text += '#pragma GCC diagnostic error "-Wreturn-type"\n'
    return {copy: whole, caller: text.encode()}


def _main(function: Function, is_cpp: bool) -> str:
    kinds = enumerate(kind for _, kind in function.arguments)
    given = [f"mz[{at}].{field}" for at, kind in kinds for field in _PASSED[kind][is_cpp].split()]
    given += ["&mz_got.rows", "&mz_got.cols"] * (function.result == "grid" and not is_cpp)
    call = f"{'Solution().' * is_cpp}{function.name}({', '.join(given)})"
    loop = f"while (mz_read(mz)) {{ MZ_{function.result.upper()}({call}); }}"
    return f'\n\n#undef main\n#line 1 "caller"\nint main() {{ {loop} }}\n'
