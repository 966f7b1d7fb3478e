"""A way through a lesson: the game, the steps taken, and the moves still due on this step."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path

from msgspec import Struct

from rehearsal.lesson import dice, plans
from rehearsal.lesson.model import Lesson, Step
from rehearsal.lesson.placeholders import fill, holds
from rehearsal.lesson.scope import Scope, ScriptError
from rehearsal_engine import ONLOOKER, SetupError, new_game
from rehearsal_engine.core.content import Problem, Problems
from rehearsal_engine.core.game import AnyGame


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
        self.step = lesson.steps[0]
        self.trail: tuple[Mark, ...] = ()
        self.whole_plan: Sequence[str] = ()
        self.plan: Sequence[str] = ()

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
    ) -> Walk:
        if not seats or not set(seats) <= set(lesson.seats):
            wrong = ", ".join(seat for seat in seats if seat not in lesson.seats) or "no seat"
            raise SetupError(f"You cannot play {wrong}. The seats: {', '.join(lesson.seats)}.")
        seats = [seat for seat in lesson.seats if seat in seats]
        options = {**lesson.options, **lesson.table_options.get(len(seats) if table else 0, {})}
        seed = seed if lesson.seed is None else lesson.seed
        game = new_game(lesson.game, lesson.players, seed, pack=pack, content=None, **options)
        game.amend(names=dict(names or {}))
        walk = cls(lesson, game, seats, table)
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

    def copy(self) -> Walk:
        return copy(self)

    def steps(self) -> list[Step]:
        """The steps that this sitting can meet."""
        return [step for step in self.lesson.steps if step.suits(self.table, len(self.seats))]

    def scope(self, viewer: str) -> Scope:
        start, plan = self.start, self.whole_plan
        return Scope(start, viewer, self.step.who, lambda: plans.played(start, plan))

    def right_moves(self) -> list[str]:
        """The scripted move, then any others that the step allows."""
        if not self.plan:
            return []
        also = [move for move in self.game.legal_moves() if self._also_allows(move)]
        return list(dict.fromkeys(map(str, (self.plan[0], *also))))

    def rest_after(self, move: str) -> list[str] | None:
        """What is left of the step after a legal move, or None if the move leaves the script."""
        return [] if self._also_allows(move) else plans.rest_after(self.game, self.plan, move)

    def play(self, move: str, faces: Sequence[int] = ()) -> None:
        """Play a right move, with `faces` on the dice it rolls, and move on if the step is done."""
        rest = self.rest_after(move)
        game = self.game
        if faces:
            game = dice.with_faces(game, dice.rolled_by(game, move), faces)
        game = plans.played(game, [move])
        if rest:
            self.game, self.plan = game, rest
        else:
            self._enter(self.index + 1, game, self.trail)

    def advance(self) -> None:
        """Play the next scripted move, or pass a step that has none."""
        if self.plan:
            self.play(self.plan[0])
        elif not self.last:
            self._enter(self.index + 1, self.game, self.trail)

    def return_to(self, trail: Sequence[Mark]) -> None:
        """Go back to the start of the last step of `trail`."""
        *before, mark = trail
        self._enter(self.lesson.index(mark.step), _rewound(self.game, mark.moves), tuple(before))

    @contextmanager
    def blame(self, step: Step, line: int) -> Iterator[None]:
        """Report a fault in the script with its file, line and step."""
        try:
            yield
        except ScriptError as error:
            cause = f"Step “{step.id}”: {error.cause}"
            raise Problems([Problem(self.lesson.file, line, cause, error.suggestion)]) from error

    def _also_allows(self, move: str) -> bool:
        return any(plans.begins(move, start) for start in self.step.also)

    def _enter(self, index: int, game: AnyGame, trail: tuple[Mark, ...]) -> None:
        step = next(step for step in self.lesson.steps[index:] if self._applies(step, game))
        with self.blame(step, step.line_of("play")):
            scope = Scope(game, step.who or ONLOOKER, step.who)
            written = [fill(text, scope, ids=True) for text in step.play]
            self.whole_plan = self.plan = plans.resolve(game, step.who, written)
        self.step = step
        self.game = self.start = game
        self.trail = (*trail, Mark(step.id, len(game.moves), len(game.log)))

    def _applies(self, step: Step, game: AnyGame) -> bool:
        if not step.suits(self.table, len(self.seats)):
            return False
        with self.blame(step, step.line_of("when")):
            return not step.when or holds(step.when, Scope(game, ONLOOKER, step.who))


def _rewound(game: AnyGame, moves: int) -> AnyGame:
    """The game after its first `moves` moves, with later real rolls forgotten."""
    if moves == len(game.moves):
        return game
    game = game.copy()
    game.amend(supplied=tuple(roll for roll in game.record.supplied if roll[0] < moves))
    return next(each for each in game.replay() if len(each.moves) == moves)
