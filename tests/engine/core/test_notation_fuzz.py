"""Whatever is typed, the parser gives a legal move or an IllegalMove, and changes nothing."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rehearsal_engine import IllegalMove, game_names, new_game

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=200)
ODD = [
    "+",
    "++1",
    "-1",
    "0",
    "9" * 40,
    "²",
    "٣",
    "ß",
    "İ",
    "[/b]",
    "\0",
    "\ud800",
    "the",
    "$",
    "\n",
]
GAMES = pytest.mark.parametrize("name", game_names())


@cache
def positions(name):
    found = []
    for players in (1, 3):
        game, rng = new_game(name, players, players), random.Random(players)
        while not game.over:
            found.append(game.copy())
            game.play(rng.choice(game.legal_moves()))
    return found


@cache
def vocabulary(name):
    moves = (move for game in positions(name) for move in game.legal_moves())
    return sorted({word for move in moves for word in move.split()}) + ODD


def check(game, text):
    before = game.rules.copy(game.state)
    try:
        assert game.parse(text) in game.legal_moves()
    except IllegalMove as error:
        assert str(error).strip()
    assert game.state == before


@GAMES
@SEEDED
@given(index=st.integers(0, 10_000), text=st.text(max_size=400))
def test_any_text(name, index, text):
    games = positions(name)
    check(games[index % len(games)], text)


@GAMES
def test_the_games_own_words_jumbled(name):
    rng, words = random.Random(1), vocabulary(name)
    for game in positions(name):
        typed = rng.choice(game.legal_moves()).split()
        typed[rng.randrange(len(typed))] = rng.choice(words)
        check(game, " ".join(typed))
        check(game, " ".join(word[: rng.randint(1, 9)] for word in rng.sample(words, 3)))


@GAMES
def test_a_move_reads_back_in_any_case_and_spacing(name):
    rng = random.Random(2)
    for game in positions(name):
        move = rng.choice(game.legal_moves())
        text = "".join(rng.choice((char, char.upper())) for char in move)
        assert game.parse(f" {text.replace(' ', rng.choice(('  ', chr(160), chr(9))))}.") == move


@GAMES
def test_a_refused_move_is_never_played_as_another(name):
    for game in positions(name):
        for move, _ in game.refusals()[:2]:
            with pytest.raises(IllegalMove):
                game.parse(str(move))
