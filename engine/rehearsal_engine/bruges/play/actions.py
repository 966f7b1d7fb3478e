"""The six things a card can be played for. People and the Automa both act through these."""

from rehearsal_engine.bruges.model.state import Bruges, House, Player, decide
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.play import canals, houses, piles, threats


def workers_taken(game: Bruges, player: Player) -> int:
    return game.content.numbers.workers_taken + player.powers.get("extra-workers", 0)


def guilders_taken(game: Bruges, player: Player, colour: str) -> int:
    return game.state.dice[colour] + player.powers.get("extra-guilders", 0)


def take_workers(game: Bruges, player: Player, card: str) -> None:
    colour = game.content.cards[card].colour
    piles.discard(game, player, card)
    before = player.workers[colour]
    player.workers[colour] = after = before + workers_taken(game, player)
    game.log.append(("workers", player.seat, card, before, after))
    houses.trigger(game, player, "when workers")


def take_guilders(game: Bruges, player: Player, card: str) -> None:
    piles.discard(game, player, card)
    before = player.guilders
    player.guilders += guilders_taken(game, player, game.content.cards[card].colour)
    game.log.append(("guilders", player.seat, card, before, player.guilders))
    houses.trigger(game, player, "when guilders")


def return_threats(game: Bruges, player: Player, card: str, colour: str, count: int = 1) -> None:
    """With no `colour`, the player picks one."""
    piles.discard(game, player, card)
    if colour:
        threats.calm(game, player, colour, count, card, "threat")
    else:
        decide(game, "calm", player.seat, "threat", card=card)
    houses.trigger(game, player, "when threat")


def build_canal(game: Bruges, player: Player, card: str, side: int) -> None:
    piles.discard(game, player, card)
    canals.dig(game, player, side, card)
    houses.trigger(game, player, "when canal")


def build_house(game: Bruges, player: Player, card: str, worker: str) -> None:
    """With no `worker` colour, the player picks one."""
    piles.hide(game, player, card)
    player.houses += (House(card),)
    game.log.append(("house", player.seat, card, worker, len(player.houses)))
    if worker:
        player.workers[worker] -= 1
    else:
        decide(game, "spend", player.seat)
    houses.trigger(game, player, "when house")


def recruit(game: Bruges, player: Player, card: str) -> None:
    lodger = game.content.cards[card]
    piles.show(game, player, card)
    before = player.guilders
    player.guilders -= houses.recruit_cost(player, lodger.price)
    houses.trigger(game, player, "when recruit")
    at = houses.move_in(game, player, card)
    game.log.append(("recruit", player.seat, card, at, before, player.guilders))
    if lodger.icon == "arrow":
        game.then(Task("effect", player.seat, card=card))
