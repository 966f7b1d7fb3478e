"""A player's own two benches: rough an instrument out, then finish it.

One action may make several instruments. Its task then says how many are made so far, and the
discount for skill goes to the first.
"""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import payment
from rehearsal_engine.luthier.play.abilities import figure, trigger
from rehearsal_engine.luthier.play.gains import SKIP, change, gain_goods, without
from rehearsal_engine.luthier.play.patrons import deliver


def discount(game: Luthier, player: Player, task: Task) -> int:
    numbers = game.content.numbers
    roughing = task.kind == "roughing"
    skill = numbers.roughing_discount_skill if roughing else numbers.finishing_discount_skill
    return figure(player, task.kind, "discount") + (task.n >= skill and not task.what)


def workable(game: Luthier, task: Task, no: Refusals = None) -> list[Move]:
    """The instruments on the task's bench that its seat can pay for."""
    player = game.state.players[task.seat]
    roughing = task.kind == "roughing"
    verb, cards = ("rough", player.roughing) if roughing else ("finish", player.finishing)
    less = discount(game, player, task) if cards else 0
    moves = []
    for card in cards:
        if payment.can_pay(game, player, payment.cost_of(game, task.kind, card), less):
            moves.append(move(verb, card))
        elif no is not None:
            no.append((move(verb, card), payment.why_not(game, player, task.kind, card, less)))
    return moves


def _instruments(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    return [*workable(game, task, no), SKIP]


def _start_work(game: Luthier, task: Task, chosen: Move) -> str:
    """The card chosen, with its payment waiting; "" if the worker makes no more."""
    if not chosen.args:
        if not task.what:
            game.log.append(("idle", task.seat, task.kind))
        return ""
    card: str = chosen.args[0]
    less = discount(game, game.state.players[task.seat], task)
    game.log.append(("made", task.seat, task.kind, card))
    game.then(Task("pay", task.seat, task.kind, less, card))
    return card


def _offer_another(game: Luthier, task: Task) -> None:
    made = int(task.what or 0) + 1
    if made <= figure(game.state.players[task.seat], task.kind, "repeats"):
        game.then(Task(task.kind, task.seat, str(made), task.n))


@AGENDA.decision("roughing", _instruments)
def _rough(game: Luthier, task: Task, chosen: Move) -> None:
    if card := _start_work(game, task, chosen):
        player = game.state.players[task.seat]
        player.roughing = without(player.roughing, card)
        player.finishing += (card,)
        trigger(game, player, "roughed", card)
        _offer_another(game, task)
        if not task.what and task.n >= game.content.numbers.roughing_bonus_skill:
            game.then(Task("roughing_bonus", task.seat))


@AGENDA.step("roughing_bonus")
def _roughing_bonus(game: Luthier, task: Task) -> None:
    bonus = game.content.numbers.roughing_bonus
    gain_goods(game, game.state.players[task.seat], bonus, "roughing-bonus")


@AGENDA.decision("finishing", _instruments)
def _finish(game: Luthier, task: Task, chosen: Move) -> None:
    if card := _start_work(game, task, chosen):
        player = game.state.players[task.seat]
        player.finishing = without(player.finishing, card)
        game.state.held = card
        game.then(Task("finished", task.seat, n=task.n, card=card))
        _offer_another(game, task)


@AGENDA.step("finished")
def _score(game: Luthier, task: Task) -> None:
    content, player = game.content, game.state.players[task.seat]
    extra = figure(player, "finishing", "prestige")
    change(game, player, PRESTIGE, content.instruments[task.card].prestige + extra, "finishing")
    trigger(game, player, "finished", task.card)
    doubled = task.n >= content.numbers.finishing_double_skill
    deliver(game, player, "instrument", task.card, 2 if doubled else 1)
