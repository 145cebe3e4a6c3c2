"""Commands that are printed for the user to type next."""

from __future__ import annotations

import os
import shutil

from judge import platforms
from judge.paths import CALLED_AS


def judge_command(*words: str) -> str:
    """The judge as it was called. A shell passes the full path of what it found on PATH."""
    path = CALLED_AS
    folder, name = os.path.split(path)
    if folder == os.getcwd():
        path = os.path.join(os.curdir, name)
    elif shutil.which(name) == path:
        path = name
    return platforms.join_command([path, *words])


def as_argument(file: str) -> str:
    return f"./{file}" if file.startswith("-") else file
