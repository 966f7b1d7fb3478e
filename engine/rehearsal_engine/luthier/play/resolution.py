"""The Resolution phase: whose turn it is, and opening a location."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import cast

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.state import AGENDA, AI, Luthier, State, Worker, show_secret
from rehearsal_engine.luthier.model.tasks import Kind, Task
from rehearsal_engine.luthier.model.vocabulary import (
    BENCHES,
    LOCATIONS,
    ROWS,
    place_name,
)
from rehearsal_engine.luthier.play.abilities import figure, trigger, uses_at_will
from rehearsal_engine.luthier.play.gains import use_ability
from rehearsal_engine.luthier.play.planning import after

MARKET, PASS = move("market"), move("pass")
_OPEN = {location: move("open", location) for location in LOCATIONS}
_BONUS = {row: cast(Kind, f"{row}_bonus") for row in ROWS}
_NEXT, _ACTED = Task("next_turn"), Task("acted")


def skill_bonus(state: State, seat: str, location: str) -> int:
    """What a seat adds to every worker of theirs at `location`."""
    if seat == AI and state.rival is not None:
        return state.rival.skill_bonus(location)
    return figure(state.players[seat], location, "skill")


def skill_of(state: State, worker: Worker) -> int:
    return worker.number + worker.apprentices + skill_bonus(state, worker.seat, worker.location)


def _has_business(state: State, seat: str) -> bool:
    if seat == AI:
        return state.rival is not None and state.rival.can_act()
    player = state.players[seat]
    if player.passed:
        return False
    if not player.marketed or len(player.shown) < len(player.workers):
        return True
    return bool(player.abilities and uses_at_will(player))


@AGENDA.step("resolution")
def _start_resolution(game: Luthier, task: Task) -> None:
    game.state.phase, game.state.turn = "resolution", ""
    game.log.append(("resolution", ""))
    game.then(_NEXT)


@AGENDA.step("next_turn")
def _next_turn(game: Luthier, task: Task) -> None:
    """A seat with nothing left is skipped, but a lesson has it say that it passes."""
    state = game.state
    for seat in after(state.order, state.turn):
        if _has_business(state, seat) or (state.scenario and not state.players[seat].passed):
            state.turn = seat
            game.then(Task("ai_turn" if seat == AI else "turn", seat))
            game.then(task)
            return
    game.then(Task("resolved"))


@lru_cache(maxsize=4096)
def _openings(present: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(opening for location, opening in _OPEN.items() if location in present)


def _turns(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    state, seat = game.state, task.seat
    present = [worker.location for worker in state.placed if worker.seat == seat]
    moves = list(_openings(tuple(present)))
    marketed = state.players[seat].marketed
    if not marketed:
        moves.append(MARKET)
    if state.players[seat].abilities:
        moves += uses_at_will(state.players[seat], no)
    if not present:
        moves.append(PASS)
    if no is not None:
        absent = (location for location in LOCATIONS if location not in present)
        no += [(_OPEN[at], f"You have no worker waiting at {place_name(at)}.") for at in absent]
        if marketed:
            no.append((MARKET, "You have already been to the market this round."))
        if present:
            no.append((PASS, "You may pass only when all your workers have acted."))
    return moves


@AGENDA.decision("turn", _turns, always_ask=True)
def _take_turn(game: Luthier, task: Task, chosen: Move) -> None:
    state = game.state
    if chosen.verb == "use":
        use_ability(game, task, chosen)
        game.then(task)
    elif chosen.args:
        _open(game, task.seat, chosen.args[0])
    elif chosen.verb == "market":
        state.players[task.seat].marketed = True
        game.log.append(("market", task.seat))
        trigger(game, state.players[task.seat], "market")
        game.then(Task("market", task.seat))
    else:
        state.players[task.seat].passed = True
        game.log.append(("passed", task.seat))
        if state.scenario and not any(_has_business(state, seat) for seat in state.order):
            for player in state.players.values():
                player.passed = True


@AGENDA.step("open")
def _open_for_ai(game: Luthier, task: Task) -> None:
    _open(game, task.seat, task.what)


def _open(game: Luthier, seat: str, location: str) -> None:
    """Turn up the workers there. They act by skill, and the earlier placed wins a tie."""
    state = game.state
    private = location in BENCHES
    opened, waiting = [], []
    for worker in state.placed:
        if worker.location == location and (worker.seat == seat or not private):
            opened.append((worker, skill_of(state, worker)))
        else:
            waiting.append(worker)
    if len(opened) > 1:
        opened.sort(key=itemgetter(1), reverse=True)
    state.placed, state.opened = tuple(waiting), tuple(opened)
    game.log.append(("opened", seat, location))
    for worker, skill in opened:
        game.log.append(("revealed", worker.seat, location, worker.number, skill))
        _queue_action(game, worker, skill)


def _queue_action(game: Luthier, worker: Worker, skill: int) -> None:
    state, seat, location = game.state, worker.seat, worker.location
    if location == "balcony" and seat not in state.balcony:
        state.balcony += (seat,)
        game.log.append(("next_order", seat, len(state.balcony)))
    if seat == AI:
        state.chance.reveals += 1
        game.then(Task("ai_act", AI, location, skill, str(worker.number)))
    else:
        show_secret(state)
        state.players[seat].shown += (worker.number,)
        if state.players[seat].abilities:
            trigger(game, state.players[seat], location, str(worker.number))
        game.then(Task(location, seat, "", skill))
        if location in _BONUS and skill >= game.content.numbers.bonus_skill:
            game.then(Task(_BONUS[location], seat))
    game.then(_ACTED)


@AGENDA.step("acted")
def _acted(game: Luthier, task: Task) -> None:
    game.state.opened = game.state.opened[1:]
