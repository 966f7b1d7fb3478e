"""Rating where each worker could go."""

from collections.abc import Callable

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.goods import APPRENTICES, CRAFT, MONEY, PERFORMANCE
from rehearsal_engine.luthier.model.vocabulary import ROWS, Location
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.play.locations.balcony import claims
from rehearsal_engine.luthier.play.resolution import skill_bonus
from rehearsal_engine.luthier.tactics import card_values
from rehearsal_engine.luthier.tactics.jobs import Plan, discount_at, on_offer
from rehearsal_engine.luthier.tactics.outlook import Outlook

SKILL = 0.6
"""What each point of a worker's skill could earn elsewhere."""
INCOME = 3
"""The dollars that a worker brings in at the Salon, Perform or the Balcony."""
SECOND_WORKER = 0.5
"""The share of a row's worth left for a seat's next worker there."""
PATIENCE = 0.16
"""The share of an award's higher levels that each round left is likely to bring within reach."""
UNLOCK = 3.4
"""What an award's unlock earns in each round left."""
FIRST = 1.0
"""Going first next round."""
SALON_BONUS, GUILD_BONUS = 4, 4
"""In dollars."""
CONTEST = 0.4
"""Each point of skill, where a rival worker may take the best card first."""

BySkill = Callable[[int], float]


def placements(look: Outlook, moves: list[Move]) -> dict[Move, float]:
    seat = look.player.seat
    placed = [worker.location for worker in look.state.placed if worker.seat == seat]
    earning = sum(location in ("salon", "perform", "balcony") for location in placed)
    plan = Plan(look, INCOME * earning)
    known: dict[tuple[str, int], float] = {}
    worth = {place: rate(look, plan, placed.count(place)) for place, rate in _PLACES.items()}
    contested = {w.location for w in look.state.placed if w.seat != seat and w.location in ROWS}
    apprentice, rated = look.rates[APPRENTICES], {}
    for move in moves:
        location, number, helpers = move.args
        key = location, number + helpers
        if key not in known:
            known[key] = worth[location](key[1] + skill_bonus(look.state, seat, location))
            known[key] += CONTEST * (key[1] - 3) * (location in contested)
        rated[move] = known[key] - SKILL * number - apprentice * helpers
        if look.player.abilities:
            rated[move] += look.triggered(location, str(number))
    return rated


def claim(look: Outlook, move: Move) -> float:
    prestige = look.content.awards[move.args[0]].prestige
    now: int = prestige[move.args[1] - 1]
    return now + look.triggered("award") + look.left * (UNLOCK - PATIENCE * (prestige[-1] - now))


def _instead(look: Outlook, location: str) -> float:
    return max([look.goods(goods) for goods in alternatives(look.game, location)])


def _best_card(look: Outlook, row: str, rate: Callable[[Outlook, str], float]) -> float:
    money = look.player.has[MONEY]
    offered = on_offer(look, row)
    return max([rate(look, c) - fee * look.dollar for c, fee in offered if fee <= money], default=0)


def _with_bonus(look: Outlook, action: float, bonus: float) -> BySkill:
    needed = look.content.numbers.bonus_skill
    return lambda skill: action + bonus if skill >= needed else action


def _salon(look: Outlook, plan: Plan, there: int) -> BySkill:
    action = _instead(look, "salon")
    if look.player.patrons.count(None) > there:
        action = max(
            action, _best_card(look, "salon", card_values.new_patron) * SECOND_WORKER**there
        )
    return _with_bonus(look, action, SALON_BONUS * look.dollar)


def _guild(look: Outlook, plan: Plan, there: int) -> BySkill:
    card = 0.0
    if look.left and not there:
        card = _best_card(look, "guild", card_values.new_instrument)
        if rows.search_fee(look.game, look.player) <= look.player.has[MONEY]:
            card = max(
                [card, *(card_values.search(look, "guild", family) for family in look.wants[0])]
            )
    return _with_bonus(look, max(card, _instead(look, "guild")), GUILD_BONUS * look.dollar)


def _perform(look: Outlook, plan: Plan, there: int) -> BySkill:
    money, instead = look.player.has[MONEY], _instead(look, "perform")
    offered = on_offer(look, "perform")
    pieces = [
        (card_values.Recital(look, c), fee * look.dollar) for c, fee in offered if fee <= money
    ]
    bonus, share = _with_bonus(look, 0, look.rates[PERFORMANCE]), SECOND_WORKER**there

    def worth(skill: int) -> float:
        best = max([piece.worth(skill) - fee for piece, fee in pieces], default=0)
        return max(best * share, instead) + bonus(skill)

    return worth


def _repair(look: Outlook, plan: Plan, there: int) -> BySkill:
    job = plan.best("repair", discount_at(look, "repair", 0))
    action = max(job.worth if job else 0, _instead(look, "repair"))
    return _with_bonus(look, action, look.rates[CRAFT])


def _balcony(look: Outlook, plan: Plan, there: int) -> BySkill:
    best = {move.args[0]: claim(look, move) for move in claims(look.game, look.player)}
    awards = sorted(best.values(), reverse=True)[there:]
    action = max([_instead(look, "balcony"), *awards])
    if look.left and not there and look.state.order[0] != look.player.seat:
        action += FIRST
    return lambda skill: action


def _roughing(look: Outlook, plan: Plan, there: int) -> BySkill:
    numbers = look.content.numbers
    bonus = numbers.roughing_bonus_skill, look.goods(numbers.roughing_bonus)
    return _bench(look, plan, "roughing", *bonus)


def _finishing(look: Outlook, plan: Plan, there: int) -> BySkill:
    doubling = look.content.numbers.finishing_double_skill
    return _bench(look, plan, "finishing", doubling, 2 * look.dollar)


def _bench(look: Outlook, plan: Plan, location: Location, needed: int, bonus: float) -> BySkill:
    jobs: dict[int, float] = {}

    def worth(skill: int) -> float:
        discount = discount_at(look, location, skill)
        if discount not in jobs:
            job = plan.best(location, discount)
            jobs[discount] = job.worth if job else 0
        return jobs[discount] + (bonus if jobs[discount] and skill >= needed else 0)

    return worth


_PLACES: dict[Location, Callable[[Outlook, Plan, int], BySkill]] = {
    "salon": _salon,
    "guild": _guild,
    "perform": _perform,
    "repair": _repair,
    "balcony": _balcony,
    "roughing": _roughing,
    "finishing": _finishing,
}
