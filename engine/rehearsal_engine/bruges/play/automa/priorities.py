"""The Automa's orders of preference. What is still tied at the end goes to the leftmost card.

The reason that comes with a choice tells no more about the hand than its backs do.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from rehearsal_engine.bruges.model.content import AutomaNumbers, Numbers
from rehearsal_engine.bruges.model.events import Reason
from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.bruges.play.canals import can_dig
from rehearsal_engine.bruges.play.houses import dearest_affordable, vacancy


class Face(Protocol):
    @property
    def colour(self) -> str: ...
    @property
    def price(self) -> int: ...
    @property
    def icon(self) -> str: ...
    @property
    def pet(self) -> bool: ...


class AutomaView(Struct, frozen=True, gc=False):
    """All that the Automa may look at when it decides: its own side and the dice.

    The companion fills this with cards that ask the player for a value when it is first read,
    so a decision reads no value that it does not need.
    """

    me: Player
    dice: Mapping[str, int]
    cards: Mapping[str, Face]
    numbers: Numbers
    limits: AutomaNumbers


def automa_view(game: Bruges) -> AutomaView:
    state, content = game.state, game.content
    return AutomaView(state.players[AI], state.dice, content.cards, content.numbers, content.automa)


T = TypeVar("T")
ICON_VALUE = {"arrow": 0, "paw": 1, "worker": 2, "infinity": 3, "laurel": 4}
LOWEST, HIGHEST = 1, -1


def _keep(items: Sequence[T], sign: int, value: Callable[[T], int]) -> Sequence[T]:
    """The items with the lowest or highest value. One item is kept without looking at it."""
    if len(items) == 1:
        return items
    best = 0
    kept: list[T] = []
    for item in items:
        each = value(item) * sign
        if each < best or not kept:
            best, kept = each, [item]
        elif each == best:
            kept.append(item)
    return kept


def _by_value(table: AutomaView, hand: Sequence[str], sign: int) -> tuple[str, bool]:
    """The least or most valuable card, and whether pips alone decided."""
    cards, dice = table.cards, table.dice
    if len(hand) == 1:
        return hand[0], True
    pips = [sign * dice[cards[card].colour] for card in hand]
    best = min(pips)
    if pips.count(best) == 1:
        return hand[pips.index(best)], True
    tied: Sequence[str] = [card for at, card in enumerate(hand) if pips[at] == best]
    tied = _keep(tied, sign, lambda card: cards[card].price)
    return _keep(tied, sign, lambda card: ICON_VALUE[cards[card].icon])[0], False


def least_valuable(table: AutomaView) -> tuple[str, Reason]:
    card, by_pips = _by_value(table, table.me.hand, LOWEST)
    return card, "why-least" if by_pips else "why-least-tied"


def most_valuable(table: AutomaView) -> tuple[str, Reason]:
    card, by_pips = _by_value(table, table.me.hand, HIGHEST)
    return card, "why-most" if by_pips else "why-most-tied"


def too_dear(table: AutomaView) -> bool:
    budget = dearest_affordable(table.me)
    return all(table.cards[card].price > budget for card in table.me.hand)


def recruits(table: AutomaView) -> Iterator[str]:
    """The cards in its hand that it has room and guilders for."""
    me = table.me
    room, budget = vacancy(me) >= 0, dearest_affordable(me)
    for card in me.hand:
        face = table.cards[card]
        if (vacancy(me, pet=True) >= 0 if face.pet else room) and face.price <= budget:
            yield card


def best_recruit(table: AutomaView) -> str:
    cards = table.cards
    tied = _keep(list(recruits(table)), HIGHEST, lambda card: cards[card].price)
    tied = _keep(tied, HIGHEST, lambda card: ICON_VALUE[cards[card].icon])
    return _by_value(table, tied, LOWEST)[0]


def inn_guest(table: AutomaView) -> str:
    """The laurel card to lodge at the Inn, if there is one."""
    cards = table.cards
    laurels = [card for card in table.me.hand if cards[card].icon == "laurel"]
    if not laurels:
        return ""
    return _by_value(table, _keep(laurels, HIGHEST, lambda card: cards[card].price), LOWEST)[0]


def pile_to_draw(dice: Mapping[str, int], left: str, right: str, tie_side: int) -> tuple[int, bool]:
    """The side to draw from, given the colours on top, and whether their pips were equal."""
    lead = dice[right] - dice[left]
    return (int(lead > 0), False) if lead else (tie_side, True)


def threat_to_return(table: AutomaView) -> tuple[str, Reason]:
    tied = _keep(table.limits.threat_order, HIGHEST, table.me.threats.__getitem__)
    if len(tied) == 1:
        return tied[0], "why-threat"
    if table.me.finished and tied[0] == "red":
        return tied[1], "why-threat-red-last"
    return tied[0], "why-threat-tied"


def canal_to_build(table: AutomaView, times: int = 1) -> int | None:
    left, right = table.me.canals
    for side in (1, 0) if right > left else (0, 1):
        if can_dig(table.numbers, table.me, side, times):
            return side
    return None


def canal_to_lose(table: AutomaView) -> int:
    built = table.me.canals
    full = len(table.numbers.canal_costs)
    if full in built:
        return built.index(full)
    return min((side for side in (0, 1) if built[side]), key=built.__getitem__)


def person_to_lose(table: AutomaView) -> int:
    """The index of the house. A pet adds its points to its person's, and may raise the icon."""
    cards, houses = table.cards, table.me.houses
    tied: Sequence[int] = [at for at, house in enumerate(houses) if house.person]
    tied = _keep(
        tied, LOWEST, lambda at: max(ICON_VALUE[cards[c].icon] for c in houses[at].lodgers)
    )
    return _keep(tied, LOWEST, lambda at: sum(cards[c].price for c in houses[at].lodgers))[-1]


def lodger_to_lose(table: AutomaView, pets: bool) -> tuple[int, str]:
    """The index of the house, and the card, where each leaves alone. `pets` if one may go."""
    cards = table.cards
    tied: Sequence[tuple[int, str]] = [
        (at, card)
        for at, house in enumerate(table.me.houses)
        for card in house.lodgers
        if pets or card == house.person
    ]
    tied = _keep(tied, LOWEST, lambda each: ICON_VALUE[cards[each[1]].icon])
    return _keep(tied, LOWEST, lambda each: cards[each[1]].price)[-1]


def house_to_lose(table: AutomaView) -> tuple[int, Reason]:
    houses = table.me.houses
    empty = [at for at, house in enumerate(houses) if not house.person]
    if not empty:
        return person_to_lose(table), "why-remove"
    return _keep(empty, LOWEST, lambda at: bool(houses[at].pet))[-1], "why-empty-house"


def spare_worker(table: AutomaView) -> str:
    """Colour means nothing to the Automa, so it parts with the one it has most of."""
    workers = table.me.workers
    return max(workers, key=workers.__getitem__)
