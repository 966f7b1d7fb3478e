"""The screens that menus lead to. Each is imported only when it is chosen."""

from typing import Any, NamedTuple

from rehearsal.lazy import imported


class Entry(NamedTuple):
    label: str
    detail: str
    target: str
    """`module:function`."""

    def open(self, *args: Any) -> None:
        imported(self.target)(*args)


MENU = [
    Entry("Learn", "Be taught the first round, then play on.", "rehearsal.tui.setup:learn"),
    Entry("Play", "A whole game against the AI, or with friends.", "rehearsal.tui.setup:play"),
    Entry(
        "Conduct", "Teach a table that has the real box.", "rehearsal.table.screens.seats:conduct"
    ),
    Entry("Companion", "Play solo with your box: I run the AI.", "rehearsal.tui.companion:start"),
    Entry("Drills", "Practise one rule in a minute or two.", "rehearsal.tui.setup:drills"),
    Entry("Rules", "Ask a question in your own words.", "rehearsal.tui.setup:rules"),
    Entry("Results", "Your finished games, to review.", "rehearsal.tui.results:show_results"),
    Entry(
        "My box",
        "See which values are ours, and put in yours.",
        "rehearsal.tui.coverage:show_coverage",
    ),
]
"""The first screen. Each function takes the app; `app.game` and `app.pack` are the user's."""

AFTER_GAME = [
    Entry("Review the game", "", "rehearsal.tui.review:show_review"),
    Entry("Step through it again", "", "rehearsal.tui.replay:show_replay"),
]
"""Under the final score. Each function takes the app and the session."""

ON_CARD = [Entry("my card differs", "", "rehearsal.tui.correcting:differs")]
"""In a card's details. Each function takes the app, the session and the card's id."""

SCREENS: dict[str, str] = {
    "table": "rehearsal.tui.screens.conductor:ConductorScreen",
    "table-game": "rehearsal.table.screens.hosting:TableGameScreen",
}
"""`module:Class` for each kind of session that the ordinary table does not suit."""
