"""A built-in drill's own solution needs no luck, whatever the stand-in values have become."""

from dataclasses import replace
from itertools import product

import pytest

from rehearsal.lesson import DrillRun, drills
from rehearsal.lesson.placeholders import holds
from rehearsal.lesson.plans import resolve
from rehearsal.lesson.scope import Scope

PLAYED = {name: drill for name, drill in drills("luthier").items() if not drill.options}


def solves(drill, game, seat):
    for text in drill.solution:
        for move in resolve(game, seat, [text]):
            game.play(move)
    return holds(drill.solved_when, Scope(game, seat, seat))


@pytest.mark.parametrize("name", PLAYED)
def test_the_solution_works_on_any_deal_and_any_roll(name):
    for seed in range(4):
        run = DrillRun(replace(PLAYED[name], seed=seed))
        dice = run.game.content.dice
        for roll in product((min(dice.white), max(dice.white)), repeat=dice.count):
            game = run.game.copy()
            game.supply("white", *roll)
            assert solves(run.drill, game, run.seat), (seed, roll)
