"""Linux, macOS and their relatives. Each name has a twin in windows.py."""

from __future__ import annotations

import contextlib
import os
import shlex
import signal
import stat
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # these are slow to load, and `list` needs neither
    from multiprocessing.connection import Connection
    from subprocess import Popen

assert sys.platform != "win32"

SYSTEM = "posix"
RUNNER_FLAGS: tuple[str, ...] = ()
COMPILERS = {"c": "cc", "c++": "c++"}
LINK_FLAGS = ("-lm",)
LAUNCHER = "./judge.sh"
EXECUTABLE_SUFFIX = ""
NEEDED_VARIABLES: tuple[str, ...] = ("HOME", "LD_LIBRARY_PATH")  # of the user's, for any program
# What any program may read in a class run, besides programs, libraries and headers.
SYSTEM_FILES: tuple[str, ...] = (
    *("/usr/share", "/nix/store", "/proc", "/sys", "/dev/*random", "/dev/zero", "/etc/ld[.-]*"),
    *("/etc/localtime", "/etc/passwd", "/etc/nsswitch.conf", "/etc/crypto-policies"),
    *("/etc/java*", "/etc/python*", "/etc/pypy*", "/etc/clang*"),
    *("/System/Library", "/System/Volumes/Preboot", "/Library/Developer", "/Library/Apple"),
    *("/Applications/Xcode*.app", "/opt/homebrew", "/usr/local/Cellar", "/private/var/db/dyld"),
)

expand_wildcards = list  # in the arguments, where no shell has done so
split_command, join_command = shlex.split, shlex.join
path_for_compiler = os.path.abspath  # a full path, in a spelling that the compiler can open
error_text = os.strerror

_CRASHES: dict[int, str] = {
    signal.SIGSEGV: "memory",
    signal.SIGBUS: "memory",
    signal.SIGFPE: "arithmetic",
    signal.SIGABRT: "abort",
    signal.SIGKILL: "killed",
    signal.SIGTERM: "killed",
    signal.SIGXFSZ: "file-size",
    signal.SIGXCPU: "cpu",
}
_ON_MACOS = sys.platform == "darwin"
_STOP_SECONDS = 5  # for a worker to remove its files
_MACOS_LINKED_STACK_MB = 512  # the most that Apple's linker gives on arm64


def prepare_process() -> None:
    """End by exception, so that every runner kills its program and removes its files."""
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # as nohup leaves it
            signal.signal(stop, lambda number, _: sys.exit(128 + number))


def memory_mb() -> int:
    """Of this machine, or of the container that this process is in."""
    size = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with contextlib.suppress(OSError, ValueError):  # there is none, or it says "max"
        size = min(size, int(Path("/sys/fs/cgroup/memory.max").read_bytes()))
    return size >> 20


def locale_name() -> str:
    """The user's locale where no variable names it."""
    return ""


def source_encoding() -> str:
    """The encoding in which the user's editor opens a new source file."""
    return "utf-8"


def cache_places() -> Iterator[Path]:
    """Folders for the cache, the best first."""
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if os.path.isabs(base):
        yield Path(base, "mazekit")
    import tempfile

    yield Path(tempfile.gettempdir(), f"mazekit-cache-{os.getuid()}")


def suits_cache(folder: Path) -> bool:
    """Programs are run from the cache, so in a shared folder it must not be another user's."""
    is_shared = folder.parent.stat().st_mode & stat.S_ISVTX
    return not is_shared or folder.lstat().st_uid == os.getuid()


def find_program(name: str) -> str | None:
    import shutil

    found = shutil.which(name)
    return found and os.path.abspath(found)


def start_apart(command: Sequence[str], variables: Mapping[str, str], **more: Any) -> Popen[bytes]:
    """Start a process that Ctrl-C misses."""
    import subprocess

    return subprocess.Popen(command, env=variables, start_new_session=True, **more)


def crash_of(status: int) -> tuple[str, str]:
    """For a status from the runner: a key of the messages `crashes`, and the system's own name."""
    if status >= 0:
        return "", ""
    name = next((each.name for each in signal.Signals if each == -status), f"SIG{-status}")
    return _CRASHES.get(-status, "other"), name


def start_worker(
    serve: Callable[[], None], its_end: Connection, our_ends: Sequence[Connection]
) -> Callable[[], None]:
    """Run `serve` in a fork of this process. Returns the function that stops it."""
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        """Even one that got SIGKILL."""
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)

    def in_child() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C and stops it
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        for end in our_ends:
            end.close()
        threading.Thread(target=end_with_parent, daemon=True).start()
        serve()

    def stop() -> None:
        process.terminate()
        process.join(_STOP_SECONDS)
        process.kill()  # Python drops a SystemExit that arrives inside a finalizer
        process.join()

    process = multiprocessing.get_context("fork").Process(target=in_child, daemon=True)
    process.start()
    its_end.close()
    return stop


def stack_flags(stack_mb: int) -> tuple[str, ...]:
    """The flags that link a stack into a program, if the runner cannot set it from outside."""
    if _ON_MACOS and stack_mb > _hard_stack_mb():
        return (f"-Wl,-stack_size,{min(stack_mb, _MACOS_LINKED_STACK_MB) << 20:#x}",)
    return ()


def stack_given_mb(executable: str, wanted_mb: int, linked_here: bool) -> int:
    """The stack that a program really gets."""
    return min(wanted_mb, _MACOS_LINKED_STACK_MB if _ON_MACOS and linked_here else _hard_stack_mb())


def _hard_stack_mb() -> int:
    import resource

    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return sys.maxsize if hard == resource.RLIM_INFINITY else hard >> 20
