"""The AI's priorities as sentences that a player can follow at the table."""

from collections.abc import Iterable, Sequence

from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.play.solo.access import DECKS
from rehearsal_engine.luthier.play.solo.choosing import Priorities

FURTHEST = "Of equal cards in the row, it takes the one furthest from the deck."
CHAIR_ORDER = (
    "an empty one; else one where it steals the First Chair; "
    "else the one with the fewest tokens and no instrument"
)


def card_priority(location: str, priorities: Priorities, ranking: Sequence[str]) -> str:
    """`ranking` is the guild's, of the eras or families that settle a choice at `location`."""
    kind = DECKS[location].removesuffix("s")
    wishes = [backs for _, backs in priorities.wishes]
    card = f"{'an' if location == 'guild' else 'a'} {kind}"
    if priorities.most is not None:
        card += f" worth {priorities.most} or less"
    if location == "salon":
        card += "".join(f" who wants {either(backs)}, if there is one" for backs in wishes)
        wishes = []
    wished = [*dict.fromkeys(tag for backs in wishes for tag in ranking if tag in backs)]
    searched = (f"the deck's first {either(backs)}" for backs in wishes if priorities.searches)
    others = (tag.capitalize() for tag in ranking if tag not in wished)
    order = [*map(str.capitalize, wished), *dict.fromkeys(searched), *others]
    return f"It takes {card}: {'; else '.join(order)}."


def in_order(tags: Iterable[str]) -> str:
    return ", then ".join(map(str.capitalize, tags))


def either(tags: Iterable[str]) -> str:
    return listed(dict.fromkeys(map(str.capitalize, tags)), "or")
