"""The chance of rolling enough notes. Rougher than `odds`, and fast enough for every move.

Re-rolls aim at one total only, so the chances of two levels can both be a little high.
"""

from functools import lru_cache
from itertools import product

from rehearsal_engine.luthier.play.odds import Dice


@lru_cache(maxsize=4096)
def chance(dice: Dice, needed: int, rerolls: int) -> float:
    if needed <= 0 or needed > sum(map(max, dice)):
        return float(needed <= 0)
    rolls = [showing(dice, notes, needed, rerolls) for notes in product(*dice)]
    return sum(rolls) / len(rolls)


@lru_cache(maxsize=1 << 14)
def showing(dice: Dice, notes: tuple[int, ...], needed: int, rerolls: int) -> float:
    if sum(notes) >= needed or not rerolls:
        return float(sum(notes) >= needed)
    return max(rerolling(dice, notes, die, needed, rerolls) for die in range(len(dice)))


def rerolling(dice: Dice, notes: tuple[int, ...], die: int, needed: int, rerolls: int) -> float:
    rolls = ((*notes[:die], face, *notes[die + 1 :]) for face in dice[die])
    return sum(showing(dice, roll, needed, rerolls - 1) for roll in rolls) / len(dice[die])
