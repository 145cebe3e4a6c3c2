"""Old names, until `explain` has moved off them."""

from __future__ import annotations

from judge.repair.diff import text_of, with_edit

__all__ = ["text_of", "with_edit"]
