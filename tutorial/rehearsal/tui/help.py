"""The help page."""

from collections.abc import Iterable

from rehearsal.controller.commands import COMMANDS
from rehearsal.scene import Line, Span
from rehearsal.tui.render.typeset import heading, wrap

COLUMN = 16
_CHOOSING = (
    ("↑ ↓  Enter", "choose a move, and play it; what it costs and brings shows first"),
    ("Esc", "back out of a half-made choice; then, the menu"),
    ("letters", "type a move, or a word or two of it; Tab completes it"),
    ("click", "a move or a card selects it; a second click plays the move"),
    ("^T  ^D  ^Z", "hint, do it for me, undo (^ means Ctrl)"),
    ("^G  ^Y", "in the lesson: jump to a step, try a move that is off the script"),
)
_LOOKING = (
    ("Tab  Shift+Tab", "go from place to place on the board"),
    ("← →  Enter", "go from card to card, and open one to see its values and their sources"),
    ("?", "explain whatever is selected"),
    ("/  ^L", "search the rules, read the log"),
    ("PgUp PgDn", "scroll the text; Space pages down"),
    ("^Q", "quit; every move is already saved"),
)
_SIGNS = (
    ("▶", "the place that the text speaks of, and the seat to move"),
    ("2→5", "what just changed: before and after"),
    ("★", "points"),
    ("! ✗ ›", "a move with a warning, one you cannot make, one with more to choose"),
    ("↳", "the reason for the AI's action"),
)


def help_lines(width: int) -> list[Line]:
    typed = [(f"{each.name} {each.takes}", each.help) for each in COMMANDS]
    return [
        *_section("Choosing", _CHOOSING, width),
        *_section("Looking", _LOOKING, width),
        *_section("Signs", _SIGNS, width),
        *_section("Words you can type", typed, width),
    ][:-1]


def _section(title: str, rows: Iterable[tuple[str, str]], width: int) -> list[Line]:
    lines = [
        row for key, text in rows for row in wrap(text, width, Span(key.ljust(COLUMN), "gold"))
    ]
    return [heading(title, width, tone="teal"), *lines, ()]
