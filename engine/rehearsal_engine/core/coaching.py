"""What the coach asks of a game, as its `Rules.coaching`. The defaults need only `Rules`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move

Future = Iterator[tuple[AnyGame, Move | None]]
"""One way the game could go on: the game, changed in place, with the move about to be played.

It ends with None for the move.
"""


class Reasons(NamedTuple):
    """Why a move is good. The coach finds its own words for any that is empty."""

    theme: str = ""
    """What to think about, without giving the move away."""
    where: str = ""
    why: str = ""


class Habit(NamedTuple):
    """A kind of slip that a review counts."""

    name: str
    advice: str
    drill: str
    """The id of the drill that practises it."""


class Deed(NamedTuple):
    """Something that a seat does, as a step of a plan."""

    what: str
    """An order, such as “finish the Oboe”. Deeds with the same words are the same step."""
    purpose: str
    """It reads after `what`, and may be empty."""
    round: int
    weight: int
    """A plan has room only for the weightiest."""
    card: str = ""
    serves: str = ""
    """Whom `purpose` names, if anyone."""


Tallies = dict[tuple[str, float], int]
"""Counts that a player can check, each under its words and about what one is worth in points.

The words are like “{} more house{s}”, and more is always better.
"""


class Coaching:
    habits: tuple[Habit, ...] = ()
    width = 5
    """The most moves to compare."""
    samples = 12
    """The most futures to try a move in."""
    work = 2500
    """The moves to play out for one decision. The future under way is always finished."""
    trust = 2.0
    """The head start of the shortlist's first move, in points over all its futures together."""
    plan_rounds = 1
    """How many times `far_enough` a plan looks ahead in a solo game. At a table, once."""

    def shortlist(self, game: AnyGame) -> list[Move]:
        """The moves worth searching, likeliest first."""
        first = game.rules.greedy(game)
        others = [move for move in game.legal_moves() if move != first]
        stride = max(len(others) // (self.width - 1), 1)
        return [first, *others[::stride]][: self.width]

    def quick_move(self, game: AnyGame) -> Move:
        """How every seat plays in a future."""
        return game.rules.greedy(game)

    def head_starts(self, game: AnyGame, moves: Sequence[Move]) -> dict[Move, float]:
        """What is believed of `moves` before any search, in points over all their futures."""
        return {moves[0]: self.trust}

    def far_enough(self, start: AnyGame, game: AnyGame) -> bool:
        """Whether a future that began at `start` can be judged here, before the game's end."""
        return False

    def standing(self, game: AnyGame) -> dict[str, int]:
        """The scores that a review charts. They must end on the final scores."""
        return game.scores()

    def lead(self, game: AnyGame, seat: str) -> dict[str, float]:
        """How far `seat` can expect to finish ahead, split by what a player would call it."""
        scores = game.scores()
        rivals = max(score for each, score in scores.items() if each != seat)
        return {"your own score": scores[seat], "your opponent's score": -rivals}

    def lead_error(self, game: AnyGame) -> float:
        """How far `lead` may misjudge two futures of `game`, however many deals are tried."""
        return 0.0

    def reasons(self, game: AnyGame, move: Move, futures: Iterator[Future]) -> Reasons:
        """`game` holds no secret of another seat; `futures` follow from `move`."""
        return Reasons()

    def slips(self, game: AnyGame, seat: str) -> Iterator[tuple[Habit, str]]:
        """Each time that one of `habits` showed in a finished game, with a sentence about it."""
        return iter(())

    def plans_at(self, game: AnyGame) -> bool:
        """Whether the decision is big enough for its hint to state the plan."""
        return False

    def deeds(self, game: AnyGame, seat: str, since: int, round_: int) -> Iterable[Deed]:
        """What `seat` has done from event `since` of the log on, which was in `round_`."""
        return ()

    def obstacle(self, game: AnyGame, deed: Deed) -> str:
        """What the seat to move can see to be in the way of a deed, as a clause, if anything."""
        return ""

    def tallies(self, game: AnyGame, seat: str) -> Tallies:
        return {("{} more point{s} of your own", 1): game.scores()[seat]}

    def alike(self, move: Move, other: Move) -> bool:
        """Whether two moves are so close that naming one as the other's rival teaches little."""
        return False
