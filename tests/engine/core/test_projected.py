import pytest

from rehearsal_engine import ONLOOKER, SetupError, new_game

GAMES = [
    ("luthier", 1, {"difficulty": "hard"}),
    ("luthier", 3, {}),
    ("bruges", 1, {}),
    ("bruges", 2, {}),
]


def positions(name, players, options):
    game = new_game(name, players, 5, **options)
    while not game.over:
        yield game
        game.play(game.rules.greedy(game))
    yield game


@pytest.mark.parametrize(("name", "players", "options"), GAMES)
def test_it_is_what_final_scoring_gives_if_the_game_is_stopped_there(name, players, options):
    for game in positions(name, players, options):
        stopped = game.copy()
        stopped.state.phase = "over"
        final = game.rules.breakdown(stopped)
        for seat in game.people:
            for side, seen in game.projected(seat).items():
                assert seen.parts == {k: n for k, n in final[side].items() if k not in seen.hidden}
            assert not game.projected(seat)[seat].hidden
    at_the_end = game.projected(ONLOOKER)
    assert {s: side.parts for s, side in at_the_end.items()} == game.view(ONLOOKER)["breakdown"]
    assert {s: side.total for s, side in at_the_end.items()} == game.scores()


@pytest.mark.parametrize(("name", "players", "options"), GAMES)
def test_dealing_again_what_a_seat_cannot_see_changes_nothing(name, players, options):
    for game in positions(name, players, options):
        if len(game.moves) % 7 == 0:
            for seat in (game.people[0], ONLOOKER):
                twin = game.resampled(seat, len(game.moves))
                twin.log = game.log
                assert twin.projected(seat) == game.projected(seat)


def test_secret_goals_are_named_as_left_out():
    hidden = {s: side.hidden for s, side in new_game("luthier", 2, 1).projected("blue").items()}
    assert hidden == {"blue": (), "red": ("Goals",)}
    hard = next(g for g in positions(*GAMES[0]) if g.state.round)
    assert hard.projected(ONLOOKER)["ai"].hidden == ("Your missed goals",)
    assert hard.projected("blue")["ai"].parts["Your missed goals"] > 0


def test_an_unknown_seat_is_refused():
    with pytest.raises(SetupError, match="no seat 'pink'"):
        new_game("luthier", 1, 1).projected("pink")
