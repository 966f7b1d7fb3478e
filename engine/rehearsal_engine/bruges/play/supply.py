"""Guilders, points and workers coming and going, each with its event."""

from collections.abc import Sequence

from rehearsal_engine.bruges.model.state import AGENDA, Bruges, Player
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import COLOURS
from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move

TAKES = tuple(move("take", colour) for colour in COLOURS)
SWAPS = {old: [move("swap", old, new) for new in COLOURS if new != old] for old in COLOURS}
DONE = move("done")


def add_guilders(game: Bruges, player: Player, amount: int, cause: str) -> int:
    """Returns the change, which stops at no guilders. `cause` is a card or a threat."""
    before = player.guilders
    player.guilders = max(before + amount, 0)
    game.log.append(("change", player.seat, "guilders", before, player.guilders, cause))
    return player.guilders - before


def add_points(game: Bruges, player: Player, amount: int, cause: str) -> None:
    before = player.points
    player.points = max(before + amount, 0)
    game.log.append(("change", player.seat, "points", before, player.points, cause))


def add_workers(game: Bruges, player: Player, colour: str, amount: int, cause: str) -> None:
    before = player.workers[colour]
    player.workers[colour] = after = before + amount
    game.log.append(("change", player.seat, f"{colour} workers", before, after, cause))


def worker_count(player: Player) -> int:
    """The workers free to use, which leaves out any that rest on the Automa's cards."""
    return sum(player.workers.values())


@AGENDA.decision("take", lambda game, task, refused: TAKES)
def _take(game: Bruges, task: Task, chosen: Move) -> None:
    add_workers(game, game.state.players[task.seat], chosen.args[0], 1, task.card)


def _offer_workers(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    workers = game.state.players[task.seat].workers
    verb = "give" if task.kind == "give" else "spend"
    if refused is not None:
        refused += [(move(verb, c), f"You have no {c} worker.") for c in COLOURS if not workers[c]]
    return [move(verb, colour) for colour in COLOURS if workers[colour]]


@AGENDA.decision("spend", _offer_workers)
@AGENDA.decision("forfeit", _offer_workers)
def _spend(game: Bruges, task: Task, chosen: Move) -> None:
    add_workers(game, game.state.players[task.seat], chosen.args[0], -1, task.card)


@AGENDA.decision("give", _offer_workers)
def _give(game: Bruges, task: Task, chosen: Move) -> None:
    _spend(game, task, chosen)
    if task.what:
        add_workers(game, game.state.players[task.what], chosen.args[0], 1, task.card)


def _offer_swaps(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    workers = game.state.players[task.seat].workers
    swaps: list[Move] = []
    for old, moves in SWAPS.items():
        if workers[old]:
            swaps += moves
        elif refused is not None:
            refused += [(each, f"You have no {old} worker.") for each in moves]
    return [*swaps, DONE]


@AGENDA.decision("swap", _offer_swaps)
def _swap(game: Bruges, task: Task, chosen: Move) -> None:
    """`task.n` swaps are left: one for each worker is enough to reach any mix."""
    if chosen == DONE:
        return
    old, new = chosen.args
    workers = game.state.players[task.seat].workers
    workers[old] -= 1
    workers[new] += 1
    game.log.append(("swap", task.seat, old, new))
    if task.n > 1:
        game.then(Task("swap", task.seat, n=task.n - 1, card=task.card))


def _offer_donations(game: Bruges, task: Task, refused: Refusals) -> Sequence[Move]:
    guilders = game.state.players[task.seat].guilders
    moves = [move("pay", amount) for amount in range(task.n + 1)]
    if refused is not None:
        refused += [(each, f"You have only {guilders}.") for each in moves[guilders + 1 :]]
    return moves[: guilders + 1]


@AGENDA.decision("donate", _offer_donations)
def _donate(game: Bruges, task: Task, chosen: Move) -> None:
    player = game.state.players[task.seat]
    if paid := chosen.args[0]:
        add_guilders(game, player, -paid, task.card)
    add_points(game, player, paid, task.card)
