"""How far ahead a seat can expect to finish: a weighted sum of the position's features.

`scripts/fit_coach.py` fits the weights, one for each number of rounds still to play.
"""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path

from rehearsal_engine.luthier.coaching.features import Features, player_features, rival_features
from rehearsal_engine.luthier.goods import PRESTIGE
from rehearsal_engine.luthier.scoring import end_bonuses
from rehearsal_engine.luthier.state import AI, Luthier

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
TOPICS = {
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
    "rival": "holding your opposition back",
}
_AT_THE_END = {
    "First Chairs": "chairs",
    "Unfinished instruments": "instruments",
    "Patrons' end bonuses": "patrons",
    "Goals": "goals",
    "Specialists": "staff",
    "Leftovers": "goods",
}


@cache
def weights() -> dict[str, list[float]]:
    fitted: dict[str, list[float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return fitted


def lead(game: Luthier, seat: str) -> dict[str, float]:
    """Against several players, the lead is over their average."""
    state, parts = game.state, _prospects(game, seat)
    if state.rival is None:
        others = [sum(_prospects(game, each).values()) for each in state.people if each != seat]
        parts["rival"] -= sum(others) / max(len(others), 1)
    else:
        parts["rival"] -= game.scores()[AI]
        if not game.over:
            _weigh(game, rival_features(game, state.rival), parts)
    return {TOPICS[topic]: points for topic, points in parts.items()}


def _prospects(game: Luthier, seat: str) -> dict[str, float]:
    player = game.state.players[seat]
    parts: dict[str, float] = defaultdict(float, prestige=player.has[PRESTIGE])
    if game.over:
        for source, points in end_bonuses(game, player).items():
            parts[_AT_THE_END[source]] += points
    else:
        _weigh(game, player_features(game, seat), parts)
    return parts


def _weigh(game: Luthier, features: Features, parts: dict[str, float]) -> None:
    left, fitted = game.content.numbers.rounds - game.state.round, weights()
    for name, count in features.items():
        if by_round := fitted.get(name):
            parts[name.partition("/")[0]] += count * by_round[min(left, len(by_round) - 1)]
