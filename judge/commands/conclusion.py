"""How `test` and `stress` end: the failing input is saved, and the result is printed."""

from __future__ import annotations

import contextlib
import itertools
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from judge.arguments import COMMANDS, COMPARING, RUNNING, given_for
from judge.commands.hints import as_argument, judge_command
from judge.describe.unconfirmed import is_users_file, unconfirmed_keys
from judge.judging.plan import Plan
from judge.judging.results import Result
from judge.message import Text, say
from judge.report.records import as_json, print_json
from judge.report.terminal import show
from judge.report.verdict import next_steps, result_lines
from judge.user_files import reason_of, write_whole
from judge.watching import MOST_CELLS

_REPEATED = ("--command", *COMPARING, *RUNNING)  # in a printed command that takes them


def conclude(plan: Plan, result: Result, options: Namespace, **extra: object) -> int:
    saved, warnings, notes = None, [*result.warnings, *plan.warnings], [*result.notes, *plan.notes]
    if result.problem and result.explanation and result.explanation.input:
        try:
            saved = _save(result.problem, result.explanation.input.encode())
        except OSError as error:
            warnings.append(say("result.not-saved", reason=reason_of(error)))
    unconfirmed = unconfirmed_keys(plan.problem)
    is_lone_file = plan.problem and is_users_file(plan.problem) and not plan.problem.home.folder
    if saved and is_lone_file and not unconfirmed:  # it may allow more than its statement does
        notes.append(say("advice.ruled-out"))
    result = result._replace(warnings=tuple(warnings), notes=tuple(notes))
    if options.json:
        print_json(as_json(result, saved=saved, unconfirmed=unconfirmed, **extra))
    else:
        commands = {} if unconfirmed else dict(_commands(plan, result, saved, options))
        show(*result_lines(result, saved), *next_steps(commands))
    return 0 if result.verdict == "AC" else 1


def _save(problem_id: str, data: bytes) -> str:
    """Into the first of ID.fail.in, ID.fail-2.in, ... that is free or already holds this input."""
    path = Path(f"{problem_id}.fail.in")
    for number in itertools.count(2):
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            break
        with contextlib.suppress(FileExistsError):
            write_whole(path, data)
            break
        path = Path(f"{problem_id}.fail-{number}.in")
    return str(path)


def _commands(
    plan: Plan, result: Result, saved: str | None, options: Namespace
) -> Iterator[tuple[Text, str]]:
    """What to type next, each with its label."""

    def command(name: str, *words: str) -> str:
        return judge_command(name, *plan.typed, *words, *_repeated_flags(name, options))

    file = [as_argument(result.file)] if options.command is None else []
    if saved:
        maze = ("--input", as_argument(saved))
        yield say("result.rerun"), command("test", *file, *maze)
        picture = result.explanation and result.explanation.picture
        if not (picture and picture.maze.area > MOST_CELLS):
            program = ["--program", *file] if file and not options.files else []
            yield say("result.watch"), command("watch", *maze, *program)
    if file and plan.explains and result.verdict != "AC" and result.cause != "untouched-starter":
        yield say("result.fix"), command("fix", *file)
    problem = plan.problem if file and result.verdict == "AC" else None
    nobody_chose_cases = problem and problem.maker.takes_stock_cases and not problem.home.folder
    if nobody_chose_cases and not (result.tried or options.input):
        yield say("result.stress"), command("stress", *file)


def _repeated_flags(command: str, options: Namespace) -> Iterator[str]:
    for flag in (flag for flag in _REPEATED if flag in COMMANDS[command].flags):
        given = given_for(flag, options)
        for value in filter(None, given if isinstance(given, list) else [given]):
            typed = f"{value:g}" if isinstance(value, float) else str(value)
            yield from [flag] if value is True else [flag, typed]
