"""The search: race a few moves through the same futures, dropping those that fall behind."""

from collections.abc import Sequence
from random import Random
from threading import Event

from rehearsal_engine.coach.rollouts import Futures, Gap
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move

NEGLIGIBLE = 0.3
"""A move is dropped once it is unlikely to beat the leader by this many points."""
HOPE = 1.6
"""How many standard errors of luck a move that is behind is allowed."""
LEAST_SAMPLES = 2
SLIPS = 0.7

Results = dict[Move, list[float]]


def best_move(game: AnyGame, cancelled: Event | None = None) -> Move:
    """The coach's move for the seat to move. Raises `Cancelled` soon after `cancelled` is set."""
    return next(iter(search(Futures(game, cancelled))))


def gentle_move(game: AnyGame) -> Move:
    """A beginner's move: often the greedy player's, and otherwise any that is worth a look.

    The slips are fixed by the position, so that undoing a move does not change the reply.
    """
    chance = Random(f"{game.reveals}/{len(game.moves)}")
    if chance.random() >= SLIPS:
        return game.rules.greedy(game)
    return chance.choice(game.rules.coaching().shortlist(game))


def search(futures: Futures) -> Results:
    coaching = futures.coaching
    return race(futures, coaching.shortlist(futures.game), coaching.samples, coaching.work)


def race(futures: Futures, moves: Sequence[Move], samples: int, work: int) -> Results:
    """Each move's results, one for each future it was tried in: the winner first, then by rank."""
    results: Results = {move: [] for move in moves}
    running, limit = list(moves), futures.played + work
    head_start = futures.coaching.head_starts(futures.game, moves)
    for tried in range(1, samples + 1):
        if len(running) == 1 or futures.played >= limit:
            break
        deal = futures.deal()
        for move in running:
            results[move].append(sum(futures.outcome(deal, move).values()))
        running.sort(key=lambda move: -sum(results[move]) - head_start.get(move, 0))
        if tried >= LEAST_SAMPLES:
            running = _still_running(running, results, head_start)
    winner, *others = dict.fromkeys((*running, *moves))
    others.sort(key=lambda move: Gap.between(results[winner], results[move]).mean)
    return {move: results[move] for move in (winner, *others)}


def _still_running(
    ranked: list[Move], results: Results, head_start: dict[Move, float]
) -> list[Move]:
    """Moves that always end alike are one plan in another order, so only the first stays."""
    kept = ranked[:1]
    for move in ranked[1:]:
        gap = Gap.between(results[ranked[0]], results[move])
        repeats = any(results[move] == results[other] for other in kept)
        believed = (head_start.get(ranked[0], 0) - head_start.get(move, 0)) / len(results[move])
        if gap.mean + believed / 2 - HOPE * gap.error < -NEGLIGIBLE and not repeats:
            kept.append(move)
    return kept
