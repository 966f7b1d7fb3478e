"""The final score. All of it lies open, so it can be worked out at any time.

Each function that takes no game takes plain counts, so it can score a real table too.
"""

from collections.abc import Iterable

from rehearsal_engine.bruges.model.content import Content, Numbers
from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.vocabulary import AI, GROUPS
from rehearsal_engine.bruges.play.effects import yield_of
from rehearsal_engine.bruges.play.houses import persons_of, pets_of
from rehearsal_engine.bruges.play.reputation import step_points
from rehearsal_engine.bruges.play.supply import worker_count
from rehearsal_engine.core.rules import Projection


def house_points(numbers: Numbers, houses: int) -> int:
    return houses * numbers.house_points


def canal_points(numbers: Numbers, lengths: Iterable[int]) -> int:
    """`lengths` has the number of tokens in each section of a seat's canal."""
    return sum(built >= numbers.canal_scores_at for built in lengths) * numbers.canal_points


def automa_parts(content: Content, persons: int, guilders: int, workers: int) -> dict[str, int]:
    """What only the Automa scores."""
    automa = content.automa
    return {
        "person bonus": persons * automa.person_points,
        "guilders": guilders // automa.guilders_per_point,
        "workers": workers // automa.workers_per_point,
    }


def final_parts(game: Bruges, player: Player) -> dict[str, int]:
    """What `player` would score if the game ended now."""
    cards, numbers = game.content.cards, game.content.numbers
    persons = persons_of(player)
    parts = {
        "score track": player.points,
        "persons": sum(cards[card].points for card in persons),
        "houses": house_points(numbers, len(player.houses)),
        "laurels": laurel_points(game, player),
        "majorities": sum(map(numbers.majority_worth, player.majorities)),
        "canals": canal_points(numbers, player.canals),
        "statues": sum(player.statues),
        "reputation": step_points(game, player.reputation),
    }
    if game.state.pets:
        parts["pets"] = sum(cards[card].points for card in pets_of(player))
    if player.seat == AI:
        parts |= automa_parts(game.content, len(persons), player.guilders, worker_count(player))
    return parts


def laurel_points(game: Bruges, player: Player) -> int:
    """A person who joins other groups joins those that bring the most."""
    persons = (game.content.cards[card] for card in persons_of(player))
    laurels = [person for person in persons if person.icon == "laurel"]
    scorers = [person.effect for person in laurels if person.effect.verb == "points"]

    def total(joined: list[str]) -> int:
        return sum(yield_of(game, player, effect, joined) for effect in scorers)

    joined: list[str] = []
    for person in laurels:
        if person.effect.verb == "join":
            others = [group for group in GROUPS if group != person.group]
            others.sort(key=lambda group: -total([*joined, group]))
            joined += others[: person.effect.amount]
    return total(joined)


def breakdown(game: Bruges) -> dict[str, dict[str, int]]:
    players = game.state.players
    if game.state.phase != "over":
        return {seat: {"score track": player.points} for seat, player in players.items()}
    return {seat: final_parts(game, player) for seat, player in players.items()}


def projected(game: Bruges, seat: str) -> dict[str, Projection]:
    players = game.state.players
    return {side: Projection(final_parts(game, player)) for side, player in players.items()}


def scores(game: Bruges) -> dict[str, int]:
    return {seat: sum(parts.values()) for seat, parts in breakdown(game).items()}


def winners(game: Bruges) -> list[str]:
    players = game.state.players
    ranks = {seat: (score, players[seat].guilders) for seat, score in scores(game).items()}
    return [seat for seat, rank in ranks.items() if rank == max(ranks.values())]
