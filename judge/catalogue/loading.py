"""Finding a problem: by its id, or by the path of a problem file or of a problem's folder."""

from __future__ import annotations

import functools
from pathlib import Path

from judge.cases.case import is_sample
from judge.cases.compiled import with_compiled_answers
from judge.cases.stored import answered_files, paired_files
from judge.catalogue import library, sources
from judge.catalogue.statements import problem_ids, require_known, resolve
from judge.definition.problem import Home, Problem
from judge.errors import HarnessError
from judge.message import say
from judge.paths import PROBLEMS
from judge.problem_file.entries import Entries, parse
from judge.problem_file.meaning import problem_of
from judge.user_files import read_text

SUFFIX = ".problem"
_TEXT_LIMIT_MB = 1


@functools.cache
def load(name: str) -> Problem:
    """Any problem from outside the catalogue is first checked against its samples."""
    name = resolve(name)
    path = Path(name)
    if name in library.ids():
        return _from_file(name, library.LIBRARY / name / library.FILE)
    if name in problem_ids():
        return _from_folder(PROBLEMS / name)
    if name and path.is_dir():
        return _from_folder(path.resolve())
    if path.suffix.lower() != SUFFIX:
        if path.is_file():
            raise HarnessError(say("problem.not-a-problem-file", path=name))
        if Path(name + SUFFIX).is_file():
            raise HarnessError(say("study.mistyped-problem", name=name, nearest=name + SUFFIX))
        require_known(name)
    if path.name == sources.DESCRIPTION and path.with_name(sources.RULES).exists():
        return _from_folder(path.resolve().parent)
    return _from_file(path.stem, path)


def load_folder(name: str) -> tuple[Problem, Path, Path]:
    """A problem that has a folder, with the places of its test data and its solution."""
    problem = load(name)
    if problem.home.testdata is None or problem.home.solution is None:
        raise HarnessError(say("problem.needs-a-folder", problem=name))
    return problem, problem.home.testdata, problem.home.solution


def _from_file(problem_id: str, path: Path) -> Problem:
    texts = {sources.DESCRIPTION: read_text(path, _TEXT_LIMIT_MB)}
    return _from_description(problem_id, Home(path, texts=texts))


def _from_folder(folder: Path) -> Problem:
    """In a kit, problems/ID has testdata/ID and solutions/ID.c. Any other folder holds its own."""
    names = (sources.DESCRIPTION, sources.RULES, sources.CASES)
    files = {name: folder / name for name in names if (folder / name).is_file()}
    described = sorted(folder.glob(f"*{SUFFIX}"))
    if len(described) == 1:
        files[sources.DESCRIPTION] = described[0]
    source = files.get(sources.DESCRIPTION)
    if source is None and (folder / "problem.py").is_file():
        raise HarnessError(say("problem.problem-py", path=folder))
    if source is None:
        kind = "several-problems" if described else "no-problem"
        raise HarnessError(say(f"problem.{kind}-in-folder", path=folder))
    testdata, solution = folder / "testdata", folder / "solution.c"
    if folder.parent.name == "problems" and not testdata.exists():
        kit = folder.parent.parent
        testdata, solution = kit / "testdata" / folder.name, kit / f"solutions/{folder.name}.c"
    texts = {name: read_text(path, _TEXT_LIMIT_MB) for name, path in files.items()}
    home = Home(source, folder, testdata, solution, texts=texts)
    return _from_description(folder.name, home)


def _from_description(problem_id: str, home: Home) -> Problem:
    entries = parse(home.texts[sources.DESCRIPTION], str(home.source))
    stated = problem_of(entries, problem_id)
    home = home._replace(samples=_samples(entries, home.source))
    if not (entries.values or home.samples or home.folder):
        raise HarnessError(say("problem.empty-file", path=home.source))
    reference = None
    if entries.has("reference"):
        from judge.catalogue.reference import Reference

        reference = Reference(home.source.parent / entries.text("reference"), stated)
        home = home._replace(
            reference=reference.path, texts={**home.texts, "reference": reference.fingerprint}
        )
    elif entries.has("other"):
        raise entries.error("other", say("file.needs-key", needs="reference"))

    def build(changed: Entries) -> Problem:
        problem = stated if changed == entries else problem_of(changed, problem_id)
        problem = sources.refined(problem, home.texts, f"{home.folder}/").replace(home=home)
        return problem.answered_by(reference) if reference else with_compiled_answers(problem)

    if home.is_in_catalogue:  # `check` compares these with all of their data
        return build(entries)
    from judge.problem_file.samples import checked_by_samples

    stored = paired_files(home.testdata) if home.testdata else ()
    samples = [(path, answer) for path, answer in stored if answer and is_sample(path.name)]
    return checked_by_samples(entries, [*home.samples, *samples], build)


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
