"""Houses, and the persons and pets who move in and out of them."""

from rehearsal_engine.bruges.model.cards import Lodger
from rehearsal_engine.bruges.model.effect import Power
from rehearsal_engine.bruges.model.state import Bruges, House, Player, without
from rehearsal_engine.bruges.model.tasks import Task


def vacancy(player: Player, pet: bool = False) -> int:
    """The leftmost house with room for a person, or for a pet; -1 if there is none."""
    for index, house in enumerate(player.houses):
        if not (house.pet if pet else house.person):
            return index
    return -1


def persons_of(player: Player) -> list[str]:
    return [house.person for house in player.houses if house.person] + list(player.inn)


def pets_of(player: Player) -> list[str]:
    return [house.pet for house in player.houses if house.pet]


def recruit_cost(player: Player, price: int) -> int:
    return max(price - player.powers.get("cheap-persons", 0), 0)


def dearest_affordable(player: Player) -> int:
    """The highest printed price that `player` can meet."""
    return player.guilders + player.powers.get("cheap-persons", 0)


def is_helper(card: Lodger) -> bool:
    """Whether the card can be used once a round."""
    if card.icon == "paw":
        return card.effect.verb != "no-effect"
    return card.icon == "worker" or (card.icon == "infinity" and not card.effect.power)


def move_in(game: Bruges, player: Player, card: str) -> int:
    """Returns the index of the house."""
    lodger = game.content.cards[card]
    at = vacancy(player, lodger.pet)
    house = player.houses[at]
    if lodger.pet:
        _rebuild(player, at, House(house.card, house.person, card))
    else:
        _rebuild(player, at, House(house.card, card, house.pet))
    player.lodgers += (card,)
    if is_helper(lodger):
        player.helpers += (card,)
    if lodger.effect.power:
        player.powers = powers_of(game, player)
    return at


def move_out(game: Bruges, player: Player, at: int, only: str = "") -> tuple[str, ...]:
    """Empty a house, or take `only` that card out of it. Returns who left."""
    house = player.houses[at]
    leaving = (only,) if only else house.lodgers
    person, pet = ("" if card in leaving else card for card in (house.person, house.pet))
    _rebuild(player, at, House(house.card, person, pet))
    for card in leaving:
        player.lodgers = without(player.lodgers, card)
    player.helpers = tuple(card for card in player.helpers if card not in leaving)
    player.powers = powers_of(game, player)
    return leaving


def powers_of(game: Bruges, player: Player) -> dict[Power, int]:
    powers: dict[Power, int] = {}
    for card in player.lodgers:
        effect = game.content.cards[card].effect
        if power := effect.power:
            powers[power] = powers.get(power, 0) + effect.amount
    return powers


def holders(game: Bruges, player: Player, power: Power) -> list[str]:
    """The persons who give `player` this power."""
    return [card for card in player.lodgers if game.content.cards[card].effect.power == power]


def trigger(game: Bruges, player: Player, power: Power) -> None:
    """Set off each person who waits for this, such as `when house`."""
    if power in player.powers:
        for card in holders(game, player, power):
            game.then(Task("effect", player.seat, card=card))


def _rebuild(player: Player, at: int, house: House) -> None:
    player.houses = (*player.houses[:at], house, *player.houses[at + 1 :])
