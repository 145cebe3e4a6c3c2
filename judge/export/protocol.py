"""The validators of an ICPC package. This module runs inside the package, away from the kit."""

from __future__ import annotations

import sys
from pathlib import Path

from judge.definition.expected import Expected
from judge.definition.problem import Problem
from judge.inputs.maze import InvalidInput
from judge.judging.compare import compare_answer
from judge.judging.text import compare_text
from judge.report.words import words

RIGHT, WRONG = 42, 43  # any other exit status means that the validator itself failed


def validate_input(problem: Problem) -> int:
    """validate_input < INPUT"""
    try:
        problem.validate(sys.stdin.buffer.read().decode(errors="replace"))
    except InvalidInput as error:
        print(words(error.message), file=sys.stderr)
        return WRONG
    return RIGHT


def validate_output(problem: Problem) -> int:
    """validate_output INPUT ANSWER FEEDBACK_DIR < OUTPUT"""
    if len(sys.argv) < 4:
        print(f"usage: {validate_output.__doc__}", file=sys.stderr)
        return 2
    case, answer, feedback = map(Path, sys.argv[1:4])
    fault = output_fault(problem, case.read_bytes(), answer.read_bytes(), sys.stdin.buffer.read())
    if fault is None:
        return RIGHT
    (feedback / "judgemessage.txt").write_text(fault + "\n", "utf-8", "replace")
    return WRONG


def output_fault(problem: Problem, case: bytes, answer: bytes, output: bytes) -> str | None:
    """None for a right output. The format has no PE: its default validator forgives spacing too."""
    if compare_text(answer, output).verdict != "WA":
        return None
    outcome = compare_answer(
        problem,
        lambda: problem.read(case.decode()),
        Expected(answer.decode(errors="surrogateescape")),
        output.decode(errors="surrogateescape"),
    )
    return words(outcome.detail) if outcome.verdict == "WA" else None
