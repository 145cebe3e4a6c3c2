"""Runs many Python programs in one process, on the user's interpreter. host.py has the protocol."""

from __future__ import annotations

import _thread
import ast
import binascii
import builtins
import contextlib
import os
import sys
import threading
import time
from typing import Any

_OUTPUT, _PROGRAM = "mazekit-output", "mazekit-{}.py"
_open = open
_deadlines: list[float] = []  # the running request's, if there is one


def _watch() -> None:
    while True:
        time.sleep(0.002)
        for deadline in _deadlines[:]:
            if time.process_time() > deadline + 0.5:  # it catches every exception
                os._exit(1)
            if time.process_time() > deadline:
                _thread.interrupt_main()


def _open_without_closing(file: Any, *arguments: Any, **options: Any) -> Any:
    """`open(0)` must leave standard input open for the next program."""
    if file in (0, 1):
        options["closefd"] = False
    return _open(file, *arguments, **options)


def _attach(descriptor: int, path: str, mode: str) -> Any:
    with _open(path, mode + "b") as file:
        os.dup2(file.fileno(), descriptor)
    return _open(descriptor, mode, encoding="utf-8", closefd=False)


def _import_ahead(path: str) -> None:
    """Or the first request alone would pay for the modules."""
    with contextlib.suppress(Exception), _open(path, "rb") as file:
        for node in ast.walk(ast.parse(file.read())):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                with contextlib.suppress(Exception):
                    exec(compile(ast.Module([node], []), path, "exec"), {})


def _execute(path: str, seconds: float) -> str:
    scope = {"__name__": "__main__", "__file__": path}
    try:
        with _open(path, "rb") as file:
            program = compile(file.read(), path, "exec", dont_inherit=True)
        _deadlines.append(time.process_time() + seconds)
        try:
            exec(program, scope)
        finally:
            _deadlines.clear()
            sys.setrecursionlimit(1000)
            scope.clear()
    except SystemExit as stop:
        return "failed" if stop.code else "ended"
    except KeyboardInterrupt:
        return "slow"
    except BaseException:
        return "failed"
    return "ended"


def main() -> None:
    requests = [line.split() for line in sys.stdin.read().splitlines()]
    replies = os.fdopen(os.dup(1), "wb")
    _import_ahead(_PROGRAM.format(requests[0][0]))
    threading.Thread(target=_watch, daemon=True).start()
    vars(builtins)["open"] = _open_without_closing
    # A program starts a thread only to get a larger stack, and then the watch could not stop it.
    for name, method in (("start", threading.Thread.run), ("join", lambda *_: None)):
        setattr(threading.Thread, name, method)
    sys.setswitchinterval(0.001)
    for variant, case, milliseconds, ends_if_slow in requests:
        sys.stdin = _attach(0, case, "r")
        sys.stdout = output = _attach(1, _OUTPUT, "w")
        started = time.process_time()
        state = _execute(_PROGRAM.format(variant), int(milliseconds) / 1000)
        used = (time.process_time() - started) * 1000
        output.close()
        with _open(_OUTPUT, "rb") as file:
            printed = file.read() if state == "ended" else b""
        replies.write(f"mazekit-run {state} {used:.0f} ".encode() + binascii.b2a_base64(printed))
        replies.flush()
        if state == "slow" and ends_if_slow == "1":
            return


if __name__ == "__main__":
    main()
