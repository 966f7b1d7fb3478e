import json
from itertools import cycle

import pytest

from rehearsal.controller.frame import build_scene
from rehearsal_engine import new_game
from rehearsal_engine.coach import hint
from rehearsal_engine.companions import new_companion
from rehearsal_engine.luthier.model.vocabulary import FAMILIES, Primary
from tests.engine.luthier.companion.real_box import Owner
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


@pytest.mark.parametrize("seed", range(3))
def test_the_companion_scores_as_the_engine_with_primaries_from_a_pack(seed, tmp_path):
    wanted = cycle(Primary.phrases()[len(FAMILIES) :])
    patrons = {key: {"primary": next(wanted)} for key in new_game("luthier").content.patrons}
    (tmp_path / "pack.yaml").write_text("game: luthier\nname: Choosy\n")
    (tmp_path / "patrons.yaml").write_text(json.dumps(patrons))
    owner = Owner(new_game("luthier", pack=tmp_path).content, seed)
    session = new_companion("luthier", seed, pack=tmp_path)
    while not session.over:
        session.answer(owner.answer(session))
    assert session.state.result == owner.game.rules.breakdown(owner.game)["ai"]
