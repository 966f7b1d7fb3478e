import csv
import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from rehearsal.cli import main
from rehearsal.packs import coverage, find_pack, list_packs, new_pack
from rehearsal.packs.field_help import vocabulary_page
from rehearsal.packs.template import template
from rehearsal_engine import ContentError, game_names, rules_of
from rehearsal_engine.core.content import content_dir, load_content
from scripts.schemas import FOLDER, generated
from tests.engine.core.content.packs import LUTHIER, loaded, write


def validate(path, schema):
    jsonschema.validate(yaml.safe_load(path.read_bytes()), json.loads(schema.read_bytes()))


@pytest.mark.parametrize("game", game_names())
def test_a_new_pack_loads_and_changes_nothing(tmp_path, game):
    pack = tmp_path / "my: box #1"
    assert main(["pack", "new", str(pack), "--game", game]) == 0
    assert load_content(rules_of(game), pack) == load_content(rules_of(game))
    assert list_packs(game) == [(pack, "my: box #1", game)]
    for path in pack.glob("*.yaml"):
        validate(path, pack / "schemas" / f"{path.stem}.json")


def test_filling_in_a_blank_makes_only_that_value_the_owners(tmp_path):
    path = new_pack(tmp_path, "luthier").path / "repairs.csv"
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    row, column = next(row for row in rows if row[0] == "r2"), rows[0].index("Cost")
    assert row[column] == ""
    assert "Cost: " in row[-1]
    row[column] = "1 wood, 1 metal"
    with path.open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)
    content = load_content(LUTHIER, tmp_path)
    assert str(content.repairs["r2"].cost) == "1 wood, 1 metal"
    for new, old in zip(coverage(content), coverage(load_content(LUTHIER)), strict=True):
        moved = new.part == "repairs"
        assert new.counts == old.counts | {
            "owner": moved,
            "stand-in": old.counts["stand-in"] - moved,
        }


def test_coverage_counts_each_value_under_its_source(tmp_path):
    (dice,) = (c for c in coverage(loaded(tmp_path, {"dice.yaml": "white: 1"})) if c.part == "dice")
    assert dice.counts == {"printed": 1, "derived": 0, "reported": 0, "owner": 1, "stand-in": 2}


def test_never_overwrites(tmp_path, capsys):
    write(tmp_path, {"patrons.csv": "mine"})
    assert main(["pack", "new", str(tmp_path)]) == 1
    assert "already holds files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_finds_a_pack_by_folder_or_name(tmp_path):
    pack = new_pack(tmp_path / "box", "luthier", "Première")
    assert find_pack("premiere") == find_pack(tmp_path / "box") == pack
    with pytest.raises(ContentError, match="Did you mean “Première”"):
        find_pack("premier")
    assert find_pack(write(tmp_path / "bare", {"patrons.csv": "id"})).game == "luthier"


def test_the_schemas_are_current():
    stored = {path: path.read_bytes() for path in FOLDER.glob("*/*.json")}
    assert stored == generated(), "run: python scripts/schemas.py"


@pytest.mark.parametrize("game", game_names())
def test_the_built_in_files_fit_their_schemas(game):
    for path in content_dir(game).glob("components/*.yaml"):
        validate(path, FOLDER / game / f"{path.stem}.json")
    for path in content_dir(game).glob("drills/*.yaml"):
        validate(path, FOLDER / game / "drill.json")


@pytest.mark.parametrize("text", ["r1: {prestge: 1}", "r1: {family: brass}", "r1: {prestige: -1}"])
def test_a_schema_refuses_a_wrong_file(tmp_path, text):
    with pytest.raises(jsonschema.ValidationError):
        validate(write(tmp_path, {"f": text}) / "f", FOLDER / "luthier" / "repairs.json")


def test_the_guide_and_the_manual_list_the_whole_vocabulary():
    rules = rules_of("luthier")
    page = vocabulary_page(rules)
    assert "### Powers\n\n- `whenever you repair, gain 1 wood`" in page
    assert template(rules, "Mine")["README.md"].decode().endswith(page)
    manual = (Path(__file__).parents[2] / "docs/reference/luthier-cards.md").read_text("utf-8")
    assert manual.endswith(page), f"End the manual's page with:\n{page}"
