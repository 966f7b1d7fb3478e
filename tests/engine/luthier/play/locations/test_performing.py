from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rehearsal_engine import SetupError, load
from rehearsal_engine.luthier.play import odds
from tests.engine.luthier.positions import at, holds, play, reading, refusal

WHITE = (0, 1, 1, 2, 2, 3)


def performing(skill, *rolls, **fields):
    """P5 is middle at 7 and top at 11."""
    game = at("perform", skill, row=["p5"], **fields)
    game.supply("white", *rolls)
    return play(game, "perform p5")


def test_a_low_performance_places_no_token():
    game = performing(3, 0, 3)
    assert game.state.first_chairs == {}
    assert "p5" in game.state.discards


def test_the_middle_level_pays_and_takes_a_chair_of_the_era():
    game = performing(3, 2, 2)
    assert holds(game) == {"money": 2}
    assert "not a Romantic chair" in refusal(game, "chair natural-horn")
    assert holds(play(game, "chair natural-trumpet")) == {"money": 2, "metal": 1}


def test_abilities_and_inspiration_add_to_the_total():
    game = performing(3, 1, 3, powers={"perform_bonus": 2}, inspiration=3)
    assert game.legal_moves() == ["inspire 0", "inspire 2"]
    assert holds(play(game, "inspire 2")) == {"money": 2, "prestige": 2, "inspiration": 1}
    assert game.state.players["blue"].top_performances == 1


@pytest.mark.parametrize("rerolls", [1, 2])
def test_each_reroll_replaces_one_die(rerolls):
    game = performing(3, 0, 2, *[1] * (rerolls - 1), 3, powers={"rerolls": rerolls})
    play(game, *["reroll 1"] * rerolls)
    assert ("performed", "blue", "p5", 8, "middle") in game.log


def test_keeping_the_dice_ends_the_rerolls():
    assert play(performing(3, 2, 2, powers={"rerolls": 2}), "keep").pending.kind == "chair"


def test_the_black_die_replaces_a_white_one_and_the_purple_die_adds_goods():
    game = at("perform", 1, row=["p5"], powers={"black_dice": 1, "purple_die": 1})
    black = max(game.content.dice.black)
    for die, face in (("black", black), ("white", 0), ("purple", 1)):
        game.supply(die, face)
    play(game, "perform p5")
    assert ("rolled", "blue", black, 0) in game.log
    assert game.holdings("blue")["animal"] == game.content.dice.purple[0].materials[0] > 0


def test_a_roll_that_the_die_cannot_show_is_refused():
    with pytest.raises(SetupError, match="cannot show 7"):
        at("perform").supply("white", 7)


def test_the_odds_match_playing_out_every_roll():
    levels = Counter()
    for rolls in product(WHITE, WHITE):
        log = performing(6, *rolls).log
        levels[next(event[4] for event in log if event[0] == "performed")] += 1
    played = tuple(Fraction(levels[level], 36) for level in ("low", "middle", "top"))
    assert odds.before_rolling((WHITE, WHITE), 1, 5, 0) == played
    detail = reading(at("perform", 6, row=["p5"], inspiration=2), "perform p5").detail
    assert detail.startswith(
        "Odds (stand-in): top 14%, middle 83%, low 3%. With your 2 inspiration: top 64%, middle 36%"
    )


def test_the_odds_of_a_reroll():
    """Six notes need two threes: roll both, or roll one and re-roll the other."""
    top = Fraction(1, 36) + Fraction(10, 36) * Fraction(1, 6)
    assert odds.before_rolling((WHITE, WHITE), 0, 6, 1) == (0, 1 - top, top)


def test_a_reroll_used_before_a_save_stays_used(tmp_path):
    game = play(performing(3, 0, 1, 1, powers={"rerolls": 1}, inspiration=3), "reroll 1")
    game.save(tmp_path / "game.json")
    assert load(tmp_path / "game.json").legal_moves() == ["inspire 0", "inspire 2"]


def test_a_middle_performance_does_not_count_as_a_top_one():
    blue = performing(3, 2, 2).state.players["blue"]
    assert (blue.done, blue.top_performances) == (("p5",), 0)


@pytest.mark.parametrize(
    ("chances", "told"),
    [
        ((1, 151, 64), "top 30%, middle 69%, low 1%"),
        ((0, 1, 215), "top 99%, middle 1%"),
        ((0, 0, 216), "top 100%"),
    ],
)
def test_odds_in_words_add_up_and_hide_nothing_that_can_happen(chances, told):
    assert odds.in_words(tuple(Fraction(each, 216) for each in chances)) == told
