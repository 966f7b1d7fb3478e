"""A free game at a table. A move is made on a phone or, behind the curtain, on the laptop."""

from __future__ import annotations

from rehearsal.controller.session import Session
from rehearsal.controller.sessions.free_play import FreePlay


class TableGame(FreePlay):
    kind = "table-game"

    @classmethod
    def taking_over(cls, free: Session, news_from: int = 0) -> TableGame:
        """The same game and save, shared by a table."""
        free.close()
        session = cls(free.game, free.autosave.path, pack=free.pack, news_from=news_from)
        session.autosave.request()
        return session

    @property
    def label(self) -> str:
        return f"{super().label}, at a table"
