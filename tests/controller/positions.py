"""Sessions at known points of a game."""

from rehearsal.controller.advice import ADVISERS
from rehearsal.controller.opening import start_lesson
from rehearsal.controller.starting import start_game


def solo(until=lambda game: True, players=1, seed=7, **more):
    session = start_game("luthier", players, seed=seed, **more)
    session.adviser = ADVISERS["greedy"]
    play_until(session, until)
    return session


def play_until(session, until):
    while not until(session.game):
        game = session.game
        assert session.submit(game.rules.greedy(game), game.to_move).kind == "done"


def planning(game):
    return game.state.phase == "planning"


def over(game):
    return game.over


def offering(start):
    return lambda game: any(move.startswith(start) for move in game.legal_moves())


def lesson(until=lambda frame: True, seat=None):
    session = start_lesson("luthier", seat, seed=3)
    while not until(session.frame()):
        session.do()
    return session


def placing(frame):
    return frame.waiting == "move" and frame.moves[0]["move"].startswith("place")


def ended(frame):
    return frame.waiting == "handover"
