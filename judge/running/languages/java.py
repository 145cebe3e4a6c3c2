"""Java. The heap is the memory limit, and the virtual machine's own needs come on top."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from judge import platforms
from judge.errors import HarnessError
from judge.message import say
from judge.running import access, cache, calling, compilers, tools
from judge.running.program import CompileError, Crash, Language, Launch, Limits, Program, Source
from judge.user_files import clean

_NOT_CODE = re.compile(r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""")
_PUBLIC_TYPE = re.compile(r"[{}]|\bpublic\s+(?:\w+\s+){0,4}?(?:class|enum|interface)\s+(\w+)")
_MAIN_METHOD = (b"\x01\x00\x04main", b"([Ljava/lang/String;)V")  # in a class file's constants
_JAVA_25 = 69  # as a class file's version
_ENGLISH = ("-Duser.language=en", "-Duser.country=US")
_LOCALE = "C.UTF-8"  # in the locale C, Java cannot open a path that is not ASCII
_COMPILER_FLAGS = (
    *("-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "10000", "-cp", "classes", "-d", "classes"),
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
_WARNINGS, _MAIN = "warnings.txt", "main.txt"
_EXCEPTION = re.compile(r'^(?:Exception in thread "[^"\n]*"|Caused by:) (([\w.$]+).*)', re.M)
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
    text = _text(source)
    copy = _file_name(text)
    texts = calling.files_of(source._replace(text=text.encode()), copy)

    def compile_into(folder: Path) -> None:
        for name, content in texts.items():
            (folder / name).write_bytes(content)
        (folder / "classes").mkdir()
        command = [compiler, *_COMPILER_FLAGS, *texts]
        warnings = compilers.call(command, folder, source.options, locale=_LOCALE)
        (folder / _WARNINGS).write_bytes(warnings.encode())
        public = "Caller" if source.options.function else Path(copy).stem
        (folder / _MAIN).write_bytes(_main_class(folder / "classes", public).encode())

    def with_own_name(messages: str) -> str:
        return messages.replace(f"{copy}:", f"{os.path.basename(source.name)}:")

    try:
        folder = cache.entry((tools.identity([compiler, *_COMPILER_FLAGS]), texts), compile_into)
    except CompileError as error:
        if error.note:
            raise
        if "error: " not in str(error):  # as from the stand-in that macOS has without a JDK
            raise HarnessError(
                say("running.broken-compiler", compiler=compiler, reason=error.first_line)
            ) from error
        raise CompileError(with_own_name(str(error))) from None
    main, warnings = ((folder / name).read_text("utf-8") for name in (_MAIN, _WARNINGS))
    command = (
        machine,
        *_MACHINE_FLAGS,
        "-cp",
        platforms.path_for_compiler(folder / "classes"),
        main,
    )
    return Program(source, command, with_own_name(warnings), (), folder, access.tool_parts(machine))


def _find_kit() -> tuple[str, str]:
    """javac, and the java beside it: another on the PATH may be too old for its classes."""
    home = os.environ.get("JAVA_HOME")
    compiler = home and platforms.find_program(os.path.join(home, "bin", "javac"))
    compiler = compiler or platforms.find_program("javac")
    machine = compiler and platforms.find_program(str(Path(compiler).resolve().with_name("java")))
    if not (compiler and machine):
        raise HarnessError(say("running.no-java"))
    return compiler, machine


def _text(source: Source) -> str:
    """javac refuses a byte order mark, and a comment in another encoding."""
    return clean(source.text, source.name).decode(errors="replace")


def _file_name(text: str) -> str:
    """A public class must be in a file of its name."""
    depth = 0
    for found in _PUBLIC_TYPE.finditer(_NOT_CODE.sub(" ", text)):
        if found[1] and depth == 0:
            return f"{found[1]}.java"
        depth += {"{": 1, "}": -1}.get(found[0], 0)
    return "Main.java"


def _main_class(classes: Path, public: str) -> str:
    paths = sorted(classes.rglob("*.class"), key=lambda path: (path.stem != public, path))
    # From Java 25 on, main may have no parameter.
    for constants, first_version in ((_MAIN_METHOD, 0), (_MAIN_METHOD[:1], _JAVA_25)):
        for path in paths:
            data = path.read_bytes()
            if data[7] >= first_version and all(constant in data for constant in constants):
                return ".".join(path.relative_to(classes).with_suffix("").parts)
    raise CompileError(note=say("running.no-main"))


def _launch(program: Program, limits: Limits) -> Launch:
    machine, *rest = program.command
    stack_mb = min(limits.stack_mb, _LARGEST_STACK_MB)
    heap_mb = max(limits.memory_mb, 8)  # with less the machine does not start
    return Launch((machine, f"-Xmx{heap_mb}m", f"-Xss{stack_mb}m", *rest), stack_mb)


def _read_crash(program: Program, stderr: str) -> Crash | None:
    exceptions = list(_EXCEPTION.finditer(stderr))
    if not exceptions:
        return None
    last = exceptions[-1]  # the first cause
    kind = next((kind for name, kind in _KINDS.items() if last[2].endswith(name)), "other")
    if last[1].endswith("File too large"):
        kind = "file-size"
    own_frame = rf"\tat (?!java\.)\S+\({re.escape(_file_name(_text(program.source)))}:(\d+)\)"
    line = re.search(own_frame, stderr[last.end() :])
    return Crash(kind, int(line[1]) if line else 0, last[1].strip())


JAVA = Language(
    "Java",
    (".java",),
    _build,
    _launch,
    _read_crash,
    say("running.java-stack-advice"),
    say("running.java-speed-advice"),
    spare_ms=1000,
    spare_mb=128,
    environment={"LC_ALL": _LOCALE},
)
