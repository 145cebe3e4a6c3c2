"""How `test` and `stress` end: the failing input is saved, and the result is printed."""

from __future__ import annotations

import contextlib
import itertools
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from judge.cases.case import is_sample
from judge.commands.hints import as_argument, flag_of, judge_command
from judge.describe.unconfirmed import is_users_file, unconfirmed_keys
from judge.errors import reason_of
from judge.judging.plan import Plan
from judge.judging.results import Result
from judge.message import Text, say
from judge.report.records import as_json, print_json
from judge.report.terminal import progress, show
from judge.report.verdict import next_steps, result_lines
from judge.user_files import write_whole
from judge.watching.recording import MOST_CELLS

# The flags that a printed command repeats, by their names in `options`.
_BUILDING = ("std", "include", "python")
_JUDGING = (*_BUILDING, "files", "time_limit", "memory_limit")
_COMPARING = ("checker", "tolerance", "ignore_case")


def conclude(
    plan: Plan, result: Result, options: Namespace, where: Text = "", **extra: object
) -> int:
    saved, warnings, notes = None, [*result.warnings, *plan.warnings], [*result.notes, *plan.notes]
    if result.problem and result.explanation and result.explanation.input:
        try:
            saved = _save(result.problem, result.explanation.input.encode())
        except OSError as error:
            warnings.append(say("result.not-saved", reason=reason_of(error)))
    unconfirmed = unconfirmed_keys(plan.problem)
    is_lone_file = plan.problem and is_users_file(plan.problem) and not plan.problem.home.folder
    if is_lone_file and not unconfirmed:
        notes += _notes_on_the_maze(result)
    result = result._replace(warnings=tuple(warnings), notes=tuple(notes))
    progress("")
    if options.json:
        print_json(as_json(result, saved=saved, unconfirmed=unconfirmed, **extra))
    elif result.verdict == "UNSURE":
        from judge.report.unsure import unsure_lines

        show(*unsure_lines(result, saved))
    else:
        commands = {} if unconfirmed else dict(_commands(plan, result, saved, options))
        show(*result_lines(result, saved, where), *next_steps(commands))
    return 0 if result.verdict == "AC" else 1


def _notes_on_the_maze(result: Result) -> list[Text]:
    """A problem file may allow a maze that its statement does not. A sample is always allowed."""
    failure, explanation = result.first_failure, result.explanation
    if failure is None or (explanation and not explanation.input):
        return []
    if not is_sample(failure.name):
        return [say("advice.ruled-out")]
    return [say("advice.ruled-out-but-wrong")] if explanation else []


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
    has_source, file = options.command is None, as_argument(result.file)
    maze = ("--input", as_argument(saved or ""))
    if saved:
        program = [file] if has_source else _flags(options, "command")
        rerun = judge_command("test", *plan.typed, *program, *maze, *_flags(options, *_JUDGING))
        yield say("result.rerun"), rerun
    picture = result.explanation.picture if result.explanation else None
    if saved and not (picture and picture.maze.area > MOST_CELLS):
        is_watched = has_source and not options.files
        program = ["--program", file, *_flags(options, *_BUILDING)] if is_watched else []
        yield say("result.watch"), judge_command("watch", *plan.typed, *maze, *program)
    is_mendable = result.verdict != "AC" and result.cause != "untouched-starter"
    if has_source and plan.explains and is_mendable:
        flags = _flags(options, *_COMPARING, *_JUDGING)
        yield say("result.fix"), judge_command("fix", *plan.typed, file, *flags)
    passed_its_cases = result.verdict == "AC" and "seed" not in options and not options.input
    problem = plan.problem if has_source and passed_its_cases else None
    if problem and not (problem.home.folder or problem.maker.has_one_maze):  # nobody chose them
        flags = _flags(options, *_JUDGING)
        yield say("result.stress"), judge_command("stress", *plan.typed, file, *flags)


def _flags(options: Namespace, *names: str) -> list[str]:
    words = []
    for name in names:
        flag, given = flag_of(name), getattr(options, name, None)
        for value in filter(None, given if isinstance(given, list) else [given]):
            words += [flag] if value is True else [flag, _as_typed(value)]
    return words


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    return f"{value:g}" if isinstance(value, float) else str(value)
