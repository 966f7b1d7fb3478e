"""Steps through a saved game, as one seat saw it."""

from dataclasses import replace

from rehearsal.controller.frame import Frame, Passage, Timeline
from rehearsal.controller.outcome import ranking, verdict
from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Mark, Session
from rehearsal_engine import ONLOOKER
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of

CHANGED = (
    "The rules have changed since this game was saved, so its moves cannot be played again. "
    "This is its last position."
)
HOW_TO_STEP = (
    "Enter goes on and back goes back. Also: round, back round, start, end, a move's number, "
    "board, board and a place, seat, quit."
)
_STEP_KEYS = (
    ("left", "back", "back"),
    ("right space", "on", "next"),
    ("pageup", "", "back round"),
    ("pagedown", "round", "round"),
    ("home", "start", "start"),
    ("end", "end", "end"),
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

    @property
    def position(self) -> AnyGame:
        return self._positions[self.at]

    def frame(self) -> Frame:
        mark = Mark(self._positions[self.at - 1]) if self.at else Mark(self.position, 0)
        return mark.frame(self.position, self.seat, self.at)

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


class ReplaySession(Session):
    kind = "replay"

    def __init__(self, game: AnyGame, move: int = 0) -> None:
        super().__init__(None)
        self.replay = Replay(game)
        self.replay.go(move)
        self.game = self.replay.position
        self.keys = (
            *(_STEP_KEYS if self.replay.last else ()),
            *([("s", "seat", "seat")] if len(self.replay.seats) > 1 else []),
            ("escape", "leave", "leave"),
        )

    @property
    def finished(self) -> bool:
        return True

    def _frame(self, seat: str | None) -> Frame:
        replay, frame = self.replay, self.replay.frame()
        view = frame.view
        first = next((entry for entry in frame.news if entry["place"]), None)
        if view["over"]:
            scores = (f"{view['names'][each]} {view['scores'][each]}" for each in ranking(view))
            prompt = f"Final score: {', '.join(scores)}. {verdict(view)}"
        else:
            prompt = f"Next, {view['names'][frame.actor]}: {frame.prompt}"
        return replace(
            frame,
            waiting="others",
            prompt=prompt,
            passages=(Passage("say", replay.problem),) if replay.problem else (),
            news=[],
            outcome=frame.news,
            heading=f"{replay.where}, as {replay.viewer} sees it",
            place=first["place"] if first else frame.place,
            actor=first["seat"] if first else frame.actor,
            timeline=Timeline(replay.at, replay.last, replay.round_starts()),
        )

    def _play(self, text: str, seat: str | None) -> Reply:
        replay, text = self.replay, " ".join(text.lower().split())
        moves = {"next": replay.at + 1, "back": replay.at - 1, "start": 0, "end": replay.last}
        if text in moves or (text.isdecimal() and len(text) < 6 and int(text) <= replay.last):
            replay.go(moves[text] if text in moves else int(text))
        elif text in ("round", "back round"):
            replay.step_round(1 if text == "round" else -1)
        elif text.isdecimal():
            return Reply("unknown", f"Type a move's number, from 0 to {replay.last}.")
        elif text == "seat":
            replay.next_seat()
        else:
            return Reply("done", leave=True) if text == "leave" else self.hint()
        self.game = replay.position
        self.changed()
        return Reply("done")

    def advance(self) -> Reply:
        return self.submit("next")

    def hint(self, seat: str | None = None) -> Reply:
        return Reply("info", HOW_TO_STEP)

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        return self.submit("back")

    def redo(self, seat: str | None = None) -> Reply:
        return self.advance()
