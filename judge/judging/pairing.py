"""Matching inputs with expected outputs by their names.

A scheme gives a file a role, "input" or "answer", and a key that the two files of a case share.
Each scheme in turn takes the files that it can pair, so `walled-in.in` finds `walled-in.out` before
a looser scheme could mistake either.
"""

from __future__ import annotations

import collections
import re
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.judging.tree import File
from judge.message import HarnessError, say
from judge.user_files import natural_key

_ROLE_WORD = re.compile(
    r"""(?<![a-z]) (?:
        (?P<input> in | inp | inputs? | stdin | (?<![^/]) i (?=\.\d) )
      | (?P<answer> out | outputs? | stdout | ans | answers? | expected | (?<![^/]) o (?=\.\d)
                  | (?<=\.) (?:a|ok|sol|res|exp) $ )
    ) (?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
_IN_A_FOLDER = re.compile(rf"(?:.*/)? {_ROLE_WORD.pattern} /", _ROLE_WORD.flags)
_IN_THE_NAME = re.compile(rf".* {_ROLE_WORD.pattern} [^/]* $", _ROLE_WORD.flags)
_PLAIN_SUFFIX = re.compile(r"\.(?:txt|dat|data)$", re.IGNORECASE)


class Pair(NamedTuple):
    input: File
    answers: list[File]  # more than one, such as 1.out and 1.ans, must agree


def paired(files: list[File]) -> tuple[list[Pair], list[File]]:
    """The pairs in natural order, and the files that belong to none."""
    pairs: list[Pair] = []
    for scheme in (_by_folder, _by_last_word, _by_all_words, _by_answer_alone):
        groups = collections.defaultdict(list)
        for file in files:
            groups[scheme(str(file.name))].append(file)
        for (role, key), inputs in groups.items():
            answers = groups.get(("answer", key)) if role == "input" else None
            if answers and len(inputs) > 1:
                first, second, answer = inputs[0].shown, inputs[1].shown, answers[0].shown
                raise HarnessError(
                    say("cases.two-inputs", first=first, second=second, answer=answer)
                )
            if answers:
                pairs.append(Pair(inputs[0], answers))
        used = {file for pair in pairs for file in (pair.input, *pair.answers)}
        files = [file for file in files if file not in used]
    return sorted(pairs, key=lambda pair: natural_key(case_name(pair.input.name))), files


def role_of(name: str) -> str:
    return _by_last_word(name)[0] or _by_folder(name)[0]


def case_name(name: PurePosixPath) -> str:
    return re.sub(r"(?i)\.in$", "", _PLAIN_SUFFIX.sub("", str(name)))


def _by_folder(name: str) -> tuple[str, str]:
    """in/NAME with out/NAME."""
    return _without_word(_IN_A_FOLDER, name)


def _by_last_word(name: str) -> tuple[str, str]:
    """1.in with 1.out, input1.txt with output1.txt, maze.in.1 with maze.out.1."""
    return _without_word(_IN_THE_NAME, _PLAIN_SUFFIX.sub("", name))


def _by_all_words(name: str) -> tuple[str, str]:
    """input/input1.txt with output/output1.txt, in/1.in with out/1.ans, Maze1.in with maze1.out."""
    parts = _ROLE_WORD.sub("", _PLAIN_SUFFIX.sub("", name)).lower().split("/")
    return role_of(name), "/".join(part.strip("._- ") for part in parts)


def _by_answer_alone(name: str) -> tuple[str, str]:
    """01 with 01.a, 1.txt with 1.ans, 1.txt with 1.expected.txt."""
    role, key = _by_last_word(name)
    if role != "answer":
        return "input", _PLAIN_SUFFIX.sub("", name)
    return role, _PLAIN_SUFFIX.sub("", re.sub(r"[._ -]*\*[._ -]*", "", key))


def _without_word(place: re.Pattern[str], name: str) -> tuple[str, str]:
    word = place.match(name)
    if word is None or word.lastgroup is None:
        return "", name
    start, end = word.span(word.lastgroup)
    return word.lastgroup, f"{name[:start]}*{name[end:]}"
