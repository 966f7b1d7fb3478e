"""What a lesson can name holds nothing that its viewer's view hides."""

import random

import pytest

from rehearsal.lesson.game_hooks import facts
from rehearsal_engine import ONLOOKER, new_game


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("name", ["luthier", "bruges"])
def test_dealing_the_hidden_things_again_changes_no_fact(name, players):
    game, choose = new_game(name, players, seed=3), random.Random(3).choice
    while not game.over:
        if len(game.moves) % 4 == 0:
            for viewer in (*game.people, ONLOOKER):
                twin = game.resampled(viewer, len(game.moves))
                twin.log, twin.record = game.log, game.record
                assert facts(twin, viewer) == facts(game, viewer)
        game.play(choose(game.legal_moves()))
