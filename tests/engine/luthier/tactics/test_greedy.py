"""Luthier's greedy player."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.luthier.model.goods import PERFORMANCE
from rehearsal_engine.luthier.play import odds
from rehearsal_engine.luthier.tactics import card_values
from rehearsal_engine.luthier.tactics.outlook import Outlook
from tests.engine.coach.positions import play_until


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_greedy_seats_build_instruments_and_complete_patrons(players):
    games = [play_until(new_game("luthier", players, seed), lambda g: False) for seed in (4, 5, 6)]
    for game in games:
        assert sum(len(player.completed) for player in game.state.players.values()) >= players
    assert sum(event[0] == "idle" for game in games for event in game.log) <= players * len(games)


def test_no_step_is_valued_for_a_specialist_once_all_are_taken():
    game = play_until(new_game("luthier", 2, 5), lambda game: game.state.phase == "planning")
    game.state.players["blue"].has[PERFORMANCE] = 2
    assert Outlook(game, "blue").to_specialist(PERFORMANCE) == 1
    game.state.specialists = ()
    assert Outlook(game, "blue").to_specialist(PERFORMANCE) == 0


@pytest.mark.parametrize("rerolls", [0, 1, 2])
def test_the_quick_chance_of_one_total_is_the_exact_one(rerolls):
    faces = ((1, 1, 2, 2, 3, 4), (0, 1, 1, 2, 2, 3))
    for needed in range(-1, 9):
        exact = odds.before_rolling(faces, needed, needed, rerolls)[2]
        assert card_values.chance(faces, needed, rerolls) == pytest.approx(float(exact))
