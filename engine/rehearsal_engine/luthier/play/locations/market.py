"""The market: buy and sell materials, and hire apprentices.

A visit's task has a bit set for each material bought, and for each one sold: a material goes
one way in a visit.
"""

from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.content.stand_ins import mark
from rehearsal_engine.core.move import Move, move, spelled
from rehearsal_engine.luthier.model.goods import (
    ANIMAL,
    APPRENTICES,
    KINDS,
    MATERIALS,
    METAL,
    MONEY,
    WOOD,
)
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.abilities import trigger
from rehearsal_engine.luthier.play.gains import DONE, change, free_storage

HIRE = move("hire")
_BOUGHT, _SOLD = 1, 1 << len(MATERIALS)


def price(game: Luthier, kind: int) -> int:
    listed: int = getattr(game.content.markets[game.state.market], KINDS[kind])
    return listed


def wage(game: Luthier, player: Player) -> int:
    listed = game.content.markets[game.state.market].apprentice
    return max(listed - player.powers.get("hire_discount", 0), 0)


def money_change(game: Luthier, player: Player, trade: Move) -> int:
    if trade.verb == "hire":
        return -wage(game, player)
    kind, count = trade.args
    each: int = -price(game, kind)
    if trade.verb == "sell":
        each = player.powers.get("sell_bonus", 0) - each
    return each * int(count)


@lru_cache(maxsize=1024)
def _lots(verb: str, kind: int, most: int) -> tuple[Move, ...]:
    return tuple(spelled(f"{verb} {n} {KINDS[kind]}", kind, n) for n in range(1, most + 1))


def _trades(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    has, room = player.has, free_storage(game, player)
    moves: list[Move] = []
    market = game.content.markets[game.state.market]
    for kind, each in ((ANIMAL, market.animal), (WOOD, market.wood), (METAL, market.metal)):
        affordable = has[MONEY] // each if each else room
        buyable = 0 if task.n & _SOLD << kind else min(affordable, room)
        sellable = 0 if task.n & _BOUGHT << kind else has[kind]
        moves += _lots("buy", kind, buyable) if buyable else ()
        moves += _lots("sell", kind, sellable) if sellable else ()
        if no is not None:
            no.append(
                (_lots("buy", kind, buyable + 1)[-1], _why_not_buy(game, task, kind, buyable))
            )
            why = f"You have {has[kind]} {KINDS[kind]}."
            if task.n & _BOUGHT << kind:
                why = f"You bought {KINDS[kind]} on this visit, so you cannot sell it too."
            no.append((_lots("sell", kind, sellable + 1)[-1], why))
    limit = game.content.numbers.max_apprentices
    if has[APPRENTICES] < limit and wage(game, player) <= has[MONEY]:
        moves.append(HIRE)
    elif no is not None:
        why = f"An apprentice costs ${wage(game, player)} and you have ${has[MONEY]}."
        full = f"You may keep {limit} apprentices{mark(game.content.numbers, 'max_apprentices')}."
        no.append((HIRE, full if has[APPRENTICES] >= limit else why))
    moves.append(DONE)
    return moves


def _why_not_buy(game: Luthier, task: Task, kind: int, buyable: int) -> str:
    player = game.state.players[task.seat]
    name, room = KINDS[kind], free_storage(game, player)
    if task.n & _SOLD << kind:
        return f"You sold {name} on this visit, so you cannot buy it too."
    if buyable >= room:
        return f"Your storage has room for {room} more." if room else "Your storage is full."
    return f"{name.capitalize()} costs ${price(game, kind)} each and you have ${player.has[MONEY]}."


@AGENDA.decision("market", _trades)
def _trade(game: Luthier, task: Task, chosen: Move) -> None:
    if chosen.verb == "done":
        return
    player = game.state.players[task.seat]
    kind, count = chosen.args or (APPRENTICES, 1)
    money = money_change(game, player, chosen)
    game.log.append(("traded", task.seat, chosen.verb, kind, count, abs(money)))
    change(game, player, MONEY, money, "market")
    change(game, player, kind, -count if chosen.verb == "sell" else count, "market")
    trigger(game, player, chosen.verb)
    mark = {"buy": _BOUGHT, "sell": _SOLD, "hire": 0}[chosen.verb] << kind
    game.then(Task("market", task.seat, n=task.n | mark))
