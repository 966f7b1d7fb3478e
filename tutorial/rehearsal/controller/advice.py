"""Where hints and the moves of empty seats come from."""

from collections.abc import Callable
from threading import Event
from typing import NamedTuple

from rehearsal_engine.core.game import AnyGame


class Advice(NamedTuple):
    move: str
    steps: tuple[str, ...]
    """From a nudge to the move and its reason."""
    place: str = ""


Adviser = Callable[[AnyGame, Event], Advice]
"""Advises the seat to move, on a copy of the game. It should stop soon once the event is set."""


def greedy_advice(game: AnyGame, cancelled: Event) -> Advice:
    move = game.rules.greedy(game)
    choice = game.rules.choice(game, move)
    return Advice(move, (f"Try: {choice.label}. {choice.detail}".strip(),), choice.place)


def coach_advice(game: AnyGame, cancelled: Event) -> Advice:
    """Once cancelled, the quick move stands in: nobody is waiting for the answer."""
    from rehearsal_engine.coach import Cancelled, hint

    try:
        return Advice(*hint(game, cancelled))
    except Cancelled:
        return greedy_advice(game, cancelled)


ADVISERS: dict[str, Adviser] = {"greedy": greedy_advice, "coach": coach_advice}
DEFAULT_ADVISER = "coach"
