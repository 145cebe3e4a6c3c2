"""Results for programs: JSON objects. Their fields are a contract."""

from __future__ import annotations

import json
from collections.abc import Iterable

from judge.judging.results import CaseResult, Explanation, Result, Step
from judge.message import Text
from judge.report.terminal import show, visible
from judge.report.words import words

_STEP_FIELDS = {"test": ("text", "value"), "output": ("text",), "call": ("name",), "line": ()}


def as_json(result: Result, **extra: object) -> dict[str, object]:
    explanation = result.explanation
    return {
        "problem": result.problem,
        "file": result.file,
        "verdict": result.verdict,
        "cases": [_case(case) for case in result.cases],
        "explanation": explanation and _explanation(explanation),
        "warnings": [words(warning) for warning in result.warnings],
        "notes": [words(note) for note in result.notes],
        "compiler_output": result.compiler_output,
        "error": words(result.error) or None,
        **extra,
    }


def print_json(value: object) -> None:
    show(json.dumps(value))


def step_as_json(step: Step) -> dict[str, object]:
    fields = _STEP_FIELDS.get(step.kind, ("name", "index", "value"))
    return {name: getattr(step, name) for name in ("kind", "line", *fields)}


def _explanation(explanation: Explanation) -> dict[str, object]:
    account = explanation.account
    tables = account.tables if account else {}
    return {
        "input": explanation.input,
        "expected": explanation.expected,
        "got": explanation.got,
        "cause": explanation.cause,
        "causes": explanation.causes,
        "message": joined(explanation.sentences),
        "printed_by": account and account.printed_by,
        "tables": [_table(name, cells.values()) for name, cells in tables.items()],
    }


def _table(name: str, stores: Iterable[Step]) -> dict[str, object]:
    cells = [{"index": step.index, "value": step.value, "line": step.line} for step in stores]
    return {"name": name, "cells": cells}


def joined(sentences: Iterable[Text]) -> str:
    return " ".join(filter(None, map(words, sentences)))


def _case(case: CaseResult) -> dict[str, object]:
    return {
        "name": case.name,
        "verdict": case.outcome.verdict,
        "cpu_ms": round(case.cpu_ms, 1),
        "memory_kb": case.memory_kb,
        "detail": visible(case.outcome.detail),
        "stderr": case.stderr,
    }
