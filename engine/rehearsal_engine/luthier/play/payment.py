"""Paying a cost in materials, with discounts and inspiration."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.model.goods import (
    ANIMAL,
    INSPIRATION,
    KINDS,
    MATERIALS,
    METAL,
    WOOD,
    Cost,
    amount,
)
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.gains import change

_PAID_IN = (*MATERIALS, INSPIRATION)
Materials = tuple[int, int, int]


def cost_of(game: Luthier, location: str, card: str) -> Cost:
    if location == "repair":
        return game.content.repairs[card].cost
    instrument = game.content.instruments[card]
    return instrument.rough if location == "roughing" else instrument.finish


def lacking(player: Player, cost: Cost, discount: int) -> int:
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


def can_pay(game: Luthier, player: Player, cost: Cost, discount: int) -> bool:
    rate = game.content.numbers.inspiration_per_material
    return lacking(player, cost, discount) * rate <= player.has[INSPIRATION]


def why_not(game: Luthier, player: Player, location: str, card: str, discount: int) -> str:
    cost = cost_of(game, location, card)
    verb = {"roughing": " to rough out", "finishing": " to finish", "repair": ""}[location]
    less = f", less {discount} of your choice," if discount else ""
    held = listed(amount(kind, player.has[kind]) for kind, _ in cost.items)
    needed = lacking(player, cost, discount) * game.content.numbers.inspiration_per_material
    return (
        f"{game.content.name(card)} costs {cost}{verb}{less} and you have {held}. "
        f"Making up the rest takes {needed} inspiration; you have {player.has[INSPIRATION]}."
    )


@lru_cache(maxsize=4096)
def _ways(held: Materials, due: int, replaceable: int, rate: int) -> tuple[Move, ...]:
    """Each way to hand over `due` materials, those that spare inspiration first."""
    ways = []
    for animal, wood, metal in product(*(range(count, -1, -1) for count in held)):
        replaced = due - animal - wood - metal
        if 0 <= replaced <= replaceable:
            paid = (animal, wood, metal, replaced * rate)
            parts = (f"{n} {KINDS[kind]}" for kind, n in zip(_PAID_IN, paid, strict=True) if n)
            ways.append(spelled(f"pay {' '.join(parts) or 'nothing'}", *paid))
    return tuple(sorted(ways, key=lambda way: way.args[-1]))


def _payments(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    has = game.state.players[task.seat].has
    animal, wood, metal = cost_of(game, task.what, task.card).materials
    rate = game.content.numbers.inspiration_per_material
    due = max(animal + wood + metal - task.n, 0)
    held = (min(animal, has[ANIMAL]), min(wood, has[WOOD]), min(metal, has[METAL]))
    return _ways(held, due, min(has[INSPIRATION] // rate, due), rate)


@AGENDA.decision("pay", _payments)
def _pay(game: Luthier, task: Task, chosen: Move) -> None:
    """The task names the location, the discount and the card."""
    player = game.state.players[task.seat]
    *materials, inspiration = chosen.args
    for kind, count in enumerate(materials, ANIMAL):
        if count:
            change(game, player, kind, -count, task.what)
    change(game, player, INSPIRATION, -inspiration, "inspiration")
