"""Draws the pictures in docs/images/ from the running application.

Needs Playwright (the `browser` extra) and a Chromium, to turn each screen into a PNG.
"""

import asyncio
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from rehearsal.controller.session import Session
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.tui.app import RehearsalApp
from rehearsal.tui.screens.play import PlayScreen
from rehearsal_engine.core.game import AnyGame

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SEED = 7
PIXELS_PER_CELL = 10


class Shot(NamedTuple):
    session: Callable[[], Session | None]
    size: tuple[int, int] = (80, 24)
    keys: tuple[str, ...] = ()


def played(name: str, until: Callable[[AnyGame], bool]) -> Session:
    session = start_game(name, seed=SEED)
    while not (session.game.over or until(session.game)):
        session.frame()  # as a player would have, so that early rules are already explained
        session.submit(session.game.rules.greedy(session.game))
    return session


def choosing(verb: str, round_: int) -> Callable[[AnyGame], bool]:
    return lambda game: game.state.round >= round_ and game.legal_moves()[0].verb == verb


def lesson_at(verb: str) -> Session:
    session = start_lesson("luthier", seed=SEED)
    while not any(move.startswith(verb) for move in session.run.page().moves):
        session.do()
    return session


SHOTS = {
    "menu": Shot(lambda: None),
    "lesson": Shot(lambda: lesson_at("place"), (120, 40)),
    "table": Shot(lambda: played("luthier", choosing("take", 3)), (200, 55)),
    "small": Shot(lambda: played("luthier", choosing("place", 3)), keys=("down",)),
    "card": Shot(lambda: lesson_at("take paganini"), keys=("right", "right", "enter")),
    "final-score": Shot(lambda: played("luthier", lambda game: False), keys=("enter",)),
    "bruges": Shot(lambda: played("bruges", choosing("workers", 4)), (120, 40), ("enter",)),
}


async def svg_of(shot: Shot) -> str:
    session = shot.session()
    app = RehearsalApp(None if session is None else lambda app: app.play(session))
    async with app.run_test(size=shot.size) as pilot:
        await pilot.pause()
        if isinstance(app.screen, PlayScreen) and app.screen.panel.catching_up:
            await pilot.press("escape")
        await pilot.press(*shot.keys)
        await pilot.pause()
        svg = app.export_screenshot()
    if session is not None:
        session.close()
    # The export links to a web font; an installed one needs no network.
    local = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    return local.replace("Fira Code", "DejaVu Sans Mono")


def main() -> None:
    drawn = {}
    for name, shot in SHOTS.items():
        with tempfile.TemporaryDirectory() as home:
            os.environ["REHEARSAL_HOME"] = home
            drawn[name] = asyncio.run(svg_of(shot))
    IMAGES.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, svg in drawn.items():
            width = SHOTS[name].size[0] * PIXELS_PER_CELL
            page = browser.new_page(viewport={"width": width, "height": 200})
            page.set_content(f"<body style='margin: 0'>{svg}</body>")
            page.locator("svg").screenshot(path=IMAGES / f"{name}.png", omit_background=True)
            print(f"docs/images/{name}.png")
        browser.close()


if __name__ == "__main__":
    main()
