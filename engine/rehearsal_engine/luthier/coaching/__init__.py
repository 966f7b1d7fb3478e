"""The coach's knowledge of Luthier: which moves to search, how a position stands, and why."""

from collections.abc import Iterator
from pathlib import Path

from rehearsal_engine.coach.judging import RIVAL, Candidates, Features, RankedCoaching
from rehearsal_engine.core.coaching import Future, Reasons
from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.coaching import deeds, reasons, traits
from rehearsal_engine.luthier.coaching.features import player_features, rival_features
from rehearsal_engine.luthier.coaching.habits import HABITS, slips
from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS
from rehearsal_engine.luthier.play.scoring import end_bonuses
from rehearsal_engine.luthier.tactics import ratings

_TOPICS = {
    "prestige": "prestige scored this round",
    "goods": "your supplies",
    "staff": "extra workers",
    "apprentices": "apprentices",
    "tracks": "steps on your tracks",
    "powers": "lasting powers",
    "instruments": "instruments under way",
    "patrons": "progress with your patrons",
    "goals": "your goals",
    "awards": "awards",
    "chairs": "First Chairs",
    "order": "turn order",
    "prospects": "next round's work",
    RIVAL: "slowing your opposition",
}
_AT_THE_END = {
    "First Chairs": "chairs",
    "Unfinished instruments": "instruments",
    "Patrons' end bonuses": "patrons",
    "Goals": "goals",
    "Specialists": "staff",
    "Leftovers": "goods",
}


class LuthierCoaching(RankedCoaching):
    weights_file = Path(__file__).with_name("weights.json")
    ranking_file = Path(__file__).with_name("ranking.json")
    topics = _TOPICS
    habits = HABITS
    slips = staticmethod(slips)
    obstacle = staticmethod(deeds.obstacle)
    tallies = staticmethod(deeds.tallies)
    deeds = staticmethod(deeds.deeds)
    contested = ("chairs", "goals", "order")
    assets = ("goods", "apprentices", "prospects", "tracks", "powers")
    fitted_on = ({}, {"extra_goals": 2}, {}, {"extra_goals": 2}, {"difficulty": "hard"})
    misjudged = 2.5
    width = 8
    samples = 16
    work = 1100
    trust = 3.0
    plan_rounds = 2

    def candidates(self, game: Luthier) -> Candidates | None:
        if game.pending.kind in traits.LEFT_TO_GREEDY or len(game.legal_moves()) == 1:
            return None
        return traits.candidates(game)

    def shortlist(self, game: Luthier) -> list[Move]:
        unranked = game.pending.kind in traits.LEFT_TO_GREEDY
        return ratings.shortlist(game) if unranked else super().shortlist(game)

    def far_enough(self, start: Luthier, game: Luthier) -> bool:
        """Positions are judged as the next round's planning begins."""
        return game.state.round > max(start.state.round, 1) and game.state.phase == "planning"

    def rounds_left(self, game: Luthier) -> int:
        return game.content.numbers.rounds - game.state.round

    def banked(self, game: Luthier, seat: str) -> dict[str, float]:
        if seat == AI:
            return {RIVAL: game.scores()[AI]}
        player = game.state.players[seat]
        parts: dict[str, float] = {"prestige": player.has[PRESTIGE]}
        if game.over:
            parts |= {_AT_THE_END[source]: n for source, n in end_bonuses(game, player).items()}
        return parts

    def features(self, game: Luthier, seat: str) -> Features:
        rival = game.state.rival
        return rival_features(game, rival) if rival and seat == AI else player_features(game, seat)

    def reasons(self, game: Luthier, move: Move, futures: Iterator[Future]) -> Reasons:
        return reasons.reasons(game, move, futures)

    def plans_at(self, game: Luthier) -> bool:
        return game.pending.kind in ("place", *LOCATIONS)

    def alike(self, move: Move, other: Move) -> bool:
        return move.verb == other.verb and move.args[:1] == other.args[:1]


COACHING = LuthierCoaching()
