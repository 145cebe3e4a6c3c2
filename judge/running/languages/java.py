"""Java. The heap is the memory limit, and the virtual machine's own needs come on top."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from judge import platforms
from judge.message import HarnessError, say
from judge.running import access, calling, compilers, tools
from judge.running.program import CompileError, Crash, Language, Limits, Program, Source
from judge.user_files import clean

_MAIN_METHOD = (b"\x01\x00\x04main", b"([Ljava/lang/String;)V")  # in a class file's constants
_JAVA_25 = 69  # as a class file's version
_ENGLISH = ("-Duser.language=en", "-Duser.country=US")
_LOCALE = "C.UTF-8"  # in the locale C, Java cannot open a path that is not ASCII
_COMPILER_FLAGS = (
    *("-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "10000", "-cp", ".", "-d", "."),
    *(f"-J{flag}" for flag in ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", *_ENGLISH)),
    *("-J-Xmx768m", "-J-XX:-UsePerfData"),
)
_MACHINE_FLAGS = (
    "-XX:+UseSerialGC",  # other collectors spend CPU time in threads of their own
    "-XX:NewRatio=7",  # so that one array can take most of the heap
    "-XX:-UsePerfData",  # or a killed run leaves a file behind
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    "-DONLINE_JUDGE=true",
    *_ENGLISH,
)
_LARGEST_STACK_MB = 1024
_EXCEPTION = re.compile(r'^(?:Exception in thread "[^"\n]*"|Caused by:) (([\w.$]+).*)', re.M)
_OWN_FRAME = re.compile(r"\tat (?!(?:java|sun|jdk|mazekit)\.)\S+\([^()]+\.java:(\d+)\)")
_KINDS = {
    "IndexOutOfBoundsException": "index",
    "StackOverflowError": "recursion",
    "OutOfMemoryError": "memory",
    "NullPointerException": "null",
    "NoSuchElementException": "input",
    "InputMismatchException": "input",
    "NumberFormatException": "input",
    "ArithmeticException": "arithmetic",
}


def _build(source: Source, _: Sequence[str]) -> Program:
    compiler, machine = _find_kit()
    # javac refuses a byte order mark, and a comment in another encoding.
    text = clean(source.text, source.name).decode(errors="replace")
    public = _public_class(text)
    files = calling.files_of(source._replace(text=text.encode()), f"{public}.java")
    try:
        folder, warnings = compilers.compiled(
            [compiler, *_COMPILER_FLAGS, *files], files, source.options, locale=_LOCALE
        )
    except CompileError as error:
        if error.note or "error: " in str(error):
            raise
        raise tools.broken(compiler, error) from error  # as on macOS without a JDK
    main = _main_class(folder, "Caller" if source.options.function else public)
    command = (machine, *_MACHINE_FLAGS, "-cp", platforms.path_for_compiler(folder), main)
    return Program(source, command, warnings, folder, access.tool_parts(machine))


def _find_kit() -> tuple[str, str]:
    """javac, and the java beside it: another on the PATH may be too old for its classes."""
    home = os.environ.get("JAVA_HOME")
    compiler = home and platforms.find_program(os.path.join(home, "bin", "javac"))
    compiler = compiler or platforms.find_program("javac")
    machine = compiler and platforms.find_program(str(Path(compiler).resolve().with_name("java")))
    if not (compiler and machine):
        raise HarnessError(say("running.no-java"))
    return compiler, machine


def _public_class(text: str) -> str:
    """It must be in a file of its name."""
    from judge.source.tokens import Tokens

    code = Tokens(text, "java")
    outer = code.words(code.outermost(0, len(code.tokens) - 1))
    found = re.search(r"\bpublic (?:\w+ )*?(?:class|enum|interface) (\w+)", " ".join(outer))
    return found[1] if found else "Main"


def _main_class(classes: Path, public: str) -> str:
    paths = sorted(classes.rglob("*.class"), key=lambda path: (path.stem != public, path))
    # From Java 25 on, main may have no parameter.
    for constants, first_version in ((_MAIN_METHOD, 0), (_MAIN_METHOD[:1], _JAVA_25)):
        for path in paths:
            data = path.read_bytes()
            if data[7] >= first_version and all(constant in data for constant in constants):
                return ".".join(path.relative_to(classes).with_suffix("").parts)
    raise CompileError(note=say("running.no-main"))


def _limit_flags(limits: Limits) -> Sequence[str]:
    heap_mb = max(limits.memory_mb, 8)  # with less the machine does not start
    return f"-Xmx{heap_mb}m", f"-Xss{min(limits.stack_mb, _LARGEST_STACK_MB)}m"


def _read_crash(stderr: str) -> Crash | None:
    exceptions = list(_EXCEPTION.finditer(stderr))
    if not exceptions:
        return None
    last = exceptions[-1]  # the first cause
    kind = next((kind for name, kind in _KINDS.items() if last[2].endswith(name)), "other")
    if last[1].endswith("File too large"):
        kind = "file-size"
    line = _OWN_FRAME.search(stderr, last.end())
    return Crash(kind, int(line[1]) if line else 0, last[1].strip())


JAVA = Language(
    (".java",),
    _build,
    say("running.java-speed-advice"),
    say("running.java-stack-advice"),
    _read_crash,
    _limit_flags,
    spare_ms=1000,
    spare_mb=128,
)
