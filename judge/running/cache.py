"""The cache of built things: a folder for each, checked before use, the oldest removed first.

A folder comes and goes by one rename, so jobs share the cache without a lock.
"""

from __future__ import annotations

import atexit
import contextlib
import hashlib
import os
import shutil
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from judge import platforms
from judge.errors import HarnessError
from judge.paths import cache_directory, require_room

LIMIT_BYTES = 512 << 20
_SEAL = ".seal"  # in each entry: the checksum of its other files
_READ_WHOLE_BYTES = 16 << 20  # of a larger file, such as a precompiled header, the size and time
_UNFINISHED, _UNFINISHED_SECONDS = "unfinished-", 3600
# Measuring the cache takes time, so each new entry adds a byte to this file for each block of its
# size, and the cache is measured only when it has grown by a sixteenth of the limit.
_GROWTH, _BLOCK_BYTES = ".growth", 16 << 10
_OVERSIZE = ".oversize"  # names the entries that last only until the command ends


def place(key: object) -> Path:
    return cache_directory("programs") / hashlib.sha256(repr(key).encode()).hexdigest()[:32]


def entry(key: object, fill: Callable[[Path], None]) -> Path:
    """The folder for this key. If it is missing or damaged, `fill` writes it anew."""
    folder = place(key)
    if folder.exists():
        with contextlib.suppress(OSError):
            os.utime(folder)
        if _is_sound(folder):
            return folder
        _remove(folder)
    require_room(folder.parent)
    fresh = _unfinished_beside(folder)
    fresh.mkdir()  # mkdtemp would try names for ever in a folder that Windows refuses
    try:
        fill(fresh)
        (fresh / _SEAL).write_bytes(_checksum(fresh))
        platforms.rename(fresh, folder)
        _note_growth(folder)
    except OSError:
        if not _is_sound(folder):  # or else another job was quicker
            raise
    finally:
        shutil.rmtree(fresh, ignore_errors=True)  # `_trim` takes what Windows has in use
    return folder


def _unfinished_beside(folder: Path) -> Path:
    return folder.with_name(_UNFINISHED + os.urandom(6).hex())


def _files(folder: Path) -> list[Path]:
    return sorted(Path(inner, name) for inner, _, names in os.walk(folder) for name in names)


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for path in _files(folder):
        stat = path.stat()
        if stat.st_size > _READ_WHOLE_BYTES:
            checksum = zlib.crc32(b"%d %d" % (stat.st_size, stat.st_mtime_ns), checksum)
        elif path != folder / _SEAL:
            checksum = zlib.crc32(path.read_bytes(), checksum)
    return b"%08x" % checksum


def _is_sound(folder: Path) -> bool:
    with contextlib.suppress(OSError):
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    return False


def _size(folder: Path) -> int:
    """Rounded up to blocks, since a disk does so too."""
    return (sum(file.stat().st_size for file in _files(folder)) // _BLOCK_BYTES + 1) * _BLOCK_BYTES


def _remove(folder: Path) -> None:
    with contextlib.suppress(OSError):  # it is gone already, or Windows has it in use
        shutil.rmtree(folder.rename(_unfinished_beside(folder)))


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
            if not path.name.startswith(_UNFINISHED):
                entries.append((used, _size(path), path))
            elif time.time() - used > _UNFINISHED_SECONDS:  # its process was killed
                _remove(path)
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
