"""The command line: arguments in, exit status out. A command's code is loaded only when it runs."""

from __future__ import annotations

import contextlib
import importlib
import os
import sys

from judge import platforms
from judge.arguments import COMMANDS, choose_language, overview, parse
from judge.commands import fault_of
from judge.message import HarnessError, say
from judge.paths import ROOT
from judge.report.terminal import progress, visible_lines

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # what a shell reports for SIGINT and SIGPIPE


def _dispatch(arguments: list[str]) -> int:
    name = arguments[0] if arguments else "check"
    if name in ("-h", "--help", "help"):
        print(overview())
        return 0
    if name == "--version":
        print("mazekit", (ROOT / "VERSION").read_text("ascii").strip())
        return 0
    if name.startswith("-"):
        return _dispatch(["check", *arguments])
    if name not in COMMANDS:
        raise HarnessError(say("cli.unknown-command", name=name, commands=tuple(COMMANDS)))
    options = parse(name, arguments[1:])
    status: int = importlib.import_module(f"judge.commands.{name}").run(options)
    return status


def _open_closed_streams() -> None:
    """Otherwise the next file that is opened would take a closed stream's number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115


def _drop_output() -> None:
    """What could not be written would be tried again at exit, with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: list[str]) -> int:
    _open_closed_streams()
    platforms.prepare_process()
    try:
        status = _dispatch(choose_language(platforms.expand_wildcards(arguments)))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        progress("")
        return _INTERRUPTED
    except BrokenPipeError:  # as under `| head`
        _drop_output()
        return _PIPE_CLOSED
    except Exception as error:  # status 1 would read as a verdict
        message = fault_of(error)
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    with contextlib.suppress(OSError):
        progress("")
        print(*visible_lines(say("cli.error", message=message)), sep="\n", file=sys.stderr)
    return 2
