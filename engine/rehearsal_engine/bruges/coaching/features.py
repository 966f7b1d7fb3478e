"""What is counted in a position as a round begins. Each name is `topic/detail`."""

from collections import defaultdict

from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.vocabulary import MAJORITIES, STRIKE_AT, THREATS
from rehearsal_engine.bruges.play.houses import persons_of
from rehearsal_engine.bruges.play.phases import standing
from rehearsal_engine.bruges.play.scoring import laurel_points
from rehearsal_engine.bruges.tactics.prices import Rates
from rehearsal_engine.coach.judging import RIVAL, Features

PURSES = (4, 9, 15)
"""Guilders are counted up to each of these, as the first few are worth most."""


def player_features(game: Bruges, player: Player) -> Features:
    found, rates, cards = _open_features(game, player), Rates(game, player), game.content.cards
    for card in player.lodgers:
        if cards[card].icon not in ("arrow", "laurel"):
            found[f"persons/{cards[card].icon} effects"] += rates.lodger(card) - cards[card].points
    found["hand/cards"] = len(player.hand)
    found["hand/best person"] = max([0, *map(rates.recruit, player.hand)])
    found["hand/price"] = max((cards[card].price for card in player.hand), default=0)
    rivals = [standing(each) for each in game.state.players.values() if each is not player]
    for at, (majority, own) in enumerate(zip(MAJORITIES, standing(player), strict=True)):
        behind = max(rival[at] for rival in rivals) - own
        if majority not in player.majorities:
            found[f"majorities/{majority}, {min(max(behind, 0), 3)} behind"] = 1
        if not all(
            majority in p.majorities for p in game.state.players.values() if p is not player
        ):
            found[f"majorities/{majority}, {min(max(-behind, 0), 3)} ahead"] = 1
    return found


def automa_features(game: Bruges, automa: Player) -> Features:
    return {f"{RIVAL}/{name}": count for name, count in _open_features(game, automa).items()}


def _open_features(game: Bruges, player: Player) -> Features:
    found: Features = defaultdict(float)
    for most in PURSES:
        found[f"guilders/first {most}"] = min(player.guilders, most)
    found["guilders/all"] = player.guilders
    found["workers/all"] = sum(player.workers.values())
    found["workers/colours"] = sum(map(bool, player.workers.values()))
    persons = len(persons_of(player))
    found["houses/empty"] = len(player.houses) - persons
    found["houses/any empty"] = len(player.houses) > persons
    found["persons/count"] = persons
    found["persons/laurels"] = laurel_points(game, player)
    for colour, count in player.threats.items():
        found["threats/all"] += count
        found[f"threats/{THREATS[colour]} near"] = count == STRIKE_AT - 1
    for built in player.canals:
        found[f"canals/{built} built"] += 1
    found["reputation/step"] = player.reputation
    found["points/track"] = player.points
    return found
