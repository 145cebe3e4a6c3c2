"""Where runs are not confined, an edit could turn on a call that harms the user's files."""

from __future__ import annotations

import re

from judge.running.runner import is_confined
from judge.source.code import Code

_CALLS = re.compile(
    r"""_?w?(system|popen|f?d?(re)?open(at|_s|64)?|creat|unlink(at)?|rename(at)?|remove(_all)?
    |(rm|mk|ch)dir|chmod|chown|truncate|(sym)?link|exec[lv]?p?e?|eval|spawn\w*|posix_spawn\w*
    |fork|kill|syscall|[io]?fstream|File(Reader|Writer|InputStream|OutputStream)?
    |RandomAccessFile|Print(Writer|Stream)|ProcessBuilder|Path|Popen|rmtree
    |(Create|Delete|Move|Copy)(File|Process)\w*|WinExec|ShellExecute\w*)""",
    re.VERBOSE,
)
_MODULES = ("os", "subprocess", "shutil", "pathlib", "Files", "Paths", "filesystem", "fs")
# A standard stream, or a stream round another, which is judged by itself.
_STREAMS = ("0", "System", "new")


def unsafe_line(code: Code) -> int | None:
    """The first line that names a file or a command, unless this system confines programs."""
    risky = next((index for index in code.of_kind("name") if _is_risky(code, index)), None)
    return None if risky is None or is_confined() else code.line_of(risky)


def _is_risky(code: Code, index: int) -> bool:
    word = code.word(index)
    if word in _MODULES:
        return code.word(index + 1) in (".", "::") or code.word(index - 1) in ("import", "from")
    if word.startswith(("Print", "open")) and code.word(index + 2) in _STREAMS:
        return False
    if word == "remove" and code.word(index - 1) == ".":
        return False  # a list's
    return "(" in (code.word(index + 1), code.word(index + 2)) and bool(_CALLS.fullmatch(word))
