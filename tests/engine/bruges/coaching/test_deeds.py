"""What a plan in Bruges is made of."""

from rehearsal_engine import new_game
from rehearsal_engine.games import coaching_of
from tests.engine.coach.positions import play_until


def test_a_plan_in_bruges_is_of_the_seats_own_deeds_this_round():
    game = play_until(new_game("bruges", 1, 4), lambda g: g.state.round == 2)
    start, built = len(game.log), len(game.state.players["bear"].houses)
    play_until(game, lambda g: any(move.verb == "house" for move in g.legal_moves()))
    game.play(next(move for move in game.legal_moves() if move.verb == "house"))
    play_until(game, lambda g: g.state.round == 3)
    built = len(game.state.players["bear"].houses) - built
    play_until(game, lambda g: g.state.round == 5)
    deeds = [deed.what for deed in coaching_of("bruges").deeds(game, "bear", start, 2)]
    assert deeds.count("build a house") == built > 0
