"""Bruges with the real box: the score pad's categories, and the helpers."""

from collections.abc import Mapping

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.vocabulary import COLOURS, HIGH
from rehearsal_engine.bruges.play import scoring
from rehearsal_engine.bruges.play.reputation import points_at, step_price
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.real_table import Category, Counts, Grid, Helper, RealTable, added_up
from rehearsal_engine.core.words import counted, listed

HOUSES, MAJORITIES, CANALS, REPUTATION = "Houses", "Majorities", "Canals", "Reputation"
PET_MAJORITY, GUILDERS = "Pet majority", "Guilders"
_LEADS = ("Reputation", "Persons", "Canal tokens")
_PIPS = range(1, 7)


def _categories(content: Content, _: int, options: Mapping[str, OptionValue]) -> list[Category]:
    numbers = content.numbers
    pets = [
        added_up("Pets", "What does each of your pets score? See the pets' rule sheet."),
        Category(
            PET_MAJORITY,
            "Did you win the majority in pets? Type 1 if so.",
            lambda counts: any(counts[PET_MAJORITY]) * numbers.majority_worth("pets"),
            ("pet_majority_points",),
        ),
    ]
    return [
        added_up("Score track", "Where is your marker on the score track?", several=False),
        added_up("Persons", "What does each person in your houses score? It is on their card."),
        Category(
            HOUSES,
            "How many houses do you have, empty or not?",
            lambda counts: scoring.house_points(numbers, sum(counts[HOUSES])),
            ("house_points",),
        ),
        added_up("Laurels", "What does each of your persons with a laurel add? See the card."),
        Category(
            MAJORITIES,
            "How many of your markers for reputation, persons and canals are turned?",
            lambda counts: sum(counts[MAJORITIES]) * numbers.majority_points,
            ("majority_points",),
        ),
        Category(
            CANALS,
            "How many tokens are in each of your two canals?",
            lambda counts: scoring.canal_points(numbers, counts[CANALS]),
            ("canal_scores_at", "canal_points"),
            several=True,
        ),
        added_up("Statues", "What is each of your statues worth?"),
        Category(
            REPUTATION,
            "How many steps have you climbed on the reputation track?",
            lambda counts: points_at(numbers, sum(counts[REPUTATION])),
            ("reputation",),
        ),
        *(pets if options.get("pets") else ()),
        Category(GUILDERS, "It is a tie. How many guilders do you have?", None, only_for_ties=True),
    ]


def _tie_value(_: Content, counts: Counts) -> int:
    return sum(counts[GUILDERS])


def _dice(_: Content, grid: Grid) -> list[str]:
    dice = {row.lower(): typed[""] for row, typed in grid.items() if typed}
    if len(dice) < len(COLOURS) or any(pips not in _PIPS for pips in dice.values()):
        return ["Give every die, each from 1 to 6."]
    high, price = [colour for colour, pips in dice.items() if pips in HIGH], step_price(dice)
    return [
        f"Everyone takes a threat in {listed(high)}." if high else "Nobody takes a threat.",
        f"A step of reputation costs {counted(price, 'guilder')}."
        if price
        else "Nobody can buy reputation this round.",
    ]


def _majorities(_: Content, grid: Grid) -> list[str]:
    told = []
    for lead in _LEADS:
        have = {name: typed.get(lead, 0) for name, typed in grid.items()}
        first, *level = (name for name, count in have.items() if count == max(have.values()))
        turns = "nobody leads alone" if level else f"{first} turns the marker, if not yet turned"
        told.append(f"{lead}: {turns}.")
    return [*told, "A person's card may change this."]


REAL_TABLE = RealTable(
    _categories,
    _tie_value,
    (
        Helper(
            "What do the dice bring?",
            "Give what each die shows.",
            _dice,
            tuple(colour.capitalize() for colour in COLOURS),
        ),
        Helper(
            "Who turns a majority marker?",
            "Give each person's steps of reputation, persons, and tokens in both canals.",
            _majorities,
            columns=_LEADS,
        ),
    ),
    start_passes_on=True,
)
