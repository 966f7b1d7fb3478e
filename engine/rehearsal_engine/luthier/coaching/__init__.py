"""The coach's knowledge of Luthier: which moves to search, how a position stands, and why."""

from collections.abc import Iterator
from pathlib import Path

from rehearsal_engine.coach.coaching import Future, Reasons
from rehearsal_engine.coach.judging import RIVAL, Features, FittedCoaching
from rehearsal_engine.core.move import Move
from rehearsal_engine.luthier.coaching import reasons
from rehearsal_engine.luthier.coaching.features import player_features, rival_features
from rehearsal_engine.luthier.coaching.habits import HABITS, slips
from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.model.state import AI, Luthier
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


class LuthierCoaching(FittedCoaching):
    weights_file = Path(__file__).with_name("weights.json")
    topics = _TOPICS
    habits = HABITS
    slips = staticmethod(slips)
    samples = 12
    work = 2200

    def shortlist(self, game: Luthier) -> list[Move]:
        return ratings.shortlist(game)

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

    def alike(self, move: Move, other: Move) -> bool:
        return move.verb == other.verb and move.args[:1] == other.args[:1]


COACHING = LuthierCoaching()
