"""Counts what an effect's `per` asks for."""

from collections.abc import Sequence

from rehearsal_engine.bruges.effect import Effect
from rehearsal_engine.bruges.houses import persons_of
from rehearsal_engine.bruges.state import Bruges, Player
from rehearsal_engine.bruges.supply import worker_count
from rehearsal_engine.bruges.vocabulary import GROUPS


def yield_of(game: Bruges, player: Player, effect: Effect, joined: Sequence[str] = ()) -> int:
    """How much `effect` gives now. `joined` are groups that count one more member."""
    if not effect.measure:
        return effect.amount
    return count(game, player, effect.measure, joined) // effect.per * effect.amount


def count(game: Bruges, player: Player, measure: str, joined: Sequence[str] = ()) -> int:
    cards = game.content.cards
    if measure == "group" or measure in GROUPS:
        groups = [*(cards[card].group for card in persons_of(player)), *joined]
        return len(set(groups)) if measure == "group" else groups.count(measure)
    match measure.split():
        case ["person"]:
            return len(persons_of(player))
        case ["laurel"]:
            return sum(cards[card].icon == "laurel" for card in persons_of(player))
        case ["pet"]:
            return sum(bool(house.pet) for house in player.houses)
        case ["empty", "house"]:
            return sum(not house.person for house in player.houses)
        case ["house", "colour"]:
            return len({cards[house.card].colour for house in player.houses})
        case [colour, "house"]:
            return sum(cards[house.card].colour == colour for house in player.houses)
        case [colour, "person"]:
            return sum(cards[card].colour == colour for card in persons_of(player))
        case [colour, "pip"]:
            return game.state.dice.get(colour, 0)
    return _tallies(player)[measure]


def _tallies(player: Player) -> dict[str, int]:
    return {
        "house": len(player.houses),
        "canal": sum(player.canals),
        "statue": len(player.statues),
        "reputation": player.reputation,
        "majority": len(player.majorities),
        "worker": worker_count(player) + len(player.resting),
        "guilder": player.guilders,
        "threat": sum(player.threats.values()),
    }
