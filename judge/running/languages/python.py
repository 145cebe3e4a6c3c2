"""Python, on the harness's own interpreter or on the one that --python names."""

from __future__ import annotations

import functools
import re
import sys
from collections.abc import Sequence

from judge.message import say
from judge.running import access, calling, compilers, tools
from judge.running.program import CompileError, Crash, Language, Program, Source

_COPY = "submission-main.py"  # with a hyphen, so that no import finds it
# -E ignores PYTHONPATH and its like. Modules from `pip install --user` are still found.
_FLAGS = ("-E", "-B", "-X", "utf8")
_CHECK = f"""import importlib.util, sys
try: compile(importlib.util.decode_source(open("source", "rb").read()), {_COPY!r}, "exec")
except Exception as error: sys.exit("error: %s" % error)"""
_ASK = "import sys; print('places:', sys.executable, *sys.path, sep=chr(10))"
_OWN_LINE = re.compile(rf'{re.escape(_COPY)}", line (\d+)')
_EXCEPTION = re.compile(r"^([A-Za-z_][\w.]*)(?::.*)?$", re.MULTILINE)
_KINDS = {
    "IndexError": "index",
    "RecursionError": "recursion",
    "MemoryError": "memory",
    "EOFError": "input",
    "ZeroDivisionError": "arithmetic",
    "ModuleNotFoundError": "missing-module",
}


def _build(source: Source, _: Sequence[str]) -> Program:
    interpreter = sys.executable
    needs: list[str] = []
    if source.options.python or source.options.hidden is not None:
        interpreter, *needs = _places(source.options.python or interpreter)
        needs += access.tool_parts(interpreter)
    files = {"source": source.text, **calling.files_of(source, _COPY)}
    folder, _ = compilers.compiled(
        [interpreter, *_FLAGS, "-S", "-W", "ignore", "-c", _CHECK], files
    )
    return Program(source, (interpreter, *_FLAGS, str(folder / _COPY)), "", folder, tuple(needs))


@functools.cache
def _places(name: str) -> list[str]:
    """The real interpreter, which a version manager's script may stand for, then its modules."""
    found = tools.find(name)
    try:
        printed = compilers.call([found, *_FLAGS, "-c", _ASK])
        if "places:\n" not in printed:
            raise CompileError(printed)
    except CompileError as error:
        raise tools.broken(found, error) from error
    return list(filter(None, printed.partition("places:\n")[2].splitlines()))


def _read_crash(stderr: str) -> Crash | None:
    _, heading, traceback = stderr.rpartition("Traceback (most recent call last):")
    exception = _EXCEPTION.search(traceback)
    if not (heading and exception):
        return Crash("memory", 0, "MemoryError") if stderr.endswith("MemoryError\n") else None
    lines = _OWN_LINE.findall(traceback)
    kind = "file-size" if "File too large" in exception[0] else _KINDS.get(exception[1], "other")
    return Crash(kind, int(lines[-1]) if lines else 0, exception[0])


PYTHON = Language(
    (".py",),
    _build,
    say("running.python-speed-advice"),
    say("running.python-stack-advice"),
    _read_crash,
    start_seconds=0.15,
)
