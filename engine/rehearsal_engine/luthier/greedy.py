"""A quick player: it takes the first move that the engine lists."""

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.state import Luthier


def greedy(game: Luthier) -> Move:
    return game.legal_moves()[0]
