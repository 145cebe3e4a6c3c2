"""A problem from the texts of its files. An exported validator carries those texts."""

from __future__ import annotations

import sys
import types
from collections.abc import Mapping

from judge.definition.problem import Problem
from judge.message import HarnessError, say
from judge.problem_file.entries import parse
from judge.problem_file.meaning import problem_of

DESCRIPTION, RULES, CASES = "maze.problem", "rules.py", "cases.py"


def problem_from(problem_id: str, texts: Mapping[str, str]) -> Problem:
    """`texts` are by the names above."""
    problem = problem_of(parse(texts[DESCRIPTION], DESCRIPTION), problem_id)
    return refined(problem, texts, "")


def refined(problem: Problem, texts: Mapping[str, str], folder: str) -> Problem:
    """With its Python files run."""
    for name in [name for name in (RULES, CASES) if name in texts]:
        path, module = folder + name, types.ModuleType(f"{problem.id}/{name}")
        module.__file__ = path
        sys.modules[module.__name__] = module  # dataclasses look for it there
        try:
            exec(compile(texts[name], path, "exec"), vars(module))
            if name == RULES:
                problem = module.refine(problem).replace()  # so that it must return a problem
            else:
                problem = problem.replace(maker_class=module.MAKER)
                problem.maker.cases()
        except Exception as error:  # the author's code may raise anything, also in `cases`
            reason = f"{type(error).__name__}: {error}"
            raise HarnessError(say("problem.cannot-load", path=path, reason=reason)) from error
    return problem
