import pytest

from tests.engine.luthier.positions import at, holds, play, refusal


@pytest.mark.parametrize(
    ("skill", "moves", "left"),
    [
        (2, [], {}),
        (3, [], {"inspiration": 2}),
        (4, [], {"inspiration": 2}),
        (5, ["pay 1 animal 2 wood"], {"wood": 1, "inspiration": 2}),
    ],
)
def test_roughing_pays_and_moves_the_card_with_bonuses_that_add_up(skill, moves, left):
    game = play(at("roughing", skill, roughing=("cello",), animal=1, wood=3), "rough cello", *moves)
    assert holds(game) == left
    assert game.state.players["blue"].finishing == ("cello",)


def test_a_worker_with_nothing_to_make_earns_no_bonus():
    game = at("roughing", 5, roughing=("cello",))
    assert holds(game) == {}
    assert game.view("red")["log"][-1]["text"] == "Blue makes nothing at the Roughing Bench."


@pytest.mark.parametrize(("powers", "made"), [({}, 1), ({"rough_extra": 1}, 2)])
def test_a_second_instrument_needs_the_craft_step(powers, made):
    game = at("roughing", roughing=("viola", "baroque-guitar"), animal=1, wood=4, powers=powers)
    while game.pending.kind == "roughing":
        game.play(game.legal_moves()[0])
    assert len(game.state.players["blue"].finishing) == made


@pytest.mark.parametrize(
    ("skill", "moves", "left"),
    [
        (3, [], {"wood": 1, "inspiration": 1}),
        (4, ["pay 1 wood"], {"wood": 1, "metal": 1, "inspiration": 1}),
        (5, ["pay 1 wood"], {"wood": 1, "metal": 1, "inspiration": 1}),
        (6, ["pay 1 wood"], {"wood": 2, "metal": 1, "inspiration": 2}),
    ],
)
def test_finishing_scores_with_a_discount_at_four_and_a_double_chair_at_six(skill, moves, left):
    game = at("finishing", skill, finishing=("transverse-flute",), wood=1, metal=1)
    play(game, "finish transverse-flute", *moves)
    assert holds(game) == {"prestige": 4, **left}
    assert game.state.first_chairs == {"transverse-flute-chair": "blue"}


def test_a_refused_instrument_names_its_cost():
    game = at("roughing", roughing=("viola", "cello"), animal=1, wood=1)
    assert "1 animal, 3 wood to rough out and you have 1 animal and 1 wood" in refusal(
        game, "cello"
    )


def test_a_violin_chooses_between_two_chairs():
    game = play(at("finishing", finishing=("violin",), animal=3, wood=3, metal=3), "finish violin")
    assert game.legal_moves() == ["chair violin-1", "chair violin-2"]


def test_a_rare_instrument_takes_its_rare_chair():
    game = at("finishing", finishing=("serpent",), inspiration=30)
    assert play(game, "finish serpent").state.first_chairs == {"rare-winds-chair": "blue"}


def test_skill_pays_once_when_one_worker_roughs_two():
    cards, powers = ("baroque-guitar", "viola"), {"rough_extra": 1}
    game = at("roughing", 5, roughing=cards, animal=1, wood=3, powers=powers)
    play(game, "rough baroque-guitar", "rough viola")
    assert holds(game) == {"inspiration": 2}


@pytest.mark.parametrize(("powers", "made"), [({}, 1), ({"finish_extra": 1}, 2)])
def test_finishing_a_second_instrument_needs_a_power(powers, made):
    cards = ("cello", "transverse-flute")
    game = at("finishing", finishing=cards, animal=3, wood=2, metal=1, powers=powers)
    while game.pending.kind == "finishing":
        game.play(game.legal_moves()[0])
    assert game.state.players["blue"].done == cards[:made]


def test_a_discount_from_a_power_adds_to_the_one_for_skill():
    game = at("roughing", 5, roughing=("baroque-guitar",), wood=3, powers={"rough_discount": 1})
    assert holds(play(game, "rough baroque-guitar")) == {"wood": 2, "inspiration": 2}


def test_powers_make_finishing_cheaper_and_worth_more():
    powers = {"finish_discount": 1, "instrument_prestige": 1}
    game = at("finishing", finishing=("transverse-flute",), metal=1, powers=powers)
    play(game, "finish transverse-flute")
    assert holds(game) == {"prestige": 5, "wood": 1, "inspiration": 1}
