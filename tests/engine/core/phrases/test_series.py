import pytest

from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal_engine import Game, IllegalMove, new_game
from rehearsal_engine.core.phrases.reading import Reading
from rehearsal_engine.core.phrases.series import parse_series
from rehearsal_engine.luthier.model.tasks import Task
from tests.engine.luthier.positions import bare_table, equip, run


@pytest.fixture
def turn():
    game = bare_table()
    equip(game, money=14, metal=1, wood=0, animal=0, apprentices=0)
    return run(game, Task("turn", game.seats[0]))


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("market", ["market"]),
        ("buy three animal", ["market", "buy 3 animal"]),
        ("buy three animal, please", ["market", "buy 3 animal"]),
        ("hire 3 apprentices", ["market", "hire", "hire", "hire"]),
        ("hire two apprentices", ["market", "hire", "hire"]),
        ("buy 2 wood and 1 animal", ["market", "buy 2 wood", "buy 1 animal"]),
        ("buy 1 wood and an apprentice", ["market", "buy 1 wood", "hire"]),
        ("Sell 1 metal, buy 2 wood, then leave", ["market", "sell 1 metal", "buy 2 wood", "done"]),
    ],
)
def test_one_line_holds_a_visit_to_the_market(turn, text, moves):
    assert parse_series(turn, text) == moves
    assert turn.pending.kind == "turn"


@pytest.mark.parametrize(
    "text",
    [
        "buy 2 wood or 1 animal",
        "buy 2 wood and no metal",
        "buy 2 wood, I mean 1 animal",
        "buy 2 wood and 1 animal?",
        "buy 1 wood, leave and pass",
        "sell 1 metal and 1 wood",
        "buy wood",
    ],
)
def test_a_doubtful_line_is_no_series(turn, text):
    with pytest.raises(IllegalMove):
        parse_series(turn, text)


def test_a_game_plays_all_of_a_line_or_none(turn):
    session, before = FreePlay(turn, None, local=turn.seats[:1]), len(turn.moves)
    reply = session.submit("buy 2 metal and 2 wood")
    assert reply.text == (
        "Nothing was played. After “market” and “buy 2 metal”: Wood costs $3 each and you have $4."
    )
    assert len(turn.moves) == before
    assert session.submit("buy 2 metal and 1 wood").kind == "done"
    assert turn.moves[before:] == ["market", "buy 2 metal", "buy 1 wood"]


def test_naming_an_instrument_opens_its_bench():
    game = new_game("luthier", 1, 3)
    while (move := game.rules.greedy(game)) != "open finishing":
        game.play(move)
    after = game.copy()
    after.play(move)
    finish = game.rules.greedy(after)
    name = game.content.name(finish.args[0])
    assert parse_series(game, f"finish the {name}") == [move, finish]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("buy 8 metal", r"^Metal costs \$\d each and you have \$14\.$"),
        ("sell 4 wood", r"^You have 0 wood\.$"),
        ("buy 1 wood and 7 metal", "^Nothing was played. After “buy 1 wood”: Metal costs"),
    ],
)
def test_an_amount_far_beyond_reach_is_refused_with_the_reason(turn, text, why):
    turn.play("market")
    with pytest.raises(IllegalMove, match=why):
        parse_series(turn, text)


@pytest.mark.parametrize("read", [Game.parse, parse_series])
def test_a_refused_move_in_its_own_words_is_not_read_as_a_phrase(turn, read, monkeypatch):
    turn.play("market")
    monkeypatch.setattr(Reading, "__init__", lambda *_: pytest.fail("It was read as a phrase."))
    with pytest.raises(IllegalMove, match=r"^You have 0 wood\.$"):
        read(turn, "sell 1 wood")
