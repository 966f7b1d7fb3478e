"""Showing one seat its secret: first whose turn it is to look, then the secret, then nothing."""

import time

from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.scene import Line, Span, line
from rehearsal.tui.dialogs import SCROLL_KEYS, Dialog, Key
from rehearsal.tui.render.typeset import centred, prose, window


class SecretDialog(Dialog[bool]):
    """Closes with True if the secret was seen."""

    SETTLE = 0.4
    """Seconds in which Enter is a bounce of the key that opened this, and shows nothing."""

    def __init__(self, session: Conducting, seat: str) -> None:
        super().__init__(f"Secret for {session.game.name_of(seat)}")
        self._curtain, self._secrets = session.curtain_for(seat), session.secrets_for(seat)
        self._shown = False
        self._opened_at = time.monotonic()
        self._top = 0

    def body(self, width: int, height: int) -> list[Line]:
        if not self._shown:
            words = [centred(row, width) for row in prose(self._curtain, width, "gold strong")]
            return [*[()] * (height // 2 - 1), *words]
        (_, now), *later = self._secrets
        rows = [(), *prose(now, width, "strong", Span("║ ", "pink")), ()]
        rows += [line(Span("Later in this chapter", "teal strong"))] if later else []
        for title, text in later:
            rows += [(), *prose(title, width, "soft"), *prose(text, width, margin="  ")]
        rows, self._top = window(rows, self._top, height, ("↑", "↓"))
        return rows

    def keys(self) -> list[Key]:
        if self._shown:
            return [("Enter", "hide it, then hand the laptop back", "enter")]
        return [("Enter", "show it, nobody else is looking", "enter"), ("Esc", "back", "escape")]

    def press(self, key: str, character: str = "") -> None:
        if self._shown and key in SCROLL_KEYS:
            self._top += SCROLL_KEYS[key]
        elif self._shown:
            self.close(True)
        elif key == "enter" and time.monotonic() - self._opened_at >= self.SETTLE:
            self._shown = True
