"""A deck reads the same however it was saved, or gets a message that names the cause."""

import codecs
import unicodedata

import pytest

from tests.engine.core.content.packs import loaded, places, problems

CLEAN = (
    "id,name,family,cost,prestige\n"
    'r1,Felt for Érard,keyboard,"1 animal, 2 wood",4\n'
    "r25,No,strings,2 metal,3\n"
)
SEMICOLONS = CLEAN.replace(",", ";").replace('"1 animal; 2 wood"', "1 animal, 2 wood")
TABS = SEMICOLONS.replace(";", "\t")
ALIKE = {
    "clean": CLEAN,
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": TABS.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "semicolons": SEMICOLONS,
    "tabs": TABS,
    "sep line": "sep=;\n" + SEMICOLONS,
    "upper case": CLEAN.upper().replace("FELT FOR ÉRARD", "Felt for Érard").replace("NO", "No"),
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", " \n "),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,,,\n\n  \n"),
    "title": "My repairs,,,,\n\n" + CLEAN,
    "comments": "# typed on Sunday, from the box\n" + CLEAN + "#r3,Old,winds,1 wood,1\n",
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "offset by a column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "notes column": CLEAN.replace("prestige", "prestige,# mine").replace(",4", ",4,torn"),
    "row numbers": "".join(f"{n or '#'},{line}\n" for n, line in enumerate(CLEAN.splitlines())),
    "decimal point": CLEAN.replace(",4", ",4.0"),
    "decimal comma": SEMICOLONS.replace(";4", ";4,00"),
    "dollar": CLEAN.replace(",4", ",$4"),
    "as on the card": CLEAN.replace(",4", ",4 PP").replace(",3", ",3 points"),
    "as on the screen": CLEAN.replace(",4", ",★4").replace(",3", ",3+"),
    "wide digits": CLEAN.replace(",4", ",４"),
    "curly quotes": SEMICOLONS.replace("1 animal, 2 wood", "“1 animal, 2 wood”"),
}
REFUSED = {
    "unknown column": (CLEAN.replace("prestige", "prestge"), 1, "Did you mean “prestige”"),
    "column twice": (CLEAN.replace("name", "Prestige"), 1, "two columns"),
    "card twice": (CLEAN + "R1,,,,5\n", 4, "here and on line 2"),
    "unquoted comma": (CLEAN.replace('"', ""), 2, "no heading"),
    "open quote": (CLEAN.replace('wood"', "wood"), 2, "does not close"),
    "split curly quotes": (CLEAN.replace('"1', "“1").replace('d"', "d”"), 2, "curly quote"),
    "fraction": (CLEAN.replace(",4", ",4.5"), 2, "not a whole number"),
    "thousands": (CLEAN.replace(",4", ",4.000"), 2, "not a whole number"),
    "date": (CLEAN.replace(",4", ",04-Mar"), 2, "not a whole number"),
    "negative": (CLEAN.replace(",4", ",-4"), 2, "too small"),
    "formula": (CLEAN.replace("No", "=A1"), 3, "formula"),
    "failed formula": (CLEAN.replace("r25", "#REF!"), 3, "formula"),
    "sorted above the header": ("r2,,,,1\n" + CLEAN, 1, "above the headings"),
    "no header": (CLEAN.partition("\n")[2], 1, "No row of headings"),
    "totals row": (CLEAN + "Total,,,,7\n", 4, "is a new card"),
    "mac roman": (CLEAN.encode("mac-roman"), 2, "neither UTF-8 nor Windows-1252"),
    "cyrillic": (CLEAN.replace("É", "Роял").encode("cp1251"), 2, "neither UTF-8"),
    "garbled": (CLEAN.encode().decode("cp1252"), 2, "garbled"),
    "escape code": (CLEAN.replace("No", "\x1b[2J"), 3, "control character"),
    "failed export": ("", 0, "empty"),
    "workbook": (b"PK\x03\x04\x14\x00", 0, "workbook"),
}


@pytest.mark.parametrize("data", ALIKE.values(), ids=ALIKE)
def test_reads_like_the_clean_file(tmp_path, data):
    repairs = loaded(tmp_path, {"repairs.csv": data}).repairs
    read = [(c.name, c.family, str(c.cost), c.prestige) for c in (repairs["r1"], repairs["r25"])]
    assert read == [
        ("Felt for Érard", "keyboard", "1 animal, 2 wood", 4),
        ("No", "strings", "2 metal", 3),
    ]
    assert len(repairs) == 25


@pytest.mark.parametrize(("data", "line", "words"), REFUSED.values(), ids=REFUSED)
def test_names_the_cause(tmp_path, data, line, words):
    found = problems(tmp_path, {"repairs.csv": data})
    assert any(problem.line == line and words in str(problem) for problem in found), found


@pytest.mark.parametrize(
    "name",
    ["REPAIRS.CSV", "Repairs.tsv", "repairs.txt", "repairs.csv.txt", "Components/repairs.csv"],
)
def test_file_names(tmp_path, name):
    assert loaded(tmp_path, {name: CLEAN, "~$repairs.csv": "", ".DS_Store": "\0"}).repairs["r25"]


@pytest.mark.parametrize(
    "name", ["repairs (1).csv", "Book - repairs.csv", "repair.csv", "repairs.xlsx"]
)
def test_a_file_is_never_overlooked(tmp_path, name):
    (problem,) = problems(tmp_path, {name: CLEAN})
    assert "repairs" in problem.suggestion


def test_headings_as_words_and_money_as_currency(tmp_path):
    text = "ID,Middle At,TOP-AT,Top\nP 1,3,9,$4.00\n"
    card = loaded(tmp_path, {"performances.csv": text}).performances["p1"]
    assert (card.middle_at, card.top_at, str(card.top)) == (3, 9, "$4")


def test_a_name_without_its_accent_is_the_same_card(tmp_path):
    card = loaded(tmp_path, {"families.csv": "Name,Number\nERARD,77\n"}).families["erard"]
    assert ("Érard" in card.name, card.number, card.owner) == (True, 77, ("number",))


def test_lines_are_counted_across_a_cell_of_several_lines(tmp_path):
    text = 'id,gifts,prestige\nchopin,"1 wood\n2 metal",1\ncaccini,,lots\n'
    assert places(problems(tmp_path, {"patrons.csv": text})) == [("patrons.csv", 4)]
    gifts = loaded(tmp_path, {"patrons.csv": text.replace("lots", "")}).patrons["chopin"].gifts
    assert list(map(str, gifts)) == ["1 wood", "2 metal"]
