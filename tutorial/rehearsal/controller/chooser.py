"""A half-made choice: the levels of the move menu, and completion of a typed move."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple, cast

from rehearsal.controller.frame import MenuEntry, offer
from rehearsal_engine import IllegalMove, MoveEntry, RefusedEntry
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.notation import closest
from rehearsal_engine.core.words import words

WHY_NOT = "Why can't I…?"
TextKey = Literal["move", "label", "card", "place", "detail", "warning", "rule", "why"]


class Row(NamedTuple):
    label: str
    entries: list[MenuEntry]
    """One for a move, several for a group. A refused move has `why`."""
    opens: tuple[str, ...] = ()
    """The level that choosing a group leads to."""

    @property
    def move(self) -> MenuEntry | None:
        return None if self.opens else self.entries[0]

    def shared(self, key: TextKey) -> str:
        """What all of the row's moves have in common under `key`, such as their card."""
        values = {entry.get(key, "") for entry in self.entries}
        return values.pop() if len(values) == 1 else ""


class Chooser:
    def __init__(
        self, choices: Sequence[MoveEntry] = (), refused: Sequence[RefusedEntry] = ()
    ) -> None:
        self._legal = cast(list[MenuEntry], list(choices))
        self._refused = [cast(MenuEntry, {**offer("", WHY_NOT, e["move"]), **e}) for e in refused]
        self._pinned: list[Row] = []
        """The moves that fitted when Enter could not tell which was meant."""
        self._levels: list[tuple[tuple[str, ...], int]] = []
        self.path = _common(self._legal)
        self.typed = ""
        self.index = 0
        """-1 when nothing is selected."""
        self.rows = self._level()

    @property
    def selected(self) -> Row | None:
        return self.rows[self.index] if 0 <= self.index < len(self.rows) else None

    def step(self, by: int) -> None:
        if self.rows:
            self.index = (max(self.index, -1 if by > 0 else 0) + by) % len(self.rows)

    def open(self, row: Row) -> None:
        self._levels.append((self.path, self.rows.index(row)))
        self.path, self.index, self.typed = row.opens, 0, ""
        self.rows = self._level()

    def back(self) -> bool:
        """Clear what was typed, or go up a level. False if there was nothing to back out of."""
        if self.typed or self._pinned:
            self._pinned = []
            self.type("")
        elif self._levels:
            self.path, self.index = self._levels.pop()
            self.rows = self._level()
        else:
            return False
        return True

    def point_at(self, text: str, key: TextKey = "move") -> bool:
        """Select the first move with `text` under `key`, opening the levels above it."""
        wanted = [entry for entry in self._legal if entry[key] == text]
        while wanted and self.back():
            pass
        while wanted:
            row = next(row for row in self.rows if wanted[0] in row.entries)
            if row.move or row.shared(key) == text:
                self.index = self.rows.index(row)
                return True
            self.open(row)
        return False

    def type(self, text: str, game: AnyGame | None = None) -> None:
        """Show the moves that fit `text`. A number selects that row of the current level.

        With the `game`, none of its moves is selected that it would not read `text` as.
        """
        self.typed = text
        typed = words(text)
        if not typed or text.strip().isdecimal():
            self.rows = self._pinned or self._level()
            self.index = int(text) - 1 if text.strip().isdecimal() else -1 if text else 0
            return
        self._pinned = []
        entries = [*self._legal, *self._refused]
        nearest = closest(text, [entry["move"] for entry in entries])
        nearest = [at for at in nearest if at < len(self._legal)] or nearest
        meant = [entries[at] for at in nearest] if len(nearest) == 1 else []
        fitting = meant + [entry for entry in entries if _fits(typed, entry) and entry not in meant]
        self.rows = [Row(entry["label"], [entry]) for entry in fitting]
        legal = [entry for entry in fitting if "why" not in entry]
        sure = len(legal) == 1 and _fits(typed, legal[0], strictly=True)
        self.index = 0 if meant or sure else -1
        if game and self.selected and not _reads_as(game, text, self.rows[0].entries[0]["move"]):
            self.index = -1

    def pin(self) -> None:
        """Number the moves that fit what was typed, so that a number picks among them."""
        self._pinned = self.rows
        self.type("")

    @property
    def undecided(self) -> bool:
        """What was typed fits several legal moves, and none of them is selected."""
        legal = [row for row in self.rows if row.move and "why" not in row.move]
        return len(legal) > 1 and self.selected is None and not self.typed.strip().isdecimal()

    def completion(self) -> str:
        """What Tab makes of the typed text: as much as the moves share, or else the first."""
        if not self.typed or not self.rows:
            return self.typed
        if self.selected and self.selected.move:
            return str(self.selected.move["move"])
        if self.typed.strip().isdecimal():
            return self.typed
        moves = [row.move["move"] for row in self.rows if row.move and "why" not in row.move]
        start = self.typed.lower()
        longer = "".join(_shared_start(move for move in moves if move.startswith(start)))
        return longer if len(longer) > len(start) else next(iter(moves), self.typed)

    def _level(self) -> list[Row]:
        if self.path[:1] == (WHY_NOT,):
            return [Row(entry["label"], [entry]) for entry in self._refused]
        depth = len(self.path)
        groups: dict[str, list[MenuEntry]] = {}
        for entry in self._legal:
            if tuple(entry["path"][:depth]) == self.path:
                groups.setdefault(entry["path"][depth], []).append(entry)
        rows = [_row(entries, depth) for entries in groups.values()]
        if self._refused and not self._levels:
            rows.append(Row(WHY_NOT, self._refused, (WHY_NOT,)))
        return rows


def _row(entries: list[MenuEntry], depth: int) -> Row:
    if len(entries) == 1:
        return Row(": ".join(entries[0]["path"][depth:]), entries)
    opens = _common(entries)
    return Row(": ".join(opens[depth:]), entries, opens)


def _common(entries: Sequence[MenuEntry]) -> tuple[str, ...]:
    """The levels that all of `entries` share, short of the last level of any."""
    return tuple(_shared_start(entry["path"][:-1] for entry in entries))


def _shared_start(sequences: Iterable[Sequence[str]]) -> Iterator[str]:
    """The levels, or the letters, that all of `sequences` begin with."""
    columns = zip(*sequences, strict=False)
    return (each[0] for each in takewhile(lambda each: len(set(each)) == 1, columns))


def _reads_as(game: AnyGame, text: str, move: str) -> bool:
    """True too of a row that is no legal move of the game: a refusal, or a session's own."""
    try:
        return move not in (*game.legal_moves(), *game.side_moves()) or game.parse(text) == move
    except IllegalMove:
        return False


def _fits(typed: list[str], entry: MenuEntry, strictly: bool = False) -> bool:
    """Each typed word begins a word of the move. Strictly, `p1` does not begin `p12`."""
    known = words(f"{entry['move']} {entry['label']}")
    return all(
        part in known
        or ((part.isalpha() or not strictly) and any(word.startswith(part) for word in known))
        for part in typed
    )


def mentions(entry: MoveEntry, text: str) -> bool:
    """Every word of `text` is in the move, its label or the levels above it."""
    return set(words(text)) <= set(words(" ".join((entry["move"], entry["label"], *entry["path"]))))


def refused_like(refused: Sequence[RefusedEntry], text: str) -> list[RefusedEntry]:
    """The refused moves that a question such as “can't I take Chopin” is about."""
    asked = set(words(text))
    overlap = [len(asked & set(words(f"{each['move']} {each['label']}"))) for each in refused]
    best = max(overlap, default=0)
    return [e for e, count in zip(refused, overlap, strict=True) if count == best > 0 or not asked]
