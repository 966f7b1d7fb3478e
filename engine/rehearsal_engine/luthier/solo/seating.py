"""Where the AI puts a token in the Orchestra Pit."""

from collections.abc import Sequence

from rehearsal_engine.luthier.solo.choosing import favourites
from rehearsal_engine.luthier.solo.table import TOKENS, Table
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
