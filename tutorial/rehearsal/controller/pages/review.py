"""The review of a finished game, and playing one of its decisions again."""

from pathlib import Path

from rehearsal.controller.advice import DEFAULT_ADVISER
from rehearsal.controller.results import read_book
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.opening import RECAP
from rehearsal.controller.sessions.starting import begin, noted_pack
from rehearsal_engine import RehearsalError
from rehearsal_engine.coach import Mistake, Review
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.words import counted


def last_finished() -> Path:
    for result in read_book().results:
        return Path(result.save)
    raise RehearsalError("There is no finished game to review yet. Start one with: rehearsal solo")


def reviewable_seats(game: AnyGame) -> list[str]:
    """The seats that people played. Raises if the game cannot be reviewed."""
    if not game.over:
        raise RehearsalError("That game is not over yet. Finish it with: rehearsal resume")
    if positions_of(game) is None:
        raise RehearsalError(
            "The rules have changed since this game was saved, so it cannot be reviewed. "
            "Its replay still shows the final position."
        )
    bots = game.record.notes.get("bots", {})
    return [seat for seat in game.people if seat not in bots] or list(game.people)


def findings(review: Review) -> str:
    decisions = counted(review.decisions, "decision")
    if not review.mistakes:
        return f"None of your {decisions} clearly cost you points. Well played!"
    return f"What cost most, of your {decisions}"


def cost_of(mistake: Mistake) -> str:
    return counted(max(round(mistake.cost), 1), "point")


def when(mistake: Mistake) -> str:
    return f"Round {mistake.round}" if mistake.round else "Setup"


def reminder(mistake: Mistake) -> str:
    return f"Practice. Last time you chose: {mistake.played_label}."


def play_again(review: Review, mistake: Mistake) -> FreePlay:
    """Practice from just before the decision, in a new save. The app takes any other seats."""
    game = mistake.game.copy()
    pack = noted_pack(game)
    others = [seat for seat in game.people if seat != review.seat]
    game.amend(practice=True, notes={"bots": dict.fromkeys(others, DEFAULT_ADVISER)})
    return begin(game, pack, news_from=len(game.log) - RECAP)
