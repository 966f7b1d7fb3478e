"""Why the AI took a card or chose a chair, in the terms of its priority lists."""

from rehearsal_engine.luthier.play.solo.access import TOKENS

_CHAIR_PRIORITIES = {
    "empty": "Priority 1: the First Chair there is empty.",
    "steal": "Priority 2: no First Chair is empty, and it can steal this one.",
    "fewest": "Priority 3: it can neither claim nor steal, and this chair has the fewest tokens.",
    "any": "No priority applies: every chair open to it holds an instrument.",
}


def for_card(
    location: str, matched: bool, patron: str, liked: str, furthest: bool, limit: int
) -> str:
    """`patron` is the one it serves; `limit` is set if dearer repairs were passed over."""
    reasons = [repair_limit(limit)] if limit else []
    if matched and location == "salon":
        reasons.append("Priority 1: this patron wants an instrument that it has spare.")
    elif matched:
        reasons.append(f"Priority 1: {patron} needs this {TOKENS[location]}.")
    if liked:
        reasons.append(f"Priority 2: {_ranks(liked)}")
    if furthest:
        reasons.append("Priority 3: of equal cards, it is furthest from the deck.")
    if not (matched or liked or furthest):
        reasons.append("It is the only card that it can take.")
    return " ".join(reasons)


def for_chair(priority: str, liked: str, rolled: bool) -> str:
    reasons = [_CHAIR_PRIORITIES[priority]]
    if liked:
        reasons.append(f"To break a tie, {_ranks(liked)}")
    if rolled:
        reasons.append("A roll of the die chose among equal chairs.")
    return " ".join(reasons)


def for_opening(height: int, waiting: int, tied: bool) -> str:
    if waiting == 1:
        return "It is the last shared location where it has a worker."
    if tied:
        return f"Its highest trackers tie at {height}, and this one is nearest the top."
    return f"Of the locations where it has a worker, this tracker is highest, at {height}."


def repair_limit(limit: int) -> str:
    return f"Its card allows only repairs worth up to {limit}."


def _ranks(liked: str) -> str:
    return f"its guild ranks {liked.capitalize()} highest of those on offer."
