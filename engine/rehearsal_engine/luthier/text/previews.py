"""What a move would cost and bring, in words, worked out before it is made."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rehearsal_engine.core.content.stand_ins import mark
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.abilities import Ability
from rehearsal_engine.luthier.model.content import Numbers
from rehearsal_engine.luthier.model.goods import APPRENTICES, HOLDINGS, INSPIRATION, PRESTIGE, Goods
from rehearsal_engine.luthier.model.state import Luthier, Player, mention
from rehearsal_engine.luthier.model.vocabulary import BENCHES
from rehearsal_engine.luthier.play import odds, rows
from rehearsal_engine.luthier.play.abilities import figure
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.play.locations import benches
from rehearsal_engine.luthier.play.locations.perform import (
    faces_rolled,
    level_of,
    total_of,
)
from rehearsal_engine.luthier.play.patrons import needs_met_by
from rehearsal_engine.luthier.play.payment import cost_of
from rehearsal_engine.luthier.play.pit import would_take
from rehearsal_engine.luthier.play.resolution import skill_bonus, skill_of

_ACTIONS = {
    "salon": "take a patron",
    "guild": "take an instrument card",
    "perform": "play a performance",
    "repair": "pay for a repair",
    "balcony": "claim an award",
    "roughing": "pay to rough out an instrument",
    "finishing": "pay to finish an instrument and score it",
}
_SHARED = {
    "salon": "move a patience cube back and take a gift",
    "guild": "bench an instrument and take any material",
    "perform": "a Performance step",
    "repair": "a Craft step",
}


def changes(game: Luthier, player: Player, by: Mapping[int, int]) -> str:
    """`Wood 1 → 3, money 6 → 0.`"""
    after = {kind: player.has[kind] + n for kind, n in by.items() if kind < len(HOLDINGS)}
    if APPRENTICES in after:
        after[APPRENTICES] = min(after[APPRENTICES], game.content.numbers.max_apprentices)
    text = ", ".join(f"{HOLDINGS[kind]} {player.has[kind]} → {n}" for kind, n in after.items())
    return f"{text.capitalize()}." if text else ""


def abilities(set_off: Sequence[Ability]) -> str:
    words = "; ".join(map(str, set_off))
    return f"Your {'abilities' if set_off[1:] else 'ability'}: {words}." if set_off else ""


def worker(game: Luthier, player: Player, location: str, sent: int) -> str:
    skill = sent + skill_bonus(game.state, player.seat, location)
    action = _ACTIONS[location]
    if location not in BENCHES:
        action += f", or take {listed(map(str, alternatives(game, location)), 'or')}"
    bonuses = skill_bonuses(game.content.numbers, location)
    earned = listed(text for needed, text in bonuses if skill >= needed)
    missed = [f" At skill {needed}: {text}." for needed, text in bonuses if skill < needed]
    bonus = f" Bonus: {earned}." if earned else "".join(missed[:1])
    if location == "balcony" and game.state.round < game.content.numbers.rounds:
        bonus = " Either way, you take a place in next round's turn order."
    return f"Skill {skill}: {action}.{bonus}"


def opening(game: Luthier, player: Player, location: str) -> str:
    there = [each for each in game.state.placed if each.location == location]
    own = max((w for w in there if w.seat == player.seat), key=lambda w: skill_of(game.state, w))
    rivals = 0 if location in BENCHES else sum(each.seat != player.seat for each in there)
    company = f" Also here: {counted(rivals, 'rival worker')}; the highest skill acts first."
    return worker(game, player, location, own.number + own.apprentices) + company * bool(rivals)


def slot_fee(game: Luthier, player: Player, card: str) -> int:
    """The fee for `card` at the row being resolved, or for a search if it is ""."""
    row = game.pending.kind
    return rows.fee_for(game, player, row, card) if card else rows.search_fee(game, player)


def fee_in_words(game: Luthier, player: Player, card: str) -> str:
    """`$4`, and marked if the figure is a stand-in."""
    row, field = game.pending.kind, "search_fee"
    if card in game.state.rows[row] and card:
        tier = game.content.tiers(row, game.state.size)[game.state.rows[row].index(card)]
        field = f"tier_fees.{tier}"
    return f"${slot_fee(game, player, card)}{mark(game.content.numbers, field)}"


def wanted_by(game: Luthier, player: Player, card: str) -> str:
    content = game.content
    if card in content.patrons:
        return f"Gifts: {'; '.join(map(str, content.patrons[card].gifts))}."
    hosted = filter(None, player.patrons)
    names = [content.name(each.patron) for each in hosted if needs_met_by(content, each, card)]
    return f"Wanted by {listed(names)}." if names else ""


def making(game: Luthier, player: Player, card: str) -> str:
    task = game.pending
    less = benches.discount(game, player, task)
    cost = f"Pay {cost_of(game, task.kind, card)}" + (f", less {less} of your choice" * bool(less))
    result = "It moves to your Finishing Bench."
    if task.kind == "finishing":
        extra = figure(player, "finishing", "prestige")
        result = f"Score {game.content.instruments[card].prestige + extra} and place a token."
    return f"{cost}. {result} {wanted_by(game, player, card)}".strip()


def repairing(game: Luthier, player: Player, key: str) -> str:
    """What the player's powers change about a repair."""
    less, extra = figure(player, "repair", "discount"), figure(player, "repair", "prestige")
    effects = (
        f"pay {counted(less, 'material')} less" if less else "",
        f"score {game.content.repairs[key].prestige + extra}" if extra else "",
    )
    return f"With your powers, you {listed(filter(None, effects))}." if less or extra else ""


def chair(game: Luthier, player: Player, key: str) -> tuple[str, str]:
    """What a token there would do: in brief, and in full."""
    task, holder = game.pending, game.state.first_chairs.get(key)
    if holder is None:
        seat = game.content.pit[key]
        bonus = f"{seat.bonus}{mark(seat, 'bonus')}{', twice' if task.n > 1 else ''}"
        return f"empty, {bonus}", f"You take First Chair and gain {bonus}."
    if holder == player.seat:
        return "yours", "You hold this First Chair. Another token makes it harder to steal."
    name = mention(game, holder)
    if would_take(game.state, player.seat, key, task.what):
        return f"steal from {name}", f"You take First Chair from {name}. Its bonus is gone."
    return f"held by {name}", f"One token is not enough: {name} keeps First Chair."


def performance(game: Luthier, player: Player, key: str) -> str:
    rerolls = figure(player, "perform", "repeats")
    chances = partial(odds.before_rolling, faces_rolled(game, player), rerolls=rerolls)
    return _with_and_without(game, player, key, chances)


def rolled(game: Luthier, player: Player, die: int | None) -> str:
    """The odds after re-rolling `die`, or after keeping the dice."""
    task, notes, dice = game.pending, game.state.dice, faces_rolled(game, player)
    if die is None:
        chances = partial(odds.showing, dice, notes, rerolls=0)
    else:
        chances = partial(odds.rerolling, dice, notes, die, rerolls=int(task.what))
    return _with_and_without(game, player, task.card, chances)


def inspired(game: Luthier, player: Player, spent: int) -> str:
    card = game.content.performances[game.pending.card]
    total = total_of(game, game.pending) + spent
    level = level_of(card, total)
    reward, token = getattr(card, level), "no token"
    if level != "low":
        extra = figure(player, "perform", "prestige")
        reward = Goods((*reward.items, (PRESTIGE, extra)), reward.options)
        token = "a token in the pit"
    return f"Total {total}, the {level} level: {reward}, and {token}."


def _with_and_without(
    game: Luthier, player: Player, key: str, chances: Callable[[int, int], odds.Odds]
) -> str:
    """`chances` is given the notes that the middle and the top level need."""
    card, dice = game.content.performances[key], game.content.dice
    start = total_of(game, game.pending) - sum(game.state.dice)
    middle, top, inspiration = card.middle_at - start, card.top_at - start, player.has[INSPIRATION]
    plain, helped = chances(middle, top), chances(middle - inspiration, top - inspiration)
    text = f"Odds{mark(dice, 'white') or mark(dice, 'black')}: {odds.in_words(plain)}."
    if helped != plain:
        text += f" With your {inspiration} inspiration: {odds.in_words(helped)}."
    return text


def skill_bonuses(numbers: Numbers, location: str) -> list[tuple[int, str]]:
    """The skill needed and the reward, lowest first."""
    if location == "roughing":
        return [
            (numbers.roughing_bonus_skill, str(numbers.roughing_bonus)),
            (numbers.roughing_discount_skill, "pay 1 material less"),
        ]
    if location == "finishing":
        return [
            (numbers.finishing_discount_skill, "pay 1 material less"),
            (numbers.finishing_double_skill, "double the chair's bonus"),
        ]
    return [(numbers.bonus_skill, _SHARED[location])] if location in _SHARED else []
