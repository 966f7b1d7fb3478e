"""A card's own words, and what is understood of them."""

import pytest

from rehearsal_engine.luthier.model.abilities import Perk, Powers
from rehearsal_engine.luthier.model.goods import Cost, Goods
from rehearsal_engine.luthier.model.vocabulary import POWERS, Measure, Need, Primary

REPAIR = "whenever you complete a repair, gain 1 wood"
SWAP = "once per round, pay 1 wood to gain 1 animal"
UNDERSTOOD = {
    Powers: {
        "whenever you repair, gain 1 wood": REPAIR,
        "Each time you make a repair: take one Wood.": REPAIR,
        "Gain a wood whenever you repair": REPAIR,
        "After repairing, +1 wood": REPAIR,
        "When placed at the Guild, gain 2 wood": "when placed at the Guild, gain 2 wood",
        "whenever you take a Salon action gain $2": (
            "whenever you place a worker at the Salon, gain $2"
        ),
        "When you complete a performance, gain $2": "whenever you play a performance, gain $2",
        "Start of round: gain 1 additional metal": "at the start of each round, gain 1 metal",
        "Your workers have +1 skill at the Salon": "+1 skill at Salon",
        SWAP: SWAP,
        "You may exchange 1 wood for 1 animal (once per round)": SWAP,
        "Once a round you may spend one wood to take one animal product": SWAP,
        "when you finish a rare instrument, score 2 PP": (
            "whenever you finish a rare instrument, gain 2 prestige"
        ),
        "whenever you sell, gain $1": "once per round, whenever you sell materials, gain $1",
        "Immediately draw two instrument cards": "at once, gain 2 instrument cards",
        "whenever you repair, score 1 point": "+1 prestige for each repair",
        "when you rough out an instrument gain 1 wood": (
            "whenever you rough out an instrument, gain 1 wood"
        ),
        "when you finish, take an instrument card, $1": (
            "whenever you finish an instrument, gain $1, 1 instrument card"
        ),
        "Add 2 to all your performances": "+2 to each performance",
        "pay one fewer resource for repairs": "repairs cost 1 material less",
        "bench 1, skill_roughing 1": "1 more place on the Roughing Bench; +1 skill at Roughing",
        "storage 2, whenever you repair, gain 1 wood": f"store 2 more materials; {REPAIR}",
        "whenever you repair, gain 1 wood, $2 and 1 metal. +1 skill at the Guild": (
            "+1 skill at Guild; whenever you complete a repair, gain $2, 1 wood, 1 metal"
        ),
        "storage 1; By hand, Swap two Workers; [b]once[/b]": (
            "store 1 more material; by hand: Swap two Workers; [b]once[/b]"
        ),
    },
    Goods: {
        "1 wood or 1 metal": "1 wood or 1 metal",
        "2 Wood/Metal": "2 wood or 2 metal",
        "$2 + 1 wood or 1 metal": "$2, and either 1 wood or 1 metal",
        "1 wood, 1 metal, or $3": "1 wood or 1 metal or $3",
        "either 1 wood and $1 or 1 metal": "either $1 and 1 wood or 1 metal",
        "Draw an instrument card": "1 instrument card",
        "gain two materials of your choice": "any 2 materials",
    },
    Cost: {
        "2 wood and $3": "$3, 2 wood",
        "1 animal, 1 wood or $4": "1 animal, and either 1 wood or $4",
    },
    Primary: {
        "Strings": "strings",
        "a string or wind instrument": "strings or winds",
        "strings, winds or keyboard": "strings or winds or keyboard",
        "two strings instruments": "2 instruments: strings, and strings",
        "1 keyboard + winds/percussion": "2 instruments: keyboard, and winds or percussion",
    },
    Measure: {
        "instruments strings": "finished instruments (strings)",
        "Have the most First Chairs": "the most First Chairs",
        "most Baroque patrons": "the most completed patrons (baroque)",
    },
    Perk: {
        "double_space": "your first patron's space pays double",
        "During setup, take a Guild action.": "take a Guild action during setup",
        "draw 2 instrument cards": "gain 2 instrument cards during setup",
        "by hand: Look at the top patron": "by hand: Look at the top patron",
    },
}


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [(kind, *pair) for kind, pairs in UNDERSTOOD.items() for pair in pairs.items()],
)
def test_a_phrase_is_said_back_and_survives_a_save(kind, text, words):
    value = kind.from_text(text)
    assert value.in_words() == words
    assert kind.from_text(str(value)) == value


@pytest.mark.parametrize("kind", [*UNDERSTOOD, Need])
def test_every_phrase_on_offer_is_read(kind):
    values = [kind.from_text(phrase) for phrase in (kind.example, *kind.phrases())]
    assert [kind.from_text(str(value)) for value in values] == values


@pytest.mark.parametrize("name", POWERS)
def test_a_power_reads_by_its_name_and_by_its_words(name):
    count = 2 if "{n}" in POWERS[name] else 1
    powers = Powers.from_text(f"{name} {count}")
    assert powers.items == Powers.from_text(powers.in_words()).items == ((name, count),)


@pytest.mark.parametrize(
    ("kind", "text", "said"),
    [
        (Powers, "whenever you repiar, gain 1 wod", "mean “whenever you repair, gain 1 wood”"),
        (Powers, "perform_bonsu 2", "Did you mean “perform_bonus 2”"),
        (Powers, "swap two of your workers", "begin it with “by hand”"),
        (Powers, "pay 1 wood to gain $9", "Say when"),
        (Powers, "whenever you repair, pay 1 wood", "not a known power"),
        (Powers, "whenever you repair, lose 1 wood", "not a known power"),
        (Powers, "whenever another player repairs, gain 1 wood", "not a known power"),
        (Powers, "gain 1 wood for each patron", "not a known power"),
        (Powers, "whenever you repair 2 instruments, gain $2", "not a known power"),
        (Powers, "-1 to each performance", "not a known power"),
        (Powers, "+2 to Baroque performances", "not a known power"),
        (Powers, "by hand", "put the card's words"),
        (Goods, "1 wood or 1 metl", "Did you mean “metal”"),
        (Goods, "1 wood or $1, 1 metal or $2", "more than one choice"),
        (Goods, "1 wood or", "is not one of"),
        (Cost, "1 wood or 1 prestige", "a cost holds only"),
        (Cost, "any 99 materials", "at most 6"),
        (Primary, "strngs or winds", "Did you mean “strings”"),
        (Primary, "9 winds", "1 to 3 instruments"),
        (Perk, "market_vist", "Did you mean “market_visit”"),
    ],
)
def test_what_is_not_understood_is_refused_with_help(kind, text, said):
    with pytest.raises(ValueError, match=said):
        kind.from_text(text)
