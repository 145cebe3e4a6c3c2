"""Windows, with a MinGW compiler. Each name has a twin in posix.py, which says what it is for."""

from __future__ import annotations

import contextlib
import ctypes
import glob
import io
import locale
import os
import shlex
import shutil
import stat
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

assert sys.platform == "win32"

import msvcrt  # noqa: E402 - after the assertion, for the type checker

SYSTEM = "windows"
RUNNER_FLAGS = ("-D__USE_MINGW_ANSI_STDIO=1", "-lpsapi", "-ladvapi32")
COMPILERS = {"c": "gcc", "c++": "g++"}
LINK_FLAGS = ("-lm", "-static")  # the compiler's own DLLs may not be on the PATH
LAUNCHER = ".\\judge.cmd"
EXECUTABLE_SUFFIX = ".exe"
NEEDED_VARIABLES = ("SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA")
SYSTEM_FILES: tuple[str, ...] = ()  # reading is not confined

error_text = ctypes.FormatError

_CRASHES = {
    0xC0000005: "memory",  # STATUS_ACCESS_VIOLATION
    0xC0000006: "memory",  # STATUS_IN_PAGE_ERROR
    0xC0000374: "memory",  # STATUS_HEAP_CORRUPTION
    0xC00000FD: "stack",  # STATUS_STACK_OVERFLOW
    0xC0000094: "arithmetic",  # STATUS_INTEGER_DIVIDE_BY_ZERO
    0xC0000095: "arithmetic",  # STATUS_INTEGER_OVERFLOW
    0xC0000409: "abort",  # STATUS_STACK_BUFFER_OVERRUN, which is how the UCRT aborts
    0x80000003: "other",  # STATUS_BREAKPOINT
    0xC000013A: "killed",  # STATUS_CONTROL_C_EXIT, with which the runner ends a program
}
_KERNEL = ctypes.WinDLL("kernel32")
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
_GBK = 936
# Under Program Files or a drive's root: Dev-C++ 5, Embarcadero's, Red Panda, Code::Blocks, MinGW.
_COMPILER_FOLDERS = (
    "Dev-Cpp/MinGW64/bin",
    "Dev-Cpp/MinGW32/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "RedPanda-Cpp/MinGW64/bin",
    "RedPanda-Cpp/MinGW32/bin",
    "CodeBlocks/MinGW/bin",
    "msys64/ucrt64/bin",
    "mingw64/bin",
    "MinGW/bin",
)


def prepare_process() -> None:
    """Make the console obey colours, and write to a pipe as `more` and PowerShell will read it."""
    for stream in (sys.stdout, sys.stderr):
        if stream.isatty():
            handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
            wanted = _ENABLE_VIRTUAL_TERMINAL_PROCESSING
            known = _KERNEL.GetConsoleMode(handle, ctypes.byref(mode))
            if not (known and _KERNEL.SetConsoleMode(handle, mode.value | wanted)):
                os.environ["TERM"] = "dumb"
        elif _KERNEL.GetConsoleOutputCP() == _GBK and stat.S_ISFIFO(
            os.fstat(stream.fileno()).st_mode
        ):
            assert isinstance(stream, io.TextIOWrapper)
            stream.reconfigure(encoding="gbk", errors="backslashreplace")


def expand_wildcards(arguments: Sequence[str]) -> list[str]:
    def matches(word: str) -> list[str]:
        is_pattern = "*" in word or "?" in word
        return sorted(glob.glob(word.replace("[", "[[]"))) if is_pattern else []

    return [name for word in arguments for name in matches(word) or [word]]


def memory_mb() -> int:
    status = (ctypes.c_uint64 * 8)(64)  # MEMORYSTATUSEX: its own size, then the machine's memory
    _KERNEL.GlobalMemoryStatusEx(status)
    return int(status[1]) >> 20


def locale_name() -> str:
    return locale.windows_locale.get(_KERNEL.GetUserDefaultUILanguage(), "")


def source_encoding() -> str:
    """Dev-C++ 5 reads only the system's code page. GB 18030 is GBK with all other letters."""
    uses_dev_cpp = "dev-cpp" in (find_program(COMPILERS["c"]) or "").lower()
    return "gb18030" if uses_dev_cpp and _KERNEL.GetACP() == _GBK else "utf-8"


def cache_places() -> Iterator[Path]:
    if os.environ.get("LOCALAPPDATA"):
        yield Path(os.environ["LOCALAPPDATA"], "mazekit")
    yield Path(tempfile.gettempdir(), "mazekit-cache")


def suits_cache(folder: Path) -> bool:
    """os.access calls every folder writable here, so a write is tried."""
    probe = folder / f"probe-{os.urandom(6).hex()}"
    probe.mkdir()
    probe.rmdir()
    return _is_in_code_page(path_for_compiler(folder))


def _is_in_code_page(path: str) -> bool:
    return path.encode("mbcs", "replace").decode("mbcs") == path


def split_command(line: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape, words.quotes = True, "", "", '"'
    return list(words)


def join_command(words: Sequence[str]) -> str:
    """For cmd and PowerShell alike. PowerShell runs no quoted program, so its folder is short."""
    program, *arguments = words
    folder, name = os.path.split(program)
    if _quoted(program) != program and folder:
        program = os.path.join(_short_path(folder), name)
    return " ".join(map(_quoted, (program, *arguments)))


def _quoted(word: str) -> str:
    is_plain = word and all(letter.isalnum() or letter in "-_.:/\\+~" for letter in word)
    return word if is_plain else '"' + word.replace('"', '""') + '"'


def find_program(name: str) -> str | None:
    found = shutil.which(name) or shutil.which(f"{name}.exe")
    if found is None and name in COMPILERS.values():
        found = shutil.which(name, path=os.pathsep.join(_usual_compiler_folders()))
    return found and os.path.abspath(found)


def _usual_compiler_folders() -> Iterator[str]:
    drives = ("C:\\", "D:\\")
    places = [os.environ.get(name) for name in ("ProgramFiles(x86)", "ProgramFiles")]
    places += [drive + name for drive in drives for name in ("", "Program Files (x86)")]
    for folder in _COMPILER_FOLDERS:
        yield from (os.path.join(place, folder) for place in places if place)


def path_for_compiler(path: str | Path) -> str:
    """Its short name, if need be: MinGW loses letters outside the code page, and some builds
    cannot link from a folder with a blank in its path."""
    full = os.path.abspath(path)
    return full if _is_in_code_page(full) and " " not in full else _short_path(full)


def _short_path(path: str) -> str:
    short = ctypes.create_unicode_buffer(32768)
    return short.value if _KERNEL.GetShortPathNameW(path, short, len(short)) else path


def start_apart(
    command: Sequence[str], variables: Mapping[str, str], **more: Any
) -> subprocess.Popen[bytes]:
    # A compiler's parts load DLLs from its folder. It stands first, or after the runner.
    folders = filter(None, map(os.path.dirname, command[:2]))
    variables = {**variables, "PATH": os.pathsep.join([*folders, variables.get("PATH", "")])}
    return subprocess.Popen(
        command, env=variables, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP, **more
    )


def crash_of(status: int) -> tuple[str, str]:
    crash = _CRASHES.get(status, "other" if status >> 16 == 0xC000 else "")
    return crash, crash and f"0x{status:08X}"


def start_worker(
    serve: Callable[[], None], its_end: Connection, our_ends: Sequence[Connection]
) -> Callable[[], None]:
    """A thread, since a new process could not be given a closure.

    Most of a worker's time goes in waiting for a compiler or a program, so threads do overlap.
    Like a fork that gets SIGTERM, it is stopped by SystemExit, and so cleans up after itself.
    """

    def in_thread() -> None:
        try:
            serve()
        finally:
            with lock:
                ended.set()

    def stop() -> None:
        with lock:
            if not ended.is_set():
                identity = ctypes.c_ulong(thread.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(SystemExit))
        thread.join()

    lock, ended = threading.Lock(), threading.Event()
    thread = threading.Thread(target=in_thread, daemon=True)
    thread.start()
    return stop


def stack_flags(stack_mb: int) -> tuple[str, ...]:
    return (f"-Wl,--stack,{stack_mb << 20}",)


def stack_given_mb(executable: str, wanted_mb: int, linked_here: bool) -> int:
    """The field SizeOfStackReserve of its header. A batch file has none."""
    with contextlib.suppress(OSError), open(executable, "rb") as file:
        header = file.read(4096)
        field = int.from_bytes(header[60:64], "little") + 96
        if header.startswith(b"MZ"):
            return max(1, int.from_bytes(header[field : field + 4], "little") >> 20)
    return wanted_mb
