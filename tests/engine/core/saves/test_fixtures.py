"""Saves of every format, as they were written, still open and play on."""

import pytest

from rehearsal.lesson import LessonRun
from rehearsal_engine import game_names, load
from rehearsal_engine.companions import load_companion
from rehearsal_engine.core.checker import play_out
from rehearsal_engine.core.saves.encoding import FORMAT
from tests.engine.core.saves.write_fixtures import FOLDER, STAGES


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_opens_and_plays_on(version, name, stage):
    game = load(FOLDER / f"format-{version}" / f"{name}-{stage}.json")
    assert (game.name, game.over) == (name, stage == "finished")
    assert game.view(game.seats[0])["log"]
    if stage == "lesson":
        run = LessonRun.resume(game)
        assert run.page(run.viewer).number > 1
        for _ in range(500):
            if not run.finished:
                run.do()
        game = run.play_on()
    assert play_out(game, 1).winners()


@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_companions_game_opens_at_its_question(version, name):
    session = load_companion(FOLDER / f"format-{version}" / f"{name}-companion.json")
    assert (session.companion.name, session.over) == (name, False)
    assert session.question.text
