"""Repair: pay for a repair card and score it."""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.goods import CRAFT, PRESTIGE
from rehearsal_engine.luthier.model.state import AGENDA, Luthier
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import payment, rows
from rehearsal_engine.luthier.play.abilities import figure, trigger
from rehearsal_engine.luthier.play.gains import INSTEAD, change, gain, take_instead
from rehearsal_engine.luthier.play.patrons import deliver


def _repairs(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """After a search, the task names the card found, which is then the only one on offer."""
    player = game.state.players[task.seat]
    discount = figure(player, "repair", "discount")
    cards = (task.card,) if task.card else rows.within_reach(game, player, "repair", "repair", no)
    moves = []
    for card in cards:
        cost = game.content.repairs[card].cost
        fee = 0 if cost.fixed else rows.fee_for(game, player, "repair", card)
        if payment.can_pay(game, player, cost, discount, fee):
            moves.append(move("repair", card))
        elif no is not None:
            why = payment.why_not(game, player, "repair", card, discount, fee)
            no.append((move("repair", card), why))
    return [*moves, *rows.searches(game, player, task, no), INSTEAD]


@AGENDA.decision("repair", _repairs, always_ask=True)
def _visit(game: Luthier, task: Task, chosen: Move) -> None:
    state = game.state
    player = state.players[task.seat]
    if chosen.verb == "instead":
        if state.held:
            state.discards += (state.held,)
            state.held = ""
        take_instead(game, player, "repair")
    elif chosen.verb == "search":
        state.held = rows.search(game, player, task, chosen.args[0])
        if state.held:
            game.then(Task("repair", task.seat, rows.SEARCHED, task.n, state.held))
    else:
        state.held = card = chosen.args[0]
        game.log.append(("took", task.seat, "repair", card))
        if not task.card:
            rows.buy(game, player, "repair", card)
        game.then(Task("pay", task.seat, "repair", figure(player, "repair", "discount"), card))
        game.then(Task("repaired", task.seat, card=card))


@AGENDA.step("repaired")
def _score(game: Luthier, task: Task) -> None:
    player = game.state.players[task.seat]
    prestige = game.content.repairs[task.card].prestige + figure(player, "repair", "prestige")
    change(game, player, PRESTIGE, prestige, "repair")
    trigger(game, player, "repaired", task.card)
    deliver(game, player, "repair", task.card)


@AGENDA.step("repair_bonus")
def _bonus(game: Luthier, task: Task) -> None:
    gain(game, game.state.players[task.seat], CRAFT, 1, "repair-bonus")
