"""Moved to rule_wrappers."""

from judge.definition.rule_wrappers import JUMP, FewJumps, Held, Jumps, Keys

__all__ = ["JUMP", "FewJumps", "Held", "Jumps", "Keys"]
