"""The course in study order, and the library."""

from __future__ import annotations

from argparse import Namespace

from judge.catalogue import library, statements
from judge.catalogue.statements import Entry, twins_of
from judge.commands.hints import judge_command
from judge.message import say
from judge.report.columns import table
from judge.report.terminal import show, visible
from judge.report.words import LANGUAGES, language, words
from judge.user_files import natural_key


def run(options: Namespace) -> int:
    course = list(enumerate(statements.entries(language()), 1))
    course = [(number, entry) for number, entry in course if _matches(entry.id, options.words)]
    ids = sorted(library.ids(), key=natural_key) if options.all or options.words else []
    listed = [statements.entry(name, language()) for name in ids if _matches(name, options.words)]
    if options.json:
        import json

        records = [_record(entry) for _, entry in course]
        records += [{**_record(entry), "twins": twins_of(entry.id)} for entry in listed]
        print(json.dumps({"problems": records}))
        return 0
    headings = [words(say("study.column-problem")), words(say("study.column-title"))]
    if course:
        rows = [[f"{n:2}", *map(visible, (e.id, e.title, e.idea))] for n, e in course]
        show(*table([["", *headings, words(say("study.column-idea"))], *rows]))
    if listed:
        rows = [["  ", entry.id, entry.title, " ".join(twins_of(entry.id))] for entry in listed]
        headings.append(words(say("library.column-twins")))
        show(*[""] * bool(course), say("library.heading"), *table([["", *headings], *rows]))
    elif not ids:
        show("", say("library.more", command=judge_command("list", "--all")))
    elif not course:
        show(say("library.no-match", words=visible(" ".join(options.words))))
    return 0


def _record(entry: Entry) -> dict[str, object]:
    return {name: getattr(entry, name) for name in ("id", "judge", "title", "url", "idea")}


def _matches(problem_id: str, wanted: list[str]) -> bool:
    if not wanted:
        return True
    names = statements.names_of(problem_id)
    for tongue in LANGUAGES:
        entry = statements.entry(problem_id, tongue)
        names += [entry.title, entry.judge]
    return all(library.name_of(word) in " ".join(names).lower() for word in wanted)
