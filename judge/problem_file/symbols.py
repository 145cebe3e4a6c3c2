"""The keys that say what a maze holds: its symbols, its ends and its promises."""

from __future__ import annotations

import re
import string

from judge.definition.promises import ABOUT_ALL_ROUTES, PROMISES
from judge.inputs.format import ONE, ROLES, UNLIMITED, Ends, Format
from judge.inputs.layout import Layout, coordinate
from judge.inputs.maze import Maze, span
from judge.message import say
from judge.problem_file.entries import Entries, plain

LIKENESSES = ("same", "different")
WITH_START = re.compile(r"\s+with\s+start$", re.IGNORECASE)
CORNERS = {
    "top-left": (0, 0),
    "top-right": (0, -1),
    "bottom-left": (-1, 0),
    "bottom-right": (-1, -1),
}

_USUAL_CORNERS = {"start": "top-left", "goal": "bottom-right"}
_RUN = re.compile(r"[a-z]\.\.[a-z]|[A-Z]\.\.[A-Z]|[0-9]{1,2}\.\.[0-9]{1,2}")
_MANY = re.compile(r"(?:every|any) (\S+)( or none)?", re.IGNORECASE)
_SPARE = dict.fromkeys("SG" + string.ascii_letters + string.punctuation + "23456789")


class Symbols:
    """Gives each of the input's symbols its one character in a Maze."""

    def __init__(self, entries: Entries, layout: Layout):
        self._entries, self._layout = entries, layout
        self._keys: dict[str, str] = {}  # the key that gave each symbol its meaning
        self.characters: dict[str, str] = {}
        self.spelling: dict[str, str] = {}
        self.costed = expanded(*(word for word, _ in prices(entries) if word not in LIKENESSES))
        named = map(entries.text, ("open", "wall", "other", "once", "chaser", "start", "goal"))
        taken = {".", "#", *self.costed, *expanded(*named)}
        self._spare = (spare for spare in _SPARE if spare not in taken)

    def spare(self, key: str) -> str:
        character = next(self._spare, None)
        if character is None:
            raise self._entries.error(key, say("file.too-many-symbols"))
        return character

    def define(self, key: str, word: str) -> str:
        entries = self._entries
        if len(word) > 1 and not self._layout.is_spaced:
            raise entries.error(key, say("file.long-symbol", got=word))
        if other := self._keys.get(word):
            stated, default = (key, other) if entries.has(key) else (other, key)
            raise entries.error(stated, say("file.symbol-twice", symbol=word, other=default))
        # In a wall pattern 0 and 1 are floor and wall, so neither can mark an end there.
        is_pattern_digit = key in (*ROLES, "once") and word in ("0", "1")
        is_own = len(word) == 1 and word.isascii() and not is_pattern_digit
        self._keys[word], self.characters[word] = key, word if is_own else self.spare(key)
        if not is_own:
            self.spelling[self.characters[word]] = word
        return self.characters[word]

    def define_all(self, key: str, default: str = "") -> str:
        words = expanded(self._entries.text(key, default))
        return "".join(self.define(key, word) for word in words)

    def known(self, key: str, *words: str) -> str:
        for word in words:
            if word not in self.characters:
                raise self._entries.bad_value(key, word, self.characters)
        return "".join(self.characters[word] for word in words)

    def open_ones(self, key: str, words: list[str]) -> str:
        """The symbols of these words, to which `key` gives a rule."""
        for word in words:
            if self._keys.get(word, "wall") == "wall" or words.count(word) > 1:
                raise self._entries.error(key, say("file.not-open", name=key, symbol=word))
        return self.known(key, *words)


def expanded(*texts: str) -> list[str]:
    """Their words, where a..c stands for a b c, and 8..10 for 8 9 10."""
    words: list[str] = []
    for word in " ".join(texts).split():
        first, _, last = word.partition("..")
        if not _RUN.fullmatch(word):
            words.append(word)
        elif first.isdigit():
            words += map(str, span(int(first), int(last)))
        else:
            words += map(chr, span(ord(first), ord(last)))
    return words


def prices(entries: Entries) -> list[tuple[str, int]]:
    """What `cost` gives a price to: a symbol, a run of symbols or a likeness."""
    text, found = entries.text("cost"), []
    for word in WITH_START.sub("", text).split():
        if match := re.fullmatch("(.+):([0-9]{1,9})", word):
            priced = match[1].lower() if match[1].lower() in LIKENESSES else match[1]
            found.append((priced, int(match[2])))
        elif text.lower() != "turns":
            raise entries.bad_value("cost", word, ("x:2", "turns", "same:0 different:1"))
    return found


def with_symbols(
    entries: Entries, layout: Layout, format: Format, symbols: Symbols, needed: tuple[str, ...]
) -> Format:
    """`needed` are the roles of the ends that the answer needs."""
    start, goal = (_ends(entries, layout, format, symbols, role, role in needed) for role in ROLES)
    # Digits are never mixed with dots and hashes, so there the defaults are left out.
    stated = expanded(entries.text("open"), entries.text("wall")) + symbols.costed
    is_numeric = bool(stated) and all(word.lstrip("-").isdigit() for word in stated)
    has_walls = (layout.has_grid and not is_numeric) or {"wall", "open"} & {*format.list_lengths}
    walls = symbols.define_all("wall", "#" if has_walls and "#" not in symbols.costed else "")
    opened = symbols.define_all("open", "" if is_numeric else ".")
    opened += symbols.define_all("other") + symbols.define_all("chaser")
    only_costed = (word for word in symbols.costed if word not in symbols.characters)
    opened += "".join(symbols.define("cost", word) for word in only_costed)
    if not opened:
        raise entries.error("open" if entries.has("open") else "wall", say("file.nothing-open"))
    words = entries.text("promise").replace(",", " ").split()
    promises = frozenset(entries.keyword("promise", word, PROMISES) for word in words)
    fixed = filter(entries.has, ("border", "top_left", "bottom_right"))
    format = format._replace(
        floor=opened[0],
        terrain=opened[1:],
        walls=walls,
        singles=symbols.define_all("once"),
        required=symbols.known("at_least_one", *expanded(entries.text("at_least_one"))),
        spelling=symbols.spelling,
        start=start,
        goal=goal,
        fixed_symbols={key: symbols.known(key, entries.text(key)) for key in fixed},
        queries_are_open=not (needed or _may_be_a_wall(entries, "start")),
        least_open=entries.number("least_open", 0, span(0, 9)),
        promises=promises | {"route"} if promises & ABOUT_ALL_ROUTES else promises,
        puzzle=Maze(tuple(entries.words("puzzle"))) if entries.text("puzzle") else None,
    )
    _require_ends(entries, format)
    _require_writable(entries, layout, format)
    return format


def _require_ends(entries: Entries, format: Format) -> None:
    start, goal = format.start, format.goal
    if goal.skips_start and (start.kind in ("none", "border") or start.amount != ONE):
        raise entries.error("goal", say("file.needs-one-start"))
    for role, promises in (("goal", ABOUT_ALL_ROUTES), ("start", {"route"})):
        if format.promises & promises and format.ends(role).kind == "none":
            raise entries.error("promise", say("file.needs", name="promise", other=role))


def _require_writable(entries: Entries, layout: Layout, format: Format) -> None:
    """Without a grid, the input must still tell all that a maze holds."""
    listed = {"wall", "open"} & {*format.list_lengths}
    is_grid = len(listed) == len(format.walls) and not any(map(format.list_numbers.get, listed))
    if listed and (layout.has_grid or entries.has("margin") or not is_grid):
        raise entries.error("input", say("file.list-is-the-grid"))
    has_symbols = format.placed_symbols or format.terrain or len(format.walls) > len(listed)
    if has_symbols and not (layout.has_grid or entries.has("puzzle")):
        raise entries.error("input", say("file.symbols-without-grid"))


def _may_be_a_wall(entries: Entries, role: str) -> bool:
    return entries.choice("ends_on_walls", ("yes", "no", *ROLES), "no") in ("yes", role)


def _ends(
    entries: Entries, layout: Layout, format: Format, symbols: Symbols, role: str, needed: bool
) -> Ends:
    on_walls = _may_be_a_wall(entries, role)
    if given := [field for field in layout.fields if coordinate(field)[0] == role]:
        if entries.has(role):
            raise entries.error(role, say("file.not-with", name=role, other=given[0]))
        amount = format.list_lengths.get(role, ONE)
        return Ends("given", symbols.spare(role), amount, on_walls=on_walls)
    text = " ".join(entries.words(role, _USUAL_CORNERS[role] if needed else "none"))
    if many := _MANY.fullmatch(text):
        return Ends("symbol", symbols.define(role, many[1]), span(0 if many[2] else 1, UNLIMITED))
    if place := re.fullmatch(r"([0-9]{1,4}), ?([0-9]{1,4})", text):
        row, col = (int(number) - layout.first_index for number in place.groups())
        if not (0 <= row < format.rows[0] and 0 <= col < format.cols[0]):
            raise entries.error(role, say("file.end-outside", role=role))
        return Ends("fixed", cell=(row, col), on_walls=on_walls)
    if role == "goal" and text == entries.text("start") and text in symbols.characters:
        twin = symbols.spare(role)
        symbols.spelling[twin] = text
        return Ends("symbol", twin)
    if role == "goal" and plain(text) == "other_border":
        return Ends("border", skips_start=True)
    if re.fullmatch(r"\S\S?|-?\d+", text):
        return Ends("symbol", symbols.define(role, text))
    many_form = "every X" if role == "start" else "any X"
    text = entries.keyword(role, text, (*CORNERS, "border", "none", many_form))
    if text == "none" and needed and entries.has("answer"):
        raise entries.error(role, say("file.needs", name="answer", other=role))
    return Ends("fixed", cell=CORNERS[text], on_walls=on_walls) if text in CORNERS else Ends(text)
