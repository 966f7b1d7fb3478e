"""The count that stops an undo rises when someone learns something, and only then."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.core.state import Task
from tests.engine.luthier.positions import at, bare_table, equip, resolve, run


def reveals(game, move):
    before = game.reveals
    game.play(move)
    return game.reveals > before


@pytest.mark.parametrize(("players", "news"), [(1, False), (2, True)])
def test_setup_cards_are_news_when_they_turn_up_before_other_people(players, news):
    game = new_game("luthier", players, seed=1)
    game.state.players["blue"].dealt = ("guadagnini", "caccini", "cello", "g1", "g2", "g3")
    run(game, Task("family", "blue"))
    moves = ("family guadagnini", "patron caccini", "space left", "instrument cello", "goal g1")
    assert [reveals(game, move) for move in moves] == [news, news, False, news, False]


def test_the_end_of_the_game_shows_the_goals():
    game = bare_table()
    game.state.round = game.content.numbers.rounds
    resolve(game)
    assert [reveals(game, "pass"), reveals(game, "pass")] == [False, True]
    assert game.over


@pytest.mark.parametrize("cards_left", [False, True])
def test_a_refill_is_news_only_if_it_turns_up_a_card(cards_left):
    game = bare_table()
    decks = game.state.decks
    decks.update({deck: () for deck in decks if not (cards_left and deck == "guild")})
    resolve(game).play("pass")
    assert reveals(game, "pass") == cards_left
    assert game.state.round == 2


def test_a_search_is_news_even_if_it_finds_nothing():
    game = at("guild", money=20)
    game.state.decks["guild"] = ("bassoon",)
    assert reveals(game, "search strings")


@pytest.mark.parametrize(("unseen", "news"), [((), False), (("cello",), True)])
def test_benching_a_card_is_news_unless_the_table_has_seen_it(unseen, news):
    game = bare_table()
    equip(game, hand=("cello",), unseen=unseen)
    assert reveals(run(game, Task("round")), "bench cello") == news
