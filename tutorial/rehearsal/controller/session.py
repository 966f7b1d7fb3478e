"""The one interface that the full screen, plain lines and phones all drive."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from rehearsal.controller.frame import Frame, Holdings, Stop
from rehearsal.controller.lookup import Lookup
from rehearsal.controller.reply import Job, Reply
from rehearsal.storage.autosave import Autosave, SaveTo
from rehearsal.table.seating import KEY, sitting_of
from rehearsal.table.voice import Narrator
from rehearsal_engine import AmbiguousMove, LogEntry, RehearsalError, UnknownMove, View
from rehearsal_engine.core.game import AnyGame, Game

if TYPE_CHECKING:
    from rehearsal.controller.sessions.conducted import Conducted
    from rehearsal.controller.tips import Tips

ViewOf = Callable[[AnyGame, str, int], View]
"""Gives a seat's view of a game, with the log from an event on."""
EARLIER = 30
"""How many events before the news a frame keeps, for context."""
STALE = Reply("stale", "The game has moved on. Have another look.")
NOTHING_TO_REDO = Reply("info", "There is nothing to redo.")


class Session(ABC):
    """Every command returns a `Reply`, and none raises for bad input.

    `seat` is who asks. None means whoever is at this keyboard.
    """

    kind: str
    game: AnyGame
    """Undo replaces it, so read it afresh."""
    keys: tuple[tuple[str, str, str], ...] = ()
    """Keys of its own: their names, a label, and the text that they submit."""
    narrator: Narrator | None = None
    """The voice that reads it aloud, if it can have one."""
    tips: Tips | None = None
    """Only a game that was begun from the course has them."""
    takes_corrections = False
    """Whether `replace_game` can give it corrected cards."""
    real_box = False
    """It is played with the published game on the table, so no stand-in may be shown."""
    shared = False
    """Whether several people take part, so that each seat has a link and secrets of its own."""
    on_phones = False
    """Set while a server lets its seats play from their phones."""

    def __init__(self, path: SaveTo, pack: Path | None = None) -> None:
        self.pack = pack
        self.in_flight: tuple[AnyGame, str] | None = None
        """The position before the move being played, and that move. A crash leaves it set."""
        self.version = 0
        """Rises with every change."""
        self.listeners: list[Callable[[], None]] = []
        self.autosave = Autosave(self, path)
        self._frames: dict[str | None, Frame] = {}

    @property
    def label(self) -> str:
        """How the list of saves names this session."""
        return f"{self.game.rules.title} {self.kind}"

    @property
    def finished(self) -> bool:
        return False

    @abstractmethod
    def _frame(self, seat: str | None) -> Frame: ...

    @abstractmethod
    def _play(self, text: str, seat: str | None) -> Reply: ...

    def advance(self) -> Reply:
        """Pass a narration step, or lift the curtain. It never plays a move."""
        return Reply("info", self.frame().prompt)

    @abstractmethod
    def hint(self, seat: str | None = None) -> Reply:
        """The next hint. Each call gives away a little more."""

    def do(self, seat: str | None = None) -> Reply:
        """Do it for me. Where there are no moves to make, that is going on."""
        return self.advance()

    @abstractmethod
    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        """Go back. A `confirm` reply asks for the same call with `force`."""

    def redo(self, seat: str | None = None) -> Reply:
        """Go forward again, after `undo`."""
        return NOTHING_TO_REDO

    @property
    def id(self) -> str:
        """A table's id, which follows its game from save to save. Empty away from a table."""
        return sitting_of(self.game).id if KEY in self.game.record.notes else ""

    @property
    def conducted(self) -> Conducted | None:
        """Itself, if a conductor leads a table through it."""
        return None

    @property
    def people(self) -> tuple[str, ...]:
        """The seats that people take, and so the seats that may have a phone."""
        return self.game.people

    def names(self, seats: tuple[str, ...] | None = None) -> dict[str, str]:
        return {seat: self.game.name_of(seat) for seat in (self.people if seats is None else seats)}

    def check_counts(self, seat: str, counts: Mapping[str, int]) -> Reply:
        """Explain why a seat's real pieces differ from what it should hold."""
        return Reply("info", "The app keeps the count now.")

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self.game.rules, self.game.content, self.pack, self.real_box)

    @contextmanager
    def playing(self, text: str) -> Iterator[None]:
        self.autosave.flush()
        self.in_flight = self.game.copy(), text
        try:
            yield
        except RehearsalError:
            self.in_flight = None
            raise
        self.in_flight = None

    def bot_job(self) -> Job | None:
        """The search for a bot's move, if a bot is to move."""
        return None

    def warm_up(self) -> None:
        """Do now, while nobody waits, the one-off work that would slow the first moves."""
        return

    def prepare(self, move: str) -> Frame | None:
        """The keyboard's frame after `move`, worked out ahead of time. Never show it."""
        return None

    def replace_game(self, game: AnyGame) -> None:
        """Carry on in `game`: the same position, with corrected cards."""
        return

    def stops(self) -> list[Stop]:
        return []

    def jump(self, stop: str) -> Reply:
        return Reply("info", "Only a lesson has steps to jump to.")

    def what_if(self, text: str = "") -> Reply:
        return Reply("info", "“What if” is for lessons. Here, play the move and undo it.")

    def frame(self, seat: str | None = None) -> Frame:
        if seat not in self._frames:
            self._frames[seat] = self._frame(seat)
        return self._frames[seat]

    def log(self, seat: str | None = None) -> list[LogEntry]:
        return self.game.view(self.frame(seat).seat)["log"]

    def submit(self, text: str, seat: str | None = None, version: int | None = None) -> Reply:
        """Play a move's text. Pass the frame's `version`, and a stale tap plays nothing."""
        if version not in (None, self.version):
            return STALE
        try:
            with self.playing(text):
                return self._play(text, seat)
        except RehearsalError as error:
            return refusal(error)

    def close(self) -> None:
        self.autosave.close()

    def changed(self) -> None:
        self.version += 1
        self._frames.clear()
        self.autosave.request()
        for listener in self.listeners[:]:
            listener()


def refusal(error: RehearsalError) -> Reply:
    unclear = isinstance(error, UnknownMove | AmbiguousMove)
    return Reply("unknown" if unclear else "illegal", str(error))


class Mark:
    """A moment in a game, from which news and changes are counted."""

    def __init__(self, game: AnyGame, events: int | None = None) -> None:
        self.events = len(game.log) if events is None else events
        self.holdings: Holdings = {seat: game.holdings(seat) for seat in game.seats}

    def frame(self, game: AnyGame, seat: str, version: int, view_of: ViewOf = Game.view) -> Frame:
        """Free play as `seat` sees it. Lessons and drills add their text to this."""
        view = view_of(game, seat, self.events - EARLIER)
        prompt = view["prompt"] or {"text": "The game is over.", "place": "", "rule": ""}
        return Frame(
            version=version,
            title=game.rules.title,
            view=view,
            waiting="over" if view["over"] else "move" if view["moves"] else "others",
            prompt=prompt["text"],
            news=[entry for entry in view["log"] if entry["index"] >= self.events],
            earlier=[entry for entry in view["log"] if entry["index"] < self.events],
            before=self.holdings,
            place=prompt["place"],
            rule=prompt["rule"],
            actor=view["to_move"] or "",
            projected=game.projected(seat),
            plan=partial(game.plan, seat),
            forecast=game.forecast,
        )
