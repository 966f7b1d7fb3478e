"""A question is told from a move or an answer."""

import random

import pytest

from rehearsal.reference import is_question
from rehearsal_engine import new_game

QUESTIONS = """
    apprentices?
    buy wood ?
    What does the Salon do
    whats a first chair
    ok so how do I get money
    wait, why can't I rough
    can I go shopping before I place workers
    do unfinished instruments lose me points
    do apprentices come back
    do I have to pass
    does the bot pay
    is there a hand limit
    in what order do we act
    explain patience
    if someone grabs a card does a new one come out
    my patron left, what happens now
    if I pass how many turns do I lose
"""
OTHERS = """
    ?
    why
    do
    do it
    do the repair
    do a performance
    do the strings repair
    do repair r11
    done
    yes
    0 2 i
    Chopin, van Swieten, Liszt
    buy three animal
    send 5 to perform with an apprentice
    I will take the cello
    can you buy two wood
    could I have the cello please
    take whatever is cheapest
    canal poet left
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.mark.parametrize("text", lines(QUESTIONS))
def test_a_question_is_one_with_or_without_its_mark(text):
    assert is_question(text)


@pytest.mark.parametrize("text", ["", "  ", *lines(OTHERS)])
def test_a_move_a_command_or_an_answer_is_none(text):
    assert not is_question(text)


@pytest.mark.parametrize("name", ["luthier", "bruges"])
def test_no_legal_move_is_a_question(name):
    game, chance, moves = new_game(name, 2, 1), random.Random(1), set()
    while not game.over:
        moves.update(map(str, game.legal_moves()))
        game.play(chance.choice(game.legal_moves()))
    assert len(moves) > 100
    assert not any(map(is_question, moves))
