"""From the end of the lesson's round into the guide."""

import pytest

from rehearsal.controller.sessions.table_opening import last_table, resume_table
from rehearsal_engine import ONLOOKER
from tests.guide.guides import navigator, typed
from tests.table.tables import lesson, to_the_end, words_of
from tests.tui.driving import drive, sync


@pytest.mark.parametrize(
    ("people", "piloted", "goodbye"),
    [(2, ["blue", "red"], "two-stay"), (3, ["red"], "red-leaves")],
)
def test_an_empty_seat_is_marked_as_piloted_and_then_is_gone(people, piloted, goodbye):
    session = lesson(people, goodbye)
    marked = [each.seat for each in session.frame(ONLOOKER).scene.seats if "piloted" in each.name]
    assert marked == piloted
    while session.frame().waiting != "handover":
        session.do()
        for viewer in (None, ONLOOKER, "green"):
            frame = session.frame(viewer)
            table = frame.view["table"]
            assert {each.seat for each in frame.scene.seats} == set(session.people)
            assert set(table["order"]) == set(session.people)
            assert len(table["awards"]) == 3
            assert not any(seat.capitalize() in frame.prompt for seat in piloted)
    session.jump(goodbye)
    assert len(session.frame().scene.seats) == 4


def test_two_people_are_told_how_to_shrink_the_table():
    said = words_of(lesson(2, "two-stay").frame())
    for what in ("tokens from the Orchestra Pit", "award A7", "fill the rows", "our suggestion"):
        assert what in said


@pytest.mark.parametrize(("people", "first"), [(2, "Ben"), (3, "Cleo"), (4, "Dev")])
def test_the_question_on_who_starts_is_answered_rightly_at_every_table(people, first):
    assert f"next round? Answer: {first}." in words_of(lesson(people, "yellow-pass").frame())


def test_the_reference_cards_are_offered_for_secrets():
    assert "reference cards" in words_of(lesson(at="box-seats").frame())


@pytest.mark.parametrize(
    ("people", "order"), [(2, "Ben and Anna"), (3, "Cleo, Anna and Ben"), (4, "Dev, Anna, Ben and")]
)
def test_the_first_ending_keeps_seats_phones_turn_order_and_advice(people, order):
    taught = lesson(people, "advice")
    advice = {seat: taught.page(seat).secret for seat in taught.people}
    nav = navigator(to_the_end(taught))
    assert nav.frame.offers[0]["label"] == "Carry on with the box"
    typed(nav, "1", "jump planning")
    nav.close()
    assert last_table().kind == "guide"
    guide = resume_table()
    assert (guide.id, guide.names()) == (taught.id, taught.names())
    assert f"The order is {order}" in words_of(guide.frame())
    for seat, text in advice.items():
        seen = [each for each in (None, ONLOOKER, *advice) if text in words_of(guide.frame(each))]
        assert seen == [seat]
    guide.close()


@pytest.mark.parametrize(
    ("text", "kind"),
    [("play on", "table-game"), ("coach red", "table-game"), ("box", "guide"), ("finish", None)],
)
def test_each_ending_can_be_typed(text, kind):
    reply = lesson(3, "finale").submit(text)
    assert (reply.kind, reply.session and reply.session.kind) == ("done", kind)


@pytest.mark.parametrize(
    ("seat", "counts", "title"),
    [
        ("yellow", {"wood": 2, "inspiration": 0}, "finishes the Transverse Flute"),
        ("blue", {"apprentices": 0}, "welcomes Pachelbel"),
    ],
)
def test_the_table_check_knows_a_bonus_that_was_not_doubled(seat, counts, title):
    told = lesson(at="yellow-award").check_counts(seat, counts).text
    assert f"{title}”. Perhaps the bonus was not doubled" in told
    assert told.count("not doubled") == 1
    assert "only part" not in told


def test_the_table_check_offers_no_slip_that_overshoots():
    session = lesson(at="blue-performs")
    assert session.game.holdings("yellow")["money"] == 1
    assert "Perhaps" not in session.check_counts("yellow", {"money": 3}).text
    assert "done twice: gain $2" in session.check_counts("green", {"money": 3}).text


@sync
async def test_finishing_the_lesson_on_the_full_screen_returns_to_the_menu():
    async with drive(lesson(2, "finale")) as table:
        await table.press("up", "enter")
        assert table.shows("Learn a big board game")
