"""The answers that a lesson gives to what someone types or picks, on or off its script."""

from enum import StrEnum
from typing import NamedTuple

from rehearsal_engine import AmbiguousMove, IllegalMove, Move, UnknownMove
from rehearsal_engine.core.content import find_card
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.phrases.series import parse_series


class Verdict(StrEnum):
    RIGHT = "right"
    NOT_UNDERSTOOD = "not understood"
    ILLEGAL = "against the rules"
    OFF_SCRIPT = "not this lesson's move"
    ANSWERED = "a reply to the question"


class Answer(NamedTuple):
    verdict: Verdict
    text: str
    move: str = ""
    """The legal move that was meant, if there is one."""
    rule: str = ""

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def can_try(self) -> bool:
        """The move can be played as a what-if."""
        return self.verdict is Verdict.OFF_SCRIPT and bool(self.move)


def understood(game: AnyGame, text: str) -> Move | Answer:
    """The legal move that `text` means, or the answer to give if it means none."""
    try:
        return game.parse(text)
    except (UnknownMove, AmbiguousMove) as error:
        return Answer(Verdict.NOT_UNDERSTOOD, str(error))
    except IllegalMove as error:
        rule = "" if game.over else game.rules.prompt(game).rule
        return Answer(Verdict.ILLEGAL, str(error), rule=rule)


def several(game: AnyGame, text: str) -> list[Move]:
    """The moves of a line that `understood` did not take for one, or none.

    So "buy three animal" need not wait for "market".
    """
    try:
        return parse_series(game, text)
    except IllegalMove:
        return []


def label(game: AnyGame, move: str) -> str:
    """A legal move as a sentence."""
    choice = game.rules.choice(game, game.parse(move))
    card = find_card(game.content, choice.card)
    bare_name = card is not None and choice.label.startswith(card[1].name)
    return f"{'Choose ' if bare_name else ''}{choice.label.rstrip('.')}."


class WhatIf:
    """A trial of a move that the script does not make, on a copy that is then thrown away."""

    def __init__(self, game: AnyGame, seat: str, move: str) -> None:
        self.seat = seat
        # With hidden things dealt afresh, a trial cannot be used to peek at them or at a roll.
        self.game = game.resampled(seat, len(game.moves))
        self.game.play(game.parse(move))

    @property
    def ask(self) -> str:
        further = self.game.to_move == self.seat
        way = "Play further, or take it back" if further else "When you go on, it is taken back"
        return f"This is only a what-if, and anything hidden is a guess. {way}."

    def play(self, text: str) -> Answer:
        if self.game.to_move != self.seat:
            return Answer(Verdict.OFF_SCRIPT, "That is as far as this what-if goes. Take it back.")
        move = understood(self.game, text)
        if isinstance(move, Answer):
            return move
        said = label(self.game, move)
        self.game.play(move)
        return Answer(Verdict.RIGHT, said, str(move))
