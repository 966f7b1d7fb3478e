import pytest

from rehearsal_engine import SetupError, new_game


def through_setup(game):
    while game.state.phase == "setup":
        game.play(game.legal_moves()[-1])
    return game


@pytest.mark.parametrize(
    ("players", "awards", "salon", "repair"),
    [(1, 3, 3, 3), (2, 3, 3, 3), (3, 3, 4, 3), (4, 4, 4, 4)],
)
def test_the_table_is_sized_for_the_players(players, awards, salon, repair):
    state = new_game("luthier", players, seed=3).state
    assert len(state.awards) == awards
    assert [len(state.rows[row]) for row in ("salon", "repair")] == [salon, repair]
    assert len(state.royals) == len(state.specialists) == max(players, 2) + 1


def test_each_player_keeps_a_family_a_patron_an_instrument_and_two_goals():
    game = through_setup(new_game("luthier", 3, seed=5))
    for player in game.state.players.values():
        assert player.family in game.content.families
        assert len(list(filter(None, player.patrons))) == 1
        assert len(player.hand + player.roughing + player.finishing) == 1
        assert len(player.goals) == 2
        assert not player.dealt


@pytest.mark.parametrize("seed", range(5))
def test_the_lowest_family_number_starts(seed):
    game = through_setup(new_game("luthier", 4, seed))
    families = [game.state.players[seat].family for seat in game.state.order]
    numbers = [game.content.families[family].number for family in families]
    assert numbers == sorted(numbers)


def test_each_extra_goal_deals_two_more_and_keeps_one():
    game = new_game("luthier", 1, seed=2, extra_goals=2)
    assert sum(card in game.content.goals for card in game.state.players["blue"].dealt) == 8
    assert len(through_setup(game).state.players["blue"].goals) == 4


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (5, {}, "seats 1 to 4"),
        (1, {"difficulty": "easy"}, "first-game, normal, hard"),
        (1, {"extra_goals": 99}, "extra goals, not 99"),
        (1, {"extra_goals": -1}, "extra goals, not -1"),
        (2, {"extra_goals": 1}, "solo game"),
        (2, {"scenario": "rehearsal"}, "has 4 seats"),
        (4, {"scenario": "encore"}, "no scenario"),
        (1, {"colour": "red"}, "no option"),
    ],
)
def test_a_bad_setup_names_its_cause(players, options, cause):
    with pytest.raises(SetupError, match=cause):
        new_game("luthier", players, seed=1, **options)


def test_the_ai_is_dealt_its_cards_before_the_family_is_chosen_and_its_guild_after():
    game = new_game("luthier", 1, seed=2)
    board = game.view("blue")["table"]["ai"]
    assert game.pending.kind == "family"
    assert board["patrons"][0]["instrument"]["family"] == board["patrons"][0]["primary"]
    assert not board["guild"]["id"]
    later = through_setup(game).view("blue")["table"]["ai"]
    assert later["patrons"] == board["patrons"]
    assert later["guild"]["id"] in game.content.ai_guilds
