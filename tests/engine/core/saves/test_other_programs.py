"""A save is the same save after another program, or another version, has touched it harmlessly."""

import json

import pytest

from rehearsal.controller.pages.review import reviewable_seats
from rehearsal.controller.sessions.free_play import before_last_move
from rehearsal.controller.sessions.replay import Replay
from rehearsal.packs.checking import check
from rehearsal_engine import RehearsalError, SaveError, game_names, load
from rehearsal_engine.coach import review
from rehearsal_engine.companions import is_companion_save, load_companion, new_companion
from rehearsal_engine.core.replay_check import positions_of
from tests.engine.core.saves.games import play_one, played

each_game = pytest.mark.parametrize("name", game_names())
each_layout = pytest.mark.parametrize(
    ("encoding", "layout"),
    [
        ("utf-8", {"sort_keys": True}),
        ("utf-8-sig", {"indent": 2}),
        ("utf-16", {"indent": "\t", "sort_keys": True, "ensure_ascii": False}),
    ],
)


def rewrite(path, encoding, layout):
    text = json.dumps(json.loads(path.read_bytes()), **layout) + "\n"
    path.write_text(text, encoding, newline="\r\n")


@each_game
@each_layout
def test_the_same_data_is_the_same_save_even_after_a_rule_change(tmp_path, name, encoding, layout):
    game, path = played(name), tmp_path / "game.json"
    game.moves[0] = "a move that no longer exists"
    game.save(path)
    original = path.read_bytes()
    rewrite(path, encoding, layout)
    load(path).save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == original


@each_game
@each_layout
def test_the_same_data_is_the_same_companion_game(tmp_path, name, encoding, layout):
    session, path = new_companion(name, 7), tmp_path / "game.json"
    session.save(path)
    original = path.read_bytes()
    rewrite(path, encoding, layout)
    assert is_companion_save(path)
    load_companion(path).save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == original


def test_sorting_does_not_hide_an_edit(tmp_path):
    path = tmp_path / "game.json"
    played().save(path)
    save = json.loads(path.read_bytes())
    save["state"]["players"]["blue"]["has"][0] += 1
    path.write_text(json.dumps(save, sort_keys=True))
    with pytest.raises(SaveError, match="edited, and its moves do not lead to its position"):
        load(path)


def test_a_reformatted_save_becomes_the_backup(tmp_path):
    game, path = played(), tmp_path / "game.json"
    game.save(path)
    rewrite(path, "utf-8", {"indent": 2})
    play_one(game).save(path)
    assert len(load(f"{path}.bak").moves) == 30


@each_game
def test_a_version_that_counts_news_differently_still_undoes_and_replays(tmp_path, name):
    game, path = played(name, moves=10_000), tmp_path / "game.json"
    news = game.reveals - before_last_move(game, game.people)[0].reveals
    game.state.chance.reveals += 5
    game.save(path)
    game = load(path)
    earlier, move = before_last_move(game, game.people)
    assert (game.reveals - earlier.reveals, move) == (news, game.moves[-1])
    assert Replay(game).last == len(game.moves)
    assert reviewable_seats(game) == list(game.people)
    assert "Its moves replay to the same position." in check(path).notes


def test_a_game_whose_moves_lead_elsewhere_is_not_reviewed():
    game = played()
    game.state.players["blue"].has[0] += 1
    assert positions_of(game) is None
    with pytest.raises(RehearsalError, match="no longer lead"):
        review(game, "blue")


@each_game
def test_a_companion_game_with_one_changed_figure_is_refused(tmp_path, name):
    path = tmp_path / "game.json"
    new_companion(name, 7).save(path)
    path.write_bytes(path.read_bytes().replace(b'"seed":7', b'"seed":8'))
    with pytest.raises(SaveError, match="damaged or was edited"):
        load_companion(path)
