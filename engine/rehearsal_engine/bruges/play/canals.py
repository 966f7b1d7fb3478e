"""Canals and statues."""

from collections.abc import Sequence
from typing import Literal

from rehearsal_engine.bruges.model.content import Numbers
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Player
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import SIDES
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.core.words import counted

DIGS = tuple(spelled(f"dig {side}", index) for index, side in enumerate(SIDES))


def canal_cost(numbers: Numbers, player: Player, side: int, times: int = 1) -> int | None:
    """What the next space on `side` costs `player`; None once that canal is complete."""
    built = player.canals[side]
    if built == len(numbers.canal_costs):
        return None
    cost = numbers.canal_costs[built] * times
    if "cheap-canals" in player.powers:
        return max(cost - player.powers["cheap-canals"], 0)
    return cost


def can_dig(numbers: Numbers, player: Player, side: int, times: int = 1) -> bool:
    cost = canal_cost(numbers, player, side, times)
    return cost is not None and cost <= player.guilders


def why_not_dig(numbers: Numbers, player: Player, side: int, times: int = 1) -> str:
    cost = canal_cost(numbers, player, side, times)
    if cost is None:
        return f"Your {SIDES[side]} canal is complete."
    return (
        f"The next {SIDES[side]} canal space costs {counted(cost, 'guilder')} "
        f"and you have {player.guilders}."
    )


def extend(player: Player, side: int, by: int) -> None:
    left, right = player.canals
    player.canals = (left, right + by) if side else (left + by, right)


def dig(game: Bruges, player: Player, side: int, card: str, times: int | None = None) -> None:
    """Pay for the next space and build it: by playing `card`, or by its effect at `times` cost."""
    numbers = game.content.numbers
    before = player.guilders
    player.guilders -= canal_cost(numbers, player, side, 1 if times is None else times) or 0
    extend(player, side, 1)
    built = player.canals[side]
    kind: Literal["canal", "dig"] = "canal" if times is None else "dig"
    game.log.append((kind, player.seat, card, side, built, before, player.guilders))
    reward(game, player, side)


def reward(game: Bruges, player: Player, side: int) -> None:
    """A canal that is complete for the first time brings a statue."""
    if player.canals[side] == len(game.content.numbers.canal_costs) and side not in player.finished:
        player.finished += (side,)
        game.then(Task("statue", player.seat))


@AGENDA.step("statue")
def take_statue(game: Bruges, task: Task) -> None:
    state = game.state
    top, state.statues = state.statues[:1], state.statues[1:]
    state.players[task.seat].statues += top
    game.log.append(("statue", task.seat, sum(top)))


def _offer_digs(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    numbers, player = game.content.numbers, game.state.players[task.seat]
    moves = []
    for side, each in enumerate(DIGS):
        if can_dig(numbers, player, side, task.n):
            moves.append(each)
        elif refused is not None:
            refused.append((each, why_not_dig(numbers, player, side, task.n)))
    return moves


@AGENDA.decision("dig", _offer_digs)
def _dig(game: Bruges, task: Task, chosen: Move) -> None:
    dig(game, game.state.players[task.seat], chosen.args[0], task.card, task.n)
