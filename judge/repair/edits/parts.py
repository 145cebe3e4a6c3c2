"""The old place of these names, until judge/explain imports them from the new one."""

from judge.source.parts import PUSHES, TAKES, queue_pushes, recursions

__all__ = ["PUSHES", "TAKES", "queue_pushes", "recursions"]
