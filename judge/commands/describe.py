"""Writing a problem file from some samples, and from answers to questions about the statement."""

from __future__ import annotations

import itertools
import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from judge.catalogue import library
from judge.catalogue.loading import SUFFIX
from judge.commands.hints import as_argument, judge_command
from judge.describe.asking import User
from judge.describe.draft import Draft
from judge.describe.given import given_samples
from judge.describe.interview import Interview
from judge.message import HarnessError, Text, say
from judge.problem_file.entries import KEYS
from judge.readings.samples import excerpt
from judge.report.columns import wrap
from judge.report.terminal import visible, visible_lines
from judge.report.words import words
from judge.user_files import write_whole

_WIDTH = 78


class _Terminal(User):
    """Standard output is kept for the file."""

    def tell(self, text: Text) -> None:
        first, *rest = visible_lines(text)
        print("", *wrap(first, _WIDTH), *rest, sep="\n", file=sys.stderr)

    def ask(self, prompt: Text) -> str:
        print(f"{visible(prompt)} ", end="", file=sys.stderr, flush=True)
        return sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace").strip()


def run(options: Namespace) -> int:
    """The file goes to standard output too. Questions and advice go to standard error."""
    given = given_samples(list(map(Path, options.samples)))
    path = Path(options.output or given.name + SUFFIX)
    if path.suffix.lower() != SUFFIX:
        raise HarnessError(say("describe.other-suffix", path=path))
    draft, pairs, files = given.draft(), given.pairs, {}
    if not pairs:
        numbers = range(1, len(given.samples) + 1)
        inputs = (path.with_name(f"{path.stem}-{number}.in") for number in numbers)
        pairs = [(file, file.with_suffix(".out")) for file in inputs]
        texts = (text for sample in given.samples for text in sample[1:])
        files = dict(zip(itertools.chain(*pairs), texts))
    samples = _samples_line(pairs, path)
    # A file that holds a draft which needs no answers has nothing to lose.
    require_free(path, "", *(_file_text(draft, samples, yes) for yes in (False, True)))
    for file, text in files.items():
        require_free(file, "", text)
    terminal = _Terminal()
    if ids := sorted({name for each in given.samples for name in library.with_sample(*each[1:])}):
        commands = tuple(judge_command("show", name) for name in ids)
        terminal.tell(say("describe.in-library", ids=tuple(ids), commands=commands))
    if options.yes:
        draft.unconfirmed.clear()
    elif sys.stdin.isatty() and sys.stderr.isatty():
        shown = (excerpt(text.splitlines()) for text in given.samples[0][1:])
        terminal.tell(say("describe.sample", input=next(shown), output=next(shown)))
        draft = Interview(given.samples, terminal).draft(draft)
        draft.ask_limits(terminal, given.limits)
        print(file=sys.stderr)
    for file, text in {**files, path: _file_text(draft, samples)}.items():
        write_whole(file, text.encode(errors="surrogateescape"), replace=True)
    print("\n".join(visible_lines(_file_text(draft, samples))), flush=True)
    with_rules = "wrote-unsure" if draft.unconfirmed else "wrote"
    kind = with_rules if draft.has_rules else "wrote-layout"
    command = judge_command("test", as_argument(str(path)), "mine.cpp")
    terminal.tell(say(f"describe.{kind}", path=path, command=command))
    return 0 if draft.has_rules else 1


def _samples_line(pairs: list[tuple[Path, Path]], path: Path) -> str:
    """Empty where the default finds them."""

    def relative(file: Path) -> str:
        file, folder = file.resolve(), path.resolve().parent
        name = os.path.relpath(file, folder) if file.drive == folder.drive else file
        if re.search(";|->", str(name)):
            raise HarnessError(say("describe.sample-name", path=name))
        return Path(name).as_posix()

    if pairs == [(path.with_suffix(".in"), path.with_suffix(".out"))]:
        return ""
    return "; ".join(" -> ".join(map(relative, pair)) for pair in pairs)


def _file_text(draft: Draft, samples: str, is_confirmed: bool = False) -> str:
    def comment(text: Text) -> list[str]:
        return [f"# {line}" for line in wrap(words(text), _WIDTH)]

    values = {key: value for key, value in draft.lines.items() if value or key != "promise"}
    values.update({"samples": samples} if samples else {})
    # The input's own numbers come after its sizes.
    order = dict.fromkeys([*KEYS[: KEYS.index("area")], *sorted(values.keys() - KEYS), *KEYS])
    lines = [f"{key} = {values[key]}".rstrip() for key in order if key in values]
    if not is_confirmed and (keys := [key for key in order if key in draft.unconfirmed]):
        lines += [*comment(say("describe.unconfirmed")), f"unconfirmed = {', '.join(keys)}"]
    if not draft.has_rules:
        lines += [*comment(say("describe.add-reference")), "# reference = right.cpp"]
    return "".join(f"{line}\n" for line in lines)


def require_free(path: Path, *texts: str) -> None:
    """Its folder is there. The file is not, or it holds one of these texts."""
    allowed = [text.encode(errors="surrogateescape") for text in texts]
    if os.path.lexists(path) and not (texts and path.is_file() and path.read_bytes() in allowed):
        raise HarnessError(say("describe.exists", path=path))
    if not path.parent.is_dir():
        raise HarnessError(say("export.no-folder", path=path, folder=path.parent))
