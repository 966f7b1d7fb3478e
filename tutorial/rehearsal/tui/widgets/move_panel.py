"""Where the player reads and decides: the story, the move menu, the answer and the typed line."""

from collections.abc import Callable

from rehearsal.controller.chooser import WHY_NOT, Chooser, Row
from rehearsal.controller.frame import Frame
from rehearsal.controller.reply import Reply
from rehearsal.reference import is_question
from rehearsal.scene import Line, Span, line, shown
from rehearsal.tui.render.story import last_lines, passage_lines, story_lines, teaching_height
from rehearsal.tui.render.typeset import (
    ListRow,
    beside,
    button,
    cut,
    heading,
    list_rows,
    padded,
    prose,
    rule,
    width_of,
    window,
    wrap,
)
from rehearsal.tui.widgets.canvas import Canvas

STACKED = 20
"""From this height, the menu goes below the story rather than beside it."""
NARROWEST = 30
AROUND_TEXT = 4
"""The lines for a heading, the sign that there is more, the prompt and what is typed."""
KEPT_NOTES = 2
MARKS = 8
"""The cells that a row of the menu needs besides its label."""
SHORTEST = 12
_END = 1 << 30
_REPLIES = {
    "done": ("✓ ", "good"),
    "hint": ("Hint: ", "teal"),
    "unknown": ("? ", "orange"),
    "illegal": ("✗ ", "bad"),
    "off-script": ("! ", "orange"),
}
_WAYS_ON = {"continue": "Continue", "curtain": "I have it", "over": "See the final score"}


class MovePanel(Canvas):
    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.frame: Frame | None = None
        self.chooser = Chooser()
        self.reply: Reply | None = None
        self.problem = ""
        """A failure to save, shown until it is mended."""
        self.looking = ""
        """The name of what the player is looking at on the board."""
        self.summary: Callable[[Row], str] = lambda row: ""
        """What a group of moves is about, in a sentence."""
        self.catching_up = False
        """The AI did more than fits beside the menu, so its turn has the desk until it is read."""
        self._unread = self._airy = False
        self._top = 0
        self._shown_from = 0
        """`_top` as it could be drawn, so that `_END` keeps to the end when the room changes."""
        self._page = 1
        self._story: tuple[object, list[Line]] = (None, [])

    def show(self, frame: Frame) -> None:
        self.frame, self.reply = frame, None
        self.chooser = Chooser(frame.choices, frame.refused)
        if frame.heading and (frame.question or frame.waiting == "move") and len(frame.choices) > 1:
            self.chooser.index = -1  # finding the move is the learner's part
        self._top = 0 if frame.heading else _END
        reasoned = any(entry["why"] for entry in frame.news)
        self._unread = reasoned and frame.waiting == "move" and not frame.heading
        self.catching_up = False
        self._story = (None, [])

    def turn(self, lines: int = 0, pages: int = 0) -> None:
        self._top = self._shown_from = self._shown_from + lines + pages * self._page

    def read_on(self) -> None:
        if self._shown_from + self._page + 2 < len(self._story[1]):
            self.turn(pages=1)
        else:
            self.skip_news()

    def skip_news(self) -> None:
        self._unread = False
        if self.catching_up:
            self.catching_up, self._top = False, _END

    def paint(self, width: int, height: int) -> list[Line]:
        frame = self.frame
        if frame is None:
            return []
        self._airy = height >= STACKED
        if not self.catching_up:
            lay_out = self._stacked if self._airy else self._side_by_side
            rows = lay_out(frame, width, height)
            unread, self._unread = self._unread, False
            if not (unread and self._shown_from):
                return rows
            self.catching_up, self._top = True, 0
        skip = Span("   Esc skips to your move", "soft", target="command:escape")
        return [*self._told(frame, width, height - 1), line(button("Continue"), skip)]

    def _side_by_side(self, frame: Frame, width: int, height: int) -> list[Line]:
        few = not frame.choices or _fits_above_menu(frame, width, height)
        right = width if few else self._menu_width(frame, width, height)
        notes = self._notes(frame, width, right, max(height - 8, 1), KEPT_NOTES)
        foot = [*notes, self._last_line(frame, width)]
        if few:
            foot = [*self._menu(frame, width, 4 + frame.question), *foot]
            return [*self._told(frame, width, height - len(foot)), *foot]
        left, room = max(width - right - 3, 1), height - len(foot)
        menu = padded(self._menu(frame, right, room), room)
        both = [(self._told(frame, left, room), left), (menu, right)]
        return [*beside(both, Span(" │ ", "faint")), *foot]

    def _menu_width(self, frame: Frame, width: int, height: int) -> int:
        """As wide as its labels, unless that would push a lesson's teaching out of sight."""
        longest = max((len(row.label) + MARKS for row in self.chooser.rows), default=0)
        for most in (width * 3 // 5, width // 2):
            wanted = max(min(max(longest, NARROWEST), most), 1)
            if teaching_height(frame, width - wanted - 3) <= height - 3:
                return wanted
        return min(wanted, NARROWEST)

    def _stacked(self, frame: Frame, width: int, height: int) -> list[Line]:
        notes = self._notes(frame, width, width, height // 3, 5)
        menu = self._menu(frame, width, height * 2 // 5)
        foot = [rule(width), *menu, *([()] if menu else []), *notes]
        foot += [self._last_line(frame, width)]
        return [*self._told(frame, width, height - len(foot)), *foot]

    def _told(self, frame: Frame, width: int, height: int) -> list[Line]:
        """The story, led in free play by as much of what came before as there is room for."""
        shape = width, self._airy
        if self._story[0] != shape:
            self._story = (shape, story_lines(frame, *shape))
        story = self._story[1]
        earlier = last_lines(frame.earlier, width, height - 1 - len(story))
        rows, self._shown_from = window(earlier + story, self._top, height - 1)
        self._page = max(height - 3, 1)
        return padded([heading(frame.heading or "What happened", width), *rows], height)

    def _menu(self, frame: Frame, width: int, height: int) -> list[Line]:
        """A question whose answer is typed stands where the menu would."""
        if not (frame.choices or frame.question):
            return []
        chooser, prompt = self.chooser, wrap(Span(frame.prompt, "gold strong"), width)
        if not frame.choices:
            return prompt
        head = prompt[: max(height - 3, 2 if frame.question else 1)]
        if chooser.path and not chooser.typed:
            crumbs = Span("‹ " + " › ".join(chooser.path), "teal", target="command:escape")
            head = [*(head if height > len(head) + 4 else head[:1]), cut((crumbs,), width)]
        numbered = not chooser.typed or chooser.typed.strip().isdecimal()
        items = [_item(row, (at + 1) * numbered, width) for at, row in enumerate(chooser.rows)]
        rows = list_rows(items, chooser.index, width, max(height - len(head), 1))
        empty = "Enter asks the rules." if is_question(chooser.typed) else "No move fits that."
        return [*head, *(rows or [line(Span(empty, "soft"))])]

    def _notes(self, frame: Frame, width: int, menu: int, most: int, kept: int) -> list[Line]:
        """The answer to the last command, and what the selected move means.

        Up to `kept` lines are held for the latter, so that the menu (`menu` wide) stays still.
        """
        said = self._said(frame, width)
        row = self.chooser.selected
        detail = _detail(row, width, menu, self.summary) if row else []
        if row and self.reply and row.shared("why") and row.shared("why") in self.reply.text:
            detail = []
        if self.looking:
            text = f"Looking at {self.looking}. Enter: details. ←→ Tab: look around. Esc: back."
            detail = prose(text, width, "soft")
        held = len(detail)
        for other in self.chooser.rows[:24] if row else ():
            if held < kept:
                held = max(held, min(len(_detail(other, width, menu, self.summary)), kept))
        return padded(said + detail, min(len(said) + held, most + 2))

    def _said(self, frame: Frame, width: int) -> list[Line]:
        rows = wrap(Span(self.problem, "bad"), width, Span("! ", "bad")) if self.problem else []
        reply = self.reply
        if frame.waiting == "curtain":
            return rows + wrap(Span(frame.prompt, "gold strong"), width)
        if reply is None or not reply.text or self._praise(frame):
            rules = [each for each in frame.passages if each.kind == "rule"]
            return rows + [row for each in rules for row in passage_lines(each, width)]
        mark, tone = _REPLIES.get(reply.kind, ("", ""))
        text = line(Span(mark, f"{tone} strong"), Span(" ".join(reply.text.split()), tone))
        if reply.kind == "off-script" and reply.move:
            anyway = Span(" ^Y try it anyway ", "orange chip", target="command:ctrl+y")
            text = line(text, " ", anyway)
        return rows + wrap(text, width)

    def _praise(self, frame: Frame) -> str:
        """A lesson's “done” goes on the last line, where it cannot be read as the next task."""
        reply = self.reply
        return reply.text if reply and reply.kind == "done" and frame.progress else ""

    def _last_line(self, frame: Frame, width: int) -> Line:
        typed, praise = self._typed(frame, width), self._praise(frame)
        if praise and width - width_of(typed) < NARROWEST // 2:
            typed = line(Span("›", "gold strong"))
        return cut(line(typed, Span(f"   ✓ {praise}", "good")), width) if praise else typed

    def _typed(self, frame: Frame, width: int) -> Line:
        typed = self.chooser.typed
        if typed:
            whole = self.chooser.completion()
            rest = whole[len(typed) :] if whole.startswith(typed.lower()) else ""
            while width_of(line(typed)) > width - 4 and typed:
                typed = typed[1:]
            ghost = Span(f"{rest}  Tab" if rest else "", "soft")
            return line(Span("› ", "gold strong"), Span(typed, "strong"), Span("▏", "gold"), ghost)
        if frame.question:
            how = "↑↓ or type an answer. " * bool(frame.choices)
            skip = Span("Enter alone skips it.", "soft", target="command:enter")
            return line(Span("› ", "gold strong"), Span(how, "gold"), skip)
        if frame.waiting in _WAYS_ON and not frame.choices:
            doors = [
                Span(f"   {e['label']}: type {e['move']}", "soft", target=f"say:{e['move']}")
                for e in frame.offers
            ]
            return line(button(_WAYS_ON[frame.waiting]), *doors)
        idle = "↑↓ and Enter, or type a move" if frame.choices else frame.prompt
        return line(Span("› ", "gold strong"), Span(idle, "soft"))


def _fits_above_menu(frame: Frame, width: int, height: int) -> bool:
    """A lesson's text takes the whole width when a row or two of menu leave room for it."""
    rows = len(frame.choices) + bool(frame.refused)
    notes = KEPT_NOTES if len(frame.choices) == 1 else 0
    room = height - AROUND_TEXT - rows - notes
    few = rows < 3 + frame.question
    return bool(frame.heading) and few and teaching_height(frame, width) <= room


def _item(row: Row, number: int, width: int) -> ListRow:
    """A long label keeps its end, such as a chair's bonus, if that leaves enough of its start."""
    start, _, end = row.label.rpartition(": ")
    room = width - MARKS - len(end) - len(": ")
    label = f"{start[: room - 1].rstrip()}…: {end}" if SHORTEST <= room < len(start) else row.label
    label = f"{number} {label}" if number else label
    if row.move is None:
        return ListRow(label, note="›")
    return ListRow(label, note="✗" if "why" in row.move else "!" if row.move["warning"] else "")


def _detail(row: Row, width: int, menu: int, summary: Callable[[Row], str]) -> list[Line]:
    if row.move is not None and "why" in row.move:
        return wrap(Span(row.move["why"], "bad"), width, Span("✗ ", "bad"))
    warning, detail = row.shared("warning"), row.shared("detail")
    if row.opens and not detail:
        detail = summary(row)
    if row.opens and not detail and row.label != WHY_NOT:
        below = dict.fromkeys(entry["path"][len(row.opens)] for entry in row.entries)
        detail = shown(cut(line("Then: ", " · ".join(below)), 2 * width - MARKS))
    if len(row.label) + MARKS > menu and row.label not in detail:
        detail = f"{row.label}. {detail}"
    rows = wrap(Span(warning, "orange strong"), width, Span("! ", "orange")) if warning else []
    return rows + (prose(detail, width) if detail else [])
