"""Edits of mistakes in the use of a language and its library, which are not about mazes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.repair.edits.writing import insertion, removals
from judge.source.code import Change, Code, Edit, edit
from judge.source.parts import body_of, owners, terms

# In GBK and Shift-JIS, a character's second byte may be a backslash.
_SWALLOWING_COMMENT = re.compile(r"//[^\n]*[^\x00-\x7f]\\(?=[ \t]*$)", re.MULTILINE)
_RAW_READS = ("getchar", "getc", "fgetc", "fgets", "gets", "fread", "getline")
_HASH_TABLES = """#include <unordered_map>
#include <unordered_set>
struct cell_hash {
    size_t operator()(const std::pair<int, int> &c) const { return c.first * 1031LL + c.second; }
    size_t operator()(long long key) const { return key; }
};
template <class K, class V> using hashed_map = std::unordered_map<K, V, cell_hash>;
template <class K> using hashed_set = std::unordered_set<K, cell_hash>;
"""


def _of_the_language(code: Code) -> Iterator[Edit]:
    of_c = (_whole_comments, _return_values, _line_ends, _scanf_calls)
    makers = {
        "python": (_own_rows, _called, _deeper_recursion, _idioms),
        "java": (_line_ends,),
        "c": of_c,
        "c++": (*of_c, _synced_streams, _copied_front, _hash_tables),
    }
    for make in makers.get(code.language, ()):
        yield from make(code)


def _idioms(code: Code) -> Iterator[Edit]:
    """A line keeps its line end, and `deque((row, col))` holds two numbers."""
    for index in code.find("input", "readline"):
        if code.words((index + 1, index + 2)) == ["(", ")"] and code.word(index + 3) != ".":
            yield edit("input", 3, code.after(index + 2, ".strip()"))
    for index in code.find("deque"):
        last = code.partners.get(index + 2)
        if last and code.word(index + 1) == "(" and code.word(last + 1) == ")":
            yield edit("term", 1, code.before(index + 2, "["), code.after(last, "]"))


def _own_rows(code: Code) -> Iterator[Edit]:
    changes = []
    for index, _, last in terms(code, "*"):
        opener = code.partners.get(index - 1, index)
        is_list = code.word(opener) == "[" and not code.ends_value(opener - 1)
        if is_list and code.word(opener + 1) == "[":
            count = code.source(index + 1, last)
            count = count[1:-1] if code.partners.get(index + 1) == last else count
            changes.append(code.replace(index - 1, f" for _ in range({count})]", last))
    yield edit("size", 0, *changes, cause="shared-rows")


def _called(code: Code) -> Iterator[Edit]:
    for index in map(code.name_of, code.functions):
        name = code.word(index)
        if len(code.find(name)) == 1 and not code.items(index + 1):
            call = insertion(code, code.root.children[-1], f"{name}()", after=True)
            yield edit("flow", 1, *call, cause="missing-output")


def _deeper_recursion(code: Code) -> Iterator[Edit]:
    limits = code.find("setrecursionlimit")
    changes = [code.replace(at + 1, "(10**7)", code.operand_end(at)) for at in limits]
    if code.functions and not limits:
        first = next(one for one in code.root.children if "__future__" not in code.words(one.head))
        changes += insertion(code, first, "import sys\nsys.setrecursionlimit(10**7)")
    yield edit("speed", 1, *changes, cause="deep-recursion")


def _whole_comments(code: Code) -> Iterator[Edit]:
    ends = (comment.end() for comment in _SWALLOWING_COMMENT.finditer(code.text))
    changes = (Change(end - 2, end, "") for end in ends)
    yield edit("comment", 0, *changes, cause="comment-swallows-line")


def _return_values(code: Code) -> Iterator[Edit]:
    """A function that ends without its value, which optimised C++ does not survive."""
    for function in filter(body_of, code.functions):
        head, last = code.words(function.head), body_of(function)[-1]
        has_type = head[1:2] != ["("]  # a constructor has none
        if head[:2] == ["void", "main"]:
            yield edit("return", 0, code.replace(function.first, "int"), cause="exit-status")
        elif has_type and not {"void", "main"} & set(head) and code.word(last.first) != "return":
            for value in ("0", "-1", "1"):
                added = insertion(code, last, f"return {value}", after=True)
                yield edit("return", 2, *added, cause="missing-return")


def _line_ends(code: Code) -> Iterator[Edit]:
    """The line end after the sizes is skipped, so that it is not taken for a cell or a row."""
    formats = {at + 2: code.word(at + 2) for at in code.find("scanf")}
    sizes = {at: text for at, text in formats.items() if re.fullmatch(r'"( ?%d)+"', text)}
    changes = [code.replace(at, text[:-1] + ' "') for at, text in sizes.items()]
    changes += [code.replace(at, '" %c"') for at, text in formats.items() if text == '"%c"']
    if code.find(*_RAW_READS) or "%c" in code.text:
        yield edit("input", 1, *changes, cause="input-parsing")
    lines = [at for at in code.find("nextLine") if code.owner[at].first != at - 2]
    skips = owners(code, [at for at in code.find("nextLine") if at not in lines])
    words = (code.replace(at, "next") for at in lines)
    yield edit("input", 1, *words, *removals(code, *skips), cause="input-parsing")


def _scanf_calls(code: Code) -> Iterator[Edit]:
    for index in code.find("scanf"):
        for first, _ in code.items(index + 1)[1:]:
            if code.word(first) != "&":
                yield edit("input", 0, code.before(first, "&"))
        last = code.operand_end(index)  # the end of the input gives -1, which is true
        if code.word(index - 2) == "while" and code.word(last + 1) in (")", "&&"):
            yield edit("comparison", 0, code.after(last, " != EOF"), cause="end-of-input")


def _synced_streams(code: Code) -> Iterator[Edit]:
    if code.find("printf", "puts", "putchar") and code.find("cout"):
        synced = (code.replace(at + 2, "true") for at in code.find("sync_with_stdio"))
        yield edit("input", 1, *synced, cause="mixed-streams")


def _copied_front(code: Code) -> Iterator[Edit]:
    """A reference to a container's end does not outlast a pop."""
    lines = {code.owner[at] for at in code.find("front", "back", "top")}
    signs = [at for at in code.find("&") if code.owner[at] in lines]
    declaring = (at for at in signs if "=" in code.words(range(at, code.owner[at].last)))
    yield edit("reference", 0, *(code.replace(at, " ") for at in declaring), cause="use-after-free")


def _hash_tables(code: Code) -> Iterator[Edit]:
    trees = [at for at in code.find("map", "set") if code.token(at + 1).kind == "angle"]
    starts = {at: at - 2 if code.word(at - 1) == "::" else at for at in trees}
    changes = [code.replace(first, f"hashed_{code.word(at)}", at) for at, first in starts.items()]
    if changes:
        first = next(at for at, token in enumerate(code.tokens) if token.kind != "directive")
        yield edit("speed", 2, code.before(first, _HASH_TABLES), *changes, cause="slow-container")


MAKERS = (_of_the_language,)
