"""`rehearsal replay`: step through a save, or tell the whole game."""

import json
from argparse import Namespace
from collections import deque
from contextlib import suppress
from typing import Any

from rehearsal.commands.showing import show, wants_plain
from rehearsal.controller.session import Mark
from rehearsal.controller.sessions.replay import Replay, ReplaySession
from rehearsal.plain import telling
from rehearsal.plain.console import say
from rehearsal.scene.in_words import seat
from rehearsal_engine import ONLOOKER, IllegalMove, SaveError, load
from rehearsal_engine.companions import is_companion_save
from rehearsal_engine.core import crashes
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.saves import resume_command

_KEYS = ("game", "round", "over", "practice", "scores", "breakdown", "winners", "holdings", "log")


def run(args: Namespace) -> int:
    if is_companion_save(args.file):
        raise SaveError(f"A companion's game has no replay. Open it: {resume_command(args.file)}")
    replay = Replay(_up_to_the_error(load(args.file)))
    if args.json:
        say(json.dumps(_as_data(replay)))
    elif args.step or not wants_plain(args):
        return show(ReplaySession(replay.game), args)
    else:
        _tell(replay)
    return 0


def _up_to_the_error(game: AnyGame) -> AnyGame:
    """A crash report also plays its move in flight, which raises the error again."""
    if crashes.crash_of(game) is not None:
        with suppress(IllegalMove):
            return deque(crashes.replay(game), maxlen=1)[0]
    return game


def _tell(replay: Replay) -> None:
    game = replay.game
    frame = Mark(game, 0).frame(game, replay.seat, 0)
    say(telling.entries(frame.news))
    say([replay.problem] if replay.problem else [])
    if game.over:
        say(telling.final_score(frame))
    else:
        say(map(seat, frame.scene.seats))


def _as_data(replay: Replay) -> dict[str, object]:
    game = replay.game
    view: dict[str, Any] = dict(game.view(replay.seat))
    # The text of a move can name a secret, so only a lone player gets it before the end.
    moves = game.moves if game.over or replay.seat != ONLOOKER else None
    told = {"decisions": len(game.moves), "moves": moves, "replayed": not replay.problem}
    return {key: view[key] for key in _KEYS} | told
