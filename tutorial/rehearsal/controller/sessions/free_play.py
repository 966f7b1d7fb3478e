"""A game with no script: solo, hot seat, on phones, or with the app in empty seats."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from rehearsal.controller.advice import ADVISERS, Advice, Adviser, hint_adviser
from rehearsal.controller.assisted_moves import note_move
from rehearsal.controller.frame import Frame, Passage, build_scene
from rehearsal.controller.lookup import Lookup
from rehearsal.controller.reply import Job, Reply
from rehearsal.controller.results import record
from rehearsal.controller.session import NOTHING_TO_REDO, STALE, Mark, Session
from rehearsal.controller.tips import TIPS, Tips
from rehearsal.storage.autosave import SaveTo
from rehearsal.storage.settings import remember, setting
from rehearsal_engine import ONLOOKER, RehearsalError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.phrases.series import parse_series
from rehearsal_engine.core.replay_check import positions_of

_WARM_UP_MOVES = 12
_CHANGED = "The rules have changed since this game was saved, so earlier moves cannot be undone."
_REVEALED = (
    "Something hidden has been revealed since that move, so undo stops here. "
    "Going further marks this game as practice."
)


class FreePlay(Session):
    kind = "game"
    takes_corrections = True

    def __init__(
        self,
        game: AnyGame,
        path: SaveTo,
        *,
        pack: Path | None = None,
        bots: Mapping[str, str] | None = None,
        local: Sequence[str] | None = None,
        news_from: int | None = None,
    ) -> None:
        """`bots` maps empty seats to a key of `ADVISERS`; `local` seats share this keyboard."""
        super().__init__(path, pack)
        self.game = game
        if bots is not None:
            game.note("bots", dict(bots))
        self.bots: dict[str, str] = dict(game.record.notes.get("bots", {}))
        self.humans = [seat for seat in game.people if seat not in self.bots]
        self.local = list(self.humans if local is None else local)
        self.shared = len(self.humans) > 1 or bool(self.id)
        self.adviser = hint_adviser()
        self.preface: tuple[Passage, ...] = ()
        """Told in place of the news, until the first move."""
        self.tips = Tips() if game.record.notes.get(TIPS) and not self.shared else None
        self._holder = self._taken_back = ""
        self._start = Mark(game, news_from)
        self._marks: dict[str, Mark] = {}
        self._advice: Advice | None = None
        self._hints_given = 0
        self._prepared: tuple[str, Frame] | None = None
        """A move, and the frame that it leads to."""
        self._undone: list[AnyGame] = []
        self._explained: list[str] = setting(f"explained.{game.name}", [])

    @property
    def label(self) -> str:
        game, people = self.game, len(self.game.people)
        who = f"against the {game.name_of('ai')}" if people == 1 else f"for {people}"
        stage = f"round {game.state.round}" if game.state.round else "setting up"
        return f"{game.rules.title} {who}, {'finished' if game.over else stage}"

    @property
    def finished(self) -> bool:
        return self.game.over

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(self.humans)

    def _frame(self, seat: str | None) -> Frame:
        mover = self.game.to_move
        viewer = seat or self._at_keyboard()
        mark = self._marks.get(viewer, self._start)
        move, frame = self._prepared or ("", None)
        if seat or not frame or frame.version != self.version or [move] != self.game.moves[-1:]:
            frame = mark.frame(self.game, viewer, self.version)
        if self.on_phones and self._taken_back:
            frame = replace(frame, passages=(Passage("task", self._taken_back, "Undo"),))
        if seat is None and mover in self.local and viewer != mover:
            name = self.game.name_of(mover)
            prompt = f"Pass the laptop to {name}. Everyone else, look away."
            if self.on_phones:
                prompt = f"{name} to move: on the phone, or take the laptop."
            return replace(frame, waiting="curtain", prompt=prompt)
        if self.preface and not self.game.moves:
            return replace(frame, passages=self.preface, earlier=[])
        if frame.waiting != "move":
            return frame
        rule = self._new_rule(frame) if seat is None else ()
        tip = self.tips.passages(self.game) if self.tips else ()
        return replace(frame, passages=rule + tip) if rule or tip else frame

    def give_tips(self) -> FreePlay:
        """Make this a game of the course, which has tips for a lone learner."""
        if not self.shared:
            self.game.note(TIPS, True)
            self.tips = Tips()
            self.changed()
        return self

    def prepare(self, move: str) -> Frame | None:
        if len(self.local) != 1 or move not in self.game.legal_moves():
            return None
        after = self.game.copy()
        after.play(move)
        frame = Mark(self.game).frame(after, self.local[0], self.version + 1)
        self._prepared = move, replace(frame, own_scene=frame.scene)  # or a tip would drop it
        return self._prepared[1]

    def _new_rule(self, frame: Frame) -> tuple[Passage, ...]:
        """One rule never explained before: for this decision, or else for what the AI just did."""
        offered = (entry["rule"] for entry in frame.moves)
        by_ai = (entry["rule"] for entry in frame.news if entry["rule"].startswith("ai-"))
        known = {*self._explained, *(self.tips.taught(self.game.name) if self.tips else ())}
        for name in (*self.game.rules.upcoming_rules(self.game), *offered, *by_ai):
            if name not in known and (rule := self.lookup.reference.rule(name)):
                self._explained.append(name)
                key = f"explained.{self.game.name}"
                self.autosave.put_off(partial(remember, key, self._explained))
                return (Passage("rule", rule.summary, rule.title),)
        return ()

    def warm_up(self) -> None:
        """Play a little of an imagined game, which works out the tables and wording it needs."""
        seat = self.frame().seat
        imagined = self.game.resampled(seat, 0)
        for _ in range(_WARM_UP_MOVES):
            if not imagined.over:
                imagined.play(imagined.legal_moves()[0])
        build_scene(imagined.view(seat))

    def _at_keyboard(self) -> str:
        if len(self.local) == 1:
            return self.local[0]
        return self._holder if self._holder == self.game.to_move else ONLOOKER

    def advance(self) -> Reply:
        if self.frame().waiting != "curtain":
            return super().advance()
        self._holder = self.game.to_move or ""
        self.changed()
        return Reply("done")

    def _play(self, text: str, seat: str | None) -> Reply:
        if seat == self._holder:  # they have put the laptop down, where anyone can read it
            self._holder = ""
            self.changed()
        return self._not_now(seat) or self._move(text)

    def _not_now(self, seat: str | None) -> Reply | None:
        frame = self.frame(seat)
        if frame.waiting == "move":
            return None
        if frame.waiting == "others":
            return Reply("illegal", f"It is {self.game.name_of(frame.actor)}'s move.")
        return Reply("illegal", frame.prompt)

    def _move(self, text: str, *, helped: bool = False) -> Reply:
        game = self.game
        moves, mark, mover = parse_series(game, text), Mark(game), game.to_move or ""
        for move in moves:
            before = game.copy() if self.tips else game
            with self.playing(move):
                game.play(move)
            if self.tips:
                told = self._advice is not None and self._hints_given >= len(self._advice.steps)
                self.tips.moved(before, move, game, helped=helped or told)
            note_move(game, helped, hinted=self._hints_given > 0)
        self._undone.clear()
        self._marks |= dict.fromkeys((mover, ONLOOKER), mark)
        if game.over:
            record(game, self.autosave.path)
        self._moved()
        return Reply("done", move=move)

    def replace_game(self, game: AnyGame) -> None:
        self.game, self._undone, self._prepared = game, [], None
        self.lookup = Lookup(game.rules, game.content, self.pack)
        self._moved()

    def _moved(self, taken_back: str = "") -> None:
        self._taken_back = taken_back
        self._advice, self._hints_given = None, 0
        if self._holder != self.game.to_move:
            self._holder = ""
        self.changed()

    def hint(self, seat: str | None = None) -> Reply:
        return self._not_now(seat) or self._with_advice(self._next_hint)

    def do(self, seat: str | None = None) -> Reply:
        if seat is None and self.frame().waiting == "curtain":
            return self.advance()
        return self._not_now(seat) or self._with_advice(lambda it: self._move(it.move, helped=True))

    def _next_hint(self, advice: Advice) -> Reply:
        last = len(advice.steps) - 1
        step = min(self._hints_given, last)
        self._hints_given += 1
        text = advice.steps[step] + ("" if step == last else " (Ask again for more.)")
        place = advice.place if step or not last else ""
        return Reply("hint", text, place, advice.move if step == last else "")

    def _with_advice(self, then: Callable[[Advice], Reply]) -> Reply:
        if self._advice is not None:
            return then(self._advice)
        return Reply("info", "Thinking…", job=self._job(self.adviser, then))

    def bot_job(self) -> Job | None:
        name = self.bots.get(self.game.to_move or "")
        if name is None:
            return None

        def play(advice: Advice) -> Reply:
            self._move(advice.move)
            return Reply("done")

        return self._job(ADVISERS.get(name, self.adviser), play)

    def _job(self, adviser: Adviser, then: Callable[[Advice], Reply]) -> Job:
        game, version = self.game.copy(), self.version

        def finish(advice: Advice) -> Reply:
            if version != self.version or job.cancelled.is_set():
                return STALE
            self._advice = advice
            return then(advice)

        job = Job(lambda cancelled: adviser(game, cancelled), finish)
        return job

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        try:
            earlier, _ = before_last_move(self.game, self.humans)
        except RehearsalError as error:
            return Reply("info", str(error))
        mover = earlier.to_move or ""
        if mover not in ([seat] if seat else self.local):
            return Reply("info", f"The last move was {earlier.name_of(mover)}'s to take back.")
        if earlier.reveals != self.game.reveals and not earlier.record.practice:
            if not force:
                return Reply("confirm", _REVEALED)
            earlier.amend(practice=True)
        self._undone.append(self.game)
        self._prepared = None
        self.game = earlier
        self._start, self._marks = Mark(earlier), {}
        self._moved(f"{earlier.name_of(mover)}'s last move was taken back.")
        return Reply("done", "Move taken back.")

    def redo(self, seat: str | None = None) -> Reply:
        if not self._undone or self.game.to_move not in ([seat] if seat else self.local):
            return NOTHING_TO_REDO
        later, self._prepared = self._undone.pop(), None
        later.amend(practice=self.game.record.practice)
        self._start, self._marks, self.game = Mark(self.game), {}, later
        self._moved()
        return Reply("done", "Move played again.")


def before_last_move(game: AnyGame, seats: Collection[str]) -> tuple[AnyGame, str]:
    """The position before the last move of one of `seats`, and that move."""
    positions = positions_of(game)
    if positions is None:
        raise RehearsalError(_CHANGED)
    own = [index for index, position in enumerate(positions[:-1]) if position.to_move in seats]
    if not own:
        raise RehearsalError("There is nothing to undo.")
    return positions[own[-1]], game.moves[own[-1]]


class TableGame(FreePlay):
    """At a table, a move is made on a phone or, behind the curtain, on the laptop."""

    kind = "table-game"

    @classmethod
    def taking_over(cls, free: Session, news_from: int = 0) -> TableGame:
        """The same game and save, shared by a table."""
        free.close()
        session = cls(free.game, free.autosave.path, pack=free.pack, news_from=news_from)
        session.autosave.request()
        return session

    @property
    def label(self) -> str:
        return f"{super().label}, at a table"
