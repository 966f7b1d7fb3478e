import pytest

from rehearsal.packs import card_form, field_problem, save_card
from rehearsal_engine import ContentError, new_game, rules_of
from rehearsal_engine.bruges.model.trees import WORDING, Step
from rehearsal_engine.core.content import load_content
from tests.commands.typing_in import command
from tests.engine.core.content.packs import write

RULES = rules_of("bruges")
CONTENT = load_content(RULES)
NUMBERED = (
    "can-house? yes 2, no 5; house; recruit; scenario 3; "
    "few-workers? yes 6, no 8; workers; scenario 2; guilders"
)
AS_READ = [
    "Can the Automa build a house? Yes: build a house, recruit a person, scenario 3; "
    "No: fewer than 3 workers? Yes: take workers, scenario 2; No: take guilders",
    "can it build a house?; house; recruit; scenario 3; no: <3 workers?; workers; scenario 2; "
    "no: guilders",
    "Build house? y -> house -> recruit -> scenario 3 -> n -> need workers? y -> workers -> "
    "go to scenario 2 -> n -> guilders",
    "Can it build a house? If yes, build a house then recruit then scenario 3. If not, does it "
    "need workers? Take workers, then scenario 2; otherwise take guilders.",
]


def saved(folder, steps, key="scenario-1"):
    return save_card(
        RULES, write(folder, {"pack.yaml": "game: bruges"}), key, {"steps": steps}
    ).content


def said(steps):
    return Step.list_in_words([Step(each) for each in steps.split(";")]).splitlines()


@pytest.mark.parametrize("steps", AS_READ)
def test_a_tree_read_branch_by_branch_is_the_numbered_one(tmp_path, steps):
    expected = saved(tmp_path / "numbered", NUMBERED).nodes
    content = saved(tmp_path / "read", steps)
    assert content.nodes == expected != CONTENT.nodes
    assert content.tree(1).source_of("steps") == "owner"
    shown = {field.name: field.value for field in card_form(RULES, content, "scenario-1").fields}
    assert saved(tmp_path / "again", shown["steps"]).nodes == expected


def test_it_is_said_back_with_where_each_step_leads():
    assert said(AS_READ[0]) == [
        "1. Can it build a house? Yes: step 2. No: step 5.",
        "2. Build a house.",
        "3. Recruit.",
        "4. Go to scenario 3.",
        "5. Fewer than 3 workers? Yes: step 6. No: step 8.",
        "6. Take workers.",
        "7. Go to scenario 2.",
        "8. Take guilders, then step 1.",
    ]


def test_branches_nest_in_either_order_and_can_rejoin():
    assert said("threats? no: can recruit? yes: recruit; no: house, then 3; yes: threats") == [
        "1. Has it any threats? Yes: step 5. No: step 2.",
        "2. Can it recruit? Yes: step 3. No: step 4.",
        "3. Recruit, then step 1.",
        "4. Build a house, then step 3.",
        "5. Return threats, then step 1.",
    ]


@pytest.mark.parametrize("name", WORDING)
def test_each_box_reads_as_the_screen_words_it(name):
    assert Step(WORDING[name].format(limits=CONTENT.automa)).name == name


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("more than 3 workers? yes: house; no: workers", "no question “more than 3 workers?”"),
        ("no empty house? yes: house; no: workers", "no question “no empty house?”"),
        ("can it recruit; recruit", "Write ? after it"),
        ("can it recruit? yes: dance; no: house", "no action “dance”"),
        ("can it recruit? yes:; no: house", "nothing in it"),
        ("house; scenario 7", "no scenario 7"),
        ("can it recruit? yes: recruit; house", "“can it recruit?” (step 1) has no branch for no"),
        ("house; no: workers", "“no: workers” has no question left"),
        ("can it recruit? yes: recruit; yes: house", "has no branch for no"),
        ("can it recruit? yes: scenario 1; no: house", "circle for ever"),
        ("<4 workers? yes: workers; no: house", "says 4"),
    ],
)
def test_a_tree_that_cannot_be_followed_is_refused_with_the_cause(tmp_path, steps, cause):
    with pytest.raises(ContentError) as error:
        saved(tmp_path, steps)
    assert cause.casefold() in str(error.value).casefold()
    assert not (tmp_path / "trees.yaml").exists()


@pytest.mark.parametrize(
    ("steps", "cause"), [("house; recriut", "“recriut”"), ("threats?; threats", "no branch for no")]
)
def test_a_slip_is_named_before_saving(steps, cause):
    assert cause in field_problem(RULES, CONTENT, "scenario-2", "steps", steps)


def test_my_box_says_a_tree_back():
    out = command("cards", "bruges", lines=[f"scenario 1: steps = {AS_READ[0]}"]).out
    assert "Understood as: 1. Can it build a house? Yes: step 2. No: step 5. 2. Build a" in out


def test_six_trees_from_spreadsheet_rows_play_a_whole_game(tmp_path):
    rows = "".join(f'scenario-{n},"{AS_READ[n % 4]}"\n' for n in range(1, 7))
    game = new_game("bruges", 1, 1, pack=write(tmp_path, {"trees.csv": f"Id,Steps\n{rows}"}))
    while not game.over:
        game.play(game.legal_moves()[0])
    trees = game.view("bear")["table"]["automa"]["trees"]
    assert [(tree["source"], len(tree["steps"])) for tree in trees] == [("owner", 8)] * 6
