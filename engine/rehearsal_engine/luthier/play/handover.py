"""Playing on from the lesson: our house rule, since its position is not a legal start."""

from collections.abc import Mapping, Sequence

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.luthier.model.events import PlayOnEvent
from rehearsal_engine.luthier.model.state import AGENDA, AI, Luthier, State
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.play import rows
from rehearsal_engine.luthier.play.invariants import cards_of
from rehearsal_engine.luthier.play.pit import reserve_chairs, strength
from rehearsal_engine.luthier.play.setup import awards_in_play, deal_goals


def play_on(game: Luthier, seats: Sequence[str], options: Mapping[str, OptionValue]) -> None:
    state = game.state
    if not game.over and game.pending.kind == "end_round":
        game.play("end round")
    if game.over or game.pending.kind != "next_round":
        raise SetupError("You can play on only from the end of the lesson's round.")
    if not seats or not set(seats) <= set(state.people):
        raise SetupError(f"Choose who plays on from {', '.join(state.people)}.")
    staying = tuple(seat for seat in state.people if seat in seats)
    leaving = [seat for seat in state.people if seat not in seats]
    event: PlayOnEvent = ("play_on", "", *leaving)
    game.log.append(event)
    for seat in leaving:
        _remove(state, seat)
    state.people, state.scenario = staying, ""
    state.seats = staying if len(staying) > 1 else (*staying, AI)
    state.difficulty, state.extra_goals = str(options["difficulty"]), int(options["extra_goals"])
    _shrink(game)
    for player in state.players.values():
        deal_goals(game.content, state, player)
    tasks = [Task("goal", seat) for seat in state.order]
    if AI in state.seats:
        led = int(staying[0] in state.balcony)
        catch_up = [Task("ai_setup", AI), Task("catch_up"), Task("caught_up", staying[0], n=led)]
        tasks = catch_up + tasks
    state.todo[:] = [Task("round"), *reversed(tasks)]


def without_seats(game: Luthier, leaving: Sequence[str]) -> Luthier:
    """A copy to look at, with no piece of those seats left. It is not for playing on."""
    game = game.copy()
    for seat in leaving:
        _remove(game.state, seat)
    game.state.seats = game.state.people = tuple(game.state.players)
    _drop_spare_awards(game)
    return game


def _remove(state: State, seat: str) -> None:
    state.discards += tuple(filter(None, cards_of(state.players.pop(seat))))
    state.order = tuple(each for each in state.order if each != seat)
    state.balcony = tuple(each for each in state.balcony if each != seat)
    for award, seats in state.awards.items():
        state.awards[award] = tuple("" if each == seat else each for each in seats)
    for chair, tokens in state.pit.items():
        state.pit[chair] = rest = tuple(token for token in tokens if token.seat != seat)
        if state.first_chairs.get(chair) == seat:
            del state.first_chairs[chair]
            if rest:
                state.first_chairs[chair] = max(rest, key=lambda t: strength(rest, t.seat)).seat


def _shrink(game: Luthier) -> None:
    """Lay the board out for those who stay. Spare cards go back on top of their decks."""
    state, content = game.state, game.content
    state.size = size = len(state.seats)
    shown = size + content.numbers.spare_on_display
    state.decks["royals"] = state.royals[shown:] + state.decks["royals"]
    state.decks["specialists"] = state.specialists[shown:] + state.decks["specialists"]
    state.royals, state.specialists = state.royals[:shown], state.specialists[:shown]
    _drop_spare_awards(game)
    reserve_chairs(content, state)
    rows.refill(game, discard=False)


def _drop_spare_awards(game: Luthier) -> None:
    state = game.state
    claimed_first = sorted(state.awards, key=lambda award: not any(state.awards[award]))
    kept = claimed_first[: awards_in_play(game.content, len(state.seats))]
    state.awards = {award: seats for award, seats in state.awards.items() if award in kept}


@AGENDA.step("catch_up")
def _catch_up(game: Luthier, task: Task) -> None:
    """The AI plays round 1 by itself: the learner has no worker left, and has passed."""
    game.state.catching_up, game.state.balcony = True, ()
    game.then(Task("planning"))


@AGENDA.step("caught_up")
def _caught_up(game: Luthier, task: Task) -> None:
    """The task's number is 1 if the learner took the Balcony in the lesson, and so leads."""
    state = game.state
    state.catching_up = False
    if task.n:
        state.order = (task.seat, AI)
    elif state.balcony:
        state.order = (AI, task.seat)
    state.balcony = ()
    rows.refill(game, discard=False)
