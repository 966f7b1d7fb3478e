"""One random-play checker for every game."""

import json
import random
from itertools import pairwise
from pathlib import Path

from rehearsal_engine.core import saves
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.rules import ONLOOKER

MAX_DECISIONS = 20_000


class CheckFailed(AssertionError):
    """The engine broke one of its own promises."""


def play_out(game: AnyGame, seed: int, *, scratch: Path | None = None) -> AnyGame:
    """Play `game` to its end at random, checking its invariants after every move.

    With a `scratch` folder, also check notation, secrecy, copies and saves at every decision,
    which is far slower.
    """
    rng = random.Random(seed)
    while not game.over:
        _require(len(game.moves) < MAX_DECISIONS, game, "the game does not end")
        _require(game.to_move in game.people, game, "nobody can make the pending decision")
        move = rng.choice(game.legal_moves())
        if scratch is None:
            game.play(move)
        else:
            _check_moves(game)
            _check_secrecy(game, rng)
            _play_beside_twins(game, move, scratch / "check.json")
        for fault in game.rules.faults(game):
            _require(False, game, fault)
    totals = {seat: sum(parts.values()) for seat, parts in game.rules.breakdown(game).items()}
    _require(totals == game.scores(), game, "the score breakdown does not add up")
    _require(bool(game.winners()), game, "nobody won")
    if scratch is not None:
        for seat in (*game.seats, ONLOOKER):
            view = game.view(seat)
            _require(json.loads(json.dumps(view)) == view, game, "the view is not plain JSON")
        *_, replayed = game.replay()
        _require(replayed.state == game.state, game, "the replay ends elsewhere")
    return game


def _check_moves(game: AnyGame) -> None:
    legal = game.legal_moves()
    _require(len(set(legal)) == len(legal), game, "a move is listed twice")
    _require(all(move.verb in game.rules.verbs for move in legal), game, "a verb is not declared")
    _require(game.parse(f" {legal[-1].upper()} ") == legal[-1], game, "a move does not read back")
    _require(all(why for _, why in game.refusals()), game, "a refusal has no reason")
    paths = sorted(game.rules.choice(game, move).path for move in legal)
    for path, following in pairwise(paths):
        _require(following[: len(path)] != path, game, f"two moves share the menu path {path}")


def _check_secrecy(game: AnyGame, rng: random.Random) -> None:
    seat = rng.choice((*game.people, ONLOOKER))
    twin = game.resampled(seat, rng.getrandbits(32))
    twin.log, twin.record = game.log, game.record
    since = len(game.log) - 10
    _require(twin.view(seat, since) == game.view(seat, since), game, f"{seat} sees a secret")
    for fault in game.rules.faults(twin):
        _require(False, game, f"after resampling: {fault}")
    same = twin.resampled(seat, 1).state == game.resampled(seat, 1).state
    _require(same, game, f"resampling for {seat} depends on what is hidden")
    if seat == game.to_move:
        _require(game.rules.greedy(twin) == game.rules.greedy(game), game, "greedy play peeks")


def _play_beside_twins(game: AnyGame, move: str, path: Path) -> None:
    game.save(path)
    loaded, copied = saves.read(path, lambda _: game.rules), game.copy()
    game.play(move)
    _require(copied.state == loaded.state, game, "a move changed a copy, or a save lost a field")
    for twin in (loaded, copied):
        twin.play(str(move))
        _require((twin.state, twin.log) == (game.state, game.log), game, "a twin went its own way")


def _require(holds: bool, game: AnyGame, fault: str) -> None:
    if not holds:
        last = game.moves[-1] if game.moves else "setup"
        raise CheckFailed(f"{fault}, at move {len(game.moves)} ({last})")
