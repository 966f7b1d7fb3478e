"""What one player still has to do, as data: patrons, instruments, materials, goals and awards."""

from typing import NamedTuple

from rehearsal_engine.luthier.model.cards import Target
from rehearsal_engine.luthier.model.goods import (
    INCOME_KINDS,
    MATERIAL,
    MATERIALS,
    Cost,
    Goods,
    ways_to_pay,
)
from rehearsal_engine.luthier.model.state import Hosted, Luthier, Player
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import BENCHES, ROWS, Location
from rehearsal_engine.luthier.play import measures, payment
from rehearsal_engine.luthier.play.abilities import due
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.play.locations import balcony, benches, market
from rehearsal_engine.luthier.play.patrons import leaving_penalty, needs_met_by
from rehearsal_engine.luthier.play.scoring import goal_points


class Lack(NamedTuple):
    requirement: int
    """Its place in `Patron.requirements`."""
    cards: tuple[str, ...]
    """The player's instruments, and the cards in the rows, that would meet it."""
    instrument: str = ""
    """The player's own instrument that is set aside for it. None is set aside twice."""


class Waiting(NamedTuple):
    patron: str
    lacks: tuple[Lack, ...]
    last_round: int | None
    """They leave after this round unless a requirement is met. None if they outlast the game."""
    penalty: int


class Stage(NamedTuple):
    bench: Location
    cost: Cost
    discount: int
    """From powers. A worker's skill may add to it."""
    affordable: bool
    """With what the player holds now, inspiration included, if nothing else is paid for first."""


class Work(NamedTuple):
    instrument: str
    at: str
    """hand, roughing or finishing."""
    stages: tuple[Stage, ...]


class Shortage(NamedTuple):
    kind: int
    """Indexes `goods.KINDS`."""
    missing: int
    price: int
    sources: tuple[tuple[str, Goods], ...]
    """Each row whose goods, and each performance whose middle level, would bring some."""


class Progress(NamedTuple):
    card: str
    have: int
    worth: int
    """What a goal scores as it stands, or the most that an award can be claimed for now."""
    next_level: tuple[int, int] | None
    """What the next level that is open needs, and its prestige."""


class Plan(NamedTuple):
    patrons: tuple[Waiting, ...]
    instruments: tuple[Work, ...]
    building: tuple[str, ...]
    """Those on the benches, and those in the hand that are set aside for a patron."""
    short: tuple[Shortage, ...]
    """For all that is left to pay on `building`, before discounts, gifts and inspiration."""
    gift_round: int
    gifts: tuple[tuple[str, Goods], ...]
    """What comes at the start of `gift_round`, by patron. Income is under ""."""
    goals: tuple[Progress, ...]
    awards: tuple[Progress, ...]
    """Those that the player has not claimed."""


def plan_of(game: Luthier, seat: str) -> Plan:
    """It uses only what `seat`, which is a person's, can see."""
    state, content = game.state, game.content
    player = state.players[seat]
    owed = any(task.seat == seat and task.kind in ("gifts", "take_gifts") for task in state.todo)
    gift_round = state.round + (not owed)
    hosted = [each for each in player.patrons if each]
    work = tuple(
        _work(game, player, card, at)
        for at in ("finishing", "roughing", "hand")
        for card in getattr(player, at)
    )
    waiting = [_waiting(game, player, each, gift_round) for each in hosted]
    patrons = _set_aside(waiting, [each.instrument for each in work])
    wanted = {lack.instrument for each in patrons for lack in each.lacks}
    building = tuple(w.instrument for w in work if w.at != "hand" or w.instrument in wanted)
    return Plan(
        patrons,
        work,
        building,
        _short(game, player, [each for each in work if each.instrument in building]),
        gift_round,
        _gifts(game, player, hosted) if gift_round <= content.numbers.rounds else (),
        tuple(_goal(game, player, content.goals[card]) for card in player.goals),
        tuple(
            _award(game, player, content.awards[card])
            for card, seats in state.awards.items()
            if seat not in seats
        ),
    )


def _waiting(game: Luthier, player: Player, hosted: Hosted, gift_round: int) -> Waiting:
    content, rows = game.content, game.state.rows
    patron = content.patrons[hosted.patron]
    own = (*player.finishing, *player.roughing, *player.hand)
    meets = {
        card: needs_met_by(content, hosted, card)
        for card in (*own, *rows["perform"], *rows["repair"], *rows["guild"])
        if card
    }
    lacks = tuple(
        Lack(index, tuple(card for card in meets if index in meets[card]))
        for index, given in enumerate(hosted.met)
        if not given
    )
    last = gift_round - 1 + len(patron.gifts) - hosted.cube
    stays = last >= content.numbers.rounds
    return Waiting(patron.id, lacks, None if stays else last, leaving_penalty(game, hosted))


def _work(game: Luthier, player: Player, card: str, at: str) -> Work:
    stages = []
    for bench in BENCHES[at == "finishing" :]:
        cost = payment.cost_of(game, bench, card)
        less = benches.discount(game, player, Task(bench, player.seat))
        stages.append(Stage(bench, cost, less, payment.can_pay(game, player, cost, less)))
    return Work(card, at, tuple(stages))


def _set_aside(patrons: list[Waiting], own: list[str]) -> tuple[Waiting, ...]:
    """Primary requirements choose first, since only an instrument meets them."""
    lacks = [(each.patron, lack) for each in patrons for lack in each.lacks]
    given = {}
    for patron, lack in sorted(lacks, key=lambda each: each[1].requirement > 0):
        card = next((card for card in own if card in lack.cards), "")
        own = [each for each in own if each != card]
        given[patron, lack] = lack._replace(instrument=card)
    return tuple(w._replace(lacks=tuple(given[w.patron, n] for n in w.lacks)) for w in patrons)


def _short(game: Luthier, player: Player, work: list[Work]) -> tuple[Shortage, ...]:
    offers: list[tuple[str, Goods]] = [
        (row, goods) for row in (*ROWS, "balcony") for goods in alternatives(game, row)
    ]
    pieces = filter(None, game.state.rows["perform"])
    offers += [(card, game.content.performances[card].middle) for card in pieces]
    ways = [
        min(ways_to_pay(stage.cost), key=lambda way: payment.lacking(player, way, 0))
        for each in work
        for stage in each.stages
    ]
    short = []
    for kind in MATERIALS:
        owed = sum(way.count(kind) for way in ways)
        if owed > player.has[kind]:
            sources = tuple(o for o in offers if o[1].count(kind) or o[1].count(MATERIAL))
            short.append(Shortage(kind, owed - player.has[kind], market.price(game, kind), sources))
    return tuple(short)


def _gifts(game: Luthier, player: Player, hosted: list[Hosted]) -> tuple[tuple[str, Goods], ...]:
    gifts = [
        (each.patron, gift)
        for each in hosted
        for gift in game.content.patrons[each.patron].gifts[each.cube :][:1]
    ]
    income = Goods((kind, player.powers.get(power, 0)) for power, kind in INCOME_KINDS.items())
    paid = (income, *(each.gain for _, each in due(player, "round") if not each.price))
    return (*gifts, *(("", goods) for goods in paid if goods))


def _goal(game: Luthier, player: Player, goal: Target) -> Progress:
    have, level = measures.count(game, player, goal.measure), measures.level_met(game, player, goal)
    higher = zip(goal.needs[level + 1 :], goal.prestige[level + 1 :], strict=True)
    return Progress(goal.id, have, goal_points(goal.prestige, level), next(higher, None))


def _award(game: Luthier, player: Player, award: Target) -> Progress:
    have = measures.count(game, player, award.measure)
    claims = (claim.args for claim in balcony.claims(game, player))
    worth = max((award.prestige[n - 1] for card, n in claims if card == award.id), default=0)
    levels = zip(award.needs, award.prestige, game.state.awards[award.id], strict=True)
    higher = ((need, prestige) for need, prestige, holder in levels if need > have and not holder)
    return Progress(award.id, have, worth, next(higher, None))
