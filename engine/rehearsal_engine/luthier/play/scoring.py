"""The score during the game, final scoring, and who wins.

Each `*_points` function of a category takes plain counts, so it can score a real table too.
"""

from collections.abc import Iterable, Sequence

from rehearsal_engine.core.rules import Projection
from rehearsal_engine.core.view import may_see
from rehearsal_engine.luthier.model.content import Numbers
from rehearsal_engine.luthier.model.goods import MONEY, PRESTIGE
from rehearsal_engine.luthier.model.state import AI, Luthier, Player
from rehearsal_engine.luthier.play import measures
from rehearsal_engine.luthier.play.pit import first_chair_prestige
from rehearsal_engine.luthier.play.solo import scoring as solo_scoring

_EARNED_BY = {
    "finishing": "Instruments",
    "complete-patron": "Patrons",
    "perform": "Performances",
    "purple-die": "Performances",
    "repair": "Repairs",
    "awards": "Awards",
    "patience": "Patrons who left",
}
_OTHER = "Gifts and bonuses"
GOALS = "Goals"


def end_bonus_points(bonuses: Iterable[tuple[int, int]]) -> int:
    """Each bonus is the prestige that a patron pays for one of something, and how many are had."""
    return sum(each * have for each, have in bonuses)


def goal_points(prestige: Sequence[int], level: int) -> int:
    """`level` indexes `prestige`, and is -1 if none is met."""
    return prestige[level] if level >= 0 else 0


def specialist_points(numbers: Numbers, specialists: int) -> int:
    return numbers.specialist_prestige * specialists


def leftover_points(numbers: Numbers, leftovers: int) -> int:
    """`leftovers` is money, materials, inspiration and apprentices, added together."""
    return leftovers // numbers.leftovers_per_prestige


def end_bonuses(game: Luthier, player: Player) -> dict[str, int]:
    """What final scoring would add if the game ended now."""
    content, numbers = game.content, game.content.numbers
    patrons = (content.patrons[card] for card in player.completed)
    unfinished = (content.instruments[card].prestige for card in player.finishing)
    goals = (content.goals[card] for card in player.goals)
    return {
        "First Chairs": first_chair_prestige(game, player.seat),
        "Unfinished instruments": solo_scoring.half_points(unfinished),
        "Patrons' end bonuses": end_bonus_points(
            (patron.end_prestige, measures.times_paid(game, player, patron.end_measure))
            for patron in patrons
            if patron.end_measure is not None
        ),
        GOALS: sum(goal_points(g.prestige, measures.level_met(game, player, g)) for g in goals),
        "Specialists": specialist_points(numbers, len(player.specialists)),
        "Leftovers": leftover_points(numbers, sum(player.has[:PRESTIGE])),
    }


def end_points(game: Luthier) -> dict[str, dict[str, int]]:
    """What final scoring adds to each seat."""
    parts = {seat: end_bonuses(game, player) for seat, player in game.state.players.items()}
    if game.state.rival:
        parts[AI] = solo_scoring.end_bonuses(game)
    return parts


def projected(game: Luthier, seat: str) -> dict[str, Projection]:
    """Goals are secret until the end, and so is what the AI makes of those that are missed."""
    state, added = game.state, end_points(game)
    sides = {}
    for side, parts in breakdown(game).items():
        parts |= added.get(side, {})
        owner, secret = (state.people[0], solo_scoring.MISSED) if side == AI else (side, GOALS)
        if secret in parts and state.phase != "over" and not may_see(seat, owner):
            del parts[secret]
            sides[side] = Projection(parts, (secret,))
        else:
            sides[side] = Projection(parts)
    return sides


def scores(game: Luthier) -> dict[str, int]:
    state = game.state
    totals = {seat: player.has[PRESTIGE] for seat, player in state.players.items()}
    if state.phase == "over":
        for seat, player in state.players.items():
            totals[seat] += sum(end_bonuses(game, player).values())
    if AI in state.seats:
        totals[AI] = sum(solo_scoring.breakdown(game).values()) if state.rival else 0
    return totals


def breakdown(game: Luthier) -> dict[str, dict[str, int]]:
    state = game.state
    parts = {seat: _earned_in_play(game, player) for seat, player in state.players.items()}
    if state.phase == "over":
        for seat, player in state.players.items():
            parts[seat] |= end_bonuses(game, player)
    if AI in state.seats:
        parts[AI] = solo_scoring.breakdown(game) if state.rival else {}
    return parts


def _earned_in_play(game: Luthier, player: Player) -> dict[str, int]:
    earned = dict.fromkeys(_EARNED_BY.values(), 0)
    for event in game.log:
        if event[0] == "holding":
            _, seat, kind, before, after, rule = event
            if (seat, kind) == (player.seat, PRESTIGE) and rule in _EARNED_BY:
                earned[_EARNED_BY[rule]] += after - before
    return earned | {_OTHER: player.has[PRESTIGE] - sum(earned.values())}


def tie_money(game: Luthier, player: Player) -> int:
    return money_for_ties(game.content.numbers, player.has[MONEY], sum(player.has[:PRESTIGE]))


def money_for_ties(numbers: Numbers, money: int, leftovers: int) -> int:
    """The money that breaks a tie. The exchange of leftovers takes money last."""
    if numbers.tie_break == "money":
        return money
    return min(money, leftovers % numbers.leftovers_per_prestige)


def winners(game: Luthier) -> list[str]:
    """Most prestige, then `tie_money`, then shared. The AI has to be beaten, not matched."""
    totals, players = scores(game), game.state.players
    if AI in totals and totals[AI] == max(totals.values()):
        return [AI]
    ranks = {seat: (totals[seat], tie_money(game, player)) for seat, player in players.items()}
    return [seat for seat, rank in ranks.items() if rank == max(ranks.values())]
