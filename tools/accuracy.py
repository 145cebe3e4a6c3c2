"""Measure how often the judge names the true cause: python3 -m tools.accuracy [SUBSTRING...]

Each tests/corpus/<problem>/<style>/ holds a right program, and patches that plant mistakes in it
in the format of judge/judging/wrong.py. A problem that is not in the catalogue has its problem file
there too. tests/corpus/mutants.txt lists one-line changes of the kit's own solutions.

`cause:` is one id, `A or B` where either is true, `A and B` for two mistakes, or `none` where every
id would be false. The programs and their causes are model-labelled.
"""

from __future__ import annotations

import argparse
import functools
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.catalogue import loading
from judge.judging.plan import Plan
from judge.judging.wrong import read_wrong
from judge.message import HarnessError
from judge.parallel import in_processes
from judge.paths import ROOT
from judge.report.terminal import progress, show
from judge.report.words import words
from judge.running.build import Source, read_source
from judge.submission import judge_source

CORPUS = ROOT / "tests" / "corpus"
TRUE_PERCENT = 90  # of the planted mistakes that have a name
FALSE_PERCENT = 1  # of all wrong programs; the rate must stay below it


class Sample(NamedTuple):
    name: str
    problem: str  # an id, or the path of a problem file
    source: Source
    label: str  # as `cause:` has it; empty for a right program
    is_mutant: bool = False

    @property
    def true_causes(self) -> set[str]:
        return set(re.split(" or | and ", self.label)) - {"none", ""}

    @property
    def group(self) -> str:
        if self.is_mutant:
            return "mutants"
        if " and " in self.label:
            return "two mistakes"
        return "unlisted mistakes" if "none" in self.label else "listed mistakes"


class Score(NamedTuple):
    sample: Sample
    verdict: str | None
    named: tuple[str, ...]

    @property
    def is_false(self) -> bool:
        return not self.sample.true_causes.issuperset(self.named)

    @property
    def is_true(self) -> bool:
        return bool(self.named) and not self.is_false

    @property
    def has_wrong_verdict(self) -> bool:
        return (self.verdict == "AC") == bool(self.sample.label)


def planted() -> Iterator[Sample]:
    for folder in sorted(path for path in CORPUS.glob("*/*") if path.is_dir()):
        problem = str(next(folder.parent.glob("*.problem"), folder.parent.name))
        right = next(folder.glob("right.*"), Path())
        for path in sorted(folder.iterdir()):
            name = path.relative_to(CORPUS).as_posix()
            if path == right:
                yield Sample(name, problem, read_source(path), "")
            else:
                wrong = read_wrong(path, right)
                yield Sample(name, problem, wrong.source, wrong.cause or "none")


def mutants() -> Iterator[Sample]:
    """An entry gives the problem, which of the lines with that text, the cause and the change."""
    text = (CORPUS / "mutants.txt").read_text("utf-8")
    for problem, place, label, before, after in re.findall(
        r"^(\S+) (\d+): (.*)\n-(.*)\n\+(.*)$", text, re.MULTILINE
    ):
        source = read_source(ROOT / f"tests/fixtures/format-2/solutions/{problem}.c")
        lines = source.text.decode().split("\n")
        places = [at for at, line in enumerate(lines) if line.strip() == before]
        if len(places) < int(place):
            raise HarnessError(f"mutants.txt changes a line that {problem}.c has lost: {before}")
        at = places[int(place) - 1]
        lines[at] = after
        changed = source._replace(text="\n".join(lines).encode())
        yield Sample(f"mutant/{problem}:{at + 1} {after}", problem, changed, label, True)


def read_corpus(substrings: Sequence[str]) -> list[Sample]:
    samples = [
        sample
        for sample in (*planted(), *mutants())
        if not substrings or any(part in f"{sample.name} {sample.label}" for part in substrings)
    ]
    if not shutil.which("javac"):
        show("There is no javac, so the Java programs are left out.")
        samples = [sample for sample in samples if sample.source.language != "java"]
    if not samples:
        raise HarnessError(f"no program in {CORPUS} matches")
    return samples


@functools.cache
def plan_for(name: str) -> Plan:
    return Plan.of(loading.load(name))._replace(shrink_seconds=600)


def score(sample: Sample) -> Score:
    plan = plan_for(sample.problem)._replace(explains=bool(sample.label), shows_run=False)
    result = judge_source(plan, sample.source)
    return Score(sample, result.verdict, result.causes)


def judge_corpus(samples: Sequence[Sample], jobs: int) -> list[Score]:
    """Prints each false cause, miss and wrong verdict as it comes."""
    scores = []
    for found in in_processes(score, samples, jobs):
        scores.append(found)
        sample, named = found.sample, " and ".join(found.named) or "none"
        if found.has_wrong_verdict:
            show(f"VERDICT  {sample.name}: {found.verdict}")
        elif found.is_false or (not found.named and sample.label and "none" not in sample.label):
            kind = "FALSE" if found.is_false else "MISS"
            show(f"{kind}  {sample.name}: declared {sample.label}, named {named}")
        progress(f"{len(scores)} of {len(samples)} programs")
    progress("")
    return scores


def report(scores: Sequence[Score]) -> bool:
    """Prints the table; true if the targets are met."""
    wrong = [found for found in scores if found.sample.label]
    groups: dict[str, list[Score]] = {
        name: [] for name in sorted({found.sample.group for found in wrong})
    }
    for found in wrong:
        groups[found.sample.group].append(found)
    show("", f"{'':18}  Programs  True cause  No cause  False cause")
    for name, group in {**groups, "all": wrong}.items():
        true, false = sum(s.is_true for s in group), sum(s.is_false for s in group)
        show(f"{name:18}  {len(group):8}  {true:10}  {len(group) - true - false:8}  {false:11}")
    nameable = [*groups.get("listed mistakes", ()), *groups.get("two mistakes", ())]
    false = sum(found.is_false for found in wrong)
    return (
        not any(found.has_wrong_verdict for found in scores)
        and 100 * sum(found.is_true for found in nameable) >= TRUE_PERCENT * len(nameable)
        and (not false or 100 * false < FALSE_PERCENT * len(wrong))
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.accuracy", description=__doc__)
    parser.add_argument(
        "substrings",
        nargs="*",
        metavar="SUBSTRING",
        help="judge only programs whose path or declared cause holds one of these",
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    try:
        return 0 if report(judge_corpus(read_corpus(options.substrings), options.jobs)) else 1
    except HarnessError as error:
        print(f"error: {words(error.message)}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
