"""Moved to special_makers."""

from judge.generating.special_makers import RaceMaker

__all__ = ["RaceMaker"]
