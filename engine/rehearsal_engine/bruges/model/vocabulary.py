"""The fixed words of the game."""

from typing import Final, Literal, get_args

Colour = Literal["blue", "brown", "purple", "red", "yellow"]
Group = Literal[
    "artist",
    "bureaucrat",
    "castellan",
    "church",
    "craftsman",
    "entertainer",
    "merchant",
    "noble",
    "protector",
    "scholar",
    "underworld",
]
Icon = Literal["arrow", "worker", "infinity", "laurel"]
Phase = Literal["draw", "dice", "play", "majorities", "over"]

COLOURS: tuple[str, ...] = get_args(Colour)
GROUPS: tuple[str, ...] = get_args(Group)
ICONS: tuple[str, ...] = get_args(Icon)
PAW: Final = "paw"
"""The icon of every pet."""

SEATS = ("bear", "swan", "lion", "fox")
AI = "ai"
SIDES = ("left", "right")
"""Of the draw piles and of a seat's canals. Both are indexed in this order."""
FACES = (1, 2, 3, 4, 5, 6)
LOW, HIGH = (1, 2), (5, 6)
AUTOMA_DIE = "automa"

ACTIONS = ("workers", "guilders", "threat", "canal", "house", "recruit")
MAJORITIES = ("reputation", "persons", "canals")
THREATS = {
    "blue": "flood",
    "brown": "plague",
    "purple": "intrigue",
    "red": "fire",
    "yellow": "raid",
}
STRIKE_AT = 3
