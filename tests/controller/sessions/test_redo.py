from rehearsal.controller.sessions.opening import start_lesson
from tests.commands.typing_in import command
from tests.controller.positions import planning, solo
from tests.table.tables import free_game


def test_redo_returns_to_the_same_position_until_another_move_is_made():
    session = solo(planning)
    for _ in range(2):
        session.submit(session.frame().moves[0]["move"])
    view = session.frame().view
    for _ in range(2):
        session.undo(force=True)
    assert [session.redo().kind for _ in range(3)] == ["done", "done", "info"]
    assert session.frame().view["table"] == view["table"]
    session.undo(force=True)
    session.submit(session.frame().moves[1]["move"])
    assert session.redo().text == "There is nothing to redo."


def test_redo_does_not_wipe_the_mark_of_practice():
    session = solo(planning)
    while session.undo().kind != "confirm":
        session.redo()
        session.submit(session.frame().moves[0]["move"])
    session.undo(force=True)
    assert session.redo().kind == "done" and session.game.record.practice


def test_only_whoever_took_a_move_back_can_redo_it():
    session = free_game()
    first = session.game.to_move
    other = next(seat for seat in session.people if seat != first)
    session.submit(session.frame(first).moves[0]["move"], first)
    session.undo(first, force=True)
    assert (session.redo(other).kind, session.redo(first).kind) == ("info", "done")


def test_a_lesson_goes_forward_again():
    session = start_lesson("luthier", seed=1)
    session.jump("red-shops")
    step, moves = session.frame().progress, session.game.moves
    session.undo(), session.undo(), session.redo(), session.redo()
    assert (session.frame().progress, session.game.moves) == (step, moves)


def test_again_repeats_the_news_and_log_takes_a_count():
    def said(*words):
        out = command("solo", "--seed", "1", lines=["1"] * 8 + [*words]).out
        return [row for row in out.splitlines()[:-1] if not row.startswith("New rule")]

    played = said()
    answer = {word: said(word)[len(played) :] for word in ("again", "log", "log 3", "log x")}
    *news, prompt = answer["again"]
    assert news == answer["log"][-len(news) :] and news[0].startswith("You place worker")
    assert prompt in played[-20:]
    assert answer["log 3"] == answer["log"][-3:] != answer["log"]
    assert "log and a number" in answer["log x"][0]
