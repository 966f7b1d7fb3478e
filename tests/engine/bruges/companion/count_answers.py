"""Counts answers and keys a round: `python -m tests.engine.bruges.companion.count_answers`."""

import pytest

from rehearsal_engine.companions import new_companion
from tests.engine.bruges.companion.onlooker import Onlooker, record
from tests.engine.bruges.companion.quick_onlooker import QuickOnlooker


def beside(mode, seed, players=1, **variants):
    seen = record(pytest.MonkeyPatch(), players, seed, **variants)
    onlooker = QuickOnlooker if mode == "quick" else Onlooker
    return onlooker(seen, new_companion("bruges", seed, mode=mode, **variants))


def a_round(mode, games, **variants):
    """Means over first solo games with nothing typed beforehand, final scoring included."""
    answers = keys = rounds = 0
    for seed in range(games):
        onlooker = beside(mode, seed, **variants)
        onlooker.finish()
        answers, keys = answers + len(onlooker.asked), keys + onlooker.keys
        rounds += onlooker.seen.game.state.round
    return answers / rounds, keys / rounds


if __name__ == "__main__":
    for mode, inn in (("quick", False), ("quick", True), ("full", False)):
        answers, keys = a_round(mode, 40, inn=inn)
        print(f"{mode}{' with the Inn' * inn}: {answers:.1f} answers and {keys:.0f} keys a round")
