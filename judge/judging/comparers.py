"""How the outputs on a user's own cases are judged: by the flags, or as the folder says."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.cases.case import Case
from judge.judging.checkers import (
    HUSTOJ,
    ICPC,
    TESTLIB,
    Checker,
    CheckerDoesNotBuild,
    checker_of,
)
from judge.judging.folder import Folder
from judge.judging.icpc import Package, default_leniency
from judge.judging.plan import Comparer
from judge.judging.results import ACCEPTED, Outcome
from judge.judging.text import EXACT
from judge.judging.tree import File
from judge.message import Text, say
from judge.running.runner import Run

# The names under which Luogu, Polygon and HUSTOJ keep a checker with the cases.
_CHECKERS = {"checker.cpp": TESTLIB, "check.cpp": TESTLIB, "spj.cc": HUSTOJ, "spj.c": HUSTOJ}


class Choice(NamedTuple):
    compare: Comparer
    notes: tuple[Text, ...] = ()
    warnings: tuple[Text, ...] = ()


def comparer_of(folder: Folder, includes: Sequence[str]) -> Choice:
    if folder.package:
        return _by_package(folder, folder.package, includes)
    found = [file for name in _CHECKERS for file in folder.files if file.name.name == name]
    for file in found:
        if all(pair.input.name.is_relative_to(file.name.parent) for pair in folder.pairs):
            return _by_checker(folder, file, includes)
    unused = (say("cases.checker-unused", file=file.shown) for file in found[:1])
    return Choice(EXACT, warnings=tuple(unused))


def _by_checker(folder: Folder, file: File, includes: Sequence[str]) -> Choice:
    places = (file.name.parent, file.name.parent / "files")  # Polygon has testlib.h in files/
    headers = [h for h in folder.files if h.name.suffix == ".h" and h.name.parent in places]
    try:
        checker = checker_of([file, *headers], _CHECKERS[file.name.name], includes)
    except CheckerDoesNotBuild as error:
        return Choice(EXACT, warnings=(say("cases.as-text", fault=error.message),))
    return Choice(checker, notes=(say("cases.by-checker", file=file.shown),))


def _by_package(folder: Folder, package: Package, includes: Sequence[str]) -> Choice:
    flags = {
        case.name: package.flags_for(pair.input) for case, pair in zip(folder.cases, folder.pairs)
    }
    validators = [checker_of(files, ICPC, includes) for files in package.validators]
    note = say("cases.by-validator") if validators else say("cases.by-default-validator")
    return Choice(functools.partial(_validate, validators, flags), notes=(note,))


def _validate(
    validators: Sequence[Checker], flags: Mapping[str, list[str]], case: Case, data: bytes, run: Run
) -> Outcome:
    if not validators:
        return default_leniency(flags[case.name])(case, data, run)
    outcomes = (validator(case, data, run, flags[case.name]) for validator in validators)
    return next((outcome for outcome in outcomes if outcome.verdict != "AC"), ACCEPTED)
