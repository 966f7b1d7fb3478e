"""The rules that a player is about to need, so that each can be taught just before."""

from collections.abc import Iterator

from rehearsal_engine.luthier.model.goods import APPRENTICES
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.play.resolution import PASS
from rehearsal_engine.luthier.text.prompts import prompt

_AFTER_ITS_OWN: dict[Kind, tuple[str, ...]] = {
    "patron": ("requirements",),
    "space": ("gift",),
    "instrument": ("requirements",),
    "bench": ("patience",),
    "place": ("requirements", "patience"),
    "turn": ("priority", "tiers"),
    "salon": ("tiers",),
    "guild": ("tiers",),
    "perform": ("tiers", "perform-bonus"),
    "repair": ("tiers", "repair-bonus"),
    "balcony": ("awards", "turn-order"),
    "roughing": ("roughing-bonus",),
    "finishing": ("finishing-bonus",),
    "chair": ("first-chair", "steal-chair"),
}


def upcoming_rules(game: Luthier) -> Iterator[str]:
    state, kind, moves = game.state, game.pending.kind, game.legal_moves()
    player = state.players[game.pending.seat]
    if kind == "give":
        offered = (player.patrons[move.args[0]] for move in moves if move.args)
        if any(hosted and hosted.met.count("") == 1 for hosted in offered):
            yield "complete-patron"
    yield prompt(game).rule
    if PASS in moves:
        yield from ("pass", "end-of-round")
    if kind == "place" and state.round >= game.content.numbers.rounds - 1:
        yield "final-scoring"
    if kind == "place" and player.has[APPRENTICES]:
        yield "apprentices"
    if state.reserved and kind in ("perform", "repair", "chair"):
        yield "reserved-chairs"
    yield from _AFTER_ITS_OWN.get(kind, ())
