"""Exact odds of a performance."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

DiceFaces = tuple[tuple[int, ...], ...]
"""The faces of each die."""
Odds = tuple[Fraction, Fraction, Fraction]
"""The chance of the low, middle and top level."""


@lru_cache(maxsize=4096)
def before_rolling(dice: DiceFaces, middle: int, top: int, rerolls: int) -> Odds:
    """`middle` and `top` are the notes needed. Re-rolls are used as well as they can be."""
    return _mean([showing(dice, notes, middle, top, rerolls) for notes in product(*dice)])


@lru_cache(maxsize=1 << 14)
def showing(dice: DiceFaces, notes: tuple[int, ...], middle: int, top: int, rerolls: int) -> Odds:
    """The odds with `notes` on the table. A re-roll is taken if it raises the mean level."""
    level = (sum(notes) >= middle) + (sum(notes) >= top)
    options = [(Fraction(level == 0), Fraction(level == 1), Fraction(level == 2))]
    if rerolls:
        options += [rerolling(dice, notes, die, middle, top, rerolls) for die in range(len(dice))]
    return max(options, key=lambda odds: odds[1] + 2 * odds[2])


def rerolling(
    dice: DiceFaces, notes: tuple[int, ...], die: int, middle: int, top: int, rerolls: int
) -> Odds:
    rolls = ((*notes[:die], face, *notes[die + 1 :]) for face in dice[die])
    return _mean([showing(dice, roll, middle, top, rerolls - 1) for roll in rolls])


def _mean(cases: Sequence[Odds]) -> Odds:
    low, middle, top = (
        sum(chances, Fraction()) / len(cases) for chances in zip(*cases, strict=True)
    )
    return low, middle, top


def in_words(odds: Odds) -> str:
    """Whatever can happen gets at least 1%, and the likeliest level takes up the rounding."""
    named = zip(("top", "middle", "low"), reversed(odds), strict=True)
    percents = {level: max(round(100 * chance), 1) for level, chance in named if chance}
    percents[max(percents, key=percents.__getitem__)] += 100 - sum(percents.values())
    return ", ".join(f"{level} {percent}%" for level, percent in percents.items())
