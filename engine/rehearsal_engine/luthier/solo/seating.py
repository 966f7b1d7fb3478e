"""Where the AI puts a token in the Orchestra Pit."""

from collections.abc import Sequence

from rehearsal_engine.luthier.solo.choosing import favourites
from rehearsal_engine.luthier.solo.table import HAS_INSTRUMENT, TOKENS, Table
from rehearsal_engine.luthier.state import AI


def seat_token(table: Table, location: str, card: str) -> None:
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


def _shortlist(table: Table, chairs: Sequence[str], token: str) -> tuple[str, list[str]]:
    """The first priority that some chair meets, and the chairs that meet it."""
    if len(chairs) == 1:
        return "only", list(chairs)
    counts = table.crowds(chairs)
    crowds = dict(zip(chairs, counts, strict=True))
    if 0 in counts:
        return "empty", [chair for chair in chairs if not crowds[chair]]
    plain = {chair: count for chair, count in crowds.items() if count != HAS_INSTRUMENT}
    steals = table.steals(crowds if token == "instrument" else plain, token)
    if steals:
        return "steal", steals
    if not plain:
        return "any", list(chairs)
    fewest = min(plain.values())
    return "fewest", [chair for chair, count in plain.items() if count == fewest]
