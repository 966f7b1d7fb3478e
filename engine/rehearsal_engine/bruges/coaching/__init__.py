"""The coach's knowledge of Bruges: which moves to search, how a position stands, and why."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from rehearsal_engine.bruges.coaching import deeds
from rehearsal_engine.bruges.coaching.features import automa_features, player_features
from rehearsal_engine.bruges.coaching.habits import HABITS, slips
from rehearsal_engine.bruges.coaching.reasons import reasons
from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, AI
from rehearsal_engine.bruges.play.scoring import final_parts
from rehearsal_engine.bruges.tactics.greedy import move_value
from rehearsal_engine.bruges.tactics.prices import Rates
from rehearsal_engine.coach.judging import RIVAL, Features, FittedCoaching
from rehearsal_engine.core.coaching import Future, Reasons
from rehearsal_engine.core.move import Move

HOPELESS = 3.5
"""A move priced this many points below the best is not searched."""

_TOPICS = {
    **{topic: topic for topic in ("houses", "majorities", "canals", "reputation", "guilders")},
    "points": "points scored this round",
    "persons": "your persons",
    "workers": "your workers",
    "threats": "your threats",
    "hand": "the cards you keep",
    RIVAL: "slowing your opposition",
}
_SCORED_AS = {"score track": "points", "laurels": "persons", "pets": "persons", "statues": "canals"}


class BrugesCoaching(FittedCoaching):
    weights_file = Path(__file__).with_name("weights.json")
    topics = _TOPICS
    habits = HABITS
    slips = staticmethod(slips)
    tallies = staticmethod(deeds.tallies)
    deeds = staticmethod(deeds.deeds)
    contested = ("majorities",)
    misjudged = 0.3
    samples = 16
    work = 1200
    width = 8
    trust = 1.0

    def shortlist(self, game: Bruges) -> list[Move]:
        """The two best cards for each action. Draws and persons' help are left to greedy."""
        player = game.state.players[game.pending.seat]
        rates = Rates(game, player)
        rated = {move: move_value(game, player, rates, move) for move in game.legal_moves()}
        first, *others = sorted(rated, key=lambda move: -rated[move])
        if first.verb in ("draw", "use"):
            return [first]
        others = [move for move in others if rated[move] > rated[first] - HOPELESS]
        if first.verb in ACTIONS:
            verbs = [move.verb for move in others]
            others = [move for at, move in enumerate(others) if verbs[:at].count(move.verb) < 2]
        return [first, *others][: self.width]

    def far_enough(self, start: Bruges, game: Bruges) -> bool:
        return game.state.round > start.state.round

    def rounds_left(self, game: Bruges) -> int:
        """An estimate, until a pile runs out."""
        return int(Rates(game, game.state.players[game.people[0]]).rounds)

    def standing(self, game: Bruges) -> dict[str, int]:
        """Most points come only at the end, so the score track says little."""
        players = game.state.players
        return {seat: sum(final_parts(game, players[seat]).values()) for seat in game.seats}

    def banked(self, game: Bruges, seat: str) -> dict[str, float]:
        """The score if the game ended now."""
        parts: dict[str, float] = defaultdict(float)
        for source, points in final_parts(game, game.state.players[seat]).items():
            parts[_SCORED_AS.get(source, source)] += points
        return parts

    def features(self, game: Bruges, seat: str) -> Features:
        count = automa_features if seat == AI else player_features
        return count(game, game.state.players[seat])

    def reasons(self, game: Bruges, move: Move, futures: Iterator[Future]) -> Reasons:
        return reasons(game, move, futures)

    def plans_at(self, game: Bruges) -> bool:
        return any(move.verb in ACTIONS for move in game.legal_moves())

    def alike(self, move: Move, other: Move) -> bool:
        return move.verb == other.verb in ACTIONS


COACHING = BrugesCoaching()
