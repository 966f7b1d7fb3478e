"""Runs the real application without a terminal, and reads its screen as text."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from unittest.mock import patch

from textual import events

from rehearsal.tui.app import RehearsalApp
from rehearsal.tui.screens.canvas_screen import CanvasScreen

SMALL, MEDIUM, LARGE = (80, 24), (120, 40), (200, 55)
_NAMES = {" ": "space", "?": "question_mark", "/": "slash"}


def sync(test):
    """Lets pytest run an `async def` test."""

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def screen_text(app):
    strips = app.screen._compositor.render_strips()
    return "\n".join(strip.text.rstrip() for strip in strips)


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def text(self):
        return screen_text(self.app)

    def shows(self, phrase):
        """Whether `phrase` is on the screen, on one line or wrapped within one widget."""
        painted = (getattr(widget, "lines", []) for widget in self.app.screen.query("*"))
        texts = (" ".join("".join(s.text for s in row) for row in rows) for rows in painted)
        return any(phrase in " ".join(text.split()) for text in texts)

    async def settle(self):
        for _ in range(2):
            await self.pilot.pause(0)
            await self.app.workers.wait_for_complete()

    async def open(self, action):
        """Do `action(navigator)`, as a menu would."""
        self.app.top.act(lambda: action(self.app.nav))
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.burst(key)

    async def burst(self, *keys):
        """All of `keys` at once, before the application has dealt with the first."""
        for key in keys:
            self.app.post_message(events.Key(_NAMES.get(key, key), key if len(key) == 1 else None))
        await self.settle()

    async def type(self, text):
        await self.burst(*text)

    async def say(self, text):
        await self.burst(*text, "enter")

    async def step(self, step):
        """One step of a tour: `=words`, `wait`, a key, or `key*3`. A `name:` does nothing."""
        if step.startswith("="):
            await self.say(step[1:])
        elif step == "wait":
            await asyncio.sleep(0.5)
        elif not step.endswith(":"):
            key, _, times = step.partition("*")
            await self.press(*[key.replace("space", " ")] * int(times or 1))

    async def click(self, phrase, times=1):
        rows = self.text.splitlines()
        y = next(y for y, row in enumerate(rows) if phrase in row)
        await self.pilot.click(offset=(rows[y].index(phrase), y), times=times)
        await self.settle()


def drive(session=None, size=SMALL, settle=0):
    """The application on `session`, or on its menu."""
    return drive_app(RehearsalApp(session and (lambda app: app.play(session))), size, settle)


@asynccontextmanager
async def drive_app(app, size=SMALL, settle=0):
    """A test presses keys faster than a person, so Enter is never taken for a bounce."""
    with patch.object(CanvasScreen, "SETTLE", settle):
        async with app.run_test(size=size) as pilot:
            driver = Driver(app, pilot)
            await driver.settle()
            yield driver
    if app.session is not None:
        app.session.close()
