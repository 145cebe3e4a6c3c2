"""A problem: its format, its rules and its answer."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from judge.definition.answer import Answer, Fields
from judge.definition.promises import require_promises
from judge.definition.rules import Movement, Rules, wrapped
from judge.definition.search import Search, recording, search
from judge.definition.walker import Claim, Flaw
from judge.generating.maker import Maker
from judge.inputs.format import UNLIMITED, Format
from judge.inputs.layout import Layout
from judge.inputs.maze import Cell, InvalidInput, Maze, Mazes
from judge.inputs.reader import Reader
from judge.message import Text, say
from judge.paths import PROBLEMS, ROOT


class Belief(NamedTuple):
    """A mistake, as the problem that a program with that mistake solves."""

    cause: str
    message: Text
    apply: Callable[[Problem], Problem]
    depends_on_order: bool = False  # its answers depend on which move is tried first
    only_misreads: bool = False  # it changes the maze that is seen, and no rule


class Home(NamedTuple):
    """Where a problem's files are. None of them need exist."""

    source: Path = Path()  # the problem file
    folder: Path | None = None  # None for a problem file on its own
    testdata: Path | None = None
    solution: Path | None = None
    reference: Path | None = None
    samples: tuple[tuple[Path, Path], ...] = ()  # inputs and outputs besides those in `testdata`
    texts: Mapping[str, str] = {}  # all that the problem was made from: see sources.py

    @property
    def is_in_catalogue(self) -> bool:
        return self.folder is not None and self.folder.parent == PROBLEMS

    @property
    def is_in_library(self) -> bool:
        return self.source.parent.parent == ROOT / "library"

    @property
    def has_all_rules_in_its_file(self) -> bool:
        return not (self.reference or "rules.py" in self.texts)

    @property
    def right_program(self) -> Path | None:
        return next((p for p in (self.reference, self.solution) if p and p.is_file()), None)


@dataclasses.dataclass(frozen=True, eq=False)
class Problem:
    has_search: ClassVar[bool] = True  # its rules are known, and the one search answers it

    id: str = ""
    format: Format = Format()  # noqa: RUF009 - a tuple
    layout: Layout = Layout()  # noqa: RUF009
    movement: Movement = Movement()  # noqa: RUF009
    rules: type[Rules] = Rules
    answer: Answer = Answer()  # noqa: RUF009 - frozen
    maker_class: type[Maker] = Maker
    time_limit: float = 1.0
    memory_limit_mb: int = 256
    stack_mb: int = 256
    home: Home = Home()  # noqa: RUF009
    promise: Callable[[Rules], object] | None = None  # calls `require` for further promises
    traps: Iterable[Belief] = ()  # the mistakes of this problem alone
    remark: Callable[[Maze], Text] = lambda _: ""
    sees: Callable[[Maze], Maze] | None = None  # a wrong belief about what the maze holds

    def replace(self, **changes: Any) -> Problem:
        """The C holds only for the problem that it was written for, so a changed one has none."""
        return dataclasses.replace(self.by_definition, **changes)

    def moving(self, **changes: Any) -> Problem:
        return self.replace(movement=self.movement._replace(**changes))

    def answering(self, kind: type[Answer] | None = None, **changes: Any) -> Problem:
        """With another class of answer, or with other settings of this one."""
        settings = {**_settings(self.answer), **changes}
        return self.replace(answer=(kind or type(self.answer))(**settings))

    def wrapped(self, wrapper: type[Rules], **settings: object) -> Problem:
        return self.replace(rules=wrapped(self.rules, wrapper, **settings))

    def as_a(self, kind: type[Problem]) -> Problem:
        """A subclass gets its answers in another way: see cases/right_programs."""
        return kind(**_settings(self))

    @property
    def by_definition(self) -> Problem:
        """Without the C that answers its large mazes more quickly."""
        return self

    @property
    def answers_any_size(self) -> bool:
        """Even its largest maze is answered in a few seconds."""
        return False

    @property
    def needs_few_searches(self) -> bool:
        """It is known that no right program has to search from every cell."""
        return self.has_search and self.answer.quantity != "diameter"

    @cached_property
    def maker(self) -> Maker:
        return self.maker_class(self.format, self.is_valid)

    # Input

    def read(self, text: str, checked: bool = False) -> Mazes:
        """With `checked`, every limit and promise is checked too, but not the white space."""
        if self.format.puzzle:
            if checked and text.strip():
                raise InvalidInput(say("input.has-none"))
            return (self.format.puzzle,)
        return Reader(self.format, self.layout, text).read(self.require_valid if checked else None)

    def write(self, mazes: Mazes) -> str:
        return self.layout.write(self.format, mazes)

    def validate(self, text: str) -> None:
        """Raise InvalidInput unless the text obeys the statement, white space included."""
        wanted = self.write(self.read(text, checked=True))
        if wanted != text:
            line = os.path.commonprefix([wanted, text]).count("\n") + 1
            raise InvalidInput(say("input.at-line", line=line, wrong=say("input.spacing")))

    def require_valid(self, maze: Maze) -> None:
        self.format.require_valid(maze)
        if self.layout.closing and self.layout.looks_like_the_end(self.format, maze):
            raise InvalidInput(say("input.like-closing", closing=self.layout.closing))
        if self.format.promises or self.promise:
            self.require_promises(maze)

    def require_promises(self, maze: Maze) -> None:
        rules = self.rules_of(maze)
        require_promises(rules)
        if self.promise:
            self.promise(rules)

    def is_valid(self, maze: Maze) -> bool:
        try:
            self.require_valid(maze)
        except InvalidInput:
            return False
        return True

    # Answers

    def rules_of(self, maze: Maze) -> Rules:
        return self.rules(self.format, self.movement, self.sees(maze) if self.sees else maze)

    def fields(self, maze: Maze, case: int = 1) -> Fields:
        return {**self.layout.values(self.format, maze), "case": case}

    def solve(self, maze: Maze) -> str:
        """The right output for an input with this one maze."""
        return self.output((maze,))

    def output(self, mazes: Mazes) -> str:
        return "".join(
            self.answer.solve(self.rules_of(maze), self.fields(maze, case))
            for case, maze in enumerate(mazes, 1)
        )

    def lacks_route(self, maze: Maze) -> bool:
        return self.answer.says_no_route(self.solve(maze))

    def route(self, maze: Maze) -> list[Cell]:
        """A best route, to draw. It is empty if there is none, or if only a program knows it."""
        return self.answer.route(self.rules_of(maze))

    def searches(self, maze: Maze, most_events: int = UNLIMITED) -> list[Search]:
        """Each search that the answer takes, with its events. A reference shows none."""
        with recording(most_events) as searches:
            self.by_definition.solve(maze)
        return searches

    def count_states(self, maze: Maze) -> int:
        """Those that the starts lead to."""
        return len(search(self.rules_of(maze), to_goal=False).costs)

    def testable(self, beliefs: Iterable[Belief]) -> list[Belief]:
        """Those whose outputs can be worked out."""
        return list(beliefs)

    def flaw_against(self, maze: Maze, right: Claim, claim: Claim) -> Flaw | None:
        """Why a claim differs from the only right one."""
        if flaw := self.flaw(maze, self.score(maze, right), claim):
            return flaw
        pairs = enumerate(zip(right.letters or "", claim.letters or ""), 1)
        step = next((step for step, (wanted, made) in pairs if wanted != made), None)
        return None if step is None else Flaw("not-least", say("flaw.not-least", step=step), step)

    def score(self, maze: Maze, claim: Claim | None) -> int | None:
        return self.answer.score(self.rules_of(maze), claim)

    def flaw(self, maze: Maze, best: int | None, claim: Claim) -> Flaw | None:
        return self.answer.flaw(self.rules_of(maze), best, claim)

    def claims(self, mazes: Mazes, output: str) -> list[Claim | None]:
        """One for each maze, if the output has that many parts."""
        parts = self.answer.split(output, [self.rules_of(maze) for maze in mazes])
        return [self.answer.read(part) for part in parts]


def _settings(source: Problem | Answer) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in dataclasses.fields(source)}
