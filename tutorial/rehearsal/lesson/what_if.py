"""A trial of a move that the script does not make, on a copy that is then thrown away."""

from rehearsal.lesson.answers import Answer, Verdict, label, understood
from rehearsal_engine.core.game import AnyGame


class WhatIf:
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
