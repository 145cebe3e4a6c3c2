"""The samples and limits that the editor extension cph saves as .cph/.SOURCE_HASH.prob."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import NamedTuple

from judge.message import HarnessError, say
from judge.user_files import read_text

SUFFIX = ".prob"
_LIMIT_MB = 64
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


class Saved(NamedTuple):
    tests: list[tuple[str, str]]  # each input with its output
    seconds: float | None
    memory_mb: int | None


def saved_files(place: Path, source: str = "") -> list[Path]:
    """`place` is such a file, a .cph folder or the folder that holds one.

    Where some were saved for a source file of this name, the others are left out.
    """
    if not place.is_dir():
        return [place] if place.suffix == SUFFIX else []
    found = sorted([*place.glob(f".*{SUFFIX}"), *place.glob(f".cph/.*{SUFFIX}")])
    own = [path for path in found if path.stem.rpartition("_")[0] == f".{Path(source).name}"]
    return own or found


def read_saved(path: Path) -> Saved:
    text = read_text(path, _LIMIT_MB)
    with contextlib.suppress(*_DAMAGE):
        saved = json.loads(text)
        tests = [(_text(test["input"]), _text(test["output"])) for test in saved["tests"]]
        # A problem that was made in the editor has cph's own limits, and not a statement's.
        limits = {} if saved.get("local") else saved
        seconds = float(limits.get("timeLimit") or 0) / 1000
        memory_mb = int(limits.get("memoryLimit") or 0)
        if tests := [test for test in tests if any(test)]:
            time_limit = seconds if 0 < seconds < 1000 else None
            return Saved(tests, time_limit, memory_mb if 0 < memory_mb < 65536 else None)
    raise HarnessError(say("file.cph-damaged", path=path))


def _text(saved: str) -> str:
    """cph may leave out the last line end."""
    return saved.replace("\r\n", "\n").removesuffix("\n") + "\n" if saved.strip() else ""
