import pytest

from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.storage.home import home
from rehearsal.tui.app import RehearsalApp
from rehearsal.tui.launch import run_tui


@pytest.fixture
def quit_from_a_companion(monkeypatch):
    async def press_quit(pilot):
        await pilot.pause()
        await pilot.press("ctrl+q")

    run = RehearsalApp.run
    monkeypatch.setattr(
        RehearsalApp, "run", lambda app: run(app, headless=True, auto_pilot=press_quit)
    )
    return lambda: run_tui(lambda app: open_companion(app.nav, CompanionGame.start("luthier")))


def test_quitting_says_how_to_carry_on(quit_from_a_companion, capsys):
    assert quit_from_a_companion() == 0
    assert "Saved. Carry on with: rehearsal resume" in capsys.readouterr().out


def test_quitting_says_that_answers_are_not_saved(quit_from_a_companion, capsys):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "saves").touch()
    assert quit_from_a_companion() == 1
    assert "Your latest answers are not saved" in capsys.readouterr().err
