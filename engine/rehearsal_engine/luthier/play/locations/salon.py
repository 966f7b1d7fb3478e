"""The Salon: take a patron."""

from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move, spelled
from rehearsal_engine.luthier.model.state import AGENDA, Hosted, Luthier
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.gains import INSTEAD, gain_goods, take_instead, without
from rehearsal_engine.luthier.play.patrons import host


def _patrons(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    state = game.state
    player = state.players[task.seat]
    if None not in player.patrons:
        if no is not None:
            why = "All your patron spaces are full. Complete a patron to free one."
            no += [(move("take"), why), (move("search"), why)]
        return (INSTEAD,)
    moves = [move("take", card) for card in rows.within_reach(game, player, "salon", "take", no)]
    if "royal_access" in player.powers:
        moves += [move("take", card) for card in state.royals]
    elif no is not None:
        why = "Royal patrons receive only a luthier who has earned the right. See the tracks."
        no += [(move("take", card), why) for card in state.royals]
    return [*moves, *rows.searches(game, player, task, no), INSTEAD]


@AGENDA.decision("salon", _patrons, always_ask=True)
def _visit(game: Luthier, task: Task, chosen: Move) -> None:
    state = game.state
    player = state.players[task.seat]
    if chosen.verb == "instead":
        take_instead(game, player, "salon")
    elif chosen.verb == "search":
        state.held = rows.search(game, player, task, chosen.args[0])
    else:
        state.held = card = chosen.args[0]
        game.log.append(("took", task.seat, "salon", card))
        if card in state.royals:
            state.royals = without(state.royals, card)
        else:
            rows.buy(game, player, "salon", card)
    if state.held:
        game.then(Task("space", task.seat, n=1))


@lru_cache(maxsize=4096)
def _gift(patron: str, goods: str, space: int, index: int) -> Move:
    return spelled(f"gift {patron} {goods.replace(',', '')}", space, index)


def _gifts(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    moves = []
    for space, hosted in enumerate(game.state.players[task.seat].patrons):
        if hosted is not None:
            gifts = [gift.text for gift in game.content.patrons[hosted.patron].gifts]
            moves += [_gift(hosted.patron, g, space, gifts.index(g)) for g in dict.fromkeys(gifts)]
    return moves


@AGENDA.decision("salon_bonus", _gifts)
def _soothe(game: Luthier, task: Task, chosen: Move) -> None:
    space, index = chosen.args
    player = game.state.players[task.seat]
    hosted = player.patrons[space]
    assert hosted is not None
    host(player, space, Hosted(hosted.patron, hosted.met, max(hosted.cube - 1, 0)))
    game.log.append(("gift", task.seat, hosted.patron, index, "salon-bonus"))
    gain_goods(game, player, game.content.patrons[hosted.patron].gifts[index], "salon-bonus")
