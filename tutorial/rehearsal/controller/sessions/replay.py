"""Steps through a saved game, as one seat saw it."""

from rehearsal.controller.frame import Frame
from rehearsal.controller.session import Mark
from rehearsal_engine import ONLOOKER
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of

CHANGED = (
    "The rules have changed since this game was saved, so its moves cannot be played again. "
    "This is its last position."
)


class Replay:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        positions = positions_of(game)
        self.problem = CHANGED if positions is None else ""
        self._positions = positions or [game]
        self.at = 0
        """How many moves have been played."""
        self.last = len(self._positions) - 1
        self.seats = game.people
        """Whose eyes may be looked through. Until the end, players keep their secrets."""
        if len(game.people) > 1:
            self.seats = (ONLOOKER, *game.people) if game.over else (ONLOOKER,)
        self.seat = self.seats[0]

    @property
    def viewer(self) -> str:
        return "an onlooker" if self.seat == ONLOOKER else self.game.name_of(self.seat)

    @property
    def where(self) -> str:
        return "The last position" if self.problem else f"Move {self.at} of {self.last}"

    def frame(self) -> Frame:
        position = self._positions[self.at]
        mark = Mark(self._positions[self.at - 1]) if self.at else Mark(position, 0)
        return mark.frame(position, self.seat, self.at)

    def go(self, move: int) -> None:
        self.at = max(0, min(move, self.last))

    def round_starts(self) -> list[int]:
        rounds = [position.state.round for position in self._positions]
        return [at for at, number in enumerate(rounds) if not at or number != rounds[at - 1]]

    def step_round(self, by: int) -> None:
        """To the start of the next round, or back to the last start."""
        starts = self.round_starts()
        if by > 0:
            self.go(next((at for at in starts if at > self.at), self.last))
        else:
            self.go(max((at for at in starts if at < self.at), default=0))

    def next_seat(self) -> None:
        self.seat = self.seats[(self.seats.index(self.seat) + 1) % len(self.seats)]
