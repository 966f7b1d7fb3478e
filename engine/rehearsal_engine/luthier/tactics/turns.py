"""Rating the order of a seat's turns, and its trades at the market."""

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.abilities import ability_of
from rehearsal_engine.luthier.model.goods import ANIMAL, APPRENTICES, MATERIALS, METAL, MONEY, Goods
from rehearsal_engine.luthier.play.gains import free_storage, storage_size
from rehearsal_engine.luthier.play.locations.balcony import claims
from rehearsal_engine.luthier.play.locations.market import wage
from rehearsal_engine.luthier.tactics.jobs import PAID, Plan
from rehearsal_engine.luthier.tactics.outlook import Outlook

HIRING = 0.7
"""The share of an apprentice's worth that is worth paying for one."""

_READY = {"salon": 7, "guild": 6, "perform": 5, "repair": 4, "balcony": 3, "roughing": 2}
_LATER = {"repair": -1, "roughing": -2, "finishing": -3, "salon": -4, "balcony": -5}
"""The market comes between the two: at 0 with something to buy, and last without."""


def turns(look: Outlook, moves: list[Move]) -> dict[Move, float]:
    """Earn first, then shop, then spend."""
    plan, player = Plan(look), look.player
    stock = player.has[ANIMAL : METAL + 1]
    unready = [
        job.location
        for job in plan.jobs
        if any(need > held for need, held in zip(job.materials, stock, strict=True))
        or (job.location == "finishing" and job.card not in player.finishing)
    ]
    planned = [job.location for job in plan.jobs]
    rated: dict[Move, float] = {}
    for move in moves:
        if move.verb == "open":
            place = move.args[0]
            ready = _is_ready(look, place, place in planned and place not in unready)
            rated[move] = _READY.get(place, 1) if ready else _LATER[place]
        elif move.verb == "use":
            rated[move] = 9 + gain if (gain := exchange(look, move)) > 0 else -8
        elif move.verb == "market":
            rated[move] = 8 if "repair" in unready and _contested(look) else 0 if plan.jobs else -6
        else:
            rated[move] = -7
    return rated


def exchange(look: Outlook, use: Move) -> float:
    """What using an ability gains, less what is paid. Materials that workers need count double."""
    paid, has, (needs, _) = Goods.from_text(use.args[1]), look.player.has, shopping(look)
    stock = zip(MATERIALS, paid.materials, needs, strict=True)
    missed = sum(
        look.rates[kind] * count for kind, count, need in stock if has[kind] - count < need
    )
    gain = ability_of(look.player.abilities[use.args[0]]).gain
    return look.goods(gain) - look.goods(paid) - missed


def _is_ready(look: Outlook, place: str, stocked: bool) -> bool:
    if place in PAID:
        return stocked
    if place == "salon":
        return None in look.player.patrons
    return place != "balcony" or not claims(look.game, look.player)


def _contested(look: Outlook) -> bool:
    """Whether someone else could open Repair before this seat has been shopping."""
    seat = look.player.seat
    return any(w.location == "repair" and w.seat != seat for w in look.state.placed)


def shopping(look: Outlook) -> tuple[list[int], int]:
    """The materials that the waiting workers need, as far as storage goes, and their fees."""
    needs, fees = [0, 0, 0], 0
    for job in Plan(look).jobs:
        if sum(needs) + sum(job.materials) <= storage_size(look.game, look.player) + 1:
            needs = [need + more for need, more in zip(needs, job.materials, strict=True)]
            fees += job.fee
    return needs, fees


def trades(look: Outlook, moves: list[Move]) -> dict[Move, float]:
    """Sell what is spare if money or room is short, buy what is needed, then think of hiring."""
    player = look.player
    needs, fees = shopping(look)
    short = [need - held for need, held in zip(needs, player.has[ANIMAL:], strict=False)]
    bill = fees + sum(max(n, 0) * price for n, price in zip(short, look.prices, strict=True))
    spare = player.has[MONEY] - bill
    room = free_storage(look.game, player) - sum(max(n, 0) for n in short)
    selling = spare < 0 or room < 0 or not look.left
    rated: dict[Move, float] = {}
    for move in moves:
        if move.verb == "done":
            rated[move] = 0
        elif move.verb == "hire":
            cost = wage(look.game, player)
            pays = cost <= spare and cost * look.dollar < HIRING * look.rates[APPRENTICES]
            rated[move] = 0.5 if pays and look.left else -0.5
        else:
            kind, count = move.args
            wanted = short[kind - ANIMAL] * (1 if move.verb == "buy" else -1)
            if count > wanted:
                rated[move] = wanted - count - 0.1 * count
            elif move.verb == "sell":
                rated[move] = 20 + count if selling else -1 - 0.1 * (wanted - count)
            else:
                rated[move] = 10 + count - look.prices[kind - ANIMAL] / 2
    return rated
