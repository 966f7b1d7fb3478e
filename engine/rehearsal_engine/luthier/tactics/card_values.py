"""What a patron, instrument, performance or repair card is worth to a seat."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from rehearsal_engine.luthier.model.cards import half
from rehearsal_engine.luthier.model.goods import (
    INSPIRATION,
    MATERIALS,
    MONEY,
    Cost,
    Goods,
    ways_to_pay,
)
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.abilities import figure
from rehearsal_engine.luthier.play.locations.perform import faces_rolled
from rehearsal_engine.luthier.play.odds import DiceFaces
from rehearsal_engine.luthier.tactics.outlook import Outlook

ACTION = 2.3
"""What a worker could earn elsewhere."""
SPARE = 2.5
"""The hope that a patron will turn up for an instrument that nobody wants yet."""
QUEUE = 0.9
"""The cost of each instrument already waiting to be made."""
WITH_INSTRUMENT, WITHOUT_INSTRUMENT, EACH_SECONDARY = 1.0, 0.6, 0.95
"""The chance of completing a new patron, and how each secondary requirement scales it."""
GIFTS = 1.9
"""Gifts count for more than their price, as they need no worker."""
UNSEEN_PIECE, UNSEEN_INSTRUMENT = 2.4, 2.2
"""A card from the deck, apart from the requirement that it meets."""
SEARCHED = 0.8
"""The share of that requirement's worth to count on."""


def cheapest(look: Outlook, cost: Cost, discount: int = 0) -> Goods:
    """The way to pay `cost` that is worth least at the market."""
    if cost.fixed:
        return cost
    return min(ways_to_pay(cost), key=lambda way: _dollars(look, way, discount))


def dollars(look: Outlook, cost: Cost, discount: int = 0) -> int:
    if not cost.fixed:
        return min(_dollars(look, way, discount) for way in ways_to_pay(cost))
    animal, wood, metal = after_discount(cost.materials, discount)
    return animal * look.prices[0] + wood * look.prices[1] + metal * look.prices[2]


def _dollars(look: Outlook, way: Goods, discount: int) -> int:
    materials = zip(MATERIALS, way.materials, strict=True)
    return dollars(look, Cost(materials), discount) + way.count(MONEY)


@lru_cache(maxsize=1024)
def after_discount(materials: tuple[int, int, int], discount: int) -> tuple[int, int, int]:
    """A discount goes on metal first, then wood: they are usually the dearest."""
    animal, wood, metal = materials
    off_metal = min(metal, discount)
    off_wood = min(wood, discount - off_metal)
    return max(animal - (discount - off_metal - off_wood), 0), wood - off_wood, metal - off_metal


def finished(look: Outlook, card: str, ahead: int = 0) -> float:
    """Finishing an instrument, when `ahead` others of its family will reach the patrons first."""
    if (key := (card, ahead)) not in look.rated:
        look.rated[key] = _finished(look, card, ahead)
    return look.rated[key]


def _finished(look: Outlook, card: str, ahead: int) -> float:
    instrument = look.content.instruments[card]
    primaries, secondaries = look.wants
    wanted = primaries.get(instrument.family, ())
    served = wanted[ahead] if ahead < len(wanted) else secondaries.get(instrument.family, 0) / 2
    counted = look.interest("instruments", instrument.family, "rare" if instrument.rare else "")
    counted += look.interest("instrument_families") / 2
    chair = max([look.chair(c, "instrument") for c in look.content.chairs_for[card]], default=0)
    return instrument.prestige + served + counted + chair + look.triggered("finished", card)


def roughed(look: Outlook, card: str, ahead: int = 0) -> float:
    """Having an instrument on the Finishing Bench."""
    instrument = look.content.instruments[card]
    rest = dollars(look, instrument.finish) * look.dollar + ACTION
    whole = finished(look, card, ahead) - rest
    return max(whole if look.left else whole * 0.6, half(instrument.prestige))


def unstarted(look: Outlook, card: str, ahead: int = 0) -> float:
    rest = dollars(look, look.content.instruments[card].rough) * look.dollar + ACTION
    return roughed(look, card, ahead) - rest


def new_instrument(look: Outlook, card: str) -> float:
    if not look.left:
        return 0.0
    ahead = look.making.count(look.content.backs[card])
    queue = len(look.making) * QUEUE * (2 if look.left == 1 else 1)
    return (
        unstarted(look, card, ahead)
        + (SPARE if look.left > 1 else 0)
        - queue
        + look.triggered("instrument", card)
    )


def new_patron(look: Outlook, card: str) -> float:
    patron, left = look.content.patrons[card], look.left
    promised = len(look.wants[0].get(look.content.backs[card], ()))
    others = len(patron.requirements) - 1
    if look.making_for(patron) > promised:
        chance = WITH_INSTRUMENT if left else WITH_INSTRUMENT * 0.6
    else:
        chance = WITHOUT_INSTRUMENT * min(left, 3) / 3
    chance *= (EACH_SECONDARY if left else EACH_SECONDARY / 2) ** others
    gifts = GIFTS * sum([look.goods(gift) for gift in patron.gifts[:left]])
    risk = 0.0
    if len(patron.gifts) < left:
        risk = (1 - chance) * look.content.numbers.leaving_penalty * (1 + others) / 2
    return (
        4 * look.dollar
        + gifts
        + chance * look.prize(patron)
        - risk
        + look.triggered("patron", card)
    )


def search(look: Outlook, row: str, back: str) -> float:
    primaries, secondaries = look.wants
    worth = 0.0
    if row == "perform":
        worth = UNSEEN_PIECE + SEARCHED * secondaries.get(back, 0)
    elif row == "repair":
        worth = SEARCHED * secondaries.get(back, 0)
    elif row == "guild" and look.left:
        unserved = primaries.get(back, [])[look.making.count(back) :]
        worth = UNSEEN_INSTRUMENT + SEARCHED * max(unserved, default=0) - QUEUE * len(look.making)
    return worth - rows.search_fee(look.game, look.player) * look.dollar


def repaired(look: Outlook, card: str) -> float:
    if (key := (card, 0)) not in look.rated:
        look.rated[key] = _repaired(look, card)
    return look.rated[key]


def _repaired(look: Outlook, card: str) -> float:
    repair = look.content.repairs[card]
    counted = look.interest("repairs", repair.family) + look.interest("repair_families") / 2
    served = look.wants[1].get(repair.family, 0)
    extra = figure(look.player, "repair", "prestige") + look.triggered("repaired", card)
    return repair.prestige + extra + look.token(card) + served + counted


def levels(look: Outlook, card: str) -> tuple[float, float, float]:
    """A performance at its low, middle and top level."""
    piece = look.content.performances[card]
    counted = look.interest("performances", piece.era) + look.interest("performance_eras") / 2
    extra = figure(look.player, "perform", "prestige")
    played = look.token(card) + look.wants[1].get(piece.era, 0) + counted + extra
    top = played + look.goods(piece.top) + look.interest("top_performances")
    low, middle = look.goods(piece.low), played + look.goods(piece.middle)
    if not look.player.abilities:
        return low, middle, top
    always = look.triggered("performed", card)
    return low + always, middle + always, top + always + look.triggered("top", card)


class Recital:
    """One seat's prospects with one performance card, at any skill."""

    def __init__(self, look: Outlook, card: str) -> None:
        game, player, piece = look.game, look.player, look.content.performances[card]
        self.levels = levels(look, card)
        self.dice = faces_rolled(game, player)
        self.rerolls = figure(player, "perform", "repeats")
        helped = figure(player, "perform", "total")
        self.middle = piece.middle_at - helped - min(player.has[INSPIRATION], 2)
        self.top = piece.top_at - helped

    def worth(self, skill: int) -> float:
        return self.expected(lambda needed: chance(self.dice, needed - skill, self.rerolls))

    def expected(self, chance: Callable[[int], float]) -> float:
        """`chance` is that of the skill and notes together reaching a total."""
        low, middle, top = self.levels
        return low + (middle - low) * chance(self.middle) + (top - middle) * chance(self.top)


@lru_cache(maxsize=4096)
def chance(dice: DiceFaces, needed: int, rerolls: int) -> float:
    """The chance of rolling enough notes. Rougher than `odds`, and fast enough for every move.

    Re-rolls aim at one total only, so the chances of two levels can both be a little high.
    """
    if needed <= 0 or needed > sum(map(max, dice)):
        return float(needed <= 0)
    rolls = [showing(dice, notes, needed, rerolls) for notes in product(*dice)]
    return sum(rolls) / len(rolls)


@lru_cache(maxsize=1 << 14)
def showing(dice: DiceFaces, notes: tuple[int, ...], needed: int, rerolls: int) -> float:
    if sum(notes) >= needed or not rerolls:
        return float(sum(notes) >= needed)
    return max(rerolling(dice, notes, die, needed, rerolls) for die in range(len(dice)))


def rerolling(
    dice: DiceFaces, notes: tuple[int, ...], die: int, needed: int, rerolls: int
) -> float:
    rolls = ((*notes[:die], face, *notes[die + 1 :]) for face in dice[die])
    return sum(showing(dice, roll, needed, rerolls - 1) for roll in rolls) / len(dice[die])
