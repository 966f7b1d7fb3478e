"""Paying a cost in materials and money, with discounts and inspiration."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, product

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.model.goods import (
    ANIMAL,
    INSPIRATION,
    KINDS,
    MATERIALS,
    METAL,
    MONEY,
    WOOD,
    Cost,
    Goods,
    amount,
    ways_to_pay,
)
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.gains import change

_PAID_IN = (*MATERIALS, INSPIRATION, MONEY)
Materials = tuple[int, int, int]


def cost_of(game: Luthier, location: str, card: str) -> Cost:
    if location == "repair":
        return game.content.repairs[card].cost
    instrument = game.content.instruments[card]
    return instrument.rough if location == "roughing" else instrument.finish


def lacking(player: Player, cost: Goods, discount: int) -> int:
    """How many materials of `cost` inspiration would have to replace."""
    has = player.has
    animal, wood, metal = cost.materials
    short = -discount
    if animal > has[ANIMAL]:
        short += animal - has[ANIMAL]
    if wood > has[WOOD]:
        short += wood - has[WOOD]
    if metal > has[METAL]:
        short += metal - has[METAL]
    return short


def can_pay(game: Luthier, player: Player, cost: Cost, discount: int, fee: int = 0) -> bool:
    """`fee` is money that must be paid first."""
    spare = player.has[INSPIRATION] // game.content.numbers.inspiration_per_material
    if cost.fixed:
        return lacking(player, cost, discount) <= spare
    return any(
        lacking(player, way, discount) <= spare and way.count(MONEY) + fee <= player.has[MONEY]
        for way in ways_to_pay(cost)
    )


def why_not(
    game: Luthier, player: Player, location: str, card: str, discount: int, fee: int = 0
) -> str:
    cost = cost_of(game, location, card)
    verb = {"roughing": " to rough out", "finishing": " to finish", "repair": ""}[location]
    less = f", less {discount} of your choice," if discount else ""
    if not cost.fixed:
        kinds = {kind for way in ways_to_pay(cost) for kind, _ in way.items} | {INSPIRATION}
        held = listed(amount(kind, player.has[kind]) for kind in sorted(kinds))
        tier = f" Its tier costs ${fee} more." if fee and MONEY in kinds else ""
        return f"{game.content.name(card)} costs {cost}{verb}{less} and you have {held}.{tier}"
    held = listed(amount(kind, player.has[kind]) for kind, _ in cost.items)
    needed = lacking(player, cost, discount) * game.content.numbers.inspiration_per_material
    return (
        f"{game.content.name(card)} costs {cost}{verb}{less} and you have {held}. "
        f"Making up the rest takes {needed} inspiration; you have {player.has[INSPIRATION]}."
    )


@lru_cache(maxsize=4096)
def _ways(held: Materials, due: int, replaceable: int, rate: int, money: int) -> tuple[Move, ...]:
    """Each way to hand over `due` materials, those that spare inspiration first."""
    ways = []
    for animal, wood, metal in product(*(range(count, -1, -1) for count in held)):
        replaced = due - animal - wood - metal
        if 0 <= replaced <= replaceable:
            paid = (animal, wood, metal, replaced * rate)
            parts = (f"{n} {KINDS[kind]}" for kind, n in zip(_PAID_IN, paid, strict=False) if n)
            text = " ".join((*parts, *[f"${money}"] * bool(money))) or "nothing"
            ways.append(spelled(f"pay {text}", *paid, *[money] * bool(money)))
    return tuple(sorted(ways, key=lambda way: way.args[3]))


def paid_by(payment: Move) -> dict[int, int]:
    """What a `pay` move hands over, by kind of goods."""
    return {kind: count for kind, count in zip(_PAID_IN, payment.args, strict=False) if count}


def _payments(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    cost = cost_of(game, task.what, task.card)
    if cost.fixed:
        return _payments_of(game, task, cost.materials, 0)
    money = game.state.players[task.seat].has[MONEY]
    ways = (way for way in ways_to_pay(cost) if way.count(MONEY) <= money)
    each = (_payments_of(game, task, way.materials, way.count(MONEY)) for way in ways)
    return list(dict.fromkeys(chain.from_iterable(each)))


def _payments_of(game: Luthier, task: Task, materials: Materials, money: int) -> Sequence[Move]:
    has = game.state.players[task.seat].has
    animal, wood, metal = materials
    rate = game.content.numbers.inspiration_per_material
    due = max(animal + wood + metal - task.n, 0)
    held = (min(animal, has[ANIMAL]), min(wood, has[WOOD]), min(metal, has[METAL]))
    return _ways(held, due, min(has[INSPIRATION] // rate, due), rate, money)


@AGENDA.decision("pay", _payments)
def _pay(game: Luthier, task: Task, chosen: Move) -> None:
    """The task names the location, the discount and the card."""
    player = game.state.players[task.seat]
    for kind, count in zip(_PAID_IN, chosen.args, strict=False):
        if count:
            change(game, player, kind, -count, "inspiration" if kind == INSPIRATION else task.what)
