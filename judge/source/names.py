"""The names that a program declares: where each can be used, and what could stand in for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from judge.source.code import ASSIGNMENTS, STEPS, Code
from judge.source.statements import Statement, after_signs, after_type
from judge.source.tokens import NUMBER_TYPES, QUALIFIERS

_PLAIN_TYPES = NUMBER_TYPES | {"auto", "var", "ll", "LL"}


class Declared(NamedTuple):
    name: str
    place: int  # the index of its token
    scope: range  # the tokens that can use it
    type: str  # empty for a number, and where the program does not say
    is_field: bool = False


class Names:
    def __init__(self, code: Code):
        self._code = code
        self.targets = set(_python_targets(code) if code.is_python else ())
        found = _python_names(code, self.targets) if code.is_python else _brace_names(code)
        self.declared = list(found)
        self.declaring = {declared.place for declared in self.declared}
        self._by_name: dict[str, list[Declared]] = defaultdict(list)
        for declared in self.declared:
            self._by_name[declared.name].append(declared)
        self._shapes: dict[Declared | None, set[str]] = defaultdict(set)
        for index in code.of_kind("name"):
            self._shapes[self.meaning(index)].add(self.shape(index))
        used = (at for at in code.of_kind("name") if at not in self.declaring)
        self.unused = set(self.declared) - {self.meaning(index) for index in used}

    def is_member(self, index: int) -> bool:
        return self._code.word(index - 1) in (".", "->")

    def is_changed(self, index: int) -> bool:
        """Whether the operand that starts here is assigned to, stepped or read into."""
        code = self._code
        return (
            index in self.targets
            or code.word(code.operand_end(index) + 1) in (*ASSIGNMENTS, *STEPS)
            or (code.word(index - 1) in (*STEPS, ">>") or is_address(code, index))
            or code.callee(index) in ("tie", "swap")
        )

    def meaning(self, index: int) -> Declared | None:
        """The declaration that a name refers to, if the program has it."""
        return self._visible(self._code.word(index), index)

    def shape(self, index: int) -> str:
        """How a name is used here: "[[" with two subscripts, "(" called, "." with a member."""
        code, shape = self._code, ""
        for _, last in code.subscripts(index):
            shape, index = shape + "[", last + 1
        if code.word(index + 1) in (".", "->"):
            return f"{shape}." if code.word(index + 3) != "(" else f"{shape}.{code.word(index + 2)}"
        return f"{shape}(" if code.word(index + 1) == "(" else shape

    def is_plain(self, declared: Declared) -> bool:
        """Whether it is a single value, to judge by its uses."""
        return self._shapes[declared] <= {""}

    def visible_at(self, index: int) -> Iterator[Declared]:
        return filter(None, (self._visible(name, index) for name in self._by_name))

    def stand_ins(self, index: int) -> Iterator[Declared]:
        """The other names in scope that are used as this one is."""
        own, shape = self.meaning(index), self.shape(index)
        for other in self.visible_at(index):
            if own is None or other == own:
                continue
            alike = self.is_plain(own) == self.is_plain(other) and own.type == other.type
            fits = shape in self._shapes[other] and (bool(shape) or alike)
            # If the slip replaced a name's only use, nothing shows how it is used.
            if fits or (other in self.unused and own.type == other.type):
                yield other

    def _visible(self, name: str, index: int) -> Declared | None:
        found = self._by_name.get(name, [])
        if found and self.is_member(index):
            return next((declared for declared in found if declared.is_field), None)
        visible = (declared for declared in found if index in declared.scope)
        return min(visible, key=lambda declared: len(declared.scope), default=None)


def _brace_names(code: Code) -> Iterator[Declared]:
    for statement in code.statements:
        first, outer = statement.first, statement.parent or code.root
        own = range(first, statement.last + 1)
        if code.token(first).kind == "define":
            if not code.text.startswith("(", code.token(first + 1).end):
                is_number = any(code.token(index).kind == "number" for index in own)
                scope = range(statement.last, len(code.tokens))
                yield Declared(code.word(first + 1), first + 1, scope, "" if is_number else "macro")
        elif statement.kind == "declaration" and code.word(first) not in ("typedef", "using"):
            class_ends = (child.last for child in statement.children if child.kind == "class")
            yield from _declarators(code, max(class_ends, default=first), statement.last - 1, outer)
        for start, last in _parameters(code, statement):
            yield from _declarators(code, start, last, statement)
        is_macro = statement.kind == "control" and code.token(first).kind == "name"
        if is_macro and code.word(first + 1) == "(":  # rep(i, n)
            yield Declared(code.word(first + 2), first + 2, own, "")


def _parameters(code: Code, statement: Statement) -> Iterator[tuple[int, int]]:
    """Those of a function or a lambda, or the first part of a `for`."""
    for opener in (at for at in statement.head if code.word(at) == "("):
        if code.word(opener - 1) == "for":
            yield from code.items(opener, ";")[:1]
        elif statement.kind == "function" or (statement.children and code.word(opener - 1) == "]"):
            yield from code.items(opener)


def _declarators(code: Code, first: int, last: int, outer: Statement) -> Iterator[Declared]:
    """The names of `int a, b[5] = {0}`, which last as long as the outer statement."""
    start = first + 1 if code.word(first) == "}" else after_type(code, first)
    if start is None:
        return
    type_words = [word for word in code.words(range(first, start)) if word not in QUALIFIERS]
    type_name = "" if _PLAIN_TYPES.issuperset(type_words) else " ".join(type_words)
    in_class = outer.kind == "class" and outer.parent is not None
    is_field = in_class and "static" not in code.words(range(first, start))
    for declarator, _ in code.split(start, last):
        index = after_signs(code, declarator)
        bound = code.items(index) if code.word(index) == "[" else [(index, index)]
        for name, _ in bound:
            if code.token(name).kind == "name":
                scope = range(outer.first if in_class else name, outer.last + 1)
                yield Declared(code.word(name), name, scope, type_name, is_field)


def _python_names(code: Code, targets: set[int]) -> Iterator[Declared]:
    seen = set()
    lists = (code.owner[index] for index in code.find("global", "nonlocal"))
    shared = {(name, at.function) for at in lists for name in code.words(at.head)}
    for index in map(code.operand_end, sorted(targets)):
        is_field = code.word(index - 1) == "."
        outer = code.owner[index].function or code.root
        while outer.parent and (code.word(index), outer) in shared:
            outer = outer.parent.function or code.root
        key = (code.word(index), None if is_field else outer)
        if key not in seen and code.token(index).kind == "name":
            seen.add(key)
            scope = range(0) if is_field else range(outer.first, outer.last + 1)
            yield Declared(code.word(index), index, scope, "", is_field)
    for opening in code.find("for", "lambda"):
        if opening != code.owner[opening].first:  # these names last for one statement
            for index in _bound(code, opening + 1):
                yield Declared(code.word(index), index, code.owner[index].head, "")


def _python_targets(code: Code) -> Iterator[int]:
    """The start of each operand that a statement assigns to or loops over, and each parameter."""
    for statement in code.statements:
        if statement.kind == "function":
            yield from (first for first, _ in _parameters(code, statement))
        elif code.word(statement.first) == "for":
            yield from _bound(code, statement.first + 1)
        elif statement.kind == "simple":
            for first, last in code.split(statement.first, statement.last, ";"):
                signs = [at for at in code.outermost(first, last) if code.word(at) in ASSIGNMENTS]
                yield from _bound(code, first, max(signs, default=first))


def _bound(code: Code, index: int, stop: int = -1) -> Iterator[int]:
    """The starts of the operands from here to `stop`, or to the end of a list of targets."""
    while index != stop and code.word(index) not in ("in", ":", "lambda", ""):
        if code.token(index).kind == "name":
            yield index
            index = code.operand_end(index)
        index += 1


def is_address(code: Code, index: int) -> bool:
    return code.word(index - 1) == "&" and not code.is_binary(index - 1)
