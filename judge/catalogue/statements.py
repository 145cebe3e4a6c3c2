"""The catalogue's statements. Listing loads no problem's rules, which keeps it instant.

A problem's folder holds statement.md. A translation, such as statement.zh.md, has its own text,
and its front matter gives only the fields that differ.
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge.catalogue import library
from judge.errors import HarnessError
from judge.message import say
from judge.paths import PROBLEMS
from judge.user_files import read_text

if TYPE_CHECKING:
    from judge.definition.problem import Problem

_HINT_HEADINGS = ("Idea", "Traps", "思路", "易错点")
_SECTION_START = re.compile(r"^(?=## )", re.M)


class Entry(NamedTuple):
    id: str
    title: str
    judge: str
    url: str
    idea: str
    order: int
    statement: str
    folder: Path
    search: str  # in a translation: what the starter's function must return or leave behind

    @property
    def without_hints(self) -> str:
        sections = _SECTION_START.split(self.statement)
        return "".join(part for part in sections if not _is_hint(part)).strip()


def problem_ids() -> list[str]:
    return sorted(path.parent.name for path in PROBLEMS.glob("*/statement.md"))


def entries(language: str = "en") -> list[Entry]:
    """The catalogue in study order."""
    found = (_read_entry(PROBLEMS / name, language) for name in problem_ids())
    return sorted(found, key=lambda problem: problem.order)


def resolve(name: str) -> str:
    """The id that an id, a twin's id or an address stands for. Any other name is unchanged."""
    known = [*problem_ids(), *library.ids()]
    if name in known or os.path.exists(name):
        return name
    wanted = library.name_of(name)
    return wanted if wanted in known else next((i for i in known if wanted in names_of(i)), name)


def names_of(problem_id: str) -> list[str]:
    """Its id, its twins' ids and its address."""
    found = library.find(problem_id)
    url = found.url if found else entry(problem_id).url
    twins = (found or library.listing(PROBLEMS / problem_id)).twins
    return [problem_id, *twins, library.name_of(url)]


def has_statement(name: str) -> bool:
    return resolve(name) in problem_ids() or (Path(name) / "statement.md").is_file()


def entry(name: str, language: str = "en") -> Entry:
    """The name is an id of the catalogue, or else the path of a problem's folder."""
    name = resolve(name)
    if found := library.find(name, language):
        return Entry(*found[:4], "", 0, "", library.LIBRARY / name, "")
    if name not in problem_ids() and has_statement(name):
        return _read_entry(Path(name).resolve(), language)
    require_known(name)
    return _read_entry(PROBLEMS / name, language)


def lesson_for(problem: Problem, language: str = "en") -> Entry | None:
    """The course's problem that teaches this one's pattern, if that is known."""
    return entry(library.lesson_for(problem), language) if problem.has_search else None


def require_known(problem_id: str) -> None:
    known = problem_ids()
    if problem_id in known:
        return
    if problem_id and Path(problem_id).is_dir():
        raise HarnessError(say("study.folder-without-statement", path=problem_id))
    import difflib

    typed, known = problem_id.lower(), [*known, *library.ids()]
    nearest = [name for name in known if typed in name] or difflib.get_close_matches(typed, known)
    if nearest:
        raise HarnessError(say("study.mistyped-problem", name=problem_id, nearest=nearest[0]))
    raise HarnessError(say("study.unknown-problem", name=problem_id))


def _is_hint(section: str) -> bool:
    return section.partition("\n")[0].removeprefix("## ").strip() in _HINT_HEADINGS


def _read_entry(folder: Path, language: str) -> Entry:
    path, translation = folder / "statement.md", folder / f"statement.{language}.md"
    fields, body = _read_page(path)
    if translation.is_file():
        translated, body = _read_page(translation)
        fields.update(translated)
    try:
        title, judge, url, idea = (fields[key] for key in ("title", "judge", "url", "idea"))
        order = int(fields["order"])
    except (KeyError, ValueError) as error:
        raise HarnessError(say("study.bad-front-matter", path=str(path))) from error
    return Entry(
        folder.name, title, judge, url, idea, order, body, folder, fields.get("search", "")
    )


def _read_page(path: Path) -> tuple[dict[str, str], str]:
    """The front matter's fields, and the text after it."""
    text = "\n".join(read_text(path, limit_mb=1).strip().splitlines())
    front, _, body = text.partition("\n---") if text.startswith("---") else ("", "", text)
    lines = (line.partition(":") for line in front.splitlines())
    return {key.strip(): value.strip() for key, _, value in lines}, body.strip()
