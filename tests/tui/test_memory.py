"""A remembered drawing is the one that would have been drawn afresh."""

import random

from rehearsal.controller.frame import build_scene
from rehearsal.scene import memory
from rehearsal_engine import ONLOOKER, new_game


def test_no_seat_is_shown_what_was_remembered_for_another(monkeypatch):
    game, chance, views = new_game("luthier", players=3, seed=5), random.Random(5), []
    while not game.over:
        game.play(chance.choice(game.legal_moves()))
        if len(game.moves) % 12 == 0:
            views += [game.view(seat, len(game.log)) for seat in (*game.seats, ONLOOKER)]
    recalled = [build_scene(view) for view in views]
    monkeypatch.setattr(memory, "_key", lambda _: object())
    assert recalled == [build_scene(view) for view in views]
