"""The reputation track."""

from collections.abc import Sequence

from rehearsal_engine.bruges.model.content import Numbers
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Player
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import LOW
from rehearsal_engine.bruges.play import houses
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move

STAY = move("stay")
BOTH = (move("advance"), STAY)


def step_price(dice: dict[str, int]) -> int:
    """The sum of the 1s and 2s. 0 means that nobody may advance."""
    return sum([pips for pips in dice.values() if pips in LOW])


def step_cost(player: Player, price: int) -> int:
    return max(price - player.powers.get("cheap-reputation", 0), 0)


def steps_left(game: Bruges, player: Player) -> int:
    return len(game.content.numbers.reputation) - player.reputation


def step_points(game: Bruges, step: int) -> int:
    return points_at(game.content.numbers, step)


def points_at(numbers: Numbers, step: int) -> int:
    return numbers.reputation[min(step, len(numbers.reputation)) - 1] if step else 0


def climb(game: Bruges, player: Player, steps: int, card: str) -> None:
    before = player.reputation
    player.reputation += min(steps, steps_left(game, player))
    game.log.append(("change", player.seat, "reputation", before, player.reputation, card))


def offer_step(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    """`task.n` is the round's price."""
    player = game.state.players[task.seat]
    if not steps_left(game, player):
        return ()
    return BOTH if step_cost(player, task.n) <= player.guilders else (STAY,)


@AGENDA.decision("reputation", offer_step)
def _step(game: Bruges, task: Task, chosen: Move) -> None:
    player = game.state.players[task.seat]
    cost = step_cost(player, task.n)
    if chosen.verb == "stay":
        game.log.append(("stay", task.seat, cost, player.guilders))
        return
    player.guilders -= cost
    player.reputation += 1
    game.log.append(("advance", task.seat, cost, player.reputation))
    houses.trigger(game, player, "when reputation")
