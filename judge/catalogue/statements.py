"""The problems that the kit knows by name. Listing them loads no rules, which keeps it instant.

A folder of the course holds statement.md. A translation, such as statement.zh.md, has its own text,
and its front matter gives only the fields that differ. One of the library has only a problem file.
"""

from __future__ import annotations

import difflib
import functools
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.catalogue import library
from judge.message import HarnessError, say
from judge.paths import PROBLEMS
from judge.user_files import read_text

SUFFIX = ".problem"
_HINTS = re.compile(r"^## +(?:Idea|Traps|思路|易错点) *$.*?(?=^## |\Z)", re.M | re.S)


class Entry(NamedTuple):
    id: str
    title: str
    judge: str
    url: str
    idea: str = ""
    order: int = 0
    statement: str = ""
    search: str = ""  # in a translation: what the starter's function must return or leave behind

    @property
    def without_hints(self) -> str:
        return _HINTS.sub("", self.statement).strip()


@functools.cache
def problem_ids() -> list[str]:
    """Those of the course."""
    return sorted(path.parent.name for path in PROBLEMS.glob("*/statement.md"))


def entries(language: str = "en") -> list[Entry]:
    """The course in study order."""
    return sorted((entry(name, language) for name in problem_ids()), key=lambda each: each.order)


def resolve(name: str) -> str:
    """The id that an id, a twin's id or an address stands for. Any other name is unchanged."""
    if name in problem_ids() or name in library.ids() or os.path.exists(name):
        return name
    known, wanted = [*problem_ids(), *library.ids()], library.name_of(name)
    return wanted if wanted in known else next((i for i in known if wanted in names_of(i)), name)


def locate(name: str) -> Path:
    """The folder or the problem file that a user's word stands for."""
    name = resolve(name)
    path = Path(name)
    if name in problem_ids():
        return PROBLEMS / name
    if name in library.ids():
        return library.LIBRARY / name
    if name and path.is_dir():
        return path.resolve()
    if path.suffix.lower() == SUFFIX:
        return path
    if path.is_file():
        raise HarnessError(say("problem.not-a-problem-file", path=name))
    known, typed = [*problem_ids(), *library.ids()], name.lower()
    nearest = [name + SUFFIX] if Path(name + SUFFIX).is_file() else []
    nearest += [each for each in known if typed in each] + difflib.get_close_matches(typed, known)
    if nearest:
        raise HarnessError(say("study.mistyped-problem", name=name, nearest=nearest[0]))
    raise HarnessError(say("study.unknown-problem", name=name))


def twins_of(problem_id: str) -> list[str]:
    """The ids of the same problem on other judges."""
    return library.keys_in(locate(problem_id)).words("twins")


def names_of(problem_id: str) -> list[str]:
    return [problem_id, *twins_of(problem_id), library.name_of(entry(problem_id).url)]


def has_statement(name: str) -> bool:
    return (locate(name) / "statement.md").is_file()


def lesson_for(keys: Mapping[str, str], language: str = "en") -> Entry:
    """The course's problem that teaches the pattern of a problem file with these keys."""
    text = "\n".join(f"{key} = {value}" for key, value in keys.items()).lower()
    lessons = library.table("lessons.txt").items()
    name = next(lesson for lesson, pattern in lessons if re.search(pattern, text, re.MULTILINE))
    return entry(name, language)


def entry(name: str, language: str = "en") -> Entry:
    folder = locate(name)
    if folder.parent == library.LIBRARY:
        keys = library.keys_in(folder)
        title = keys.text(f"title_{language}", keys.text("title"))
        return Entry(folder.name, title, library.judge_of(folder.name), keys.text("link"))
    path, translation = folder / "statement.md", folder / f"statement.{language}.md"
    if not path.is_file():
        raise HarnessError(say("study.folder-without-statement", path=name))
    fields, body = _read_page(path)
    if translation.is_file():
        translated, body = _read_page(translation)
        fields.update(translated)
    try:
        title, judge, url, idea = (fields[key] for key in ("title", "judge", "url", "idea"))
        order = int(fields["order"])
    except (KeyError, ValueError) as error:
        raise HarnessError(say("study.bad-front-matter", path=str(path))) from error
    return Entry(folder.name, title, judge, url, idea, order, body, fields.get("search", ""))


def _read_page(path: Path) -> tuple[dict[str, str], str]:
    """The front matter's fields, and the text after it."""
    text = "\n".join(read_text(path, limit_mb=1).strip().splitlines())
    front, _, body = text.partition("\n---") if text.startswith("---") else ("", "", text)
    lines = (line.partition(":") for line in front.splitlines())
    return {key.strip(): value.strip() for key, _, value in lines}, body.strip()
