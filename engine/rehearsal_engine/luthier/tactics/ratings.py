"""Rating each legal move, to play or to shortlist. Ratings compare within one decision only."""

from collections.abc import Callable
from statistics import fmean

from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.model.goods import ANIMAL, INSPIRATION, MATERIALS, MONEY, Goods
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.play.gains import SKIP, alternatives
from rehearsal_engine.luthier.play.locations import benches, perform
from rehearsal_engine.luthier.play.payment import paid_by
from rehearsal_engine.luthier.tactics import card_values, jobs, placing, turns
from rehearsal_engine.luthier.tactics.outlook import WORKER, Outlook

Rater = Callable[[Outlook, Move], float]
"""A function that rates one move."""
WIDTH = 4
HOPELESS = 6.0
"""A move rated this many points below the best is not searched."""
_WIDTHS: dict[Kind, int] = {"reroll": 1, "pay": 2, "turn": 3, "place": 5}
"""The odds of a re-roll are exact, so sampling could only blur them."""
_RANKED_ONLY: tuple[Kind, ...] = ("turn", "market")
"""Their ratings are an order, not points."""


def ratings(game: Luthier, look: Outlook | None = None) -> dict[Move, float]:
    moves, task = game.legal_moves(), game.pending
    if len(moves) == 1:
        return {moves[0]: 0}
    look = look or Outlook(game, task.seat)
    if task.kind == "place":
        return placing.placements(look, moves)
    if task.kind == "turn":
        return turns.turns(look, moves)
    if task.kind == "market":
        return turns.trades(look, moves)
    return {move: _rate(look, move) for move in moves}


def _rate(look: Outlook, move: Move) -> float:
    """0 for a move that does nothing, such as `skip`."""
    content, player, task = look.content, look.player, look.game.pending
    match move.verb:
        case "family":
            family = content.families[move.args[0]]
            extras = 2 * WORKER * len(family.workers) + (WORKER if family.perk else 0)
            return look.goods(family.goods) + look.powers(family.powers) + extras
        case "patron":
            dealt = [content.backs[card] for card in player.dealt if card in content.instruments]
            suited = any(content.shows(move.args[0], family) for family in dealt)
            return card_values.new_patron(look, move.args[0]) + 2 * WORKER * suited
        case "instrument":
            return card_values.unstarted(look, move.args[0])
        case "goal":
            goal = content.goals[move.args[0]]
            patrons = [content.patrons[each.patron] for each in player.patrons if each]
            started = [*look.making, *(tag for each in patrons for tag in (each.type, each.era))]
            name, only = goal.measure.name, goal.measure.only
            head_start = name in ("patrons", "instruments") and only in started
            broad = name not in ("patrons", "instruments", "money")
            return goal.prestige[-1] / 10 + head_start + broad
        case "take":
            card = move.args[0]
            rate = card_values.new_patron if card in content.patrons else card_values.new_instrument
            return rate(look, card) - _fee(look, card) * look.dollar
        case "search":
            return card_values.search(look, task.kind, move.args[0])
        case "instead":
            offered = alternatives(look.game, task.kind)
            return look.goods(offered[move.args[0] - 1 if move.args else 0])
        case "perform":
            card = move.args[0]
            return card_values.Recital(look, card).worth(task.n) - _fee(look, card) * look.dollar
        case "keep" | "reroll":
            notes = look.state.dice
            recital = card_values.Recital(look, task.card)
            if not move.args:
                return recital.expected(lambda needed: task.n + sum(notes) >= needed)
            die, left = int(move.args[0]) - 1, int(task.what)
            worth = recital.expected(
                lambda n: card_values.rerolling(recital.dice, notes, die, n - task.n, left)
            )
            # A better roll at the same level may still save inspiration.
            return worth + (fmean(recital.dice[die]) - notes[die]) / 100
        case "inspire":
            spent = int(move.args[0])
            total = perform.total_of(look.game, task) + spent
            level = perform.LEVELS.index(perform.level_of(content.performances[task.card], total))
            return card_values.levels(look, task.card)[level] - spent * look.rates[INSPIRATION]
        case "repair":
            card = move.args[0]
            discount = jobs.discount_at(look, "repair", 0)
            return jobs.job(look, "repair", card, discount, _fee(look, card)).worth
        case "rough" | "finish":
            discount = benches.discount(look.game, player, task)
            return jobs.job(look, task.kind, move.args[0], discount).worth
        case "bench" | "unbench":
            if move.verb == "bench":
                return 1 + max(card_values.unstarted(look, move.args[0]), 0)
            if not player.hand:
                return -1.0
            best = max(card_values.unstarted(look, card) for card in player.hand)
            return min(best - card_values.unstarted(look, move.args[0]) - WORKER, 0.5)
        case "material" | "discard":
            return _materials(look, {move.args[0]: 1 if move.verb == "material" else -1})
        case "pay":
            paid = paid_by(move)
            lost = {kind: -paid.get(kind, 0) for kind in MATERIALS}
            others = sum(paid.get(kind, 0) * look.rates[kind] for kind in (INSPIRATION, MONEY))
            return _materials(look, lost) - others
        case "choose":
            return look.goods(Goods.from_text(move.args[0]))
        case "use":
            return turns.exchange(look, move)
        case "space":
            return look.goods(content.numbers.space_bonuses[move.args[0]])
        case "gift":
            hosted = player.patrons[move.args[0]]
            assert hosted is not None
            gifts = content.patrons[hosted.patron].gifts
            leaving = hosted.cube and len(gifts) - hosted.cube < look.left
            relief = hosted.cube / len(gifts) * 2 if leaving else 0
            return look.goods(gifts[move.args[1]]) + relief
        case "chair":
            return look.chair(move.args[0], task.what, task.n)
        case "give":
            hosted = player.patrons[move.args[0]]
            assert hosted is not None
            patron = content.patrons[hosted.patron]
            if patron.is_primary(move.args[1]):
                return look.requirement(hosted, primary=True) + WORKER
            # The narrowest requirement, so that the one easier to meet stays open.
            need = patron.requirements[move.args[1]]
            return look.requirement(hosted, primary=False) - len(need.tags) / 100
        case "claim":
            return placing.claim(look, move)
        case "unlock":
            unlock = content.unlocks[move.args[0]]
            return look.goods(unlock.goods) + look.powers(unlock.powers)
        case "specialist":
            specialist = content.specialists[move.args[0]]
            return specialist.worker * placing.SKILL * look.left + look.powers(specialist.powers)
    return 0


def _fee(look: Outlook, card: str) -> int:
    return dict(jobs.on_offer(look, look.game.pending.kind)).get(card, 0)


def _materials(look: Outlook, amounts: dict[int, int]) -> float:
    """Gaining or losing materials, counting double those that waiting workers need."""
    needs, _ = turns.shopping(look)
    has, total = look.player.has, 0.0
    for kind, count in amounts.items():
        need = needs[kind - ANIMAL]
        useful = min(has[kind] + count, need) - min(has[kind], need)
        total += count * look.rates[kind] + useful * (1.5 if look.player.marketed else 0.2)
    return total


def greedy(game: Luthier) -> Move:
    """The move that looks best now."""
    rated = ratings(game)
    return max(rated, key=rated.__getitem__)


def shortlist(game: Luthier) -> list[Move]:
    """The few moves that are worth searching."""
    rated, kind = ratings(game), game.pending.kind
    ranked = sorted(rated, key=lambda move: -rated[move])
    if kind == "give":
        ranked = [move for move in ranked if move != SKIP]
    if kind not in _RANKED_ONLY:
        ranked = [move for move in ranked if rated[move] > rated[ranked[0]] - HOPELESS]
    if kind in ("place", "market"):
        firsts = one_of_each(ranked)
        variant = [move for move in ranked[1:] if _sort(move) == _sort(ranked[0])][:1]
        return firsts[: _WIDTHS.get(kind, WIDTH)] + (variant if kind == "place" else [])
    return ranked[: _WIDTHS.get(kind, WIDTH)]


def _sort(move: Move) -> tuple[object, ...]:
    """A placement's location, or a trade's direction and material."""
    return (move.verb, *move.args[:1])


def one_of_each(ranked: list[Move]) -> list[Move]:
    best: dict[tuple[object, ...], Move] = {}
    for move in ranked:
        best.setdefault(_sort(move), move)
    return list(best.values())
