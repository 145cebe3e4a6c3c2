"""Finding a problem: by its id, or by the path of a problem file or of a problem's folder."""

from __future__ import annotations

import functools
import hashlib
from pathlib import Path

from judge.cases.case import is_sample
from judge.cases.right_programs import Compiled, WithReference
from judge.cases.stored import answered_files, paired_files
from judge.catalogue import sources
from judge.catalogue.library import LIBRARY
from judge.catalogue.statements import SUFFIX as SUFFIX
from judge.catalogue.statements import locate
from judge.definition.problem import Home, Problem
from judge.message import HarnessError, say
from judge.problem_file.entries import Entries, parse
from judge.problem_file.meaning import problem_of
from judge.running.build import read_source
from judge.user_files import read_text

_TEXT_LIMIT_MB = 1


@functools.cache
def load(name: str) -> Problem:
    """Any problem from outside the catalogue is first checked against its samples."""
    path = locate(name)
    if path.name == sources.DESCRIPTION and path.with_name(sources.RULES).exists():
        path = path.resolve().parent
    if path.parent == LIBRARY:
        return _from_files(path.name, Home(path / sources.DESCRIPTION))
    if path.is_dir():
        return _from_files(path.name, _home_in(path))
    return _from_files(path.stem, Home(path))


def load_folder(name: str) -> tuple[Problem, Path, Path]:
    """A problem that has a folder, with the places of its test data and its solution."""
    problem = load(name)
    if problem.home.testdata is None or problem.home.solution is None:
        raise HarnessError(say("problem.needs-a-folder", problem=name))
    return problem, problem.home.testdata, problem.home.solution


def _home_in(folder: Path) -> Home:
    """In a kit, problems/ID has testdata/ID and solutions/ID.c. Any other folder holds its own."""
    described = list(folder.glob(f"*{SUFFIX}"))
    source = described[0] if len(described) == 1 else folder / sources.DESCRIPTION
    if not source.is_file():
        if (folder / "problem.py").is_file():
            raise HarnessError(say("problem.problem-py", path=folder))
        raise HarnessError(say("problem.no-problem-in-folder", path=folder))
    testdata, solution = folder / "testdata", folder / "solution.c"
    if folder.parent.name == "problems" and not testdata.exists():
        kit = folder.parent.parent
        testdata, solution = kit / "testdata" / folder.name, kit / f"solutions/{folder.name}.c"
    programs = filter(Path.is_file, (folder / sources.RULES, folder / sources.CASES))
    texts = {path.name: read_text(path, _TEXT_LIMIT_MB) for path in programs}
    return Home(source, folder, testdata, solution, texts=texts)


def _from_files(problem_id: str, home: Home) -> Problem:
    texts = {sources.DESCRIPTION: read_text(home.source, _TEXT_LIMIT_MB), **home.texts}
    entries = parse(texts[sources.DESCRIPTION], str(home.source))
    stated = problem_of(entries, problem_id)
    samples = _samples(entries, home.source)
    if not (entries.values or samples or home.folder):
        raise HarnessError(say("problem.empty-file", path=home.source))
    reference = home.source.parent / entries.text("reference") if entries.has("reference") else None
    if reference:  # so that cached cases go when it changes
        texts["reference"] = hashlib.sha256(read_source(reference).text).hexdigest()
    elif entries.has("other"):
        raise entries.error("other", say("file.needs", name="other", other="reference"))

    def build(changed: Entries) -> Problem:
        problem = stated if changed == entries else problem_of(changed, problem_id)
        # With the lines that only the samples told, the texts alone make the problem again.
        told = map(" = ".join, sorted(changed.values.items() - entries.values.items()))
        whole = {**texts, sources.DESCRIPTION: "\n".join([texts[sources.DESCRIPTION], *told])}
        problem = sources.refined(problem, texts, f"{home.folder}/")
        problem = problem.replace(
            home=home._replace(reference=reference, samples=samples, texts=whole)
        )
        return problem.as_a(WithReference if reference else Compiled)

    if home.is_in_catalogue:  # `check` compares these with all of their data
        return build(entries)
    from judge.readings.samples import checked_by_samples

    pairs = paired_files(home.testdata) if home.testdata else ()
    stored = [(path, answer) for path, answer in pairs if answer and is_sample(path.name)]
    return checked_by_samples(entries, [*samples, *stored], build)


def _samples(entries: Entries, source: Path) -> tuple[tuple[Path, Path], ...]:
    """`samples` may name several places, with semicolons between them."""
    names = list(filter(None, map(str.strip, entries.text("samples").split(";"))))
    if not entries.has("samples") and source.with_suffix(".in").is_file():
        names = [source.with_suffix(".in").name]
    pairs: list[tuple[Path, Path]] = []
    for name in names:
        given, arrow, answer = map(str.strip, name.partition("->"))
        path = source.parent / given
        if path.is_dir():
            found = list(answered_files(path))
        else:
            answers = [source.parent / answer] if arrow else map(path.with_suffix, (".out", ".ans"))
            found = [(path, other) for other in answers if path.is_file() and other.is_file()][:1]
        if not found:
            raise entries.error("samples", say("file.no-samples", path=path))
        pairs += found
    return tuple(pairs)
