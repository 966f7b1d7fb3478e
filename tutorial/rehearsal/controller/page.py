"""A page as data: what it says and what can be done on it. Each front end only draws this.

The menu is a page, so this module imports neither the engine nor msgspec.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from rehearsal.controller.reply import Reply
from rehearsal.scene.spans import Line, Part, Span

if TYPE_CHECKING:
    from rehearsal.scene import Panel, SeatLine
    from rehearsal_engine import LogEntry
    from rehearsal_engine.coach import Point

Action = Callable[[], Reply | None]
"""It may open or close pages, and may raise a `RehearsalError` to refuse."""
Reader = Callable[[str], Reply | None]
"""An action that is given some text."""


class Prose(NamedTuple):
    text: Part
    """A string may have paragraphs and list items."""
    tone: str = ""
    lead: Part = ""
    """A bullet or a label. Wrapped lines are indented past it."""
    fit: Literal["wrap", "hang", "margin", "centre", "cut"] = "wrap"


GAP = Prose(Span(" ", say=""))
"""A blank line, where a screen has room for one."""


class Heading(NamedTuple):
    text: str
    note: str = ""
    tone: str = "gold"
    say: str | None = None
    """What plain lines say in its place."""


class Table(NamedTuple):
    """Each row is a name, a value and a note.

    Plain lines read a row straight through, so give a bare figure's span a `say`.
    """

    rows: Sequence[Sequence[Part]]


class News(NamedTuple):
    entries: Sequence["LogEntry"]


class Board(NamedTuple):
    panels: Sequence["Panel"]
    seats: Sequence["SeatLine"] = ()


class Scores(NamedTuple):
    """Points by source. Each mapping is by seat, and `names` has the seats in their order."""

    names: Mapping[str, str]
    parts: Mapping[str, Mapping[str, int]]
    brief: bool = False
    """Figures alone, the largest first."""


class Chart(NamedTuple):
    points: Sequence["Point"]
    names: Mapping[str, str]


class Meter(NamedTuple):
    share: float


class QrCode(NamedTuple):
    link: str


class Columns(NamedTuple):
    """Side by side where there is room."""

    left: Sequence["Block"]
    right: Sequence["Block"]
    width: int = 44
    """The most that the right side takes."""


Block = Prose | Heading | Table | News | Board | Scores | Chart | Meter | QrCode | Columns


class Button(NamedTuple):
    keys: str
    """Key names with spaces between, such as `ctrl+s`. With `enter`, it is the page's default."""
    label: str
    """With none, the button is not shown."""
    action: Action
    words: tuple[str, ...] = ()
    """What presses it when typed."""


class Item(NamedTuple):
    """A row to choose."""

    label: str
    action: Action
    detail: str = ""
    """Shown while the row is highlighted."""
    note: Part = ""
    """At the right of the row."""
    cells: Sequence[Part] = ()
    """Further columns, after the label."""
    key: str = ""
    """A letter that chooses it at once."""
    buttons: Sequence[Button] = ()
    """What else can be done with this row."""
    verb: str = "go"
    """What Enter does to it."""
    laid_out: Sequence[Block] = ()
    """The detail as a screen draws it, if plain text will not do."""
    ticked: bool | None = None
    submits: bool = False
    """It ends a form, and is drawn as a button."""
    bar: Callable[[int], Line] | None = None
    """Draws a bar of a given width, in what is left of the row."""

    @property
    def tick_box(self) -> str:
        return {None: "", False: "[ ]", True: "[x]"}[self.ticked]


class Field(NamedTuple):
    label: str
    value: str
    set: Reader
    choices: tuple[str, ...] = ()
    help: str = ""
    note: Part = ""
    kind: Literal["text", "choice", "count"] = "text"
    """A count is set at every digit, and is empty until one is typed."""
    column: str = ""
    """Fields that share a label make one row of a grid, each under its column."""
    placeholder: str = ""
    suggestions: tuple[str, ...] = ()
    """Phrases that complete what is typed."""
    verb: str = "next"
    """What Enter means while the value is left as it is."""
    was: str = ""
    """The value from before the form was opened."""
    column_tone: str = "gold strong"

    def take(self, value: str) -> Reply | None:
        """Every front end sets a field through this, so that a page sees only values that fit."""
        if self.kind == "choice" and value not in self.choices:
            return Reply("illegal", f"Choose from: {', '.join(self.choices)}.")
        if self.kind == "count" and value and not (value.isdecimal() and len(value) < 4):
            return Reply("illegal", "Type a number from 0 to 999.")
        return self.set(value)

    def help_for(self, text: str) -> str:
        """The help while `text` is in the field."""
        first, _, rest = self.help.partition("\n")
        was = f"It was: {self.was}" if self.was not in ("", text) else ""
        return "\n".join(filter(None, (first, was, rest)))

    def completed(self, text: str) -> str:
        """`text` with its last entry run on to the first suggestion that it begins."""
        entry = text.rpartition(";")[2].lower()
        for begun in (entry.lstrip(), entry.rpartition(" or ")[2]):
            for each in self.suggestions:
                if begun and each.lower().startswith(begun):
                    return text + each[len(begun) :]
        return text


class TextBox(NamedTuple):
    text: str
    edited: Reader
    """Told of every change, so that the page can follow what is typed."""
    placeholder: str = ""
    """Under a page's prompt, it stays in sight while the answer is typed."""
    suggestions: Sequence[Item] = ()
    suggested: int = -1
    parts: Sequence[str] = ()
    """Digits and words that a touch screen offers, to be tapped instead of typed."""


class Saved(Protocol):
    @property
    def problem(self) -> str: ...

    @property
    def farewell(self) -> str: ...


@dataclass(frozen=True, eq=False, repr=False)  # making those two would delay the first frame
class Page:
    title: str
    blocks: Sequence[Block] = ()
    items: Sequence[Item] = ()
    fields: Sequence[Field] = ()
    buttons: Sequence[Button] = ()
    about: str = ""
    """Follows the title."""
    prompt: str = ""
    """The question that the items or the text box answer."""
    columns: Sequence[Part] = ()
    """Headings for the items' label and cells."""
    widths: Sequence[int] = ()
    """The least width of each of those columns."""
    totals: Item | None = None
    """A last row, which cannot be chosen."""
    box: TextBox | None = None
    read: Reader | None = None
    """Takes a typed line that is not a button's word."""
    foot: Sequence[Block] = ()
    """Below the items and fields."""
    side: Sequence[Block] = ()
    """For reference, where there is room."""
    style: Literal["dialog", "full", "title", "search", "secret", "centred"] = "dialog"
    """A search shows its highlighted item in full. Any key but a scroll wipes a secret."""
    selected: int | None = None
    """The item to highlight, or -1 for none. With None, the highlight stays where it is."""
    numbered: bool = False
    """The items are answers that can be typed by number."""
    said: str | None = None
    """What plain lines say in place of the title, even if they do not stop at the page."""
    at_end: bool = False
    tall: bool = False
    """A dialog that takes the full height at once, since its foot will grow."""
    one_line: str | None = None
    """How to do the page's job in one command. Plain lines say so, and do not stop at the page."""
    saved: Saved | None = None
    """What the page keeps on disk, to report on."""
    on_close: Callable[[], object] | None = None

    @property
    def purpose(self) -> str:
        """What choosing an item is for, such as ` to review`, where the items say so."""
        verb = self.items[0].verb if self.items and self.style == "full" else "go"
        return "" if verb == "go" else f" to {verb}"

    def button_for(self, key: str, item: Item | None = None) -> Button | None:
        buttons = (*(item.buttons if item else ()), *self.buttons)
        return next((each for each in buttons if key in each.keys.split()), None)
