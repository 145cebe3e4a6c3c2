"""The files of a folder or of a zip, at any depth. A zip is read in place."""

from __future__ import annotations

import functools
import locale
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.message import HarnessError, say
from judge.user_files import TEXT_LIMIT_MB, clean, natural_key, read_bytes

MOST_FILES = 50_000
UNPACKED_LIMIT_MB = 4096

_NAMES_SHOWN = 5
_NOT_THE_USERS = re.compile(r"\.git|__MACOSX|__pycache__|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini")
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800  # flags of a zip's member


class File(NamedTuple):
    root: str  # the folder or the zip, as the user wrote it
    name: PurePosixPath  # below the root
    size: int
    member: int | None = None  # its place in the zip

    @property
    def shown(self) -> str:
        return os.path.join(self.root, *self.name.parts)

    @property
    def is_hidden(self) -> bool:
        return any(part.startswith(".") for part in self.name.parts)

    def is_in(self, *folders: PurePosixPath) -> bool:
        return any(self.name.parts[:-1][: len(top.parts)] == top.parts for top in folders)

    def require_size(self, limit_mb: int) -> None:
        if self.size > limit_mb << 20:
            raise HarnessError(say("files.too-large", path=self.shown, limit=limit_mb))

    def read(self, limit_mb: int = TEXT_LIMIT_MB) -> bytes:
        if self.member is None:
            return read_bytes(self.shown, limit_mb)
        self.require_size(limit_mb)
        archive = _opened(self.root, os.getpid())
        try:
            with archive.open(archive.infolist()[self.member]) as member:
                return member.read(self.size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise HarnessError(say("cases.zip-damaged", file=self.shown)) from error

    def cleaned(self, limit_mb: int = TEXT_LIMIT_MB) -> bytes:
        return clean(self.read(limit_mb), self.shown)


def some_names(files: Sequence[File]) -> tuple[str, ...]:
    names = [str(file.name) for file in files[:_NAMES_SHOWN]]
    return (*names, "...") if len(files) > _NAMES_SHOWN else tuple(names)


def files_of(root: str) -> list[File]:
    """In natural order: 2 before 10. What only a file manager or Git keeps is left out."""
    files = []
    try:
        for file in _zip_files(root) if os.path.isfile(root) else _folder_files(root):
            files.append(file)
            if len(files) > MOST_FILES:
                raise HarnessError(say("cases.too-many-files", folder=root, limit=MOST_FILES))
    except OSError as error:
        unreadable = say("files.unreadable", path=error.filename or root, reason=error.strerror)
        raise HarnessError(unreadable) from error
    return sorted(files, key=lambda file: natural_key(str(file.name)))


def _folder_files(root: str, *below: str, within: tuple[str, ...] = ()) -> Iterator[File]:
    """Links are followed, but not into a folder that the walk is `within` already."""
    folder = os.path.join(root, *below)
    real = os.path.realpath(folder)
    if real in within:
        return
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        if _NOT_THE_USERS.fullmatch(name):
            continue
        if os.path.isdir(path):
            yield from _folder_files(root, *below, name, within=(*within, real))
            continue
        # A link to nowhere is listed: it is an error only if it is read.
        status = os.stat(path) if os.path.exists(path) else os.lstat(path)
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)):
            raise HarnessError(say("cases.not-a-file", path=path))
        yield File(root, PurePosixPath(*below, name), status.st_size)


def _zip_files(root: str) -> Iterator[File]:
    try:
        members = _opened(root, os.getpid()).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise HarnessError(say("cases.not-a-zip", path=root)) from error
    if sum(member.file_size for member in members) > UNPACKED_LIMIT_MB << 20:
        raise HarnessError(say("cases.zip-too-large", path=root, limit=UNPACKED_LIMIT_MB))
    seen = set()
    for place, member in enumerate(members):
        text = _name_of(member)
        name = PurePosixPath(text.lstrip("/"))
        if text.endswith("/") or any(map(_NOT_THE_USERS.fullmatch, name.parts)):
            continue
        if name in seen or ".." in name.parts or not name.parts:
            raise HarnessError(say("cases.zip-name", path=root, name=text))
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if member.flag_bits & _ENCRYPTED or is_link or not is_plain:
            raise HarnessError(say("cases.zip-method", path=root, name=text))
        seen.add(name)
        yield File(root, name, member.file_size, place)


def _name_of(member: zipfile.ZipInfo) -> str:
    """A name that is not marked as UTF-8 is in the system's encoding, as file managers take it."""
    name = member.filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        raw = member.orig_filename.encode("cp437")
        name = raw.decode(locale.getpreferredencoding(), "surrogateescape")
    return name.replace("\\", "/")  # as Windows PowerShell writes them


@functools.cache
def _opened(path: str, process: int) -> zipfile.ZipFile:
    """Once for each process, since forked ones would share a position in the file."""
    return zipfile.ZipFile(path)
