"""The record of finished games, and the difficulty to try next.

Each game has a small file of its own, written once, so a damaged one costs only that game.
"""

import json
import os
import time
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from rehearsal.controller.assisted_moves import mostly_helped
from rehearsal.games.levels import Level, levels_of
from rehearsal.storage.home import from_stored, home, to_stored
from rehearsal.storage.store import Store, json_files
from rehearsal_engine.coach.habits import habits
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.options import Option
from rehearsal_engine.core.words import counted, listed

LOSSES_TO_STEP_DOWN = 2
TREND = 6
"""The most games over which a habit is followed."""


class Side(msgspec.Struct, frozen=True):
    name: str
    score: int
    won: bool


class Result(msgspec.Struct, frozen=True):
    game: str
    title: str
    finished_at: Annotated[float, msgspec.Meta(ge=0, le=10**10)]
    solo: bool
    """One person against the game's AI. That person is the first side."""
    sides: Annotated[tuple[Side, ...], msgspec.Meta(min_length=1)]
    level: str
    practice: bool
    save: str
    """Empty for a game on the real board, which has no moves to review."""
    helped: bool = False
    """The coach made most of the moves."""
    habits: dict[str, int] = {}
    """How often each habit showed, for the first side."""

    @property
    def caveat(self) -> str:
        """Why the game is left out of the tally and the suggestion, if it is."""
        return "practice" if self.practice else "with help" if self.helped else ""

    @property
    def day(self) -> str:
        return time.strftime("%d %b %Y", time.localtime(self.finished_at)).lstrip("0")

    @property
    def outcome(self) -> str:
        if self.solo:
            return "Won" if self.sides[0].won else "Lost"
        return f"{listed(side.name for side in self.sides if side.won) or 'Nobody'} won"

    @property
    def setting(self) -> str:
        return (self.level or "solo") if self.solo else f"{len(self.sides)} seats"


class Book(NamedTuple):
    results: list[Result]
    """Newest first."""
    damaged: list[Path]

    def counting(self, game: str) -> list[Result]:
        return [r for r in self.results if r.game == game and r.solo and not r.caveat]

    def tallies(self) -> list[str]:
        """A line for each game that has been played in earnest against its AI."""
        lines = []
        for game, title in {r.game: r.title for r in self.results}.items():
            if played := self.counting(game):
                wins = sum(each.sides[0].won for each in played)
                best = max(each.sides[0].score for each in played)
                tally = f"{title}: won {wins} of {counted(len(played), 'game')}, best score {best}."
                next_game = suggestion(game, self)
                lines.append(f"{tally} {next_game.text}" if next_game else tally)
        return lines

    def trends(self, game: str) -> dict[str, list[int]]:
        """Each habit's count in the latest games that count, oldest first."""
        latest = [each.habits for each in self.counting(game) if each.habits][:TREND]
        names = latest[0] if latest else {}
        return {name: [each.get(name, 0) for each in reversed(latest)] for name in names}

    def warnings(self) -> list[str]:
        return [f"This result is damaged, and is left as it is: {path}" for path in self.damaged]


class Suggestion(NamedTuple):
    level: Level
    text: str


def record(game: AnyGame, save: Path | None) -> None:
    """Note a finished game. Its first finish is the one that counts, and play never waits."""
    if save is None:
        return
    seed = b"%d" % game.state.chance.seed
    # The same game may be finished again after an undo, or in a copy of its save.
    place = _digest(seed + os.fsencode(to_stored(save)))
    older = _digest(seed + os.fsencode(save.absolute()))
    play = _digest(seed + json.dumps([game.record.options, game.moves]).encode())
    folder = home() / "results"
    if not any(mark in path.name for path in json_files(folder) for mark in (place, older, play)):
        _store(folder / f"{game.name}-{place}-{play}.json").write(_result(game, save))


def record_table(game: AnyGame, table: str, sides: Sequence[Side]) -> None:
    """Note a game that was played on the real board. Scoring it again replaces the note."""
    result = Result(game.name, game.rules.title, time.time(), False, tuple(sides), "", False, "")
    _store(home() / "results" / f"{game.name}-box-{table}.json").write(result)


def _store(path: Path) -> Store[Result]:
    return Store(path, Result, "this game's result")


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _result(game: AnyGame, save: Path) -> Result:
    scores, winners = game.scores(), game.winners()
    seats = sorted(game.seats, key=lambda seat: seat not in game.people)
    chosen = game.record.options.items()
    level = next((each.name for each in levels_of(game.name) if each.options.items() <= chosen), "")
    return Result(
        game=game.name,
        title=game.rules.title,
        finished_at=time.time(),
        solo=len(game.people) == 1,
        sides=tuple(Side(game.name_of(seat), scores[seat], seat in winners) for seat in seats),
        level=level,
        practice=game.record.practice,
        save=to_stored(save),
        helped=mostly_helped(game),
        habits={habit.name: len(slips) for habit, slips in habits(game, seats[0]).items()},
    )


def read_book() -> Book:
    book = Book([], [])
    for path in json_files(home() / "results"):
        try:
            result = _store(path).load()
            save = result.save and str(from_stored(result.save))
            book.results.append(msgspec.structs.replace(result, save=save))
        except (OSError, ValueError):
            book.damaged.append(path)
    book.results.sort(key=lambda each: -each.finished_at)
    return book


def suggestion(game: str, book: Book | None = None) -> Suggestion | None:
    """Up a level after a win, and down after two losses running. Practice does not count."""
    levels = levels_of(game)
    names = [level.name for level in levels]
    played = [each for each in (book or read_book()).counting(game) if each.level in names]
    if not played:
        return None
    at = names.index(played[0].level)
    lost = [r for r in played[:LOSSES_TO_STEP_DOWN] if r.level == names[at] and not r.sides[0].won]
    if played[0].sides[0].won and at + 1 < len(levels):
        return Suggestion(levels[at + 1], f"Next, try a step up: {names[at + 1]}.")
    if len(lost) == LOSSES_TO_STEP_DOWN and at:
        return Suggestion(levels[at - 1], f"Next, try a step down: {names[at - 1]}.")
    return Suggestion(levels[at], f"Next, try the same again: {names[at]}.")


def advice_after(game: AnyGame) -> str:
    if mostly_helped(game):
        return "The coach made most of the moves, so this game is not counted."
    found = suggestion(game.name) if len(game.people) == 1 else None
    return found.text if found else ""


def suggested_options(game: str, options: Sequence[Option]) -> list[Option]:
    """`options`, starting at the suggested difficulty."""
    found = suggestion(game)
    chosen = found.level.options if found else {}
    return [
        replace(each, default=chosen[each.name], help=f"{each.help.rstrip('.')}. {found.text}")
        if found and each.name in chosen
        else each
        for each in options
    ]
