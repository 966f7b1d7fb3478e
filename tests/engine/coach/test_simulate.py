"""`rehearsal simulate`."""

import json
import sys

import pytest

from rehearsal.cli import main
from rehearsal_engine import SetupError
from rehearsal_engine.coach.simulation import simulate, wilson
from tests.engine.coach.positions import GAMES


def run(capsys, *flags):
    assert main(["simulate", *flags, "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    result = json.loads(printed.out)
    assert result.pop("seconds") > 0
    return result


@pytest.mark.parametrize(
    ("name", "player"), [("luthier", "random"), ("luthier", "greedy"), ("bruges", "coach")]
)
def test_a_seed_gives_one_result_whatever_the_core_count(capsys, name, player):
    flags = (name, "--games", "3", "--seed", "5", "--player", player)
    alone = run(capsys, *flags, "--jobs", "1")
    assert run(capsys, *flags, "--jobs", "2") == alone
    assert (alone["games"], alone["win_rate"]) == (3, alone["wins"] / 3)
    assert alone["decisions"] > 100


def test_neighbouring_seeds_share_no_games():
    one, two = simulate("luthier", 1, 1, "random"), simulate("luthier", 1, 2, "random")
    both = simulate("luthier", 2, 1, "random", jobs=1)
    assert both.mean_ai_score * 2 != one.mean_ai_score + two.mean_ai_score


@pytest.mark.parametrize("name", GAMES)
def test_greedy_far_outscores_random(name):
    greedy, random = (simulate(name, 8, 1, player, jobs=1) for player in ("greedy", "random"))
    assert greedy.mean_score > 1.4 * random.mean_score
    assert random.wins == 0


def test_a_harder_setting_gives_the_ai_more_in_the_same_games(capsys):
    flags = ("luthier", "--games", "4", "--jobs", "1", "--difficulty")
    easy, normal, hard = (run(capsys, *flags, each) for each in ("first-game", "normal", "hard"))
    assert easy["mean_ai_score"] < normal["mean_ai_score"] < hard["mean_ai_score"]


def test_a_terminal_gets_a_progress_bar_that_is_cleared(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "luthier", "--games", "2", "--jobs", "1"]) == 0
    printed = capsys.readouterr()
    assert "1/2 games" in printed.err
    assert printed.err.endswith("\r\x1b[K")
    assert "Won 0 of 2 games: 0.0% (95% interval 0.0% to 65.8%)" in printed.out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["chess"], "no game called 'chess'"),
        (["luthier", "--difficulty", "brutal"], "Choose from: first-game, normal, hard"),
        (["luthier", "--extra-goals", "99"], "extra goals, not 99"),
        (["luthier", "--pack", "no-such-pack"], "no-such-pack"),
    ],
)
def test_bad_input_is_named_on_standard_error(capsys, flags, cause):
    assert main(["simulate", *flags]) == 1
    printed = capsys.readouterr()
    assert cause in printed.err
    assert printed.out == ""


def test_programs_get_the_same_checks():
    with pytest.raises(SetupError, match="no player 'clever'"):
        simulate("luthier", 1, 1, "clever")
    with pytest.raises(SetupError, match="at least 1 game"):
        simulate("luthier", 0, 1)


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
