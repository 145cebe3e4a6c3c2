"""Logging the statements of a program: where it is, its tests, its calls and what it prints."""

from __future__ import annotations

from collections.abc import Sequence

from judge.source.code import ASSIGNMENTS, Code
from judge.source.names import Declared
from judge.source.parts import JUMPS, calls_constructor, is_loop
from judge.source.statements import Statement
from judge.source.tokens import TYPE_WORDS
from judge.tracing.expressions import Copy
from judge.tracing.operands import Operand

_LEAVING = (*JUMPS, "goto", "throw", "raise")
_LINES = ("simple", "declaration")
_NOT_RUN = ("import", "from", "global", "nonlocal", "@", "typedef", "using")


class LoggingCopy(Copy):
    def __init__(self, code: Code, called: str = ""):
        """A `return` of the function that is `called` prints the answer."""
        super().__init__(code)
        self._called = [each for each in code.functions if code.word(code.name_of(each)) == called]
        self._visit(code.root, is_run=code.is_python)

    def _visit(self, statement: Statement, is_run: bool) -> None:
        code, word = self.code, self.code.word(statement.first)
        if statement.kind == "function":
            if {"constexpr", "operator"} & set(code.words(statement.head)):
                return
            self._function(statement)
        elif is_loop(code, statement) and self.uses.fills_whole_arrays(statement):
            self._filling(statement)
            return
        elif statement.kind == "control":
            self._control(statement)
        elif is_run and statement.kind in _LINES and word not in _NOT_RUN:
            whole = statement.first, statement.last
            for first, last in code.split(*whole, ";") if code.is_python else [whole]:
                self._simple(Statement(statement.kind, first, last, parent=statement.parent))
        for child in statement.children:
            self._visit(child, (is_run or statement.kind == "function") and child.kind != "class")

    def _surround(
        self, statement: Statement, before: Sequence[str], after: Sequence[str] = ()
    ) -> None:
        code, first, gap = self.code, statement.first, "; "
        if code.is_python and (statement.kind != "simple" or code.word(first) == "@"):
            gap = "\n" + code.margin(first)
        opening, closing = gap.join([*before, ""]), gap.join(["", *after])
        if not code.is_python:
            opening, closing = f" {opening}", " " + gap.join([*after, ""])
            if not (statement.parent and statement.parent.kind == "block"):
                opening, closing = "{" + opening, closing + "}"
        self.wrap(first, statement.last, opening, closing, outermost=True)

    def _own(self, first: int, last: int) -> list[int]:
        """The tokens of a span, without the bodies of lambdas and classes."""
        code, span = self.code, []
        while first <= last:
            closer = code.closer(first)
            if code.word(first) == "{" and ";" in code.words(range(first, closer)):
                first = closer
            span.append(first)
            first += 1
        return span

    def _simple(self, statement: Statement) -> None:
        code, first = self.code, statement.first
        if calls_constructor(code, statement) or code.token(first).kind == "string":  # a docstring
            return
        span, is_return = self._own(first, statement.last), code.word(first) == "return"
        prints = is_return and self._answers(statement)
        returns, prints = is_return and not prints, prints or self.uses.prints(span)
        before = [self.call("at", self.site("return" if returns else "line", first))]
        changing, stored = self.expressions(span, gives_result=prints or returns)
        checks, after = self.checks(changing)
        after += stored
        if statement.kind == "declaration":
            declared = self.uses.declared_in(span)
            after += [self._declared("store", each) for each in declared if self._starts_set(each)]
        if prints:
            site = self.site("print", first, detail=is_return)
            before.append(self.call("mark", site, 0))
            after += [*self._flushes(first), self.call("mark", site, 1)]
        if code.word(first) in _LEAVING:
            checks, after = [], []
        self._surround(statement, [*before, *checks], after)

    def _answers(self, statement: Statement) -> bool:
        """Whether a `return` is the called function's own, and not that of a lambda in it."""
        outers = [*statement.outwards()][1:]
        is_nested = any(each.function and each.kind in _LINES for each in outers)
        return statement.function in self._called and not is_nested

    def _flushes(self, first: int) -> list[str]:
        """What a statement prints must come out before the next record does."""
        if self.code.language == "java":
            writers = (each for each in self.uses.within([first]) if each.declared)
            return [self.call("flush", each.name) for each in writers if not each.openers]
        has_stream = self.code.language == "c++" and self.code.find("cout")
        return ["std::cout.flush()"] if has_stream else []

    def _starts_set(self, declared: Declared) -> bool:
        code, place = self.code, declared.place
        if (opener := code.enclosing(place)) >= 0:
            return code.word(opener) == "["  # as in `auto [row, col] = cell`
        return code.word(place + 1) == "(" or code.word(code.operand_end(place) + 1) in ("=", "{")

    def _declared(self, kind: str, declared: Declared) -> str:
        return self.note(kind, Operand(declared.place, declared.place, declared.name, (), declared))

    def _begin_body(self, statement: Statement, calls: Sequence[str]) -> None:
        body = statement.children[0]
        if body.kind != "block":
            self._surround(body, calls)
        elif body.children and not calls_constructor(self.code, body.children[0]):
            self._surround(body.children[0], calls)

    def _function(self, function: Statement) -> None:
        site = self.site("call", function.first, self.code.word(self.code.name_of(function)))
        parameters = [each for each in self.uses.declared_in(function.head) if each.name != "self"]
        notes = [self._declared("parameter", each) for each in parameters]
        self._begin_body(function, [self.call("at", site), *notes])

    def _check_arrays(self, loop: Statement, span: range) -> None:
        roots = map(self.uses.root, self.uses.within(span))
        self._surround(loop, *self.checks(root for root in roots if self.uses.depths[root.name]))

    def _filling(self, loop: Statement) -> None:
        """It may have a million turns on the smallest maze, so it is logged as one step."""
        self._surround(loop, [self.call("at", self.site("line", loop.first))])
        self._check_arrays(loop, range(loop.first, loop.last + 1))
        for statement in loop.walk():
            if statement.kind == "simple":
                self._surround(statement, [self.call("count", self.site("line", statement.first))])

    def _control(self, statement: Statement) -> None:
        code, first, word = self.code, statement.first, self.code.word(statement.first)
        condition = code.condition(statement)
        if word == "do" and code.word(statement.last - 1) == ")":
            condition = code.partners[statement.last - 1] + 1, statement.last - 2
        elif word == "for" or code.token(first).kind == "name":
            ends = [at for at in statement.head if code.word(at) == ";"]
            if len(ends) != 2:
                self._each(statement)
                return
            for declared in self.uses.declared_in(statement.head):
                place = declared.place
                if code.word(place + 1) == "=" and code.word(place + 2) != "{":
                    site = self.site("store", place, declared.name, variable=place)
                    self.log_value(site, place + 2, code.value_end(place + 2))
            self.expressions([*range(first + 2, ends[0]), *range(ends[1], statement.head[-1])])
            condition = (ends[0] + 1, ends[1] - 1) if ends[0] + 1 < ends[1] else None
        if condition:
            self._test(*condition)

    def _each(self, loop: Statement) -> None:
        """A loop over a range or a container, or one that a macro writes."""
        code, site = self.code, self.site("line", loop.first)
        if code.is_python:
            end = next(at for at in loop.head if code.word(at) == "in")
            _, notes = self.expressions(range(loop.first, end))
        else:
            named = (each for each in self.uses.declared_in(loop.head) if each.name.isidentifier())
            notes = [self._declared("store", each) for each in named if each.name not in TYPE_WORDS]
        if code.language == "c++" and "&" in code.words(loop.head):  # it may store through that
            self._check_arrays(loop, loop.head)
        self._begin_body(loop, [self.call("at", site), *notes])

    def _test(self, first: int, last: int) -> None:
        code, both = self.code, f" {self.code.both} "
        words = code.words(range(first, last + 1))
        declares = words[0] in TYPE_WORDS and words[1:2] != ["("] and not code.is_python
        if declares or ";" in words or (words == ["true"] and code.language == "java"):
            return
        at = self.call("at", self.site("line", first))
        text = " ".join(code.source(first, last).split())
        parts, deciding = self._parts(first, last)
        for start, end in parts:
            part = " ".join(code.source(start, end).split()) if len(parts) > 1 else ""
            detail = deciding if end < last else None
            site = self.site("test", start, text, part=part, detail=detail)
            self.log_value(site, start, end, 2 * code.negation)
        changing, stored = self.expressions(self._own(first, last))
        before, after = self.checks(changing)
        otherwise = f" {code.either} {code.negation}({both.join(after)})" if after else ""
        opening, closing = both.join([at, *before, "(("]), both.join([")", *after, *stored])
        self.wrap(first, last, f" {opening}", f"{closing}{otherwise})", outermost=True)

    def _parts(self, first: int, last: int) -> tuple[list[tuple[int, int]], bool]:
        """The operands of a condition's `or` or `and`, and the value of one that decides it."""
        for sign in (",", "?", "if", ":=", *ASSIGNMENTS, "||", "or", "&&", "and"):
            parts = self.code.split(first, last, sign)
            if len(parts) > 1:
                is_logic = sign in ("||", "or", "&&", "and")
                return parts if is_logic else [(first, last)], sign in ("||", "or")
        return [(first, last)], True
