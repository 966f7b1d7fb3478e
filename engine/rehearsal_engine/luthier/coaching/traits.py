"""What is counted in a move, for the learned ranking. No trait names a card, so packs share it."""

from collections.abc import Callable

from rehearsal_engine.coach.judging import RATING, Candidates, Traits
from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.goods import ANIMAL, KINDS, MONEY, TRACKS
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.play import measures, pit
from rehearsal_engine.luthier.play.gains import SKIP
from rehearsal_engine.luthier.play.locations.market import wage
from rehearsal_engine.luthier.play.resolution import skill_bonus
from rehearsal_engine.luthier.tactics import card_values, jobs
from rehearsal_engine.luthier.tactics.outlook import Outlook
from rehearsal_engine.luthier.tactics.ratings import one_of_each, ratings

WIDTH, PLACEMENTS, AT_ONE_PLACE = 6, 12, 3
FAR_BEHIND = 9.0
"""A move that the greedy player rates this many points below its best is no candidate."""
SELLING_SPARE = -1
"""How the greedy player rates that when it needs no money."""
CHEAP = 0.7
LEFT_TO_GREEDY = ("reroll", "pay", "overflow", "bench", "bench_one", "ability", "choose")
_TRACK_AT = dict(zip(("perform", "repair"), TRACKS, strict=False))


def candidates(game: Luthier) -> Candidates:
    look = Outlook(game, game.pending.seat)
    kind, rated = game.pending.kind, ratings(game, look)
    ranked = sorted(rated, key=rated.__getitem__, reverse=True)
    best, traits = rated[ranked[0]], {}
    for move in _CUTS.get(kind, _near_the_top)(look, ranked, rated):
        count = _COUNTERS.get(move.verb)
        found = traits[move] = count(look, move) if count else {f"{kind}: {move.verb}": 1.0}
        found[f"{kind}: {RATING}"] = max(rated[move] - best, -FAR_BEHIND) / 2
    traits[ranked[0]][f"{kind}: greedy's choice"] = 1
    return Candidates(_situation(look), traits)


def against_goals(game: Luthier) -> bool:
    """Whether the AI scores the goals that the player misses."""
    return game.state.difficulty == "hard" or game.state.extra_goals > 0


def _situation(look: Outlook) -> tuple[float, ...]:
    player = look.player
    return (
        1.0,
        (min(look.left, 5) - 2.2) / 2,
        (look.left == 0) * 2 - 0.4,
        (look.left == 1) * 2 - 0.4,
        (min(look.wealth, 45) - 20) / 12,
        min(len(player.roughing) + len(player.hand), 3) - 0.8,
        min(len(player.finishing), 2) - 0.5,
        1.3 - player.patrons.count(None),
        (len(player.free) - 1.5) / 2,
        against_goals(look.game) - 0.5,
    )


def _near_the_top(look: Outlook, ranked: list[Move], rated: dict[Move, float]) -> list[Move]:
    others = [m for m in ranked[1:WIDTH] if m != SKIP and rated[m] > rated[ranked[0]] - FAR_BEHIND]
    return [ranked[0], *others]


def _placements(look: Outlook, ranked: list[Move], rated: dict[Move, float]) -> list[Move]:
    """The best worker for every location, then other workers for the likeliest locations."""
    at: dict[str, list[Move]] = {}
    for move in ranked:
        if rated[move] < rated[ranked[0]] - FAR_BEHIND:
            break
        at.setdefault(move.args[0], []).append(move)
    others = [move for moves in at.values() for move in moves[1:AT_ONE_PLACE]]
    return [*(moves[0] for moves in at.values()), *others][:PLACEMENTS]


def _trades(look: Outlook, ranked: list[Move], rated: dict[Move, float]) -> list[Move]:
    """One amount of each: what is needed, all that is spare, or a stock of what is cheap."""
    useful = [move for move in ranked if rated[move] >= SELLING_SPARE]
    buys = [move for move in sorted(ranked, reverse=True) if look.left and move.verb == "buy"]
    return one_of_each(useful + [move for move in buys if dearness(look, move.args[0]) < -CHEAP])


def dearness(look: Outlook, kind: int) -> float:
    """How far a material's price is above its mean over the market cards, in dollars."""
    prices: list[int] = [getattr(card, KINDS[kind]) for card in look.content.markets.values()]
    return look.prices[kind - ANIMAL] - sum(prices) / len(prices)


_CUTS: dict[str, Callable[[Outlook, list[Move], dict[Move, float]], list[Move]]] = {
    "place": _placements,
    "market": _trades,
    "turn": lambda look, ranked, rated: ranked,
}


def _company(look: Outlook, location: str) -> tuple[int, int]:
    """The seat's own workers at a location, and everyone else's."""
    seats = [worker.seat for worker in look.state.placed if worker.location == location]
    own = seats.count(look.player.seat)
    return own, len(seats) - own


def _place(look: Outlook, move: Move) -> Traits:
    location, number, helpers = move.args
    player, (own, others) = look.player, _company(look, location)
    skill = number + helpers + skill_bonus(look.state, player.seat, location)
    bonus = skill >= look.content.numbers.bonus_skill
    found: Traits = {
        f"place: {location}": 1,
        f"place: {location}, skill": (skill - 3) / 2,
        f"place: {location}, bonus": bonus,
        f"place: {location}, again": own,
        f"place: {location}, contested": others > 0,
        "place: skill, contested": (skill - 3) / 2 * (others > 0),
        "place: apprentices": helpers,
        "place: strongest worker": number == player.free[-1],
        "place: weakest worker": number == player.free[0],
    }
    if bonus and location in _TRACK_AT:
        track = _TRACK_AT[location]
        found[f"place: step {min(player.has[track] + own + 1, 7)} at {location}"] = 1
    elif location == "finishing":
        found["place: finishing after roughing"] = _company(look, "roughing")[0]
    return found


def _open(look: Outlook, move: Move) -> Traits:
    location = move.args[0]
    return {
        f"turn: {location}": 1,
        f"turn: {location}, before the market": not look.player.marketed,
        f"turn: {location}, contested": _company(look, location)[1] > 0,
    }


def _trade(look: Outlook, move: Move) -> Traits:
    kind, count = move.args
    name = f"market: {move.verb}"
    return {
        f"{name} {KINDS[kind]}": 1,
        f"{name}, amount": count / 2 - 1,
        f"{name}, dear": dearness(look, kind) * count / 2,
    }


def _hire(look: Outlook, move: Move) -> Traits:
    return {"market: hire": 1, "market: hire, wage": wage(look.game, look.player) / 2 - 1}


def _material(look: Outlook, move: Move) -> Traits:
    kind = move.args[0]
    return {
        f"material: {KINDS[kind]}": 1,
        "material: held": min(look.player.has[kind], 4) / 2,
        "material: dear": dearness(look, kind),
    }


def _card(look: Outlook, move: Move) -> Traits:
    card, content, kind = move.args[0], look.content, look.game.pending.kind
    found: Traits = {f"{kind}: a card": 1}
    if kind in look.state.rows:
        found[f"{kind}: fee"] = dict(jobs.on_offer(look, kind)).get(card, 0) / 4
    if patron := content.patrons.get(card):
        return found | {
            "patron: prestige": patron.prestige / 4 - 2,
            "patron: requirements": len(patron.requirements) - 2,
            "patron: instrument in hand": look.making_for(patron) > 0,
            "patron: patience": len(patron.gifts) - 3,
            "patron: powers": look.powers(patron.powers) / 3,
            "patron: end bonus": patron.end_prestige,
            "patron: counted": look.interest("patrons", patron.type, patron.era) / 1.5,
        }
    if instrument := content.instruments.get(card):
        cost = sum(card_values.dollars(look, c) for c in (instrument.rough, instrument.finish))
        wanted = len(look.wants[0].get(instrument.family, ()))
        return found | {
            "instrument: prestige": instrument.prestige / 3 - 2,
            "instrument: cost": cost / 8 - 2,
            "instrument: wanted": wanted > look.making.count(instrument.family),
            "instrument: rare": instrument.rare,
            "instrument: counted": look.interest("instruments", instrument.family) / 1.5,
        }
    found[f"{kind}: wanted"] = content.backs[card] in look.wants[1]
    found[f"{kind}: token"] = look.token(card) / 3 - 1
    if repair := content.repairs.get(card):
        found["repair: cost"] = card_values.dollars(look, repair.cost) / 4 - 2
    else:
        found["perform: difficulty"] = (content.performances[card].middle_at - 7) / 2
    return found


def _chair(look: Outlook, move: Move) -> Traits:
    chair, seat = look.content.pit[move.args[0]], look.player.seat
    holder = look.state.first_chairs.get(chair.id)
    takes = holder != seat and pit.would_take(look.state, seat, chair.id, look.game.pending.what)
    found: Traits = {
        "chair: takes": takes,
        "chair: steals": takes and holder is not None,
        "chair: defends": holder == seat,
        "chair: rare": chair.rare,
        "chair: counted": takes * look.interest("first_chairs", chair.family, chair.era or ""),
    }
    for kind, count in () if holder else chair.bonus.items:
        found[f"chair: {KINDS[kind]}"] = count / 3 if kind == MONEY else count
    return found


def _claim(look: Outlook, move: Move) -> Traits:
    prestige = look.content.awards[move.args[0]].prestige
    now = prestige[move.args[1] - 1]
    return {"claim: any": 1, "claim: now": now / 3, "claim: forgone": (prestige[-1] - now) / 3}


def _goal(look: Outlook, move: Move) -> Traits:
    goal = look.content.goals[move.args[0]]
    have = measures.count(look.game, look.player, goal.measure)
    return {f"goal: {goal.measure.name}": 1, "goal: begun": have > 0}


def _powers(look: Outlook, move: Move) -> Traits:
    content, key = look.content, move.args[0]
    card = content.unlocks.get(key) or content.specialists.get(key) or content.families[key]
    return {f"power: {name}": 1 for name, _ in card.powers.items}


_COUNTERS: dict[str, Callable[[Outlook, Move], Traits]] = {
    "place": _place,
    "open": _open,
    "hire": _hire,
    "material": _material,
    "chair": _chair,
    "claim": _claim,
    "goal": _goal,
    "space": lambda look, move: {f"space: {move.args[0]}": 1},
    "inspire": lambda look, move: {"inspire: spent": int(move.args[0]) / 2},
    **dict.fromkeys(("buy", "sell"), _trade),
    **dict.fromkeys(("take", "patron", "instrument", "perform", "repair"), _card),
    **dict.fromkeys(("unlock", "specialist", "family"), _powers),
}
