"""The Planning phase: workers go out face down, one a turn."""

from collections.abc import Sequence
from functools import lru_cache

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.goods import APPRENTICES
from rehearsal_engine.luthier.model.state import AGENDA, AI, Luthier, Worker
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS
from rehearsal_engine.luthier.play.gains import change


@lru_cache(maxsize=256)
def after(order: tuple[str, ...], seat: str) -> tuple[str, ...]:
    """Every seat in turn order, from the one after `seat`; from the first if it is ""."""
    start = order.index(seat) + 1 if seat else 0
    return order[start:] + order[:start]


@AGENDA.step("planning")
def _start_planning(game: Luthier, task: Task) -> None:
    game.state.phase, game.state.turn = "planning", ""
    if game.state.rival is not None:
        game.then(Task("ai_round", AI))
    game.then(_NEXT)


_NEXT = Task("next_placer")


@AGENDA.step("next_placer")
def _next_placer(game: Luthier, task: Task) -> None:
    state = game.state
    for seat in after(state.order, state.turn):
        if seat != AI:
            if state.players[seat].free:
                state.turn = seat
                game.then(Task("place", seat))
                return
        elif state.rival is not None and state.rival.can_place():
            state.turn = seat
            game.then(Task("ai_place", AI))
            game.then(task)
            return
    game.then(Task("resolution"))


@lru_cache(maxsize=1024)
def _placement(location: str, number: int, apprentices: int) -> Move:
    helped = f"+{apprentices}" if apprentices else ""
    return spelled(f"place {number}{helped} {location}", location, number, apprentices)


@lru_cache(maxsize=4096)
def _all_placements(free: tuple[int, ...], apprentices: int) -> tuple[Move, ...]:
    return tuple(
        _placement(location, number, helpers)
        for location in LOCATIONS
        for number in dict.fromkeys(free)
        for helpers in range(apprentices + 1)
    )


def _placements(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    player = game.state.players[task.seat]
    apprentices = player.has[APPRENTICES]
    if no is not None:
        numbers = game.content.numbers
        left = f"Still to place: {listed(map(str, player.free))}."
        for number in sorted({*numbers.workers, *player.workers} - {*player.free}):
            why = "is already placed" if number in player.workers else "joins in a later round"
            no.append((spelled(f"place {number}"), f"Your worker {number} {why}. {left}"))
        for helpers in range(apprentices + 1, numbers.max_apprentices + 1):
            why = f"You have {counted(apprentices, 'apprentice')} to send."
            no.append((spelled(f"place +{helpers}"), why))
    return _all_placements(player.free, apprentices)


@AGENDA.decision("place", _placements, always_ask=True)
def _place(game: Luthier, task: Task, chosen: Move) -> None:
    location, number, apprentices = chosen.args
    state = game.state
    player = state.players[task.seat]
    index = player.free.index(number)
    player.free = player.free[:index] + player.free[index + 1 :]
    state.placed += (Worker(task.seat, location, number, apprentices),)
    game.log.append(("placed", task.seat, location, number, apprentices))
    if apprentices:
        change(game, player, APPRENTICES, -apprentices, "apprentices")
    _next_placer(game, _NEXT)
