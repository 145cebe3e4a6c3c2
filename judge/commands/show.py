"""One problem's statement. The idea and the traps wait for --hints."""

from __future__ import annotations

import itertools
from argparse import Namespace

from judge.catalogue.statements import entry, has_statement, lesson_for
from judge.commands.hints import as_argument, judge_command
from judge.message import say
from judge.report.columns import wrap
from judge.report.terminal import show, visible, visible_lines
from judge.report.words import language


def run(options: Namespace) -> int:
    if not has_statement(options.id):
        return _show_description(options.id)
    problem = entry(options.id, language())
    text = problem.statement if options.hints else problem.without_hints
    show(*visible_lines(text.expandtabs(4)))
    if text != problem.statement:
        command = judge_command("show", as_argument(options.id), "--hints")
        show("", say("study.hints", command=visible(command)))
    return 0


def _show_description(name: str) -> int:
    """A problem with no statement: its file in sentences, and its samples."""
    from judge.catalogue import loading, sources
    from judge.describe.unconfirmed import entries_of, is_users_file
    from judge.problem_file.sentences import sentences
    from judge.readings.samples import read_sample

    problem = loading.load(name)
    entries, home = entries_of(problem), problem.home
    title = entries.text(f"title_{language()}", entries.text("title"))
    heading = f"{entries.path if is_users_file(problem) else problem.id}  {title}".rstrip()
    show(*map(visible, filter(None, [heading, entries.text("link")])))
    for _, topic in itertools.groupby(sentences(entries, problem), lambda each: each.topic):
        texts = [
            say("describe.show-unconfirmed", text=text) if key in entries.unconfirmed else text
            for _, key, text in topic
        ]
        show("", *(line for text in texts for line in wrap(visible(text), 80)))
    if sources.RULES in home.texts:
        show("", say("describe.show-python"))
    for pair in home.samples:
        given, output = (tuple(text.expandtabs(4).splitlines()) for text in read_sample(*pair)[1:])
        show("", *visible_lines(say("describe.sample", input=given, output=output)))
    if home.has_all_rules_in_its_file:
        lesson = lesson_for(entries.values, language())
        command = judge_command("show", lesson.id)
        show("", *visible_lines(say("describe.show-lesson", title=lesson.title, command=command)))
    return 0
