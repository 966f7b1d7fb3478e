"""The slips that Bruges's review looks for, read from a finished game."""

from collections.abc import Iterator

from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.core.coaching import Habit

STRUCK = Habit(
    "Threats that struck",
    "Once you hold two threats alike, return one if the third would cost you much.",
    "plague-and-fire",
)
EMPTY = Habit(
    "Houses left empty",
    "A house is worth little until someone moves in, so build when you can soon recruit.",
    "recruit",
)
UNSPENT = Habit(
    "Guilders left over",
    "Guilders score nothing. In the last round, take them only if you can still spend them.",
    "last-card",
)
HABITS = (STRUCK, EMPTY, UNSPENT)
_STRIKES = {"plague": "a plague", "fire": "a fire", "raid": "a raid", "intrigue": "an intrigue"}
SPARE = 6
"""So many guilders would have recruited a middling person."""


def slips(game: Bruges, seat: str) -> Iterator[tuple[Habit, str]]:
    when = "Round 1"
    for event in game.log:
        match event:
            case ("round", _, number, _):
                when = f"Round {number}"
            case _ if event[1] != seat:
                pass
            case ("flood", _, lost) if lost:
                yield STRUCK, f"{when}: a flood took your workers."
            case ("lost-person" | "lost-house" | "lost-canal", _, cause, *_) if cause in _STRIKES:
                yield STRUCK, f"{when}: {_STRIKES[cause]} struck."
            case _ if event[0] == "change":
                what, before, after, cause = event[2], event[3], event[4], event[5]
                if cause in _STRIKES and after < before:
                    yield STRUCK, f"{when}: {_STRIKES[cause]} took {before - after} of your {what}."
    player = game.state.players[seat]
    for number, house in enumerate(player.houses, 1):
        if not house.person:
            yield EMPTY, f"At the end: nobody lived in house {number}."
    if player.guilders >= SPARE:
        yield UNSPENT, f"At the end: you held {player.guilders} guilders."
