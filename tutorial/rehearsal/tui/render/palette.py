"""The colours of a workshop at night: walnut, parchment and brass."""

from functools import cache

from rich.style import Style
from textual.theme import Theme

WALNUT, BENCH, CARD, LIT = "#191410", "#211d19", "#2e2823", "#4a3a22"
"""Any warmer, and a terminal of 256 colours would show the bench black and cards red."""
INK, SOFT, RULE, BRASS = "#efe4d0", "#ab9a82", "#5e4f3f", "#eab857"

COLOURS = {
    "blue": "#74aef0",
    "red": "#f0806f",
    "green": "#8cc97a",
    "yellow": "#ecd25e",
    "ai": "#c39bea",
    "purple": "#c39bea",
    "brown": "#cfa274",
    "orange": "#f09d57",
    "teal": "#68c7bd",
    "pink": "#ee9cbb",
    "grey": "#b4bcc4",
    "bear": "#68c7bd",
    "swan": "#e6e9ee",
    "lion": "#f09d57",
    "fox": "#ee9cbb",
    "gold": BRASS,
    "good": "#9bd98a",
    "bad": "#ff8f7d",
    "soft": SOFT,
    "faint": RULE,
}
_MANNERS = {
    "strong": Style(bold=True),
    "italic": Style(italic=True),
    "underline": Style(underline=True),
    "on-card": Style(bgcolor=CARD),
    "on-paper": Style(color="#14100c", bgcolor="#fbf4e4"),
    "on-lit": Style(bgcolor=LIT),
}

THEME = Theme(
    name="workshop",
    primary=BRASS,
    secondary=SOFT,
    accent=BRASS,
    foreground=INK,
    background=WALNUT,
    surface=BENCH,
    panel=CARD,
    success=COLOURS["good"],
    warning=COLOURS["orange"],
    error=COLOURS["bad"],
    dark=True,
)


@cache
def style_of(tone: str, base: Style) -> Style:
    """The last colour named wins. A chip wears it as its background."""
    words = tone.split()
    colour = next((COLOURS[word] for word in reversed(words) if word in COLOURS), None)
    style = Style.chain(base, *(_MANNERS[word] for word in words if word in _MANNERS))
    if "chip" in words:
        return style + Style(color=WALNUT, bgcolor=colour or SOFT, bold=True)
    return style + Style(color=colour)
