"""The first slots: the limits and the symbols by name, the grid, and the tables of moves."""

from __future__ import annotations

from judge.inputs.maze import FOUR_WAYS, Move
from judge.solving import c_text as c
from judge.solving.needs import Needs
from judge.starter import inert


def limits(needs: Needs) -> str:
    format, movement = needs.format, needs.movement
    macros: dict[str, object] = {
        "MAX_LAYERS": format.layers[-1],
        "MAX_ROWS": format.rows[-1],
        "MAX_COLS": format.cols[-1],
        "MAX_AREA": needs.most_cells,
        "MARGIN": format.margin,
    }
    for role, lengths in format.list_lengths.items():
        is_within_area = sorted(format.ceilings.get(role, ())) == ["cols", "rows"]
        most = needs.most_cells if is_within_area else lengths[-1]
        macros[f"MAX_{needs.list_of(role).upper()}"] = max(most, 1)
    for name, budget in (("MAX_BROKEN", movement.break_walls), ("MAX_JUMPS", movement.most_jumps)):
        if budget:
            macros[name] = max(0, min(budget.at_most(format), needs.most_cells))
    for symbol, name in needs.symbol_names.items():
        word, held = format.spelled(symbol), needs.letters[symbol]
        note = f" /* {inert(c.string(word))} in the input */" if word != held else ""
        macros[name] = c.char(held) + note
    macros.update(KEYS=needs.string(movement.keys), DOORS=needs.string(movement.doors))
    macros["LETTERS"] = c.string("".join(move.name for move in needs.moves))
    return c.lines(*(f"#define {name} {value}" for name, value in macros.items()))


def grid(needs: Needs) -> str:
    kind = "layered" if needs.has_layers else "flat"
    name = "layered_grid" if needs.has_layers else "grid"
    return c.paragraphs(
        c.sections(f"{name}_by_area" if needs.is_laid_by_area else name, f"{kind}_cells"),
        _moves(needs),
        _offsets("JUMPS", "JUMP_", needs.movement.jumps),
        c.sections(f"{kind}_move", "jumps"),
    )


def _moves(needs: Needs) -> str:
    if not needs.moves:
        return c.sections("leaps")
    if needs.has_steps and [move[1:] for move in needs.moves] == [move[1:] for move in FOUR_WAYS]:
        return c.sections("moves")
    return _offsets("MOVES", "", needs.moves)


def _offsets(count: str, prefix: str, moves: tuple[Move, ...]) -> str:
    return c.lines(
        f"#define {count} {len(moves)}",
        c.table(f"int {prefix}STEP[{count}]", map(_step, moves)),
        c.table(f"int {prefix}DEEPER[{count}]", (move.deeper for move in moves)),
        c.table(f"int {prefix}DOWN[{count}]", (move.down for move in moves)),
        c.table(f"int {prefix}RIGHT[{count}]", (move.right for move in moves)),
    )


def _step(move: Move) -> str:
    terms = ((move.deeper, "PLANE"), (move.down, "WIDTH"), (move.right, "1"))
    offset = " ".join(f"{'-' if sign < 0 else '+'} {name}" for sign, name in terms if sign)
    return f"-{offset[2:]}" if offset.startswith("-") else offset[2:] or "0"
