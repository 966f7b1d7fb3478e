"""A lesson as people take it: their moves, hints, real dice, going back, and what-ifs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rehearsal.lesson import bookmark, dice, pages, plans
from rehearsal.lesson.answers import Answer, Verdict, WhatIf, several, understood
from rehearsal.lesson.checking import check_lesson
from rehearsal.lesson.marks import MarkBook, Marks
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.pages import Entry, Feedback, Page
from rehearsal.lesson.progress import Progress
from rehearsal.lesson.questions import Option, Question, question_of
from rehearsal.lesson.table_check import Change, changes
from rehearsal.lesson.walk import Walk
from rehearsal_engine import CONDUCTOR, SetupError
from rehearsal_engine.core.content import Problems
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.options import OptionValue

_NARRATION = "There is nothing to play on this page. Read on."


class LessonRun:
    def __init__(self, walk: Walk, real_dice: bool, progress: Progress | None) -> None:
        self.walk = walk
        self.lesson = walk.lesson
        self.seats = walk.seats
        self.table = walk.table
        self.real_dice = real_dice
        self.asides = True
        self.dictate = not self.lesson.order
        """Tell the learner each move, in place of the goal that leads to it."""
        self.finished = False
        self._book = MarkBook(progress)
        self._feedback: Feedback | None = None
        self._progress = progress
        self._rolling = ""
        self._hints = 0
        self._trial: WhatIf | None = None

    @classmethod
    def start(
        cls,
        lesson: Lesson,
        seats: Sequence[str] | None = None,
        names: Mapping[str, str] | None = None,
        *,
        table: bool = False,
        real_dice: bool = False,
        seed: int | None = None,
        pack: Path | None = None,
        progress: Progress | None = None,
    ) -> LessonRun:
        """People play `seats` and the rest are piloted. `table` is for a real box.

        A pack that would break a step is refused now, before anyone has sat down.
        """
        if pack is not None and (problems := check_lesson(lesson, pack)):
            raise Problems(problems)
        seats = lesson.seats_for(1) if seats is None else seats
        follows = lesson.follows
        built = progress.position(lesson.game, follows) if progress and follows else None
        walk = Walk.begin(
            lesson, seats, table=table, names=names, seed=seed, pack=pack, built=built
        )
        return cls(walk, real_dice, progress)

    @classmethod
    def resume(
        cls, game: AnyGame, pack: Path | None = None, progress: Progress | None = None
    ) -> LessonRun:
        saved = bookmark.read(game)
        run = cls(bookmark.walk_to(game, saved, pack), saved.real_dice, progress)
        run.asides, run.finished = saved.asides, run.walk.last
        run.walk.pack = pack
        run._book.earned, run._book.shown = {*saved.earned}, {*saved.shown}
        run._rolling = saved.rolling if saved.rolling in run.walk.right_moves() else ""
        return run

    @staticmethod
    def is_lesson(game: AnyGame) -> bool:
        return bookmark.KEY in game.record.notes

    @property
    def game(self) -> AnyGame:
        """The game to save, with the lesson's place in its notes. Each move replaces it."""
        walk = self.walk
        place = bookmark.Bookmark(
            id=self.lesson.id,
            step=walk.step.id,
            seats=self.seats,
            table=self.table,
            trail=walk.trail,
            real_dice=self.real_dice,
            asides=self.asides,
            rolling=self._rolling,
            finished=self.finished,
            script="" if self.lesson.built_in else self.lesson.text,
            outcomes=dict(walk.outcomes),
            earned=tuple(sorted(self._book.earned)),
            shown=tuple(sorted(self._book.shown)),
        )
        bookmark.write(walk.game, place)
        return walk.game

    @property
    def board(self) -> AnyGame:
        """The game to draw."""
        return self._trial.game if self._trial else self.walk.game

    @property
    def outcome(self) -> AnyGame:
        """The board with a piloted step already played, so that it agrees with the step's text.

        A real box is left as it stands: there, people listen first and then move the pieces.
        """
        walk = self.walk
        if self.table or self.real_dice or not walk.plan or walk.step.who in self.seats:
            return self.board
        return plans.played(walk.game, walk.plan)

    @property
    def trying(self) -> bool:
        return self._trial is not None

    @property
    def marks(self) -> Marks:
        """Earned and possible so far."""
        return self._book.total(self.walk)

    @property
    def question(self) -> Question | None:
        """The question that waits for the learner. None is asked at a table."""
        return None if self.table or self.walk.own_move else question_of(self.walk)

    @property
    def viewer(self) -> str:
        """The seat whose page a lone learner sees: of their seats, the last to be spoken to."""
        steps = reversed(self.lesson.steps[: self.walk.index + 1])
        return next((step.who for step in steps if step.who in self.seats), self.seats[0])

    def page(self, viewer: str | None = None) -> Page:
        viewer = viewer or self.viewer
        page = pages.build_page(
            self.walk, viewer, asides=self.asides, rolling=self._rolling, dictate=self.dictate
        )
        if self._trial and viewer == self._trial.seat:
            return replace(page, kind="what-if", ask=self._trial.ask, moves=(), dice=())
        return replace(page, feedback=self._feedback)

    def contents(self) -> list[Entry]:
        return pages.contents(self.walk)

    def changes(self) -> list[Change]:
        return changes(self.walk)

    def play(self, text: str, viewer: str | None = None) -> Answer:
        """Answer what `viewer` typed or picked, and play it if it is right."""
        viewer = viewer or self.viewer
        walk = self.walk
        if self._trial and viewer == self._trial.seat:
            return self._trial.play(text)
        if viewer != CONDUCTOR and not self._rolling and (question := self.question):
            return self._reply(question, text)
        if not walk.plan or walk.step.watched:
            return Answer(Verdict.OFF_SCRIPT, _NARRATION)
        if self._rolling and viewer in (walk.step.who, CONDUCTOR):
            return self._typed_dice(text)
        if viewer != walk.step.who:
            return self._for_another(text, viewer)
        move = understood(walk.game, text)
        if isinstance(move, Answer) and walk.allows(moves := several(walk.game, text)):
            *earlier, move = moves
            for each in earlier:
                self._make(each)
        if walk.real_box and (isinstance(move, Answer) or walk.rest_after(move) is None):
            # Whether another move is allowed, and why not, may rest on a stand-in.
            wanted = walk.label(walk.plan[0])
            return Answer(Verdict.OFF_SCRIPT, f"The lesson goes another way. It wants: {wanted}")
        if isinstance(move, Answer):
            return self._noted(move)
        said = walk.label(move)
        if walk.rest_after(move) is None:
            why = f"the lesson goes another way. It wants: {walk.label(walk.plan[0])}"
            if self._finding:
                why = "it does not meet the goal. Try again, or ask for a hint."
            told = f"That is allowed, but {why}"
            return self._noted(Answer(Verdict.OFF_SCRIPT, told, str(move), walk.step.rule))
        self._make(move)
        return Answer(Verdict.RIGHT, said, str(move))

    def roll(self, faces: Sequence[int]) -> None:
        """Say what the real dice showed."""
        if not self._rolling:
            raise SetupError("No dice are being rolled just now.")
        if not faces:
            raise SetupError(self.page().ask)
        self.walk.play(self._rolling, faces)
        self._moved()

    def next(self) -> bool:
        """Pass narration or a piloted step. False if it is for a person to move or roll."""
        if self._trial:
            self.take_back()
        elif self._rolling or self.walk.own_move:
            return False
        else:
            self.do()
        return True

    def do(self) -> None:
        """Pass any step with its question, or make one move of a free step.

        It stops to ask for real dice; asked again, it rolls them itself.
        """
        if not self._rolling and (question := self.question):
            self._settle(question, None)
            return
        if self.walk.own_move and not self._rolling:
            self._book.shown.add(self.walk.step.id)
        if self.walk.step.until and not self._rolling:
            self._make(self.walk.plan[0])
        else:
            self._pass()

    def _reply(self, question: Question, text: str) -> Answer:
        reply = question.meant(text, self.walk.game.rules.verbs)
        if reply is None:
            return Answer(Verdict.NOT_UNDERSTOOD, question.how)
        self._settle(question, reply)
        return Answer(Verdict.ANSWERED, reply.text)

    def _settle(self, question: Question, reply: Option | None) -> None:
        """Right or wrong, the lesson goes on, and the next page says how it went."""
        feedback = self._book.answered(self.walk, question, reply)
        if reply is not None:
            self.walk.choose(reply.value)
        self._pass()
        self._feedback = feedback

    @property
    def _finding(self) -> bool:
        return pages.is_to_find(self.walk, self.dictate)

    def _pass(self) -> None:
        walk, step = self.walk, self.walk.step
        if self._rolling:
            walk.play(self._rolling)
            self._moved()
        elif not walk.plan:
            walk.advance()
            self._moved()
        while walk.step is step and walk.plan and not self._rolling:
            self._make(walk.plan[0])

    def hint(self, viewer: str | None = None) -> str:
        """Each call says a little more, ending with the move itself."""
        viewer = viewer or self.viewer
        walk = self.walk
        page = self.page(viewer)
        if question := self.question:
            own = not walk.plan or walk.step.watched
            hints = pages.paragraphs(walk, walk.scope(walk.reader), "hint") if own else []
            return self._next_hint([*hints, f"{question.how} Enter goes on without a mark."])
        if not page.moves:
            return page.ask or _NARRATION
        move = walk.plan[0]
        own = viewer == walk.step.who
        hints = pages.paragraphs(walk, walk.scope(viewer), "hint") if own else []
        hints.append(f"{walk.label(move)} You can type “{move}”.")
        if self._hints + 1 >= len(hints):
            self._book.shown.add(walk.step.id)
        return self._next_hint(hints)

    def _next_hint(self, hints: list[str]) -> str:
        self._hints += 1
        return hints[min(self._hints, len(hints)) - 1]

    def back(self) -> bool:
        """Go to the start of a half-done step, or else to the step before.

        In a free step, take back one move.
        """
        trail = self.walk.trail
        if self.walk.made and not self._trial:
            self.walk.take_back_move()
            self._moved()
            return True
        if not (self._trial or self._rolling or self.walk.begun):
            trail = trail[:-1]
        if trail:
            self.walk.return_to(trail)
            self._moved()
        return bool(trail)

    def jump(self, step: str) -> None:
        """Go to `step`. Steps on the way play themselves, and the app rolls their dice."""
        lesson, walk = self.lesson, self.walk.copy()
        index = lesson.index(step)
        before = [mark for mark in walk.trail if lesson.index(mark.step) <= index]
        if index <= walk.index:
            walk.return_to(before or walk.trail[:1])
        while walk.index < index:
            walk.advance()
        self.go_to(walk)

    def go_to(self, walk: Walk) -> None:
        self.walk = walk
        self._moved()

    def what_if(self, move: str, viewer: str | None = None) -> None:
        """Try a legal move that the script does not make. `take_back` ends the trial."""
        walk, step = self.walk, self.walk.step
        if not walk.plan or self._rolling or step.watched or (viewer or self.viewer) != step.who:
            raise SetupError("You have no move to try on this page.")
        self._trial = WhatIf(walk.game, step.who, move)

    def take_back(self) -> None:
        self._trial = None

    def play_on(self, seats: Sequence[str] | None = None, **options: OptionValue) -> AnyGame:
        """The free game that continues from the last step."""
        if not self.walk.last:
            raise SetupError("Finish the lesson first, or jump to its last step.")
        game = self.walk.game.play_on(self.seats if seats is None else seats, **options)
        notes = game.record.notes
        game.amend(notes={key: note for key, note in notes.items() if key != bookmark.KEY})
        return game

    @property
    def can_play_on(self) -> bool:
        """A pack's lesson may stop where its game has no way to go on."""
        try:
            self.play_on()
        except SetupError:
            return False
        return True

    def _make(self, move: str) -> None:
        walk = self.walk
        if self.real_dice and self.lesson.seed is None and dice.rolled_by(walk.game, move):
            self._trial, self._rolling = None, str(move)
        else:
            before, finding = walk.copy(), self._finding
            if self.dictate and not walk.step.until:
                self._book.shown.add(walk.step.id)
            walk.play(move)
            ended = before.own_move and walk.step is not before.step
            feedback = self._book.played(before, walk, finding) if ended else None
            self._moved()
            self._feedback = feedback

    def _moved(self) -> None:
        self._trial, self._rolling, self._hints = None, "", 0
        self._feedback = None
        self.finished = self.walk.last
        if self.finished and self._progress:
            self._progress.finish(self.lesson, self.marks)
            if not self.lesson.order and self.can_play_on:
                self._progress.keep_position(self.lesson, self.walk.game)

    def _typed_dice(self, text: str) -> Answer:
        faces = dice.typed_faces(text)
        if faces is None:
            return Answer(Verdict.NOT_UNDERSTOOD, self.page().ask)
        try:
            self.roll(faces)
        except SetupError as error:
            return Answer(Verdict.ILLEGAL, str(error))
        return Answer(Verdict.RIGHT, f"Rolled {', '.join(map(str, faces))}.")

    def _for_another(self, text: str, viewer: str) -> Answer:
        """The engine's refusals could tell of the mover's hand, so none is passed on."""
        walk = self.walk
        if pages.may_play(walk, viewer):
            move = understood(walk.game, text)
            if isinstance(move, str) and move in walk.right_moves():
                said = walk.label(move)
                self._make(move)
                return Answer(Verdict.RIGHT, said, str(move))
        return Answer(Verdict.ILLEGAL, f"It is {walk.game.name_of(walk.step.who)}'s move.")

    def _noted(self, answer: Answer) -> Answer:
        if self._progress and answer.rule and not self.table:
            self._progress.mistake(self.lesson.game, answer.rule)
        return answer
