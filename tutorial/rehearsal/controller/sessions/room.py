"""What stays while a table goes from the lesson to a free game: its phones and its voice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rehearsal.controller.session import Session
from rehearsal.table.seating import sitting_of
from rehearsal.table.voice import Narrator

if TYPE_CHECKING:
    from rehearsal.web.server import Phones

PHONES_OFF = (
    "Phones are off, and nothing is listening. To use them, quit and run: "
    "rehearsal conduct --resume --phones"
)


class TableSession(Session):
    """A session that several people share."""

    room: Room
    people: tuple[str, ...]
    """The seats that people take, and so the seats that may have a phone."""

    def names(self, seats: tuple[str, ...] | None = None) -> dict[str, str]:
        return {seat: self.game.name_of(seat) for seat in (self.people if seats is None else seats)}

    def close(self) -> None:
        super().close()
        self.room.leave(self)


class Room:
    def __init__(self, session: TableSession) -> None:
        self.session = session
        self.sitting = sitting_of(session.game)
        self.narrator = Narrator()
        self.phones: Phones | None = None

    def use_phones(self, host: str | None = None, port: int | None = None) -> Phones:
        """Nothing listens until the result is opened."""
        from rehearsal.web.server import Phones

        self.phones = Phones(self.session, host, port)
        return self.phones

    def move_to(self, session: TableSession) -> None:
        self.session, session.room = session, self
        self.narrator.hush()
        if self.phones is not None:
            self.phones.follow(session)

    def leave(self, session: TableSession) -> None:
        if session is self.session:
            self.narrator.hush()
            if self.phones is not None:
                self.phones.close()
