import pytest

from rehearsal.controller.frame import build_scene
from rehearsal_engine import new_game
from rehearsal_engine.coach import hint
from tests.engine.luthier.invented_cards import play_games, write_pack


@pytest.mark.parametrize("seed", range(4))
def test_games_on_invented_cards_pass_the_checker_and_end(seed, tmp_path):
    for game in play_games(tmp_path, seed, thorough=seed == 1):
        assert game.over
        assert "ability" in {entry["kind"] for entry in game.view("blue")["log"]}


def test_the_board_and_the_coach_cope_with_invented_cards(tmp_path):
    game, hinted = new_game("luthier", 1, 4, pack=write_pack(tmp_path, 4)), set()
    while not game.over:
        assert build_scene(dict(game.view("blue", len(game.log)))).panels
        if game.pending.kind in {"ability", "choose"} - hinted:
            hinted.add(game.pending.kind)
            assert hint(game).move in game.legal_moves()
        game.play(game.rules.greedy(game))
    assert hinted == {"ability", "choose"}
