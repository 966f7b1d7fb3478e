import pytest

from rehearsal.cli import main
from rehearsal.packs import new_pack, samples
from rehearsal_engine import game_names, new_game
from rehearsal_engine.core.content import content_dir
from tests.engine.core.content.packs import LUTHIER, write
from tests.engine.core.saves.games import played


@pytest.fixture
def check(capsys, monkeypatch):
    monkeypatch.setattr(samples, "GAMES_PER_TABLE", 1)

    def run(path):
        code = main(["check", str(path)])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("game", game_names())
def test_a_new_pack_passes(tmp_path, check, game):
    code, out, err = check(new_pack(tmp_path, game).path)
    assert (code, err) == (0, "")
    assert "Played 4 sample games" in out


def test_lists_file_line_cause_and_suggestion(tmp_path, check):
    write(tmp_path, {"repairs.csv": "id,family,prestige\nr1,strngs,2\nr2,,x\n"})
    code, _, err = check(tmp_path)
    assert code == 1
    assert err.splitlines()[:2] == [
        f"{tmp_path / 'repairs.csv'}:2: r1, family: “strngs” is not one of the choices.",
        "    Did you mean “strings”?",
    ]
    assert err.endswith("2 problems found.\n")


def test_names_the_lesson_step_that_a_pack_breaks(tmp_path, check):
    code, _, err = check(write(tmp_path, {"repairs.csv": "id,cost\nr11,9 metal\n"}))
    assert code == 1
    assert "rehearsal.md:" in err
    assert "a built-in lesson breaks. Step “" in err


def test_a_deck_without_the_lessons_cards_still_plays(tmp_path, check):
    code, out, err = check(write(tmp_path, {"persons.csv": "id,remove\nduke,yes\n"}))
    assert "Played 4 sample games to the end." in out
    assert (code, "Its opening, “first-round” in the scenarios, no longer fits" in err) == (1, True)


def test_reports_a_sample_game_that_fails(tmp_path, check, monkeypatch):
    monkeypatch.setattr(type(LUTHIER), "faults", lambda *_: iter(["a card is lost"]))
    code, _, err = check(write(tmp_path, {"repairs.csv": "id\n"}) / "repairs.csv")
    assert (code, "A sample game for 1 (seed 0) failed: a card is lost" in err) == (1, True)


def test_one_deck_among_other_files(tmp_path, check):
    write(tmp_path, {"Repairs.csv": "id,prestige\nr2,30\n", "bills.csv": "a,b"})
    code, out, _ = check(tmp_path / "Repairs.csv")
    assert (code, out.splitlines()[0]) == (0, "Repairs: 1 changed.")


def test_a_lesson(tmp_path, check):
    lesson = content_dir("luthier") / "lessons" / "rehearsal.md"
    assert check(lesson)[0] == 0
    broken = lesson.read_text(encoding="utf-8").replace("repair r11", "repair r99")
    code, _, err = check(write(tmp_path, {"mine.md": broken}) / "mine.md")
    assert (code, "mine.md:" in err) == (1, True)


def test_a_save(tmp_path, check):
    path = tmp_path / "game"
    new_game("luthier", 1, 3).save(path)
    assert "replay to the same position" in check(path)[1]
    path.write_bytes(path.read_bytes()[:500])
    code, _, err = check(path)
    assert (code, "is damaged" in err) == (1, True)


def test_a_path_that_is_not_there(tmp_path, check):
    code, _, err = check(tmp_path / "nothing")
    assert (code, "no such file or folder" in err) == (1, True)


def test_what_lies_in_a_crowded_folder_can_be_checked(tmp_path, check):
    write(tmp_path, {f"photo-{number}.jpg": "" for number in range(1001)})
    played().save(tmp_path / "game.json")
    assert check(tmp_path / "game.json")[0] == 0
    write(tmp_path / "box", {"repairs.csv": "id,family\nr1,strngs\n"})
    assert "Did you mean “strings”?" in check(tmp_path / "box")[2]


def test_points_out_a_new_card_that_may_be_a_misspelt_one(tmp_path, check):
    rows = "Tchaikovski,chopin\nHummel,chopin\n"
    _, out, _ = check(write(tmp_path, {"patrons.csv": f"name,like\n{rows}"}) / "patrons.csv")
    assert "“Tchaikovski” is added beside “Tchaikovsky”" in out
    assert "Hummel" not in out
