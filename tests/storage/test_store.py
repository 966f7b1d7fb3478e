"""Every small file, put through the same mishaps."""

import json
import os
import shutil
from pathlib import Path

import pytest

from rehearsal.controller.results import read_book, record
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.opening import resume
from rehearsal.lesson import Progress, drills
from rehearsal.packs import default_pack, list_packs, new_pack
from rehearsal.storage import notices
from rehearsal.storage.home import home
from rehearsal.storage.save_index import shelf, shelve, unfinished
from rehearsal.storage.settings import remember, remember_pack, remembered_pack, setting
from rehearsal.web.links import Links
from rehearsal_engine import SaveError
from rehearsal_engine.companions import new_companion
from tests.commands.typing_in import command
from tests.controller.finished import finished
from tests.controller.pages.test_results import finish

SETUP = ("Cremona", "2", "chopin", "winds")


def write_label():
    (home() / "game.json").touch()
    shelve(home() / "game.json", "Round 2", "solo", False)


def write_notebook():
    game = CompanionGame.start("luthier", seed=4)
    for line in SETUP:
        game.answer(line)
    game.close()
    shutil.rmtree(home() / "packs")  # or the next game would find the value there


def read_notebook():
    game = CompanionGame.start("luthier", seed=4)
    game.close()
    return [note.text for note in game.talk.notes()]


FILES = {
    "settings.json": (lambda: remember("large", "é"), lambda: setting("large", "") == "é"),
    "labels/*.json": (write_label, lambda: "Round 2" in [each.label for each in shelf()]),
    "progress.json": (
        lambda: Progress().mistake("luthier", "tie"),
        lambda: Progress().state(drills("luthier")["tie-break"]) == "again",
    ),
    "tables/*.json": (lambda: Links("t", ["a"]).write(), lambda: kept_token() == kept_token()),
    "companion/*.json": (write_notebook, lambda: bool(read_notebook())),
}
each_file = pytest.mark.parametrize("pattern", FILES)


def kept_token():
    return Links("t", ["a"]).kept.tokens["a"]


def written(pattern):
    FILES[pattern][0]()
    (path,) = home().glob(pattern)
    return path


@each_file
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_by_an_editor_reads_the_same(pattern, encoding):
    path = written(pattern)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert FILES[pattern][1]()
    assert notices.take() == []


@each_file
def test_every_damaged_file_is_kept_and_named_once(pattern):
    damage = [b'{"cut": ', b"", b"\xff\xfe\xfd", b"[1]", b"[" * 100_000]
    for data in damage:
        written(pattern).write_bytes(data)
        assert not FILES[pattern][1]()
        (notice,) = notices.take()
        assert Path(notice.partition("It is kept as ")[2]).read_bytes() == data
    assert sorted(path.read_bytes() for path in home().rglob("*.damaged*")) == sorted(damage)


@each_file
def test_a_failed_write_is_told_once_and_the_old_file_stays(pattern, monkeypatch):
    path = written(pattern)
    path.write_text("{}" if pattern != "labels/*.json" else path.read_text())
    before, replace = path.read_bytes(), os.replace

    def full(source, target):
        if target == path:
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", full)
    FILES[pattern][0]()
    FILES[pattern][0]()
    (notice,) = notices.take()
    assert f"{path}: the disk is full" in notice
    assert path.read_bytes() == before


def test_a_file_that_cannot_be_opened_is_not_replaced(monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    remember("one", 1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        remember("two", 2)
    assert "Permission denied" in notices.take()[0]
    assert (setting("one", 0), setting("two", 0)) == (1, 0)


def test_a_setting_of_the_wrong_kind_is_named():
    remember("large", "yes")
    assert setting("large", True) is True
    assert "“large”" in notices.take()[0]


def test_a_result_that_cannot_be_written_is_told():
    (home() / "results").touch()
    record(finished(), home() / "game.json")
    assert "Could not save this game's result" in notices.take()[0]


def test_the_list_of_packs_may_have_a_byte_order_mark(tmp_path):
    pack = new_pack(tmp_path / "boîte", "bruges")
    (home() / "packs" / ".elsewhere").write_text(f"{pack.path}\r\n", "utf-8-sig")
    assert list_packs() == [pack]


def test_what_was_not_shown_is_printed_on_leaving():
    (home() / "progress.json").write_text("{")
    ran = command("drills", "--list")
    assert (ran.code, ran.err.count("progress.damaged")) == (0, 1)


def as_released(old):
    """The first release wrote absolute paths."""
    for path in (*old.glob("labels/*"), *old.glob("results/*"), old / "settings.json"):
        data = json.loads(path.read_text())
        path.unlink()
        for key in data.keys() & {"path", "save", "pack.luthier"}:
            data[key] = str(old / data[key])
        name = f"z{path.name}" if "path" in data else path.name
        path.with_name(name).write_text(json.dumps(data))


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_the_home_can_be_moved_or_copied(released, carry, tmp_path, monkeypatch):
    old, new = home(), tmp_path / "new"
    remember_pack("luthier", default_pack("luthier"))
    command("solo", "--seed", 7)
    (begun,) = unfinished()
    ended = finish(finished())
    small = [*old.glob("labels/*"), *old.glob("results/*"), old / "settings.json"]
    assert not [path for path in small if str(old) in path.read_text()]
    if released:
        as_released(old)
    carry(old, new)
    monkeypatch.setenv("REHEARSAL_HOME", str(new))
    (still,) = unfinished()
    assert (still.path, still.label) == (new / "saves" / begun.path.name, begun.label)
    assert read_book().results[0].save == str(new / "saves" / ended.name)
    if not old.exists():
        session = resume(still.path)
        session.close()
        assert session.pack == remembered_pack("luthier") == new / "packs" / "my-luthier"
    shelve(still.path, "Over", "solo", True)
    assert unfinished() == []


def test_a_notebook_damaged_during_a_game_does_not_cost_the_answers():
    game = CompanionGame.start("luthier", seed=4)
    game.talk.notebook.parent.mkdir()
    game.talk.notebook.write_text("{")
    for line in SETUP:
        game.answer(line)
    game.close()
    assert "not saved" not in game.farewell and "Saved." in game.farewell
    assert "luthier-cards.damaged" in notices.take()[0]


def test_a_value_that_was_edited_into_nonsense_is_named_and_can_be_asked_again(tmp_path):
    edited = {"patrons/liszt/secondary": "brass", "patrons/liszt/primary": "brass"}
    (tmp_path / "luthier-cards.json").write_text(json.dumps(edited), "utf-8-sig")
    talk = new_companion("luthier", 4, notebooks=tmp_path)
    talk.answer("Cremona")
    talk.answer("2")
    with pytest.raises(SaveError, match=r"luthier-cards\.json gives “brass” for Liszt: secondary"):
        talk.answer("liszt")
    talk.forget("patrons/liszt/secondary")
    for line in ("Cremona", "2", "liszt", "winds"):
        talk.answer(line)
    assert "winds" in [note.text for note in talk.notes()]
