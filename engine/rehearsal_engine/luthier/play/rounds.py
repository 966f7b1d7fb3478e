"""Start of Round and End of Round."""

from collections.abc import Sequence

from rehearsal_engine.core.agenda import Refusals
from rehearsal_engine.core.move import Move, move
from rehearsal_engine.luthier.model.events import NumbersEvent, RoundEvent
from rehearsal_engine.luthier.model.state import AGENDA, AI, Luthier, Player, show_secret
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.abilities import renew, trigger
from rehearsal_engine.luthier.play.gains import take_income
from rehearsal_engine.luthier.play.patrons import lose_patience


def workers_for(game: Luthier, player: Player, round_: int) -> tuple[int, ...]:
    content = game.content
    joining = zip(content.numbers.workers, content.numbers.worker_rounds, strict=True)
    own = {number for number, joins in joining if joins <= round_}
    own.update(content.families[player.family].workers)
    return tuple(sorted((*own, *[content.specialists[c].worker for c in player.specialists])))


@AGENDA.step("round")
def _start_round(game: Luthier, task: Task) -> None:
    state = game.state
    state.round += 1
    state.phase, state.turn, state.balcony = "start", "", ()
    begun: RoundEvent = ("round", "", state.round, *state.order)
    game.log.append(begun)
    for seat in state.order:
        player = state.players.get(seat)
        if player is not None:
            before = player.workers
            player.workers = player.free = workers_for(game, player, state.round)
            player.shown = ()
            player.marketed = player.passed = False
            if player.used:
                renew(player)
            if player.workers != before:
                staff: NumbersEvent = ("workers", seat, *player.workers)
                game.log.append(staff)
            game.then(Task("take_gifts" if state.scenario else "gifts", seat))
            game.then(Task("bench", seat))
    game.then(Task("planning"))


@AGENDA.step("gifts")
def _take_gifts(game: Luthier, task: Task) -> None:
    player = game.state.players[task.seat]
    game.state.turn = task.seat
    take_income(game, player)
    lose_patience(game, player)


@AGENDA.step("resolved")
def _after_resolution(game: Luthier, task: Task) -> None:
    state = game.state
    state.phase, state.turn = "end", ""
    for seat in state.order:
        if seat != AI and not state.catching_up:
            trigger(game, state.players[seat], "round_end")
    if state.rival is not None:
        game.then(Task("ai_upkeep", AI))
    if state.scenario:
        game.then(Task("end_round", state.people[0]))
    elif not state.catching_up:
        game.then(Task("tidy"))


@AGENDA.step("tidy")
def _end_round(game: Luthier, task: Task) -> None:
    state = game.state
    if state.round >= game.content.numbers.rounds:
        state.phase = "over"
        show_secret(state)  # Everyone's goals.
        game.log.append(("over", ""))
        return
    state.order = (*state.balcony, *[seat for seat in state.order if seat not in state.balcony])
    market = rows.draw(state, "markets")
    if market:
        state.discards += (state.market,)
        state.market = market
    rows.refill(game, discard=True)
    game.log.append(("tidy", "", state.market))
    game.then(Task("next_round", state.people[0]) if state.scenario else Task("round"))


def _pause(game: Luthier, task: Task, no: Refusals) -> Sequence[Move]:
    """A lesson stops before steps that need no decision, so that it can teach them."""
    return (move(*task.kind.split("_")),)


@AGENDA.decision("take_gifts", _pause, always_ask=True)
def _go_on_to_gifts(game: Luthier, task: Task, chosen: Move) -> None:
    game.then(Task("gifts", task.seat))


@AGENDA.decision("end_round", _pause, always_ask=True)
def _leave_resolution(game: Luthier, task: Task, chosen: Move) -> None:
    game.then(Task("tidy"))


@AGENDA.decision("next_round", _pause, always_ask=True)
def _leave_scenario(game: Luthier, task: Task, chosen: Move) -> None:
    game.state.scenario = ""
    game.then(Task("round"))
