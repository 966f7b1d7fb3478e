"""Every row of the table of commands, typed into each of the three front ends."""

import pytest

from rehearsal.controller import commands
from rehearsal.controller.commands import COMMANDS, CONDUCTED
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.sessions.guide_opening import open_guide
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.plain.loop import Console
from rehearsal.table.seating import Seating
from rehearsal.web.navigator import ON_THE_LAPTOP
from tests.table.tables import Phone, lesson, served
from tests.tui.driving import drive, sync

SESSIONS = {
    "game": lambda: start_game("luthier", 1, seed=1),
    "lesson": lambda: start_lesson("luthier", "blue", seed=1),
    "table": lambda: lesson(at="blue-plan-2"),
    "guide": lambda: open_guide("luthier", Seating(2), None),
}


def rows(kind):
    """Each command runs in the first kind of session that has it. `quit` is the table's last."""
    return [c for c in COMMANDS if next(k for k in SESSIONS if k in (c.kinds or [k])) == kind]


KINDS = [kind for kind in SESSIONS if rows(kind)]


@pytest.fixture
def ran(monkeypatch, tmp_path):
    """The name of each handler that has run, and the front end that it ran in."""
    found = []

    def noting(command):
        def run(nav, text):
            found.append((command.name, nav.front_end))
            return command.run(nav, text)

        return command._replace(run=run)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(commands, "COMMANDS", tuple(map(noting, COMMANDS)))
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_plain_lines(kind, ran, capsys):
    console = Console(nav := Navigator("lines"))
    nav.play(SESSIONS[kind]())
    for command in rows(kind):
        console.show()
        while nav.page is not None:
            nav.back()
        capsys.readouterr()
        console.handle(command.name)
        console.show()
        assert capsys.readouterr().out or nav.quitting, command.name
    nav.close()
    assert ran == [(each.name, "lines") for each in rows(kind)]


@pytest.mark.parametrize("kind", KINDS)
@sync
async def test_the_full_screen(kind, ran):
    """The play screen answers `board` by pointing at it, and the conductor's screen has keys."""
    wanted = [c for c in rows(kind) if (c.letter if kind in CONDUCTED else c.name != "board")]
    async with drive(SESSIONS[kind]()) as driver:
        for command in wanted:
            while driver.app.nav.page is not None:
                driver.app.nav.do(driver.app.nav.back)
            await driver.settle()
            await (driver.press(command.letter) if kind in CONDUCTED else driver.say(command.name))
    assert ran == [(each.name, "screen") for each in wanted]


@pytest.mark.parametrize("kind", KINDS)
@sync
async def test_the_browser(kind, ran):
    session = SESSIONS[kind]()
    allowed = [c for c in rows(kind) if c.browser and (c.phone or not session.shared)]
    async with served(session) as (phones, client):
        link = phones.link(next(iter(phones.names)))
        for command in rows(kind):
            phone = await Phone(client, link).join()
            reply = await phone.ask("enter", text=command.name)
            state = (await Phone(client, link).join()).state
            assert (reply.get("text") == ON_THE_LAPTOP) == (command not in allowed)
            assert reply.get("text") or state != phone.state, command.name
            await phone.ask("close")
    assert ran == [(each.name, "browser") for each in allowed]


@sync
async def test_the_conductors_screen_has_again_log_and_redo(ran):
    async with drive(table := SESSIONS["table"]()) as driver:
        step = table.frame().progress
        await driver.press("left")
        assert table.frame().progress != step
        await driver.press("ctrl+r", "n", "escape", "g")
        assert table.frame().progress == step
    assert ran == [("again", "screen"), ("log", "screen")]


def test_no_link_may_name_a_file():
    assert not [each.name for each in COMMANDS if "FILE" in each.takes and each.browser]
