"""Seeded runs of keys, pastes, clicks and resizes, from every screen. Nothing may crash."""

import random
import shlex

import pytest
from textual import events

from tests.released.test_screens import TOURS, run_tour
from tests.tui.driving import SMALL, drive_app

KEYS = """up down left right enter enter escape tab shift+tab pageup pagedown home end backspace
delete ctrl+u ctrl+w ctrl+z ctrl+r ctrl+l ctrl+g ctrl+y ctrl+s ctrl+b f1 1 2 9 0 a b c j p r R s é
? / , = ²""".split()  # noqa: SIM905
PASTES = ("[/b] <i>", "chopin\r\nwinds", "9" * 500, "\x1b[31m", "log 3", "美咲", " ")
SIZES = (SMALL, (1, 1), (7, 4), (40, 12), (120, 40))
STEPS = 6


async def _meddle(user, chance):
    app = user.app
    for _ in range(STEPS):
        width, height = app.size
        match chance.randrange(8):
            case 0:
                app.post_message(events.Paste(chance.choice(PASTES)))
            case 1:
                await user.pilot.resize_terminal(*chance.choice(SIZES))
            case 2:
                await user.pilot.click(offset=(chance.randrange(width), chance.randrange(height)))
            case _:
                await user.burst(*chance.choices(KEYS, k=3))
        await user.settle()
        if app.nav.quitting:
            return


def _screens():
    for tour, (_, steps) in TOURS.items():
        yield from ((tour, step) for step in shlex.split(steps) if step.endswith(":"))


@pytest.mark.parametrize(("tour", "screen"), list(_screens()))
def test_random_input_from_each_screen(tour, screen, request, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("rehearsal.controller.navigator.Navigator.quit", lambda nav: None)
    chance = random.Random(f"{request.config.getoption('--keys-seed')}{tour}{screen}")

    async def walk(app, steps):
        async with drive_app(app) as user:
            for step in steps[: steps.index(screen)]:
                await user.step(step)
            await _meddle(user, chance)
            assert app.failure is None
            await user.pilot.resize_terminal(*SMALL)
            await user.pilot.pause()
            return user.text

    assert run_tour(tour, walk)[0].strip()
