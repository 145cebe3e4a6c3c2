"""What judging and explaining find out: plain data, which reporting formats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.definition.walker import Flaw
from judge.inputs.maze import Cell, Maze, Mazes
from judge.message import Text
from judge.running.runner import Run

Index = tuple[Any, ...]  # the subscripts of an element; none for a plain variable


class Difference(NamedTuple):
    """The first line where two outputs differ. None stands for an output that has ended."""

    line: int
    expected: str | None
    got: str | None
    column: int = 0  # where they differ, if the start of the lines is left out


class Outcome(NamedTuple):
    verdict: str  # AC, WA, PE, TLE, MLE, RE, OLE or CE
    detail: Text = ""
    difference: Difference | None = None
    flaw: Flaw | None = None


ACCEPTED = Outcome("AC")


class Trial(NamedTuple):
    """One judged run, whole. It is the evidence that `explain` and `fix` work from."""

    case: Case
    run: Run
    outcome: Outcome
    mazes: Mazes = ()  # of its input, where they have been read
    is_warm: bool = False  # from a host: only its output is known

    @property
    def expected(self) -> Expected:
        return self.case.read_expected()

    @property
    def maze(self) -> Maze:
        return self.mazes[0]

    @property
    def area(self) -> int:
        return sum(maze.area for maze in self.mazes)

    @property
    def verdict(self) -> str:
        return self.outcome.verdict

    @property
    def passed(self) -> bool:
        return self.outcome.verdict == "AC"

    @property
    def flaw_kind(self) -> str:
        return self.outcome.flaw.kind if self.outcome.flaw else ""


class CaseResult(NamedTuple):
    """What a report shows of a trial."""

    name: str
    outcome: Outcome
    cpu_ms: float
    memory_kb: int
    stderr: str = ""

    @property
    def passed(self) -> bool:
        return self.outcome.verdict == "AC"


class Picture(NamedTuple):
    """A maze in common symbols, with the routes to draw on it."""

    maze: Maze
    yours: tuple[Cell, ...] | None
    expected: tuple[Cell, ...] | None
    bad_step: int | None
    end_symbols: str = "SE"  # of the start and the goal


class Step(NamedTuple):
    """One thing that a user's program did. A value is JSON data, and None if it cannot be shown."""

    kind: str  # store, test, push, pop, call, output, or line: a statement that did none of these
    line: int
    text: str = ""  # a condition, or what was printed
    name: str = ""  # `a.cost` for `a[i][j].cost`; of a test, the part that decided it
    index: Index = ()  # type: ignore[assignment]
    value: Any = None
    cells: tuple[tuple[str, Index, Any], ...] = ()  # each single value that a store wrote


Tables = dict[str, dict[Index, Step]]  # the last store into each element of each array


class Account(NamedTuple):
    """What a report tells of a program's run on one input."""

    is_stopped: bool  # it had not ended by itself
    lines: list[str]  # of the source
    tables: Tables
    distances: dict[Text, dict[Cell, int]]  # the right ones, by their title
    printed_by: int | None = None  # the line that printed the first wrong word
    word: str = ""
    wanted: str = ""  # in its place
    origins: tuple[Step, ...] = ()  # of its values: set, changed, unset, return or last-test
    last_steps: tuple[Step, ...] = ()  # if no word is to blame
    result: str = ""  # the kind of value that was returned, where a function is called


class Explanation(NamedTuple):
    cause: str | None
    message: Text
    input: str = ""
    expected: str = ""
    got: str = ""
    size: Text = ""  # such as "2 x 3"; empty when no maze is shown
    detail: Text = ""  # what is wrong on this input
    picture: Picture | None = None
    minimal: bool = False  # shrinking ran to its end
    shows_input: bool = False  # as well as the picture, whose symbols are not the input's
    also: tuple[tuple[str, Text], ...] = ()  # further causes, each with its message
    notes: tuple[Text, ...] = ()  # said after the causes
    run: Run | None = None  # of the program on `input`
    account: Account | None = None

    @property
    def causes(self) -> tuple[str, ...]:
        return (self.cause, *dict(self.also)) if self.cause else ()

    @property
    def sentences(self) -> tuple[Text, ...]:
        return (self.message, *dict(self.also).values(), *self.notes)


class Result(NamedTuple):
    """What became of one program. Its verdict is None only if `error` kept it from being judged."""

    problem: str | None
    file: str
    verdict: str | None
    cases: tuple[CaseResult, ...] = ()
    case_count: int = 0
    explanation: Explanation | None = None
    compiler_output: str = ""
    warnings: tuple[Text, ...] = ()
    error: Text = ""
    notes: tuple[Text, ...] = ()  # how it was judged, and what to try next
    tried: int = 0  # inputs, in a hunt

    @property
    def first_failure(self) -> CaseResult | None:
        return next((case for case in self.cases if not case.passed), None)

    @property
    def passed_count(self) -> int:
        return sum(case.passed for case in self.cases)

    @property
    def cause(self) -> str | None:
        return self.explanation.cause if self.explanation else None

    @property
    def causes(self) -> tuple[str, ...]:
        return self.explanation.causes if self.explanation else ()


class KitResult(NamedTuple):
    """All that `check` finds out about one problem."""

    result: Result
    wrong: Sequence[Result] = ()  # each with an `error`, unless it failed as it declares
    faults: Sequence[Text] = ()

    @property
    def passed(self) -> bool:
        return self.result.verdict == "AC" and not self.faults
