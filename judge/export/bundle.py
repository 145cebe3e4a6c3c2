"""A validator as one Python file that carries the modules it needs.

One file, because contest systems disagree on how to start a program that has several.
"""

from __future__ import annotations

import functools
import json
from modulefinder import ModuleFinder
from pathlib import Path

from judge.catalogue import sources
from judge.definition.problem import Problem
from judge.export.package import licence
from judge.paths import ROOT
from judge.report.words import CATALOGUES, language, sentences

_SCRIPT = '''\
#!/usr/bin/env python3
# A validator for {id!a}, written by Mazekit. It needs Python 3.9 or later.
{licence}
import sys
from importlib import abc, import_module
from importlib.machinery import ModuleSpec

PROBLEM, MODULES, SENTENCES = {carried}


class Carried(abc.Loader):
    """Imports the modules above."""

    def find_spec(self, name, path=None, target=None):
        return ModuleSpec(name, self, is_package=True) if name in MODULES else None

    def exec_module(self, module):
        module.__file__ = __file__
        exec(compile("".join(MODULES[module.__name__]), module.__name__, "exec"), vars(module))


sys.meta_path.insert(0, Carried())
import_module("judge.report.words").sentences = lambda language, area: SENTENCES[area]
problem = import_module("judge.catalogue.sources").problem_from({id!a}, PROBLEM)
sys.exit(import_module("judge.export.protocol").{function}(problem))
'''


def validator_script(problem: Problem, function: str) -> bytes:
    """A program that calls one function of protocol.py on the problem."""
    wanted = (sources.DESCRIPTION, sources.RULES)
    texts = {name: text for name, text in problem.home.texts.items() if name in wanted}
    modules = _modules(sources.RULES in texts)
    code = "".join([*texts.values(), *modules.values()])
    areas = (path.stem for path in sorted((CATALOGUES / language()).glob("*.txt")))
    said = {a: sentences(language(), a) for a in areas if a == "common" or f'"{a}.' in code}
    carried = [texts, {name: text.splitlines(True) for name, text in modules.items()}, said]
    script = _SCRIPT.format(
        id=problem.id,
        licence=licence("#"),
        carried=json.dumps(carried, indent=0, ensure_ascii=False),
        function=function,
    )
    return script.encode("ascii", "backslashreplace")


@functools.cache
def _modules(has_rules: bool) -> dict[str, str]:
    """By name, the source of each module of the kit that the protocol or a rules.py leads to."""
    finder = ModuleFinder([str(ROOT)])
    finder.import_hook("judge.export.protocol")
    finder.import_hook(sources.__name__)
    if has_rules:
        finder.import_hook("judge.model")
    paths = {name: vars(module)["__file__"] for name, module in finder.modules.items()}
    return {name: Path(path).read_text("utf-8") for name, path in paths.items() if path}
