import pytest

from rehearsal.controller.sessions.opening import resume, start_lesson
from rehearsal.controller.sessions.table_opening import open_lesson
from rehearsal.packs import new_pack
from rehearsal.table.seating import Seating
from rehearsal_engine.core.content import Problems, content_dir
from tests.engine.core.content.packs import write

DEARER = {"persons.csv": "id,price\ncoachman,9\n"}


def pack_of(tmp_path, files):
    return write(new_pack(tmp_path / "box", "bruges").path, files)


def says_so(session):
    return any("uses the built-in cards" in each.text for each in session.frame().passages)


@pytest.mark.parametrize("files", [DEARER, {"persons.csv": "id,remove\nduke,yes\n"}])
def test_a_lesson_that_the_owners_cards_break_is_taught_with_ours(tmp_path, files):
    pack = pack_of(tmp_path, files)
    session = start_lesson("bruges", pack=pack)
    assert says_so(session)
    session.do()
    assert not says_so(session)
    session.close()
    session = resume(session.autosave.path)
    while session.frame().waiting != "handover":
        session.do()
    assert session.game.content.persons["coachman"].price == 6
    fresh = session.submit("new game").session
    assert fresh.game.content != session.game.content


def test_the_conductor_is_told_too(tmp_path):
    assert says_so(open_lesson("bruges", Seating(1), pack=pack_of(tmp_path, DEARER)))


def test_a_pack_that_fits_the_lesson_is_used_in_it(tmp_path):
    session = start_lesson("bruges", pack=pack_of(tmp_path, {"persons.csv": "id,price\nnun,12\n"}))
    assert (session.game.content.persons["nun"].price, says_so(session)) == (12, False)


def test_an_unreadable_pack_and_a_packs_own_broken_lesson_are_refused(tmp_path):
    pack = pack_of(tmp_path, {"persons.csv": "id,price\nnun,x\n"})
    with pytest.raises(Problems, match="not a whole number"):
        start_lesson("bruges", pack=pack)
    lesson = (content_dir("bruges") / "lessons" / "first-round.md").read_bytes()
    with pytest.raises(Problems, match="cannot be played"):
        start_lesson("bruges", pack=write(pack, {**DEARER, "lessons/first-round.md": lesson}))
