"""Whether one move beats another, and how. Hints and the review both ask here, so they agree."""

from collections import Counter
from collections.abc import Sequence
from math import hypot
from threading import Event
from typing import NamedTuple

from rehearsal_engine.coach.rollouts import Comparison, Futures, Gap
from rehearsal_engine.core.coaching import Coaching
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed

SLIGHT = 0.5
"""A gap of fewer points than this is not worth a learner's worry."""
SURE = 2.0
"""A gap is clear if it is still more than slight without this many standard errors."""
SAMPLES = 24
FIRST_DEAL = 5000
"""Apart from the deals of the search, which would flatter the move that they picked out."""
TRADE_OFF = 3.0
SEEN = 0.7
"""A difference on the board is named only if it averages this much."""


class Verdict(NamedTuple):
    comparison: Comparison
    signs: str
    """How the gain shows on the board, to follow a comma. It may be empty."""
    doubted: bool = False
    """The gain was clear with good play after the move, and these figures are for plainer play."""
    lead_error: float = 0.0
    """What more deals would not put right: see `Coaching.lead_error`."""

    @property
    def points(self) -> float:
        return self.comparison.gap.mean

    @property
    def clear(self) -> bool:
        return self.points - SURE * self.comparison.gap.error >= SLIGHT

    @property
    def sure(self) -> bool:
        """Clear even if the positions were misjudged. Only such a gain is given as a figure."""
        return self.points - SURE * hypot(self.comparison.gap.error, self.lead_error) >= SLIGHT

    @property
    def level(self) -> bool:
        """Close, and not by way of a large gain here for a large loss there."""
        parts = self.comparison.parts.values()
        small = max(map(abs, parts), default=0) < TRADE_OFF
        return is_level(self.comparison.gap) and small and not self.doubted

    def against(self, rival: str) -> str:
        gain = f"It should beat {rival} by about {counted(max(round(self.points), 1), 'point')}"
        if not self.sure:
            gain = f"It is probably better than {rival}"
        return f"{gain}, {self.signs}." if self.signs else f"{gain}."


def is_level(gap: Gap) -> bool:
    """Shown to be close, which is more than not being clear."""
    return abs(gap.mean) + gap.error / 2 < 2 * SLIGHT


def verdict(game: AnyGame, move: Move, other: Move, cancelled: Event | None = None) -> Verdict:
    """It depends only on the two moves, and on what the seat to move can see.

    A learner may not follow a move up as the quick player does. So a clear gain is measured again
    with the greedy player's follow-up, and the smaller figure stands. In a solo game, where there
    is time, a figure must also survive a few games played to the final score.
    """
    futures = Futures(game, cancelled)
    futures.dealt = FIRST_DEAL
    first = _measure(futures, move, other)
    if not first.clear:
        return first
    futures.player = game.rules.greedy
    second = _measure(futures, move, other)
    found = second._replace(doubted=True) if second.points < first.points else first
    if found.sure and found.lead_error and len(game.people) == 1:
        to_the_end = Futures(game, cancelled, Coaching())
        to_the_end.dealt = futures.dealt
        played = to_the_end.compare(move, other, SAMPLES, futures.coaching.work).gap.mean
        return found._replace(lead_error=max(found.lead_error, found.points - played))
    return found


def _measure(futures: Futures, move: Move, other: Move) -> Verdict:
    ends = futures.ends(move, other, SAMPLES, futures.coaching.work // 2)
    found = futures.comparison(ends)
    error = futures.coaching.lead_error(futures.game)
    return Verdict(found, _signs(futures, ends, found.gap.mean), lead_error=error)


def _signs(futures: Futures, ends: Sequence[tuple[AnyGame, AnyGame]], gain: float) -> str:
    """The one or two tallies that gain most, if they account for a fair part of `gain`."""
    tallies, seat = futures.coaching.tallies, futures.seat
    gains: Counter[tuple[str, float]] = Counter()
    for ours, theirs in ends:
        gains.update(tallies(ours, seat))
        gains.subtract(tallies(theirs, seat))
    means = {tally: total / len(ends) for tally, total in gains.items()}
    ranked = sorted(
        (
            (mean * worth, words, round(mean))
            for (words, worth), mean in means.items()
            if mean > SEEN
        ),
        reverse=True,
    )
    named = [
        words.format(count, s="s" * (count > 1))
        for points, words, count in ranked[:2]
        if points >= max(ranked[0][0], gain) / 4
    ]
    when = "at the end" if ends[0][0].over else "as next round begins"
    return f"with {listed(named)} {when}" if named else ""
