"""The lesson at a table, and what follows it."""

import pytest

from rehearsal.controller.advice import ADVISERS, greedy_advice
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.free_play import TableGame
from rehearsal.controller.sessions.opening import resume
from rehearsal.table import checking
from rehearsal_engine import ONLOOKER, SetupError
from tests.table.tables import free_game, lesson, to_the_end, words_of


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch):
    for name in ADVISERS:
        monkeypatch.setitem(ADVISERS, name, greedy_advice)


def play_out(session, until_round=None):
    """Hot seat, with the curtain between people. Returns who held the laptop."""
    session.autosave.path, holders = None, set()
    while not session.game.over and session.game.state.round != until_round:
        if job := session.bot_job():
            job.finish(job.run())
        elif session.frame().waiting == "curtain":
            assert session.frame().seat == ONLOOKER
            session.advance()
        else:
            holders.add(session.frame().seat)
            assert session.submit(session.game.rules.greedy(session.game)).kind == "done"
    return holders


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_one_key_takes_any_table_through_with_no_secret_on_the_shared_screen(people):
    session, stops, piloted = lesson(people), [], set()
    while (frame := session.frame()).waiting != "handover":
        page = session.page()
        for seat in page.secret_for:
            assert session.page(seat).secret not in words_of(frame)
        piloted |= {page.who for each in frame.passages if "Empty seat" in each.title}
        if session.move_on().kind != "done":
            stops.append(page.kind)
            assert session.submit("3 3").kind == "done"
    assert stops == ["dice", "dice"]
    assert piloted == set(session.game.seats) - set(session.people)
    assert ("red-leaves" in [stop.id for stop in session.stops()]) == (people == 3)


def test_real_dice_lead_through_the_re_roll_and_inspiration():
    session = lesson(at="blue-performs")
    session.move_on()
    assert "cannot show 9" in session.submit("9 1").text
    assert session.submit("0, 1").kind == "done"
    assert session.move_on().kind == "info"
    assert {each["move"] for each in session.frame().offers} == {"keep", "reroll 1", "reroll 2"}
    session.submit("reroll 1")
    session.submit("1")
    assert "The total is 8" in words_of(session.frame())
    session.move_on()
    assert session.game.holdings("blue")["inspiration"] == 1
    assert "top level" in words_of(session.frame())


def test_a_look_back_loses_no_real_roll_but_a_new_roll_replaces_it():
    session = lesson(at="blue-performs")
    session.submit("3 3")
    session.jump("yellow-performs")
    session.submit("0 0")
    session.jump("advice")
    played, rolls = [*session.game.moves], session.game.record.supplied
    session.jump("planning")
    session.move_on()
    assert session.jump("nowhere").kind == "unknown" and session.page().id == "blue-plan-1"
    session.jump("advice")
    assert (session.game.moves, session.game.record.supplied) == (played, rolls) and rolls

    session.jump("blue-performs")
    session.submit("2 2")
    session.jump("advice")
    assert "Anna rolls 2 and 2" in " ".join(entry["text"] for entry in session.log())


@pytest.mark.parametrize("look", ["planning", "blue-performs", "advice"])
@pytest.mark.parametrize("restart", [False, True])
def test_a_look_back_or_ahead_keeps_the_place_and_its_rolls(look, restart):
    session = lesson(at="blue-performs")
    for typed in ("0 1", "reroll 1", "3"):
        assert session.submit(typed).kind == "done"
    place, rolls = session.page(), session.game.record.supplied
    session.jump(look)
    session.undo()
    if restart:
        session.close()
        session = resume(session.autosave.path)
    assert session.away == f"The table had got to step {place.number}."
    session.jump(session.furthest.step.id)
    assert (session.page(), session.game.record.supplied) == (place, rolls) and len(rolls) == 3
    assert not session.away and "furthest" not in session.game.record.notes


def test_moving_on_from_a_later_step_makes_it_the_place():
    session = lesson(at="planning")
    assert not session.away
    session.jump("advice")
    session.move_on()
    assert session.furthest.last and not session.away


@pytest.mark.parametrize(
    "damage", [{"step": "gone"}, {"moves": ["dance"]}, {"rolls": [[0, "white", 9]]}, {"moves": 7}]
)
def test_a_noted_place_that_no_longer_fits_is_dropped(damage):
    session = lesson(at="advice")
    session.jump("planning")
    session.game.record.notes["furthest"].update(damage)
    session.autosave.request()
    session.close()
    again = resume(session.autosave.path)
    assert again.page().id == "planning" and not again.away


def test_a_key_meant_for_the_page_that_a_phone_just_turned_skips_nothing(monkeypatch):
    monkeypatch.setattr(Conducting, "SETTLE", float("inf"))
    session = lesson(at="blue-plan-1")
    session.submit("place 5+1 perform", "blue")
    assert session.move_on().kind == "info" and session.page().id == "red-plan-1"
    assert session.move_on().kind == "done" and not session.phoned


def test_each_person_has_their_own_advice_for_round_2():
    session = lesson(at="advice")
    advice = {seat: session.secrets_for(seat)[0][1] for seat in session.people}
    for seat in session.people:
        shown = words_of(session.frame(seat))
        assert [owner for owner, text in advice.items() if text in shown] == [seat]


@pytest.mark.parametrize("people", [1, 2, 3])
def test_an_empty_seat_has_its_worker_secrets_but_no_advice(people):
    session = lesson(people, at="red-plan-1")
    assert session.page().secret_for == ("red",) and len(session.secrets_for("red")) == 3
    session.jump("advice")
    assert session.page().secret_for == session.people


def test_the_last_step_speaks_of_no_solo_game_since_a_table_is_offered_none():
    frame = lesson(at="finale").frame()
    assert "play on" in words_of(frame).lower() and "solo" not in words_of(frame)


def test_the_curtain_says_who_may_look():
    session = lesson(3, conductor="ben")
    assert session.curtain_for("blue").startswith("Pass the laptop to Anna")
    assert "your own secret, Ben" in session.curtain_for("green")
    assert "for the conductor" in session.curtain_for("red")


def test_three_people_play_on_to_a_final_score_without_red():
    session = to_the_end(lesson(3))
    game = session.submit("play on").session
    assert session.finished and game.id == session.id
    assert play_out(game) == {"blue", "green", "yellow"}
    view = game.frame().view
    assert list(view["names"].values()) == ["Anna", "Ben", "Cleo"] and view["winners"]


@pytest.mark.parametrize(
    ("people", "ending", "seats"),
    [(1, "play on", 2), (1, "coach red green", 3), (2, "coach blue", 3), (3, "coach red", 4)],
)
def test_the_ai_or_the_coach_can_make_up_the_table(people, ending, seats):
    session = lesson(people, at="finale")
    game = session.submit(ending).session
    assert game.people == session.people and len(game.game.seats) == seats
    assert play_out(game, until_round=3) == set(session.people)


@pytest.mark.parametrize("strength", ["gentle", "steady", ""])
def test_an_ending_names_the_strength_of_the_empty_seat(strength):
    game = lesson(3, at="finale").submit(f"coach red {strength}").session
    assert game.bots == {"red": strength or "coach"}


def test_a_free_game_of_bruges_goes_round_the_table_too():
    session = free_game("bruges", people=2, bots=1)
    assert play_out(session, until_round=3) == set(session.game.seats[:2])


def test_a_move_on_a_phone_takes_that_hand_off_the_laptop():
    session = free_game("bruges")
    mover = session.game.to_move
    session.advance()
    session.submit("draw left")
    assert session.frame().seat == mover
    assert session.submit("draw left", mover).kind == "done"
    assert (session.game.to_move, session.frame().seat) == (mover, ONLOOKER)


def test_a_table_resumes_as_a_table():
    session = lesson(3, at="blue-family", conductor="Cleo")
    assert "aside" in [each.kind for each in session.frame().passages]
    session.switch_asides()
    session.close()
    again = resume(session.autosave.path)
    assert isinstance(again, Conducting) and again.sitting == session.sitting
    assert "aside" not in [each.kind for each in again.frame().passages]
    again.jump("finale")
    game = again.submit("coach red").session
    game.close()
    later = resume(game.autosave.path)
    assert isinstance(later, TableGame) and later.id == session.id
    assert list(later.bots) == ["red"] and not later.on_phones


@pytest.mark.parametrize(
    "typed", ["1 wood, 5 money", "wood 1 money 5", "1 WOOD and $5", "Wood: 1; $ 5", "$5 1 woods"]
)
def test_amounts_are_read_as_people_type_them(typed):
    assert checking.read_counts(typed, checking.labels(lesson().run)) == {"wood": 1, "money": 5}


@pytest.mark.parametrize(
    "typed", ["", "wood", "3", "-1 wood", "3 cheese", "2 p", "9" * 5000 + " wood"]
)
def test_amounts_that_cannot_be_read_are_refused(typed):
    with pytest.raises(SetupError):
        checking.read_counts(typed, checking.labels(lesson().run))


@pytest.mark.parametrize(
    ("names", "cause"),
    [(("Anna", "ANNA"), "Two seats"), (("Red", "Ben"), "Two seats"), (("x" * 30,), "too long")],
)
def test_names_must_tell_seats_apart(names, cause):
    with pytest.raises(SetupError, match=cause):
        lesson(2, names=names)


def test_a_name_loses_only_what_would_steer_a_terminal():
    session = lesson(2, names=(" Zoe\u0308 \x1b[2J\n", "\udcff"))
    assert list(session.names().values()) == ["Zoë [2J", "?"]
