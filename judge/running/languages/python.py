"""Python, on the harness's own interpreter or on the one that --python names."""

from __future__ import annotations

import functools
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from judge import platforms
from judge.errors import HarnessError
from judge.message import say
from judge.paths import scratch_directory
from judge.running import access, cache, calling, compilers, tools
from judge.running.languages.command import launch_as_is
from judge.running.program import CompileError, Crash, Language, Program, Source, with_own_name

_COPY = "submission-main.py"  # with a hyphen, so that no import finds it
# -E ignores PYTHONPATH and its like. Modules from `pip install --user` are still found.
_FLAGS = ("-E", "-B", "-X", "utf8")
_CHECK = f"""import sys
try: compile(open({_COPY!r}, "rb").read(), {_COPY!r}, "exec")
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
    interpreter, whole = sys.executable, calling.files_of(source, _COPY)[_COPY]
    needs: list[str] = []
    if source.options.python or source.options.hidden is not None:
        interpreter, *needs = _places(source.options.python or interpreter)
        needs += access.tool_parts(interpreter)

    def check_and_copy(folder: Path) -> None:
        (folder / _COPY).write_bytes(source.text)
        if source.options.python:
            compilers.call([interpreter, *_FLAGS, "-W", "ignore", "-c", _CHECK], folder)
        else:
            _check_here(source.text)
        (folder / _COPY).write_bytes(whole)

    try:
        folder = cache.entry((tools.identity([interpreter]), whole), check_and_copy)
    except CompileError as error:
        raise CompileError(with_own_name(str(error), source), error.note) from None
    return Program(source, (interpreter, *_FLAGS, str(folder / _COPY)), "", (), folder, (*needs,))


@functools.cache
def _places(name: str) -> list[str]:
    """The real interpreter, which a version manager's script may stand for, then its modules."""
    found = platforms.find_program(name)
    if found is None:
        raise HarnessError(say("running.no-python", name=name))
    with tempfile.TemporaryDirectory(prefix="mazekit-", dir=scratch_directory()) as folder:
        try:
            printed = compilers.call([found, *_FLAGS, "-c", _ASK], Path(folder))
            if "places:\n" not in printed:
                raise CompileError(printed)
        except CompileError as error:
            broken = say("running.broken-python", name=found, reason=error.first_line)
            raise HarnessError(broken) from error
    return list(filter(None, printed.partition("places:\n")[2].splitlines()))


def _check_here(text: bytes) -> None:
    import warnings
    from importlib.util import decode_source

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(decode_source(text), _COPY, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError(f"error: {error}") from error


def _read_crash(program: Program, stderr: str) -> Crash | None:
    _, heading, traceback = stderr.rpartition("Traceback (most recent call last):")
    exception = _EXCEPTION.search(traceback)
    if not (heading and exception):
        return Crash("memory", 0, "MemoryError") if stderr.endswith("MemoryError\n") else None
    lines = _OWN_LINE.findall(traceback)
    kind = "file-size" if "File too large" in exception[0] else _KINDS.get(exception[1], "other")
    return Crash(kind, int(lines[-1]) if lines else 0, exception[0])


PYTHON = Language(
    "Python",
    (".py",),
    _build,
    launch_as_is,
    _read_crash,
    say("running.python-stack-advice"),
    say("running.python-speed-advice"),
    start_seconds=0.15,
)
