"""Changes that a player makes by hand, for a card whose words the engine keeps only as text."""

from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.luthier.model.abilities import BY_HAND
from rehearsal_engine.luthier.model.goods import DRAWN_CARD, KINDS, MONEY, PERFORMANCE, TRACKS
from rehearsal_engine.luthier.model.state import AGENDA, Luthier
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.abilities import due
from rehearsal_engine.luthier.play.gains import change, gain

MOST, MOST_MONEY = 5, 10
"""In one adjustment."""


@lru_cache(maxsize=256)
def _adjustment(kind: int, by: int) -> Move:
    return spelled(f"adjust {by:+} {KINDS[kind]}", kind, by)


def adjustments(game: Luthier, task: Task, no: Refusals = None) -> Sequence[Move]:
    """None in the middle of paying, when the work has been chosen and must stay affordable."""
    player = game.state.players[task.seat]
    if task.kind == "pay" or not any(due(player, BY_HAND)):
        return ()
    moves = []
    for kind in range(PERFORMANCE):
        most = MOST_MONEY if kind == MONEY else MOST
        moves += [_adjustment(kind, by) for by in range(1, most + 1)]
        moves += [_adjustment(kind, -by) for by in range(1, min(most, player.has[kind]) + 1)]
    return [*moves, *(_adjustment(kind, 1) for kind in (*TRACKS, DRAWN_CARD))]


@AGENDA.decision("adjust", adjustments)
def _adjust(game: Luthier, task: Task, chosen: Move) -> None:
    kind, by = chosen.args
    game.log.append(("adjusted", task.seat, kind, by))
    (gain if by > 0 else change)(game, game.state.players[task.seat], kind, by, "abilities")
