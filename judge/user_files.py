"""A user's files: reading them however they were saved, writing them safely, and their order."""

from __future__ import annotations

import codecs
import errno
import os
import re
from pathlib import Path

from judge.message import HarnessError, Text, say

TEXT_LIMIT_MB = 256
_REASONS = {
    errno.ENOENT: say("files.missing"),
    errno.EACCES: say("files.not-permitted"),
    errno.EISDIR: say("files.is-folder"),
    errno.ENOSPC: say("files.no-space"),
}


def reason_of(error: OSError) -> Text:
    """The C library has its reasons in English only, so the common ones are in the catalogue."""
    return _REASONS.get(error.errno or 0, error.strerror or str(error))


def read_text(path: str | Path, limit_mb: int = TEXT_LIMIT_MB) -> str:
    """A user's text file, as `clean` leaves it. Bytes that are not UTF-8 stay distinct."""
    return clean(read_bytes(path, limit_mb), path).decode(errors="surrogateescape")


def read_bytes(path: str | Path, limit_mb: int = TEXT_LIMIT_MB) -> bytes:
    """A user's file as it is. A pipe or a device has no size, so the limit is on what is read."""
    limit = limit_mb << 20
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size <= limit:
                data = file.read(limit + 1)
                if len(data) <= limit:
                    return data
    except OSError as error:
        raise HarnessError(say("files.unreadable", path=path, reason=reason_of(error))) from error
    raise HarnessError(say("files.too-large", path=path, limit=limit_mb))


def write_whole(path: str | Path, data: bytes, replace: bool = False) -> None:
    """Whole or not at all. Without `replace`, a name that is taken raises FileExistsError."""
    if replace and os.path.isfile(path):
        old = Path(path).resolve()
        new = old.with_name(f"{old.name}.{os.urandom(6).hex()}.partial")
        try:
            write_whole(new, data)
            new.chmod(old.stat().st_mode)
            new.replace(old)
        finally:
            new.unlink(missing_ok=True)
    elif replace and os.path.lexists(path):  # such as a pipe
        Path(path).write_bytes(data)
    else:
        Path(path).touch(exist_ok=False)
        try:
            Path(path).write_bytes(data)
        except BaseException:
            os.remove(path)
            raise


def clean(data: bytes, name: str | Path) -> bytes:
    """Text as a judge would store it: no byte order mark, and LF line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise HarnessError(say("files.utf-16", path=name))
    return without_mark(data).replace(b"\r\n", b"\n")


def without_mark(data: bytes) -> bytes:
    """Without the byte order mark that some editors put before UTF-8."""
    return data.removeprefix(codecs.BOM_UTF8)


def natural_key(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", name.lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
