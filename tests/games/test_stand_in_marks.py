"""Away from the real box, what we made up is marked, and a pack takes the marks away."""

from msgspec import structs

from rehearsal.controller.frame import build_scene
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.controller.sessions.starting import start_game
from rehearsal.reference import Reference
from rehearsal.reference.to_check import to_check
from rehearsal.scene import in_words, shown
from rehearsal.tui.render.typeset import prose
from rehearsal_engine import new_game, rules_of
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.content.stand_ins import fields_of, parts_of
from tests.table.tables import words_of
from tests.table.test_real_box import typed

BUILT_IN = load_content(rules_of("luthier"))


def owned(*parts):
    """The content, once an owner has confirmed every value of `parts`."""

    def own(item):
        return structs.replace(item, owner=tuple(fields_of(item)))

    held = {name: getattr(BUILT_IN, name) for name in parts}
    mine = {
        name: {key: own(card) for key, card in part.items()} if type(part) is dict else own(part)
        for name, part in held.items()
    }
    return structs.replace(BUILT_IN, **mine)


def board(content):
    scene = build_scene(new_game("luthier", 1, 1, content=content).view("blue"))
    return "\n".join(row for panel in scene.panels for row in in_words.panel(panel))


def test_the_board_marks_its_made_up_figures_and_no_card():
    said = board(BUILT_IN)
    assert "pay $8 (stand-in) if" in said
    assert "$6 (stand-in)." in said
    assert "$4 (stand-in)" not in said
    assert "layout (stand-in)" in said
    assert "stand-in" not in board(owned("numbers", "pit", "tracks", "solo"))


def previews(content):
    game, said = new_game("luthier", 2, 3, content=content), set()
    while game.state.round < 4:
        view = game.view(game.to_move, len(game.log))
        said |= {f"{each['label']} {each['detail']}" for each in view["moves"]}
        said |= {each["why"] for each in view["refused"]}
        game.play(game.rules.greedy(game))
    return said


def test_previews_and_refusals_carry_the_mark():
    said = previews(BUILT_IN)
    for start in ("Odds", "A search costs $8", "Pay $8"):
        found = [text for text in said if start in text]
        assert found
        assert all(f"{start} (stand-in)" in text for text in found)
    real = owned("numbers", "pit", "tracks", "dice", "unlocks")
    assert not any("stand-in" in text for text in previews(real))


def test_a_made_up_rule_is_marked_in_the_lesson_and_drawn_as_a_sign():
    session = start_lesson("luthier", "green")
    session.jump("red-guild")
    said = words_of(session.frame())
    assert "throwing something away (stand-in)." in said
    assert "away°." in " ".join(map(shown, prose(said, 2000)))


def test_the_help_explains_the_mark_and_the_label():
    told = " ".join(typed(start_game("luthier"), "help"))
    assert "stand-in: follows a rule or a figure that is ours" in told
    assert "practice deck: the cards" in told


def test_the_deck_is_for_practice_until_every_card_is_real():
    decks = [name for name, part in parts_of(BUILT_IN).items() if type(part) is dict]

    def label(content):
        return "cards" in new_game("luthier", 1, 1, content=content).view("blue")["stand_ins"]

    assert start_game("luthier").frame().deck == "practice deck"
    assert label(owned(*decks[1:]))
    assert not label(owned(*decks))


def doubts(content):
    rules = list(Reference.load("luthier", content).rules.values())
    return to_check(rules, content, rules_of("luthier").board_parts)


def test_the_list_for_the_rulebook_goes_by_topic_and_shrinks_with_a_pack():
    listed, fewer = doubts(BUILT_IN), doubts(owned("numbers", "pit"))
    assert ("stand-in", "Search fee: 8.") in listed["Searching a deck"]
    assert listed["Tiers and fees"][0] == ("stand-in", "Tier fees: 6 (no. 3).")
    assert ("stand-in", "Search fee: 8.") not in fewer["Searching a deck"]
    assert "Tiers and fees" not in fewer
    assert "Searching a deck: Made up: Search fee: 8." in typed(start_game("luthier"), "rulebook")
