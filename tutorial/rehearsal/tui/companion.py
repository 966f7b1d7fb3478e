"""The companion beside the real board: what to move and why, then one question."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import ComposeResult

from rehearsal.controller.answer_draft import Draft
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.scene import Line, Span, clean, line, shown
from rehearsal.storage.settings import remembered_pack
from rehearsal.tui import companion_drawing as drawing
from rehearsal.tui.dialogs import Item, Key, Picker, Reader
from rehearsal.tui.options import OptionsForm
from rehearsal.tui.render.typeset import beside, button, cut, key_line, padded, prose, window, wrap
from rehearsal.tui.screens.canvas_screen import CanvasScreen
from rehearsal.tui.sifting import Sifter
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal_engine import RehearsalError
from rehearsal_engine.companions import companion_of

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

SIDE_BY_SIDE, BOARD, READABLE, STRIP = 108, 44, 96, 5
LONGEST_VALUE = 32


def start(app: RehearsalApp) -> None:
    companion = companion_of(app.game)

    def begin(options: dict[str, Any] | None) -> None:
        if options is not None:
            game = CompanionGame.start(app.game, pack=app.pack, options=options)
            app.push_screen(CompanionScreen(game))

    form = OptionsForm(f"{companion.title} with your own box", companion.options)
    app.push_screen(form, lambda chosen: app.attempt(lambda: begin(chosen)))


def resume(app: RehearsalApp, path: Path) -> None:
    app.push_screen(CompanionScreen(CompanionGame.resume(path)))


class CompanionScreen(CanvasScreen):
    CSS_PATH = "pages.tcss"

    def __init__(self, game: CompanionGame) -> None:
        super().__init__()
        self.game = game
        self._fresh()

    def _fresh(self, note: str = "", answered: Line = ()) -> None:
        self._answered = answered
        question = self.game.talk.question
        self.draft = Draft(question) if question else None
        self._note, self._error = note, ""
        self._top, self._page, self._unread = 0, 1, False

    def compose(self) -> ComposeResult:
        yield Canvas(self._banner, id="banner")
        yield Canvas(self._paint, id="sheet")
        yield Canvas(self._keys, id="keys")

    def on_mount(self) -> None:
        self.rehearsal.companion = self.game

    def on_unmount(self) -> None:
        self.game.close()

    def _banner(self, width: int, height: int) -> list[Line]:
        talk = self.game.talk
        name = Span(f" {talk.companion.title} companion ", "gold chip")
        return [line(name, " ", Span(talk.heading, "strong"))]

    def _keys(self, width: int, height: int) -> list[Line]:
        keys: list[Key] = [
            ("^Z", "undo", "ctrl+z"),
            ("^B", f"{self.game.ai_name}'s board", "ctrl+b"),
            ("^W", "a value is wrong", "ctrl+w"),
            ("Esc", "menu", "escape"),
        ]
        return [key_line(keys, width)]

    def _paint(self, width: int, height: int) -> list[Line]:
        sections = self.game.talk.summary()
        if width >= SIDE_BY_SIDE:
            left = min(width - BOARD - 3, READABLE)
            board = drawing.board_lines(sections, BOARD)
            columns = [(self._talk(left, height), left), ([(), *board], BOARD)]
            return beside([(padded(rows, height), w) for rows, w in columns], Span(" │ ", "faint"))
        said = drawing.instruction_lines(self.game.talk.instructions, width, False)
        spare = height - len(said) - len(self._asked(width, height)) - 4
        strip = drawing.board_strip(sections, width, min(spare, STRIP))
        foot = [line(Span("─" * width, "faint")), *strip] if strip else []
        return [*padded(self._talk(width, height - len(foot)), height - len(foot)), *foot]

    def _talk(self, width: int, height: int) -> list[Line]:
        asked, instructions = self._asked(width, height), self.game.talk.instructions
        room = height - len(asked) - 1
        said = drawing.instruction_lines(instructions, width, True)
        if len(said) + 2 > room:
            said = drawing.instruction_lines(instructions, width, False)
        lead = [cut(self._answered, width), ()][: max(room - len(said), 0)]
        rows, self._top = window(said, self._top, room, ("PgUp", "Enter reads on"))
        self._page, self._unread = max(room - 2, 1), self._top + max(room, 0) < len(said)
        return [*lead, *rows, *([()] if rows else []), *asked]

    def _asked(self, width: int, height: int) -> list[Line]:
        notes: list[Line] = []
        for text, mark, tone in (
            (self.game.problem, "! ", "bad"),
            (self._error, "✗ ", "bad"),
            (self._note, "✓ ", "good"),
        ):
            notes += wrap(Span(text, tone), width, Span(mark, tone)) if text else []
        if self.draft is None:
            return [button("Main menu"), *notes]
        return [*drawing.question_lines(self.draft, width, height * 2 // 3 - len(notes)), *notes]

    def press(self, key: str, character: str = "") -> None:
        draft = self.draft
        commands = {"ctrl+z": self._undo, "ctrl+b": self._board, "ctrl+w": self._values}
        if key in commands:
            commands[key]()
        elif key in ("pageup", "pagedown"):
            self._top += self._page if key == "pagedown" else -self._page
        elif key == "enter" or (key == "space" and draft and draft.question.kind == "continue"):
            self._enter()
        elif key == "escape":
            self._back_out()
        elif draft is not None and draft.question.kind != "continue":
            self._error = self._note = ""
            _edit(draft, key, character)

    def on_paste(self, event: events.Paste) -> None:
        if self.draft is not None:
            self.draft.type(self.draft.typed + " ".join(clean(event.text).split()))
            self.redraw()

    def click(self, event: Canvas.Clicked) -> None:
        draft = self.draft
        if event.kind == "scroll":
            self._top += self._page * int(event.value)
        elif event.kind == "command" and not event.again:
            self.press(event.value)
        elif event.kind == "row" and draft is not None and not event.again:
            draft.take(int(event.value))
            if draft.question.kind == "choice":
                self._enter()

    def on_canvas_wheeled(self, event: Canvas.Wheeled) -> None:
        self._top += event.by
        self.redraw()

    def _enter(self) -> None:
        """An answer clears the instructions, so any that are out of sight come first."""
        draft = self.draft
        if self._unread:
            self._top += self._page
        elif draft is None:
            self._leave()
        elif draft.completion:
            draft.complete()
        else:
            try:
                self.game.answer(draft.text)
            except RehearsalError as error:
                self._error, self._note = str(error), ""
                if draft.question.kind == "choice":
                    draft.type("")
                return
            self._fresh(answered=drawing.answered(draft))
            self.settle()

    def _undo(self) -> None:
        if self.game.undo():
            self._fresh("Taken back.")
        else:
            self._error = "There is nothing to undo."

    def _board(self) -> None:
        sections = self.game.talk.summary()

        def paint(width: int) -> list[Line]:
            return drawing.board_lines(sections, width) or prose("It has nothing yet.", width)

        self.app.push_screen(Reader(f"The {self.game.ai_name}'s board", paint))

    def _values(self) -> None:
        notes = self.game.talk.notes()
        items = [Item(n, n.label, note=shown(cut(line(n.text), LONGEST_VALUE))) for n in notes]
        if not items:
            self._error = "You have typed no card values yet. ^Z takes back any other answer."
            return

        def forget(note: Any) -> None:
            if note is not None:
                self.game.forget(note.key)
                self._fresh(f"Forgotten. {note.label} will be asked for when it is next needed.")
                self.redraw()

        text = "I will ask for it again, and go back to the start of the current step."
        self.app.push_screen(Sifter("Which value is wrong?", items, text), forget)

    def _back_out(self) -> None:
        draft = self.draft
        if draft is not None and draft.completion:
            draft.index = -1
        elif draft is not None and draft.typed:
            draft.type("")
        else:
            ways = [
                Item(None, "Keep playing"),
                Item(self._leave, "Main menu"),
                Item(self.app.exit, "Quit", note="^Q"),
            ]
            saved = self.game.problem or "Every answer is saved."
            self.app.push_screen(Picker("Menu", ways, saved), lambda way: way() if way else None)

    def _leave(self) -> None:
        app = self.rehearsal
        self.game.close()
        app.pack = app.pack or remembered_pack(app.game)
        app.to_menu()
        if self.game.problem:
            app.tell("Not saved", self.game.farewell)
        elif news := self.game.news():
            app.tell("Your cards", "\n\n".join(news))


def _edit(draft: Draft, key: str, character: str) -> None:
    if key in ("up", "left", "shift+tab", "down", "right"):
        draft.step(1 if key in ("down", "right") else -1)
    elif key == "tab":
        draft.complete()
    elif key == "backspace":
        draft.type(draft.typed[:-1])
    elif character:
        draft.add(character)
