"""The guide's traces and traps. Each comes from running a real solution, with a small change."""

from __future__ import annotations

import re
import subprocess
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.message import HarnessError
from judge.running.build import CompileError, build, read_source


class Probe(NamedTuple):
    """How to print a state of a solution's frontier. `cell` and `values` are C."""

    form: str = ":%d"  # what printf adds after the cell; a cost comes last, after a colon
    values: str = ", dist[state]"
    cell: str = "state"
    is_heap: bool = False


_TAKE = "static int take(void) {"
_MAIN = "int main(void) {"
PROBES = {
    "cses-1192": Probe("", ""),
    "uva-11624": Probe("%c", ", owner[state]"),
    "hdu-1429": Probe("{%s}:%d", ', state & 1 ? "a" : "", dist[state]', "state / KEY_SETS"),
    "hdu-1026": Probe(is_heap=True),
}


def changed(text: str, changes: Mapping[str, str]) -> str:
    """All the changes are made at once, so two of them can swap two names."""
    olds = "|".join(map(re.escape, changes))
    return re.sub(olds, lambda old: changes[old[0]], text) if changes else text


def run(path: Path, maze: Path, changes: Mapping[str, str]) -> subprocess.CompletedProcess[str]:
    text = path.read_text("utf-8")
    for old in changes:
        if old not in text:
            raise HarnessError(f"{path.name} does not hold '{old}'")
    text = changed(text, changes)
    try:
        command = build(read_source(path)._replace(text=text.encode())).command
    except CompileError as error:
        raise HarnessError(
            f"the changed {path.name} does not compile: {error.first_line}"
        ) from error
    stdin = maze.read_text("utf-8")
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=60)
    if done.returncode != 0:
        raise HarnessError(f"{path.name} ended with status {done.returncode} on {maze.name}")
    return done


def queues(path: Path, maze: Path) -> list[list[str]]:
    """The frontier at each call of `take`, front first."""
    probe = PROBES.get(path.stem, Probe())
    places = "i = 1; i <= entries" if probe.is_heap else "i = head; i < tail"
    probed = """static int take_next(void);
        static void print_frontier(void);
        static int take(void) { print_frontier(); return take_next(); }
        static int take_next(void) {"""
    printer = f"""static void print_frontier(void) {{
        for (int {places}; i++) {{
            int state = frontier[i]{".state" if probe.is_heap else ""};
            fprintf(stderr, "(%d,%d){probe.form} ",
                    {probe.cell} / WIDTH - 1, {probe.cell} % WIDTH - 1{probe.values});
        }}
        fputc('\\n', stderr);
    }}
    {_MAIN}"""
    printed = run(path, maze, {_TAKE: probed, _MAIN: printer}).stderr
    found = [line.split() for line in printed.splitlines()]
    if probe.is_heap:
        return [sorted(queue, key=lambda entry: int(entry.split(":")[1])) for queue in found]
    return found


def trace(path: Path, maze: Path, empty: str, stop: str) -> list[list[str]]:
    """Rows of step, entry popped, and the queue afterwards with the new entries in bold."""
    rows, step = [], 0
    before: list[str] = []
    for queue in queues(path, maze):
        step += bool(before)
        shown = " ".join(_with_new_in_bold(queue, before[1:])) or empty
        rows.append([str(step), before[0], shown] if before else ["", "", shown])
        before = queue
    return [*rows, [str(step + 1), before[0], stop]] if before else rows


def _with_new_in_bold(queue: list[str], waiting: list[str]) -> list[str]:
    """Of two entries for one state, the one nearer the front is the new one."""
    old = Counter(entry.split(":")[0] for entry in waiting)
    shown = []
    for entry in reversed(queue):
        state = entry.split(":")[0]
        shown.append(entry if old[state] > 0 else f"**{entry}**")
        old[state] -= 1
    return shown[::-1]
