"""Runs the application in a real terminal, and leaves that and the save in good order."""

import asyncio
import codecs
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual import events

from rehearsal.games import DEFAULT_GAME
from rehearsal.scene import clean
from rehearsal.signals import on_kill
from rehearsal.tui.app import RehearsalApp, Start

_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M([ -\xff])([ -\xff])([ -\xff])")
_RELEASED = 3
_LATIN_KEYS = str.maketrans("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm")
"""The letter on the same key, for the Russian and Ukrainian layouts."""


def run_tui(start: Start | None = None, game: str = DEFAULT_GAME, pack: Path | None = None) -> int:
    app = TerminalApp(start, game, pack)
    with on_kill(app.stop) as app.hang_up:
        app.run()
        return _leave(app) or app.return_code or 0


def _leave(app: RehearsalApp) -> int:
    if app.failure is not None and app.session is not None:
        from rehearsal.controller.crash_report import rescue

        raise rescue(app.session, app.failure)
    saved = app.nav.close()
    if app.failure is not None:
        raise app.failure
    for each in saved:
        if each.farewell:
            print(clean(each.farewell), file=sys.stderr if each.problem else sys.stdout)
    return int(any(each.problem for each in saved))


class TerminalApp(RehearsalApp):
    """Copes with odd input, and with being killed."""

    hang_up: Callable[[], None]

    def on_load(self) -> None:
        if sys.platform != "win32":
            from textual.drivers import linux_driver

            # Textual has no public way to change its decoder, which ends the app at a bad byte.
            decoder = partial(_Decoder, "ignore", lambda: self.call_later(self.hang_up))
            vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            if event.key.endswith("_lock"):  # Caps Lock may come with a letter as its text
                return
            if "ctrl+" in event.key:
                event.key = event.key.translate(_LATIN_KEYS)
        await super().on_event(event)

    def stop(self, status: int) -> None:
        """For a signal handler: leave once the key that is being handled is done with."""
        try:
            asyncio.get_running_loop().call_soon_threadsafe(self.exit, None, status)
        except RuntimeError:  # the screen is not up yet, or is down already
            sys.exit(status)


class _Decoder(codecs.BufferedIncrementalDecoder):
    """UTF-8, with mouse reports of the old kind, which are not text, put in the new kind."""

    def __init__(self, errors: str, closed: Callable[[], object] | None = None) -> None:
        super().__init__(errors)
        self._closed = closed

    def decode(self, input: bytes, final: bool = False) -> str:  # type: ignore[override]
        if self._closed and not (input or final):  # or Textual would read nothing for ever
            self._closed()
            self._closed = None
        return super().decode(input, final)

    def _buffer_decode(self, data: bytes, errors: str, final: bool) -> tuple[str, int]:  # type: ignore[override]
        modern = _OLD_MOUSE_REPORT.sub(_new_mouse_report, data)
        text, used = codecs.utf_8_decode(modern, errors, final)
        return text, len(data) - (len(modern) - used)


def _new_mouse_report(old: re.Match[bytes]) -> bytes:
    button, x, y = (ord(byte) - 32 for byte in old.groups())
    return b"\x1b[<%d;%d;%d%b" % ((0, x, y, b"m") if button == _RELEASED else (button, x, y, b"M"))
