"""A program that is built already, in any language: what --command names."""

from __future__ import annotations

import os
from collections.abc import Sequence

from judge.message import say
from judge.running import tools
from judge.running.program import Language, Program, Source


def _build(source: Source, _: Sequence[str]) -> Program:
    """The program runs in an empty folder, so a word that names a file gets its full path."""
    name, *arguments = tools.split(source.name) or [""]
    own_files = source.options.files or ()
    full = [
        os.path.abspath(word) if os.path.exists(word) and word not in own_files else word
        for word in arguments
    ]
    return Program(source, (tools.find(name), *full))


COMMAND = Language((), _build, say("running.command-speed-advice"), start_seconds=0.3)
