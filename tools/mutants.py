"""Looks for holes in the test data: a solution, slightly changed, that is wrong and yet accepted.

python3 -m tools.mutants [ID ...] [--jobs N] [--seed N] [--stress N]
"""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.cases.case import Case, case_of
from judge.catalogue import loading
from judge.catalogue.statements import problem_ids
from judge.judging.plan import Plan
from judge.judging.results import Trial
from judge.message import HarnessError
from judge.parallel import in_processes
from judge.paths import SOLUTIONS
from judge.repair.diff import line_edits, with_edit
from judge.repair.edits import all_edits
from judge.repair.inputs import SMALL_BYTES, random_inputs, small_ones, weighed
from judge.repair.variants import Variant, Variants
from judge.report.words import words
from judge.running.build import Source, build, read_source
from judge.source.code import Code, Edit
from judge.submission import explain_failure

# The kinds of edit that make a mutant, each up to this cost.
_KINDS = {
    "comparison": 2,
    "logic": 1,
    "bits": 1,
    "sign": 2,
    "flow": 1,
    "constant": 2,
    "character": 3,
    "table": 3,
    "drop": 4,
}
_STRESS_INPUTS = 3000
_TINY_INPUTS = 600  # past these, only every 50th input of `stress` is a larger one


class Mutant(NamedTuple):
    kind: str
    line: int
    before: str
    after: str
    source: Source


class Findings(NamedTuple):
    mutants: int
    wrong: int  # those that fail a case or stress
    holes: list[tuple[Mutant, Trial]]  # each with an input of the stress that it fails


def mutations(code: Code) -> list[Edit]:
    edits = (edit for edit in all_edits(code) if len(edit.changes) == 1)
    return [edit for edit in edits if edit.cost <= _KINDS.get(edit.kind, -1)]


def find_holes(plan: Plan, source: Source, seed: int, inputs: int = _STRESS_INPUTS) -> Findings:
    assert plan.problem
    small, variants = _small_cases(plan), Variants(plan, source)
    # If it failed one, every mutant would seem to be caught.
    if case := _failed_cases(variants, [variants.unedited(small[:4])], small)[0]:
        raise HarnessError(f"{source.name} fails its case {case.name}")
    numbers = [n for n in range(inputs) if n < _TINY_INPUTS or n % 50 == 0]
    random = (case_of(plan.problem, "random", one) for one in random_inputs(plan, seed, numbers))
    stress = [weighed(plan, case) for case in random]
    groups = variants.groups(mutations(variants.code))
    built = [variant for group in groups for variant in variants.build(group)]
    failed = _failed_cases(variants, built, small)
    left = [variant.edit for variant, case in zip(built, failed) if case is None]
    caught = len(built) - len(left)
    holes: list[tuple[Mutant, Trial]] = []
    for edit, case in _failing_stress(variants, left, stress):
        caught += 1
        holes += _hole(plan, _mutant(source, edit), case)
    return Findings(len(built), caught, sorted(holes, key=lambda hole: hole[0].line))


def _small_cases(plan: Plan) -> list[Case]:
    """The larger of the tiny ones first, as they reach the most of a program for their time."""
    small = small_ones(weighed(plan, case) for case in plan.cases)
    return sorted(small, key=lambda case: (case.size > SMALL_BYTES // 10, -case.size))


def _mutant(original: Source, edit: Edit) -> Mutant:
    source = with_edit(original, edit)
    first, *rest = line_edits(original.text, source.text)
    before = " ".join(line.before.strip() for line in (first, *rest))
    after = " ".join(text.strip() for line in (first, *rest) for text in line.after)
    return Mutant(edit.kind, first.line, before, after, source)


def _failed_cases(
    variants: Variants, built: Sequence[Variant], cases: Sequence[Case], slack: int = 1
) -> list[Case | None]:
    """For each variant, the first that it fails. Most fail early, so the stages start small."""
    failed: dict[int, Case] = {}
    start = 0
    while stage := cases[start : 2 * start + 1]:
        alive = [number for number in range(len(built)) if number not in failed]
        for number, endings in zip(alive, variants.run([built[n] for n in alive], stage, slack)):
            for case, (output, _, _) in zip(stage, endings):
                if output is None or not variants.plan.accepts(case, output):
                    failed.setdefault(number, case)
        start += len(stage)
    return [failed.get(number) for number in range(len(built))]


def _failing_stress(
    variants: Variants, edits: list[Edit], stress: Sequence[Case]
) -> Iterator[tuple[Edit, Case]]:
    """Nearly all of these edits are harmless, so those on different lines are stressed as one."""
    lots = _apart(variants.code, edits)
    while lots:
        lot = lots.pop()
        case = _first_failed(variants, lot, stress)
        if case is None:
            continue
        guilty = [edit for edit in lot if len(lot) == 1 or _first_failed(variants, [edit], [case])]
        yield from ((edit, case) for edit in guilty)
        rest = [edit for edit in lot if edit not in guilty]
        # If none fails alone, two of them do harm only together.
        lots += filter(None, [rest] if guilty else [rest[::2], rest[1::2]])


def _apart(code: Code, edits: list[Edit]) -> list[list[Edit]]:
    lots: list[list[Edit]] = []
    for edit in sorted(edits, key=lambda edit: edit.start):
        free = (lot for lot in lots if code.line_at(lot[-1].end) < code.line_at(edit.start))
        lot = next(free, None)
        if lot is None:
            lots.append([edit])
        else:
            lot.append(edit)
    return lots


def _first_failed(variants: Variants, edits: list[Edit], cases: Sequence[Case]) -> Case | None:
    together = edits[0]._replace(changes=tuple(c for edit in edits for c in edit.changes))
    built = variants.build([together])
    return _failed_cases(variants, built, cases, slack=3)[0] if built else cases[0]


def _hole(plan: Plan, mutant: Mutant, case: Case) -> Iterator[tuple[Mutant, Trial]]:
    """Built as a judge would build it, does it still fail this input and pass every case?"""
    program = build(mutant.source)
    failure = plan.on([case]).first_failure(program)
    if failure and not plan.first_failure(program):
        yield mutant, failure


def shrunk_input(plan: Plan, mutant: Mutant, failure: Trial) -> str:
    explanation = explain_failure(plan, build(mutant.source), failure, lambda _: None)
    return (explanation and explanation.input) or failure.case.read_input().decode()


def report(problem_id: str, plan: Plan, findings: Findings) -> str:
    lines = [
        f"{problem_id:20} {findings.mutants:4} mutants, {findings.wrong:4} wrong, "
        f"{len(findings.holes)} of those accepted"
    ]
    for mutant, failure in findings.holes:
        lines += [f"  line {mutant.line}:", f"    - {mutant.before}", f"    + {mutant.after}"]
        lines += [f"      {row}" for row in shrunk_input(plan, mutant, failure).splitlines()]
    return "\n".join(lines)


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="tools.mutants", description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", metavar="ID", help="problems (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the stress")
    parser.add_argument(
        "--stress", type=int, default=_STRESS_INPUTS, metavar="N", help="its length"
    )
    options = parser.parse_args(arguments)

    def examine(problem_id: str) -> tuple[str, int]:
        plan, source = Plan.of(loading.load(problem_id)), read_source(SOLUTIONS / f"{problem_id}.c")
        findings = find_holes(plan, source, options.seed, options.stress)
        return report(problem_id, plan, findings), len(findings.holes)

    ids, holes = options.ids or problem_ids(), 0
    try:
        for text, count in in_processes(examine, ids, max(options.jobs, 1)):
            print(text, flush=True)
            holes += count
    except HarnessError as error:
        print(f"error: {words(error.message)}", file=sys.stderr)
        return 2
    return 1 if holes else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
