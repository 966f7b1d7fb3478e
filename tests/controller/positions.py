"""Sessions at known points of a game."""

from rehearsal.controller.advice import ADVISERS
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.controller.sessions.starting import start_game


def solo(until=lambda game: True, players=1, seed=7, **more):
    session = start_game("luthier", players, seed=seed, **more)
    session.adviser = ADVISERS["greedy"]
    play_until(session, until)
    return session


def play_until(session, until):
    """Straight through the engine, which is quick. The last move goes through the session."""
    game, trial = session.game, session.game.copy()
    while not until(trial):
        trial.play(trial.rules.greedy(trial))
    moves = trial.moves[len(game.moves) :]
    for move in moves[:-1]:
        game.play(move)
    session.changed()
    for move in moves[-1:]:
        assert session.submit(move, game.to_move).kind == "done"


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
