"""Writing a starter for the learner's own attempt: a solution without its search."""

from __future__ import annotations

from argparse import Namespace

from judge.catalogue import loading
from judge.catalogue.statements import entry, has_statement
from judge.commands.hints import as_argument, judge_command
from judge.commands.solve import free_name, save, solution_of
from judge.message import say
from judge.report.columns import wrap
from judge.report.terminal import show, visible
from judge.report.words import language, words
from judge.starter import starter_of

_TODO_WIDTH = 90


def run(options: Namespace) -> int:
    typed = as_argument(options.id)
    name = free_name(loading.load(options.id), options, "new")
    show_command = visible(judge_command("show", typed))
    save(name, starter(options.id, show_command))
    test_command = visible(judge_command("test", typed, as_argument(name)))
    show(say("study.starter-written", name=visible(name), show=show_command, test=test_command))
    return 0


def starter(name: str, show_command: str) -> str:
    """For an id or a path, with comments in the user's language."""
    todo = [words(say("study.starter-todo"))]
    todo += [words(say("function.starter-todo"))] if loading.load(name).layout.function else []
    notes = say("study.starter-read", show=show_command)
    if has_statement(name):
        statement = entry(name, language())
        todo.append(statement.search)
        notes = say("study.starter-notes", title=statement.title, show=show_command)
    lines = [line for text in todo if text for line in wrap(text, _TODO_WIDTH)]
    return starter_of(solution_of(name), words(notes).splitlines(), lines)
