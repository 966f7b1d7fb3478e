"""Packs that are, or hold, a workbook or a zip."""

import datetime
import random
import stat
import zipfile
from contextlib import suppress

import pytest

from rehearsal_engine.core.content import Problems, limits, load_content
from tests.engine.core.content.books import ods, ods_cell, ods_row, xlsx, zipped
from tests.engine.core.content.packs import LUTHIER, loaded, problems, write

HEAD = ["Id", "Name", "Cost", "Prestige"]
CSV = 'Id,Name,Cost,Prestige\nr2,Flûte fêlée,"1 wood, 1 metal",7\n'
ROWS = [HEAD, ["r2", "Flûte fêlée", "1 wood, 1 metal", 7]]
BOOK = xlsx({"Repairs": ROWS})
BUILT_IN = load_content(LUTHIER)


def direct(folder, name, data):
    return load_content(LUTHIER, write(folder, {name: data}) / name)


def refused(folder, name, data):
    with pytest.raises(Problems) as caught:
        direct(folder, name, data)
    (problem,) = caught.value.problems
    assert problem.suggestion
    return str(problem)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    content = loaded(tmp_path_factory.mktemp("clean"), {"repairs.csv": CSV})
    assert (content.repairs["r2"].name, content.repairs["r2"].prestige) == ("Flûte fêlée", 7)
    return content


BOOKS = {
    "My Luthier cards.xlsx": BOOK,
    "repairs.XLSX": xlsx({"Sheet1": ROWS}),
    "untidy.xlsx": xlsx(
        {
            "Shopping": [["milk", 2]],
            "# Old": [HEAD, ["r2", "Old"]],
            " REPAIRS": [["My box"], [], [None, *HEAD], [None, "R2 ", *ROWS[1][1:3], "7\xa0"]],
        }
    ),
    "box.ods": ods(
        ods_row(*HEAD, ods_cell("", 't:number-columns-repeated="16000"')),
        ods_row(
            "r2",
            "Flûte<s/><span>fêlée</span>",
            "1 wood, 1 metal",
            ods_cell("7,00", 'o:value-type="float" o:value="7"'),
        ),
        ods_row(ods_cell("", 't:number-columns-repeated="16384"'), repeated=1_048_000),
    ),
}


@pytest.mark.parametrize("name", BOOKS)
def test_a_workbook_reads_like_the_table(tmp_path, clean, name):
    assert direct(tmp_path, name, BOOKS[name]) == clean
    assert loaded(tmp_path, {f"~${name}": b"\x05Owner", f".~lock.{name}#": "x"}) == clean


def test_an_unnamed_sheet_is_known_by_its_headings(tmp_path):
    book = xlsx({"Tabelle1": [["Name", "Primary", "Prestige"], ["Bach", "winds", 11]], "2": []})
    assert direct(tmp_path, "cards.xlsx", book).patrons["bach"].prestige == 11


@pytest.mark.parametrize("name", ["Repair", "Sheet1", "Repairs (2)"])
def test_a_sheet_of_cards_is_never_overlooked(tmp_path, name):
    book = xlsx({name: ROWS, "Patrons": [["Id"]]})
    assert f"sheet “{name}”: This sheet's name" in refused(tmp_path, "a.xlsx", book)


def test_a_problem_names_its_sheet_and_row(tmp_path):
    book = xlsx({"Repairs": [HEAD, [], ["r2", "Two\nlines"], ["r3", None, None, "many"]]})
    said = refused(tmp_path, "a.xlsx", book)
    assert said.startswith(f"{tmp_path / 'a.xlsx'}, sheet “Repairs”, row 4: r3, prestige: “many”")


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (datetime.date(2026, 3, 4), "a date"),
        ((46085, "d-mmm"), "a date"),
        ((46085, "[$-407]dd\\.mm"), "a date"),
        (datetime.time(3, 4), "a time"),
        ((0.5, "# ?/?"), "a fraction"),
        ((0.5, "0%"), "a percentage"),
        ("#REF!", "a formula"),
        ("=A1", "a formula"),
    ],
)
def test_what_a_spreadsheet_made_of_text_is_refused(tmp_path, cell, words):
    said = refused(tmp_path, "a.xlsx", xlsx({"Repairs": [HEAD, ["r2", cell]]}))
    assert "row 2: name" in said and words in said


@pytest.mark.parametrize(
    ("shown", "attributes", "words"),
    [
        ("04.03.26", 'o:value-type="date" o:date-value="2026-03-04"', "a date"),
        ("1/2", 'o:value-type="float" o:value="0.5"', "a fraction"),
        ("#NAME?", 't:formula="of:=wood" o:value-type="string" x:value-type="error"', "a formula"),
    ],
)
def test_the_same_in_an_ods(tmp_path, shown, attributes, words):
    book = ods(ods_row(*HEAD), ods_row("", repeated=3), ods_row("r2", ods_cell(shown, attributes)))
    said = refused(tmp_path, "a.ods", book)
    assert "row 5: name" in said and words in said


@pytest.mark.parametrize("code", ['"$"#,##0.00', "[$$-409]#,##0;[Red]-[$$-409]#,##0"])
def test_money_keeps_its_sign_and_a_tick_box_is_yes(tmp_path, code):
    rows = [["Id", "Top", "Remove"], ["p1", (17, code), False], ["p24", None, True]]
    deck = direct(tmp_path, "a.xlsx", xlsx({"Performances": rows})).performances
    assert str(deck["p1"].top) == "$17" and deck.keys() == BUILT_IN.performances.keys() - {"p24"}


@pytest.mark.parametrize("name", ["=1+1", "+one", "@home", "3-4", "1/2", "'=x"])
def test_text_stays_text(tmp_path, name):
    def as_text(sheet):
        sheet["B2"].data_type = "s"

    book = xlsx({"Repairs": [HEAD, ["r2", name]]}, as_text)
    assert direct(tmp_path, "a.xlsx", book).repairs["r2"].name == name


def test_a_merged_cell_speaks_for_each_of_its_rows(tmp_path):
    rows = [["Id", "Prestige"], ["r2", 9], ["r3"]]
    book = xlsx({"Repairs": rows}, lambda sheet: sheet.merge_cells("B2:B3"))
    assert direct(tmp_path, "a.xlsx", book).repairs["r3"].prestige == 9


def test_figures_and_settings_are_rows(tmp_path):
    head = ["Name", "Value"]
    book = xlsx({"Numbers": [head, ["Search fee", 5], ["Rounds"]]})
    assert direct(tmp_path, "a.xlsx", book).numbers.owner == ("search_fee",)
    book = xlsx({"Pack": [head, ["Game", "bruges"]]})
    assert "sheet “Pack”, row 2: This pack is for “bruges”" in refused(tmp_path, "b.xlsx", book)


def test_a_workbook_and_a_table_add_up_and_the_table_wins_a_clash(tmp_path):
    text = "id,prestige,remove\nr2,4,\nr3,9,\nr4,,yes\n"
    deck = loaded(tmp_path, {"cards.xlsx": BOOK, "repairs.csv": text}).repairs
    assert (deck["r2"].name, deck["r2"].prestige, deck["r3"].prestige) == ("Flûte fêlée", 4, 9)
    assert "r4" not in deck


def test_two_workbooks_must_agree(tmp_path):
    other = xlsx({"Repairs": [["Id", "Prestige"], ["r2", 8]]})
    (problem,) = problems(tmp_path, {"a.xlsx": BOOK, "b.xlsx": other})
    assert "b.xlsx" in problem.file and "a.xlsx" in problem.cause and "prestige" in problem.cause


def test_a_workbook_gives_way_to_the_table_saved_from_it_once_that_is_filled_in(tmp_path, clean):
    assert loaded(tmp_path, {"repairs.xlsx": BOOK, "repairs.csv": "id,prestige\nr2,\n"}) == clean
    deck = loaded(tmp_path, {"repairs.csv": "id,prestige\nr3,9\n"}).repairs
    assert deck["r2"] == BUILT_IN.repairs["r2"]


def test_a_linked_workbook_must_not_leave_the_folder(tmp_path):
    write(tmp_path, {"secret.xlsx": BOOK, "pack/pack.yaml": ""})
    (tmp_path / "pack" / "cards.xlsx").symlink_to(tmp_path / "secret.xlsx")
    assert "outside" in problems(tmp_path / "pack", {})[0].cause


ZIPS = {
    "flat": {"repairs.csv": CSV},
    "finder": {
        "My box/": "",
        "My box/repairs.csv": CSV,
        "My box/.DS_Store": "x",
        "__MACOSX/My box/._repairs.csv": "\0\5",
    },
    "windows": {"box\\cards.xlsx": BOOK, "box\\~$cards.xlsx": "x", "Thumbs.db": "x"},
    "nested": {"a/b/pack.yaml": "game: luthier", "a/b/components/repairs.csv": CSV, "hi.txt": ""},
    "components": {"components/repairs.csv": CSV},
    "with a photo": {"box/repairs.csv": CSV, "box/r2.jpg": bytes(limits.UNPACKED_BYTES + 1)},
}


@pytest.mark.parametrize("kind", ZIPS)
def test_a_zip_reads_like_the_folder(tmp_path, clean, kind):
    assert direct(tmp_path, "Box.ZIP", zipped(ZIPS[kind])) == clean


def test_a_zip_that_changes_is_read_again(tmp_path, clean):
    assert direct(tmp_path, "a.zip", zipped({"repairs.csv": "id\n"})) == BUILT_IN
    assert direct(tmp_path, "a.zip", zipped({"repairs.csv": CSV})) == clean


def link():
    entry = zipfile.ZipInfo("repairs.csv")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({entry: "../secret.csv"})


def far(sheet):
    sheet["XFD1048576"] = "x"


def wide(rows):
    return ods_row(ods_cell("x", 't:number-columns-repeated="100"'), repeated=rows)


ENTITY = '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'
REFUSED = {
    "up.zip": (lambda: zipped({"../repairs.csv": CSV}), "outside"),
    "root.zip": (lambda: zipped({"/repairs.csv": CSV}), "outside"),
    "link.zip": (link, "a link"),
    "bomb.zip": (lambda: zipped({"a.md": bytes(limits.UNPACKED_BYTES + 1)}), "limit of 20 MB"),
    "large.zip": (lambda: zipped({"pit.csv": "x" * (limits.FILE_BYTES + 1)}), "limit of 2 MB"),
    "many.zip": (lambda: zipped(dict.fromkeys(map(str, range(5001)), "")), "5,000 files"),
    "bzip.zip": (lambda: zipped({"repairs.csv": CSV}, zipfile.ZIP_BZIP2), "compression"),
    "two.zip": (lambda: zipped({"a/pack.yaml": "", "b/pack.yaml": ""}), "several packs"),
    "cut.zip": (lambda: zipped({"repairs.csv": CSV})[:40], "damaged"),
    "typo.zip": (lambda: zipped({"box/repair.csv": CSV}), "typo.zip/repair.csv: "),
    "bomb.ods": (lambda: zipped({"content.xml": bytes(limits.UNPACKED_BYTES + 1)}), "20 MB"),
    "tags.ods": (lambda: ods("<a/>" * limits.XML_TAGS), "XML tags"),
    "entity.ods": (lambda: zipped({"content.xml": ENTITY}), "damaged"),
    "repeats.ods": (lambda: ods(wide(19_000)), "200,000 filled cells"),
    "rows.ods": (lambda: ods(wide(10**9)), "20,000 rows"),
    "far.xlsx": (lambda: xlsx({"Repairs": ROWS}, far), "row 1048576: This goes past"),
    "letter.xlsx": (lambda: zipped({"word/document.xml": "<a/>"}), "not a workbook"),
    "locked.xlsx": (lambda: b"\xd0\xcf\x11\xe0", "password"),
    "old.xls": (lambda: b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_name_the_cause(tmp_path, name):
    make, words = REFUSED[name]
    assert words in refused(tmp_path, name, make())
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("name", ["untidy.xlsx", "box.ods"])
def test_damage_anywhere_is_a_problem_and_never_a_crash(tmp_path, name):
    rng, whole, outcomes = random.Random(1), write(tmp_path, BOOKS) / name, []
    with zipfile.ZipFile(whole) as archive:
        parts = {each: archive.read(each) for each in archive.namelist() if "theme" not in each}
    for turn in range(120):
        part = rng.choice(list(parts))
        data = bytearray(parts[part] if turn % 2 else zipped(parts))
        data[rng.randrange(len(data))] = rng.choice(b"09-Az\xff")
        with suppress(Problems):
            outcomes.append(
                direct(tmp_path, name, zipped(parts | {part: data}) if turn % 2 else data)
            )
    assert 0 < len(outcomes) < 120
