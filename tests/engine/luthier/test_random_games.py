import pytest

from rehearsal_engine import new_game
from rehearsal_engine.core.checker import CheckFailed, play_out


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_random_games_end_with_nothing_lost(players):
    for seed in range(12):
        assert play_out(new_game("luthier", players, seed), seed).state.round == 6


@pytest.mark.parametrize("players", [1, 3])
def test_secrecy_copies_and_saves_hold_at_every_decision(players, tmp_path):
    assert play_out(new_game("luthier", players, seed=99), 99, scratch=tmp_path).over


def test_the_checker_notices_a_lost_card():
    game = new_game("luthier", 2, seed=1)
    game.state.decks["guild"] = game.state.decks["guild"][:-1]
    with pytest.raises(CheckFailed, match="is lost"):
        play_out(game, 1)
