"""A quick player: it takes the move that looks best now, by the rules of thumb in `tactics`."""

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.state import Luthier
from rehearsal_engine.luthier.tactics.ratings import ratings


def greedy(game: Luthier) -> Move:
    rated = ratings(game)
    return max(rated, key=rated.__getitem__)
