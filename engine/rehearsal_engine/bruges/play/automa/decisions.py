"""How the Automa settles each small decision that a person would be asked."""

from collections.abc import Callable
from typing import Literal

from rehearsal_engine.bruges.model.events import Reason
from rehearsal_engine.bruges.model.state import AGENDA, FOR_AUTOMA, Bruges
from rehearsal_engine.bruges.model.tasks import Decision, Task
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS
from rehearsal_engine.bruges.play import canals, effects, reputation, threats
from rehearsal_engine.bruges.play.automa import priorities
from rehearsal_engine.bruges.play.automa.priorities import AutomaView, automa_view
from rehearsal_engine.bruges.play.automa.turn import explain
from rehearsal_engine.bruges.play.supply import DONE
from rehearsal_engine.core.move import Move, move

Picked = tuple[Move, Reason | Literal[""]] | None
"""The move and the reason for it, which may be empty; None when there is nothing to do."""
Pick = Callable[[Bruges, AutomaView, Task], Picked]


def settles(kind: Decision) -> Callable[[Pick], Pick]:
    def register(pick: Pick) -> Pick:
        @AGENDA.step(FOR_AUTOMA[kind])
        def step(game: Bruges, task: Task) -> None:
            if picked := pick(game, automa_view(game), task):
                chosen, reason = picked
                at = len(game.log)
                AGENDA.applies[kind](game, task, chosen)
                if reason:
                    explain(game, at, reason)

        return pick

    return register


@settles("reputation")
def _reputation(game: Bruges, table: AutomaView, task: Task) -> Picked:
    moves = reputation.offer_step(game, task, None)
    if not moves:
        return None
    if reputation.step_cost(table.me, task.n) > table.limits.reputation_limit:
        return reputation.STAY, "why-reputation"
    return moves[0], "why-reputation"


@settles("order")
def _order(game: Bruges, table: AutomaView, task: Task) -> Picked:
    return threats.PLAGUE_FIRST, ""


@settles("lose")
def _lose(game: Bruges, table: AutomaView, task: Task) -> Picked:
    me = table.me
    if task.what in ("plague", "person"):
        if not table.numbers.pets_leave_alone:
            return threats.lose_person(me, priorities.person_to_lose(table)), "why-remove"
        at, card = priorities.lodger_to_lose(table, pets=task.what == "plague")
        lose = threats.lose_pet if card == me.houses[at].pet else threats.lose_person
        return lose(me, at), "why-remove"
    if task.what != "house" and any(me.canals):
        reason: Reason = "why-fire" if task.what == "fire" else "why-lose-canal"
        return threats.LOSE_CANALS[priorities.canal_to_lose(table)], reason
    at, reason = priorities.house_to_lose(table)
    return threats.lose_house(at), reason


@settles("discard")
def _discard(game: Bruges, table: AutomaView, task: Task) -> Picked:
    if not table.me.hand:
        return None
    card, reason = priorities.least_valuable(table)
    return move("discard", card), reason


@settles("calm")
def _calm(game: Bruges, table: AutomaView, task: Task) -> Picked:
    colour, reason = priorities.threat_to_return(table)
    return (move("return", colour), reason) if table.me.threats[colour] else None


@settles("dig")
def _dig(game: Bruges, table: AutomaView, task: Task) -> Picked:
    side = priorities.canal_to_build(table, task.n)
    return None if side is None else (canals.DIGS[side], "why-canal")


@settles("take")
def _take(game: Bruges, table: AutomaView, task: Task) -> Picked:
    return move("take", min(COLOURS, key=table.me.workers.__getitem__)), ""


@settles("spend")
def _spend(game: Bruges, table: AutomaView, task: Task) -> Picked:
    colour = priorities.spare_worker(table)
    return (move("spend", colour), "") if table.me.workers[colour] else None


@settles("forfeit")
def _forfeit(game: Bruges, table: AutomaView, task: Task) -> Picked:
    """With no spare worker, it gives up the last one placed. That card stays used."""
    me = table.me
    if me.resting and not any(me.workers.values()):
        (card, _), me.resting = me.resting[-1], me.resting[:-1]
        game.log.append(("lost-resting", AI, task.card, card))
    return _spend(game, table, task)


@settles("give")
def _give(game: Bruges, table: AutomaView, task: Task) -> Picked:
    spare = [colour for colour, count in table.me.workers.items() for _ in range(count)]
    if not spare:
        return None
    return move("give", spare[game.state.chance.roll("beggar", range(len(spare)))]), "why-beggar"


@settles("swap")
def _swap(game: Bruges, table: AutomaView, task: Task) -> Picked:
    return DONE, ""


@settles("donate")
def _donate(game: Bruges, table: AutomaView, task: Task) -> Picked:
    paid = min(task.n, table.me.guilders)
    return (move("pay", paid), "why-donate") if paid else None


@settles("understudy")
def _understudy(game: Bruges, table: AutomaView, task: Task) -> Picked:
    unused = effects.understudies(game, table.me)
    return (move("use", unused[0]), "why-understudy") if unused else None
