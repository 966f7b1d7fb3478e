"""A free game at a table. A move is made on a phone or, behind the curtain, on the laptop."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from rehearsal.controller.frame import Frame, Reply
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.room import Room, TableSession
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.saves.save_file import SaveFile


class TableGame(TableSession, FreePlay):
    kind = "table-game"

    def __init__(
        self,
        game: AnyGame,
        path: Path | SaveFile | None,
        *,
        pack: Path | None = None,
        bots: Mapping[str, str] | None = None,
        news_from: int | None = None,
    ) -> None:
        FreePlay.__init__(self, game, path, pack=pack, bots=bots, news_from=news_from)
        self.people = tuple(self.humans)
        self.room = Room(self)

    @classmethod
    def taking_over(cls, free: FreePlay, news_from: int = 0) -> TableGame:
        """The same game and save, shared by a table."""
        free.close()
        session = cls(free.game, free.autosave.path, pack=free.pack, news_from=news_from)
        session.autosave.request()
        return session

    @property
    def label(self) -> str:
        return f"{super().label}, at a table"

    def _play(self, text: str, seat: str | None) -> Reply:
        if seat == self._holder:  # they have put the laptop down, where anyone can read it
            self._holder = ""
            self.changed()
        return super()._play(text, seat)

    def _frame(self, seat: str | None) -> Frame:
        frame, phones = super()._frame(seat), self.room.phones
        if frame.waiting != "curtain" or phones is None or not phones.address:
            return frame
        name = self.game.name_of(frame.actor)
        return replace(frame, prompt=f"{name} to move: on the phone, or take the laptop.")
