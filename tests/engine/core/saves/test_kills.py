from rehearsal_engine import game_names
from scripts.kill_test import Run, kill_test, verdict, whole_game


def test_a_kill_loses_at_most_the_move_in_flight():
    verdicts = kill_test(game_names(), kills=2, seed=1)
    assert verdicts.total() == 2
    assert not [text for text in verdicts if text.startswith("FAILED")]


def test_the_kill_test_notices_a_lost_move(tmp_path):
    positions, save = whole_game("luthier", 1), tmp_path / "game.json"
    positions[10].save(save)
    assert verdict(Run(11, True, 0, 0), save, positions) == "lost the move in flight"
    assert verdict(Run(12, True, 0, 0), save, positions).startswith("FAILED")
