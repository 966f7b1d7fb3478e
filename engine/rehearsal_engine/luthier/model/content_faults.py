"""Finds content that is well typed but cannot be played."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from typing import get_args, get_type_hints

from rehearsal_engine.core.content import Card, Sourced
from rehearsal_engine.core.content.sources import SOURCES
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.model.ai_cards import MAX_AWARDS, ActionCard
from rehearsal_engine.luthier.model.content import Content, Scenario
from rehearsal_engine.luthier.model.goods import KINDS, TRACKS
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES, ROWS

Fault = tuple[str, str, str]
"""The part, the card's id (empty when no one card is at fault) and the cause."""

FULL_TABLE = 4
AI_LEVELS = (1, 2, 3)
SCENARIO_DECKS = {
    "families": "families",
    "patrons": "patrons",
    "instruments": "instruments",
    "salon": "patrons",
    "guild": "instruments",
    "perform": "performances",
    "repair": "repairs",
    "awards": "awards",
}


def content_faults(content: Content) -> Iterator[Fault]:
    for check in (_ids, _sources, _numbers, _sizes, _levels, _pit, _tracks, _scenarios, _solo):
        yield from check(content)


def _entries(content: Content) -> Iterator[tuple[str, str, Sourced]]:
    for part in content.__struct_fields__:
        value = getattr(content, part)
        if isinstance(value, dict):
            yield from ((part, key, card) for key, card in value.items())
        else:
            yield part, "", value


def _ids(content: Content) -> Iterator[Fault]:
    decks: dict[str, str] = {}
    for part, key, entry in _entries(content):
        if isinstance(entry, Card) and decks.setdefault(key, part) != part:
            yield part, key, f"this id is already used in {decks[key]}"


def _sources(content: Content) -> Iterator[Fault]:
    for (part, key, entry), source in product(_entries(content), SOURCES):
        for claim in getattr(entry, source):
            if not _has_value(entry, claim):
                yield part, key, f"{source} names “{claim}”, which is not one of its values"


def _has_value(entry: Sourced, claim: str) -> bool:
    field, dot, number = claim.partition(".")
    if field in SOURCES or field not in entry.__struct_fields__:
        return False
    value = getattr(entry, field)
    length = len(value) if isinstance(value, tuple) else 0
    return not dot or number in map(str, range(1, length + 1))


def _numbers(content: Content) -> Iterator[Fault]:
    numbers = content.numbers
    for part, staff in (("numbers", numbers), ("solo", content.solo)):
        if len(staff.workers) != len(staff.worker_rounds):
            yield part, "", "workers and worker_rounds must have the same length"
        if 1 not in staff.worker_rounds:
            yield part, "", "worker_rounds must give at least one worker in round 1"
    if numbers.goals_kept > numbers.goals_dealt:
        yield "numbers", "", "goals_kept cannot be more than goals_dealt"
    if any(numbers.past_track_end.count(track) for track in TRACKS):
        yield "numbers", "", "past_track_end cannot give a track step, or it might never stop"
    if numbers.past_track_end.options:
        yield "numbers", "", "past_track_end cannot hold a choice"
    if numbers.awards_fewer < MAX_AWARDS:
        yield "numbers", "", f"awards_fewer must be at least {MAX_AWARDS}, for the AI to claim"


def _sizes(content: Content) -> Iterator[Fault]:
    numbers = content.numbers
    row = len(numbers.tiers_four)
    ordinary, later = content.decks["salon"], content.decks["markets"]
    least = {
        "families": FULL_TABLE * numbers.families_dealt,
        "patrons": FULL_TABLE * numbers.patrons_dealt + row,
        "instruments": FULL_TABLE * numbers.instruments_dealt + row,
        "performances": row,
        "repairs": row,
        "awards": max(numbers.awards_four, numbers.awards_fewer),
        "goals": FULL_TABLE * numbers.goals_dealt,
    }
    for part, needed in least.items():
        found = len(ordinary if part == "patrons" else getattr(content, part))
        if found < needed:
            kind = "patrons who are not royal" if part == "patrons" else part
            yield part, "", f"four players need at least {needed} {kind}; found {found}"
    if len(content.unlocks) < least["awards"]:
        yield "unlocks", "", f"each of the {least['awards']} awards in a game needs an unlock"
    if len(content.markets) - len(later) != 1:
        yield "markets", "", "exactly one market must be the opening one"
    if len(later) < numbers.rounds - 1:
        yield "markets", "", f"the later rounds need {numbers.rounds - 1}; found {len(later)}"


def _levels(content: Content) -> Iterator[Fault]:
    for part, deck in (("awards", content.awards), ("goals", content.goals)):
        for key, target in deck.items():
            if len(target.needs) != len(target.prestige):
                yield part, key, "needs and prestige must have the same length"
            if target.measure.most and not set(target.needs) <= {1, 2}:
                cause = "for the most of something, needs is 1 (a tie will do), 2 (alone) or both"
                yield part, key, cause
            if any(low >= high for low, high in pairwise(target.needs)):
                yield part, key, "needs must rise from each level to the next"
    for key, performance in content.performances.items():
        if performance.top_at < performance.middle_at:
            yield "performances", key, "top_at cannot be below middle_at"
    for key, patron in content.patrons.items():
        if patron.end_prestige and patron.end_measure is None:
            yield "patrons", key, "end_prestige needs an end_measure to count"


def _pit(content: Content) -> Iterator[Fault]:
    sections = {chair.section for chair in content.pit.values()}
    for key, card in content.instruments.items():
        if card.section not in sections:
            yield "instruments", key, f"the pit has no chair of the section “{card.section}”"
    main = [chair for chair in content.pit.values() if not chair.rare]
    seated = {tag for chair in main for tag in (chair.family, chair.era)}
    for tag in (*FAMILIES, *ERAS):
        if tag not in seated:
            yield "pit", "", f"{tag} has no main chair"


def _tracks(content: Content) -> Iterator[Fault]:
    for track in (KINDS[kind] for kind in TRACKS):
        steps = Counter(card.step for card in content.tracks.values() if card.track == track)
        for step in range(1, max(steps, default=1) + 1):
            if steps[step] != 1:
                yield "tracks", "", f"{track} needs one step {step}; found {steps[step]}"


def _scenarios(content: Content) -> Iterator[Fault]:
    for key, scenario in content.scenarios.items():
        yield from (("scenarios", key, cause) for cause in _scenario_causes(content, scenario))


def _scenario_causes(content: Content, scenario: Scenario) -> Iterator[str]:
    lengths: dict[str, int] = dict.fromkeys(ROWS, len(content.numbers.tiers_four))
    lengths["awards"] = content.numbers.awards_four
    for field, part in SCENARIO_DECKS.items():
        cards, length = getattr(scenario, field), lengths.get(field, FULL_TABLE)
        if len(cards) != length:
            yield f"{field} must list {length} cards; found {len(cards)}"
        for card in cards:
            if card not in getattr(content, part):
                yield f"{field} names “{card}”, which is not among the {part}"
            elif part == "patrons" and content.patrons[card].type == "royal":
                yield f"{field} names “{card}”, but royal patrons are not in the deck"
    dealt = Counter(card for field in SCENARIO_DECKS for card in getattr(scenario, field))
    yield from (f"“{card}” is dealt more than once" for card, times in dealt.items() if times > 1)


def _solo(content: Content) -> Iterator[Fault]:
    actions = get_args(get_type_hints(ActionCard)["action"])
    cards = Counter((card.action, card.level) for card in content.ai_actions.values())
    for action, level in product(actions, AI_LEVELS):
        if (found := cards[action, level]) != 1:
            yield "ai_actions", "", f"{action} needs one card of level {level}; found {found}"
    staff = len(content.solo.workers)
    if staff > len(actions):
        yield "solo", "", f"the AI has {len(actions)} action cards, too few for {staff} workers"
    if not content.ai_guilds:
        yield "ai_guilds", "", "the AI needs at least one guild"
    for (key, guild), field in product(content.ai_guilds.items(), ("eras", "families", "awards")):
        repeated = [tag for tag, times in Counter(getattr(guild, field)).items() if times > 1]
        if repeated:
            yield "ai_guilds", key, f"{field} lists {listed(repeated)} more than once"
