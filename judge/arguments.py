"""The commands and their arguments, with help and errors in the user's language."""

from __future__ import annotations

import argparse
import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, NoReturn

from judge import platforms
from judge.errors import HarnessError
from judge.message import say
from judge.paths import CALLED_AS
from judge.report.columns import wrap
from judge.report.words import LANGUAGE_VARIABLE, LANGUAGES, words

_CALLED = os.path.basename(CALLED_AS)
_TYPED = platforms.LAUNCHER if os.path.basename(platforms.LAUNCHER) == _CALLED else _CALLED
_HELP_WIDTH = 90
# The faults that argparse reports, in its own English.
_FAULTS = {
    "usage.unknown": r"unrecognized arguments: (?P<words>.*)",
    "usage.required": r"the following arguments are required: (?P<names>.*)",
    "usage.no-value": r"expected one argument",
    "usage.takes-no-value": r"ignored explicit argument (?P<value>.*)",
    "usage.not-a-number": r"invalid \w+ value: (?P<value>.*)",
    "usage.not-a-choice": r"invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)",
}


def _number(kind: type[int] | type[float], most: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        value = kind(text)
        if not 0 < value <= most:
            fault = say("usage.out-of-range", value=text, most=most)
            raise argparse.ArgumentTypeError(words(fault))
        return value

    return number


def _file_names(text: str) -> tuple[str, str]:
    from judge.running.build import parse_files

    return parse_files(text)


def _takes(value: str, type: Callable[[str], object] = str, **more: object) -> dict[str, Any]:
    """`value` is as the help writes it. One such as `en|zh` lists the choices."""
    choices = value.split("|") if "|" in value else None
    return {"metavar": value, "type": type, "choices": choices, **more}


# What argparse is told of each argument, under its name or, for one command alone, under
# COMMAND-NAME. Its help is `help.` and the same key. A flag that is not here is a switch.
_SWITCH = {"action": "store_true"}
_DETAILS: dict[str, dict[str, Any]] = {
    "id": _takes("ID"),
    "samples": _takes("IN OUT", nargs="+"),
    "list-words": _takes("WORD", nargs="*"),
    "test-words": _takes("ID FILE", nargs="*"),
    "fix-words": _takes("ID FILE", nargs="+"),
    "check-ids": _takes("ID", nargs="*"),
    "generate-ids": _takes("ID", nargs="+"),
    "file": _takes("FILE", nargs="?"),
    "new-file": _takes("FILE", nargs="?"),
    "solve-file": _takes("FILE", nargs="?"),
    "input": _takes("FILE"),
    "watch-input": _takes("MAZE"),
    "describe-output": _takes("NAME.problem"),
    "watch-output": _takes("NAME"),
    "export-output": _takes("PATH", required=True),
    "watch-force": _SWITCH,
    "std": _takes("STANDARD"),
    "include": _takes("DIR", action="append", default=[]),
    "python": _takes("PROG"),
    "command": _takes("CMD"),
    "files": _takes("IN,OUT", _file_names),
    "time-limit": _takes("SECONDS", _number(float, 3600)),
    "memory-limit": _takes("MB", _number(int, 1 << 20)),
    "jobs": _takes("N", _number(int, 256), default=platforms.core_count()),
    "shrink-seconds": _takes("S", _number(float, 3600)),
    "tests": _takes("DIR"),
    "checker": _takes("PROG"),
    "tolerance": _takes("ERROR", _number(float, 1)),
    "csv": _takes("OUT"),
    "feedback": _takes("DIR"),
    "seconds": _takes("S", _number(float, 86400), default=10.0),
    "seed": _takes("N", int),
    "effort": _takes("N", _number(float, 100), default=1.0),
    "program": _takes("FILE"),
    "case": _takes("N", _number(int, 1 << 20)),
    "step": _takes("N", int),
    "format": _takes("icpc|zip", required=True),
    "for": _takes("luogu|hustoj", dest="target"),
    "lang": _takes("|".join(LANGUAGES)),
    "help": {"action": "help"},
}
_BUILDING = ("--std", "--include", "--python")
_RUNNING = (*_BUILDING, "--files", "--time-limit", "--memory-limit", "--jobs", "--json")
_JUDGING = ("--command", "--no-explain", "--shrink-seconds", *_RUNNING)
_OWN_CASES = ("--tests", "--checker", "--tolerance", "--ignore-case")
_SAVING = ("--output", "--force", "--step")


class _Command(NamedTuple):
    """The sentence `help.about-NAME` says what it does."""

    arguments: Sequence[str]
    forms: Sequence[str]
    examples: Sequence[str]


COMMANDS = {
    "list": _Command(["words", "--all", "--json"], ["[WORD ...]"], ["", "--all", "knight"]),
    "show": _Command(["id", "--hints"], ["ID"], ["acwing-844", "acwing-844 --hints"]),
    "new": _Command(["id", "file"], ["ID [FILE]"], ["acwing-844", "acwing-844 mine.c"]),
    "solve": _Command(["id", "file"], ["ID [FILE]"], ["my.problem", "acwing-844 answer.c"]),
    "describe": _Command(
        ["samples", "--yes", "--output"],
        ["IN OUT [IN OUT ...]"],
        ["sample.in sample.out", "1.in 1.out 2.in 2.out --output my.problem"],
    ),
    "test": _Command(
        ["words", "--input", *_OWN_CASES, "--csv", "--feedback", "--trust", "--force", *_JUDGING],
        ["ID FILE [FILE ...]", "--tests DIR FILE [FILE ...]"],
        [
            "acwing-844 mine.c",
            "my.problem mine.cpp --std c++20",
            "acwing-844 class.zip --csv marks.csv",
            "--tests cases mine.cpp --checker checker.cpp",
        ],
    ),
    "stress": _Command(
        ["id", "file", "--seconds", "--seed", *_JUDGING],
        ["ID FILE"],
        ["cses-1193 mine.c", "cses-1193 mine.c --seconds 60 --seed 7"],
    ),
    "fix": _Command(
        ["words", "--effort", *_OWN_CASES, *_RUNNING],
        ["ID FILE", "--tests DIR FILE"],
        ["acwing-844 mine.c", "--tests cases mine.py"],
    ),
    "watch": _Command(
        ["id", "--input", "--case", "--program", *_BUILDING, *_SAVING, "--json"],
        ["ID"],
        ["acwing-844", "acwing-844 --input maze.in --program mine.c"],
    ),
    "check": _Command(
        ["ids", "--thorough", "--jobs", "--json"], ["[ID ...]"], ["", "poj-3984 --thorough"]
    ),
    "export": _Command(
        ["id", "--format", "--output", "--for"],
        ["ID --format icpc|zip --output PATH"],
        ["cses-1193 --format icpc --output labyrinth", "acwing-844 --format zip --output data.zip"],
    ),
    "generate": _Command(["ids", "--jobs"], ["ID [ID ...]"], ["acwing-844"]),
    "sync": _Command([], [""], [""]),
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, command: str, arguments: Sequence[str]):
        super().__init__(f"{_TYPED} {command}".rstrip(), "", allow_abbrev=False, add_help=False)
        self._command = command
        self._keys: dict[str, str] = {}  # of the help, by the argument as the help writes it
        for name in arguments:
            own_key = f"{command}-{name.lstrip('-')}"
            key = own_key if own_key in _DETAILS else name.lstrip("-")
            names = ["-h", name] if key == "help" else [name]
            added = self.add_argument(*names, **_DETAILS.get(key, _SWITCH))
            self._keys[f"{', '.join(added.option_strings)} {added.metavar or ''}".strip()] = key

    def format_help(self) -> str:
        name, (_, forms, examples) = self._command, COMMANDS[self._command]
        usages = (words(say("usage.form", command=self.prog, words=form)) for form in forms)
        page = say(
            "usage.page",
            forms="\n       ".join(map(str.rstrip, usages)),
            about=say(f"help.about-{name}"),
            arguments="\n".join(_explained(self._keys)),
            examples="\n".join(_example(name, example) for example in examples),
        )
        return words(page)

    def error(self, message: str) -> NoReturn:
        fault = message.removeprefix("argument ")  # before a flag's name, and never translated
        for key, pattern in _FAULTS.items():
            if found := re.search(pattern, fault, re.DOTALL):
                fault = fault[: found.start()] + words(say(key, **found.groupdict()))
                break
        raise HarnessError(say("usage.see-help", fault=fault, command=self.prog))


def _explained(keys: dict[str, str]) -> Iterator[str]:
    """Each name, and beside it the help that has its key."""
    width = max(map(len, keys))
    for name, key in keys.items():
        first, *rest = wrap(words(say(f"help.{key}")), _HELP_WIDTH - width - 4)
        yield f"  {name:{width}}  {first}"
        yield from (f"  {'':{width}}  {line}" for line in rest)


def _example(name: str, arguments: str) -> str:
    return f"  {_TYPED} {name} {arguments}".rstrip()


def overview() -> str:
    commands = "\n".join(_explained({name: f"about-{name}" for name in COMMANDS}))
    examples = (_example(name, COMMANDS[name].examples[0]) for name in ("list", "new", "test"))
    return words(
        say("usage.overview", judge=_TYPED, commands=commands, examples="\n".join(examples))
    )


def choose_language(arguments: list[str]) -> list[str]:
    """Obey --lang wherever it stands, so that even a usage error is in that language."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options, others = _Parser("", ["--lang"]).parse_known_args(arguments[:end])
    if options.lang:
        os.environ[LANGUAGE_VARIABLE] = options.lang
    return others + arguments[end:]


def parse(name: str, arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(name, [*COMMANDS[name].arguments, "--lang", "--help"])
    # Also for `fix`, which judges as `test` does but has none of these flags.
    parser.set_defaults(input=None, command=None, no_explain=False, shrink_seconds=20.0)
    return parser.parse_intermixed_args(arguments)
