"""The lines of a problem file that nobody has checked against the statement."""

from __future__ import annotations

from collections.abc import Collection

from judge.catalogue.sources import DESCRIPTION
from judge.definition.problem import Problem
from judge.message import Text, say
from judge.problem_file.entries import KEYS, Entries, parse


def entries_of(problem: Problem) -> Entries:
    return parse(problem.home.texts.get(DESCRIPTION, ""), str(problem.home.source))


def is_users_file(problem: Problem) -> bool:
    """The course's and the library's files were written from their statements."""
    return not (problem.home.is_in_catalogue or problem.home.is_in_library)


def unconfirmed_keys(problem: Problem | None) -> tuple[str, ...]:
    return entries_of(problem).unconfirmed if problem else ()


def require_confirmed(problem: Problem | None) -> None:
    """For whatever would treat the file's rules as the statement's."""
    if problem and (keys := unconfirmed_keys(problem)):
        raise entries_of(problem).error("unconfirmed", say("file.confirm-first", keys=keys))


def with_sentences(entries: Entries, problem: Problem, keys: Collection[str]) -> tuple[Text, ...]:
    """The file's lines for these keys, each with what it says."""
    from judge.problem_file.sentences import sentences

    told = sentences(entries, problem)
    lines: list[Text] = []
    for key in sorted(keys, key=lambda key: KEYS.index(key) if key in KEYS else len(KEYS)):
        line = f"{key} = {entries.text(key)}" if entries.has(key) else say("unsure.absent", key=key)
        lines += [line, *(say("unsure.says", text=each.text) for each in told if each.key == key)]
    return tuple(lines)
