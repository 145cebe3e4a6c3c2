"""Other people's programs that judge an output: testlib's, HUSTOJ's and an ICPC package's."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.cases.case import Case
from judge.judging.plan import Plan
from judge.judging.results import Outcome
from judge.judging.tree import File
from judge.judging.verdicts import run_outcome
from judge.message import HarnessError, say
from judge.running import access, cache, compilers
from judge.running.build import LANGUAGES, CompileError, Options, build, read_source
from judge.running.runner import Limits, Runner

_LIMITS = Limits(seconds=10, memory_mb=1024, stack_mb=256, output_mb=512, wall_seconds=10)
_PROGRAM_LIMIT_MB = 16
_MESSAGE = "judgemessage.txt"
# testlib's _pc(n) exits with n, which may be the status of any verdict, so its words decide.
_PARTIAL_CREDIT = re.compile(r"^partially correct \(\d+\)", re.MULTILINE)


class Convention(NamedTuple):
    """How a checker is called. An exit code that has no verdict is a fault of the checker."""

    arguments: tuple[str, ...]  # without "output", the output is standard input
    verdicts: dict[int, str]


# 4 is "dirt" after the answer, 7 is points, and 8 is an unexpected end of file.
TESTLIB = Convention(
    ("input", "output", "answer"), {0: "AC", 1: "WA", 2: "PE", 4: "PE", 7: "WA", 8: "PE"}
)
HUSTOJ = Convention(("input", "answer", "output"), {**dict.fromkeys(range(256), "WA"), 0: "AC"})
ICPC = Convention(("input", "answer", os.curdir + os.sep), {42: "AC", 43: "WA"})
# The names under which Luogu, Polygon and HUSTOJ keep a checker with the cases.
_NAMES = {"checker.cpp": TESTLIB, "check.cpp": TESTLIB, "spj.cc": HUSTOJ, "spj.c": HUSTOJ}


@dataclasses.dataclass
class Checker:
    command: Sequence[str]
    convention: Convention

    def __call__(self, case: Case, output: bytes, flags: Sequence[str] = ()) -> Outcome:
        answer = case.read_expected().text.encode(errors="surrogateescape")
        contents = {"input": case.read_input(), "output": output, "answer": answer}
        files = {name: contents.pop(name) for name in contents.keys() & self.convention.arguments}
        with Runner([*self.command, *self.convention.arguments, *flags], keeps=_MESSAGE) as runner:
            check = runner.run(contents.get("output", b""), _LIMITS, files)
        last_line = (check.stderr or check.output).strip().rpartition("\n")[2][:300]
        said = " ".join(check.kept.decode(errors="replace")[:1000].split()) or last_line
        is_partial = self.convention == TESTLIB and (
            check.exit_code == 7 or _PARTIAL_CREDIT.search(check.stderr) is not None
        )
        verdict = "WA" if is_partial else self.convention.verdicts.get(check.exit_code)
        # An uncaught Python exception exits with 1, which would read as "wrong answer".
        is_meant = verdict and "Traceback (most recent" not in check.stderr
        fault = run_outcome(check._replace(exit_code=0) if is_meant else check, _LIMITS)
        if fault or not verdict:
            reason = fault.detail if fault else say("cases.not-42")
            failed = say("cases.checker-failed", case=case.name, fault=reason)
            raise HarnessError(say("cases.it-said", fault=failed, words=said) if said else failed)
        key = "cases.partial-credit" if is_partial else "cases.checker-says"
        return Outcome(verdict, say(key, words=said[:300]) if said or is_partial else "")


class CheckerDoesNotBuild(HarnessError):
    pass


def checker_at(path: Path, includes: Sequence[str]) -> Checker:
    """An executable as it is; a source file built with the headers beside it in reach."""
    if path.suffix.lower() in LANGUAGES:
        source = read_source(path, Options(include=(str(path.parent), *includes)))
        with _building(str(path)):
            return Checker(build(source, ["-O2"]).command, TESTLIB)
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise HarnessError(say("cases.not-a-checker", path=str(path)))
    return Checker([str(path.absolute())], TESTLIB)


def with_checker_among(
    plan: Plan, files: Sequence[File], inputs: Sequence[File], includes: Sequence[str]
) -> Plan:
    """A checker that came with the cases is used if they are all in its folder, and it builds."""
    found = [file for name in _NAMES for file in files if file.name.name == name]
    for file in found:
        if all(each.is_in(file.name.parent) for each in inputs):
            places = (file.name.parent, file.name.parent / "files")  # Polygon's place for testlib.h
            headers = [h for h in files if h.name.suffix == ".h" and h.name.parent in places]
            try:
                checker = checker_of([file, *headers], _NAMES[file.name.name], includes)
            except CheckerDoesNotBuild as error:
                return plan.warning(say("cases.as-text", fault=error.message))
            return plan._replace(compare=checker, notes=(say("cases.by-checker", file=file.shown),))
    return plan.warning(say("cases.checker-unused", file=found[0].shown)) if found else plan


def checker_of(files: Sequence[File], convention: Convention, includes: Sequence[str]) -> Checker:
    """A program that came with the cases: by its `build` script if it has one, else its sources."""
    shown = os.path.commonpath([file.shown for file in files if file.name.suffix != ".h"] or ["."])
    folder, names = _unpacked(files, shown)
    sources = [name for name in names if Path(name).suffix.lower() in LANGUAGES]
    if ("build" in names or ("run" in names and not sources)) and shutil.which("sh"):
        return Checker(["sh", "-c", 'exec "$0" "$@"', str(folder / "run")], convention)
    scripts = [name for name in sources if name.endswith(".py")]
    mains = [name for name in scripts if len(scripts) == 1 or name in ("main.py", "__main__.py")]
    if mains:
        return Checker([sys.executable, "-B", str(folder / mains[0])], convention)
    if scripts or not sources:
        raise CheckerDoesNotBuild(say("cases.no-main", path=shown))
    places = dict.fromkeys(str((folder / name).parent) for name in names)
    longest_suffix = max(sources, key=lambda name: len(Path(name).suffix))  # C++ before C
    source = read_source(folder / longest_suffix, Options(include=(*places, *includes)))
    if len(sources) > 1:
        whole = "".join(f'#include "{(folder / name).as_posix()}"\n' for name in sources)
        source = source._replace(text=whole.encode())
    with _building(shown):
        return Checker(build(source, ["-O2"]).command, convention)


def _unpacked(files: Sequence[File], shown: str) -> tuple[Path, list[str]]:
    """A copy in the cache, where its build script changes nothing of the user's."""
    top = Path(os.path.commonpath([file.name.parent for file in files])).as_posix()
    contents = {str(file.name.relative_to(top)): file.read(_PROGRAM_LIMIT_MB) for file in files}

    def unpack(folder: Path) -> None:
        for name, data in contents.items():
            path = folder / name
            if not path.is_relative_to(folder):  # on Windows, a name such as C:/a
                raise HarnessError(say("cases.zip-name", path=files[0].root, name=name))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.replace(b"\r\n", b"\n") if data.startswith(b"#!") else data)
            path.chmod(0o755)
        if "build" in contents and shutil.which("sh"):
            environment = access.program_environment()
            compilers.call(["sh", "-c", "./build"], folder, environment=environment)

    with _building(shown):
        return cache.entry(("checker", *contents.items()), unpack), list(contents)


@contextlib.contextmanager
def _building(shown: str) -> Iterator[None]:
    try:
        yield
    except CompileError as error:
        lacks_testlib = re.search(r"testlib\.h(: No such file|' file not found)", str(error))
        key = "cases.no-testlib" if lacks_testlib else "cases.checker-unbuilt"
        raise CheckerDoesNotBuild(say(key, path=shown, reason=error.first_line)) from error
