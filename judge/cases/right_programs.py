"""Problems that a program answers: a user's reference, or on large mazes the generated C."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.cases.listing import cache_entry, solved_small_cases
from judge.definition.answer import Answer
from judge.definition.checker import accepts
from judge.definition.problem import Belief, Problem
from judge.definition.promises import ABOUT_ALL_ROUTES, require_connections
from judge.definition.walker import Claim, Flaw
from judge.inputs.maze import Cell, Maze, Mazes, require
from judge.message import HarnessError, say
from judge.paths import cache_directory
from judge.problem_file.movement import states_in_a_cell
from judge.running.build import CompileError, build, read_source, source_from
from judge.running.program import Source
from judge.running.runner import Limits, Runner
from judge.running.signatures import called

_LEAST_STATES = 50_000  # Python searches fewer in less time than a build takes
_LEAST_SECONDS = 10  # a reference only has to be right, not fast
_TIME_FACTOR = 5
_LEAST_MB = 1024
_ROOMY = Limits(seconds=20, memory_mb=2048, output_mb=256)  # for the generated C


class RightProgram:
    """Its output is the answer. `kind` says who is to blame if it has none: "reference" or "c"."""

    def __init__(self, kind: str, source: Source, limits: Limits):
        self._kind, self._name, self._limits = kind, source.name, limits
        try:
            self._program = build(source)
        except CompileError as error:
            key = f"problem.{kind}-does-not-compile"
            raise HarnessError(say(key, path=source.name, reason=error.first_line)) from error

    def outputs(self, inputs: Iterable[str]) -> Iterator[str]:
        with Runner(self._program) as runner:
            for text in inputs:
                data = text.encode(errors="surrogateescape")
                run = runner.run(data, self._limits)
                if run.stopped_for != "none" or run.flooded or run.crash or run.exit_code:
                    saved = cache_directory("reference") / "failing.in"
                    saved.write_bytes(data)
                    key = f"problem.{self._kind}-fails"
                    limits = {"seconds": self._limits.seconds, "memory": self._limits.memory_mb}
                    raise HarnessError(say(key, path=self._name, saved=saved, **limits))
                yield run.output.replace("\r\n", "\n")

    def __call__(self, text: str) -> str:
        (output,) = self.outputs([text])
        return output


class WithReference(Problem):
    """Only the program knows which steps are allowed, so all that needs them gives nothing."""

    has_search = False

    @functools.cached_property
    def _program(self) -> RightProgram:
        assert self.home.reference
        source = called(read_source(self.home.reference), self.layout.function)
        megabytes = max(_LEAST_MB, self.memory_limit_mb)
        seconds = max(_LEAST_SECONDS, _TIME_FACTOR * self.time_limit)
        return RightProgram("reference", source, Limits(seconds, megabytes, megabytes))

    def output(self, mazes: Mazes) -> str:
        return self._program(self.write(tuple(map(self.sees, mazes)) if self.sees else mazes))

    def require_promises(self, maze: Maze) -> None:
        super().require_promises(maze)
        if "route" in self.format.promises:
            require(not self.lacks_route(maze), say("key.promise-route"))

    def route(self, maze: Maze) -> list[Cell]:
        return []

    def count_states(self, maze: Maze) -> int:
        return 0

    def testable(self, beliefs: Iterable[Belief]) -> list[Belief]:
        return [belief for belief in beliefs if belief.only_misreads]

    def flaw_against(self, maze: Maze, right: Claim, claim: Claim) -> Flaw | None:
        return None if self.answer.shows_route else super().flaw_against(maze, right, claim)


def generated_program(problem: Problem) -> RightProgram:
    """It reads plain inputs, even where the problem calls a function."""
    from judge.solving.solution import code_of

    code = code_of(problem.replace(layout=problem.layout._replace(function=None)))
    source = source_from(f"{problem.id}.c", code.encode())
    return RightProgram("c", source.for_stack(problem.stack_mb), _ROOMY)


class Compiled(Problem):
    """The search stays the definition: the C is used only once both agree on the small cases."""

    @functools.cached_property
    def by_definition(self) -> Problem:
        return self.as_a(Problem)

    @functools.cached_property
    def answers_any_size(self) -> bool:
        """The C has no quicker way to a diameter, or to a promise about all routes."""
        from judge.solving.solution import can_solve

        needs_python = self.promise or self.format.promises & ABOUT_ALL_ROUTES
        return not needs_python and self.needs_few_searches and can_solve(self)

    def output(self, mazes: Mazes) -> str:
        if not any(map(self._needs_c, mazes)):
            return super().output(mazes)
        plain = self.layout._replace(function=None)
        return self._agreeing_program(plain.write(self.format, mazes))

    def require_promises(self, maze: Maze) -> None:
        if self._needs_c(maze):
            require_connections(self.format, functools.partial(self._numbers, maze))
        else:
            super().require_promises(maze)

    def _needs_c(self, maze: Maze) -> bool:
        key_sets = 1 << sum(bool(maze.count(key)) for key in self.movement.keys)
        states = maze.area * states_in_a_cell(self.format, self.movement, self.rules) * key_sets
        return states >= _LEAST_STATES and self.answers_any_size

    @functools.cached_property
    def _agreeing_program(self) -> RightProgram:
        def require_agreement(_: Path) -> None:
            cases = solved_small_cases(self)
            outputs = list(program.outputs(self.layout.plain(text) for text, _ in cases.values()))
            for (name, (text, right)), output in zip(cases.items(), outputs):
                if output != right and not accepts(self, self.read(text), right, output):
                    raise HarnessError(say("problem.c-differs", problem=self.id, case=name))

        program = generated_program(self)
        cache_entry(self, "agreement", require_agreement)
        return program

    def _numbers(self, maze: Maze, quantity: str) -> list[int | None]:
        """From the solution of a problem that promises nothing, and asks for this quantity."""
        asking = self.replace(
            format=self.format._replace(promises=frozenset()),
            layout=self.layout._replace(function=None),
            answer=Answer(quantity, has_queries=quantity == "moves" and self.answer.has_queries),
        )
        output = generated_program(asking)(asking.write((maze,) * self.format.mazes_per_input[0]))
        return [None if word == "-1" else int(word) for word in output.split()]
