"""Writing a problem's test data from its generators."""

from __future__ import annotations

from argparse import Namespace

from judge.cases.stored import changed_files, generated_inputs, warnings_about_cases
from judge.catalogue import loading
from judge.message import Text, say
from judge.parallel import in_processes
from judge.paths import ROOT
from judge.report.terminal import show


def run(options: Namespace) -> int:
    for name in options.ids:
        loading.load_folder(name)
    for lines in in_processes(_generate, options.ids, min(options.jobs, len(options.ids))):
        show(*lines)
    return 0


def _generate(name: str) -> list[Text]:
    problem, folder, _ = loading.load_folder(name)
    warnings = () if problem.home.is_in_catalogue else warnings_about_cases(problem)
    changed = dict(changed_files(problem, folder))
    for file, text in changed.items():
        folder.mkdir(parents=True, exist_ok=True)
        if text is None:
            (folder / file).unlink()
        else:
            (folder / file).write_bytes(text.encode())
    shown = folder.relative_to(ROOT) if folder.is_relative_to(ROOT) else folder
    cases = len(generated_inputs(problem))
    return [*warnings, say("problem.generated", folder=shown, cases=cases, files=len(changed))]
