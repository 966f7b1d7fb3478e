"""The review of a game."""

from threading import Event

import pytest

from rehearsal.controller.pages.review import cost_of
from rehearsal_engine import SetupError, new_game
from rehearsal_engine.coach import Cancelled, review
from rehearsal_engine.coach.rollouts import Futures
from tests.engine.coach.positions import about_to_finish_for_a_patron, after, play_until


def test_a_wasted_worker_is_found_and_can_be_played_again():
    game, instrument, patron = about_to_finish_for_a_patron()
    game.restart_here()
    position = game.copy()
    game.play("skip")
    play_until(game, lambda g: len(g.moves) >= 6)

    worst = review(game, "blue").mistakes[0]

    assert (worst.number, worst.played, worst.played_label) == (0, "skip", "Make nothing")
    assert worst.better_label == f"Finish the {instrument}"
    assert worst.cost > 2
    assert patron in worst.why
    assert worst.game.state == position.state
    assert worst.game.record.practice
    assert not game.record.practice
    assert worst.game.play(worst.better) == worst.better


def test_a_move_is_also_judged_with_the_players_own_next_moves():
    game = new_game("luthier", 1, 1)
    play_until(game, lambda g: g.pending.kind == "place")
    futures = Futures(game)
    plan = ["place 3 finishing", "place 9 salon", "place 1 finishing"]
    played = [move for _, move in futures.follow(futures.deal(), "place 5 salon", plan)]
    assert played[:2] == ["place 5 salon", "place 3 finishing"]
    assert "place 1 finishing" not in played, "an illegal move ends the plan"


def test_a_careless_game_has_a_chart_its_sources_and_three_mistakes():
    game = new_game("bruges", 1, 4)
    while not game.over:
        game.play(game.legal_moves()[0])
    heard = []

    found = review(game, "bear", progress=lambda *step: heard.append(step))

    costs = [mistake.cost for mistake in found.mistakes]
    assert len(costs) == 3
    figures = [f"about {cost_of(each)}," in each.why for each in found.mistakes]
    assert any(figures) and figures == [each.sure for each in found.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert all(game.moves[each.number] == each.played != each.better for each in found.mistakes)
    assert (found.chart[0].move, found.chart[-1].move) == (0, len(game.moves))
    assert found.by_round[-1].scores == game.scores()
    forecast = new_game("bruges", 1, 4).view("bear")["table"]["players"]["ai"]["forecast"]
    assert found.chart[0].scores["ai"] == sum(forecast.values()) > forecast["score track"]
    assert [point.round for point in found.by_round] == list(range(1, game.state.round + 1))
    assert {seat: sum(parts.values()) for seat, parts in found.sources.items()} == game.scores()
    assert heard == sorted(heard)
    assert heard[-1][0] == heard[-1][1]


def test_a_review_judges_only_its_own_seat_and_always_alike():
    game = after("bruges", 40, players=2)
    first, again = review(game, "swan"), review(game, "swan")
    assert 0 < first.decisions < len(game.moves)
    assert all(mistake.game.to_move == "swan" for mistake in first.mistakes)
    assert [(m.number, m.cost) for m in first.mistakes] == [
        (m.number, m.cost) for m in again.mistakes
    ]


def test_a_game_with_no_moves_has_nothing_to_fault():
    found = review(new_game("luthier", 1, 1), "blue")
    assert (found.decisions, found.mistakes, len(found.chart)) == (0, (), 1)


def test_a_review_can_be_cancelled_part_way():
    cancelled, heard = Event(), []

    def progress(done, total):
        heard.append(done)
        if done == 2:
            cancelled.set()

    with pytest.raises(Cancelled):
        review(after("luthier", 30), "blue", cancelled, progress)
    assert max(heard) < 10


def test_the_ai_cannot_be_reviewed():
    with pytest.raises(SetupError, match=r"no player 'ai' to review\. Try blue"):
        review(new_game("luthier", 1, 1), "ai")
