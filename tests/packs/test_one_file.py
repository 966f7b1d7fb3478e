"""The workbook of `pack new`, corrections beside it, new cards, and `pack export`."""

import shutil
import zipfile

import openpyxl
import pytest

from rehearsal.cli import main
from rehearsal.lesson import drills, lessons
from rehearsal.packs import (
    add_card,
    blank_form,
    card_form,
    export_pack,
    find_pack,
    list_packs,
    new_card_problem,
    new_pack,
    save_card,
    where_saved,
    withdraw,
)
from rehearsal.packs.checking import check
from rehearsal.storage.settings import remember_pack, remembered_pack
from rehearsal_engine import ContentError, game_names, new_game, rules_of
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.content.shapes import label, parts_of, values_of
from tests.engine.core.content.books import type_into, xlsx, zipped
from tests.engine.core.content.packs import LUTHIER, write

BOOK = xlsx({"Repairs": [["Id", "Name", "Prestige"], ["r2", "Bent Key", 7]]})
PAGE = """---
title: Biscuits
summary: The winner brings the biscuits.
sources:
  reported: Our house rules.
---
Any kind will do.
"""
BELL = {"name": "Cracked Bell", "family": "winds", "cost": "2 metal", "prestige": "3"}


@pytest.fixture(autouse=True)
def no_sample_games(monkeypatch):
    monkeypatch.setattr("rehearsal.packs.samples.GAMES_PER_TABLE", 0)
    monkeypatch.setattr("rehearsal.packs.checking.check_lesson", lambda *_: [])


@pytest.fixture(params=["workbook", "folder", "template", "zip"])
def pack(request, tmp_path):
    """A pack whose r2 is in a workbook, and the owner's file."""
    if request.param == "zip":
        file = write(tmp_path, {"box.zip": zipped({"box/cards.xlsx": BOOK})}) / "box.zip"
        return file, file
    if request.param == "template":
        new_pack(tmp_path / "box", "luthier")
    file = write(tmp_path / "box", {"My cards.xlsx": BOOK}) / "My cards.xlsx"
    return file if request.param == "workbook" else file.parent, file


def r2(pack):
    return load_content(LUTHIER, pack).repairs["r2"]


@pytest.mark.parametrize("game", game_names())
def test_a_new_workbook_follows_the_models_and_changes_nothing(tmp_path, game):
    rules, path = rules_of(game), tmp_path / "box.xlsx"
    assert new_pack(path, game) == (path, "box", game)
    assert load_content(rules, path) == load_content(rules)
    book = openpyxl.load_workbook(path)
    first = [label(name) for name in rules.first_parts]
    assert book.sheetnames[: len(first) + 1] == ["Start here", *first]
    for part in parts_of(rules.content_type).values():
        rows = list(book[label(part.name)].values)
        named = rows[0] if part.is_deck else [row[0] for row in rows]
        assert set(map(label, values_of(part.kind))) <= set(named)


@pytest.mark.parametrize("game", game_names())
def test_every_value_can_be_typed_into_the_workbook(tmp_path, game):
    rules, path = rules_of(game), new_pack(tmp_path / "box.xlsx", game).path
    content, book = load_content(rules), openpyxl.load_workbook(path)
    parts = [part for part in parts_of(rules.content_type).values() if part.name != "scenarios"]
    for part in parts:
        rows = list(book[label(part.name)].rows)
        for row in rows[2:] if part.is_deck else [[None, *(row[1] for row in rows[1:])]]:
            form = card_form(rules, content, row[0].value if part.is_deck else part.name)
            for cell, field in zip(row[1:], form.fields, strict=False):
                cell.value = field.value
    book.save(path)
    typed = load_content(rules, path)
    for part in parts:
        for key in getattr(content, part.name) if part.is_deck else [part.name]:
            old, new = (card_form(rules, each, key).fields for each in (content, typed))
            assert [field.value for field in new] == [field.value for field in old]
            assert "stand-in" not in [field.source for field in new]


def test_the_workbook_has_drop_downs_and_only_text(tmp_path):
    path = new_pack(tmp_path / "box.xlsx", "luthier", "=1+1").path
    assert find_pack(path).name == "=1+1"
    book = openpyxl.load_workbook(path)
    cells = [cell for sheet in book for row in sheet.rows for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    sheet = book["Repairs"]
    family = next(cell.column_letter for cell in sheet[1] if cell.value == "Family")
    rule = next(each for each in sheet.data_validations.dataValidation if f"{family}99" in each)
    (listed,) = book["Lists"][rule.formula1.partition("!")[2].replace("$", "")]
    assert {cell.value for cell in listed} >= {"keyboard", "percussion", "strings", "winds"}
    assert sheet[f"{family}3"].number_format == sheet.column_dimensions["A"].number_format == "@"


@pytest.mark.parametrize("name", ["mine.xlsx", "new.ods", "new.zip"])
def test_pack_new_overwrites_nothing_and_writes_only_xlsx(tmp_path, name):
    write(tmp_path / "in", {"mine.xlsx": BOOK})
    with pytest.raises(ContentError, match=r"exists|new\.xlsx"):
        new_pack(tmp_path / "in" / name, "luthier")
    assert [path.read_bytes() for path in (tmp_path / "in").iterdir()] == [BOOK]


def test_a_correction_counts_and_leaves_the_owners_file_alone(pack):
    path, file = pack
    before = file.read_bytes()
    save_card(LUTHIER, path, "r2", {"prestige": "9", "name": "=no: #1"})
    save_card(LUTHIER, path, "r2", {"prestige": "8", "cost": "3 wood"})
    saved = save_card(LUTHIER, path, "numbers", {"search_fee": "5"})
    assert saved.content == load_content(LUTHIER, path) and saved.content.numbers.search_fee == 5
    assert (r2(path).name, r2(path).prestige, str(r2(path).cost)) == ("=no: #1", 8, "3 wood")
    assert "“8” was typed in the app, and counts over the pack's “7”" in str(check(path).notes)
    assert f"{file.name}.corrections.yaml" in where_saved(path)
    withdraw(LUTHIER, path, "r2", {"prestige": "8"})
    withdraw(LUTHIER, path, "r2", {"prestige": "7"})
    assert (r2(path).prestige, str(r2(path).cost)) == (7, "3 wood")
    assert file.read_bytes() == before


def test_the_later_change_wins(tmp_path):
    path = new_pack(tmp_path / "box.xlsx", "luthier").path
    save_card(LUTHIER, path, "r2", {"prestige": "9", "cost": "3 wood"})
    type_into(path, "Repairs", "r3", prestige="6")
    assert r2(path).prestige == 9
    type_into(path, "Repairs", "r2", prestige="5")
    assert (r2(path).prestige, str(r2(path).cost)) == (5, "3 wood")
    assert "“9” was typed in the app, but the pack has been changed" in str(check(path).notes)
    save_card(LUTHIER, path, "r2", {"prestige": "8"})
    assert r2(path).prestige == 8
    type_into(path, "Repairs", "r2", prestige="4")
    assert r2(path).prestige == 4
    type_into(path, "Repairs", "r2", prestige="5", remove="yes")
    assert "r2" not in load_content(LUTHIER, path).repairs


def test_a_deck_that_no_workbook_holds_is_corrected_in_its_own_file(tmp_path):
    write(tmp_path, {"a.xlsx": BOOK, "patrons.csv": "id,prestige\n"})
    save_card(LUTHIER, tmp_path, "r2", {"prestige": "9"})
    save_card(LUTHIER, tmp_path, "bach", {"prestige": "11"})
    assert "bach,11" in (tmp_path / "patrons.csv").read_text("utf-8")


def test_a_damaged_file_of_corrections_is_named_and_kept(tmp_path):
    write(tmp_path, {"a.xlsx": BOOK, "a.xlsx.corrections.yaml": "repairs: {r2: 5}"})
    with pytest.raises(ContentError, match=r"a\.xlsx\.corrections\.yaml:1"):
        save_card(LUTHIER, tmp_path / "a.xlsx", "r2", {"prestige": "9"})
    assert (tmp_path / "a.xlsx.corrections.yaml").read_text() == "repairs: {r2: 5}"


def test_a_partly_known_card_can_be_added_and_corrected(pack):
    save_card(LUTHIER, pack[0], "Mendelssohn", {"prestige": "9"}, "patrons")
    card = save_card(LUTHIER, pack[0], "mendelssohn", {"era": "romantic"}).content
    card = card.patrons["mendelssohn"]
    assert (card.name, card.prestige, card.era) == ("Mendelssohn", 9, "romantic")
    assert card.source_of("gifts") == "stand-in"


@pytest.mark.parametrize("kind", ["none", "box", "box.xlsx"])
def test_a_new_card_from_the_blank_form(tmp_path, kind):
    path = None if kind == "none" else new_pack(tmp_path / kind, "luthier").path
    form = blank_form(LUTHIER, "repairs", "Cracked Bell")
    values = {field.name: field.value for field in form.fields}
    assert set(values.values()) == {"Cracked Bell", ""}
    assert {field.name for field in form.fields if field.required} >= {"name", "family"}
    with pytest.raises(ContentError, match="Family: This needs a value"):
        add_card(LUTHIER, path, "repairs", values)
    path, content, key = add_card(LUTHIER, path, "repairs", values | BELL)
    assert key == "cracked-bell" and content == load_content(LUTHIER, path)
    assert (str(content.repairs[key].cost), content.repairs[key].prestige) == ("2 metal", 3)
    assert content.repairs[key].source_of("cost") == "owner"
    assert add_card(LUTHIER, path, "repairs", BELL | {"name": "Bach"}).key == "bach-2"
    assert save_card(LUTHIER, path, key, {"prestige": "4"}).content.repairs[key].prestige == 4


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("name", "BACH", "already in this deck"),
        ("name", "?!", "a letter"),
        ("name", " ", "needs a value"),
        ("era", "baroqe", "Did you mean “baroque”"),
        ("gifts", "999 wood", "limit"),
        ("name", "Mendelssohn", ""),
        ("powers", "", ""),
    ],
)
def test_a_new_cards_fields_are_checked(field, text, words):
    said = new_card_problem(LUTHIER, load_content(LUTHIER), "patrons", field, text)
    assert words in said and bool(said) == bool(words)


def test_a_friend_plays_an_export_from_another_home(pack, tmp_path, monkeypatch):
    save_card(LUTHIER, pack[0], "r2", {"prestige": "9"})
    mine = add_card(LUTHIER, pack[0], "repairs", BELL).content
    write(pack[1].parent, {"diary.docx": "private"})
    (tmp_path / "friend").mkdir()
    assert main(["pack", "export", str(pack[0]), str(tmp_path / "friend" / "gift")]) == 0
    gift = tmp_path / "friend" / "gift.zip"
    with zipfile.ZipFile(gift) as archive:
        assert "diary.docx" not in archive.namelist()
        archive.extractall(tmp_path / "friend" / "unzipped")
    shutil.rmtree(tmp_path / "box", ignore_errors=True)
    monkeypatch.setenv("REHEARSAL_HOME", str(tmp_path / "friend" / "home"))
    assert load_content(LUTHIER, tmp_path / "friend" / "unzipped") == mine
    assert new_game("luthier", 1, 1, pack=find_pack(gift).path).content == mine
    remember_pack("luthier", gift)
    assert [each.path for each in list_packs()] == [remembered_pack("luthier")] == [gift]
    theirs = save_card(LUTHIER, gift, "r2", {"prestige": "2"}).content
    again = export_pack(find_pack(gift), tmp_path / "again.zip")
    assert load_content(LUTHIER, again) == theirs != mine


def test_export_overwrites_nothing_and_refuses_a_broken_pack(tmp_path):
    pack = find_pack(write(tmp_path / "box", {"repairs.csv": "id,prestige\nr2,many"}))
    with pytest.raises(ContentError, match="many"):
        export_pack(pack, tmp_path / "a.zip")
    assert not (tmp_path / "a.zip").exists()
    with pytest.raises(ContentError, match="exists"):
        export_pack(pack, write(tmp_path, {"a.zip": "mine"}) / "a.zip")


def test_lessons_drills_and_rules_pages_work_in_a_zip(tmp_path, capsys):
    lesson, drill = lessons("bruges")["first-round"].file, drills("bruges")["recruit"].file
    files = {
        "pack.yaml": "game: bruges",
        "Lessons/première.md": lesson.read_bytes(),
        "drills/mine.yaml": drill.read_bytes(),
        "rules/house.md": PAGE,
    }
    gift = export_pack(find_pack(write(tmp_path / "box", files)), tmp_path / "gift.zip")
    assert not lessons("bruges", gift)["première"].built_in
    assert drills("bruges", gift)["mine"].file == gift / "drills" / "mine.yaml"
    assert main(["rules", "biscuits", "--game", "bruges", "--pack", str(gift)]) == 0
    assert "The winner brings" in capsys.readouterr().out
    report = check(gift)
    assert not report.problems and {"Played 2 lessons.", "Played 1 drill."} <= set(report.notes)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"patrons.csv": "Id;Name\r\nbach;Dvořák\r\n".encode("cp1250")}, "“Dvoøák”. Is that"),
        ({"patrons.csv": "Id,Name\rbach,Schönberg\r".encode("mac-roman")}, "“Schšnberg”. Is that"),
        ({"patrons.yaml": "bach: {name: Fauré}".encode("cp1252")}, "Save it again as UTF-8"),
        ({"repairs.yaml": "r2:\n  name: Key #bent"}, "This name is read as “Key”"),
        ({"repairs.yaml": "r2:\n  name: &Sons Key"}, "This name is read as “Key”"),
        ({"My Luthier cards.xlsx": BOOK}, "Repairs: 1 changed"),
        ({"cards.xlsx": xlsx({"Mine": [["a", "b"]]})}, "sheet “Mine”: This sheet's name"),
        ({"cards.xls": "x"}, "cards.xls is not read"),
        ({"cards.zip": "x"}, "cards.zip is not read"),
        ({"a.xlsx": BOOK, "repairs.csv": "id,prestige\nr2,4"}, "This file's counts"),
    ],
)
def test_check_says_how_it_read_what_could_be_meant_otherwise(tmp_path, files, words):
    report = check(write(tmp_path / "box", {"pack.yaml": "game: luthier", **files}))
    assert not report.problems and words in "\n".join(report.notes)


def test_utf8_gets_no_note_on_accents(tmp_path):
    report = check(write(tmp_path / "box", {"patrons.csv": "id,name\nbach,Dvořák"}))
    assert report.notes[0] == "Patrons: 1 changed."
