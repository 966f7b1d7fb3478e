"""A hint in three steps: what to think about, where, then the move and why."""

from threading import Event
from typing import NamedTuple

from rehearsal_engine.coach.rollouts import Comparison, Futures
from rehearsal_engine.coach.search import search
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed

FORESEEN = 8
"""The futures that a game may look at to explain a move."""
SLIGHT = 0.5
"""A gap of fewer points than this is not worth a learner's worry."""


class Hint(NamedTuple):
    move: Move
    steps: tuple[str, ...]
    place: str


def hint(game: AnyGame, cancelled: Event | None = None) -> Hint:
    """The move of `best_move`, explained. Raises `Cancelled` soon after `cancelled` is set."""
    futures = Futures(game, cancelled)
    coaching, rules = futures.coaching, game.rules
    move, *searched = search(futures)
    choice = rules.choice(game, move)
    reasons = coaching.reasons(futures.deal(), move, futures.after(move, FORESEEN))
    theme, where, verdict = rules.prompt(game).text, "There is only one move.", ""
    if others := searched or [each for each in game.legal_moves() if each != move]:
        rival = next((each for each in others if not coaching.alike(move, each)), others[0])
        label = rules.choice(game, rival).label
        found = futures.compare(move, rival, coaching.samples, coaching.work // 2)
        if searched or found.gap.mean >= _noise(found):
            verdict = _verdict(label, found)
        where = "Weigh “{}” against “{}”.".format(*sorted((choice.label, label)))
        if found.gap.mean >= _noise(found):
            theme = f"Think about {listed(causes(found))}."
    why = reasons.why.strip() or choice.detail
    last = " ".join(filter(None, (f"{choice.label}.", why, verdict)))
    return Hint(move, (reasons.theme or theme, reasons.where or where, last), choice.place)


def causes(found: Comparison) -> list[str]:
    """The one or two things that most of a gap comes from."""
    most = max(found.parts.values())
    return [part for part, points in found.parts.items() if points >= most / 2][:2]


def gain_in_words(found: Comparison) -> str:
    points = counted(max(round(found.gap.mean), 1), "point")
    return f"about {points}, mostly through {listed(causes(found))}"


def _noise(found: Comparison) -> float:
    return max(SLIGHT, 1.5 * found.gap.error)


def _verdict(rival: str, found: Comparison) -> str:
    if found.gap.mean >= _noise(found):
        return f"By the game's end it should beat “{rival}” by {gain_in_words(found)}."
    if abs(found.gap.mean) < 2 * SLIGHT:
        return f"“{rival}” is about as good."
    return f"It is a close call: luck could make “{rival}” the better move."
