"""Packs ask nothing of a game but its content type: here, one with nested values."""

from msgspec import Struct

from rehearsal.packs import card_form, save_card
from rehearsal.packs import template as templates
from rehearsal.packs.template import template
from rehearsal_engine.core.content import Card, load_content, loading, packs
from tests.engine.core.content.packs import write


class Side(Struct, frozen=True):
    goods: dict[str, int]
    coast: bool = False


class Tile(Card, frozen=True, kw_only=True):
    sides: tuple[Side, ...]


class Content(Struct, frozen=True):
    tiles: dict[str, Tile]


class Islands:
    name, title, content_type = "islands", "Islands", Content

    def content_faults(self, content):
        return ()


def test_a_game_with_nested_values(tmp_path, monkeypatch):
    write(tmp_path, {"components/tiles.yaml": "bay: {name: Bay, sides: [{goods: {fish: 1}}]}"})
    for module in (loading, packs, templates):
        monkeypatch.setattr(module, "content_dir", lambda _: tmp_path)
    rules = Islands()
    pack = write(tmp_path / "pack", template(rules, "Mine"))
    assert load_content(rules, pack) == load_content(rules)
    shown = card_form(rules, load_content(rules), "bay").fields[1].value
    assert shown == "[{goods: {fish: 1}, coast: false}]"
    save_card(rules, pack, "bay", {"sides": shown.replace("false", "yes")})
    bay = load_content(rules, pack).tiles["bay"]
    assert (bay.sides, bay.owner) == ((Side({"fish": 1}, True),), ("sides",))
