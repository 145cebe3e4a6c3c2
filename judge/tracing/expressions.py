"""Logging what happens inside one statement or condition: stores, pushes, pops and uses."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from judge.source.code import ASSIGNMENTS, STEPS, Change, Code, changed
from judge.source.names import is_address
from judge.source.parts import PUSHES, TAKES, is_stream
from judge.tracing.operands import Operand, Uses

_POPS = (*TAKES, "get", "heappop")
_CHANGES = "begin reverse clear insert assign resize sort extend erase fill setCharAt"
_SETTING_ARGUMENTS = ("swap", "tie", "getline")
_MOST_ITEMS = {"get": 0, "remove": 0, "put": 1, "append": 1}  # with more, it works by a key


class Site(NamedTuple):
    """A place in the source that writes records."""

    # Before a statement: line, return, call. Before and after one that prints: print. A value:
    # store, parameter, push, pop, test, use, index. Round a call or a loop: before, and next after.
    kind: str
    line: int
    text: str = ""  # a name, or a condition
    parts: tuple[int, ...] = ()  # the sites of its subscripts
    variable: int = -1  # tells variables of the same name apart
    part: str = ""  # of a condition
    # A store: what `x++` adds to the value logged. A part: the value with which it decides.
    # After a call: whether an array that cannot be seen may have changed. A print: it is a return.
    detail: int | None = None


class Copy:
    """A source with calls put in. Each call has a site, whose number it logs."""

    def __init__(self, code: Code):
        self.code, self.uses = code, Uses(code)
        self.sites = [Site("progress", 0)]
        self._prefix = "mz_." if code.language == "java" else "mz_"
        self._insertions: list[tuple[int, int, float, int, str]] = []

    def text(self) -> str:
        changes = (Change(place, place, text) for place, *_, text in sorted(self._insertions))
        return changed(self.code.text, changes)

    def wrap(self, first: int, last: int, before: str, after: str, outermost: bool = False) -> None:
        """Of two wraps of the same tokens, the earlier is the outer unless the later asks."""
        order, length = len(self._insertions), last - first + outermost / 2
        self._insertions.append((self.code.token(first).start, 1, -length, order, before))
        self._insertions.append((self.code.token(last).end, 0, length, -order, after))

    def site(self, kind: str, index: int, text: str = "", **more: Any) -> int:
        self.sites.append(Site(kind, self.code.line_of(index), text, **more))
        return len(self.sites) - 1

    def call(self, function: str, *arguments: object) -> str:
        return f"{self._prefix}{function}({', '.join(map(str, arguments))})"

    def log_value(self, site: int, first: int, last: int, before: str = "") -> None:
        self.wrap(first, last, f" {self._prefix}set({site}, {before}(", "))")

    def note(self, kind: str, operand: Operand, detail: int | None = None) -> str:
        """A call that evaluates a pure operand once more, and logs it."""
        site, text = self._site_of(kind, operand, detail), self.code.source(*operand[:2])
        return self.call("note", site, f"lambda: {text}" if self.code.is_python else text)

    def expressions(
        self, span: Sequence[int], gives_result: bool = False
    ) -> tuple[list[Operand], list[str]]:
        """Log the effects of these tokens. With `gives_result`, also the variables they read.

        Returns what they may change unseen, and the calls that log what they have set.
        """
        changing, stored, read_until = [], [], -1
        targets = [each for each in self.uses.within(span) if self._is_set(each)]
        for operand in self.uses.within(span):
            if operand.first in self.uses.names.declaring and not self.code.is_python:
                continue
            # After `up[x], x = a, b`, `up[x]` is another element than the one that was set.
            subscripts = self.code.words(range(operand.first + 1, operand.last))
            is_set = operand in targets
            is_moved = is_set and any(target.name in subscripts for target in targets)
            is_noted = is_set and self.uses.is_pure(operand) and not is_moved
            is_logged = not is_noted and (self._store(operand) or self._push_or_pop(operand))
            if is_noted:
                stored.append(self.note("store", operand))
            elif (is_set and not is_logged) or self._may_change(operand):
                changing.append(self.uses.root(operand))
            if gives_result and not is_logged and operand.first > read_until and self._use(operand):
                read_until = operand.last
        return changing, stored

    def checks(self, roots: Iterable[Operand]) -> tuple[list[str], list[str]]:
        """Calls that log each variable before and after, to see what a call or a loop does."""
        owner, before, after = self.code.owner, [], []
        for root in {root.name: root for root in roots}.values():
            exists = root.declared and owner[root.declared.place] is not owner[root.first]
            if self.code.is_python or (exists and root.first == root.last):  # `p->a` may be nowhere
                callee = self.code.callee(root.first)
                before.append(self.note("before", root))
                after.append(self.note("after", root, callee in ("memset", *self.uses.functions)))
        return before, after

    def _site_of(self, kind: str, operand: Operand, detail: int | None = None) -> int:
        """Its subscripts are logged where they stand."""
        code, parts = self.code, []
        for opener in operand.openers:
            is_list = code.word(opener + 1) == "{"  # as in dist[{row, col}]
            spans = code.items(opener + 1) if is_list else [(opener + 1, code.partners[opener] - 1)]
            for first, last in spans:
                parts.append(self.site("index", opener))
                if code.is_python:
                    table = code.source(operand.first, opener - 1)
                    self.wrap(first, last, f"mz_index({parts[-1]}, {table}, (", "))")
                else:
                    self.log_value(parts[-1], first, last)
        variable = operand.declared.place if operand.declared else -1
        return self.site(
            kind, operand.first, operand.name, parts=tuple(parts), variable=variable, detail=detail
        )

    def _store(self, operand: Operand) -> bool:
        """In C, C++ and Java an assignment has the value that it stores."""
        code, (first, last) = self.code, operand[:2]
        before, after = code.token(first - 1), code.word(last + 1)
        if code.is_python:
            return False
        if after in STEPS:
            last += 1
        elif before.text in STEPS and after != ".":
            first -= 1
        elif after in ASSIGNMENTS and before.text not in ("*", "&"):
            opener = code.enclosing(first)
            is_capture = code.word(opener) == "[" and not code.ends_value(opener - 1)
            if is_capture or before.kind in ("name", "angle"):  # these declare a variable
                return False
            last = code.value_end(last + 2)
        else:
            return False
        self.log_value(self._site_of("store", operand, STEPS.get(after)), first, last)
        return True

    def _push_or_pop(self, operand: Operand) -> bool:
        code, method, opener = self.code, self.uses.method(operand), operand.last + 3
        callee = code.callee(operand.first)
        if callee.startswith("heap") and code.word(operand.first - 1) == "(":
            method, opener = callee, operand.first - 1
        is_taking, own = method in _POPS, self.uses.functions.get(method)
        if not (is_taking or method in PUSHES) or (own and own.parent is not code.root):
            return False
        items, closer = code.items(opener), code.partners[opener]
        is_by_key = len(items) > _MOST_ITEMS.get(method, len(items))
        if is_by_key or not (self.uses.is_pure(operand) and (items or is_taking)):
            return False
        whole = "*" * (code.word(opener - 2) == "->") + code.source(operand.first, operand.last)
        site = self._site_of("pop" if is_taking else "push", operand._replace(openers=()))
        if code.language == "c++" and is_taking:
            end = method.partition("_")[2]
            item = f"({whole}).{end}()" if end else f"mz_::next({whole}, 0)"
            self.wrap(operand.first, closer, f"(mz_pop({site}, {whole}, {item}), ", ")")
        elif code.language == "c++":
            making = "emplace" if method.startswith("emplace") else "push"
            self.wrap(opener + 1, closer - 1, f"mz_{making}({site}, {whole}, ", ")")
        elif is_taking:
            start = opener - 1 - 2 * (code.word(opener - 2) == ".")  # heapq.heappop
            self.log_value(site, min(start, operand.first), closer)
        else:
            self.log_value(site, *items[-1])
        return True

    def _is_set(self, operand: Operand) -> bool:
        """Whether it is read into, is a target in Python, or is all of `x++;`.

        The value of `x++` is the old one, and only reading `x` again shows an overflow.
        """
        code, before = self.code, self.code.word(operand.first - 1)
        if code.is_python:
            return operand.first in self.uses.names.targets and not self.uses.method(operand)
        if code.word(operand.last + 1) in STEPS:
            owner = code.owner[operand.first]
            return (owner.first, owner.last) == (operand.first, operand.last + 2)
        callee = code.callee(operand.first)
        if operand.declared is None or self.uses.method(operand):
            return False
        if callee in _SETTING_ARGUMENTS:
            return before in ("(", ",") and code.word(operand.last + 1) in (")", ",")
        is_extracted = before == ">>" and is_stream(code, operand.first - 1)
        return is_extracted or (before == "&" and callee.startswith(("scanf", "sscanf", "fscanf")))

    def _may_change(self, operand: Operand) -> bool:
        code, uses, root = self.code, self.uses, self.uses.root(operand)
        method, callee = uses.method(operand), code.callee(operand.first)
        if method:
            return method in _CHANGES.split() or (method in PUSHES and uses.depths[root.name] > 0)
        head = code.words(uses.functions[callee].head) if callee in uses.functions else []
        is_table = len(operand.openers) < uses.depths[root.name] and operand.name == root.name
        if is_table:  # under the same name, the function's own stores keep it up to date
            is_passed = callee not in ("", "len", "sizeof", "free", "strlen", "if", "while")
            return (is_passed and root.name not in head) or code.word(operand.first - 1) == ">>"
        is_argument = code.word(operand.first - 1) in ("(", ",") and "&" in head
        return is_address(code, operand.first) or (is_argument and root.name not in head)

    def _use(self, operand: Operand) -> bool:
        code, uses, declared = self.code, self.uses, operand.declared
        if declared is None or code.owner[declared.place].kind == "other":  # a macro
            return False
        before = code.words(range(operand.first - 2, operand.first))
        is_unread = "sizeof" in before or before[1] == "&"
        is_target = code.word(operand.last + 1) in ("=", ":=")
        is_passed_on = code.callee(operand.first) in uses.functions
        is_inner = declared.scope == code.owner[operand.first].head  # as in a comprehension
        is_other = is_passed_on or is_inner or uses.prints([operand.last + 2])
        if is_unread or is_target or is_other or not uses.is_pure(operand):
            return False
        self.log_value(self._site_of("use", operand), operand.first, operand.last)
        return True
