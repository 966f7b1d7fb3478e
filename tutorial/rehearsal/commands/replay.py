"""`rehearsal replay`: play a save's moves again, and tell the game."""

import json
from argparse import Namespace
from collections import deque

from rehearsal.controller.session import Mark
from rehearsal.plain import telling
from rehearsal.plain.console import say
from rehearsal_engine import ONLOOKER, IllegalMove, SaveError, load
from rehearsal_engine.core import crashes
from rehearsal_engine.core.game import AnyGame


def run(args: Namespace) -> int:
    game = _replayed(load(args.file))
    viewer = game.people[0] if len(game.people) == 1 else ONLOOKER
    frame = Mark(game, 0).frame(game, viewer, 0)
    if args.json:
        keys = ("game", "round", "over", "practice", "scores", "breakdown", "winners", "holdings")
        # The text of a move can name a secret, so only a lone player gets it before the end.
        moves = game.moves if game.over or viewer != ONLOOKER else None
        told = {"decisions": len(game.moves), "moves": moves, "log": frame.news}
        say(json.dumps({key: frame.view[key] for key in keys} | told))
        return 0
    say(telling.entries(frame.news))
    say(telling.final_score(frame) if game.over else map(telling.seat, frame.scene.seats))
    return 0


def _replayed(saved: AnyGame) -> AnyGame:
    changed = "The rules have changed since this game was saved, so it cannot be replayed."
    still = "It still opens with: rehearsal resume FILE"
    try:
        game = deque(crashes.replay(saved), maxlen=1)[0]
    except IllegalMove as error:
        raise SaveError(f"{changed} ({error}) {still}") from error
    if crashes.crash_of(saved) is None and game.scores() != saved.scores():
        raise SaveError(f"{changed} {still}")
    return game
