"""The same edit in several places, as when both bounds or four copied `if`s share a slip."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.source.code import Code, Edit

_MOST_COST = 4.5
_IN_A_STATEMENT_COST, _IN_A_FUNCTION_COST = 1.0, 1.5
_MOST_PLACES = 16


def repeats(code: Code, singles: Sequence[Edit]) -> Iterator[Edit]:
    """Edits are alike if they change the same text in one statement, or beside the same tokens."""
    alike: dict[tuple[object, ...], dict[int, Edit]] = {}
    for edit in singles:
        if edit.cost > _MOST_COST or edit.kind in ("size", "smaller", "table", "move"):
            continue
        first, following = code.index_at(edit.start), code.index_at(edit.end)
        owner = code.owner[first]
        surroundings: list[tuple[object, ...]] = [(owner,), (owner, code.word(following))]
        for width in (1, 2) if edit.kind in ("name", "comparison", "character") else (2,):
            surroundings += [
                (owner.function, "after", *code.words(range(first - width, first))),
                (owner.function, "before", *code.words(range(following, following + width))),
            ]
        for surrounding in surroundings:
            alike.setdefault((code.replaced(edit), *surrounding), {})[first] = edit
    for by_place in alike.values():
        group, owners = list(by_place.values()), {code.owner[place] for place in by_place}
        if 1 < len(group) <= _MOST_PLACES:
            cost = _IN_A_FUNCTION_COST if len(owners) > 1 else _IN_A_STATEMENT_COST
            cost += sum(edit.cost for edit in group) / len(group)
            changes = sorted(change for edit in group for change in edit.changes)
            yield Edit(group[0].kind, cost, tuple(changes), is_series=len(changes) == len(group))
