import pytest

from rehearsal.controller.sessions.drill import drills_due, start_drill
from rehearsal.controller.sessions.opening import resume
from rehearsal.controller.sessions.tour import Orientation
from rehearsal.lesson import Progress
from rehearsal.storage.save_index import unfinished
from tests.controller.positions import ended, lesson, placing


def off_script(session):
    right = session.run.page().moves
    return next(move["move"] for move in session.frame().moves if move["move"] not in right)


def test_input_gets_one_of_four_answers():
    session = lesson(placing)
    texts = ("xyzzy", "place 2 salon", off_script(session), session.run.page().moves[0])
    kinds = [session.submit(text).kind for text in texts]
    assert kinds == ["unknown", "illegal", "off-script", "done"]


def test_a_move_typed_on_narration_plays_nothing():
    session = lesson()
    assert session.submit("family broadwood").kind != "done"
    assert (session.game.moves, session.frame().progress[0]) == ([], 1)


def test_advancing_never_plays_the_learners_move():
    session = lesson(placing)
    moves = session.game.moves[:]
    assert session.advance().kind == "info"
    assert session.game.moves == moves


def test_a_what_if_shows_its_result_and_is_taken_back():
    session = lesson(placing)
    before = session.frame()
    session.submit(off_script(session))
    assert session.what_if().kind == "done"
    assert len(session.frame().view["table"]["workers"]) == len(before.view["table"]["workers"]) + 1
    session.undo()
    assert session.frame().view["table"] == before.view["table"]


def test_secrets_reach_only_their_owner():
    def secrets(seat):
        session, found = lesson(seat=seat), []
        while not ended(frame := session.frame()):
            found += [each.text for each in frame.passages if each.kind == "secret"]
            session.do()
        return found

    blue, red, every = secrets("blue"), secrets("red"), secrets("all")
    assert blue
    assert red
    assert len(every) > max(len(blue), len(red))


def test_back_and_jump_and_resume_keep_the_place():
    session = lesson(placing)
    step = session.frame().progress[0]
    session.undo()
    assert session.frame().progress[0] == step - 1
    session.jump(session.stops()[step + 4].id)
    session.close()
    assert resume(session.autosave.path).frame().progress[0] == step + 5


def test_reaching_the_last_step_is_recorded_at_once():
    session = lesson(ended)
    assert Progress().lesson_done(session.run.lesson)
    session.close()
    assert resume(session.autosave.path).frame().waiting == "handover"


@pytest.mark.parametrize(("text", "seat"), [("play on", "green"), ("new game hard", "blue")])
def test_the_handover_leads_to_a_game_with_its_own_save(text, seat):
    session = lesson(ended, "green")
    following = session.submit(text).session
    session.close()
    assert following.game.seats == (seat, "ai")
    assert [each.path for each in unfinished()] == [following.autosave.path]


def test_a_learner_of_every_seat_chooses_one_or_keeps_all():
    assert lesson(ended, "all").submit("play on as red").session.game.people == ("red",)
    assert len(lesson(ended, "all").submit("play on together").session.game.people) == 4


def test_the_orientation_ends_or_is_skipped_into_the_lesson():
    taught = lesson()
    assert Orientation.before(taught).submit("skip").session is taught
    tour = Orientation.before(taught)
    replies = [tour.advance() for _ in range(tour.frame().progress[1])]
    assert [reply.session for reply in replies[-2:]] == [None, taught]


def test_a_drill_is_solved_and_leads_to_another():
    session = start_drill("luthier")
    assert session.frame().passages[-1].title == "Goal"
    while not session.finished:
        session.do()
    assert session.frame().passages[0].title == "Solved with help, so it will come back"
    assert session.submit("next").session.drill.id != session.drill.id
    assert session.submit("again").kind == "done"
    assert not session.finished


def test_a_drill_solved_alone_is_plainly_solved():
    session = start_drill("luthier")
    while not session.finished:
        session.submit(session.run.solution_left[0])
    assert session.frame().passages[0].title == "Solved"


def test_next_goes_through_every_drill_before_a_missed_one_comes_back():
    session, met = start_drill("bruges"), []
    known = [drill.id for drill, _ in drills_due("bruges")]
    for _ in range(len(known) + 1):
        met.append(session.drill.id)
        while not session.finished:
            session.do()
        session = session.submit("next").session
    assert met == [*known, known[0]]


def test_every_drill_can_be_drawn():
    for drill, _ in drills_due("luthier"):
        frame = start_drill("luthier", drill.id).frame()
        assert frame.choices, drill.id
        assert frame.scene.panel_at(frame.place), drill.id


def test_a_watched_step_shows_the_board_that_its_text_describes():
    session = lesson(lambda frame: frame.heading == "Red is Amati")
    frame = session.frame()
    assert ("red", "money", 0, 20) in frame.changes
    assert [each.seat for each in frame.scene.seats if each.to_move] == ["red"]
    assert {entry["seat"] for entry in frame.outcome} == {"red"}
    assert session.game.holdings("red")["money"] == 0
    session.advance()
    assert session.frame().news == []
    assert ("red", "money", 20, 9) in session.frame().changes


def test_a_name_is_pronounced_only_where_it_is_first_met():
    session, steps = lesson(), set()
    while not ended(frame := session.frame()):
        if any(each.kind == "sound" and "Pachelbel" in each.text for each in frame.passages):
            steps.add(session.run.walk.step.id)
        session.do()
    assert steps == {"blue-patron"}


def test_once_a_drill_is_under_way_the_board_follows_the_decision():
    session = start_drill("luthier", "apprentice")
    assert session.frame().place == "tracks"
    session.submit("place 3+1 repair")
    session.submit("open repair")
    assert session.frame().place == "repair"


def test_a_drills_verdict_is_given_once():
    session = start_drill("luthier", "ai-salon")
    session.submit("chopin")
    (verdict,) = session.frame().passages
    assert verdict.title == "Not this time"
    assert verdict.text.startswith("The answer is Paganini.")
