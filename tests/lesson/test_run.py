import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rehearsal.lesson import LessonRun, Progress, Verdict
from rehearsal_engine import CONDUCTOR, SaveError, SetupError, load, new_game
from tests.lesson.walking import SEATS, each_step, finished, rehearsal, start


def reopened(run, folder):
    run.game.save(folder / "lesson.json")
    return LessonRun.resume(load(folder / "lesson.json"))


@pytest.mark.parametrize(
    ("typed", "verdict", "said"),
    [
        ("take paganini", Verdict.RIGHT, "Paganini"),
        ("Paganini", Verdict.RIGHT, "Paganini"),
        ("banana", Verdict.NOT_UNDERSTOOD, "did not understand"),
        ("take", Verdict.NOT_UNDERSTOOD, "could mean"),
        ("take la guerre", Verdict.ILLEGAL, "you have $5"),
        ("take tchaikovsky", Verdict.OFF_SCRIPT, "Take Paganini"),
    ],
)
def test_the_four_answers(typed, verdict, said):
    run = start(at="blue-salon")
    before = len(run.game.moves)
    answer = run.play(typed)
    assert answer.verdict is verdict
    assert said in answer.text
    assert len(run.game.moves) == before + answer.right
    assert answer.can_try == (verdict is Verdict.OFF_SCRIPT)


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("blue-market", "market; buy 1 animal; sell 1 metal; buy 1 animal; buy 1 animal; done"),
        ("red-shops", "buy 2 wood; buy 1 animal; buy 1 wood; done; instrument timpani"),
        ("red-rough", "open roughing; rough baroque-guitar; rough timpani"),
    ],
)
def test_other_orders_and_amounts_that_come_to_the_same_are_right(step, moves):
    run, scripted = start(at=step), start(at=step)
    scripted.do()
    assert all(run.play(move).right for move in moves.split("; "))
    assert run.page().id == scripted.page().id
    assert run.game.view(CONDUCTOR)["holdings"] == scripted.game.view(CONDUCTOR)["holdings"]


@pytest.mark.parametrize(
    ("step", "right", "wrong"),
    [
        ("blue-market", ["market", "sell 1 metal"], "buy 4 animal"),
        ("blue-market", ["market", "buy 1 animal"], "done"),
        ("blue-plan-1", [], "place 5+2 perform"),
        ("blue-plan-1", [], "place 3+1 perform"),
        ("blue-rough", ["open roughing", "rough cello"], "pay 3 wood 2 inspiration"),
    ],
)
def test_a_similar_move_that_ends_elsewhere_is_off_the_script(step, right, wrong):
    run = start(at=step)
    assert all(run.play(move).right for move in right)
    assert run.play(wrong).verdict is Verdict.OFF_SCRIPT


def test_no_legal_move_freezes_any_step():
    run = start()
    while not run.page().last:
        page = run.page()
        for move in run.game.legal_moves()[:: 3 if "plan" in page.id else 1] if page.moves else ():
            trial = LessonRun(run.walk.copy(), False, None)
            answer = trial.play(move)
            assert answer.verdict in (Verdict.RIGHT, Verdict.OFF_SCRIPT)
            if answer.can_try:
                trial.what_if(answer.move)
            trial.do()
            assert trial.page().id != page.id, (page.id, move)
        run.play(page.moves[0]) if page.moves else run.next()
    assert run.finished


def test_nothing_is_played_on_a_step_of_narration():
    run = start(at="planning")
    move, before = run.game.legal_moves()[0], list(run.game.moves)
    for viewer in (*SEATS, CONDUCTOR):
        answer = run.play(move, viewer)
        assert not answer.right
        assert not answer.can_try
    assert (run.game.moves, run.page().id) == (before, "planning")


def test_next_passes_narration_and_piloted_steps_but_never_a_persons_move():
    run = start(["green"])
    while run.next():
        pass
    assert (run.page().id, run.page().kind) == ("green-family", "move")
    assert run.game.moves[-1] == "instrument timpani"


def test_hints_say_more_each_time_and_end_with_a_move_that_is_right():
    run = start(at="blue-plan-1")
    first, second, third = run.hint(), run.hint(), run.hint()
    assert "place 5+1 perform" not in first
    assert "“place 5+1 perform”" in second
    assert third == second


def test_every_step_with_a_move_has_a_hint_or_a_single_choice():
    run = start()
    for _ in each_step(run, 1, 0):
        if run.page().moves and len(run.game.legal_moves()) > 1:
            assert "You can type" not in run.hint(), run.page().id


def test_back_undoes_a_half_done_step_then_whole_steps_as_far_as_the_first():
    run = start(at="blue-salon")
    run.play("take paganini")
    assert run.back()
    assert run.page().id == "blue-salon"
    assert "take paganini" in run.game.legal_moves()
    assert run.back()
    assert run.page().id == "blue-opens-salon"
    while run.back():
        pass
    assert (run.page().id, run.game.moves) == ("welcome", [])


def test_a_jump_either_way_gives_the_position_that_playing_there_gives():
    run, jumper = start(), start(at="finale")
    positions = {}
    while not run.page().last:
        positions[run.page().id] = run.game.state
        run.do()
    for step in ("red-rough", "green-gift", "yellow-award", "welcome", "blue-chair"):
        jumper.jump(step)
        assert (jumper.page().id, jumper.game.state) == (step, positions[step])
    with pytest.raises(SetupError, match="blue-chair"):
        jumper.jump("blue-chiar")


def test_the_jump_list_marks_the_place_and_agrees_with_the_page():
    run = start(at="tour")
    entries, page = run.contents(), run.page()
    states = [entry.state for entry in entries]
    assert states == ["done"] * (page.number - 1) + ["now"] + ["ahead"] * (page.total - page.number)
    assert entries[page.number].title == page.upcoming


def test_dice_are_really_rolled_and_going_back_does_not_roll_them_afresh():
    def rolled(run):
        return next(event for event in run.game.log if event[0] == "rolled")

    runs = [start(at="blue-chair", seed=seed) for seed in range(8)]
    assert len({rolled(run) for run in runs}) > 3
    first = rolled(runs[0])
    runs[0].jump("blue-performs")
    runs[0].do()
    assert rolled(runs[0]) == first


def test_real_dice_take_a_re_roll_and_inspiration():
    run = start(at="blue-performs", real_dice=True, table=True)
    run.do()
    assert run.page(CONDUCTOR).dice == ("white", "white")
    assert not run.next()
    assert run.play("0, 1", CONDUCTOR).right
    assert run.page(CONDUCTOR).moves == ("reroll 1", "keep", "reroll 2")
    assert run.play("reroll 1", CONDUCTOR).right
    assert run.page(CONDUCTOR).dice == ("white",)
    run.roll([1])
    assert "The total is 8, which is 1 short" in run.page(CONDUCTOR).text
    run.do()
    assert run.page().id == "blue-top"
    assert (run.game.holdings("blue")["inspiration"], run.game.scores()["blue"]) == (1, 1)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("3", "1 number"), ("1 2 3", "3 numbers"), ("1 4", "cannot show 4"), ("-1 2", "Roll 2 white")],
)
def test_a_roll_that_the_dice_cannot_show_changes_nothing(typed, said):
    run = start(at="blue-performs", real_dice=True)
    run.do()
    assert said in run.play(typed).text
    assert run.play("3 3").right
    assert "The dice add 6" in run.page().text


def test_a_mistyped_roll_can_be_taken_back_and_typed_again():
    run = start(at="blue-performs", real_dice=True)
    run.do()
    run.roll([3, 3])
    run.back()
    run.do()
    run.roll([0, 0])
    assert "The dice add 0" in run.page().text
    assert list(run.game.replay())[-1].state == run.game.state


def test_a_what_if_is_played_on_a_copy_and_taken_back():
    run = start(at="blue-salon")
    before = run.game.copy().state
    run.what_if(run.play("take tchaikovsky").move)
    assert run.play("space left").right
    assert run.page().kind == "what-if"
    assert run.board.holdings("blue")["money"] == run.game.holdings("blue")["money"] + 4
    run.take_back()
    assert run.board.state == before
    assert run.play("take paganini").right


def test_a_save_resumes_at_any_move(tmp_path):
    run = start(["blue", "red"], names={"blue": "Ann"}, table=True, real_dice=True)
    run.asides = False
    for step in ("red-shops", "blue-performs", "blue-market", "finale"):
        run.jump(step)
        for typed in ("buy 1 wood", "perform p1", "0 1", "reroll 2", "market", "buy 2 animal"):
            run.play(typed)
            again = reopened(run, tmp_path)
            assert (again.page(), again.game.state) == (run.page(), run.game.state)
    assert again.finished


def test_reaching_the_last_step_is_recorded_at_once(tmp_path):
    run = start(at="meet-the-ai", progress=Progress())
    assert not Progress().lesson_done(rehearsal())
    run.next()
    assert Progress().lesson_done(rehearsal())
    assert reopened(run, tmp_path).finished


def test_playing_on_leaves_the_lesson_behind():
    with pytest.raises(SetupError, match="Finish the lesson"):
        start().play_on()
    game = finished(["green"]).play_on()
    assert game.seats == ("green", "ai")
    assert not LessonRun.is_lesson(game)


def test_a_game_that_is_no_lesson_cannot_be_resumed_as_one():
    with pytest.raises(SaveError, match="no place in a lesson"):
        LessonRun.resume(new_game("luthier", 1, 1))


def test_an_unknown_seat_is_refused():
    with pytest.raises(SetupError, match="cannot play purple"):
        start(["purple"])


ACTIONS = st.one_of(
    st.sampled_from(["do", "next", "back", "hint", "take_back"]),
    st.integers(0, 60),
    st.text("0123 ,{}[]/keprol", max_size=6).map(lambda text: [text]),
)


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.sampled_from(["welcome", "red-shops", "blue-performs"]), st.lists(ACTIONS, max_size=30))
def test_whatever_is_pressed_the_lesson_can_still_be_finished(step, actions):
    run = start(at=step, real_dice=True)
    for action in actions:
        if isinstance(action, str):
            getattr(run, action)()
        elif isinstance(action, list):
            run.play(action[0])
        else:
            legal = run.board.legal_moves()
            if (answer := run.play(legal[action % len(legal)])).can_try:
                run.what_if(answer.move)
    for _ in range(100):
        run.do()
    assert run.finished
    assert run.game.holdings("red")["money"] == 5
