from rehearsal.controller.commands import commands_for, enter
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.sessions.starting import start_game
from rehearsal.controller.sessions.table_opening import open_lesson
from rehearsal.plain.telling import block_lines
from rehearsal.scene import shown
from rehearsal.table.seating import Seating
from rehearsal.tui.render.banner import banner
from tests.controller.positions import solo


def late(game):
    return game.state.round == 5


def at(session, seat=None):
    nav = Navigator("lines", seat=seat)
    nav.play(session)
    return nav


def said(session, text, seat=None):
    nav = at(session, seat)
    reply = nav.do(lambda: enter(nav, text))
    return "\n".join(block_lines(nav.page.blocks)) if nav.page else reply.text


def test_score_gives_each_side_by_source():
    session = solo(late)
    text, sides = said(session, "score"), session.game.projected("blue")
    assert f"Blue: {sides['blue'].total} (Instruments " in text
    assert f"First Chairs {sides['ai'].parts['First Chairs']}" in text
    assert "Not counted" not in text


def test_score_says_whose_goals_it_cannot_count():
    session = solo(late, players=2)
    assert "Not counted for Red: goals, which are secret" in said(session, "score", "blue")


def test_the_header_shows_both_scores_at_80_columns():
    session = solo(late)
    now, end = session.game.scores(), session.game.projected("blue")
    top = shown(banner(session.frame(), 80))
    assert f"Blue ★{now['blue']} → {end['blue'].total}  AI ★{now['ai']} → {end['ai'].total}" in top


def test_a_crowded_header_keeps_every_score_and_the_viewers_own_ending():
    frame = solo(late, players=3).frame("red")
    top = shown(banner(frame, 80))
    assert (top.count("★"), top.count("→")) == (3, 1)
    assert f"Green ★{frame.view['scores']['green']} → {frame.projected['green'].total}+" in shown(
        banner(frame, 120)
    )


def test_a_real_table_is_offered_no_made_up_values():
    session = open_lesson("luthier", Seating(people=2))
    assert not {"score", "plan", "forecast"} & {each.name for each in commands_for(at(session))}
    assert not any(seat.projected for seat in session.frame("blue").scene.seats)


def test_plan_and_forecast_are_pages_for_the_seat_that_asks():
    session = solo(lambda game: late(game) and game.pending.kind == "turn")
    game = session.game
    goal = game.content.name(game.state.players["blue"].goals[0])
    assert f"Goals: {goal}, " in said(session, "plan")
    assert "The AI " in said(session, "forecast").partition("\n")[2]


def test_they_say_plainly_what_is_not_available():
    bruges, hot_seat = start_game("bruges", 1, seed=1), solo(late, players=2)
    assert "no plan view for Bruges" in said(bruges, "plan")
    assert "no forecast for Bruges" in said(bruges, "forecast")
    assert "has no AI" in said(hot_seat, "forecast")
    assert hot_seat.frame().waiting == "curtain"
    assert "only they can ask" in said(hot_seat, "plan")


def test_the_ais_counters_say_that_they_count_what_is_not_yet_done():
    session = solo(late)
    rival = session.game.state.rival
    counters = f"patrons waiting {len(rival.patrons)}, instruments to make {rival.unfinished()}"
    assert counters in said(session, "board")
