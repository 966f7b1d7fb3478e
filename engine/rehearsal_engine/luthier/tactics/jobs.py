"""The work that costs materials: what a seat's waiting workers will make, as far as funds go."""

from typing import NamedTuple

from rehearsal_engine.luthier.model.cards import half
from rehearsal_engine.luthier.model.goods import MONEY
from rehearsal_engine.luthier.model.state import Worker
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import Location
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.abilities import figure
from rehearsal_engine.luthier.play.locations import benches
from rehearsal_engine.luthier.play.payment import cost_of
from rehearsal_engine.luthier.play.resolution import skill_of
from rehearsal_engine.luthier.tactics import card_values
from rehearsal_engine.luthier.tactics.outlook import Outlook

PAID = ("roughing", "finishing", "repair")


class Job(NamedTuple):
    worth: float
    """After its cost."""
    location: str
    card: str
    materials: tuple[int, int, int]
    fee: int
    """All that is paid in money."""
    price: int
    """The materials and the fee, in dollars."""


def job(look: Outlook, location: str, card: str, discount: int, fee: int = 0) -> Job:
    cost = cost_of(look.game, location, card)
    price = card_values.dollars(look, cost, discount) + fee
    if location == "repair":
        gain = card_values.repaired(look, card)
    elif location == "finishing":
        kept = 0 if look.left else half(look.content.instruments[card].prestige)
        gain = card_values.finished(look, card) - kept
    else:
        backs = look.content.backs
        ahead = [backs[each] for each in look.player.finishing].count(backs[card])
        gain = card_values.roughed(look, card, ahead) + look.triggered("roughed", card)
    way = card_values.cheapest(look, cost, discount)
    materials = card_values.after_discount(way.materials, discount)
    fee += 0 if cost.fixed else way.count(MONEY)
    return Job(gain - price * look.dollar, location, card, materials, fee, price)


def discount_at(look: Outlook, location: Location, skill: int) -> int:
    if location == "repair":
        return figure(look.player, location, "discount")
    return benches.discount(look.game, look.player, Task(location, n=skill))


def on_offer(look: Outlook, row: str) -> list[tuple[str, int]]:
    """Each card of a row, with its fee."""
    if row not in look.offers:
        slots = enumerate(look.state.rows[row])
        look.offers[row] = [(c, rows.fee(look.game, look.player, row, at)) for at, c in slots if c]
    return look.offers[row]


class Plan:
    """The jobs that the seat's face-down workers will do, and the funds left after them."""

    def __init__(self, look: Outlook, income: float = 0) -> None:
        self.look = look
        self.funds = look.funds + income
        self.jobs: list[Job] = []
        seat = look.player.seat
        waiting = [w for w in look.state.placed if w.seat == seat and w.location in PAID]
        # Finishing pays best, so it has first call on the funds, and a second once more is roughed.
        idle = [w for w in waiting if w.location == "finishing" and not self._employ(w)]
        for worker in (
            *(w for w in waiting if w.location == "roughing"),
            *idle,
            *(w for w in waiting if w.location == "repair"),
        ):
            self._employ(worker)

    def best(self, location: str, discount: int) -> Job | None:
        """The best further job at `location` that the funds allow."""
        look, best = self.look, None
        for card, fee in self._cards(location):
            if (
                card_values.dollars(look, cost_of(look.game, location, card), discount) + fee
                > self.funds
            ):
                continue
            found = job(look, location, card, discount, fee)
            if found.worth > (best.worth if best else 0):
                best = found
        return best

    def _cards(self, location: str) -> list[tuple[str, int]]:
        player = self.look.player
        if location == "repair":
            offered = on_offer(self.look, "repair")
        elif location == "roughing":
            offered = [(card, 0) for card in player.roughing]
        else:
            coming = [each.card for each in self.jobs if each.location == "roughing"]
            offered = [(card, 0) for card in (*player.finishing, *coming)]
        taken = [each.card for each in self.jobs if each.location == location]
        return [(card, fee) for card, fee in offered if card not in taken]

    def _employ(self, worker: Worker) -> bool:
        look, location, before = self.look, worker.location, len(self.jobs)
        extra = figure(look.player, location, "repeats")
        for skill in (skill_of(look.state, worker), *(0,) * extra):
            if found := self.best(location, discount_at(look, location, skill)):
                self.jobs.append(found)
                self.funds -= found.price
        return len(self.jobs) > before
