"""A player's plan as values that a chapter's notes and a first game's tips can name."""

from typing import Any, NamedTuple

from rehearsal_engine.luthier.model.goods import MATERIALS, Cost, Goods
from rehearsal_engine.luthier.model.state import Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import Location
from rehearsal_engine.luthier.play import payment, rows
from rehearsal_engine.luthier.play.locations import benches, market
from rehearsal_engine.luthier.play.plan import Plan, plan_of
from rehearsal_engine.luthier.play.resolution import skill_of

_PAID: tuple[Location, ...] = ("roughing", "finishing", "repair")
_NOTHING = "nothing"


class _Job(NamedTuple):
    card: str
    cost: Cost
    discount: int
    fee: int


def plan_facts(game: Luthier, player: Player) -> dict[str, Any]:
    plan = plan_of(game, player.seat)
    sent = [each.location for each in game.state.placed if each.seat == player.seat]
    jobs = {place: _cheapest_job(game, player, place) for place in _PAID}
    due = [job for place, job in jobs.items() if job and place in sent]
    claim = max(plan.awards, key=lambda award: award.worth, default=None)
    return {
        **{place: _job_facts(game, player, job) for place, job in jobs.items()},
        "sent": sent,
        "unplaced": len(player.free),
        "can_trade": not player.marketed,
        "gathered": _has_gathered(game, player),
        "places": [place for place in _useful_places(game, player, plan) if place not in sent],
        "families": [game.content.backs[each.instrument] for each in plan.instruments],
        "jobs": [job.card for job in due],
        "short": _short(game, player, due),
        "surplus": _surplus(player, plan, jobs["repair"] if "repair" in sent else None),
        "patron": _most_urgent(game, plan),
        "wanted": _wanted(game, plan),
        "award": {
            "card": claim.card if claim and claim.worth else _NOTHING,
            "worth": claim.worth if claim else 0,
        },
    }


def _has_gathered(game: Luthier, player: Player) -> bool:
    """Whether the player has gained a material since the latest Resolution phase began."""
    for event in reversed(game.log):
        match event:
            case ("resolution", *_):
                break
            case ("holding", player.seat, int(kind), int(before), int(after), _):
                if kind in MATERIALS and after > before:
                    return True
    return False


def _cheapest_job(game: Luthier, player: Player, place: Location) -> _Job | None:
    """What a worker there could do for the least money, with the skill of any who is waiting.

    An empty Finishing Bench counts on the card that a waiting worker will rough out.
    """
    state = game.state
    if place == "repair":
        less = player.powers.get("repair_discount", 0)
        slots = enumerate(state.rows[place])
        cards = [(card, rows.fee(game, player, "repair", at)) for at, card in slots if card]
    else:
        own = (w for w in state.placed if (w.seat, w.location) == (player.seat, place))
        skill = max((skill_of(state, worker) for worker in own), default=0)
        less = benches.discount(game, player, Task(place, player.seat, n=skill))
        fed = any((w.seat, w.location) == (player.seat, "roughing") for w in state.placed)
        cards = [(card, 0) for card in getattr(player, place) or player.roughing * fed]
    jobs = (_Job(card, payment.cost_of(game, place, card), less, fee) for card, fee in cards)
    return min(
        jobs, key=lambda job: job.fee + _price(game, _short(game, player, [job])), default=None
    )


def _job_facts(game: Luthier, player: Player, job: _Job | None) -> dict[str, Any]:
    if job is None:
        return {"card": _NOTHING, "cost": _NOTHING, "short": _NOTHING, "ready": False}
    ready = payment.can_pay(game, player, job.cost, job.discount)
    short = _short(game, player, [job])
    return {"card": job.card, "cost": job.cost, "short": short, "ready": ready}


def _short(game: Luthier, player: Player, jobs: list[_Job]) -> Goods:
    """What is missing for them all. Each discount saves the dearest missing material it can."""
    missing = {k: sum(job.cost.count(k) for job in jobs) - player.has[k] for k in MATERIALS}
    for job in jobs:
        left = job.discount
        for kind in sorted(MATERIALS, key=lambda kind: -market.price(game, kind)):
            saved = max(min(left, job.cost.count(kind), missing[kind]), 0)
            missing[kind] -= saved
            left -= saved
    return Goods((kind, count) for kind, count in missing.items() if count > 0)


def _price(game: Luthier, materials: Goods) -> int:
    return sum(materials.count(kind) * market.price(game, kind) for kind in MATERIALS)


def _surplus(player: Player, plan: Plan, repair: _Job | None) -> int:
    """The materials held that no instrument under way needs, nor that repair."""
    work = (each for each in plan.instruments if each.instrument in plan.building)
    costs = [stage.cost for each in work for stage in each.stages]
    costs += [repair.cost] if repair else []
    return sum(max(player.has[k] - sum(cost.count(k) for cost in costs), 0) for k in MATERIALS)


def _wanted(game: Luthier, plan: Plan) -> dict[str, list[str]]:
    """By row, the cards that would meet a need for which the player has no instrument."""
    lacks = [lack for each in plan.patrons for lack in each.lacks if not lack.instrument]
    return {
        row: [card for card in cards if any(card in lack.cards for lack in lacks)]
        for row, cards in game.state.rows.items()
    }


def _useful_places(game: Luthier, player: Player, plan: Plan) -> list[str]:
    """Where a worker would bring an instrument, a patron or an award nearer."""
    wanted = _wanted(game, plan)
    lacks = (lack for each in plan.patrons for lack in each.lacks)
    useful = {
        "salon": not plan.patrons,
        "guild": any(not lack.requirement and not lack.instrument for lack in lacks),
        "perform": wanted["perform"],
        "repair": wanted["repair"],
        "balcony": any(award.worth for award in plan.awards),
        "roughing": player.roughing,
        "finishing": player.finishing,
    }
    return [place for place, reason in useful.items() if reason]


def _most_urgent(game: Luthier, plan: Plan) -> dict[str, Any]:
    """One who outlasts the game is given the round after its last."""
    never = game.content.numbers.rounds + 1
    first = min(plan.patrons, key=lambda each: each.last_round or never, default=None)
    if first is None:
        return {"card": _NOTHING, "last_round": never, "penalty": 0}
    return {"card": first.patron, "last_round": first.last_round or never, "penalty": first.penalty}
