"""The draw piles, hands and discards."""

from collections.abc import Sequence

from rehearsal_engine.bruges.model.state import AGENDA, Bruges, House, Player, without
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import SIDES
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move, spelled

DRAWS = tuple(spelled(f"draw {side}", index) for index, side in enumerate(SIDES))
Drawn = tuple[int, str, str]
"""What the log keeps of a draw: the side, the back, and the card if it became a house."""


def hand_size(game: Bruges, player: Player) -> int:
    return game.content.numbers.hand + player.powers.get("extra-cards", 0)


def receive(game: Bruges, player: Player, card: str, side: int, purpose: str) -> Drawn:
    """A drawn card goes to the hand, or straight down as a house."""
    if purpose == "house":
        player.houses += (House(card),)
        return side, game.content.backs[card], card
    player.hand += (card,)
    return side, game.content.backs[card], ""


def take_top(game: Bruges, side: int) -> str:
    state = game.state
    pile = state.piles[side]
    state.piles[side] = pile[1:]
    state.chance.reveals += 1
    if len(pile) == 1:
        _replace(game, side)
    return pile[0]


def draw(game: Bruges, player: Player, side: int, purpose: str = "") -> None:
    at = len(game.log)
    _, back, house = receive(game, player, take_top(game, side), side, purpose)
    game.log.insert(at, ("draw", player.seat, side, back, house))


def _replace(game: Bruges, side: int) -> None:
    state = game.state
    if not state.last_round:
        state.last_round = state.round + (state.phase == "play")
        state.piles[side], state.extra = state.extra, ()
        game.log.append(("extra-pile", "", side, state.last_round))
    other = state.piles[1 - side]
    if not state.piles[side] and len(other) > 1:
        half = len(other) // 2
        state.piles[1 - side], state.piles[side] = other[:half], other[half:]
        game.log.append(("split-pile", "", side))


def hide(game: Bruges, player: Player, card: str) -> None:
    """`card` leaves the hand face down, so others lose track of every card with its back."""
    player.hand = without(player.hand, card)
    if player.known:
        backs = game.content.backs
        player.known = tuple(each for each in player.known if backs[each] != backs[card])


def show(game: Bruges, player: Player, card: str) -> None:
    """`card` leaves the hand face up. That is news unless all have seen it, or only one plays."""
    state = game.state
    player.hand = without(player.hand, card)
    if card in player.known:
        player.known = without(player.known, card)
    elif state.people != (player.seat,):
        state.chance.reveals += 1


def discard(game: Bruges, player: Player, card: str) -> None:
    show(game, player, card)
    game.state.discards += (card,)


def _offer_draws(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    left, right = piles = game.state.piles
    if left and right:
        return DRAWS
    if refused is not None:
        refused += [(m, "That pile is empty.") for m in DRAWS if not piles[m.args[0]]]
    return [each for each in DRAWS if piles[each.args[0]]]


@AGENDA.decision("draw", _offer_draws)
def _draw(game: Bruges, task: Task, chosen: Move) -> None:
    """`task.n` cards are still to be drawn."""
    draw(game, game.state.players[task.seat], chosen.args[0], task.what)
    if task.n > 1:
        game.then(Task("draw", task.seat, task.what, task.n - 1, task.card))


@AGENDA.decision("refill", _offer_draws)
def _refill(game: Bruges, task: Task, chosen: Move) -> None:
    state = game.state
    player = state.players[task.seat]
    draw(game, player, chosen.args[0])
    if len(player.hand) < task.n and any(state.piles):
        player.unseen += 1
        game.then(task)
    else:
        player.unseen = 0


def _offer_discards(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    return [move("discard", card) for card in game.state.players[task.seat].hand]


@AGENDA.decision("discard", _offer_discards)
def _discard(game: Bruges, task: Task, chosen: Move) -> None:
    discard(game, game.state.players[task.seat], chosen.args[0])
    game.log.append(("discard", task.seat, chosen.args[0]))
