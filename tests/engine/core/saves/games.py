import random

from rehearsal_engine import new_game


def played(name="luthier", moves=30, **how):
    game, rng = new_game(name, 1, 7, **how), random.Random(7)
    while len(game.moves) < moves and not game.over:
        game.play(rng.choice(game.legal_moves()))
    return game


def play_one(game):
    game.play(game.legal_moves()[0])
    return game
