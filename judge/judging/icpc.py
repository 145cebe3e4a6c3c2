"""What an ICPC/Kattis package says of how to judge. A package is known by its problem.yaml."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

from judge.cases.case import Case
from judge.judging.checkers import ICPC, checker_of
from judge.judging.plan import Plan
from judge.judging.results import ACCEPTED, Outcome
from judge.judging.text import EXACT, Leniency
from judge.judging.tree import File
from judge.message import HarnessError, say

_GROUP_FILES = ("testdata.yaml", "test_group.yaml")
_FLAGS = "output_validator_(?:flags|args)"
_USUAL_MEMORY_MB = 2048  # the typical default that the format names
_TOLERANCES = {
    "float_tolerance": ("absolute_error", "relative_error"),
    "float_absolute_tolerance": ("absolute_error",),
    "float_relative_tolerance": ("relative_error",),
}


def find_package(files: Sequence[File]) -> File | None:
    folders = {up.parent for file in files for up in file.name.parents if up.name == "data"}
    found = [f for f in files if f.name.name == "problem.yaml" and f.name.parent in folders]
    if len(found) > 1:
        raise HarnessError(say("cases.two-packages", first=found[0].shown, second=found[1].shown))
    return found[0] if found else None


def judged_folders(package: File) -> list[PurePosixPath]:
    return [package.name.parent / "data" / group for group in ("sample", "secret")]


def as_package_says(
    plan: Plan, package: File, files: Sequence[File], includes: Sequence[str]
) -> Plan:
    """With its limits and, unless the plan has its own way to compare, its validators."""
    folder, settings = package.name.parent, _text(package)
    kind = _words(settings, "validation") + _words(settings, "type")
    if unsupported := {"interactive", "multi-pass", "submit-answer"}.intersection(kind):
        raise HarnessError(say("cases.package-kind", file=package.shown, kind=min(unsupported)))
    programs = _validators(files, folder, "custom" in kind)
    if "custom" in kind and not programs:
        raise HarnessError(say("cases.no-validator", file=package.shown))
    _require_plain_runs(files, package)
    beside = {file.name.name: file for file in files if file.name.parent == folder}
    seconds = [
        *_words(settings, "time_limit"),
        *_text(beside.get(".timelimit")).split(),
        *_words(_text(beside.get("domjudge-problem.ini")).replace("=", ":"), "timelimit"),
    ]
    memory_mb = int(_limit(_words(settings, "memory"), 1 << 20, package) or _USUAL_MEMORY_MB)
    plan = plan.within(_limit(seconds, 3600, package), memory_mb)
    if not isinstance(plan.compare, Leniency):
        return plan
    if plan.compare != EXACT:
        return plan._replace(compare=dataclasses.replace(plan.compare, any_spacing=True))
    validators = [checker_of(program, ICPC, includes) for program in programs]
    own_flags = {
        file.name.parent if file.name.name in _GROUP_FILES else file.name: _words(text, _FLAGS)
        for file in files
        if file.name.suffix == ".yaml"
        and re.search(rf"(?m)^[^#\n]*\b{_FLAGS} *:", text := _text(file))
    }

    def validate(case: Case, output: bytes) -> Outcome:
        """The problem's flags, then those of the case or else of the nearest group that has any."""
        own = folder / "data" / f"{case.name}.yaml"
        nearest = next((own_flags[at] for at in (own, *own.parents) if at in own_flags), [])
        flags = _words(settings, "validator_flags") + nearest
        if not validators:
            return _default_validator(flags)(case, output)
        outcomes = (validator(case, output, flags) for validator in validators)
        return next((outcome for outcome in outcomes if outcome.verdict != "AC"), ACCEPTED)

    note = say("cases.by-validator" if validators else "cases.by-default-validator")
    return plan._replace(compare=validate, notes=(note,))


def _require_plain_runs(files: Sequence[File], package: File) -> None:
    """A program here gets its input and nothing else."""
    judged = judged_folders(package)
    for file in files:
        is_code = file.is_in(package.name.parent / "include")
        is_file = any(up.suffix == ".files" for up in file.name.parents)
        has_arguments = file.name.suffix == ".yaml" and _words(_text(file), "args")
        if not file.is_hidden and (is_code or (file.is_in(*judged) and (is_file or has_arguments))):
            raise HarnessError(say("cases.not-only-input", file=file.shown))


def _default_validator(flags: Sequence[str]) -> Leniency:
    """Tokens, in either letter case, unless its flags differ."""
    leniency = Leniency("case_sensitive" not in flags, "space_change_sensitive" not in flags)
    rest = (flag for flag in flags if flag not in ("case_sensitive", "space_change_sensitive"))
    for flag in rest:
        try:
            errors: dict[str, Any] = dict.fromkeys(_TOLERANCES[flag], float(next(rest, "")))
        except (KeyError, ValueError) as error:
            raise HarnessError(say("cases.validator-flag", flag=flag)) from error
        leniency = dataclasses.replace(leniency, **errors)
    return leniency


def _validators(files: Sequence[File], folder: PurePosixPath, is_custom: bool) -> list[list[File]]:
    """`output_validator` is one program; `output_validators` has a file or folder for each."""
    shown = [file for file in files if not file.is_hidden]
    if one := [file for file in shown if file.is_in(folder / "output_validator")]:
        return [one]
    programs: dict[str, list[File]] = {}
    for file in shown:
        if is_custom and file.is_in(folder / "output_validators"):
            programs.setdefault(file.name.relative_to(folder).parts[1], []).append(file)
    return list(programs.values())


def _text(file: File | None) -> str:
    return file.cleaned(1).decode(errors="replace") if file else ""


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
