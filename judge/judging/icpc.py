"""What an ICPC/Kattis package says of how to judge: its limits, validators and their flags."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from judge.errors import HarnessError
from judge.judging.text import Leniency
from judge.judging.tree import File
from judge.message import say
from judge.user_files import clean

_GROUP_FILES = ("testdata.yaml", "test_group.yaml")
_FLAGS = "output_validator_(?:flags|args)"
_USUAL_MEMORY_MB = 2048  # the typical default that the format names
_TOLERANCES = {
    "float_tolerance": ("absolute_error", "relative_error"),
    "float_absolute_tolerance": ("absolute_error",),
    "float_relative_tolerance": ("relative_error",),
}


class Package(NamedTuple):
    folder: PurePosixPath
    seconds: float | None
    memory_mb: int
    validators: list[list[File]]  # the files of each; none means the format's default validator
    flags: list[str]
    own_flags: dict[PurePosixPath, list[str]]  # by a group's folder, or a case's settings file

    def flags_for(self, case: File) -> list[str]:
        """The problem's flags, then those of the case or else of the nearest group that has any."""
        places = (case.name.with_suffix(".yaml"), *case.name.parents)
        return self.flags + next((self.own_flags[at] for at in places if at in self.own_flags), [])


def find_package(files: Sequence[File]) -> Package | None:
    folders = {up.parent for file in files for up in file.name.parents if up.name == "data"}
    found = [f for f in files if f.name.name == "problem.yaml" and f.name.parent in folders]
    if len(found) > 1:
        raise HarnessError(say("cases.two-packages", first=found[0].shown, second=found[1].shown))
    if not found:
        return None
    folder, settings = found[0].name.parent, _text(found[0])
    kind = _words(settings, "validation") + _words(settings, "type")
    if unsupported := {"interactive", "multi-pass", "submit-answer"}.intersection(kind):
        raise HarnessError(say("cases.package-kind", file=found[0].shown, kind=min(unsupported)))
    validators = _validators(files, folder, "output_validator")
    if "custom" in kind:
        validators = validators or _validators(files, folder, "output_validators")
        if not validators:
            raise HarnessError(say("cases.no-validator", file=found[0].shown))
    beside = {file.name.name: file for file in files if file.name.parent == folder}
    seconds = [
        *_words(settings, "time_limit"),
        *_text(beside.get(".timelimit")).split(),
        *_words(_text(beside.get("domjudge-problem.ini")).replace("=", ":"), "timelimit"),
    ]
    _require_plain_runs(files, folder)
    own_flags = {
        file.name.parent if file.name.name in _GROUP_FILES else file.name: _words(text, _FLAGS)
        for file in files
        if file.name.suffix == ".yaml"
        and re.search(rf"(?m)^[^#\n]*\b{_FLAGS} *:", text := _text(file))
    }
    return Package(
        folder,
        _limit(seconds, 3600, found[0]),
        int(_limit(_words(settings, "memory"), 1 << 20, found[0]) or _USUAL_MEMORY_MB),
        validators,
        _words(settings, "validator_flags"),
        own_flags,
    )


def _require_plain_runs(files: Sequence[File], package: PurePosixPath) -> None:
    """A program here gets its input and nothing else."""
    judged = {package / "data" / group for group in ("sample", "secret")}
    for file in (file for file in files if not file.is_hidden):
        if package / "include" in file.name.parents:
            raise HarnessError(say("cases.package-include", file=file.shown))
        if judged.isdisjoint(file.name.parents):
            continue
        if any(up.suffix == ".files" for up in file.name.parents):
            raise HarnessError(say("cases.package-files", file=file.shown))
        if file.name.suffix == ".yaml" and _words(_text(file), "args"):
            raise HarnessError(say("cases.package-args", file=file.shown))


def default_leniency(flags: Sequence[str]) -> Leniency:
    """The format's default validator: tokens, in either letter case, unless its flags differ."""
    leniency = Leniency("case_sensitive" not in flags, "space_change_sensitive" not in flags)
    rest = (flag for flag in flags if flag not in ("case_sensitive", "space_change_sensitive"))
    for flag in rest:
        try:
            errors: dict[str, Any] = dict.fromkeys(_TOLERANCES[flag], float(next(rest, "")))
        except (KeyError, ValueError) as error:
            raise HarnessError(say("cases.validator-flag", flag=flag)) from error
        leniency = dataclasses.replace(leniency, **errors)
    return leniency


def _validators(files: Sequence[File], package: PurePosixPath, name: str) -> list[list[File]]:
    """`output_validator` is one program; `output_validators` has a file or folder for each."""
    programs: dict[str, list[File]] = {}
    for file in files:
        if package / name in file.name.parents and not file.is_hidden:
            program = file.name.relative_to(package / name).parts[0] if name.endswith("s") else ""
            programs.setdefault(program, []).append(file)
    return list(programs.values())


def _text(file: File | None) -> str:
    return clean(file.read(1), file.shown).decode(errors="replace") if file else ""


def _words(yaml: str, key: str) -> list[str]:
    """A key's value, in words: a scalar, a [list], or lines that are indented or start with -."""
    bare = re.sub(r"(?m)(?:^|[ \t])#.*", "", yaml)
    value = re.search(
        rf"(?m)(?:^([ \t]*)|[{{,] *){key}[ \t]*:([^}}\n]*(?:\n\1(?:[ \t]|- ).*)*)", bare
    )
    words = re.findall(r"""[^\s,\[\]"']+""", value[2]) if value else []
    return [word for word in words if word not in ("-", ">", "|", ">-", "|-")]


def _limit(words: Sequence[str], most: int, settings: File) -> float | None:
    if not words:
        return None
    if not (re.fullmatch(r"[0-9]+\.?[0-9]*", words[0]) and 0 < float(words[0]) <= most):
        raise HarnessError(say("cases.bad-limit", file=settings.shown, value=words[0], most=most))
    return float(words[0])
