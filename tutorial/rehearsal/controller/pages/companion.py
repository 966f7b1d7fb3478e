"""The companion beside the real board: what to move and why, then one question."""

from collections.abc import Iterator
from functools import partial
from string import digits

from rehearsal.controller.answer_draft import Draft, fitting
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import GAP, Block, Button, Heading, Item, Page, Prose, TextBox
from rehearsal.controller.pages.filter_list import FilterList
from rehearsal.controller.pages.rules import answer_question
from rehearsal.controller.reply import Reply
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.typed import number_in
from rehearsal.reference import is_question
from rehearsal.scene import Span, line
from rehearsal.storage.settings import remembered_pack
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.companion import Note
from rehearsal_engine.core.words import words

HELP = (
    "Answer each question in words, or by its number in the list.",
    "Or ask a question of your own, and the rules will answer it.",
    "undo: take back your last answer.",
    "board: your opponent's side of the table.",
    "again: repeat the instructions and the question.",
    "names: the names I know for this question. Add a few letters to narrow them.",
    "values: the card values you have typed. Then wrong and a number has one asked again.",
    "numbers: your opponent's numbers. Then set, a name and a number corrects one.",
    "quit: save and leave.",
)
SET_HOW = "Type set, a name and the right number. For the names, type numbers."


def open_companion(nav: Navigator, game: CompanionGame) -> None:
    nav.open(CompanionPage(game).page)


def _asks(draft: Draft, text: str) -> bool:
    """A card's name may be worded like a question."""
    return is_question(text) and words(text) not in map(words, draft.question.choices)


def _edited(draft: Draft, text: str) -> None:
    if text and text[:-1] == draft.typed:
        draft.add(text[-1])
    else:
        draft.type(text)


class CompanionPage:
    def __init__(self, game: CompanionGame) -> None:
        self._game = game
        self._next_question()

    def _next_question(self, answered: Prose | None = None) -> None:
        question = self._game.talk.question
        self._draft = Draft(question) if question else None
        self._answered = answered

    def page(self, nav: Navigator) -> Page:
        game, draft = self._game, self._draft
        page = partial(
            Page,
            f"{game.talk.companion.title} companion",
            list(self._instructions()),
            about=game.talk.heading,
            side=self._board() or [GAP],
            said=game.talk.heading,
            style="full",
            saved=game,
            on_close=game.close,
        )
        buttons = [
            Button("ctrl+z", "undo", self._undo, ("undo", "back")),
            Button("ctrl+b", f"{game.ai_name}'s board", partial(self._show_board, nav), ("board",)),
            Button("ctrl+w", "a value is wrong", partial(self._values, nav), ("values", "wrong")),
            Button("ctrl+n", "numbers", partial(self._numbers, nav), ("numbers", "set")),
            Button("f1", "", partial(nav.tell, "Help", "\n".join(HELP)), ("help", "?")),
            Button("", "", lambda: None, ("again",)),
            Button("escape", "menu", partial(self._back_out, nav)),
        ]
        if draft is None:
            leave = Button("enter", "main menu", partial(self._leave, nav))
            return page(buttons=[leave, *buttons], one_line="")
        question = draft.question
        ask = partial(page, prompt=question.text, read=partial(self._read, nav, draft))
        if question.kind == "continue":
            done = Button("enter space", "done", partial(self._answer, draft, ""))
            rules = Button("slash", "rules", lambda: answer_question(nav, "", game.reference))
            return ask(buttons=[done, *buttons, rules], foot=[Prose(Span("", say=question.help))])
        take = partial(self._take, nav, draft)
        rows = [Item(name, partial(take, at)) for at, name in enumerate(draft.rows)]
        browsing = rows and not draft.typed
        steps = [
            Button("down right" if browsing else "down", "", partial(draft.step, 1)),
            Button("up left" if browsing else "up shift+tab", "", partial(draft.step, -1)),
            Button("tab", "", draft.complete),
        ]
        box = TextBox(draft.typed, partial(_edited, draft), question.help, parts=draft.parts)
        label = "answer"
        if question.kind in ("number", "text"):
            box, rows = box._replace(suggestions=rows, suggested=draft.index), []
        elif question.kind == "several":
            rows = [row._replace(ticked=at in draft.ticked) for at, row in enumerate(rows)]
            label = "these" if draft.ticked else "none of these"
        buttons = [Button("enter", label, partial(self._enter, nav, draft)), *buttons, *steps]
        return ask(items=rows, buttons=buttons, box=box, selected=draft.index, numbered=True)

    def _instructions(self) -> Iterator[Block]:
        yield self._answered or GAP
        yield GAP
        for each in self._game.talk.instructions:
            said = f"{each.text} Why: {each.why}" if each.why else each.text
            yield Prose(Span(each.text, "strong", said), lead=Span("● ", "ai", ""))
            yield Prose(Span(each.why, "soft italic", ""), lead=Span("  ↳ ", "soft"))
            yield GAP

    def _board(self) -> list[Block]:
        blocks: list[Block] = []
        for title, lines in self._game.talk.summary():
            blocks.append(Heading(title, tone="ai", say=f"{title}: {'. '.join(lines)}."))
            blocks += [Prose(Span(each, say=""), fit="hang") for each in lines]
        return blocks

    def _show_board(self, nav: Navigator) -> None:
        blocks = self._board() or [Prose("It has nothing yet.")]
        nav.show(Page(f"The {self._game.ai_name}'s board", blocks))

    def _take(self, nav: Navigator, draft: Draft, index: int) -> Reply | None:
        draft.take(index)
        return self._enter(nav, draft) if draft.question.kind == "choice" else None

    def _enter(self, nav: Navigator, draft: Draft) -> Reply | None:
        if _asks(draft, draft.typed):
            return self._read(nav, draft, draft.typed)
        if draft.completion:
            draft.complete()
            return None
        text = draft.text
        return self._read(nav, draft, text) if draft.typed else self._answer(draft, text)

    def _read(self, nav: Navigator, draft: Draft, text: str) -> Reply | None:
        word, _, rest = text.lower().partition(" ")
        if _asks(draft, text):
            draft.type("")
            answer_question(nav, text, self._game.reference)
            return None
        if word == "names":
            names = ", ".join(fitting(rest, draft.question.choices))
            return Reply("info", names or "I know no such name. Type it as it is on the card.")
        if word == "wrong":
            notes = self._game.talk.notes()
            if (index := number_in(rest, len(notes))) is None:
                raise RehearsalError("Type values for the list, then wrong and a number from it.")
            return self._forget(notes[index])
        if word == "set":
            name, _, value = rest.strip().rpartition(" ")
            if not name:
                raise RehearsalError(SET_HOW)
            return self._set(name, value)
        if text and draft.question.kind == "continue":
            raise RehearsalError("Just press Enter to go on, or type help.")
        return self._answer(draft, text)

    def _answer(self, draft: Draft, text: str) -> Reply:
        """The answer stays in sight above the next question, so that a slip is seen at once."""
        try:
            self._game.answer(text)
        except RehearsalError:
            if draft.question.kind == "choice":
                draft.type("")
            raise
        if draft.question.kind == "several" and not draft.typed:
            text = ", ".join(draft.rows[index] for index in sorted(draft.ticked)) or text
        text = text or ("no change" if draft.question.kind == "text" else "none")
        echo = line(Span(f"✓ {text}", "good", ""), Span(f"  {draft.question.text}", "soft", ""))
        self._next_question(None if draft.question.kind == "continue" else Prose(echo, fit="cut"))
        return Reply("done")

    def _undo(self) -> Reply:
        if not self._game.undo():
            raise RehearsalError("There is nothing to undo.")
        self._next_question()
        return Reply("done", "Taken back.")

    def _values(self, nav: Navigator) -> None:
        notes = self._game.talk.notes()
        if not notes:
            undo = " ^Z takes back any other answer." if nav.front_end == "screen" else ""
            raise RehearsalError(f"You have typed no card values yet.{undo}")
        items = [
            Item(f"{at}. {note.label}", nav.then(partial(self._forget, note)), note=note.text)
            for at, note in enumerate(notes, 1)
        ]
        text = "I will ask for it again, and work out again whatever followed from it."
        how = "Type wrong and a number to be asked for it again."
        nav.open(FilterList("Which value is wrong?", lambda: items, text, how).page)

    def _forget(self, note: Note) -> Reply:
        used = self._game.ask_again(note.key)
        self._next_question()
        later = f"Forgotten. {note.label} will be asked for when it is next needed."
        return Reply("done", "" if used else later)

    def _numbers(self, nav: Navigator) -> None:
        def ask(name: str, now: int) -> None:
            typed = ""

            def edited(text: str) -> None:
                nonlocal typed
                typed = text

            def save(text: str) -> Reply:
                reply = self._set(name, text)
                nav.back()
                return reply

            nav.open(
                lambda _: Page(
                    f"The {self._game.ai_name}'s {name}",
                    prompt=f"I have {now}. What is the right number?",
                    box=TextBox(typed, edited, "Type a number.", parts=tuple(digits)),
                    buttons=[Button("enter", "set", lambda: save(typed)), nav.back_button()],
                    read=save,
                )
            )

        items = [
            Item(name, nav.then(partial(ask, name, now)), note=str(now))
            for name, now in self._game.talk.figures().items()
        ]
        how = f"Type set, a name and the right number, as in: set {items[0].label} 12"
        text = "Your number counts from now on. Undo takes it back."
        nav.open(FilterList("Which number is wrong?", lambda: items, text, how).page)

    def _set(self, name: str, value: str) -> Reply:
        before = self._draft
        self._game.correct(name, value)
        self._next_question()
        if before and self._draft and before.question == self._draft.question:
            self._draft.ticked = before.ticked
        return Reply("done")

    def _back_out(self, nav: Navigator) -> None:
        draft = self._draft
        if draft is not None and draft.completion:
            draft.index = -1
        elif draft is not None and draft.typed:
            draft.type("")
        else:
            ways = [
                Item("Keep playing", lambda: None),
                Item("Main menu", partial(self._leave, nav)),
                Item("Quit", nav.quit, note="^Q"),
            ]
            nav.ask("Menu", ways, self._game.problem or "Every answer is saved.")

    def _leave(self, nav: Navigator) -> None:
        game = self._game
        nav.to_menu()
        nav.pack = nav.pack or remembered_pack(nav.game)
        if game.problem:
            nav.tell("Not saved", game.farewell)
        elif news := game.news():
            nav.tell("Your cards", "\n\n".join(news))
