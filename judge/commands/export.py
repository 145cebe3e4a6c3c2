"""Writing a problem as a package for a contest system."""

from __future__ import annotations

import re
import sys
from argparse import Namespace
from pathlib import Path

from judge.cases.stored import warnings_about_cases
from judge.catalogue import loading
from judge.commands.describe import require_free
from judge.describe.unconfirmed import require_confirmed
from judge.export.flat import flat_package
from judge.export.icpc import icpc_package
from judge.export.package import exported_cases, save
from judge.message import HarnessError, say
from judge.report.terminal import progress, show, visible


def run(options: Namespace) -> int:
    if options.target and options.format != "zip":
        raise HarnessError(say("export.for-needs-zip"))
    problem, path = loading.load(options.id), Path(options.output)
    if problem.layout.function:
        raise HarnessError(say("function.no-export", problem=options.id))
    require_confirmed(problem)
    require_free(path)
    as_zip = options.format == "zip" or path.suffix.lower() == ".zip"
    cases = exported_cases(problem, progress)
    if options.format == "zip":
        package = flat_package(problem, cases, options.target)
    else:
        package = icpc_package(problem, cases, progress)
        if not re.fullmatch("[a-z0-9]+", path.stem if as_zip else path.name):
            package.warnings.append(say("export.bad-name", name=path.name))
    save(package, path, as_zip)
    lines = [say("export.wrote", path=path, count=len(cases)), *package.summary]
    show(*map(visible, lines))
    for warning in (*warnings_about_cases(problem), *package.warnings):
        print(visible(say("result.warning", warning=warning)), file=sys.stderr)
    return 0
