"""Where the kit's files are, and where it may write."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
from pathlib import Path

from judge import platforms
from judge.message import HarnessError, say

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = ROOT / "problems"
SOLUTIONS = ROOT / "solutions"
CALLED_AS = os.environ.get("MAZEKIT_COMMAND", platforms.LAUNCHER)  # the launcher sets it

_ROOMY_BYTES = 512 << 20


def cache_directory(kind: str) -> Path:
    """Where generated files of one kind go."""
    chosen = os.environ.get("MAZEKIT_CACHE")
    directory = (Path(chosen).absolute() if chosen else _default_cache()) / kind
    directory.mkdir(parents=True, exist_ok=True)
    return directory


@functools.cache
def _default_cache() -> Path:
    own = [ROOT / "build"] if (ROOT / "Makefile").exists() else []  # an installed kit has none
    for place in itertools.chain(own, platforms.cache_places()):
        with contextlib.suppress(OSError):
            place.mkdir(mode=0o755, parents=True, exist_ok=True)
            if os.access(place, os.W_OK) and platforms.suits_cache(place):
                return place
    raise HarnessError(say("files.no-cache"))


def scratch_directory() -> Path:
    """Where temporary files go: the system's place, or the cache if that is short of room."""
    import tempfile

    system = Path(tempfile.gettempdir())
    if _free_bytes(system) >= _ROOMY_BYTES:
        return system
    return max(system, cache_directory("scratch"), key=_free_bytes)


def require_room(folder: Path, megabytes: int = 1) -> None:
    """On a full disk a write fails in silence, and a right program would look wrong."""
    if _free_bytes(folder) < megabytes << 20:
        raise HarnessError(say("files.disk-full", folder=folder))


def _free_bytes(folder: Path) -> int:
    import shutil

    usage = shutil.disk_usage(folder)
    return usage.free if usage.total else _ROOMY_BYTES  # some file systems report no size
