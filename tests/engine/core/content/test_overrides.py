import cProfile
import os
import shutil

import pytest

from rehearsal_engine import game_names, new_game, rules_of
from rehearsal_engine.core.checker import play_out
from rehearsal_engine.core.content import Problems, content_dir, content_files, limits, load_content
from tests.engine.core.content.packs import LUTHIER, loaded, places, problems, write

BASE = load_content(LUTHIER)
HEADER = "id,family,cost,prestige\n"


def test_changes_one_field_and_marks_it(tmp_path):
    content = loaded(tmp_path, {"patrons.yaml": "Pachelbel: {prestige: 11, gifts: [$1, $2]}"})
    card, old = content.patrons["pachelbel"], BASE.patrons["pachelbel"]
    assert (card.prestige, card.era, card.powers) == (11, old.era, old.powers)
    sources = [card.source_of(field) for field in ("prestige", "gifts.1", "era", "powers")]
    assert sources == ["owner", "owner", "printed", "stand-in"]
    assert load_content(LUTHIER).patrons["pachelbel"] is old


def test_dice_prices_tracks_pit_and_ai_cards(tmp_path):
    files = {
        "dice.yaml": "white: [7, 7]",
        "numbers.yaml": "Search fee: $9",
        "tracks.csv": "id,goods\ncraft-1,$2",
        "pit.csv": "id,bonus\nLute,none",
        "ai_actions.yaml": "- {id: N4, adds: 7}",
    }
    content = loaded(tmp_path, files)
    assert LUTHIER.dice(content)["white"] == (7, 7)
    assert (content.numbers.search_fee, content.ai_actions["n4"].adds) == (9, 7)
    assert str(content.tracks["craft-1"].goods) == "$2"
    assert not content.pit["lute-chair"].bonus


def test_a_typed_value_is_the_owners_even_if_the_stand_in_was_right(tmp_path):
    text = f"r2: {{prestige: {BASE.repairs['r2'].prestige}}}"
    assert BASE.repairs["r2"].source_of("prestige") == "stand-in"
    assert loaded(tmp_path, {"repairs.yaml": text}).repairs["r2"].owner == ("prestige",)


def test_a_pack_cannot_claim_that_its_values_are_printed(tmp_path):
    text = "r2: {prestige: 40, printed: [prestige, cost]}"
    card = loaded(tmp_path, {"repairs.yaml": text}).repairs["r2"]
    assert (card.source_of("prestige"), card.source_of("cost")) == ("owner", "stand-in")


@pytest.mark.parametrize("game", game_names())
def test_copying_the_built_in_files_makes_nothing_the_owners(tmp_path, game):
    shutil.copytree(content_dir(game) / "components", tmp_path / "components")
    assert load_content(rules_of(game), tmp_path) == load_content(rules_of(game))


def test_adds_and_removes(tmp_path):
    text = "Cracked Bell: {family: winds, cost: 1 metal, prestige: 2}\nr2: {remove: yes}\n"
    repairs = loaded(tmp_path, {"repairs.yaml": text + "twin: {like: r11, prestige: 9}"}).repairs
    assert "r2" not in repairs
    assert repairs["cracked-bell"].owner == ("name", "family", "cost", "prestige")
    twin = repairs["twin"]
    assert (twin.cost, twin.source_of("cost")) == (BASE.repairs["r11"].cost, "stand-in")


def test_replaces_a_deck_and_plays_with_it(tmp_path):
    rows = "".join(f"fix-{n},strings,1 wood,{n}\n" for n in range(12))
    files = {"pack.yaml": "replace: Repairs", "repairs.csv": HEADER + rows}
    game = new_game("luthier", 2, 5, pack=write(tmp_path, files))
    assert list(game.content.repairs) == [f"fix-{n}" for n in range(12)]
    assert all(card.startswith("fix-") for card in game.state.rows["repair"])
    assert play_out(game, 1).over


def test_a_built_in_opening_goes_with_its_cards_unless_the_pack_mends_it(tmp_path):
    assert loaded(tmp_path, {"repairs.csv": "id,remove\nr11,yes"}).scenarios == {}
    mended = {"scenarios.yaml": "rehearsal: {repair: 'R1, R2, R3, R4'}"}
    assert loaded(tmp_path, mended).scenarios["rehearsal"].repair == ("r1", "r2", "r3", "r4")


def test_all_problems_of_all_files_are_listed(tmp_path):
    files = {
        "dice.yaml": "white: [1, x]\nblak: [1]\n",
        "repairs.csv": HEADER + "r1,string instruments,1 wod,2\nr2,,,many\n",
        "awards.yaml": "a1: {needs: [9, 1, 1]}\n",
        "goals.yaml": "g1: [unclosed\n",
    }
    assert set(places(problems(tmp_path, files))) == {
        ("awards.yaml", 1),
        ("dice.yaml", 1),
        ("dice.yaml", 2),
        ("goals.yaml", 1),
        ("repairs.csv", 2),
        ("repairs.csv", 3),
    }


def test_a_misspelt_id_is_not_taken_for_a_new_card(tmp_path):
    (problem,) = problems(tmp_path, {"patrons.yaml": "pachelbell: {prestige: 2}"})
    assert problem.suggestion == "Did you mean “pachelbel”?"


def test_blames_the_line_that_removed_a_needed_card(tmp_path):
    own_opening = {"scenarios.yaml": "rehearsal: {name: Mine}"}
    found = problems(tmp_path, {"patrons.csv": "id,remove\n\nchopin,yes\n", **own_opening})
    assert places(found) == [("patrons.csv", 3)]


@pytest.mark.parametrize("price", ["ƒ12", "ƒ 12", "12ƒ"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_price_can_carry_the_sign_that_the_screen_shows(tmp_path, price, encoding):
    table = f"Name;Price\nPoet;{price}\n".encode(encoding)
    assert loaded(tmp_path, {"persons.csv": table}, rules_of("bruges")).persons["poet"].price == 12


def test_refuses_another_games_pack(tmp_path):
    (problem,) = problems(tmp_path, {"pack.yaml": "name: Mine\ngame: chess"})
    assert (problem.line, "not for Luthier" in problem.cause) == (2, True)


def test_an_edit_is_seen_at_once(tmp_path):
    for fee in (1, 2):
        assert loaded(tmp_path, {"numbers.yaml": f"search_fee: {fee}"}).numbers.search_fee == fee


def test_a_packs_lesson_takes_the_place_of_the_built_in_one(tmp_path):
    write(tmp_path, {"Lessons/Rehearsal.MD": "mine"})
    assert content_files("luthier", "lessons", tmp_path)["rehearsal.md"].read_text() == "mine"


@pytest.mark.parametrize("link", ["dice.yaml", "components", "lessons", "lessons/first.md"])
def test_reads_nothing_outside_its_folder(tmp_path, link):
    outside = write(tmp_path / "outside", {"dice.yaml": "private: words"})
    pack = tmp_path / "pack"
    (pack / link).parent.mkdir(parents=True)
    (pack / link).symlink_to(outside / "dice.yaml" if "." in link else outside)
    with pytest.raises(Problems, match="outside the pack") as caught:
        load_content(LUTHIER, pack)
        content_files("luthier", "lessons", pack)
    assert "private" not in str(caught.value)


def test_does_not_wait_on_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "dice.yaml")
    assert "not an ordinary file" in problems(tmp_path, {})[0].cause


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * (limits.FILE_BYTES + 1), "2 MB"),
        ("id\n" + "".join(f"c{n}\n" for n in range(limits.CARDS + 1)), "5,000 cards"),
        ("id\n" + "r1\n" * 2 * limits.PROBLEMS, "1,000 problems"),
        ("id\n" + "a\n" * limits.ROWS, "20,000 rows"),
        ("id" + ",x" * limits.COLUMNS, "100 columns"),
        ("id,cost\nr1," + "1 wood " * 100, "500 characters"),
    ],
    ids=["size", "cards", "problems", "rows", "columns", "phrase"],
)
def test_limits(tmp_path, text, words):
    assert words in problems(tmp_path, {"repairs.csv": text})[-1].cause


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("patrons.csv", 'id,gifts\nchopin,"$2, 1 wood, 2 wood"\n', "one entry or several"),
        ("dice.yaml", "#\npurple: 2 animal, 1 wood, $3\n", "one entry or several"),
        ("numbers.yaml", "#\nbalcony_instead: $6, 2 apprentices\n", "one entry or several"),
        ("goals.csv", "id,needs\ng1,02/04/26\n", "looks like a date"),
        ("goals.csv", "id,needs\ng1,2/4/26\n", "looks like a date"),
        ("goals.csv", "id,needs\ng1,1/2/2003\n", "looks like a date"),
        ("repairs.csv", "id,family,cost,prestige\n4,winds,1 wood,3\n", "beside “r4”"),
        ("repairs.csv", "id,family,cost,prestige\nR04,winds,1 wood,3\n", "beside “r4”"),
        ("repairs.csv", "name,family,cost,prestige\nR4 Bent Key,winds,1 wood,3\n", "beside “r4”"),
        ("repairs.yaml", "r4:\n  owner: prestge\n", "no field “prestge”"),
    ],
)
def test_what_could_mean_two_things_is_not_guessed(tmp_path, name, text, words):
    (problem,) = problems(tmp_path, {name: text})
    assert (problem.line, words in problem.cause) == (2, True)


def test_the_clear_forms_of_those_are_read(tmp_path):
    files = {
        "patrons.csv": 'id,gifts\nchopin,"$2, 1 wood;"\ncaccini,"$4,00"\n',
        "goals.csv": "id,needs\ng1,2/5/10\n",
        "repairs.csv": "id,like,remove\nr4-2,r4\nR05,r5\nr5,,yes\nr99,r4\n",
    }
    content = loaded(tmp_path, files)
    assert [str(gift) for gift in content.patrons["chopin"].gifts] == ["$2, 1 wood"]
    assert [str(gift) for gift in content.patrons["caccini"].gifts] == ["$4"]
    assert content.goals["g1"].needs == (2, 5, 10)
    assert {"r4", "r4-2", "r05", "r99"} <= set(content.repairs)


@pytest.mark.parametrize(
    ("name", "heading", "row"),
    [
        ("repairs.csv", "name,family,cost,prestige\n", "Bell {},winds,2 metal,3\n"),
        ("repairs.yaml", "", "Bell {}: {{like: r2, prestige: 3}}\n"),
    ],
    ids=["csv", "yaml"],
)
def test_ten_times_the_cards_take_about_ten_times_the_work(tmp_path, name, heading, row):
    """Counts calls, which a busy machine does not change."""

    def calls(cards):
        text = heading + "".join(map(row.format, range(cards)))
        with cProfile.Profile() as profile:
            content = loaded(tmp_path / str(cards), {name: text})
        assert f"bell-{cards - 1}" in content.repairs
        return sum(entry.callcount for entry in profile.getstats())

    calls(1)
    assert calls(2000) < 11 * calls(200)
