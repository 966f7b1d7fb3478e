"""Whatever goes wrong, the message is clear and the last good save survives."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rehearsal_engine import SaveError, game_names, load, rules_of
from rehearsal_engine.core import crashes, saves
from rehearsal_engine.core.checker import play_out
from rehearsal_engine.core.saves.encoding import FORMAT
from rehearsal_engine.core.saves.save_file import SaveFile, SaveInUse
from tests.engine.core.content.packs import write
from tests.engine.core.saves.games import play_one, played


@pytest.fixture
def path(tmp_path):
    """A save after 31 moves, whose backup has 30."""
    game = played()
    game.save(tmp_path / "game.json")
    play_one(game).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def edit(path, change, sealed=False):
    data = json.loads(path.read_bytes())
    change(data)
    if sealed:
        del data["checksum"], data["key_order"]
        saves.store(json.dumps(data, separators=(",", ":")).encode(), path)
    else:
        path.write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("owner", "call", "code", "words"),
    [
        (os, "fsync", errno.ENOSPC, "the disk is full"),
        (os, "replace", errno.EROFS, "read-only"),
        (Path, "mkdir", errno.EACCES, "read-only"),
    ],
)
def test_a_write_that_fails(path, monkeypatch, owner, call, code, words):
    game = play_one(load(path))
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, failing(code))
        with SaveFile(path) as file, pytest.raises(SaveError, match=words):
            assert len(file.read(rules_of).moves) == 31
            file.write(game)
    assert sorted(os.listdir(path.parent)) == ["game.json", "game.json.bak"]
    assert (len(load(path).moves), len(load(f"{path}.bak").moves)) == (31, 30)


def test_a_drive_without_hard_links_still_gets_a_backup(path, monkeypatch):
    monkeypatch.setattr(os, "link", failing(errno.EPERM))
    play_one(load(path)).save(path)
    assert len(load(f"{path}.bak").moves) == 31


def test_two_copies_of_the_app(path):
    holder = "import sys, pathlib, rehearsal_engine.core.saves.save_file as s\n"
    holder += "file = s.SaveFile(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holder, path], **pipes) as other:
        other.stdout.readline()
        path.with_name("link.json").symlink_to(path)
        for name in ("game.json", "game.json.bak", "link.json"):
            with pytest.raises(SaveInUse, match="another copy"):
                SaveFile(path.with_name(name))
        other.kill()
    with SaveFile(path) as file:
        assert len(file.read(rules_of).moves) == 31


@pytest.mark.parametrize("size", [0, 9, 2000, -1])
def test_a_truncated_save_points_to_its_backup(path, size):
    path.write_bytes(path.read_bytes()[:size])
    with pytest.raises(SaveError, match=r"damaged.*rehearsal resume .*game\.json\.bak"):
        load(path)
    with SaveFile(Path(f"{path}.bak")) as file:
        file.write(play_one(file.read(rules_of)))
    assert (len(load(path).moves), len(load(f"{path}.bak").moves)) == (31, 30)


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save["state"]["players"]["blue"]["has"].__setitem__(0, -5),
        lambda save: save["state"]["players"]["blue"]["has"].__setitem__(0, 500),
        lambda save: save["state"]["todo"].append(["no-such-task"]),
        lambda save: save["state"]["todo"].clear(),
        lambda save: save["content"]["patrons"].clear(),
        lambda save: save["moves"].append("fly"),
        lambda save: save.update(game="../os"),
        lambda save: save.update(format=0),
        lambda save: save["state"]["chance"].update(seed=8),
    ],
)
def test_an_impossible_save(path, change):
    edit(path, change)
    with pytest.raises(SaveError, match="rehearsal resume"):
        load(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", game_names())
def test_a_save_that_an_editor_only_reformatted(tmp_path, name, encoding):
    game, path = played(name), tmp_path / "game.json"
    game.save(path)
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), encoding, newline="\r\n")
    assert load(path).view(game.seats[0]) == game.view(game.seats[0])


@pytest.mark.parametrize("sealed", [True, False])
def test_a_newer_save_is_neither_opened_nor_saved_over(path, sealed):
    edit(path, lambda save: save.update(format=FORMAT + 1, state="?"), sealed)
    newer = path.read_bytes()
    with pytest.raises(SaveError, match="newer version"):
        load(path)
    with pytest.raises(SaveError, match="newer version"):
        played().save(path)
    assert path.read_bytes() == newer


def test_a_new_save_cannot_take_the_name_of_a_backup(tmp_path):
    with pytest.raises(SaveError, match="kept for backups"):
        SaveFile(tmp_path / "notes.bak")


def test_saving_over_another_file_keeps_it(tmp_path):
    played().save(write(tmp_path, {"notes": "mine"}) / "notes")
    assert (tmp_path / "notes.old").read_text() == "mine"


def test_opens_after_its_pack_has_gone(tmp_path):
    pack = write(tmp_path / "pack", {"dice.yaml": "white: [5]"})
    played(pack=pack).save(tmp_path / "game.json")
    (pack / "dice.yaml").unlink()
    game = load(tmp_path / "game.json")
    assert (game.content.dice.white, game.content.dice.owner) == ((5,), ("white",))
    assert play_out(game, 1).over


def test_opens_after_the_rules_and_the_cards_have_changed(path):
    def as_an_older_version_wrote_it(save):
        save["moves"][0] = "a move that no longer exists"
        save["content"]["repairs"]["r1"] |= {"dropped_since": 1, "prestige": 44}
        del save["content"]["numbers"]["search_fee"], save["content"]["dice"]

    before = load(path)
    edit(path, as_an_older_version_wrote_it, sealed=True)
    game = load(path)
    assert (game.state, game.content.repairs["r1"].prestige) == (before.state, 44)
    assert play_out(game, 1).over


def test_a_report_replays_up_to_and_including_the_move_in_flight(tmp_path):
    game = played()
    move = game.legal_moves()[-1]
    report = load(crashes.write_report(game, KeyError("oops"), tmp_path, move))
    assert "KeyError: 'oops'" in crashes.crash_of(report).error
    *_, end = crashes.replay(report)
    game.play(move)
    assert end.state == game.state
    assert crashes.crash_of(play_one(report)) is None
    assert crashes.crash_of(game) is None
