"""The coach's knowledge of Bruges: which moves to search, how a position stands, and why."""

from collections.abc import Iterator

from rehearsal_engine.bruges.coaching.reasons import reasons
from rehearsal_engine.bruges.greedy import move_value
from rehearsal_engine.bruges.houses import persons_of
from rehearsal_engine.bruges.scoring import final_parts
from rehearsal_engine.bruges.state import Bruges, Player
from rehearsal_engine.bruges.vocabulary import ACTIONS, AI, MAJORITIES, STRIKE_AT
from rehearsal_engine.bruges.worth import Rates
from rehearsal_engine.coach.coaching import Coaching, Future, Reasons
from rehearsal_engine.core.move import Move

HOPELESS = 3.0
"""A move priced this many points below the best is not searched."""
GUILDER, SPARE_GUILDER, PLENTY = 0.35, 0.15, 12
WORKER, SPARE_WORKER = 0.4, 0.15
ROOM, CANAL, DANGER, KEPT, LEAD, GROWTH = 0.9, 0.7, 1.3, 0.25, 0.6, 0.12
"""An empty house; the share of a canal's next prize to count on; two threats of a colour; the
share of a held person's worth; being near a majority; a laurel's growth in a round."""

_TOPICS = {
    "score track": "points scored this round",
    "persons": "your persons",
    "laurels": "your persons",
    "pets": "your persons",
    "houses": "houses",
    "majorities": "majorities",
    "canals": "canals",
    "statues": "canals",
    "reputation": "reputation",
}


class BrugesCoaching(Coaching):
    samples = 16
    work = 900
    width = 6
    trust = 1.0

    def shortlist(self, game: Bruges) -> list[Move]:
        """The best card for each action, and one other card for the best action."""
        player = game.state.players[game.pending.seat]
        rates = Rates(game, player)
        rated = {move: move_value(game, player, rates, move) for move in game.legal_moves()}
        first, *others = sorted(rated, key=lambda move: -rated[move])
        if first.verb in ("draw", "use"):
            return [first]
        others = [move for move in others if rated[move] > rated[first] - HOPELESS]
        if first.verb in ACTIONS:
            best_of_each = {move.verb: move for move in reversed(others)}
            others = [move for move in others if move in best_of_each.values()]
        return [first, *others][: self.width]

    def far_enough(self, start: Bruges, game: Bruges) -> bool:
        return game.state.round > start.state.round

    def lead(self, game: Bruges, seat: str) -> dict[str, float]:
        players = game.state.players
        rivals = [sum(_prospects(game, p).values()) for s, p in players.items() if s != seat]
        parts = _prospects(game, players[seat])
        return parts | {"holding your opposition back": -sum(rivals) / len(rivals)}

    def reasons(self, game: Bruges, move: Move, futures: Iterator[Future]) -> Reasons:
        return reasons(game, move, futures)

    def alike(self, move: Move, other: Move) -> bool:
        return move.verb == other.verb in ACTIONS


def _prospects(game: Bruges, player: Player) -> dict[str, float]:
    """The score if the game ended now, and what the player's position should add to it."""
    parts = dict.fromkeys(_TOPICS.values(), 0.0)
    final = final_parts(game, player)
    for source, points in final.items():
        parts[_TOPICS.get(source, "your persons")] += points
    if game.over or player.seat == AI:
        return parts
    rates, cards = Rates(game, player), game.content.cards
    spare = max(player.guilders - PLENTY, 0)
    parts["guilders"] = GUILDER * (player.guilders - spare) + SPARE_GUILDER * spare
    parts["workers"] = sum(WORKER + SPARE_WORKER * (n - 1) for n in player.workers.values() if n)
    parts["threats"] = -DANGER * list(player.threats.values()).count(STRIKE_AT - 1)
    parts["houses"] += ROOM * min(len(player.houses) - len(persons_of(player)), 1)
    parts["majorities"] += LEAD * sum(map(rates.lead, MAJORITIES))
    parts["canals"] += sum(_canal_hopes(game, player, side) for side in range(len(player.canals)))
    lasting = [card for card in player.lodgers if cards[card].icon not in ("arrow", "laurel")]
    parts["your persons"] += sum(rates.lodger(card) - cards[card].points for card in lasting)
    parts["your persons"] += GROWTH * (rates.rounds + 1) * final["laurels"]
    parts["the cards you keep"] = KEPT * sum(max(rates.recruit(card), 0) for card in player.hand)
    return parts


def _canal_hopes(game: Bruges, player: Player, side: int) -> float:
    numbers, built = game.content.numbers, player.canals[side]
    scores_at, length = numbers.canal_scores_at, len(numbers.canal_costs)
    if built < scores_at:
        return CANAL * numbers.canal_points * built / scores_at
    if side in player.finished or built >= length:
        return 0
    return CANAL * sum(game.state.statues[:1]) * (built - scores_at) / (length - scores_at)


COACHING = BrugesCoaching()
