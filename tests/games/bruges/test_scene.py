"""What Bruges's scene says, in shapes and in words."""

import pytest

from rehearsal.controller.frame import build_scene
from rehearsal.games.bruges import faces
from rehearsal.games.bruges.layouts import layout
from rehearsal.plain import telling
from rehearsal.scene import Panel, Tiles, shown
from rehearsal.scene.model import cards_in
from rehearsal.tui.render.panels import open_panel
from rehearsal_engine import CONDUCTOR, ONLOOKER, new_game, rules_of
from rehearsal_engine.bruges.staging import stage
from rehearsal_engine.bruges.text.view import face
from rehearsal_engine.core.content import load_content

CONTENT = load_content(rules_of("bruges"))
WIDTH, HEIGHT, TILE_LINES = 78, 7, 4
SEVEN = ["duke", "nun", "cook", "poet", "king", "dyer", "page"]


def panel_of(place, **position):
    position["you"] = {"hand": ["clerk"]} | position.get("you", {})
    return build_scene(stage(CONTENT, 1, position).view("bear")).panel_at(place)


def drawn(panel):
    return [shown(row) for row in open_panel(panel, WIDTH, lit=True, room=TILE_LINES)]


def said(panel):
    return " ".join(" ".join(telling.panel(panel)).split())


def test_every_card_fits_a_full_hand_on_a_small_screen_with_its_colour_named():
    for key, card in CONTENT.cards.items():
        tile = faces.tile(faces.Shown(key, face(card), faces.priced(face(card))))
        rows = drawn(Panel("hand", "Hand", (Tiles((tile,) * faces.ACROSS, faces.CARD_WIDTH),)))
        assert len(rows) <= HEIGHT, key
        assert f"{card.colour} ƒ{card.price}" in rows[2], key
        assert "…" not in "".join(rows[2:]), key


def test_a_large_hand_or_town_is_listed_with_every_card_selectable():
    hand = panel_of("hand", you={"hand": SEVEN})
    houses = panel_of("houses", you={"persons": SEVEN, "empty_houses": 1})
    assert cards_in(hand) == cards_in(houses) == SEVEN
    assert " ".join(drawn(hand)[1].split()) == "red ƒ9 Duke ★3 ❦ at end +★2 per noble"
    assert "⌂8" in drawn(houses)[-1]


def test_the_dice_say_what_they_bring():
    dice = said(panel_of("dice", dice={"red": 5, "blue": 2}))
    assert "blue 2: adds 2 to the price of reputation. brown 3." in dice
    assert "red 5: a fire threat for everyone." in dice


def test_a_card_is_read_out_in_full():
    assert (
        "Clerk: purple, 0 guilders, 0 points, bureaucrat; take 2 guilders; "
        "Once a round, for a brown worker."
    ) in said(panel_of("hand"))


def test_a_card_that_waits_for_something_says_what():
    alone = drawn(panel_of("hand", you={"hand": ["roofer"]}))
    crowded = drawn(panel_of("hand", you={"hand": ["roofer", *SEVEN[:4]]}))
    assert "whenever you play a card" in alone[3] and "on house:" in crowded[4]
    assert "craftsman" in crowded[3]


def test_canals_show_what_is_built_what_is_next_and_the_statues():
    canals = panel_of("canals", you={"left_canal": 5, "right_canal": 1})
    assert "▸brown ƒ2" in drawn(canals)[3] and "yours ★7" in drawn(canals)[4]
    assert "Right: built, next brown for 2, yellow for 3" in said(canals)


def test_threats_are_counted_in_words_and_the_second_is_flagged():
    threats = panel_of("threats", you={"threats": {"red": 2}}, ai={"threats": {"red": 1}})
    assert "red fire ●●○ ! ●○○" in " ".join(drawn(threats)[5].split())
    assert "red fire, Bear 2, Automa 1, the third takes a house" in said(threats)


def test_a_tree_is_read_out_with_its_marker_and_branches():
    tree = said(panel_of("ai", turn=2, scenario=4))
    assert "next, step 1 Has it any threats? If yes, step 2. If no, step 3" in tree
    assert "stand-in" in tree


@pytest.mark.parametrize(("players", "automa"), [(1, True), (4, False)])
def test_every_moment_is_drawn_for_every_viewer_with_each_place_on_the_board(players, automa):
    game = new_game("bruges", players, 2, automa=automa, inn=True, pets=True)
    while not game.over:
        viewers = (game.to_move, ONLOOKER, CONDUCTOR)
        view = game.view(viewers[len(game.moves) % 3], since=len(game.log) - 5)
        scene = build_scene(view)
        for each in (view["prompt"], *view["moves"], *view["log"]):
            assert not each["place"] or scene.panel_at(each["place"]), each
        assert {card for p in scene.panels for card in cards_in(p)} <= view["table"]["cards"].keys()
        game.play(game.rules.greedy(game))
    words = " ".join(said(panel) for panel in build_scene(game.view("bear")).panels)
    assert ("at the Inn" in words) == automa
    assert not set(words) & set("●○≈▸⌂♙❦↯∞★ƒ▶▾")
    if automa:
        assert "at the Inn: " in shown(build_scene(game.view("bear")).panel_at("rival").summary)


def test_the_parts_of_a_score_cannot_be_mistaken_for_holdings():
    scores = panel_of("majorities", ai={"guilders": 10})
    assert "guilders ★2" in shown(scores.more[-1].line)


def test_a_rival_with_no_house_says_so_above_its_hand():
    assert "no house yet" in drawn(panel_of("rival"))[1]


@pytest.mark.parametrize("pets", [False, True])
def test_a_browser_shows_the_pets_majority_in_a_game_with_pets(pets):
    view = new_game("bruges", 1, 2, pets=pets).view("bear")
    grid, *_ = layout(view, build_scene(view).panel_at("majorities"))
    assert ("Pets" in [shown(name) for name, _ in grid.rows]) == pets
