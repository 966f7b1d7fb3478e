"""Luthier with the real box: the score pad, the helpers, and what a conducted lesson asks."""

from collections.abc import Mapping

from rehearsal_engine.core.content.stand_ins import is_known
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.real_table import (
    BY_REPORT,
    Category,
    Counts,
    Grid,
    Helper,
    RealTable,
    added_up,
)
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.goods import Goods
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.play import handover, odds, scoring
from rehearsal_engine.luthier.play.locations.perform import LEVELS
from rehearsal_engine.luthier.play.pit import chair_points
from rehearsal_engine.luthier.play.solo.scoring import half_points

CHAIRS, BENCH, SPECIALISTS = "First Chairs", "Unfinished instruments", "Specialists"
MONEY, LEFTOVERS = "Money", "Leftovers"
SKILL, MIDDLE, TOP = "Skill and abilities", "Middle level needs", "Top level needs"
NOTES, BLACK, REROLLS = "Notes rolled", "Black dice", "Re-rolls"
INSTRUMENTS, OTHERS = "Instruments", "Other tokens"
_PLACED = tuple(f"Placed {nth}" for nth in ("first", "second", "third", "fourth", "fifth", "sixth"))
_MOST_REROLLS = 5
_DOUBLING_RULES = ("first-chair", "patron-space")


def _categories(content: Content, people: int, _: Mapping[str, OptionValue]) -> list[Category]:
    numbers = content.numbers
    return [
        added_up("Score track", "Where is your marker on the score track?", several=False),
        Category(
            CHAIRS,
            "How many First Chairs do you hold?",
            lambda counts: chair_points(numbers, people, sum(counts[CHAIRS])),
            ("chair_prestige_four" if people > 3 else "chair_prestige_fewer",),
        ),
        Category(
            BENCH,
            "What prestige is printed on each instrument on your Finishing Bench?",
            lambda counts: half_points(counts[BENCH]),
            several=True,
        ),
        added_up("Patrons' end bonuses", "What does each completed patron's end bonus score?"),
        added_up(scoring.GOALS, "What does the best level that you met on each goal score?"),
        Category(
            SPECIALISTS,
            "How many specialists do you have?",
            lambda counts: scoring.specialist_points(numbers, sum(counts[SPECIALISTS])),
            ("specialist_prestige",),
        ),
        Category(MONEY, "How much money do you have?", None),
        Category(
            LEFTOVERS,
            "How many materials, inspiration and apprentices do you have, all together?",
            lambda counts: scoring.leftover_points(numbers, _leftovers(counts)),
            ("leftovers_per_prestige",),
        ),
    ]


def _leftovers(counts: Counts) -> int:
    return sum(counts[MONEY]) + sum(counts[LEFTOVERS])


def _tie_value(content: Content, counts: Counts) -> int:
    return scoring.money_for_ties(content.numbers, sum(counts[MONEY]), _leftovers(counts))


def _who_acts_first(content: Content, grid: Grid) -> list[str]:
    skills = {row: sum(typed.values()) for row, typed in grid.items() if typed}
    order = sorted(skills, key=lambda row: -skills[row])
    told = [
        f"{at}. The worker {row.lower()}, with skill {skills[row]}."
        for at, row in enumerate(order, 1)
    ]
    if len(set(skills.values())) < len(skills):
        told.append(f"On equal skill, the one placed earlier acts first. {BY_REPORT}.")
    return told


def _performance(content: Content, grid: Grid) -> list[str]:
    typed = {row: cells[""] for row, cells in grid.items() if cells}
    if not {SKILL, MIDDLE, TOP} <= typed.keys():
        return ["Give the skill, and the two levels on the card."]
    if typed[TOP] < typed[MIDDLE]:
        return ["The top level cannot need less than the middle one. Look at the card again."]
    total = typed[SKILL] + typed.get(NOTES, 0)
    middle, top = typed[MIDDLE] - total, typed[TOP] - total
    short = {level: by for level, by in zip(LEVELS[1:], (middle, top), strict=True) if by > 0}
    if NOTES in typed:
        more = [f"{by} inspiration would reach the {level} level." for level, by in short.items()]
        return [f"The total is {total}: the {LEVELS[2 - len(short)]} level.", *more]
    if not short:
        return ["The top level is certain."]
    needs = listed(f"{counted(by, 'note')} for the {level} level" for level, by in short.items())
    return [f"You need {needs}. Each inspiration adds 1.", _odds(content, typed, middle, top)]


def _odds(content: Content, typed: Mapping[str, int], middle: int, top: int) -> str:
    dice = content.dice
    black = min(typed.get(BLACK, 0), dice.count)
    colours = ["black"] * black + ["white"] * (dice.count - black)
    if unknown := sorted({each for each in colours if not is_known(dice, each)}):
        return (
            f"No odds: we do not know the faces of the real {listed(unknown)} dice. "
            "Type them in under My box, and the next table will have odds."
        )
    faces = tuple(getattr(dice, colour) for colour in colours)
    rerolls = min(typed.get(REROLLS, 0), _MOST_REROLLS)
    return f"Before inspiration: {odds.in_words(odds.before_rolling(faces, middle, top, rerolls))}."


def _first_chair(content: Content, grid: Grid) -> list[str]:
    builders = [name for name, typed in grid.items() if typed.get(INSTRUMENTS)]
    if len(builders) > 1:
        return [f"{listed(builders)} each have an instrument here: see your rulebook."]
    if builders:
        return [f"{builders[0]} holds it: an instrument outranks other tokens. {BY_REPORT}."]
    tokens = {name: typed.get(OTHERS, 0) for name, typed in grid.items()}
    leaders = [name for name, count in tokens.items() if count == max(tokens.values())]
    if not any(tokens.values()):
        return ["The chair is empty. The first token there takes it, and its bonus."]
    if len(leaders) > 1:
        return [f"{listed(leaders)} are level. For a tie in a chair, see your rulebook."]
    return [f"{leaders[0]} holds it, with the most repair and performance tokens."]


without_seats = handover.without_seats


def doubled(game: Luthier) -> set[int]:
    """The indexes in the log of each gain that is twice what the board shows."""
    content, found, bonus = game.content, set(), Goods()
    for index, event in enumerate(game.log):
        if event[0] == "token":
            bonus = content.pit[event[2]].bonus
        elif event[0] == "seated":
            bonus = content.numbers.space_bonuses[event[3]]
        elif event[0] == "holding":
            _, _, kind, before, after, rule = event
            if rule in _DOUBLING_RULES and (kind, (after - before) / 2) in bonus.items:
                found.add(index)
    return found


REAL_TABLE = RealTable(
    _categories,
    _tie_value,
    (
        Helper(
            "Who acts first here?",
            "Give each worker at the location, in the order they were placed.",
            _who_acts_first,
            _PLACED,
            ("Worker", "Apprentices"),
        ),
        Helper(
            "What level is this performance?",
            "Skill is the worker and its apprentices. Leave the notes blank until you roll.",
            _performance,
            (SKILL, MIDDLE, TOP, NOTES, BLACK, REROLLS),
        ),
        Helper(
            "Who holds this First Chair?",
            "Count each person's tokens in the chair. Repairs and performances are other tokens.",
            _first_chair,
            columns=(INSTRUMENTS, OTHERS),
        ),
    ),
)
