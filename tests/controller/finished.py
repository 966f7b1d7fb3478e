"""Games at and near their end."""

from functools import cache
from random import Random

from rehearsal.controller.sessions.starting import begin
from rehearsal_engine import new_game
from rehearsal_engine.coach import review


@cache
def _played(name, players, seed, options):
    game, chance = new_game(name, players, seed, **dict(options)), Random(seed)
    while not game.over:
        game.play(chance.choice(game.legal_moves()))
    return game


def finished(name="luthier", players=1, seed=3, **options):
    """A whole game of careless play."""
    return _played(name, players, seed, tuple(options.items())).copy()


def position(game, moves):
    return next(each for index, each in enumerate(game.replay()) if index == moves)


def one_move_left(game):
    return begin(position(game, len(game.moves) - 1), None), str(game.moves[-1])


def finish(game, practice=False):
    """Play the last move of `game` in a session of its own. Returns its save."""
    session, move = one_move_left(game)
    session.game.amend(practice=practice)
    session.submit(move, session.game.to_move)
    session.close()
    return session.autosave.path


@cache
def reviewed():
    return review(finished(), "blue")
