"""In random positions, a phrase plays the move that it was made from, or nothing."""

import random
import re
from functools import cache

import pytest

from rehearsal_engine import AmbiguousMove, IllegalMove, UnknownMove, game_names, new_game
from rehearsal_engine.core.state import Task
from tests.engine.luthier.positions import bare_table, equip, run

GAMES = pytest.mark.parametrize("name", game_names())
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
PADDING = ("{}", "ok, {} please", "I think I'll {}", "let's {} now", "{}, thanks")
DENIALS = ("don't {}", "do not {}", "never {}", "I won't {}", "anything but {}", "avoid {}")
DOUBTS = ("{}?", "should I {}", "what if I {}", "can I {}", "maybe {}", "undo {}", "{} tomorrow")


@cache
def positions(name):
    game, rng, found = new_game(name, 2, 4), random.Random(4), []
    while not game.over:
        move = rng.choice(game.legal_moves())
        found.append((game.copy(), move, game.rules.choice(game, move).label))
        game.play(move)
    return found


def played(game, text):
    try:
        return game.parse(text)
    except IllegalMove:
        return None


def with_typo(text, rng):
    long = list(re.finditer(r"[a-z]{6,}", text))
    if not long:
        return text
    word = rng.choice(long)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    slip = rng.choice((text[at + 1], text[at + 1] + text[at], text[at] + text[at : at + 2]))
    return text[:at] + slip + text[at + 2 :]


@GAMES
def test_a_mangled_move_is_never_another_and_is_mostly_understood(name):
    rng, understood = random.Random(1), 0
    for game, move, label in positions(name):
        text = re.sub(r"(?<![\w$+-])\d\b(?!\+)", lambda n: NUMBERS[int(n[0])], label)
        text = rng.choice(PADDING).format(with_typo(text, rng))
        found = played(game, text)
        assert found in (move, None), text
        understood += found == move
    assert understood > 0.8 * len(positions(name))


@GAMES
def test_a_denied_or_doubted_move_is_not_played(name):
    rng = random.Random(2)
    for game, move, label in positions(name):
        said = rng.choice((move, label))
        assert played(game, text := rng.choice(DOUBTS).format(said)) is None, text
        found = played(game, text := rng.choice(DENIALS).format(said))
        assert found is None or (move, found) == ("advance", "stay"), text


@GAMES
def test_the_words_of_another_position_play_only_the_same_move(name):
    rng = random.Random(3)
    for game, _, _ in positions(name):
        alike = [each for each in positions(name) if each[0].pending.kind == game.pending.kind]
        _, move, _ = rng.choice(alike)
        found = played(game, text := f"ok let's {move} now")
        assert found is None or set(re.split("[ -]", move)) <= set(re.split("[ -]", found)), text


@GAMES
def test_two_moves_at_once_play_neither(name):
    rng = random.Random(4)
    for game, move, _ in positions(name):
        other = rng.choice(game.legal_moves())
        if other != move:
            assert played(game, text := f"{move} or {other}") is None, text


@pytest.fixture
def market():
    game = bare_table()
    equip(game, money=9, metal=1, wood=0, animal=0)
    return run(game, Task("market", game.seats[0]))


def test_a_price_is_never_taken_for_an_amount(market):
    most = [move for move in market.legal_moves() if move.startswith("buy") and "wood" in move][-1]
    price = re.search(r"\$(\d+)", market.rules.choice(market, most).label)[1]
    assert played(market, f"buy {price} wood") is None


def test_wanting_a_thing_never_sells_it(market):
    assert played(market, "I want metal") != "sell 1 metal"


def test_moves_that_fit_alike_are_named_in_words(market):
    with pytest.raises(AmbiguousMove, match=r"“Buy 1 wood for \$\d”.*“Buy 2 wood for \$\d”"):
        market.parse("purchase some timber")


def test_a_ruled_out_move_gets_the_engines_reason(market):
    with pytest.raises(IllegalMove, match="You have 1 metal"):
        market.parse("let's sell two metal")


def test_a_question_is_not_understood_as_a_move(market):
    with pytest.raises(UnknownMove, match="question"):
        market.parse("hire?")


def test_a_person_is_hired_by_name():
    game, move, label = next(each for each in positions("bruges") if each[1].verb == "recruit")
    assert game.parse(label.replace("Recruit", "hire")) == move
