"""Moved to special_makers."""

from judge.generating.special_makers import StepMaker

__all__ = ["StepMaker"]
