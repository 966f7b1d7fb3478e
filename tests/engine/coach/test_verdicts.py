"""When the coach gives a figure, and that a hint and the review give the same."""

import pytest

from rehearsal_engine import new_game
from rehearsal_engine.coach import hint, review
from rehearsal_engine.coach.hints import HARDLY_MATTERS, claim_of
from rehearsal_engine.coach.rollouts import Comparison, Futures, Gap
from rehearsal_engine.coach.search import search
from rehearsal_engine.coach.verdicts import Verdict, verdict
from tests.engine.coach.positions import able_to_complete_a_patron, after, play_until


@pytest.mark.parametrize(
    ("gap", "clear", "level"),
    [
        (Gap(5, 1), True, False),
        (Gap(5, 3), False, False),
        (Gap(0.2, 4), False, False),
        (Gap(0.3, 0.1), False, True),
    ],
)
def test_a_gap_is_clear_or_level_only_with_evidence(gap, clear, level):
    found = Verdict(Comparison(gap, {}), "")
    assert (found.clear, found.level) == (clear, level)


@pytest.mark.parametrize(
    ("lead_error", "said"),
    [
        (0, "It should beat that by about 5 points, with a chair."),
        (2.5, "It is probably better than that, with a chair."),
    ],
)
def test_a_gain_gets_a_figure_only_beyond_what_the_coach_may_misjudge(lead_error, said):
    found = Verdict(Comparison(Gap(5, 1), {}), "with a chair", lead_error=lead_error)
    assert found.against("that") == said


def test_the_coach_may_misjudge_more_the_more_rounds_are_left():
    game, errors = new_game("luthier", 1, 3), []
    for round_ in (2, 5, 6):
        game = play_until(game, lambda g, r=round_: g.state.round == r and len(g.legal_moves()) > 1)
        errors.append(verdict(game, *game.legal_moves()[:2]).lead_error)
    assert errors[0] > errors[1] > errors[2] == 0


def test_a_verdict_shows_on_the_board():
    game = able_to_complete_a_patron()
    give, skip = game.rules.greedy(game), game.parse("skip")
    found = verdict(game, give, skip)
    assert found.clear
    assert "more prestige" in found.signs
    assert verdict(game, skip, give).points <= -found.points


def test_a_gain_that_needs_the_quick_players_follow_up_gets_no_figure(monkeypatch):
    def measure(futures, move, other):
        points = 0 if futures.player == game.rules.greedy else 6
        return Verdict(Comparison(Gap(points, 0.5), {}), "")

    game = after("luthier", 30)
    monkeypatch.setattr("rehearsal_engine.coach.verdicts._measure", measure)
    found = verdict(game, *game.legal_moves()[:2])
    assert (found.clear, found.level) == (False, False)


@pytest.mark.parametrize(("played_out", "sure"), [(18, True), (4, False)])
def test_a_figure_must_survive_games_played_to_the_end(monkeypatch, played_out, sure):
    def compare(futures, move, other, count, work):
        assert futures.end(futures.deal(), move).over
        return Comparison(Gap(played_out, 3), {})

    claimed = Verdict(Comparison(Gap(20, 0.5), {}), "", lead_error=5)
    monkeypatch.setattr("rehearsal_engine.coach.verdicts._measure", lambda *_: claimed)
    monkeypatch.setattr(Futures, "compare", compare)
    game = after("luthier", 30)
    found = verdict(game, *game.legal_moves()[:2])
    assert (found.clear, found.sure) == (True, sure)


def test_the_review_of_a_move_says_what_its_hint_said():
    game = after("bruges", 8, seed=4)
    while True:
        futures = Futures(game)
        claim = claim_of(futures, search(futures))
        if claim and claim.verdict.sure and claim.verdict.points > 2:
            break
        game.play(game.rules.greedy(game))
    game.restart_here()
    given = hint(game)
    game.play(claim.rival)

    (mistake,) = review(game, "bear").mistakes

    assert mistake.better == given.move
    gain = mistake.why.partition("It should beat the move played")[2]
    assert gain.startswith(" by about")
    assert f"It should beat “{mistake.played_label}”{gain}" in given.steps[2]


def test_a_choice_that_changes_nothing_is_said_to_hardly_matter():
    def last_turn(game):
        return game.state.round == 6 and game.legal_moves() == ["market", "pass"]

    game = play_until(new_game("luthier", 1, 3), lambda g: g.state.round == 6 and g.state.placed)
    while not last_turn(game):
        moves = [move for move in game.legal_moves() if move != "market"]
        game.play(moves[0] if game.pending.kind == "turn" else game.rules.greedy(game))
    game.state.players["blue"].has[:4] = [0, 0, 0, 0]
    steps = hint(game).steps
    assert steps[0] == HARDLY_MATTERS
    assert len(" ".join(steps)) < 110
