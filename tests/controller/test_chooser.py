import pytest

from rehearsal.controller.chooser import WHY_NOT, Chooser, refused_like
from rehearsal.controller.commands import number_in, read_command
from rehearsal.controller.frame import offer
from rehearsal_engine import new_game
from tests.controller.positions import solo

MOVES = [
    offer("perform p1", "Perform", "P1"),
    offer("perform p12", "Perform", "P12"),
    offer("search baroque", "Search", "Baroque"),
    offer("instead", "Take the goods"),
]
REFUSED = [
    {"move": "perform p5", "label": "Perform P5 Nocturne", "why": "Too dear."},
    {"move": "market", "label": "Go to the market", "why": "Not now."},
]


def labels(chooser):
    return [row.label for row in chooser.rows]


def test_levels_open_and_back_out_to_the_same_row():
    chooser = Chooser(MOVES, REFUSED)
    assert labels(chooser) == ["Perform", "Search: Baroque", "Take the goods", WHY_NOT]
    chooser.step(-1)
    chooser.open(chooser.selected)
    assert chooser.selected.move["why"] == "Too dear."
    assert chooser.back()
    assert chooser.selected.label == WHY_NOT
    assert not chooser.back()


@pytest.mark.parametrize(
    ("typed", "selected", "completed"),
    [
        ("perf", None, "perform p1"),
        ("perform p1", "perform p1", "perform p1"),
        ("p12", "perform p12", "perform p12"),
        ("GOODS", "instead", "instead"),
        ("perform p5", "perform p5", "perform p5"),
        ("3", "instead", "instead"),
        ("0", None, "0"),
        ("zzz", None, "zzz"),
    ],
)
def test_typing_selects_only_what_is_certain(typed, selected, completed):
    chooser = Chooser(MOVES, REFUSED)
    chooser.type(typed)
    assert (chooser.selected and chooser.selected.move["move"]) == selected
    assert chooser.completion() == completed


@pytest.mark.parametrize("typed", ["5 perform", "perf 5", "send my 5 to perform"])
def test_the_move_that_enter_would_play_is_selected_so_that_its_cost_shows(typed):
    chooser = Chooser([offer("place 5+1 perform", "Helped"), offer("place 5 perform", "Alone")])
    chooser.type(typed)
    assert chooser.selected.move["move"] == "place 5 perform"


def test_a_number_cut_short_selects_nothing():
    chooser = Chooser(MOVES[1:])
    chooser.type("p1")
    assert (labels(chooser), chooser.selected) == (["Perform, P12"], None)


def test_every_legal_move_of_a_game_can_be_reached_through_the_levels():
    session = solo()
    while not session.game.over:
        frame = session.frame()
        chooser = Chooser(frame.choices, frame.refused)
        for move in session.game.legal_moves():
            assert chooser.point_at(move)
            assert chooser.selected.move["move"] == move
        session.do().wait()


def test_why_finds_the_move_that_was_asked_about():
    assert refused_like(REFUSED, "can't I perform P5?") == REFUSED[:1]
    assert refused_like(REFUSED, "nocturne") == REFUSED[:1]
    assert refused_like(REFUSED, "") == REFUSED
    assert refused_like(REFUSED, "fly") == []


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (" HINT ", ("hint", "")),
        ("what if place 1 salon", ("try", "place 1 salon")),
        ("undo anyway", ("undo anyway", "")),
        ("done", None),
        ("do something", None),
    ],
)
def test_commands_are_told_from_moves(text, command):
    assert read_command(text) == command


def test_a_games_own_verb_is_not_a_command():
    assert read_command("card cook", {"card"}) is None


@pytest.mark.parametrize(("text", "index"), [("2", 1), ("2.", 1), ("0", None), ("²", None)])
def test_numbers_pick_from_a_list(text, index):
    assert number_in(text, 3) == index


@pytest.mark.parametrize(("typed", "selected"), [("{}", True), ("{}?", False)])
def test_a_move_is_selected_only_if_the_game_would_play_it(typed, selected):
    game = new_game("luthier", seed=1)
    chooser = Chooser([offer(move, move) for move in game.legal_moves()])
    chooser.type(typed.format(game.legal_moves()[0]), game)
    assert (chooser.selected is not None) == selected
