"""The cache of built things: a folder for each, checked before use, the oldest removed first.

Jobs share it without a lock. Only the job that makes a folder writes in it, and it seals the folder
last. Only the job that takes the seal away removes it.
"""

from __future__ import annotations

import atexit
import contextlib
import hashlib
import itertools
import os
import shutil
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from judge.message import HarnessError
from judge.paths import cache_directory, require_room

LIMIT_BYTES = 512 << 20
SEAL = ".seal"  # in each finished entry: the checksum of its other files
_READ_WHOLE_BYTES = 16 << 20  # of a larger file, such as a precompiled header, the size and time
_UNFINISHED_SECONDS = 3600
# Measuring the cache takes time, so each new entry adds a byte to this file for each block of its
# size, and the cache is measured only when it has grown by a sixteenth of the limit.
_GROWTH, _BLOCK_BYTES = ".growth", 16 << 10
_OVERSIZE = ".oversize"  # names the entries that last only until the command ends


def place(key: object) -> Path:
    return cache_directory("programs") / hashlib.sha256(repr(key).encode()).hexdigest()[:32]


def entry(key: object, fill: Callable[[Path], None]) -> Path:
    """A folder for this key. If each is unfinished or damaged, `fill` writes one more."""
    first = place(key)
    for number in itertools.count():
        folder = first.with_name(f"{first.name}{number}")
        if _is_sound(folder):
            with contextlib.suppress(OSError):
                os.utime(folder)
            return folder
        require_room(folder.parent)
        with contextlib.suppress(FileExistsError):
            folder.mkdir()
            break
    try:
        fill(folder)
        (folder / SEAL).write_bytes(_checksum(folder))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    _note_growth(folder)
    return folder


def sealed_at(folder: Path) -> int:
    """It changes when an entry is written again, and is 0 for one that has been removed."""
    with contextlib.suppress(FileNotFoundError):
        return (folder / SEAL).stat().st_mtime_ns
    return 0


def _files(folder: Path) -> list[Path]:
    return sorted(Path(inner, name) for inner, _, names in os.walk(folder) for name in names)


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for path in _files(folder):
        stat = path.stat()
        if stat.st_size > _READ_WHOLE_BYTES:
            checksum = zlib.crc32(b"%d %d" % (stat.st_size, stat.st_mtime_ns), checksum)
        elif path != folder / SEAL:
            checksum = zlib.crc32(path.read_bytes(), checksum)
    return b"%08x" % checksum


def _is_sound(folder: Path) -> bool:
    with contextlib.suppress(OSError):
        return (folder / SEAL).read_bytes() == _checksum(folder)
    return False


def _size(folder: Path) -> int:
    """Rounded up to blocks, since a disk does so too."""
    return (sum(file.stat().st_size for file in _files(folder)) // _BLOCK_BYTES + 1) * _BLOCK_BYTES


def _remove(folder: Path) -> None:
    with contextlib.suppress(OSError):  # another job was quicker, or Windows has it in use
        (folder / SEAL).unlink()
        shutil.rmtree(folder)


def _note_growth(folder: Path) -> None:
    root, size = folder.parent, _size(folder)
    if size > LIMIT_BYTES // 2:  # keeping it would push everything else out
        with (root / _OVERSIZE).open("a", encoding="ascii") as names:
            print(folder.name, file=names)
        return
    with (root / _GROWTH).open("ab") as growth:
        growth.write(bytes(size // _BLOCK_BYTES))
        if growth.tell() * _BLOCK_BYTES > LIMIT_BYTES // 16:
            growth.truncate(0)
            _trim(root, LIMIT_BYTES - LIMIT_BYTES // 16)


def _trim(root: Path, room: int) -> None:
    entries = []
    for path in root.glob("[!.]*"):
        with contextlib.suppress(OSError):
            used = path.stat().st_mtime
            if (path / SEAL).exists():
                entries.append((used, _size(path), path))
            elif time.time() - used > _UNFINISHED_SECONDS:  # its process was killed
                shutil.rmtree(path)
    for _, size, path in sorted(entries, reverse=True):
        room -= size
        if room < 0:
            _remove(path)


@atexit.register
def _remove_oversize() -> None:
    """Workers skip exit functions, so they leave the names in a file for the main process."""
    with contextlib.suppress(HarnessError, OSError):  # with no cache there is nothing to remove
        listed = cache_directory("programs") / _OVERSIZE
        names = listed.read_text("ascii").split()
        listed.unlink()
        for name in filter(str.isalnum, names):
            _remove(listed.parent / name)
