"""Rating each legal move. Ratings compare moves within one decision only."""

from collections.abc import Callable
from statistics import fmean

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.goods import ANIMAL, INSPIRATION, MATERIALS
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.play.locations import benches, perform
from rehearsal_engine.luthier.tactics import card_values, dice, jobs, placing, turns
from rehearsal_engine.luthier.tactics.outlook import WORKER, Outlook

Rater = Callable[[Outlook, Move], float]
_WHOLE: dict[Kind, Callable[[Outlook, list[Move]], dict[Move, float]]] = {
    "place": placing.placements,
    "turn": turns.turns,
    "market": turns.trades,
}
_BY_VERB: dict[str, Rater] = {}


def ratings(game: Luthier) -> dict[Move, float]:
    moves, task = game.legal_moves(), game.pending
    if len(moves) == 1:
        return {moves[0]: 0}
    look = Outlook(game, task.seat)
    if task.kind in _WHOLE:
        return _WHOLE[task.kind](look, moves)
    return {move: _BY_VERB[move.verb](look, move) if move.verb in _BY_VERB else 0 for move in moves}


def _rates(*verbs: str) -> Callable[[Rater], Rater]:
    def register(rater: Rater) -> Rater:
        _BY_VERB.update(dict.fromkeys(verbs, rater))
        return rater

    return register


def _fee(look: Outlook, card: str) -> int:
    return dict(jobs.on_offer(look, look.game.pending.kind)).get(card, 0)


@_rates("family")
def _family(look: Outlook, move: Move) -> float:
    family = look.content.families[move.args[0]]
    extras = 2 * WORKER * len(family.workers) + (WORKER if family.perk else 0)
    return look.goods(family.goods) + look.powers(family.powers) + extras


@_rates("patron")
def _first_patron(look: Outlook, move: Move) -> float:
    content = look.content
    dealt = [content.backs[card] for card in look.player.dealt if card in content.instruments]
    suited = content.backs[move.args[0]] in dealt
    return card_values.new_patron(look, move.args[0]) + 2 * WORKER * suited


@_rates("instrument")
def _first_instrument(look: Outlook, move: Move) -> float:
    return card_values.unstarted(look, move.args[0])


@_rates("goal")
def _goal(look: Outlook, move: Move) -> float:
    content, goal = look.content, look.content.goals[move.args[0]]
    patrons = [content.patrons[each.patron] for each in look.player.patrons if each]
    started = [*look.making, *(tag for patron in patrons for tag in (patron.type, patron.era))]
    head_start = goal.measure.name in ("patrons", "instruments") and goal.measure.only in started
    broad = goal.measure.name not in ("patrons", "instruments", "money")
    return goal.prestige[-1] / 10 + head_start + broad


@_rates("take")
def _take(look: Outlook, move: Move) -> float:
    card = move.args[0]
    rate = card_values.new_patron if card in look.content.patrons else card_values.new_instrument
    return rate(look, card) - _fee(look, card) * look.dollar


@_rates("search")
def _search(look: Outlook, move: Move) -> float:
    return card_values.search(look, look.game.pending.kind, move.args[0])


@_rates("instead")
def _instead(look: Outlook, move: Move) -> float:
    offered = alternatives(look.game, look.game.pending.kind)
    return look.goods(offered[move.args[0] - 1 if move.args else 0])


@_rates("perform")
def _perform(look: Outlook, move: Move) -> float:
    card = move.args[0]
    return (
        card_values.Recital(look, card).worth(look.game.pending.n) - _fee(look, card) * look.dollar
    )


@_rates("keep", "reroll")
def _reroll(look: Outlook, move: Move) -> float:
    task, notes = look.game.pending, look.state.dice
    recital = card_values.Recital(look, task.card)
    if not move.args:
        return recital.expected(lambda needed: task.n + sum(notes) >= needed)
    die, left = int(move.args[0]) - 1, int(task.what)
    worth = recital.expected(lambda n: dice.rerolling(recital.dice, notes, die, n - task.n, left))
    # A better roll at the same level may still save inspiration.
    return worth + (fmean(recital.dice[die]) - notes[die]) / 100


@_rates("inspire")
def _inspire(look: Outlook, move: Move) -> float:
    task, spent = look.game.pending, int(move.args[0])
    total = perform.total_of(look.game, task) + spent
    level = perform.LEVELS.index(perform.level_of(look.content.performances[task.card], total))
    return card_values.levels(look, task.card)[level] - spent * look.rates[INSPIRATION]


@_rates("repair")
def _repair(look: Outlook, move: Move) -> float:
    card = move.args[0]
    discount = jobs.discount_at(look, "repair", 0)
    return jobs.job(look, "repair", card, discount, _fee(look, card)).worth


@_rates("rough", "finish")
def _make(look: Outlook, move: Move) -> float:
    task = look.game.pending
    discount = benches.discount(look.game, look.player, task)
    return jobs.job(look, task.kind, move.args[0], discount).worth


@_rates("bench", "unbench")
def _bench(look: Outlook, move: Move) -> float:
    if move.verb == "bench":
        return 1 + max(card_values.unstarted(look, move.args[0]), 0)
    if not look.player.hand:
        return -1.0
    best = max(card_values.unstarted(look, card) for card in look.player.hand)
    return min(best - card_values.unstarted(look, move.args[0]) - WORKER, 0.5)


def _materials(look: Outlook, amounts: dict[int, int]) -> float:
    """Gaining or losing materials, counting double those that waiting workers need."""
    needs, _ = turns.shopping(look)
    has, total = look.player.has, 0.0
    for kind, count in amounts.items():
        need = needs[kind - ANIMAL]
        useful = min(has[kind] + count, need) - min(has[kind], need)
        total += count * look.rates[kind] + useful * (1.5 if look.player.marketed else 0.2)
    return total


@_rates("material", "discard")
def _material(look: Outlook, move: Move) -> float:
    return _materials(look, {move.args[0]: 1 if move.verb == "material" else -1})


@_rates("pay")
def _pay(look: Outlook, move: Move) -> float:
    *paid, inspiration = move.args
    spent = {kind: -count for kind, count in zip(MATERIALS, paid, strict=True)}
    return _materials(look, spent) - int(inspiration) * look.rates[INSPIRATION]


@_rates("space")
def _space(look: Outlook, move: Move) -> float:
    return look.goods(look.content.numbers.space_bonuses[move.args[0]])


@_rates("gift")
def _gift(look: Outlook, move: Move) -> float:
    hosted = look.player.patrons[move.args[0]]
    assert hosted is not None
    gifts = look.content.patrons[hosted.patron].gifts
    leaving = hosted.cube and len(gifts) - hosted.cube < look.left
    return look.goods(gifts[move.args[1]]) + (hosted.cube / len(gifts) * 2 if leaving else 0)


@_rates("chair")
def _chair(look: Outlook, move: Move) -> float:
    task = look.game.pending
    return look.chair(move.args[0], task.what, task.n)


@_rates("give")
def _give(look: Outlook, move: Move) -> float:
    hosted = look.player.patrons[move.args[0]]
    assert hosted is not None
    if not move.args[1]:
        return look.requirement(hosted, primary=True) + WORKER
    # The narrowest requirement, so that the one easier to meet stays open.
    need = look.content.patrons[hosted.patron].secondary[move.args[1] - 1]
    return look.requirement(hosted, primary=False) - len(need.tags) / 100


@_rates("claim")
def _claim(look: Outlook, move: Move) -> float:
    return placing.claim(look, move)


@_rates("unlock")
def _unlock(look: Outlook, move: Move) -> float:
    unlock = look.content.unlocks[move.args[0]]
    return look.goods(unlock.goods) + look.powers(unlock.powers) / max(len(unlock.powers.items), 1)


@_rates("specialist")
def _specialist(look: Outlook, move: Move) -> float:
    specialist = look.content.specialists[move.args[0]]
    return specialist.worker * placing.SKILL * look.left + look.powers(specialist.powers)


def greedy(game: Luthier) -> Move:
    rated = ratings(game)
    return max(rated, key=rated.__getitem__)
