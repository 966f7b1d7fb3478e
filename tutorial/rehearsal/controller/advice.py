"""Where hints and the moves of empty seats come from."""

from collections.abc import Callable, Iterable
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import Option
from rehearsal_engine.core.words import listed

if TYPE_CHECKING:
    from rehearsal_engine.coach.plans import Plan


class Advice(NamedTuple):
    move: str
    steps: tuple[str, ...]
    """From a nudge to the move and its reason."""
    place: str = ""


Adviser = Callable[[AnyGame, Event], Advice]
"""Advises the seat to move, on a copy of the game. It should stop soon once the event is set."""


def _plainly(game: AnyGame, move: Move) -> Advice:
    choice = game.rules.choice(game, move)
    return Advice(move, (f"Try: {choice.label}. {choice.detail}".strip(),), choice.place)


def greedy_advice(game: AnyGame, cancelled: Event) -> Advice:
    return _plainly(game, game.rules.greedy(game))


def gentle_advice(game: AnyGame, cancelled: Event) -> Advice:
    from rehearsal_engine.coach.search import gentle_move

    return _plainly(game, gentle_move(game))


def coach_advice(game: AnyGame, cancelled: Event, told: "dict[str, Plan] | None" = None) -> Advice:
    """Once cancelled, the quick move stands in: nobody is waiting for the answer."""
    from rehearsal_engine.coach.hints import HARDLY_MATTERS, hint
    from rehearsal_engine.coach.rollouts import Cancelled

    try:
        move, steps, place = hint(game, cancelled, told)
    except Cancelled:
        return greedy_advice(game, cancelled)
    if steps[0] == HARDLY_MATTERS:
        steps = (f"{HARDLY_MATTERS} {steps[-1]}",)
    return Advice(move, steps, place)


def hint_adviser() -> Adviser:
    """For the hints of one game: the coach remembers the plans that it has given."""
    adviser = ADVISERS[DEFAULT_ADVISER]
    return partial(coach_advice, told={}) if adviser is coach_advice else adviser


def bots_for(seats: Iterable[str], strength: str) -> dict[str, str]:
    """The note that says who plays each empty seat."""
    if strength not in ADVISERS:
        choices = listed(map(str, STRENGTH.choices), "or")
        raise SetupError(f"There is no strength {strength!r}. Choose {choices}.")
    return dict.fromkeys(seats, strength)


def strength_for(bots: int, asked: str | None) -> str:
    """From the flags `--bots` and `--strength`."""
    if asked and not bots:
        raise SetupError("--strength is for the seats of --bots. Add --bots N, or leave it out.")
    return asked or DEFAULT_ADVISER


ADVISERS: dict[str, Adviser] = {
    "gentle": gentle_advice,
    "steady": greedy_advice,
    "greedy": greedy_advice,
    "coach": coach_advice,
}
DEFAULT_ADVISER = "coach"
STRENGTHS = {
    "gentle": "It plays like a beginner, with many slips.",
    "steady": "It plays sensibly, but does not look ahead.",
    "coach": "It plays as well as it can.",
}
STRENGTH = Option(
    "strength",
    "Their strength",
    "gentle suits beginners; steady does not look ahead; coach plays its best",
    DEFAULT_ADVISER,
    tuple(STRENGTHS),
)
