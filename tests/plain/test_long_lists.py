import re

import pytest

from rehearsal.controller.frame import build_scene
from rehearsal.plain.telling import LISTED, choices_in_brief
from rehearsal.scene.in_words import panel
from rehearsal_engine import new_game
from tests.engine.luthier.positions import at


def long_lists(name):
    game = new_game(name, 1, 7)
    while not game.over:
        if len(game.legal_moves()) > LISTED:
            yield game.view(game.to_move)["moves"]
        game.play(game.rules.greedy(game))


@pytest.mark.parametrize("name", ["luthier", "bruges"])
def test_every_move_and_warning_of_a_long_list_is_told_under_its_own_number(name):
    lists = list(long_lists(name))
    assert lists
    for moves in lists:
        *lines, _ = choices_in_brief(moves)
        told, ways = [], []
        for line in lines:
            found = re.match(r"(\d+)(?: (?:to|and) (\d+))?\. (.*?)(?:\.? Warning.*|\.?)$", line)
            assert int(found[1]) == len(told) + 1
            if not found[2]:
                assert found[3].startswith(moves[len(told)]["label"])
                told.append(", ".join(moves[len(told)]["path"]))
                continue
            kind = moves[len(told)]["path"][0]
            listed = found[3].removeprefix(f"{kind}: ")
            ways = ways if listed == "the same choices" else listed.split("; ")
            told += [f"{kind}, {way}" for way in ways]
            assert int(found[2]) == len(told)
        assert told == [", ".join(move["path"]) for move in moves]
        assert all(move["warning"] in "\n".join(lines) for move in moves)


def test_a_choice_among_requirements_is_clear_by_ear():
    game = at("salon", row=("druschetzky", "liszt"), money=9)
    said = "\n".join(panel(build_scene(game.view("blue")).panel_at("salon")))
    assert "percussion, and either winds or percussion" in said
    detail = game.rules.choice(game, game.parse("take liszt")).detail
    assert "instrument, and either a Romantic performance or a keyboard repair" in detail
