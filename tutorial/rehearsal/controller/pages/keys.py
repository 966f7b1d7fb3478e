"""The names of keys, and the help for those of the play screen."""

_NAMES = {
    "escape": "Esc",
    "slash": "/",
    "question_mark": "?",
    "left": "←",
    "right": "→",
    "pageup": "PgUp",
    "pagedown": "PgUp/Dn",
    "end": "Home/End",
}
KEY_HELP = {
    "Choosing": (
        ("↑ ↓  Enter", "choose a move, and play it; what it costs and brings shows first"),
        ("Esc", "back out of a half-made choice; then, the menu"),
        ("letters", "type a question, or a few words of a move; Tab completes it"),
        ("click", "a move or a card selects it; a second click plays the move"),
        ("^T ^D ^Z ^R", "hint, do it for me, undo, redo (^ means Ctrl)"),
        ("^G  ^Y", "in the lesson: jump to a step, try a move that is off the script"),
    ),
    "Looking": (
        ("Tab  Shift+Tab", "go from place to place on the board"),
        ("← →  Enter", "go from card to card, and open one to see its values and their sources"),
        ("?", "explain whatever is selected"),
        ("^S  ^N  ^F", "the score if it ended now, your plan, a forecast of the AI"),
        ("/  ^L", "search the rules, read the log"),
        ("PgUp PgDn", "scroll the text; Space pages down"),
        ("^Q", "quit; every move is already saved"),
    ),
    "Signs": (
        ("▶", "the place that the text speaks of, and the seat to move"),
        ("2→5", "what just changed: before and after"),
        ("★35 → 71", "points; in the top line, now and if the game ended now"),
        ("! ✗ ›", "a move with a warning, one you cannot make, one with more to choose"),
        ("↳", "the reason for the AI's action"),
    ),
}


def key_name(keys: str) -> str:
    """How the first of `keys` is written on a screen."""
    key = keys.partition(" ")[0]
    return f"^{key[5:].upper()}" if key.startswith("ctrl+") else _NAMES.get(key, key.capitalize())
