"""What is counted in a position as planning begins. Each name is `topic/detail`."""

from collections import defaultdict

from rehearsal_engine.coach.judging import Features
from rehearsal_engine.core.move import spelled
from rehearsal_engine.luthier.coaching.traits import against_goals
from rehearsal_engine.luthier.model.abilities import ability_of
from rehearsal_engine.luthier.model.ai_cards import TOP_LEVEL
from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.cards import Target
from rehearsal_engine.luthier.model.goods import (
    APPRENTICES,
    INSPIRATION,
    KINDS,
    MATERIALS,
    MONEY,
    TRACKS,
    Goods,
)
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS, Power, families_of
from rehearsal_engine.luthier.play import measures, pit
from rehearsal_engine.luthier.play.locations.balcony import claims
from rehearsal_engine.luthier.play.patrons import about_to_leave, leaving_penalty
from rehearsal_engine.luthier.play.solo.scoring import missed_points, reached
from rehearsal_engine.luthier.tactics import placing
from rehearsal_engine.luthier.tactics.outlook import PLAYING_POWERS, Outlook

_DOLLARS = (1, 2.3, 3, 4.7, 1.7, 3, 3, 8, 8, 6, 4.7, 20, 4)
"""About what each of `goods.KINDS` costs, whatever this round's market."""
_POWER_GROUPS: dict[Power, str] = {
    **dict.fromkeys(PLAYING_POWERS, "playing"),
    "purple_die": "purple die",
    "rough_discount": "discounts",
    "finish_discount": "discounts",
    "repair_discount": "discounts",
    "tier_discount": "fees",
    "instrument_prestige": "prestige",
    "performance_prestige": "prestige",
    "repair_prestige": "prestige",
    "income_prestige": "prestige",
    "income_money": "money",
}


def player_features(game: Luthier, seat: str) -> Features:
    look = Outlook(game, seat)
    found: Features = defaultdict(float)
    for count in (_purse, _staff, _workshop, _patrons, _targets, _prospects):
        count(look, found)
    state = game.state
    held = pit.held_by(state, seat)
    found["chairs/held"] = len(held)
    found["chairs/prestige"] = pit.first_chair_prestige(game, seat)
    found["chairs/safe"] = sum(pit.strength(state.pit[chair], seat)[0] > 0 for chair in held)
    found["chairs/next"] = reached(pit.chair_table(game), len(held) + 3)
    found["chairs/exposed"] = sum(len({t.seat for t in state.pit[chair]}) > 1 for chair in held)
    found["chairs/footholds"] = sum(
        holder != seat and pit.would_take(state, seat, chair, "repair")
        for chair, holder in state.first_chairs.items()
    )
    found["order/first"] = state.order[0] == seat
    return found


def rival_features(game: Luthier, rival: Rival) -> Features:
    content = game.content
    clients = [(each, content.patrons[each.patron].prestige) for each in rival.patrons]
    waiting = (*rival.assigned(), *(spare.card for spare in rival.spares))
    return {
        "chairs/rival held": pit.chairs_held(game.state, AI),
        "chairs/rival prestige": pit.first_chair_prestige(game, AI),
        "chairs/rival next": reached(pit.chair_table(game), pit.chairs_held(game.state, AI) + 3),
        "rival/levels": sum(content.ai_actions[card].level for card in rival.cards),
        "rival/top levels": sum(content.ai_actions[c].level == TOP_LEVEL for c in rival.cards),
        "rival/hosted": len(clients),
        "rival/made": sum(client.made for client, _ in clients),
        "rival/tracker": sum(rival.tracker),
        "rival/goals": reached(content.solo.goals_track, rival.goals),
        "rival/awards": rival.awards,
        "rival/instruments": sum(content.instruments[card].prestige for card in waiting),
        "rival/patrons": sum(n / (1 + c.met.count("") + (not c.made)) for c, n in clients),
    }


def _prospects(look: Outlook, found: Features) -> None:
    """What the greedy player expects of a worker at each location, with the rows as they lie."""
    moves = [spelled(location, location, 3, 0) for location in LOCATIONS]
    for location, worth in placing.placements(look, moves).items():
        found[f"prospects/{location}"] = worth


def _dollars(goods: Goods) -> float:
    sure = sum([_DOLLARS[kind] * count for kind, count in goods.items])
    return sure + max(map(_dollars, goods.options), default=0)


def _purse(look: Outlook, found: Features) -> None:
    has = look.player.has
    found["goods/wealth"] = look.wealth
    found["goods/first $25"] = min(look.wealth, 25)
    found["goods/cash for fees"] = min(has[MONEY], 8)
    found["goods/inspiration"] = has[INSPIRATION]
    found["goods/first 4 inspiration"] = min(has[INSPIRATION], 4)
    found["goods/usual worth"] = sum(_DOLLARS[kind] * has[kind] for kind in MATERIALS)
    found["apprentices/held"] = has[APPRENTICES]
    found["apprentices/any"] = has[APPRENTICES] > 0


def _staff(look: Outlook, found: Features) -> None:
    player = look.player
    found["staff/specialists"] = len(player.specialists)
    found["staff/early workers"] = len(look.content.families[player.family].workers)
    for name, track in ((KINDS[track], track) for track in TRACKS):
        if ahead := look.to_specialist(track):
            found["tracks/near a specialist"] += 1 / ahead
        found[f"tracks/{name}"] = player.has[track]
        for step in range(1, min(player.has[track], 6) + 1):
            found[f"tracks/{name} {step}"] = 1
    found["staff/skill"] = sum(player.workers)
    found["staff/strong workers"] = sum(
        number >= look.content.numbers.bonus_skill for number in player.workers
    )
    for power, count in player.powers.items():
        group = _POWER_GROUPS.get(power, "income" if power.startswith("income") else "other")
        found[f"powers/{group}"] += count
    for text in player.abilities:
        found["powers/prestige"] += look.each_round(ability_of(text))


def _workshop(look: Outlook, found: Features) -> None:
    player, instruments = look.player, look.content.instruments
    unstarted = (*player.roughing, *player.hand)
    for stage, cards in (("roughed", player.finishing), ("unstarted", unstarted)):
        for card in cards:
            instrument = instruments[card]
            found[f"instruments/{stage}"] += 1
            found[f"instruments/{stage} prestige"] += instrument.prestige
            found[f"instruments/{stage} cost"] += _dollars(instrument.finish)
            chairs = look.content.chairs_for[card]
            chair = max([look.chair(each, "instrument") for each in chairs], default=0)
            found["instruments/chairs"] += chair
    found["instruments/unstarted cost"] += sum(_dollars(instruments[c].rough) for c in unstarted)
    found["instruments/any roughed"] = bool(player.finishing)
    found["instruments/any unstarted"] = bool(unstarted)
    found["instruments/counted"] = sum(
        look.interest("instruments", family) for family in look.making
    )
    found["instruments/backlog"] = max(len(look.making) - 2, 0)


def _patrons(look: Outlook, found: Features) -> None:
    player, content = look.player, look.content
    roughed = [content.backs[card] for card in player.finishing]
    making = list(look.making)
    for hosted in sorted(filter(None, player.patrons), key=lambda each: each.met.count("")):
        patron = content.patrons[hosted.patron]
        stage = "met" if hosted.met[0] else "lacking"
        family = next((each for each in families_of(patron.primary) if each in making), "")
        if stage == "lacking" and family:
            making.remove(family)
            stage = "unstarted"
            if family in roughed:
                roughed.remove(family)
                stage = "roughed"
        others = min(hosted.met[1:].count(""), 2)
        found[f"patrons/{stage}, {others} more"] += look.prize(patron)
        found["patrons/hosted"] += 1
        found[f"patrons/{stage}"] += 1
        gifts = patron.gifts[hosted.cube :]
        found["patrons/gifts"] += sum(map(_dollars, gifts[: look.left]))
        found["patrons/unmet"] += hosted.met.count("")
        if about_to_leave(look.game, hosted):
            found["patrons/about to leave"] += leaving_penalty(look.game, hosted)
    for card in player.completed:
        patron = content.patrons[card]
        if patron.end_measure is not None:
            count = measures.times_paid(look.game, player, patron.end_measure)
            found["patrons/end bonus"] += patron.end_prestige * count
            found["patrons/end rate"] += patron.end_prestige


def _targets(look: Outlook, found: Features) -> None:
    game, player, content = look.game, look.player, look.content
    for target in (content.goals[goal] for goal in player.goals):
        earned, partly = _progress(look, target)
        found["goals/met"] += earned
        found["goals/under way"] += partly
        found[f"goals/{target.measure.name}"] += (target.prestige[-1] - earned) / 4
        if against_goals(game):
            level = measures.level_met(game, player, target)
            found["goals/missed"] += missed_points(target.prestige, level)
            have = measures.count(game, player, target.measure)
            if 0 < (short := target.needs[-1] - have) <= 2:
                found[f"goals/{short} from the top"] += 1
            found["goals/share of the top"] += min(have / max(target.needs[-1], 1), 1) ** 2
    for award, seats in game.state.awards.items():
        if player.seat not in seats:
            found["awards/open"] += 1
            found["awards/progress"] += sum(_progress(look, content.awards[award]))
    claimable = dict(move.args for move in claims(game, player))
    found["awards/ready"] = sum(content.awards[a].prestige[n - 1] for a, n in claimable.items())


def _progress(look: Outlook, target: Target) -> tuple[int, float]:
    """The prestige of the level reached, and the share of the next level's extra."""
    have, below, earned = measures.count(look.game, look.player, target.measure), 0, 0
    for need, prestige in zip(target.needs, target.prestige, strict=True):
        if have < need:
            return earned, (prestige - earned) * (have - below) / (need - below)
        below, earned = need, prestige
    return earned, 0
