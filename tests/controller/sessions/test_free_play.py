from random import Random

import pytest

from rehearsal.controller.advice import ADVISERS
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.opening import resume
from rehearsal.scene import shown
from rehearsal_engine import ONLOOKER, game_names, new_game
from tests.controller.positions import offering, over, planning, play_until, solo


def test_a_move_reports_what_changed_as_before_and_after():
    session = solo(offering("space"))
    money = session.game.holdings("blue")["money"]
    session.submit("space left")
    assert ("blue", "money", money, money + 4) in session.frame().changes


def test_the_ais_actions_come_with_the_priority_that_decided():
    session = solo(planning)
    reasons = []
    while session.game.state.round == 1:
        session.do().wait()
        reasons += [entry["why"] for entry in session.frame().news if entry["seat"] == "ai"]
    assert any("Priority" in why for why in reasons)


@pytest.mark.parametrize(
    ("text", "kind"), [("xyzzy", "unknown"), ("place", "unknown"), ("place 2 salon", "illegal")]
)
def test_bad_input_gets_an_answer_and_changes_nothing(text, kind):
    session = solo(planning)
    before = session.version, session.game.moves[:]
    reply = session.submit(text)
    assert (reply.kind, bool(reply.text)) == (kind, True)
    assert (session.version, session.game.moves) == before


def test_a_stale_tap_plays_nothing():
    session = solo(planning)
    version = session.version
    assert session.submit("place 1 salon", version=version).kind == "done"
    assert session.submit("place 3 salon", version=version).kind == "stale"
    assert session.game.moves[-1] == "place 1 salon"


def test_listeners_hear_each_change():
    session, heard = solo(planning), []
    session.listeners.append(lambda: heard.append(session.version))
    session.submit("place 1 salon")
    assert heard == [session.version]


def test_undo_takes_back_a_move_that_revealed_nothing():
    session = solo(offering("space"))
    before = session.game.view("blue")
    session.submit("space left")
    assert session.undo().kind == "done"
    assert session.game.view("blue") == before


def test_undo_stops_at_a_roll_and_going_further_marks_practice():
    session = solo(offering("perform"))
    before = session.game.moves[:]
    session.submit(next(m for m in session.game.legal_moves() if m.startswith("perform")))
    assert session.undo().kind == "confirm"
    assert len(session.game.moves) == len(before) + 1
    assert session.undo(force=True).kind == "done"
    assert session.game.moves == before
    session.close()
    assert resume(session.autosave.path).frame().view["practice"]


def test_undo_works_after_a_resume():
    session = solo(offering("space"))
    session.submit("space left")
    session.close()
    resumed = resume(session.autosave.path)
    assert resumed.undo().kind == "done"
    assert "space left" in resumed.game.legal_moves()


def test_undo_at_the_start_says_so():
    assert solo().undo().text == "There is nothing to undo."


def test_undo_refuses_when_the_record_no_longer_leads_here():
    session = solo(planning)
    session.game.state.players["blue"].has[0] += 1
    assert "rules have changed" in session.undo().text


def test_the_coachs_hints_come_in_steps_and_only_the_last_names_the_move():
    session = solo(planning)
    session.adviser = ADVISERS["coach"]
    hints = [session.hint().wait() for _ in range(3)]
    assert len({hint.text for hint in hints}) == 3
    assert [bool(hint.move) for hint in hints] == [False, False, True]
    assert session.do().wait().move == hints[-1].move


def test_a_hint_for_a_position_that_has_passed_is_dropped():
    session = solo(planning)
    job = session.do().job
    advice = job.run()
    session.submit("place 1 salon")
    assert job.finish(advice).kind == "stale"
    assert session.game.moves[-1] == "place 1 salon"


def test_a_cancelled_job_plays_nothing():
    session = solo(planning)
    moves, job = session.game.moves[:], session.do().job
    job.cancelled.set()
    assert job.finish(job.run()).kind == "stale"
    assert session.game.moves == moves


def test_each_rule_is_explained_once_even_across_games():
    def explained():
        session, titles = solo(), []
        while session.game.state.round < 3:
            titles += [each.title for each in session.frame().passages if each.kind == "rule"]
            session.do().wait()
        return titles

    first, second = explained(), explained()
    assert len(first) > 10
    assert len(set(first + second)) == len(first + second)


def test_the_curtain_hides_each_seat_until_it_has_the_laptop():
    session = solo(planning, players=2)
    first = session.game.to_move
    assert (session.frame().waiting, session.frame().seat) == ("curtain", ONLOOKER)
    assert session.submit("place 5 salon").kind == "illegal"
    session.advance()
    assert session.frame().seat == first
    session.submit("place 5 salon")
    frame = session.frame()
    assert (frame.waiting, frame.seat, frame.choices) == ("curtain", ONLOOKER, [])
    assert "5" not in shown(frame.scene.panel_at("salon").pieces)
    assert not any("5" in entry["text"] for entry in frame.news)


def test_a_seat_cannot_move_hint_or_undo_for_another():
    session = solo(planning, players=2)
    first, other = sorted(session.game.people, key=lambda seat: seat != session.game.to_move)
    replies = [session.submit("place 5 salon", other), session.hint(other), session.do(other)]
    assert {reply.text for reply in replies} == {f"It is {first.capitalize()}'s move."}
    session.submit("place 5 salon", first)
    assert session.undo(other).kind == "info"
    assert session.undo(first).kind == "done"


def test_bots_play_their_seats_to_the_end_and_are_remembered():
    session = FreePlay(new_game("luthier", 3, 1), None, bots={"red": "greedy", "green": "greedy"})
    while not session.game.over:
        job = session.bot_job()
        assert (job is None) == (session.game.to_move == "blue")
        if job is None:
            play_until(session, lambda game: game.to_move != "blue")
        else:
            job.finish(job.run())
        assert session.frame().seat == "blue"
    assert FreePlay(session.game, None).humans == ["blue"]


def test_a_finished_game_takes_no_more_moves():
    session = solo(over)
    assert session.frame().waiting == "over"
    assert session.submit("pass").text == "The game is over."


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("name", game_names())
def test_warming_up_changes_nothing_at_any_stage(name, players):
    game, chance = new_game(name, players, 5), Random(5)
    while True:
        before = [game.view(seat) for seat in game.seats]
        FreePlay(game, None).warm_up()
        assert [game.view(seat) for seat in game.seats] == before
        if game.over:
            break
        for _ in range(17):
            if not game.over:
                game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("seed", [3, 7])
def test_a_new_rule_comes_before_it_is_needed_and_never_after(seed):
    session, taught = solo(seed=seed), []
    game = session.game
    while not game.over:
        frame = session.frame()
        rules = session.lookup.reference.rules.values()
        new = [rule.id for rule in rules for each in frame.passages if each.title == rule.title]
        taught += new
        if new == ["pass"]:
            assert "pass" in game.legal_moves()
        if new == ["complete-patron"]:
            assert not game.state.players["blue"].completed
        session.submit(game.rules.greedy(game))
    assert {"pass", "complete-patron", "patience", "final-scoring", "ai-planning"} <= set(taught)
    assert taught.index("patience") < taught.index("turn")
