"""The form behind "my card differs"."""

import pytest

from rehearsal.packs import card_form, field_problem, list_packs, new_pack, save_card, withdraw
from rehearsal_engine import ContentError, game_names, rules_of
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.content.shapes import parts_of
from tests.engine.core.content.packs import LUTHIER, write

BASE = load_content(LUTHIER)
CHANGE = {"cost": "1 wood, 1 metal", "prestige": "7"}
COST = 'cost: "1 wood, 1 metal"'
EDITS = {
    "block": (
        "# é\nr2:  # torn\n  prestige: 1  # sure\n\n# next\nr3: {prestige: 2}\n",
        f"# é\nr2:  # torn\n  prestige: 7  # sure\n  {COST}\n\n# next\nr3: {{prestige: 2}}\n",
    ),
    "braces": ("R2: {Prestige: 1}  # torn\n", f"R2: {{{COST}, Prestige: 7}}  # torn\n"),
    "blanks": ("r2:\n  cost:\n  prestige:\n", f"r2:\n  {COST}\n  prestige: 7\n"),
    "bare": ("r2:\nr3:\n", f"r2: {{prestige: 7, {COST}}}\nr3:\n"),
    "list": ("- id: r2\n- id: r3\n", f"- id: r2\n  {COST}\n  prestige: 7\n- id: r3\n"),
    "absent": ("# mine\nr3: {}", f"# mine\nr3: {{}}\nr2:\n  {COST}\n  prestige: 7\n"),
    "tab": ("r2:\n  prestige:\t1", f"r2:\n  prestige: 7\n  {COST}"),
    "crlf": ("r2:\r\n  prestige: 1\r\n", f"r2:\r\n  prestige: 7\r\n  {COST}\r\n"),
}


def test_the_form_shows_values_sources_and_choices():
    fields = {field.name: field for field in card_form(LUTHIER, BASE, "pachelbel").fields}
    assert fields["era"][1:4] == ("Era", "baroque", "printed")
    assert fields["era"].choices == ("baroque", "classical", "romantic")
    assert (fields["gifts"].source, fields["gifts"].value[:7]) == ("stand-in", "1 wood;")
    assert "patience" in fields["gifts"].help


def test_each_field_is_checked():
    assert field_problem(LUTHIER, BASE, "r2", "cost", "2 Wood") == ""
    assert "only animal, wood, metal and money" in field_problem(
        LUTHIER, BASE, "r2", "cost", "2 pp"
    )
    assert "needs a value" in field_problem(LUTHIER, BASE, "r2", "name", " ")
    assert field_problem(LUTHIER, BASE, "pachelbel", "powers", "") == ""


@pytest.mark.parametrize("game", game_names())
def test_a_card_of_every_part_can_be_confirmed_as_it_stands(game):
    rules = rules_of(game)
    base = load_content(rules)
    for name, part in parts_of(rules.content_type).items():
        key = next(iter(getattr(base, name))) if part.is_deck else name
        shown = {field.name: field.value for field in card_form(rules, base, key).fields}
        saved = save_card(rules, None, key, shown)
        fields = card_form(rules, saved.content, key).fields
        assert {field.name: field.value for field in fields} == shown
        assert "stand-in" not in {field.source for field in fields}
    assert [pack.path for pack in list_packs(game)] == [saved.pack]
    assert load_content(rules, saved.pack) == saved.content


@pytest.mark.parametrize(("before", "after"), EDITS.values(), ids=EDITS)
def test_yaml_keeps_its_comments_and_layout(tmp_path, before, after):
    save_card(LUTHIER, write(tmp_path, {"repairs.yaml": before}), "r2", CHANGE)
    assert (tmp_path / "repairs.yaml").read_bytes().decode() == after


def test_a_table_keeps_its_other_rows(tmp_path):
    before = "Réparations\r\nID;Prestige;# mine\r\n# sure\r\nR2;1;torn\r\nr3 ; 2\r\n"
    write(tmp_path, {"repairs.csv": before.encode("cp1252")})
    save_card(LUTHIER, tmp_path, "r2", CHANGE)
    save_card(LUTHIER, tmp_path, "r4", {"prestige": "5"})
    assert (tmp_path / "repairs.csv").read_bytes().decode("utf-8-sig").split("\r\n") == [
        *("Réparations", "ID;Prestige;# mine;cost", "# sure"),
        *("R2;7;torn;1 wood, 1 metal", "r3 ; 2", "r4;5;;", ""),
    ]


@pytest.mark.parametrize("name", ["=1+1", "@home", "-", "#5", "a: [b]", "no", 'x;=1 "y"'])
@pytest.mark.parametrize("file", ["repairs.csv", "repairs.yaml"])
def test_a_name_stays_text(tmp_path, file, name):
    save_card(
        LUTHIER, write(tmp_path, {file: "id" if file.endswith("csv") else ""}), "r2", {"name": name}
    )
    assert load_content(LUTHIER, tmp_path).repairs["r2"].name == name
    if file.endswith("csv"):
        assert not any(start in (tmp_path / file).read_text() for start in (",=", ";=", ",@", ",-"))


def test_renaming_a_card_that_goes_by_its_name(tmp_path):
    write(tmp_path, {"patrons.csv": "name,prestige\nChopin,1\nCaccini,2\n"})
    card = save_card(LUTHIER, tmp_path, "chopin", {"name": "F. Chopin"}).content.patrons["chopin"]
    assert (card.name, card.prestige) == ("F. Chopin", 1)


def test_confirming_a_value_in_a_copied_file(tmp_path):
    prestige = BASE.repairs["r2"].prestige
    write(tmp_path, {"repairs.yaml": f"r2: {{prestige: {prestige}, printed: []}}"})
    saved = save_card(LUTHIER, tmp_path, "r2", {"prestige": str(prestige)})
    assert saved.content.repairs["r2"].owner == ("prestige",)


def test_remembers_a_card_that_the_deck_lacks(tmp_path):
    new_pack(tmp_path, "luthier")
    save_card(LUTHIER, tmp_path, "Court Organist", {"era": "romantic"}, part="patrons")
    save_card(LUTHIER, tmp_path, "court organist", {"prestige": "6"}, part="patrons")
    card = load_content(LUTHIER, tmp_path).patrons["court-organist"]
    assert (card.name, card.era, card.prestige) == ("Court Organist", "romantic", 6)
    assert (card.owner, card.printed, card.derived) == (("name", "era", "prestige"), (), ())


@pytest.mark.parametrize(
    ("text", "change", "words"),
    [
        ("p1: {}", {"top_at": "1", "middle_at": "5"}, "top_at cannot be below"),
        ("p1: &same {top_at: 20}\np2: *same", {"top_at": "21"}, "touching something else"),
    ],
)
def test_nothing_is_written_if_the_change_would_do_harm(tmp_path, text, change, words):
    with pytest.raises(ContentError, match=words):
        save_card(LUTHIER, write(tmp_path, {"performances.yaml": text}), "p1", change)
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_writes_nothing_outside_the_pack(tmp_path):
    write(tmp_path, {"outside.yaml": "r3: {}", "pack/pack.yaml": ""})
    (tmp_path / "pack/repairs.yaml").symlink_to(tmp_path / "outside.yaml")
    with pytest.raises(ContentError, match="outside the pack"):
        save_card(LUTHIER, tmp_path / "pack", "r2", CHANGE)
    assert (tmp_path / "outside.yaml").read_text() == "r3: {}"


@pytest.mark.parametrize("file", ["patrons.csv", "patrons.yaml"])
def test_one_entry_with_a_comma_stays_one_entry(tmp_path, file):
    write(tmp_path, {file: "id\n" if file.endswith("csv") else ""})
    content = save_card(LUTHIER, tmp_path, "chopin", {"gifts": "$2, 1 wood;"}).content
    assert [str(gift) for gift in content.patrons["chopin"].gifts] == ["$2, 1 wood"]
    shown = {field.name: field.value for field in card_form(LUTHIER, content, "chopin").fields}
    assert field_problem(LUTHIER, content, "chopin", "gifts", shown["gifts"]) == ""


@pytest.mark.parametrize("file", ["repairs.csv", "repairs.yaml"])
def test_withdrawing_blanks_only_what_the_pack_still_holds(tmp_path, file):
    write(tmp_path, {file: "id\n" if file.endswith("csv") else ""})
    save_card(LUTHIER, tmp_path, "r2", {"prestige": "7", "cost": "5 wood"})
    withdraw(LUTHIER, tmp_path, "r2", {"prestige": "7", "cost": "4 wood"})
    card = load_content(LUTHIER, tmp_path).repairs["r2"]
    assert (card.prestige, str(card.cost), card.owner) == (2, "5 wood", ("cost",))
