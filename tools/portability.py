"""Build every solution with old and unusual compilers, and judge each build on its cases."""

from __future__ import annotations

import argparse
import functools
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge import platforms
from judge.cases.case import Case
from judge.cases.listing import problem_cases
from judge.catalogue import loading, statements
from judge.definition.problem import Problem
from judge.judging.plan import Comparer, Plan, by_rules, limits_of
from judge.judging.results import Outcome
from judge.message import HarnessError
from judge.parallel import in_processes
from judge.paths import SOLUTIONS
from judge.report.terminal import progress, show
from judge.report.words import words
from judge.running.build import CompileError, Program, Source, read_source
from judge.running.languages.native import build_with
from judge.running.runner import Limits, Runner, runner_path

STRICT = "-Wall -Wextra -pedantic -Werror -O2"
FORTIFIED = f"{STRICT} -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2"
SANITIZED = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
STACK_MB = 1  # for every run: the default on Windows, where POJ and HDU judge
TEMPLATE_PROBLEM = "lanqiao-adv147"  # it reads and prints as the template does
# What students have above a solution when they paste it into their C++ file.
PASTED = "#include <iostream>\n#include <queue>\nusing namespace std;\n"
PASTED_WITH_ALL = "#include <bits/stdc++.h>\nusing namespace std;\n"
# The fast solutions may use whatever CSES allows, so the oldest standards do not bind them.
FAST_STANDARDS = {"-std=c89": "-std=c99", "-std=c++98": "-std=c++11"}

_PROBE = b'#include <stdio.h>\nint main(void) { return puts("ok") < 0; }\n'


class Toolchain(NamedTuple):
    name: str
    command: str
    language: str = "c"
    runs_here: bool = True
    header: str = ""

    def build(self, source: Source, is_fast: bool = False) -> Program:
        command = shlex.split(self.command)
        if is_fast:
            command = [FAST_STANDARDS.get(word, word) for word in command]
        text = self.header.encode() + source.text
        return build_with(command, source._replace(language=self.language, text=text))


TOOLCHAINS = (
    Toolchain("gcc C89", f"gcc -std=c89 {FORTIFIED}"),
    Toolchain("gcc C17, unsigned char", f"gcc -std=c17 -funsigned-char {STRICT}"),
    Toolchain("gcc C2x", f"gcc -std=c2x {STRICT}"),
    Toolchain("gcc 32-bit", f"gcc -std=c89 -m32 {STRICT}"),
    Toolchain("g++ C++98", f"g++ -std=c++98 {FORTIFIED}", "c++"),
    Toolchain("g++ C++20", f"g++ -std=c++20 {STRICT}", "c++"),
    Toolchain("g++, namespace std", f"g++ -std=c++17 {STRICT}", "c++", header=PASTED),
    Toolchain("g++, bits/stdc++.h", "g++ -std=c++20", "c++", False, PASTED_WITH_ALL),
    Toolchain("clang C89", f"clang -std=c89 {STRICT}"),
    Toolchain("clang C17, no vectors", f"clang -std=c17 -DPORTABLE {STRICT}"),
    Toolchain("clang C2x", f"clang -std=c2x {FORTIFIED}"),
    Toolchain("clang++ C++98", f"clang++ -std=c++98 {STRICT}", "c++"),
    Toolchain("clang++ C++20", f"clang++ -std=c++20 {STRICT}", "c++"),
    Toolchain("tcc", "tcc -Wall -Werror"),
    Toolchain("musl", f"musl-gcc -std=c89 -static {STRICT}"),
    Toolchain("ASan and UBSan", f"gcc -std=c17 {SANITIZED}"),
    Toolchain("MinGW", f"x86_64-w64-mingw32-gcc -std=c89 {STRICT}", runs_here=False),
)


def why_missing(toolchain: Toolchain) -> str:
    """Empty if the toolchain works on this machine."""
    compiler = shlex.split(toolchain.command)[0]
    if not shutil.which(compiler):
        return f"{compiler} is not installed"
    try:
        program = toolchain.build(Source("probe", "c", _PROBE))
        if not toolchain.runs_here:
            return ""
        with Runner(program) as runner:
            run = runner.run(b"", Limits())
    except CompileError as error:
        return words(error.first_line)
    except HarnessError as error:
        return words(error.message)
    return "" if run.stdout == b"ok\n" else "its programs do not run here"


def faults(path: Path, problem: Problem, toolchains: Sequence[Toolchain]) -> list[str]:
    """For each toolchain, what goes wrong with one solution; empty if nothing does."""
    source, cases, compare = read_source(path), problem_cases(problem), _once(by_rules(problem))
    # Speed is not the question here, and tcc and the sanitizers are slow.
    limits = limits_of(problem)._replace(seconds=20, memory_mb=2048, stack_mb=STACK_MB)

    def fault(toolchain: Toolchain) -> str:
        try:
            program = toolchain.build(source, is_fast=path.parent.name == "fast")
        except CompileError as error:
            return words(error.first_line)
        if not toolchain.runs_here:
            return ""
        failure = Plan(problem, cases, compare, limits).first_failure(program)
        if failure is None:
            return ""
        detail = _first_error(failure.run.stderr) or words(failure.outcome.detail)
        return f"{failure.outcome.verdict} on case {failure.case.name} {detail}".strip()

    return [fault(toolchain) for toolchain in toolchains]


def _once(compare: Comparer) -> Comparer:
    """Builds mostly print the same, and checking a route of half a million moves is slow."""
    outcomes: dict[tuple[str, bytes], Outcome] = {}

    def remembering(case: Case, output: bytes) -> Outcome:
        if (case.name, output) not in outcomes:
            outcomes[case.name, output] = compare(case, output)
        return outcomes[case.name, output]

    return remembering


def _first_error(messages: str) -> str:
    lines = messages.strip().splitlines() or [""]
    return next((line for line in lines if "error" in line.lower()), lines[0])


def _faults_of(name: str, toolchains: Sequence[Toolchain]) -> list[str]:
    problem = loading.load(TEMPLATE_PROBLEM if name == "template" else Path(name).name)
    return faults(SOLUTIONS / f"{name}.c", problem, toolchains)


def check(names: Sequence[str], toolchains: Sequence[Toolchain], require_all: bool) -> bool:
    """Print a row for each toolchain, and say whether all is well."""
    runner_path()
    missing = {toolchain: why_missing(toolchain) for toolchain in toolchains}
    present = [toolchain for toolchain in toolchains if not missing[toolchain]]
    failed: dict[Toolchain, list[str]] = {toolchain: [] for toolchain in toolchains}
    work = functools.partial(_faults_of, toolchains=present)
    jobs = min(platforms.core_count(), len(names))
    for done, found in enumerate(in_processes(work, names, jobs)):
        progress(f"{done + 1} of {len(names)} solutions")
        for toolchain, fault in zip(present, found):
            failed[toolchain] += [f"    {names[done]}.c: {fault}"] if fault else []
    progress("")
    for toolchain in toolchains:
        if missing[toolchain]:
            status, note = "MISSING" if require_all else "skipped", missing[toolchain]
        else:
            status = "FAILED" if failed[toolchain] else "ok"
            done_what = "built and judged" if toolchain.runs_here else "built, not run"
            note = f"{len(names) - len(failed[toolchain])} of {len(names)} {done_what}"
        show(f"{status:8} {toolchain.name:24} {note}", *failed[toolchain])
    enough = len(present) == len(toolchains) if require_all else bool(present)
    return enough and not any(failed.values())


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.portability", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="only these problems' solutions")
    parser.add_argument("--require-all", action="store_true", help="fail if a toolchain is missing")
    options = parser.parse_args()
    try:
        chosen = [statements.entry(name).id for name in options.ids]
        ids = chosen or statements.problem_ids()
        fast = [f"fast/{name}" for name in ids if (SOLUTIONS / f"fast/{name}.c").exists()]
        names = [*ids, *fast] if chosen else [*ids, *fast, "template"]
        return 0 if check(names, TOOLCHAINS, options.require_all) else 1
    except HarnessError as error:
        print(f"portability: {words(error.message)}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
