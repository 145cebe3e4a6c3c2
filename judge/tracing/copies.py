"""The text of a traced copy: the user's source with logging calls, and the code they call."""

from __future__ import annotations

from pathlib import Path

from judge.source.code import Code
from judge.source.statements import Statement
from judge.tracing.statements import LoggingCopy

_ALL_HEADERS = "#include <bits/stdc++.h>\n"


def traced(text: str, language: str, called: str = "") -> tuple[str, LoggingCopy]:
    code = Code(text, language)
    copy = LoggingCopy(code, called)
    if language == "python":
        start = f"exec({_support('log.py', copy)!r}, {{}})"
        futures = [code.owner[at] for at in code.find("__future__")]
        if futures:
            copy.wrap(futures[-1].first, futures[-1].last, "", f"; {start}")
            return copy.text(), copy
        comments = text[: code.token(0).start]  # they may name the file's encoding
        return f"{comments}\n{start}\n{copy.text()}", copy
    if language == "java":
        return f"{copy.text()}\n{_support('Log.java', copy)}", copy
    structs: list[str] = []
    for statement in code.statements:
        if statement.kind == "class":
            _show_fields(copy, statement, structs)
    # At the very start, this line lets the build use its precompiled header.
    headers = _ALL_HEADERS * (language == "c++" and "bits/stdc++.h" in text)
    values = _support("values_c.h" if language == "c" else "values_cpp.h", copy)
    return f"{headers}{_support('log.h', copy)}{values}{copy.text()}", copy


def _support(name: str, copy: LoggingCopy) -> str:
    text = (Path(__file__).with_name("support") / name).read_text("utf-8")
    return text.replace("MZ_SITES", str(len(copy.sites)))


def _show_fields(copy: LoggingCopy, body: Statement, structs: list[str]) -> None:
    """C and C++ cannot list the fields of a struct, so each gets a function that writes them."""
    code, whole = copy.code, body.parent
    declared = copy.uses.declared_in(range(body.first, body.last))
    own = (each for each in declared if each.is_field and each.scope[0] == body.first)
    fields = [each.name for each in own if code.word(each.place + 1) not in ("(", ":")]
    if not (whole and fields) or "namespace" in code.words(whole.head):
        return
    owner = "" if code.language == "c++" else "mz_own->"
    shown = "".join(
        f'mz_put("{"," if place else "{"}\\"{name}\\":"); MZ_SHOW({owner}{name}); '
        for place, name in enumerate(fields)
    )
    shown += 'mz_put("}");'
    tag, writer = code.word(body.first - 1), f"mz_struct_{body.first}"
    if tag == "struct":
        tag = writer
        copy.wrap(body.first, body.first, f" {tag} ", "")
    if code.language == "c++":
        copy.wrap(body.last, body.last, f" public: void mz_fields() const {{ {shown} }}", "")
    elif whole.parent is code.root:
        structs.append(f"struct {tag}: {writer},")
        function = f"static void {writer}(const void *mz_place)"
        function += f" {{ const struct {tag} *mz_own = mz_place; {shown} }}"
        macro = f"#undef MZ_STRUCTS\n#define MZ_STRUCTS {' '.join(structs)}"
        copy.wrap(whole.first, whole.last, "", f"\n{function}\n{macro}\n")
