"""The variables that a statement mentions, and what a program does with each name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from judge.source.code import ASSIGNMENTS, STEPS, Code
from judge.source.names import Declared, Names
from judge.source.parts import printers
from judge.source.statements import Statement

_PURE_CALLS = ("len", "ord", "int", "abs", "min", "max", "size", "length", "charAt")
_FILLING_CALLS = ("for", "range", "memset", "fill", "make_pair", "sizeof", "clear", "in")
_CONSTANT = {"const", "constexpr", "final", "#define"}


class Operand(NamedTuple):
    """Such as `a[i][j].cost`: a variable with its subscripts and fields."""

    first: int
    last: int
    name: str  # a.cost
    openers: tuple[int, ...]  # of its subscripts
    declared: Declared | None


class Uses:
    def __init__(self, code: Code):
        self._code, self.names, self._printers = code, Names(code), printers(code)
        roots = (at for at in range(len(code.tokens)) if self._is_root(at))
        self._operands = {first: self._operand(first) for first in roots}
        self.depths: Counter[str] = Counter()  # the most subscripts that each name is given
        for operand in self._operands.values():
            for count, opener in enumerate(operand.openers, 1):
                self.depths |= Counter({self._operand(operand.first, opener).name: count})
        self.functions = {code.word(code.name_of(each)): each for each in code.functions}

    def within(self, span: Iterable[int]) -> Iterator[Operand]:
        return (self._operands[at] for at in span if at in self._operands)

    def declared_in(self, span: Container[int]) -> list[Declared]:
        return [declared for declared in self.names.declared if declared.place in span]

    def prints(self, span: Iterable[int]) -> bool:
        return not self._printers.isdisjoint(span)

    def method(self, operand: Operand) -> str:
        is_called = self._code.word(operand.last + 1) in (".", "->")
        return self._code.word(operand.last + 2) if is_called else ""

    def calls(self, span: Iterable[int]) -> set[str]:
        before_brackets = (self._code.word(at) for at in span if self._code.word(at + 1) == "(")
        return set(filter(str.isidentifier, before_brackets))

    def is_pure(self, operand: Operand) -> bool:
        """Whether evaluating it once more changes nothing, and gives the same single element."""
        span = range(operand.first, operand.last + 1)
        has_effects = not {*STEPS, *ASSIGNMENTS, ":", ":="}.isdisjoint(self._code.words(span))
        return not has_effects and self.calls(span[:-1]).issubset(_PURE_CALLS)

    def fills_whole_arrays(self, loop: Statement) -> bool:
        """Whether a loop only sets arrays, up to bounds that no input changes."""
        code, span = self._code, range(loop.first, loop.last + 1)
        heads = [each.head for each in loop.walk() if each.kind == "control"]
        starts = {code.word(head[0]) for head in heads}
        if "if" in starts or "while" in starts or self.prints(span) or "cin" in code.words(span):
            return False
        counters = {code.word(head[0] + (1 if code.is_python else 2)) for head in heads}
        counters |= {declared.name for head in heads for declared in self.declared_in(head)}
        others = [each for each in self.within(span) if each.name not in counters]
        others = [each for each in others if not self._is_constant(each)]
        return (
            bool(others)
            and self.calls(span) <= {*_FILLING_CALLS, *starts}
            and all(each.openers and code.owner[each.first].kind == "simple" for each in others)
        )

    def _is_constant(self, operand: Operand) -> bool:
        """Declared as one, or not by the program at all."""
        if operand.declared is None or operand.openers:
            return operand.declared is None
        declaration = self._code.owner[operand.declared.place]
        return not _CONSTANT.isdisjoint(self._code.words(declaration.head))

    def _is_root(self, index: int) -> bool:
        code = self._code
        is_name = code.token(index).kind == "name" or code.word(index) == "this"
        is_part = code.word(index - 1) in (".", "->", "::") or code.word(index + 1) in ("(", "::")
        return is_name and not is_part

    def _operand(self, first: int, stop: int = -1) -> Operand:
        code, last, name, openers = self._code, first, self._code.word(first), []
        while last + 1 != stop:
            if code.word(last + 1) == "[" and code.partners.get(last + 1, 0) > last + 2:
                openers.append(last + 1)
                last = code.partners[last + 1]
            elif code.word(last + 1) in (".", "->") and code.word(last + 3) != "(":
                if code.language == "java" and code.word(last + 1) == "->":
                    break
                name, last = f"{name}.{code.word(last + 2)}", last + 2
            else:
                break
        return Operand(first, last, name, tuple(openers), self.names.meaning(first))

    def root(self, operand: Operand) -> Operand:
        """What stands before the first subscript."""
        return self._operand(operand.first, operand.openers[0]) if operand.openers else operand
