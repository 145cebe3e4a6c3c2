"""What an export holds, and putting it on disk whole or not at all."""

from __future__ import annotations

import functools
import io
import os
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.cases.case import Case, mazes_of
from judge.cases.listing import problem_cases
from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.judging.plan import Progress
from judge.message import Text, say
from judge.paths import ROOT
from judge.user_files import write_whole


class Package(NamedTuple):
    files: dict[str, bytes]  # by path inside the package
    summary: list[Text]
    warnings: list[Text]


def exported_cases(problem: Problem, progress: Progress) -> list[Case]:
    """In judging order, and each input once."""
    cases, by_input = problem_cases(problem), dict[str, Case]()
    for number, case in enumerate(cases, 1):
        progress(say("export.writing", number=number, count=len(cases)))
        # An official sample may be spaced more freely than a validator allows.
        text = problem.write(mazes_of(problem, case.name, case.read_input()))
        expected = functools.partial(Expected, case.read_expected().text)
        by_input.setdefault(text, Case(case.name, len(text), text.encode, expected))
    return list(by_input.values())


def case_files(case: Case, stem: str, suffix: str) -> dict[str, bytes]:
    answer = (case.read_expected().text.removesuffix("\n") + "\n").encode(errors="surrogateescape")
    return {f"{stem}.in": case.read_input(), f"{stem}.{suffix}": answer}


def licence(comment: str) -> str:
    lines = ["", *(ROOT / "LICENSE").read_text("utf-8").splitlines()]
    return "".join(f"{comment} {line}".rstrip() + "\n" for line in lines)


def save(package: Package, path: Path, as_zip: bool) -> None:
    if as_zip:
        write_whole(path, _zipped(package.files))
        return
    draft = path.with_name(f".mazekit-{os.urandom(6).hex()}")
    try:
        for name, data in package.files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).touch(_mode(data))
            (draft / name).write_bytes(data)
        draft.rename(path)  # of all that may have taken the name, it replaces only an empty folder
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _mode(data: bytes) -> int:
    return 0o755 if data.startswith(b"#!/") else 0o644


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)  # undated, so the same package is the same file
            member.external_attr = (0o100000 | _mode(data)) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return written.getvalue()
