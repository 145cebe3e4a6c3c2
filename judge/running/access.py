"""What a started process may touch: its folder, the files that it may read, and its variables."""

from __future__ import annotations

import functools
import glob
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from judge import platforms

# Of the folder that a compiler or an interpreter is installed in.
_PARTS = (
    "bin",
    "sbin",
    "lib",
    "lib*[0-9]",
    "libexec",
    "include",
    "conf",
    "*-linux-*",
    "pyvenv.cfg",
)
_SEARCH_PATHS = ("LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
_real_path = functools.cache(os.path.realpath)


def program_environment(*more: str) -> dict[str, str]:
    """Only what finds an interpreter, its libraries, and modules from `pip install --user`."""
    names = ("PATH", "PYTHONUSERBASE", *platforms.NEEDED_VARIABLES, *more)
    return {"LANG": "C.UTF-8", **{name: os.environ[name] for name in names if name in os.environ}}


def compiler_environment(hidden: tuple[str, ...] | None) -> Mapping[str, str]:
    """In a class run only what finds its parts, since a source can make it print its variables."""
    if hidden is None:
        return os.environ
    return program_environment(*_SEARCH_PATHS, "SDKROOT", "DEVELOPER_DIR")


def tool_parts(executable: str) -> tuple[str, ...]:
    """What a tool in some PREFIX/bin needs. It may be a link into another such place."""
    paths = {Path(executable), Path(executable).resolve()}
    return (executable, *(part for path in paths for part in _parts_of(str(path.parent.parent))))


def readable(needed: Iterable[str], hidden: tuple[str, ...] | None) -> tuple[str, ...]:
    """The system's files and those needed, less what is hidden in them. None hides nothing."""
    if hidden is None:
        return (os.sep,)
    paths = map(_real_path, (*_system(), *needed))
    return tuple(piece for path in paths for piece in _pieces(path, hidden))


@functools.cache
def _parts_of(prefix: str) -> list[str]:
    return [path for part in _PARTS for path in glob.glob(os.path.join(glob.escape(prefix), part))]


@functools.cache
def _system() -> list[str]:
    searched = (path for name in _SEARCH_PATHS for path in os.getenv(name, "").split(os.pathsep))
    return [
        *(part for prefix in ("/", "/usr", "/usr/local") for part in _parts_of(prefix)),
        *(path for pattern in platforms.SYSTEM_FILES for path in glob.glob(pattern)),
        *filter(os.path.isabs, searched),
    ]


@functools.lru_cache(maxsize=1024)
def _pieces(path: str, hidden: tuple[str, ...]) -> list[str]:
    """A right covers a whole folder, so a folder with something hidden is given piece by piece."""
    if path in hidden or os.path.islink(path):
        return []
    if not any(secret.startswith(os.path.join(path, "")) for secret in hidden):
        return [path]
    names = os.listdir(path) if os.access(path, os.R_OK) else []
    return [piece for name in names for piece in _pieces(os.path.join(path, name), hidden)]
