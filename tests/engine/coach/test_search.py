"""The coach's move and hint, in every game."""

from threading import Event

import pytest

from rehearsal_engine import RehearsalError, new_game, rules_of
from rehearsal_engine.coach import Cancelled, best_move, hint
from rehearsal_engine.coach.rollouts import Futures, Gap
from rehearsal_engine.coach.search import race
from rehearsal_engine.core.coaching import Coaching
from rehearsal_engine.core.rules import Rules
from tests.engine.coach.positions import GAMES, able_to_complete_a_patron, after, play_until


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_the_coachs_move_and_depends_only_on_what_the_seat_sees(name, players):
    game = after(name, 25 * players, players)
    before = game.copy()
    twin = game.resampled(game.to_move, 99)
    assert twin.state.chance != game.state.chance

    found = hint(game)

    assert hint(twin) == found
    assert best_move(game) == found.move
    assert found.move in game.legal_moves()
    assert (game.state, game.log, game.moves) == (before.state, before.log, before.moves)


@pytest.mark.parametrize("name", GAMES)
def test_only_the_last_step_names_the_move_as_the_answer(name):
    game = after(name, 30)
    found = hint(game)
    label = game.rules.choice(game, found.move).label
    theme, where, answer = found.steps
    assert theme
    assert label not in theme
    assert not where.startswith(label)
    assert answer.startswith(f"{label}. ")


@pytest.mark.parametrize("name", GAMES)
def test_every_decision_of_a_game_can_be_explained(name, monkeypatch):
    coaching = rules_of(name).coaching()
    monkeypatch.setattr(coaching, "samples", 1)
    for constant in ("hints.FORESEEN", "plans.FORESEEN", "verdicts.SAMPLES"):
        monkeypatch.setattr(f"rehearsal_engine.coach.{constant}", 1)
    game, told = new_game(name, 1, 8), {}
    while not game.over:
        found = hint(game, told=told)
        assert len(set(found.steps)) == 3
        assert all(step[-1] in ".?" and "  " not in step for step in found.steps), found
        game.play(found.move)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_with_no_coaching_of_its_own_still_gets_hints(name, monkeypatch):
    monkeypatch.setattr(type(rules_of(name)), "coaching", lambda rules: Rules.coaching(rules))
    game = new_game(name, 1, 3)
    play_until(game, lambda g: g.state.round >= 5 and len(g.legal_moves()) > 5)
    monkeypatch.setattr(Coaching, "samples", 3)
    monkeypatch.setattr("rehearsal_engine.coach.verdicts.SAMPLES", 3)
    found = hint(game)
    assert found.move in game.legal_moves()
    assert found.steps[1].startswith("Weigh “")


def test_a_coaching_module_is_found_even_if_the_rules_do_not_name_it(monkeypatch):
    rules = rules_of("bruges")
    named = rules.coaching()
    monkeypatch.delattr(type(rules), "coaching")
    monkeypatch.setattr("rehearsal_engine.bruges.rules.RULES", type(rules)())
    assert new_game("bruges", 1, 3).rules.coaching() is named


def test_the_search_overrules_a_bad_first_choice():
    game = able_to_complete_a_patron()
    give, skip = game.rules.greedy(game), game.parse("skip")
    assert list(race(Futures(game), [skip, give], 10, 10_000)) == [give, skip]


def test_the_search_stops_when_its_work_is_done():
    game = after("luthier", 30)
    results = race(Futures(game), game.legal_moves()[:3], 100, 1)
    assert [len(each) for each in results.values()] == [1, 1, 1]


def test_a_gap_is_measured_future_by_future():
    steady = Gap.between([11, 51, 91, 31], [10, 50, 90, 30])
    erratic = Gap.between([11, 51, 91, 31], [30, 90, 50, 10])
    assert steady.mean == erratic.mean == 1
    assert steady.error == 0.5
    assert erratic.error > 10


@pytest.mark.parametrize("think", [hint, best_move])
def test_cancelling_stops_the_search_at_the_next_future(think):
    class SetOnThirdLook(Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks >= 3

    cancelled = SetOnThirdLook()
    game = play_until(new_game("luthier", 1, 3), lambda g: g.pending.kind == "place")
    with pytest.raises(Cancelled):
        think(game, cancelled)
    assert cancelled.looks == 3


def test_there_is_no_hint_once_the_game_is_over():
    with pytest.raises(RehearsalError, match="game is over"):
        hint(play_until(new_game("bruges", 1, 3), lambda game: False))
