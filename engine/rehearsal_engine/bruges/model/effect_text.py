"""A card's effect in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rehearsal_engine.bruges.model.vocabulary import GROUPS, HIGH, LOW
from rehearsal_engine.core.words import counted

if TYPE_CHECKING:
    from rehearsal_engine.bruges.model.cards import Lodger
    from rehearsal_engine.bruges.model.effect import Effect

_WHEN = {
    "workers": "take workers",
    "guilders": "take guilders",
    "threat": "play a card against a threat",
    "canal": "play a card for a canal",
    "house": "play a card as a house",
    "recruit": "recruit",
    "reputation": "buy a reputation step",
}
_MEASURES = {
    "canal": "canal token",
    "reputation": "reputation step",
    "house colour": "different house colour",
    "group": "different group",
    "laurel": "laurel person",
    "majority": "majority marker",
    "church": "church person",
    "underworld": "underworld person",
}
_DIG_COSTS = {0: "for nothing", 1: "at its usual cost", 2: "at double cost"}


def price_text(guilders: int) -> str:
    return counted(guilders, "guilder") if guilders else "nothing"


def timing(card: Lodger) -> str:
    if card.pet and card.effect.verb == "no-effect":
        return "A pet"
    if card.worker:
        return f"Once a round, for a {card.worker} worker"
    if card.effect.trigger:
        return f"Whenever you {_WHEN[card.effect.trigger]}"
    if card.effect.power:
        return "Always"
    return {"arrow": "When recruited", "laurel": "At the end"}.get(card.icon, "Once a round")


def deed(effect: Effect) -> str:
    n = effect.amount
    text = effect.sentence.format(
        n=n,
        s="" if n == 1 else "s",
        them="it" if n == 1 else "them",
        free_houses="a free house" if n == 1 else "free houses",
        colour=effect.colour,
        at_cost=_DIG_COSTS.get(n, f"at {n} times its cost"),
    )
    if effect.measure:
        text += f" {_per(effect)}"
    if effect.cost:
        verb = "discard" if effect.cost == "card" else "pay"
        text = f"{verb} {counted(effect.cost_amount, effect.cost)} to {text}"
    if effect.die:
        low, high = HIGH if effect.high else LOW
        text = f"if the {effect.die} die shows {low} or {high}, {text}"
    return text


def with_trigger(effect: Effect) -> str:
    """For where the card's timing is not shown beside it."""
    when = f"whenever you {_WHEN[effect.trigger]}, " if effect.trigger else ""
    return when + deed(effect)


def measure_text(measure: str, many: bool = False) -> str:
    """The thing that is counted, such as `canal token` or `craftsmen`."""
    thing = _MEASURES.get(measure, measure)
    if not many:
        return thing
    return "craftsmen" if thing == "craftsman" else f"{thing}s"


def _per(effect: Effect) -> str:
    thing = measure_text(effect.measure, many=effect.per > 1)
    each = f"per {thing}" if effect.per == 1 else f"per {effect.per} {thing}"
    if effect.measure.endswith(" pip"):
        return each
    return f"{each} of yours" if effect.measure in GROUPS else f"{each} you have"


def effect_text(card: Lodger) -> str:
    return f"{timing(card)}: {deed(card.effect)}."
