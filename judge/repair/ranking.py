"""The order in which edits are tried: by the cause that was named, and by the warnings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.repair.variants import Variants
from judge.source.code import Edit

# An edit of these kinds carries no cause of its own. It often mends those with one of these words.
_MENDS = {
    "smaller": "static-memory",
    "mark": "re-entering exponential endless",
    "move": "mark stale start-is-goal endpoint",
    "reset": "stale uninitialised",
    "table": "move direction-order letters warp",
    "string": "output letters direction-order parsing no-route",
    "character": "letters wall parsing rule-ignored teleport",
    "exchange": "swapped",
    "name": "swapped trace",
    "wall": "through-wall rule-ignored",
    "base": "off-by-one border out-of-bounds",
    "comparison": "out-of-bounds tie heap-order wall revisited",
    "constant": "off-by-one endpoint no-route warp teleport move border",
    "order": "not-shortest heap-order first-arrival re-entering",
    "drop": "exponential",
    "answer": "no-route",
    "unset": "never-reached",
    "input": "parsing",
    "brackets": "rule-ignored",
    "bits": "key",
    "flow": "one-case-only one-source extra-output no-route seen-stops",
}
# What can mend a program that is right on every small input, when built without optimisation.
_ONLY_FOR_LARGE = ("size", "smaller", "speed")
_FOR_LARGE_INPUTS = (*_ONLY_FOR_LARGE, "type", "mark", "order", "reference", "reset", "return")
_CAUSE_GAIN, _WARNING_GAIN = 1.5, 1.5
_OWN_BUILD_COST = 3.0
_WRONG_SIZE_COST = 4.0  # of an edit for large inputs where a small one fails, or the reverse


class Clues(NamedTuple):
    causes: Sequence[str] = ()
    lines: frozenset[int] = frozenset()  # that a warning or a crash names

    def fit(self, edit: Edit) -> int:
        """2 if the edit undoes a named cause, 1 if its kind often does, and else 0."""
        words = _MENDS.get(edit.kind, "").split()
        is_usual = any(word in cause for word in words for cause in self.causes)
        return 2 if edit.cause in self.causes else int(is_usual)


def ranked(
    variants: Variants, edits: Sequence[Edit], clues: Clues, fails_small: bool
) -> list[Edit]:
    code = variants.code

    def cost(edit: Edit) -> float:
        is_warned = any(code.line_at(change.start) in clues.lines for change in edit.changes)
        gain = _CAUSE_GAIN * clues.fit(edit) + _WARNING_GAIN * is_warned
        is_misfit = edit.kind not in _FOR_LARGE_INPUTS
        if fails_small:
            is_misfit = edit.kind in _ONLY_FOR_LARGE and edit.cost > 0
            is_slow_to_build = code.language != "c" and variants.added_bytes(edit) is None
            gain -= _OWN_BUILD_COST * is_slow_to_build
        return edit.cost - gain + _WRONG_SIZE_COST * (is_misfit and not clues.fit(edit))

    return sorted((edit._replace(cost=cost(edit)) for edit in edits), key=lambda edit: edit.cost)
