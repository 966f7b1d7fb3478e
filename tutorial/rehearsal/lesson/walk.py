"""A way through a lesson: the game, the steps taken, and the moves still due on this step."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from rehearsal.lesson import dice, plans
from rehearsal.lesson.answers import label
from rehearsal.lesson.library import find_lesson
from rehearsal.lesson.model import Lesson, Step
from rehearsal.lesson.openings import opening, staged
from rehearsal.lesson.placeholders import fill, holds
from rehearsal.lesson.questions import question_of
from rehearsal.lesson.scope import Scope, ScriptError
from rehearsal_engine import ONLOOKER, SetupError
from rehearsal_engine.core.content import Problems
from rehearsal_engine.core.content.stand_ins import MARK
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.known_view import known_move, known_prompt, with_real_names
from rehearsal_engine.core.rules import Prompt


class Mark(Struct, frozen=True, array_like=True):
    """Where the game stood when a step began."""

    step: str
    moves: int
    log: int


class Walk:
    """`game` is replaced and never changed, so a move that fails leaves no trace."""

    def __init__(self, lesson: Lesson, game: AnyGame, seats: Sequence[str], table: bool) -> None:
        self.lesson = lesson
        self.game = self.start = game
        self.seats = tuple(seats)
        self.table = table
        self.real_box = table and game.rules.shuffled_cards(game) is not None
        """The table follows with the published game, so it is told no stand-in."""
        self.pack: Path | None = None
        self.step = lesson.steps[0]
        self.trail: tuple[Mark, ...] = ()
        self.whole_plan: Sequence[str] = ()
        self.plan: Sequence[str] = ()
        """The moves still due. In a free step, just the one that the app would make next."""
        self.made: tuple[str, ...] = ()
        """The learner's moves in this free step."""
        self.outcomes: Mapping[str, str] = {}
        """By step: the option chosen, or whether a free step met its goal (yes or no)."""
        self._line: Sequence[str] = ()
        self._ends: Mapping[str, AnyGame] = {}
        """The game as each step left it, for as long as this sitting lasts."""

    @classmethod
    def begin(
        cls,
        lesson: Lesson,
        seats: Sequence[str],
        *,
        table: bool = False,
        names: Mapping[str, str] | None = None,
        seed: int | None = None,
        pack: Path | None = None,
        built: AnyGame | None = None,
    ) -> Walk:
        """`built` is where the learner ended the lesson that this one follows."""
        if lesson.order and (table or tuple(seats) != lesson.seats[:1]):
            raise SetupError(f"{lesson.title} is for one person alone, as {lesson.seats[0]}.")
        if lesson.follows and built is None:
            built = _scripted_end(lesson, pack)
        if not seats or not set(seats) <= set(lesson.seats):
            wrong = ", ".join(seat for seat in seats if seat not in lesson.seats) or "no seat"
            raise SetupError(f"You cannot play {wrong}. The seats: {', '.join(lesson.seats)}.")
        seats = [seat for seat in lesson.seats if seat in seats]
        game = opening(lesson, len(seats) if table else 0, seed, pack, built)
        game.amend(names=dict(names or {}))
        walk = cls(lesson, game, seats, table)
        walk.pack = pack
        walk._enter(0, game, ())
        return walk

    @property
    def index(self) -> int:
        return self.lesson.index(self.step.id)

    @property
    def last(self) -> bool:
        return self.step is self.lesson.steps[-1]

    @property
    def begun(self) -> bool:
        """Some of this step's moves have been played."""
        return len(self.game.moves) > self.trail[-1].moves

    @property
    def reader(self) -> str:
        """Whose knowledge the open text may use: a chapter has one reader only."""
        return self.seats[0] if self.lesson.order else ONLOOKER

    @property
    def own_move(self) -> bool:
        """A person has a move to make."""
        return bool(self.plan) and self._is_own(self.step)

    def has_mark(self, step: Step) -> bool:
        return not self.table and bool(step.written("goal") if self._is_own(step) else step.answer)

    def copy(self) -> Walk:
        return copy(self)

    def steps(self) -> list[Step]:
        """The steps that this sitting can meet."""
        return [step for step in self.lesson.steps if step.suits(self.table, len(self.seats))]

    def scope(self, viewer: str) -> Scope:
        extras = self._extras() | {"next": lambda: self._following().scope(viewer)}
        after = partial(plans.played, self.start, self.whole_plan)
        return Scope(self.start, viewer, self.step.who, after, extras, self.real_box)

    def now(self, game: AnyGame | None = None) -> Scope:
        """The values part-way through a free step."""
        game, who = game or self.game, self.step.who
        extras = self._extras() | {
            "start": lambda: Scope(self.start, who, who, real_box=self.real_box),
            "played": [part for move in self.made for part in plans.parts(move)],
            "last": plans.parts(self.made[-1]) if self.made else [],
        }
        return Scope(game, who, who, extras=extras, real_box=self.real_box)

    def label(self, move: str) -> str:
        """A legal move as a sentence."""
        if not self.real_box:
            return label(self.game, move)
        said = label(with_real_names(self.game), move)
        return known_move(self.game, move)["label"] + "." if MARK in said else said

    def prompt(self) -> Prompt:
        return known_prompt(self.game) if self.real_box else self.game.rules.prompt(self.game)

    def ended_on(self, step: Step) -> AnyGame:
        return self._ends[step.id]

    def right_moves(self) -> list[str]:
        """The scripted move, then any others that the step allows."""
        if not self.plan:
            return []
        also = [move for move in self.game.legal_moves() if self._also_allows(move)]
        return list(dict.fromkeys(map(str, (self.plan[0], *also))))

    def rest_after(self, move: str) -> list[str] | None:
        """What is left of the step after a legal move, or None if the move leaves the script."""
        if self.step.until or self._also_allows(move):
            return []
        return plans.rest_after(self.game, self.plan, move)

    def allows(self, moves: Sequence[str]) -> bool:
        """Whether there are `moves`, and each in turn is a right one of this step."""
        trial = self.copy()
        for move in moves:
            if trial.step is not self.step or trial.rest_after(move) is None:
                return False
            trial.play(move)
        return bool(moves)

    def play(self, move: str, faces: Sequence[int] = ()) -> None:
        """Play a right move, with `faces` on the dice it rolls, and move on if the step is done."""
        rest = self.rest_after(move)
        game = self.game
        if faces:
            game = dice.with_faces(game, dice.rolled_by(game, move), faces, self.real_box)
        game = plans.played(game, [move])
        if self.step.until:
            self._play_freely(move, game)
        elif rest:
            self.game, self.plan = game, rest
        else:
            self._leave(game)

    def choose(self, option: str) -> None:
        """Note the reply to this step's question, for later steps to branch on."""
        self.outcomes = {**self.outcomes, self.step.id: option}

    def advance(self) -> None:
        """Play the next scripted move, or pass a step that has none."""
        if self.plan:
            self.play(self.plan[0])
        elif not self.last:
            self._leave(self.game)

    def return_to(self, trail: Sequence[Mark]) -> None:
        """Go back to the start of the last step of `trail`."""
        *before, mark = trail
        index, game = self.lesson.index(mark.step), self.game
        kept = {each.step for each in before}
        self.outcomes = {step: each for step, each in self.outcomes.items() if step in kept}
        if any(self.lesson.step(each.step).position for each in self.trail[len(trail) :]):
            if mark.step not in self._ends:
                self._retrace(index)
                return
            game = _with_notes(self._ends[mark.step].copy(), game)
        self._enter(index, _rewound(game, mark.moves), tuple(before))

    def take_back_move(self) -> None:
        """Undo the learner's last move of a free step."""
        made = self.made
        self.return_to(self.trail)
        for move in made[:-1]:
            self.play(move)

    @contextmanager
    def blame(self, step: Step, line: int) -> Iterator[None]:
        """Report a fault in the script with its file, line and step."""
        try:
            yield
        except ScriptError as error:
            problem = self.lesson.problem(step, line, error.cause, error.suggestion)
            raise Problems([problem]) from error

    def _also_allows(self, move: str) -> bool:
        return any(plans.begins(move, start) for start in self.step.also)

    def _is_own(self, step: Step) -> bool:
        return step.who in self.seats and bool(step.play or step.until) and not step.watched

    def _extras(self) -> dict[str, Any]:
        outcomes = {step.id: self.outcomes.get(step.id, "") for step in self.lesson.steps}
        return {"chose": outcomes, "met": outcomes} if self.lesson.order else {}

    def _following(self) -> Walk:
        walk = self.copy()
        while walk.step is self.step and not walk.last:
            walk.advance()
        return walk

    def _retrace(self, index: int) -> None:
        """A save holds only the latest position, so the way to an earlier one is played afresh."""
        lesson, game = self.lesson, self.game
        again = Walk.begin(lesson, self.seats, seed=0, pack=self.pack)
        again.outcomes = self.outcomes
        while again.index < index:
            again.advance()
        _with_notes(again.game, game)
        vars(self).update(vars(again))

    def _leave(self, game: AnyGame) -> None:
        step = self.step
        if step.written("choose") and step.id not in self.outcomes:
            question = question_of(self)
            self.choose(question.options[0].value if question else "")
        self._ends = {**self._ends, step.id: game}
        self._enter(self.index + 1, game, self.trail)

    def _enter(self, index: int, game: AnyGame, trail: tuple[Mark, ...]) -> None:
        step = next(step for step in self.lesson.steps[index:] if self._applies(step, game))
        if step.position:
            game = _with_notes(staged(self.lesson, step.position, game.content), game)
        with self.blame(step, step.line_of("watch" if step.watched else "play")):
            scope = Scope(game, step.who or ONLOOKER, step.who, extras=self._extras())
            written = [fill(text, scope, ids=True) for text in step.play]
            plan = [] if step.until else plans.resolve(game, step.who, written)
        self.whole_plan = self.plan = plan
        self.step, self.made, self._line = step, (), written
        self.game = self.start = game
        if step.until and self._carry_on(game.copy()):
            self._enter(self.index + 1, self.game, trail)
            return
        self.start = self.game
        self.trail = (*trail, Mark(step.id, len(self.game.moves), len(self.game.log)))

    def _play_freely(self, move: str, game: AnyGame) -> None:
        self.made, self._line = (*self.made, str(move)), plans.line_after(self._line, move)
        if self._carry_on(game):
            met = self._holds("mark" if self.step.mark else "until", self.game)
            self.choose("yes" if met else "no")
            self._leave(self.game)

    def _carry_on(self, game: AnyGame) -> bool:
        """Let the other seats answer in a free step. True if the step is then over."""
        step = self.step
        while not (over := self._holds("until", game) or game.over) and game.to_move != step.who:
            game.play(game.rules.greedy(game))
        over = over or len(self.made) >= step.limit
        self.game, self.plan = game, [] if over else [plans.next_in_line(game, self._line)]
        return over

    def _holds(self, label: str, game: AnyGame) -> bool:
        with self.blame(self.step, self.step.line_of(label)):
            return holds(self.step.written(label), self.now(game))

    def _applies(self, step: Step, game: AnyGame) -> bool:
        if not step.suits(self.table, len(self.seats)):
            return False
        with self.blame(step, step.line_of("when")):
            return not step.when or holds(
                step.when, Scope(game, self.reader, step.who, extras=self._extras())
            )


def _scripted_end(lesson: Lesson, pack: Path | None) -> AnyGame:
    from rehearsal.lesson.auto import auto_play

    earlier = find_lesson(lesson.game, lesson.follows, pack)
    if earlier.order:
        raise SetupError(f"{lesson.title} can follow a lesson, but not a chapter.")
    return auto_play(earlier, pack=pack)


def _with_notes(game: AnyGame, other: AnyGame) -> AnyGame:
    game.amend(names=other.record.names, notes=other.record.notes)
    return game


def _rewound(game: AnyGame, moves: int) -> AnyGame:
    """The game after its first `moves` moves, with later real rolls forgotten."""
    if moves == len(game.moves):
        return game
    game = game.copy()
    game.amend(supplied=tuple(roll for roll in game.record.supplied if roll[0] < moves))
    return next(each for each in game.replay() if len(each.moves) == moves)
