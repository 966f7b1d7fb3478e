import errno
import re

import pytest

from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.packs import new_pack
from rehearsal.storage.home import home
from rehearsal.storage.settings import remembered_pack
from rehearsal_engine import rules_of
from rehearsal_engine.companions import load_companion, new_companion
from rehearsal_engine.core.content import load_content
from tests.commands.typing_in import command
from tests.engine.luthier.companion.real_box import Owner

SETUP = ("Cremona", "2", "chopin", "winds")


def companion(*lines, save=None):
    return command("companion", "--seed", 4, *(("--save", save) if save else ()), lines=lines)


def test_it_answers_by_lines_and_resume_finds_it():
    code, out, err = companion("Cremona", "maybe", "2", "names pa", "board", "help")
    assert (code, err) == (0, "")
    for phrase in ("1. Yes", "“maybe” is not one of", "Pachelbel, Paganini", "Tracker: Salon 0"):
        assert phrase in out
    assert "Draw the top patron" in command("resume").out
    assert "Is the number on Cremona" in command("--plain", lines=["1", "undo"]).out


def test_a_value_is_remembered_in_the_pack_and_not_asked_for_again():
    assert "Kept 1 card value" in companion(*SETUP).out
    assert "Secondary: winds (owner)" in command("cards", lines=["chopin"]).out
    assert "secondary requirements" not in companion(*SETUP[:3]).out


def test_a_value_that_a_cut_off_game_left_waiting_reaches_the_pack_on_resuming(tmp_path):
    talk = new_companion("luthier", 4)
    for text in SETUP:
        talk.answer(text)
    talk.save(tmp_path / "cut-off.json")
    command("resume", tmp_path / "cut-off.json")
    assert "Secondary: winds (owner)" in command("cards", lines=["chopin"]).out
    command("cards", lines=["chopin: secondary = baroque"])
    command("resume", tmp_path / "cut-off.json")
    assert "Secondary: baroque (owner)" in command("cards", lines=["chopin"]).out


def test_a_performances_prestige_reaches_the_pack():
    game = CompanionGame.start("luthier", seed=3)
    owner = Owner(game.talk.content, 3)
    while not (card := re.search(r"levels of (P\d+)", game.talk.question.text)):
        game.answer(owner.answer(game.talk))
    game.answer("10 2 14 4")
    game.close()
    pack = load_content(rules_of("luthier"), remembered_pack("luthier"))
    kept = pack.performances[card[1].lower()]
    assert (kept.middle_at, str(kept.middle), str(kept.top)) == (10, "2 prestige", "4 prestige")


def test_an_undone_value_never_reaches_a_pack():
    companion(*SETUP, "undo")
    assert remembered_pack("luthier") is None


def test_a_wrong_value_is_listed_and_forgotten():
    out = companion(*SETUP, "values", "wrong 9", "wrong 1").out
    assert "1. Chopin: secondary: winds" in out
    assert "Type values for the list" in out
    assert out.count("secondary requirements of Chopin") == 2


def test_a_number_is_listed_and_set_by_words():
    out = companion("Cremona", "numbers", "set 3", "set salon tr 9", "set salon tr 3", "board").out
    for phrase in ("Salon tracker: 0.", "Type set, a name", "from 0 to 3", "Tracker: Salon 3"):
        assert phrase in out


def test_a_second_copy_is_refused_and_an_existing_file_is_kept(tmp_path):
    save = tmp_path / "evening.json"
    game = CompanionGame.start("luthier", save=save)
    assert "open in another copy" in command("resume", save).err
    game.close()
    assert "needs a new file" in companion(save=save).err
    assert "has no replay" in command("replay", save).err


def test_a_damaged_save_names_a_backup_that_resumes(tmp_path):
    save = tmp_path / "evening.json"
    companion("Cremona", "no", save=save)
    save.write_bytes(save.read_bytes()[:200])
    assert f"rehearsal resume {save}.bak" in command("resume", save).err
    assert command("resume", f"{save}.bak", lines=["yes"]).code == 0
    assert load_companion(save).state.ai_first


def test_a_full_disk_is_reported_and_play_goes_on(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save = tmp_path / "evening.json"
    companion("Cremona", save=save)
    monkeypatch.setattr("rehearsal_engine.core.saves.write_atomically", full)
    code, out, err = command("resume", save, lines=["no"])
    assert code == 1
    assert "Draw the top patron" in out
    assert "not saved" in err
    assert "disk is full" in err
    assert "Is the number" in load_companion(save).question.text


def test_an_unexpected_error_keeps_the_game_and_writes_a_report(monkeypatch):
    monkeypatch.setattr("rehearsal_engine.luthier.play.solo.planning.set_up", lambda table: 1 / 0)
    out = companion("Cremona", "no", "again").out
    (report,) = (home() / "reports").glob("*.json")
    assert f"answer “no” after resuming {report}" in out
    assert "Is the number" in load_companion(report).question.text


def chopin_in(pack):
    return load_content(rules_of("luthier"), pack).patrons["chopin"]


@pytest.mark.parametrize("lines", [["undo"], ["wrong 1"]])
def test_a_value_taken_back_after_it_reached_the_pack_leaves_the_pack(lines):
    companion(*SETUP)
    assert chopin_in(remembered_pack("luthier")).owner == ("secondary",)
    command("resume", lines=lines)
    assert chopin_in(remembered_pack("luthier")).owner == ()
    assert "secondary requirements of Chopin" in companion(*SETUP[:3]).out


def test_a_value_taken_back_and_typed_again_stays_in_the_pack():
    companion(*SETUP)
    command("resume", lines=["undo", "winds"])
    assert [str(need) for need in chopin_in(remembered_pack("luthier")).secondary] == ["winds"]


def test_none_is_a_value_for_the_pack_too():
    companion(*SETUP[:3], "none")
    chopin = chopin_in(remembered_pack("luthier"))
    assert (chopin.secondary, chopin.owner) == ((), ("secondary",))


def test_a_resumed_game_keeps_writing_to_its_own_pack(tmp_path):
    pack = new_pack(tmp_path / "box", "luthier").path
    command("companion", "--pack", pack, lines=SETUP[:1])
    command("resume", lines=SETUP[1:])
    assert chopin_in(pack).owner == ("secondary",)


def test_a_save_cannot_send_values_to_a_folder_that_is_not_one_of_the_users_packs(tmp_path):
    folder, talk = tmp_path / "other", new_companion("luthier", 4)
    folder.mkdir()
    talk.pack = str(folder.resolve())
    talk.save(tmp_path / "evening.json")
    assert "Kept 1 card value" in command("resume", tmp_path / "evening.json", lines=SETUP).out
    assert not list(folder.iterdir())


def test_a_newer_versions_game_is_not_saved_over(tmp_path):
    save = tmp_path / "evening.json"
    companion("Cremona", "no", save=save)
    newer = save.read_bytes().replace(b'"companion_format":1', b'"companion_format":99')
    save.write_bytes(newer)
    assert "newer version" in command("resume", f"{save}.bak", lines=["yes"]).err
    assert save.read_bytes() == newer
