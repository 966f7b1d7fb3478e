"""What a review says besides mistakes: a player's habits, and their best move."""

from collections.abc import Collection, Iterator
from threading import Event
from typing import NamedTuple

from rehearsal_engine.coach.rollouts import Futures, Gap
from rehearsal_engine.coach.verdicts import SLIGHT, SURE
from rehearsal_engine.core.coaching import Habit
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.replay_check import positions_of

QUICK_SAMPLES, LONG_SAMPLES, RECHECKED = 3, 24, 4


class Praise(NamedTuple):
    round: int
    played: str
    obvious: str
    """The label of the quick player's move, which it beat."""
    gain: float


def habits(game: AnyGame, seat: str) -> dict[Habit, list[str]]:
    """Each habit that the game's coach knows, with a sentence for each time that it showed."""
    coaching = game.rules.coaching()
    found: dict[Habit, list[str]] = {habit: [] for habit in coaching.habits}
    for habit, text in coaching.slips(game, seat):
        found[habit].append(text)
    return found


def gap(
    game: AnyGame,
    move: Move,
    other: Move,
    cancelled: Event | None = None,
    count: int = LONG_SAMPLES,
) -> Gap:
    futures = Futures(game, cancelled)
    futures.dealt = count  # so that a second look is not flattered by the first one's deals
    return futures.compare(move, other, count, futures.coaching.work * count // LONG_SAMPLES).gap


def best_own_move(
    game: AnyGame, seat: str, helped: Collection[int] = (), cancelled: Event | None = None
) -> Praise | None:
    """The move that most clearly beat the obvious one. `helped` numbers moves to leave out."""
    surprises = [each for each in _surprises(game, seat) if len(each[0].moves) not in helped]
    surprises.sort(key=lambda each: -gap(each[0], each[1], each[2], cancelled, QUICK_SAMPLES).mean)
    clear = []
    for position, played, obvious in surprises[:RECHECKED]:
        found = gap(position, played, obvious, cancelled)
        if found.mean >= max(2 * SLIGHT, SURE * found.error):
            first, second = (position.rules.choice(position, m).label for m in (played, obvious))
            clear.append(Praise(position.state.round, first, second, found.mean))
    return max(clear, key=lambda each: each.gain, default=None)


def _surprises(game: AnyGame, seat: str) -> Iterator[tuple[AnyGame, Move, Move]]:
    for position, text in zip(positions_of(game) or (), game.moves, strict=False):
        if position.to_move == seat:
            played, obvious = position.parse(text), position.rules.greedy(position)
            if played != obvious and played in position.legal_moves():
                yield position, played, obvious
