"""Positions for the coach's tests, reached by greedy play."""

from rehearsal_engine import new_game

GAMES = ("luthier", "bruges")


def play_until(game, stop):
    while not game.over and not stop(game):
        game.play(game.rules.greedy(game))
    return game


def after(name, moves, players=1, seed=3):
    """The first real choice at least `moves` into a game."""
    game = new_game(name, players, seed)
    return play_until(game, lambda g: len(g.moves) >= moves and len(g.legal_moves()) > 2)


def able_to_complete_a_patron():
    """Luthier: a finished card is in hand, and giving it to one patron would complete them."""

    def stop(game):
        if game.pending.kind != "give":
            return False
        trial = game.copy()
        trial.play(game.rules.greedy(game))
        return bool(trial.state.players["blue"].completed)

    game = play_until(new_game("luthier", 1, 3), stop)
    assert not game.over
    return game


def about_to_finish_for_a_patron():
    """The same game, as the instrument that completes a patron is chosen; and both their names."""

    def completed(game):
        trial = play_until(game.copy(), lambda g: g.pending.kind == "turn")
        before = game.state.players["blue"].completed
        return trial.state.players["blue"].completed[len(before) :]

    game = new_game("luthier", 1, 3)
    play_until(game, lambda g: g.pending.kind == "finishing" and completed(g))
    card, name = game.rules.greedy(game).args[0], game.content.name
    return game, name(card), name(completed(game)[0])
