"""The screen for any page: its text on a canvas, with a list and one text input over it."""

from functools import partial
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.suggester import Suggester
from textual.widgets import Input, OptionList

from rehearsal.controller.navigator import Navigator, OpenPage
from rehearsal.controller.page import Field, Item, Page
from rehearsal.controller.pages.keys import key_name
from rehearsal.controller.reply import Reply
from rehearsal.scene import Line, Span, line
from rehearsal.tui.render import page as render
from rehearsal.tui.render.palette import LIT
from rehearsal.tui.render.typeset import (
    Key,
    heading,
    key_line,
    list_marks,
    list_row,
    padded,
    width_of,
    wrap,
)
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.inputs import RowList, place, run_binding

WIDEST, TALLEST, LONGEST_TEXT = 86, 40, 2000
PAGE = 10
"""The most lines or rows that PgUp and PgDn move by."""
_MARKS = {"done": ("✓ ", "good"), "info": ("", "teal")}


class _Completer(Suggester):
    def __init__(self, screen: "PageScreen") -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._screen = screen

    async def get_suggestion(self, value: str) -> str | None:
        field = self._screen.field
        return field.completed(value) if field and field.suggestions else None


class PageScreen(CanvasScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read_on", priority=True),
        Binding("escape", "restore", priority=True),
        ("enter", "choose"),
        ("enter", "leave"),
        ("escape", "back"),
        ("up", "scroll_text(-1)"),
        ("down", "scroll_text(1)"),
        ("home", "scroll_text(-9999)"),
        ("end", "scroll_text(9999)"),
        ("pageup", "page_text(-1)"),
        ("pagedown", "page_text(1)"),
        ("pageup", "page_list(-1)"),
        ("pagedown", "page_list(1)"),
        *((key, f"list({key!r})") for key in ("up", "down")),
        *((key, f"list_end({key!r})") for key in ("home", "end")),
        ("left,shift+tab", "step_cell(-1)"),
        ("right,tab", "step_cell(1)"),
        ("tab", "complete"),
        ("shift+tab", "step_field(-1)"),
        ("tab", "step_field(1)"),
        ("left", "change(-1)"),
        ("right", "change(1)"),
    ]
    """Of a key's bindings, the first that `check_action` allows is run."""

    def __init__(self, nav: Navigator, opened: OpenPage) -> None:
        super().__init__(nav, opened)
        self._opened = opened
        self.index, self.column = max(self.page.selected or 0, 0), 0
        self.reply: Reply | None = None
        self._top = 1 << 30 if self.page.at_end else 0
        self._selected_for: Page | None = None
        self._editing: tuple[int, int] | None = None
        """The row and column of the field whose text is in the editor."""
        self._agreed = ""
        """The text that the editor and its field last had in common."""
        self._lines: list[Line] = []
        self._layout_now = render.Layout([], 0, (0, 0, 0, 0))
        self._tallest = 0
        """A dialog does not shrink while it is open, so that its rows stay under the eye."""
        self._boxed = self.page.style not in ("full", "title", "centred")
        self.set_class(self._boxed, "-dialog")
        self._sheet = Container(id="sheet")
        self.rows = RowList()
        self.editor = Input(id="editor", max_length=LONGEST_TEXT, select_on_focus=False)
        self.editor.suggester = _Completer(self)
        self.editor.cursor_blink = False
        if self.page.style == "secret":
            self.settle()

    @property
    def page(self) -> Page:
        return self._opened.page

    @property
    def row(self) -> render.Row | None:
        rows = render.rows_of(self.page)
        return rows[self.index] if 0 <= self.index < len(rows) else None

    @property
    def field(self) -> Field | None:
        return row[self.column % len(row)] if isinstance(row := self.row, list) else None

    @property
    def _typing(self) -> bool:
        return self.page.box is not None or (self.field is not None and self.field.kind != "choice")

    def compose(self) -> ComposeResult:
        if self.page.style == "full":
            yield Canvas(lambda *_: [self._banner()], id="banner")
        with self._sheet:
            yield Canvas(lambda *_: self._lines)
            yield self.rows
            yield from [self.editor] * (self.page.style != "title")
        if not self._boxed:
            yield Canvas(lambda width, _: [key_line(self._keys(), width)], id="keys")

    def on_mount(self) -> None:
        self.watch(self.rows, "scroll_y", self._scrolled, init=False)
        if self.job is not None:  # to show its progress
            self.set_interval(0.1, lambda: self.nav.changed() if self.job else None)
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._sheet.visible = not self._boxed  # or its frame would show round a smaller dialog

    def on_screen_resume(self) -> None:
        self._sheet.visible = True

    def _banner(self) -> Line:
        about = self.page.about[:1].upper() + self.page.about[1:]
        return line(Span(f" {self.page.title} ", "gold chip"), " ", Span(about, "strong"))

    def _keys(self) -> list[Key]:
        page, row, field = self.page, self.row, self.field
        if field and field.kind == "text" and self._typed not in (None, field.value):
            complete = [("Tab", "complete", "tab")] if field.suggestions else []
            return [
                ("Enter", "accept", "enter"),
                *complete,
                ("Esc", "leave it as it was", "escape"),
            ]
        keys = {key: (name, label) for name, label, key in self._row_keys()}
        own = row.buttons if isinstance(row, Item) else ()
        for button in (*page.buttons, *own):
            if button.label and button is not render.enter_button(page):
                keys[button.keys.split()[0]] = key_name(button.keys), button.label
        if page.style not in ("title", "secret", "centred"):
            closes = self._boxed and (page.style == "search" or not row or (field and field.column))
            keys.setdefault("escape", ("Esc", "close" if closes else "back"))
        if sum(len(name + label) + 3 for name, label in keys.values()) > self.app.size.width:
            keys.pop("up", None)  # the one that goes without saying
        return [(name, label, key) for key, (name, label) in keys.items()]

    def _row_keys(self) -> list[Key]:
        row, field, choose = self.row, self.field, ("↑↓", "choose", "up")
        if isinstance(row, Item) and not self.page.numbered:
            return [choose, ("Enter", row.verb, "enter")]
        if field is None:
            return []
        enter = ("Enter", field.verb, "enter")
        if field.column:
            return [("←↑↓→", "move", "right"), ("0-9", field.verb, "")]
        if field.kind == "choice":
            return [enter, choose, ("←→", "change", "right")]
        edit = ("→", "next choice" if field.choices else "edit", "right")
        return [("Type", "replace", ""), edit, enter] if field.value else [enter, choose]

    @property
    def _typed(self) -> str | None:
        return self.editor.value if self._editing == (self.index, self.column) else None

    def redraw(self) -> None:
        page, (width, height) = self.page, self.app.size
        if page is not self._selected_for and page.selected is not None:
            self.index = page.selected
        self._selected_for, self.index = page, min(self.index, len(render.rows_of(page)) - 1)
        self.index = max(self.index, 0 if page.selected is None else -1)
        fills = page.style != "dialog" or page.tall
        if self._boxed:
            width, height = min(width, WIDEST) - 4, min(height, TALLEST if fills else height) - 6
        else:
            width, height = width - 2, height - 1 - (page.style == "full")
        width, height = max(width, 1), max(height, 1)
        showing = render.Showing(self.index, self._top, self._said(width), self._typed)
        laid = render.lay_out(page, width, height, showing)
        self._layout_now, self._top, self._lines = laid, laid.top, laid.lines
        if self._boxed:
            title = heading(": ".join(filter(None, (page.title, page.about))), width)
            self._tallest = min(height if fills else max(self._tallest, len(laid.lines)), height)
            body = padded(laid.lines, self._tallest)
            self._lines = [title, (), *body, (), key_line(self._keys(), width)]
            self._sheet.styles.width, self._sheet.styles.height = width + 4, len(self._lines) + 2
        x, y, width, height = laid.list_region
        place(self.rows, x, y + 2 * self._boxed, width, height)
        self._show_rows()
        self.rows.call_after_refresh(self.rows.scroll_to_highlight)  # its height may have changed
        super().redraw()

    def _scrolled(self) -> None:
        if not self._responding:  # or the list would lose the highlight that a key is moving
            self._show_rows()

    def _show_rows(self) -> None:
        (*_, width, height), count = self._layout_now.list_region, len(render.rows_of(self.page))
        rows = render.list_lines(self.page, width, self.field)[1][:count]
        index = -1 if self.field and self.field.column else self.index  # a grid marks its cell
        marks = list_marks(count, index, round(self.rows.scroll_y), height)
        drawn = [list_row(row, width, marks.get(at, " ")) for at, row in enumerate(rows)]
        self.rows.show(drawn, self.index)
        self._place_editor()

    def _said(self, width: int) -> list[Line]:
        replies = [self.reply] if self.reply and self.reply.text else []
        if self.page.saved and self.page.saved.problem:
            replies.append(Reply("illegal", self.page.saved.problem))
        rows = []
        for reply in replies:
            mark, tone = _MARKS.get(reply.kind, ("✗ ", "bad"))
            rows += wrap(Span(" ".join(reply.text.split()), tone), width, Span(mark, tone))
        return rows

    def _place_editor(self) -> None:
        editor, field, box, laid = self.editor, self.field, self.page.box, self._layout_now
        _, list_y, width, height = laid.list_region
        if not editor.is_mounted:
            return
        if box is not None:
            x, y, width = 2, laid.box_y, width * render.shows_box(self.page)
            editor.placeholder = "" if self.page.prompt else box.placeholder
            if editor.value != box.text:
                editor.value, editor.cursor_position = box.text, len(box.text)
        elif field is not None and self._typing:
            x, y = 2 + render.label_width(self.page), self.index - round(self.rows.scroll_y)
            width = (width - width_of(line(field.note)) - 3) * (0 <= y < height)
            if field.column:
                x += self.column * render.CELL + len(render.cell_prefix(field))
            y += list_y
            changed_elsewhere = editor.value == self._agreed != field.value
            if self._editing != (self.index, self.column) or changed_elsewhere:
                self._editing, editor.value = (self.index, self.column), field.value
                editor.select_all()
            if editor.value == field.value:
                self._agreed = field.value
            width = min(width, x + 4) * bool(editor.value) if field.column else width
            editor.styles.background = LIT
        else:
            x = y = width = 0
            self._editing = None
        place(editor, x, y + 2 * self._boxed, width - x, 1)
        self.set_focus(editor if editor.display else None, scroll_visible=False)

    def answer(self, reply: Reply) -> None:
        self.reply = reply
        if self.page.style == "title" and reply.kind == "illegal":
            self.act(partial(self.nav.tell, "That did not work", reply.text))
        self.changed()

    async def take_key(self, key: str, character: str = "") -> None:
        """A key goes to the priority bindings, the page's buttons, the others, then the editor."""
        page, asked = self.page, (self.page.prompt, self.page.blocks)
        with self._one_redraw():
            self.reply = None
            if not (
                await run_binding(self, key, priority=True)
                or self._press_button(key, character)
                or await run_binding(self, key)
            ):
                await self._type(key, character)
            if page.box and page.prompt and (self.page.prompt, self.page.blocks) != asked:
                self._top = 0
                self.settle()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        page, field, text = self.page, self.field, self.editor.value
        match action:
            case "read_on":
                return bool(self._layout_now.more and page.prompt and page.read)
            case "restore":
                return field is not None and self._typing and text != field.value
            case "choose":
                return self.row is not None
            case "leave":
                return self._boxed and not page.box
            case "scroll_text":
                return self.row is None
            case "page_text":
                return self.row is None or self._layout_now.more or bool(self._top)
            case "step_cell":
                return bool(field and field.column)
            case "complete":
                return field is not None and field.value != text != field.completed(text)
            case "step_field":
                return field is not None
            case "change":
                return bool(field and field.choices)
            case "list_end":
                untouched = field is not None and self.editor.selected_text == field.value
                return untouched or not (self._typing and text)
        return True

    def action_read_on(self) -> None:
        """An answer clears the text, so any that is out of sight comes first."""
        self._top += self._layout_now.step

    def action_restore(self) -> None:
        self._editing = None

    def action_choose(self) -> None:
        if isinstance(row := self.row, Item):
            self.act(row.action)
        else:
            self._go(self.index + 1, self.column, accepting=True)

    def action_back(self) -> None:
        self.act(self.nav.back)

    def action_scroll_text(self, lines: int) -> None:
        self._top += lines

    def action_page_text(self, by: int) -> None:
        self._top += by * min(PAGE, self._layout_now.step)

    async def action_list(self, key: str) -> None:
        await run_binding(self.rows, key)
        self._go(self.rows.highlighted or 0, self.column)

    action_leave, action_list_end = action_back, action_list

    def action_page_list(self, by: int) -> None:
        """The list's own paging fails while it has no room."""
        last = len(render.rows_of(self.page)) - 1
        self._go(max(min(self.index + by * PAGE, last), 0), self.column)

    def action_step_cell(self, by: int) -> None:
        self._go(self.index, self.column + by)

    def action_step_field(self, by: int) -> None:
        self._go(self.index + by, self.column)

    def action_complete(self) -> None:
        self.editor.value = cast(Field, self.field).completed(self.editor.value)
        self.editor.cursor_position = len(self.editor.value)

    def action_change(self, by: int) -> None:
        field = cast(Field, self.field)
        now, choices = self.editor.value if self._typing else field.value, field.choices
        value = choices[(choices.index(now) + by) % len(choices) if now in choices else 0]
        if self._typing:
            self.editor.value = value
            self.editor.select_all()
        else:
            self.act(partial(field.take, value))

    def _press_button(self, key: str, character: str) -> bool:
        page, row, field = self.page, self.row, self.field
        any_text = not field or field.kind == "text"
        if character and self._typing and (any_text or character.isdecimal()):
            return False
        pressed = page.button_for(key.lower(), row if isinstance(row, Item) else None)
        chosen = pressed or next((each for each in page.items if each.key == key.lower()), None)
        if chosen and self._accept():
            self.act(chosen.action)
        return chosen is not None

    async def _type(self, key: str, character: str) -> None:
        editor, field, box, before = self.editor, self.field, self.page.box, self.editor.value
        if self.page.style == "secret":
            self.action_back()
        elif self._typing:
            if character:
                editor.replace(character, *editor.selection)
            else:
                await run_binding(editor, key)
            if box is not None and editor.value != before:
                self.index = 0
                self.act(partial(box.edited, editor.value))
            elif field is not None and field.kind == "count":
                self._accept()
        elif field and character == " ":
            self.action_change(1)
        elif field and character in field.choices:
            self.act(partial(field.take, character))

    def _accept(self, *, unchanged_too: bool = False) -> bool:
        """Give the field what is in the editor. False if the page refuses it."""
        field = self.field
        if field and self._typing and (unchanged_too or self.editor.value != field.value):
            self.act(partial(field.take, self.editor.value))
            return self.reply is None or self.reply.kind != "illegal"
        return True

    def _go(self, index: int, column: int, *, accepting: bool = False) -> None:
        if self._accept(unchanged_too=accepting):
            self.index = index % max(len(render.rows_of(self.page)), 1)
            self.column = column % len(row) if isinstance(row := self.row, list) else 0

    def click(self, event: Canvas.Clicked) -> None:
        if event.kind == "command" and not event.again:
            self.call_later(self.take_key, event.value)
        elif event.kind == "scroll":
            self._top += int(event.value) * self._layout_now.step
        elif event.kind == "suggestion" and self.page.box is not None:
            self.act(self.page.box.suggestions[int(event.value)].action)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """A click. Where a row has details to read first, it only highlights."""
        if not self.is_active or event.time < self.settled_at + self.SETTLE:
            return
        with self._one_redraw():
            again, page = event.option_index == self.index, self.page
            column = (self.rows.clicked_x - 1 - render.label_width(page)) // render.CELL
            self._go(event.option_index, min(max(column, 0), len(render.grid_columns(page)) - 1))
            row, browsing = self.row, page.style in ("full", "search") and not page.numbered
            chosen = self.index == event.option_index and (again or not browsing)
            if isinstance(row, Item) and chosen:
                self.act(row.action)
            elif self.field is not None and self.field.kind == "choice":
                before = self.rows.size.width - width_of(line(f"{self.field.value} › "))
                self.action_change(-1 if 0 < before - self.rows.clicked_x <= 3 else 1)

    async def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        if event.canvas is not self.rows:
            self._top += event.by
            self.redraw()
        elif self.is_active and 0 <= self.index + event.by < len(self.rows.lines):
            await self.take_key("down" if event.by > 0 else "up")
