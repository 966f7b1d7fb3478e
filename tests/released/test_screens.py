"""The text of every screen and dialog, reached from the command line by keys alone.

In a tour, `name:` takes a snapshot, `=words` are typed and entered, and `wait` pauses as a person
would. Anything else is a key, with `*3` to press it three times.
"""

import asyncio
import shlex
import sys
from unittest.mock import patch

import pytest
from textual.app import App

from rehearsal.cli import main
from tests.commands.typing_in import command
from tests.released.steady import steady_home
from tests.tui.driving import LARGE, SMALL, drive_app

TABLE = "conduct --seed 1 --names Anna,Ben,Cleo"
PHONES = "--phones --host 127.0.0.1 --port 0"
TOURS = {
    "menu": (
        "",
        """menu: enter seats: escape down enter options: right options-changed: escape
        down*2 enter companion-options: escape down enter drills: escape
        down enter rules: t i e rules-found: escape down enter no-results: escape
        down*2 enter games: escape down enter packs: escape up enter down enter bruges:""",
    ),
    "saves": ("", "menu: down enter list: enter resumed:"),
    "lesson": (
        "learn --seed 1",
        """tour: enter tour-2: =skip narration: ctrl+g jump: escape '=jump 3' card-choice:
        '=jump 15' other-seat: '=jump 14' own-move: ctrl+t hint: =dance not-understood:
        '=place 1 salon' off-script: ctrl+y what-if: ctrl+z '=jump 49' dice: ctrl+d rolled:
        '=jump 64' handover: ctrl+d ai-turn:""",
    ),
    "bruges-lesson": ("learn --game bruges --seed 1", "tour: =skip narration: '=jump 12' move:"),
    "drill": (
        "drills gather-first",
        "start: ctrl+t hint: '=open repair' =instead '=open roughing' '=rough cello' solved:",
    ),
    "luthier": (
        "solo --seed 1",
        """start: f1 help: escape ? explain: escape '=card chopin' card: escape
        '=differs chopin' card-form: escape =moves moves: escape =tour tour: escape
        =1 enter =1 enter =1 enter =1 enter =1 enter =1 enter playing: p l typing: escape
        =why why-not: escape tab looking: enter place: escape*2 ctrl+l log: escape
        / rules: escape*2 pause:""",
    ),
    "bruges": (
        "solo bruges --seed 1",
        "start: enter ctrl+z undo-question: escape enter*7 playing: tab right enter card:",
    ),
    "hot-seat": ("solo --players 2 --seed 1", "curtain: enter lifted:"),
    "final": ("resume luthier.json", "board: enter score:"),
    "results": ("results", "list: enter review: p points:"),
    "replay": ("replay luthier.json", "start: pagedown*2 right round: end end:"),
    "my-box": ("cards", "coverage: down*3 enter deck: c h o found: enter form: down 9 typed:"),
    "companion": (
        "companion --seed 1",
        "start: =Vienna answered: ctrl+b board: escape ctrl+w no-values: escape pause:",
    ),
    "bruges-companion": ("companion bruges --seed 1", "start: =9 refused: escape '=3 5 2 4 6' on:"),
    "seats": ("conduct --seed 1", "form: 2 enter =Anna =Ben filled:"),
    "conductor": (
        TABLE,
        """start: l small-print: escape more: escape j jump: down*17 enter secret-step:
        s curtain: wait enter secret: x c check: down 9 check-differs: escape b pieces: escape
        j down*35 enter space dice: j down*15 enter handover:""",
    ),
    "phones": (f"{TABLE} {PHONES}", "wait code: up tv-code: enter table:"),
    "table-game": (f"{TABLE} --free --game bruges", "curtain: enter lifted:"),
    "course": ("learn", "chapters: end enter rulebook:"),
    "ahead": ("solo --seed 1", "ctrl+s score: escape ctrl+n plan: escape ctrl+f forecast:"),
    "guide": (
        "conduct --from-round 2 --names Anna,Ben",
        "start: h helpers: enter 3 helper: escape t 4 pad:",
    ),
    "first-values": ("cards", "s list: enter form:"),
    "habits": ("results", "enter h list:"),
}
EARLIER = {
    "saves": [("solo --seed 1", ["1"]), ("solo bruges --seed 1", ["1"])],
    "results": [("solo bruges --seed 1", ["1"] * 1000)],
    "habits": [("solo bruges --seed 1", ["1"] * 1000)],
}
"""What was played in plain lines before a tour."""


def run_tour(tour, walk):
    """Start the app as a tour does. Gives what `walk(app, steps)` returns, and a mask for text."""
    (words, steps), seen = TOURS[tour], []

    def run(app, **_):
        seen.append(asyncio.run(walk(app, shlex.split(steps))))

    with steady_home() as mask:
        for earlier, lines in EARLIER.get(tour, ()):
            assert command(*earlier.split(), lines=lines).code == 0
        with (
            patch.object(App, "run", run),
            patch.object(sys.stdin, "isatty", lambda: True),
            patch.object(sys.stdout, "isatty", lambda: True),
            patch.object(sys.stderr, "isatty", lambda: True),
        ):
            assert main(words.split()) == 0
    return seen[0], mask


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "200x55"])
@pytest.mark.parametrize("tour", TOURS)
def test_screens(tour, size, snapshot):
    async def walk(app, steps):
        screens = {}
        async with drive_app(app, size) as user:
            for step in steps:
                await user.step(step)
                if step.endswith(":"):
                    await user.pilot.pause()
                    screens[step[:-1]] = user.text
        return screens

    screens, mask = run_tour(tour, walk)
    assert screens
    for name, text in screens.items():
        assert mask(text) == snapshot(name=name)
