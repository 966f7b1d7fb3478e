"""The AI's priority lists: which card it takes, and which chair its token goes to."""

from collections.abc import Sequence
from typing import NamedTuple

from rehearsal_engine.luthier.model.ai_cards import REPAIR_LIMITS
from rehearsal_engine.luthier.model.ai_state import Played, Rival
from rehearsal_engine.luthier.model.state import AI
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES, families_of
from rehearsal_engine.luthier.play.solo.access import BACKS, DECKS, TOKENS, TableAccess

Wish = tuple[str, list[str]]
"""Whom a card would serve (a patron, or "" for a spare instrument), and the backs that would."""

_RANKED_BY = {"salon": "era", "guild": "family", "perform": "era", "repair": "family"}
RANKINGS = {"era": "eras", "family": "families"}


class Priorities(NamedTuple):
    """What the AI wants at a location, which it knows before it looks at the row."""

    most: int | None
    """The most that a repair may be worth."""
    wishes: list[Wish]
    searches: bool
    """Whether it looks through the deck when the row grants no wish."""
    ranked_by: str
    """The field by which its guild ranks the cards that remain."""


def priorities_of(rival: Rival, played: Played) -> Priorities:
    location = played.action
    most = REPAIR_LIMITS.get(played.level) if location == "repair" else None
    searches = played.level > 1 and location != "salon"
    return Priorities(most, _wishes(rival, location), searches, _RANKED_BY[location])


def take_card(table: TableAccess, played: Played) -> str:
    """Take the card that the location's priority list picks, or "" if there is none."""
    location = played.action
    most, wishes, searches, ranked_by = priorities_of(table.rival, played)
    row = table.row(location)
    offered = [card for card in row if card]
    cards = offered if most is None else _within(table, offered, most)
    passed_over = most if most and len(cards) < len(offered) else 0

    served, matching = _first_match(table, location, cards, wishes)
    if not matching and searches:
        for patron, backs in wishes:
            card = table.search(location, backs, most)
            if card:
                table.note(("ai_search", AI, location, card, patron, played.level))
                return card
    if not cards:
        table.note(("ai_skip", AI, location, passed_over))
        return ""

    best, liked = favourites(table, DECKS[location], matching or cards, ranked_by)
    slot = row.index(best[0])
    table.take(location, slot)
    reasons = (bool(matching), served, liked, len(best) > 1, passed_over)
    table.note(("ai_take", AI, location, best[0], *reasons))
    return best[0]


def favourites(
    table: TableAccess, part: str, cards: list[str], field: str
) -> tuple[list[str], str]:
    """The cards whose era or family the guild ranks highest, and that one if it decided."""
    if len(cards) > 1:
        tags = table.values(part, cards, field)
        if len(set(tags)) > 1:
            for liked in table.value("ai_guilds", table.rival.guild, RANKINGS[field]):
                if liked in tags:
                    return _having(cards, tags, (liked,)), liked
    return cards, ""


def _within(table: TableAccess, repairs: list[str], most: int) -> list[str]:
    worth = table.values("repairs", repairs, "prestige")
    return [card for card, points in zip(repairs, worth, strict=True) if points <= most]


def _wishes(rival: Rival, location: str) -> list[Wish]:
    """What the first priority looks for, leftmost patron first."""
    if location == "salon":
        return [("", [spare.family for spare in rival.spares])] if rival.spares else []
    if location == "guild":
        waiting = (each for each in rival.patrons if not each.instrument)
        return [(each.patron, [*families_of(each.primary)]) for each in waiting]
    kinds = ERAS if location == "perform" else FAMILIES
    wishes = []
    for client in rival.patrons:
        met, needs = client.met, enumerate(client.needs)
        backs = [tag for at, need in needs if not met[at] for tag in need if tag in kinds]
        if backs:
            wishes.append((client.patron, backs))
    return wishes


def _first_match(
    table: TableAccess, location: str, cards: list[str], wishes: list[Wish]
) -> tuple[str, list[str]]:
    if wishes:
        backs = table.values(DECKS[location], cards, BACKS[location])
        for served, wanted in wishes:
            matching = _having(cards, backs, wanted)
            if matching:
                return served, matching
    return "", []


def _having(cards: list[str], tags: list[str], wanted: Sequence[str]) -> list[str]:
    """A patron's tag is a primary requirement, which may name several families."""
    lacks = set(wanted).isdisjoint
    return [card for at, card in enumerate(cards) if not lacks(families_of(tags[at]))]


def seat_token(table: TableAccess, location: str, card: str) -> None:
    """Place the token of a card that came from the row at `location`."""
    token = TOKENS[location]
    chairs = table.chairs(location, card)
    if not chairs:
        return
    priority, best = _shortlist(table, chairs, token)
    best, liked = favourites(table, "pit", best, "family" if location == "perform" else "era")
    rolled = len(best) > 1
    chair = best[table.chance.roll("ai-chair", range(len(best)))] if rolled else best[0]
    table.note(("ai_chair", AI, chair, token, priority, liked, rolled))
    table.place_token(chair, token)


def _shortlist(table: TableAccess, chairs: Sequence[str], token: str) -> tuple[str, list[str]]:
    """The first priority that some chair meets, and the chairs that meet it."""
    if len(chairs) == 1:
        return "only", list(chairs)
    crowds = dict(zip(chairs, table.crowds(chairs), strict=True))
    plain = {chair: crowd.others for chair, crowd in crowds.items() if not crowd.instruments}
    fewest = min(plain.values(), default=None)
    if fewest != 0:
        steals = table.steals(crowds, token)
        if steals:
            return "steal", steals
    if fewest is None:
        return "any", list(chairs)
    return "fewest" if fewest else "empty", [chair for chair in plain if plain[chair] == fewest]
