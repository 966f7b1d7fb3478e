"""The built-in cards: their counts, the facts we know of them, and their variety."""

from collections import Counter

import pytest

from rehearsal_engine.core.content import load_content
from rehearsal_engine.games import rules_of
from rehearsal_engine.luthier.model.goods import PRESTIGE, SPECIALIST, Goods
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES, PATRON_TYPES

CONTENT = load_content(rules_of("luthier"))

PRINTED = {
    "pachelbel": {"type": "composer", "era": "baroque", "gifts.1": "1 wood"},
    "chopin": {"era": "romantic", "primary": "strings", "gifts.1": "1 wood"},
    "waldstein": {"secondary": "strings; winds", "gifts.1": "$5"},
    "caccini": {
        "type": "performer",
        "primary": "winds",
        "secondary": "",
        "prestige": "3",
        "powers": "perform_bonus 2",
        "gifts.1": "1 apprentice",
    },
    "paganini": {"type": "performer", "era": "classical", "primary": "strings"},
    "viola": {"rough": "1 animal, 1 wood"},
    "cello": {"rough": "1 animal, 3 wood"},
    "timpani": {"rough": "2 wood, 2 metal"},
    "baroque-guitar": {"rough": "3 wood"},
    "transverse-flute": {"finish": "1 wood, 1 metal", "prestige": "4"},
    "p1": {"era": "baroque", "middle": "$2", "top_at": "9", "top": "$2, 1 prestige"},
    "p5": {
        "era": "romantic",
        "middle_at": "7",
        "middle": "$2",
        "top_at": "11",
        "top": "$2, 2 prestige",
    },
    "p11": {"era": "classical"},
    "r11": {"family": "strings", "prestige": "3"},
    "r15": {"family": "winds", "prestige": "3", "cost": "2 metal"},
    "a4": {"measure": "patron_types", "needs.1": "1", "prestige.1": "1"},
    "lute-chair": {"family": "strings", "bonus": "$2, 1 animal"},
    "clarinet-chair": {"family": "winds", "bonus": "$2, 1 wood"},
    "transverse-flute-chair": {"bonus": "1 wood, 1 inspiration"},
    "natural-horn-chair": {"era": "baroque", "bonus": "$1, 1 apprentice"},
    "natural-trumpet-chair": {"era": "romantic", "bonus": "1 metal"},
    "broadwood": {
        "goods": "$5, 1 animal, 1 wood, 1 metal, 1 Performance step",
        "perk": "double_space",
    },
    "amati": {"goods": "$20, 1 Reputation step", "perk": "market_visit"},
    "erard": {"goods": "1 animal, 1 wood, 1 metal, 2 inspiration", "workers": "2"},
    "guadagnini": {"goods": "$3, 1 animal, 1 metal, 1 apprentice", "perk": "start_finishing"},
    "opening-market": {"animal": "2", "wood": "3", "metal": "5", "apprentice": "4"},
    "performance-1": {"powers": "rerolls 1"},
    "performance-2": {"powers": "black_dice 1"},
    "performance-3": {"goods": "1 specialist"},
    "craft-1": {"powers": "rough_extra 1"},
    "reputation-1": {"goods": "1 apprentice"},
    "purple-die": {"powers": "purple_die 1"},
}
DERIVED = {
    "pachelbel": {"primary": "strings", "secondary": "baroque or strings"},
    "waldstein": {"primary": "strings"},
    "paganini": {"secondary": ""},
    "van-swieten": {"secondary.1": "classical"},
    "cello": {"finish": "3 animal, 1 wood"},
    "clarinet-chair": {"era": "romantic"},
    "violin-1-chair": {"era": "romantic"},
    "violin-2-chair": {"era": "romantic"},
}
FACTS = [
    (card, field, value, source)
    for source, cards in (("printed", PRINTED), ("derived", DERIVED))
    for card, fields in cards.items()
    for field, value in fields.items()
]


def text_of(card, field):
    name, _, number = field.partition(".")
    value = getattr(card, name)
    if number:
        return str(value[int(number) - 1])
    return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value)


@pytest.mark.parametrize(("card", "field", "value", "source"), FACTS)
def test_a_known_value_is_exact_and_says_where_it_is_from(card, field, value, source):
    assert text_of(CONTENT.cards[card], field) == value
    assert CONTENT.cards[card].source_of(field) == source


@pytest.mark.parametrize(
    "card", ["la-guerre", "ludwig-ii", "tchaikovsky", "bassoon", "harpsichord"]
)
def test_a_card_known_only_by_name_claims_nothing_else(card):
    entry = CONTENT.cards[card]
    assert entry.printed + entry.derived + entry.reported == ("name",)


def test_the_patrons_named_in_public_claim_only_their_names():
    named = {card.name: card.reported for card in CONTENT.patrons.values() if card.reported}
    names = ("Bach", "Mozart", "Beethoven", "Liszt", "Debussy", "Marie Antoinette")
    assert named == dict.fromkeys((*names, "Queen Victoria"), ("name",))


@pytest.mark.parametrize("part", ["performances", "repairs", "awards", "goals"])
def test_our_titles_start_with_the_number_and_are_stand_ins(part):
    for key, card in getattr(CONTENT, part).items():
        assert card.name.startswith(f"{key.upper()} ")
        assert card.source_of("name") == "stand-in"


def test_partly_known_values_are_stand_ins_that_fit_what_is_known():
    p1, p11, r11 = CONTENT.performances["p1"], CONTENT.performances["p11"], CONTENT.repairs["r11"]
    assert p1.middle_at <= 6
    assert p11.middle_at <= 12 < p11.top_at
    assert (p11.middle.count(PRESTIGE), p11.source_of("middle")) == (2, "stand-in")
    assert r11.cost.materials in ((2, 1, 0), (1, 2, 0))
    assert {p1.source_of("middle_at"), p11.source_of("top_at"), r11.source_of("cost")} == {
        "stand-in"
    }
    assert any(award.prestige[-1] == 9 for award in CONTENT.awards.values())


def test_a_value_whose_place_we_chose_is_a_stand_in():
    paganini, numbers = CONTENT.patrons["paganini"], CONTENT.numbers
    space = list(map(str, paganini.gifts)).index("2 inspiration") + 1
    assert paganini.source_of(f"gifts.{space}") == "stand-in"
    assert (numbers.spare_on_display, numbers.source_of("spare_on_display")) == (1, "stand-in")


def test_red_starts_round_2_able_to_finish_the_guitar_and_one_short_for_the_timpani():
    gift = CONTENT.patrons["chopin"].gifts[1]
    held = Goods((*Goods.from_text("1 animal, 1 wood").items, *gift.items)).materials

    def short(card):
        cost = CONTENT.instruments[card].finish.materials
        return sum(max(due - has, 0) for due, has in zip(cost, held, strict=True))

    assert (short("baroque-guitar"), short("timpani")) == (0, 1)


def test_family_numbers_give_the_lesson_its_turn_order():
    families = CONTENT.scenarios["rehearsal"].families
    assert families == ("broadwood", "amati", "erard", "guadagnini")
    numbers = [CONTENT.families[family].number for family in families]
    assert numbers == sorted(set(numbers))


@pytest.mark.parametrize(
    ("part", "least"),
    [
        ("families", 8),
        ("instruments", 40),
        ("performances", 24),
        ("repairs", 24),
        ("awards", 8),
        ("goals", 24),
        ("specialists", 8),
        ("markets", 8),
        ("unlocks", 4),
    ],
)
def test_each_deck_is_complete(part, least):
    assert len(getattr(CONTENT, part)) >= least


def test_patrons_cover_every_type_era_and_family():
    patrons = CONTENT.patrons.values()
    types = Counter(patron.type for patron in patrons)
    assert len(patrons) - types["royal"] >= 40
    assert types["royal"] >= 6
    assert len({(p.type, p.era) for p in patrons}) == len(PATRON_TYPES) * len(ERAS)
    assert len({(p.primary, p.era) for p in patrons}) == len(FAMILIES) * len(ERAS)
    assert {len(patron.secondary) for patron in patrons} == {0, 1, 2, 3}
    assert all(patron.powers or patron.end_prestige for patron in patrons)


@pytest.mark.parametrize(
    ("part", "fields"),
    [
        ("families", "goods"),
        ("patrons", "primary secondary gifts"),
        ("instruments", "section rough finish"),
        ("performances", "middle_at middle top_at top"),
        ("repairs", "family cost"),
        ("awards", "measure"),
        ("goals", "measure"),
        ("specialists", "powers"),
        ("markets", "animal wood metal apprentice"),
        ("pit", "bonus"),
    ],
)
def test_cards_of_different_names_play_differently(part, fields):
    cards = getattr(CONTENT, part).values()
    designs = {tuple(text_of(card, field) for field in fields.split()) for card in cards}
    assert len(designs) == len({card.name for card in cards})


def test_dearer_instruments_and_repairs_score_more():
    def price(*costs):
        market = CONTENT.markets["opening-market"]
        each = (market.animal, market.wood, market.metal)
        return sum(n * at for cost in costs for n, at in zip(cost.materials, each, strict=True))

    for card in CONTENT.instruments.values():
        assert 2.5 <= price(card.rough, card.finish) / card.prestige <= 4, card.name
    for card in CONTENT.repairs.values():
        assert 2 <= price(card.cost) / card.prestige <= 3.5, card.name


def test_each_family_has_repairs_of_every_worth_and_a_rare_instrument():
    kinds = {(card.family, card.prestige) for card in CONTENT.repairs.values()}
    assert kinds == {(family, worth) for family in FAMILIES for worth in (2, 3, 4)}
    assert {card.family for card in CONTENT.instruments.values() if card.rare} == set(FAMILIES)


def test_a_top_performance_scores_more_than_a_middle_one():
    for card in CONTENT.performances.values():
        assert card.top.count(PRESTIGE) > card.middle.count(PRESTIGE), card.name


def test_the_pit_has_several_chairs_for_each_era_and_family_and_two_for_violins():
    main = [chair for chair in CONTENT.pit.values() if not chair.rare]
    seats = Counter(tag for chair in main for tag in (chair.family, chair.era))
    assert min(seats[tag] for tag in FAMILIES + ERAS) >= 3
    assert CONTENT.chairs_for["violin"] == ("violin-1-chair", "violin-2-chair")
    for key, card in CONTENT.instruments.items():
        for chair in map(CONTENT.pit.get, CONTENT.chairs_for[key]):
            assert (chair.family, chair.rare) == (card.family, card.rare), card.name


def test_every_track_reaches_a_specialist_and_reputation_opens_the_court():
    steps = CONTENT.tracks.values()
    hiring = {step.track for step in steps if step.goods.count(SPECIALIST)}
    assert hiring == {"performance", "craft", "reputation"}
    assert [step.track for step in steps if "royal_access" in str(step.powers)] == ["reputation"]
