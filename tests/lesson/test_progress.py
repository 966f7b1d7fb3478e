from rehearsal.lesson import DrillRun, Progress, drills, find_lesson
from rehearsal.storage import notices
from rehearsal.storage.home import home
from rehearsal_engine import new_game
from tests.lesson.walking import start

DRILLS = drills("luthier")


def play(name, *moves):
    run = DrillRun(DRILLS[name], progress=Progress())
    for move in moves:
        run.play(move)
    return run


def first_due():
    return Progress().due(DRILLS)[0].id


def test_a_solved_drill_goes_to_the_back():
    assert first_due() == "gather-first"
    play("gather-first", "open repair", "instead", "open roughing", "rough cello")
    assert Progress().due(DRILLS)[-1].id == "gather-first"
    assert Progress().state(DRILLS["gather-first"]) == "solved"


def test_a_failed_drill_comes_back_until_it_is_solved():
    play("tie-break", "pass")
    assert (first_due(), Progress().state(DRILLS["tie-break"])) == ("tie-break", "again")
    play("tie-break", "market", "sell 2 wood", "done")
    assert Progress().state(DRILLS["tie-break"]) == "solved"


def test_a_drill_that_was_done_for_you_comes_back():
    run = play("ai-salon")
    run.do()
    assert (run.status, first_due()) == ("solved", "ai-salon")


def test_a_wrong_move_in_the_lesson_brings_up_the_drill_for_its_rule():
    start(at="green-repair-2", progress=Progress()).play("instead")
    assert first_due() == "tiers"
    play("tiers", "open balcony", "instead 1", "open guild", "take harpsichord")
    assert first_due() == "gather-first"


def test_a_typing_slip_or_a_guests_mistake_is_not_held_against_the_learner():
    start(at="green-repair-2", progress=Progress()).play("banana")
    start(at="green-repair-2", progress=Progress(), table=True).play("instead")
    assert {Progress().state(drill) for drill in DRILLS.values()} == {"new"}


def test_two_copies_of_the_app_keep_each_others_progress():
    one, two = Progress(), Progress()
    one.mistake("luthier", "tie")
    two.mistake("luthier", "rare")
    assert {drill.id for drill in Progress().due(DRILLS)[:2]} == {"tie-break", "rare"}


def test_a_damaged_file_is_kept_and_learning_goes_on(tmp_path):
    (tmp_path / "progress.json").write_bytes(b'{"solved": \xff')
    progress = Progress(tmp_path / "progress.json")
    assert "progress.damaged" in progress.trouble
    progress.mistake("luthier", "tie")
    assert Progress(progress.path).state(DRILLS["tie-break"]) == "again"
    assert (tmp_path / "progress.damaged").read_bytes() == b'{"solved": \xff'


def test_a_place_that_cannot_be_written_is_reported_and_learning_goes_on(tmp_path):
    (tmp_path / "file").touch()
    progress = Progress(tmp_path / "file" / "progress.json")
    progress.mistake("luthier", "tie")
    assert "part of that path is a file" in progress.trouble
    assert progress.state(DRILLS["tie-break"]) == "again"


def test_a_position_that_cannot_be_kept_is_told():
    home().mkdir(parents=True, exist_ok=True)
    (home() / "positions").touch()
    Progress().keep_position(find_lesson("luthier"), new_game("luthier", 1, 1))
    assert "Your position could not be kept" in notices.take()[0]


def test_a_damaged_position_is_told_and_a_missing_one_is_not():
    lesson = find_lesson("luthier")
    assert Progress().position("luthier", lesson.id) is None
    assert notices.take() == []
    Progress().keep_position(lesson, new_game("luthier", 1, 1))
    (kept,) = home().glob("positions/*.json")
    kept.write_text("{")
    assert Progress().position("luthier", lesson.id) is None
    assert str(kept) in notices.take()[0]
