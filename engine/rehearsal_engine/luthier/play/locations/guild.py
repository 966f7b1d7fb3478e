"""The Guild: take an instrument card into your hand."""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.state import AGENDA, Luthier
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.abilities import trigger
from rehearsal_engine.luthier.play.gains import INSTEAD, take_instead


def _instruments(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    moves = [move("take", card) for card in rows.within_reach(game, player, "guild", "take", no)]
    return [*moves, *rows.searches(game, player, task, no), INSTEAD]


@AGENDA.decision("guild", _instruments, always_ask=True)
def _visit(game: Luthier, task: Task, chosen: Move) -> None:
    player = game.state.players[task.seat]
    if chosen.verb == "instead":
        take_instead(game, player, "guild")
    elif chosen.verb == "take":
        game.log.append(("took", task.seat, "guild", chosen.args[0]))
        rows.buy(game, player, "guild", chosen.args[0])
        player.hand += chosen.args
        trigger(game, player, "instrument", chosen.args[0])
    elif card := rows.search(game, player, task, chosen.args[0]):
        player.hand += (card,)
        player.unseen += (card,)
        trigger(game, player, "instrument", chosen.args[0])  # Only its back is shown.


@AGENDA.step("draw")
def _draw(game: Luthier, task: Task) -> None:
    player, card = game.state.players[task.seat], rows.draw(game.state, "guild")
    game.log.append(("drew", task.seat, card))
    if card:
        player.hand += (card,)
        player.unseen += (card,)


@AGENDA.step("guild_bonus")
def _bonus(game: Luthier, task: Task) -> None:
    game.then(Task("bench_one", task.seat))
    game.then(Task("material", task.seat, "guild-bonus"))
