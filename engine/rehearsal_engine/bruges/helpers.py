"""Which of their once-a-round cards a person may use, and why not the others."""

from collections.abc import Sequence

from rehearsal_engine.bruges import canals, effects, reputation
from rehearsal_engine.bruges.effect import Effect
from rehearsal_engine.bruges.state import AGENDA, Bruges, Player
from rehearsal_engine.bruges.supply import worker_count
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.core.state import Task


def helper_moves(game: Bruges, player: Player, refused: Refusals) -> list[Move]:
    moves = []
    for card in player.helpers:
        why = _why_not_use(game, player, card)
        if not why:
            moves.append(move("use", card))
        elif refused is not None:
            refused.append(_refusal(game, card, why))
    return moves


def _refusal(game: Bruges, card: str, why: str) -> tuple[Move, str]:
    return move("use", card), f"{game.content.cards[card].name}: {why}"


def _why_not_use(game: Bruges, player: Player, card: str) -> str:
    if card in player.used:
        return "Already used this round."
    helper = game.content.cards[card]
    if helper.worker and not player.workers[helper.worker]:
        return f"That takes a {helper.worker} worker and you have none."
    return _cannot_act(game, player, helper.effect, 1 if helper.worker else 0)


def _cannot_act(game: Bruges, player: Player, effect: Effect, workers_owed: int) -> str:
    if unmet := effects.unmet(game, player, effect, workers_owed):
        return unmet
    numbers = game.content.numbers
    match effect.verb:
        case "play" if not player.hand:
            return "You have no card to play."
        case "calm" if not any(player.threats.values()):
            return "You have no threat to return."
        case "calm-colour" if not player.threats[effect.colour]:
            return f"You have no {effect.colour} threat."
        case "dig" if not any(canals.can_dig(numbers, player, s, effect.amount) for s in (0, 1)):
            return " ".join(canals.why_not_dig(numbers, player, s, effect.amount) for s in (0, 1))
        case "swap" if worker_count(player) <= workers_owed:
            return "You would have no worker left to swap."
        case "understudy" if all(_understudies(game, player, workers_owed).values()):
            return "You have no unused person with a worker icon who could act."
        case "reputation" if not reputation.steps_left(game, player):
            return "You are at the top of the reputation track."
    return ""


def _understudies(game: Bruges, player: Player, workers_owed: int = 0) -> dict[str, str]:
    """Each person whom the Actor might play, and what stops them; empty if nothing does."""
    return {
        card: _cannot_act(game, player, game.content.cards[card].effect, workers_owed)
        for card in effects.understudies(game, player)
    }


def _offer_understudies(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    found = _understudies(game, game.state.players[task.seat]).items()
    if refused is not None:
        refused += [_refusal(game, card, why) for card, why in found if why]
    return [move("use", card) for card, why in found if not why]


@AGENDA.decision("understudy", _offer_understudies)
def _understudy(game: Bruges, task: Task, chosen: Move) -> None:
    effects.use(game, game.state.players[task.seat], chosen.args[0])
