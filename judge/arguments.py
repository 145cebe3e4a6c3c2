"""The commands and their arguments, with help and errors in the user's language."""

from __future__ import annotations

import argparse
import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, NoReturn

from judge import platforms
from judge.message import HarnessError, say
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


# The flags that take a value, with the value as the help writes it. Any other flag is a switch.
_VALUES: dict[str, dict[str, Any]] = {
    "--input": {"metavar": "MAZE"},
    "--output": {"metavar": "PATH"},
    "--std": {"metavar": "STANDARD"},
    "--include": {"metavar": "DIR", "action": "append", "default": []},
    "--python": {"metavar": "PROG"},
    "--command": {"metavar": "CMD"},
    "--files": {"metavar": "IN,OUT"},
    "--time-limit": {"metavar": "SECONDS", "type": _number(float, 3600)},
    "--memory-limit": {"metavar": "MB", "type": _number(int, 1 << 20)},
    "--jobs": {"metavar": "N", "type": _number(int, 256), "default": platforms.core_count()},
    "--shrink-seconds": {"metavar": "S", "type": _number(float, 3600)},
    "--tests": {"metavar": "DIR"},
    "--checker": {"metavar": "PROG"},
    "--tolerance": {"metavar": "ERROR", "type": _number(float, 1)},
    "--csv": {"metavar": "OUT"},
    "--feedback": {"metavar": "DIR"},
    "--seconds": {"metavar": "S", "type": _number(float, 86400), "default": 10.0},
    "--seed": {"metavar": "N", "type": int},
    "--effort": {"metavar": "N", "type": _number(float, 100), "default": 1.0},
    "--program": {"metavar": "FILE"},
    "--case": {"metavar": "N", "type": _number(int, 1 << 20)},
    "--step": {"metavar": "N", "type": int},
    "--format": {"metavar": "icpc|zip", "choices": ("icpc", "zip")},
    "--for": {"metavar": "luogu|hustoj", "choices": ("luogu", "hustoj"), "dest": "target"},
    "--lang": {"metavar": "en|zh", "choices": LANGUAGES},
}
_BUILDING = ("--std", "--include", "--python")
RUNNING = (*_BUILDING, "--files", "--time-limit", "--memory-limit")
COMPARING = ("--checker", "--tolerance", "--ignore-case")
_JUDGING = ("--command", "--no-explain", "--shrink-seconds", *RUNNING, "--jobs", "--json")
_OWN_CASES = ("--tests", *COMPARING)


class _Command(NamedTuple):
    """The sentence `help.about-NAME` says what it does."""

    operands: dict[str, Any]  # how many words each takes, as argparse's `nargs`
    flags: Sequence[str]
    forms: Sequence[str]  # a flag in the first is required
    examples: Sequence[str]


_BARE = _Command({}, [], [""], [""])
_ID_AND_FILE = {"id": None, "file": "?"}
COMMANDS = {
    "list": _Command({"words": "*"}, ["--all", "--json"], ["[WORD ...]"], ["", "--all", "knight"]),
    "show": _Command({"id": None}, ["--hints"], ["ID"], ["acwing-844", "acwing-844 --hints"]),
    "new": _Command(_ID_AND_FILE, [], ["ID [FILE]"], ["acwing-844", "acwing-844 mine.c"]),
    "solve": _Command(_ID_AND_FILE, [], ["ID [FILE]"], ["my.problem", "acwing-844 answer.c"]),
    "describe": _Command(
        {"samples": "+"},
        ["--yes", "--output"],
        ["IN OUT [IN OUT ...]"],
        ["sample.in sample.out", "1.in 1.out 2.in 2.out --output my.problem"],
    ),
    "test": _Command(
        {"words": "*"},
        ["--input", *_OWN_CASES, "--csv", "--feedback", "--trust", "--force", *_JUDGING],
        ["ID FILE", "ID FILE|FOLDER|ZIP ...", "--tests DIR FILE ..."],
        [
            "acwing-844 mine.c",
            "my.problem mine.cpp --std c++20",
            "acwing-844 class.zip --csv marks.csv",
            "--tests cases mine.cpp --checker checker.cpp",
        ],
    ),
    "stress": _Command(
        _ID_AND_FILE,
        ["--seconds", "--seed", *_JUDGING],
        ["ID FILE"],
        ["cses-1193 mine.c", "cses-1193 mine.c --seconds 60 --seed 7"],
    ),
    "fix": _Command(
        {"words": "*"},
        ["--effort", *_OWN_CASES, *RUNNING, "--jobs", "--json"],
        ["ID FILE", "--tests DIR FILE"],
        ["acwing-844 mine.c", "--tests cases mine.py"],
    ),
    "watch": _Command(
        {"id": None},
        ["--input", "--case", "--program", *_BUILDING, "--output", "--force", "--step", "--json"],
        ["ID", "ID --output NAME.html|NAME.svg|NAME.record"],
        ["acwing-844", "acwing-844 --input maze.in --program mine.c"],
    ),
    "check": _Command(
        {"ids": "*"}, ["--thorough", "--jobs", "--json"], ["[ID ...]"], ["", "poj-3984 --thorough"]
    ),
    "export": _Command(
        {"id": None},
        ["--format", "--output", "--for"],
        ["ID --format icpc|zip --output PATH"],
        ["cses-1193 --format icpc --output labyrinth", "acwing-844 --format zip --output data.zip"],
    ),
    "generate": _Command({"ids": "+"}, ["--jobs"], ["ID [ID ...]"], ["acwing-844"]),
    "sync": _BARE,
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, name: str, command: _Command):
        super().__init__(f"{_TYPED} {name}".rstrip(), "", allow_abbrev=False, add_help=False)
        self._name, self._command = name, command
        self._keys = {"ID": "id"} if "ID" in command.forms[0] else {}  # of each row of the help
        for operand, count in command.operands.items():
            self.add_argument(operand, nargs=count, metavar=operand.upper())
        for flag in (*command.flags, "--lang"):
            details = _VALUES.get(flag, {"action": "store_true"})
            self.add_argument(flag, required=flag in command.forms[0].split(), **details)
            self._keys[f"{flag} {details.get('metavar', '')}"] = flag.lstrip("-")

    def format_help(self) -> str:
        page = say(
            "usage.page",
            forms="\n       ".join(f"{self.prog} {form}".rstrip() for form in self._command.forms),
            about=say(f"help.about-{self._name}"),
            arguments="\n".join(_explained({**self._keys, "-h, --help": "help"})),
            examples="\n".join(f"  {self.prog} {each}".rstrip() for each in self._command.examples),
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


def overview() -> str:
    commands = "\n".join(_explained({name: f"about-{name}" for name in COMMANDS}))
    return words(say("usage.overview", judge=_TYPED, commands=commands))


def choose_language(arguments: list[str]) -> list[str]:
    """Obey --lang wherever it stands, so that even a usage error is in that language."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options, others = _Parser("", _BARE).parse_known_args(arguments[:end])
    if options.lang:
        os.environ[LANGUAGE_VARIABLE] = options.lang
    return others + arguments[end:]


def given_for(flag: str, options: argparse.Namespace) -> Any:
    """None if the command has no such flag."""
    return getattr(options, flag.lstrip("-").replace("-", "_"), None)


def parse(name: str, arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(name, COMMANDS[name])
    parser.add_argument("-h", "--help", action="help")
    # For `fix` and `watch`, which build or judge as `test` does but lack some of its flags.
    parser.set_defaults(input=None, command=None, files=None, no_explain=False, shrink_seconds=20.0)
    return parser.parse_intermixed_args(arguments)
