"""Moving instrument cards between the hand and the Roughing Bench."""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.state import AGENDA, Luthier, Player, show_secret
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play.gains import DONE, SKIP, without


def bench_size(game: Luthier, player: Player) -> int:
    return game.content.numbers.bench + player.powers.get("bench", 0)


def _to_bench(game: Luthier, player: Player, cards: Sequence[str], no: Refusals) -> list[Move]:
    size = bench_size(game, player)
    if len(player.roughing) < size:
        return [move("bench", card) for card in cards]
    if no is not None:
        why = f"Your Roughing Bench holds {size} and is full. Take a card off it first."
        no += [(move("bench", card), why) for card in cards]
    return []


def _swaps(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """Each card moves once: the task lists those that have.

    With nothing to put on, a player is asked only if a full bench would block the Guild's bonus.
    """
    player = game.state.players[task.seat]
    moved = task.what.split()
    waiting = [card for card in player.hand if card not in moved]
    if not waiting and (moved or len(player.roughing) < bench_size(game, player)):
        return ()
    removable = [move("unbench", card) for card in player.roughing if card not in moved]
    return [*_to_bench(game, player, waiting, no), *removable, DONE]


@AGENDA.decision("bench", _swaps)
def _swap(game: Luthier, task: Task, chosen: Move) -> None:
    if not chosen.args:
        return
    player, card = game.state.players[task.seat], chosen.args[0]
    if chosen.verb == "bench":
        _put_on_bench(game, player, card, "bench")
    else:
        player.roughing = without(player.roughing, card)
        player.hand += (card,)
        game.log.append(("unbenched", task.seat, card))
    game.then(Task("bench", task.seat, f"{task.what} {card}"))


def _one_more(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    return [*_to_bench(game, player, player.hand, no), SKIP]


@AGENDA.decision("bench_one", _one_more)
def _bench_one(game: Luthier, task: Task, chosen: Move) -> None:
    if chosen.args:
        _put_on_bench(game, game.state.players[task.seat], chosen.args[0], "guild-bonus")


def _put_on_bench(game: Luthier, player: Player, card: str, rule: str) -> None:
    player.hand = without(player.hand, card)
    player.roughing += (card,)
    if card in player.unseen:
        player.unseen = without(player.unseen, card)
        show_secret(game.state)
    game.log.append(("benched", player.seat, card, rule))
