"""How the coach judges a position."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.coach.judging import Candidates, Ranking
from rehearsal_engine.games import coaching_of
from tests.engine.coach.positions import GAMES, play_until


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("name", GAMES)
def test_at_the_end_the_judged_lead_is_the_real_one(name, players):
    game = play_until(new_game(name, players, 5), lambda game: False)
    own, *others = (game.scores()[seat] for seat in game.seats)
    judged = coaching_of(name).lead(game, game.seats[0])
    assert sum(judged.values()) == pytest.approx(own - sum(others) / len(others))


@pytest.mark.parametrize("name", GAMES)
def test_the_weights_were_fitted_to_todays_features(name):
    coaching, counted = coaching_of(name), set()
    for seed in range(3):
        game = new_game(name, 1, seed)
        for _ in range(3):
            start = game.copy()
            play_until(game, lambda g, start=start: coaching.far_enough(start, g))
            counted.update(*(coaching.features(game, seat) for seat in game.seats))
    assert len(counted) > 40
    assert counted <= set(coaching.weights)
    assert {feature.partition("/")[0] for feature in coaching.weights} <= set(coaching.topics)


def test_the_ranking_was_fitted_to_todays_traits():
    coaching, counted = coaching_of("luthier"), set()
    game = new_game("luthier", 1, 2)
    while game.state.round < 4:
        found = coaching.candidates(game)
        if found and len(found.traits) > 1:
            assert next(iter(found.traits)) == game.rules.greedy(game)
            assert set(found.traits) <= set(game.legal_moves())
            counted.update(*found.traits.values())
            assert {len(each) for each in coaching.ranking.weights.values()} == {
                len(found.situation)
            }
        game.play(coaching.quick_move(game))
    assert len(counted) > 60
    assert counted <= set(coaching.ranking.weights)


def test_a_traits_worth_moves_with_the_situation():
    ranking = Ranking({"build": [1, 2], "cost": [-0.5, 0]})
    traits = {"a": {"build": 1, "cost": 4}, "b": {"never seen": 9}}
    assert ranking.points(Candidates((1, 0), traits)) == {"a": -1, "b": 0}
    assert ranking.points(Candidates((1, 2), traits)) == {"a": 3, "b": 0}
