"""All that release 0.1.0 stored for a user opens whole."""

import json
from pathlib import Path

import pytest

from rehearsal.controller.settings import remembered_pack, setting
from rehearsal.controller.shelf import unfinished
from rehearsal.lesson import find_lesson
from rehearsal.lesson.progress import Progress
from rehearsal_engine import load, new_game
from tests.commands.typing_in import command
from tests.released.interfaces import act, state, table
from tests.released.stored import restore


@pytest.fixture(autouse=True)
def _stored(tmp_path, monkeypatch):
    restore("0.1.0", tmp_path)
    monkeypatch.setenv("REHEARSAL_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def said(*argv, lines=()):
    code, out, err = command(*argv, lines=lines)
    assert code == 0, err
    assert "damaged" not in out + err
    return out


def save(kind):
    [path] = Path("home/saves").glob(f"{kind}-2*.json")
    return path


def test_every_game_is_sound_and_replays_to_its_position():
    saves = [path for path in Path("home/saves").glob("*.json") if "companion" not in path.name]
    assert len(saves) == 5
    for path in (*saves, Path("evening.json")):
        assert "No problems found" in said("check", path)
        assert json.loads(said("replay", path, "--json"))["replayed"]


def test_a_game_undoes_and_plays_on_with_its_pack():
    before = load("evening.json")
    assert before.content.repairs["cracked-bell"].prestige == 3
    said("resume", "evening.json", lines=["undo anyway"])
    assert load("evening.json").moves == before.moves[:-1]
    said("resume", "evening.json", lines=[before.moves[-1]])
    assert load("evening.json").view("blue")["table"] == before.view("blue")["table"]


def test_a_game_with_pets_replays_and_undoes_under_the_rules_that_it_began_with():
    """In that release pets had effects and no majority, and a plague took one with its person."""
    before = load("pets.json")
    *_, replayed = before.replay()
    assert (replayed.state, replayed.log) == (before.state, before.log)
    assert any(event[0] == "lost-person" and all(event[3:5]) for event in replayed.log)
    assert not before.content.numbers.pet_majority_points
    said("resume", "pets.json", lines=["undo anyway"])
    assert load("pets.json").moves == before.moves[:-1]


def test_labels_list_the_unfinished_saves_wherever_they_are():
    labels = {
        "Bruges against the Automa, round 2",
        "Bruges for 2, round 1, at a table",
        "Luthier against the AI, round 1",
        "Luthier at a table of 3 people, The performances",
        "Luthier companion, setup",
    }
    assert sorted(each.label for each in unfinished()) == sorted(labels)
    assert Path("evening.json").resolve() in {each.path.resolve() for each in unfinished()}


def test_a_result_is_listed_and_leads_to_its_review():
    out = said("results", lines=["1"])
    assert "Bruges: won 0 of 1 game, best score 3." in out
    assert "Bear 3, Automa 37" in out
    assert "After round 1: " in out
    assert "After round 1: " in said("review")


def test_a_tables_lesson_keeps_its_people_its_place_and_its_rolls():
    out = said("conduct", "--resume", save("luthier-table"), lines=["return", "log", "back"])
    assert "Anna performs" in out
    assert "Anna joins the orchestra" in out
    assert "Anna rolls 3 and 3" in out


@pytest.mark.parametrize("kind", ["luthier-table", "bruges-table-game"])
def test_a_phones_old_link_still_leads_to_its_seat(kind):
    name = json.loads(save(kind).read_bytes())["record"]["notes"]["table"]["id"]
    tokens = json.loads(Path(f"home/tables/{name}.json").read_bytes())["tokens"]
    with table("--resume", save(kind)) as (tv, *_):
        seats = {seat: state(f"{tv}/s/{token}") for seat, token in tokens.items()}
        assert [each["seat"] for each in seats.values()] == list(tokens)
        if kind == "bruges-table-game":
            seat, move = next((s, each["moves"][0]) for s, each in seats.items() if each["moves"])
            link = f"{tv}/s/{tokens[seat]}"
            assert act(link, "move", text=move["move"])["kind"] == "done"


def test_a_tables_game_undoes():
    path = save("bruges-table-game")
    before = load(path).moves
    said("conduct", "--resume", path, lines=["", "undo anyway"])
    assert load(path).moves == before[:-1]


def test_progress():
    assert Progress().lesson_done(find_lesson("bruges"))
    assert not Progress().lesson_done(find_lesson("luthier"))
    assert "Gather, then build (solved)" in said("drills", "--list")


def test_settings():
    assert remembered_pack("luthier").samefile("home/packs/my-luthier")
    assert setting("conduct.large-print", True) is False
    assert "New rule, Your family" not in said("solo", "--seed", 1)


def test_a_companions_game_and_its_notebook():
    out = said("resume", save("luthier-companion"), lines=["values", "undo"])
    assert "Chopin: secondary: winds" in out
    assert "secondary requirements of Chopin" in out


def test_the_notebook_spares_a_question_in_the_next_game():
    words, answers = ("companion", "--seed", 4, "--pack", "by-hand"), ["Cremona", "2", "chopin"]
    assert "secondary requirements of Chopin" not in said(*words, lines=answers)
    Path("home/companion/luthier-cards.json").unlink()
    assert "secondary requirements of Chopin" in said(*words, lines=answers)


@pytest.mark.parametrize("pack", ["by-hand", "new-pack", "home/packs/my-luthier"])
def test_a_pack_checks(pack):
    assert "No problems found" in said("check", pack)


def test_a_packs_cards_lesson_and_drill_are_used():
    assert new_game("luthier", pack="by-hand").content.patrons["liszt"].prestige == 9
    assert "Prestige: 6 (owner)" in said("cards", lines=["chopin"])
    assert "Step 1 of 3" in said("learn", "--pack", "by-hand", "--lesson", "first-steps")
    solution = ["open repair", "instead", "open roughing", "rough viola"]
    assert "Solved" in said("drills", "mine", "--pack", "by-hand", lines=solution)
