"""A user's own cases, as they were downloaded. A skipped file that may be a case is named."""

from __future__ import annotations

import collections
import functools
import itertools
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from judge.cases.case import Case
from judge.definition.expected import Expected
from judge.inputs import cph
from judge.judging import icpc
from judge.judging.checkers import with_checker_among
from judge.judging.pairing import Pair, case_name, paired, role_of
from judge.judging.plan import Plan
from judge.judging.text import EXACT, compare_text
from judge.judging.tree import File, files_of, some_names
from judge.message import HarnessError, say
from judge.running.runner import Limits
from judge.user_files import TEXT_LIMIT_MB

# Before a folder is read: no cases, and the way to judge if nothing says another.
USUAL_PLAN = Plan(None, (), EXACT, Limits(seconds=2, memory_mb=256, stack_mb=256, output_mb=256))

_NOT_DATA = re.compile(
    r"""(?: \.(?: c|cc|cpp|cxx|h|hpp|py|java|class|jar|pas|sh|bat|cmd|exe|o|problem|ini|conf|json
                |ya?ml|xml|md|tex|html?|css|pdf|docx?|png|jpe?g|svg|gif|desc|hint|gitignore )
          | (?:^|/) (?:readme|licen[cs]e|makefile) [^/]* )$""",
    re.IGNORECASE | re.VERBOSE,
)
_GRID_ROW = re.compile(rb"\S{2,}|(?:(?:\S|-1) +)+(?:\S|-1)")
_MOST_SYMBOLS = 6


def read_folder(
    root: str, source: str = "", plan: Plan = USUAL_PLAN, includes: Sequence[str] = ()
) -> tuple[Plan, list[File]]:
    """The plan with all that the folder says, and the files of a sample.

    A plan that does not compare exactly keeps its own way. `source` names the program, since cph
    saves cases for each source file.
    """
    saved = cph.saved_files(Path(root), source)
    if saved and saved[0].parent in (Path(root), Path(root).parent):
        return _saved_by_cph(plan, saved)
    files = files_of(root)
    package = icpc.find_package(files)
    plan = icpc.as_package_says(plan, package, files, includes) if package else plan
    pairs, unused = _pairs(files, package)
    if not pairs and saved:
        return _saved_by_cph(plan, saved)
    if not pairs:
        raise HarnessError(say("cases.none", folder=root))
    plan = plan.on(_cases(pairs, package.name.parent / "data" if package else PurePosixPath()))
    if unused:
        plan = plan.warning(say("cases.unused", count=len(unused), names=some_names(unused)))
    place = Path(root).absolute()
    for above in place.parents:
        if (above / "problem.yaml").is_file() and place.is_relative_to(above / "data"):
            plan = plan.warning(say("cases.inside-package", package=str(above)))
    if plan.compare == EXACT and not package:
        plan = with_checker_among(plan, files, [pair.input for pair in pairs], includes)
    samples = (pair for pair in pairs if "sample" in str(pair.input.name).lower())
    sample = next(samples, min(pairs, key=lambda pair: pair.input.size))
    return plan, [sample.input, sample.answers[0]]


def looks_like_grid(data: bytes) -> bool:
    """Whether equally long rows of a few symbols follow a line that gives their number."""
    lines = [line.strip() for line in data[: 1 << 16].splitlines() if line.strip()]
    numbers = {
        int(word) for word in b" ".join(lines[:3]).split() if re.fullmatch(rb"\d{1,4}", word)
    }
    for start, count in itertools.product(range(1, 5), numbers):
        rows = lines[start : start + count]
        if len(rows) == count >= 2 and all(map(_GRID_ROW.fullmatch, rows)):
            cells = [row.split() if b" " in row else re.findall(b".", row) for row in rows]
            widths, symbols = set(map(len, cells)), set(itertools.chain(*cells))
            if len(widths) == 1 and widths <= numbers and len(symbols) <= _MOST_SYMBOLS:
                return True
    return False


def _saved_by_cph(plan: Plan, paths: Sequence[Path]) -> tuple[Plan, list[File]]:
    if len(paths) > 1:
        raise HarnessError(say("cases.several-saved", first=paths[0], second=paths[1]))
    saved, cases = cph.read_saved(paths[0]), []
    for number, (data, answer) in enumerate(saved.tests, 1):
        read_input = functools.partial(data.encode, errors="replace")
        cases.append(Case(str(number), len(data), read_input, functools.partial(Expected, answer)))
    file = File(str(paths[0].parent), PurePosixPath(paths[0].name), 0)
    return plan.on(cases).within(saved.seconds, saved.memory_mb), [file]


def _pairs(files: list[File], package: File | None) -> tuple[list[Pair], list[File]]:
    """The cases' files, and the others that look like a case's. A package says where cases are."""
    data = [file for file in files if not _NOT_DATA.search(str(file.name))]
    polygon = [file.name.parent / "tests" for file in files if file.name.name == "problem.xml"]
    places = [PurePosixPath()]
    if package:
        places = icpc.judged_folders(package)
    elif len(polygon) == 1 and any(file.is_in(*polygon) for file in data):
        places = polygon
    pairs, unused = paired([file for file in data if file.is_in(*places) and not file.is_hidden])
    for file in unused:  # another name, such as input-format.txt, may be a note
        is_numbered = role_of(str(file.name)) == "input" and re.search("[0-9]", file.name.name)
        if is_numbered or file.name.suffix.lower() == ".in":
            raise HarnessError(say("cases.no-answer", file=file.shown))
    hidden = [f for f in data if f.is_hidden and f.is_in(*places) and role_of(str(f.name))]
    outside = [file for file in data if not (file.is_hidden or file.is_in(*places))]
    return pairs, unused + hidden + [f for f in outside if f.name.suffix in (".in", ".a", ".zip")]


def _cases(pairs: Sequence[Pair], base: PurePosixPath) -> list[Case]:
    paths = [pair.input.name.relative_to(base) for pair in pairs]
    uses = collections.Counter(map(case_name, paths))
    cases = []
    for path, (data, (answer, *further)) in zip(paths, pairs):
        for file in (data, answer):
            file.require_size(TEXT_LIMIT_MB)
        for other in further:
            texts = _expected(answer).text, _expected(other).text
            if compare_text(*texts).verdict == "WA":
                raise HarnessError(say("cases.two-answers", first=answer.shown, second=other.shown))
        name = case_name(path) if uses[case_name(path)] == 1 else str(path)
        cases.append(Case(name, data.size, data.cleaned, functools.partial(_expected, answer)))
    return cases


def _expected(file: File) -> Expected:
    return Expected(file.cleaned().decode(errors="surrogateescape"))
