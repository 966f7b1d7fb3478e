import errno
import os

import pytest

from rehearsal.controller.crash_report import rescue
from rehearsal.controller.sessions.opening import newest_save, resume
from rehearsal.controller.sessions.starting import note_pack
from rehearsal.packs import new_pack
from rehearsal.storage.home import home
from rehearsal.storage.save_index import shelf, unfinished
from rehearsal.storage.settings import remember, setting
from rehearsal_engine import Game, SaveError, load
from rehearsal_engine.core.crashes import crash_of
from tests.controller.positions import lesson, over, placing, planning, solo


def test_every_move_is_saved():
    session = solo()
    for _ in range(12):
        session.do().wait()
        assert load(session.autosave.path).moves == session.game.moves


def test_a_save_that_was_put_off_is_written_before_the_next_move():
    session = solo(planning)
    session.autosave.later = lambda save: None
    session.submit("place 1 salon")
    session.submit("place 3 salon")
    assert load(session.autosave.path).moves[-1] == "place 1 salon"
    session.close()
    assert load(session.autosave.path).moves[-1] == "place 3 salon"


def test_a_full_disk_is_reported_and_the_next_save_catches_up(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    session = solo(planning)
    good = session.game.moves[:]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert session.submit("place 1 salon").kind == "done"
    assert "full" in session.autosave.problem
    assert load(session.autosave.path).moves == good
    session.submit("place 3 salon")
    assert session.autosave.problem == ""
    assert load(session.autosave.path).moves == session.game.moves


def test_new_games_never_overwrite_an_unfinished_one(tmp_path):
    assert solo().autosave.path != solo().autosave.path
    solo(planning, save=tmp_path / "mine.json").close()
    kept = (tmp_path / "mine.json").read_bytes()
    with pytest.raises(SaveError, match="rehearsal resume"):
        solo(save=tmp_path / "mine.json")
    assert (tmp_path / "mine.json").read_bytes() == kept


def test_the_shelf_lists_unfinished_saves_newest_first_wherever_they_are(tmp_path):
    sessions = [solo(planning), lesson(placing), solo(save=tmp_path / "far.json"), solo(over)]
    for age, session in enumerate(sessions):
        os.utime(session.autosave.path, (1000 + age, 1000 + age))
    assert [each.path for each in unfinished()] == [s.autosave.path for s in sessions[2::-1]]
    assert unfinished()[1].label.startswith("Luthier lesson")
    (tmp_path / "far.json").unlink()
    assert newest_save() == sessions[1].autosave.path


def test_damaged_labels_and_settings_do_no_harm():
    path = solo().autosave.path
    for damaged in (*(home() / "labels").iterdir(), home() / "settings.json"):
        damaged.write_bytes(b"\xff{")
    assert [each.path for each in shelf()] == [path]
    assert setting("anything", 3) == 3
    remember("anything", 4)
    assert setting("anything", 3) == 4


def test_a_save_in_use_is_refused_until_it_is_closed():
    session = solo()
    with pytest.raises(SaveError, match="another copy"):
        resume(session.autosave.path)
    session.close()
    assert resume(session.autosave.path).game.moves == []


def test_a_crash_keeps_the_last_good_save_and_reports_the_move(monkeypatch):
    def half_play(game, move):
        game.moves.append("half")
        raise KeyError("broken")

    session = solo(planning)
    good = session.game.moves[:]
    with monkeypatch.context() as patch, pytest.raises(KeyError) as caught:
        patch.setattr(Game, "play", half_play)
        session.submit("place 1 salon")
    message = str(rescue(session, caught.value))
    (report,) = (home() / "reports").glob("*.json")
    assert f"rehearsal replay {report}" in message
    assert load(session.autosave.path).moves == load(report).moves == good
    assert crash_of(load(report)).move == "place 1 salon"


def test_a_save_leads_only_to_the_users_own_packs(tmp_path):
    def resumed_pack(folder):
        session = solo()
        note_pack(session.game, folder)
        session.changed()
        session.close()
        return resume(session.autosave.path).pack

    new_pack(tmp_path / "box", "luthier")
    assert resumed_pack(tmp_path / "box") == tmp_path / "box"
    assert resumed_pack(tmp_path) is None
