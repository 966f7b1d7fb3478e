"""The conductor's console: the ordinary one, with the table's words and its masked secrets."""

from collections.abc import Iterator

from rehearsal.controller.frame import Frame
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.room import TableSession
from rehearsal.plain import telling
from rehearsal.plain.console import clear, say
from rehearsal.plain.loop import PlainTable
from rehearsal.table.plain.words import GAME_WORDS, LESSON_WORDS, Word
from rehearsal.table.seating import find_seat
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.words import listed


class TableConsole(PlainTable):
    def __init__(self, session: TableSession) -> None:
        super().__init__(session)
        self._room = session.room
        self._passing: Iterator[None] | None = None
        """A secret on its way to its owner and back. Each line takes it one stage on."""
        self._room.narrator.watch(lambda: say(self._room.narrator.problem))

    def run(self) -> None:
        if self._room.phones is None:
            super().run()
            return
        from rehearsal.plain.serving import serve

        say(f"{self.session.label}. Type help for the commands.")
        serve(self, self._room.phones)

    def show(self) -> bool:
        return self._passing is not None or super().show()

    def _tell(self, frame: Frame) -> None:
        session = self.session
        if not isinstance(session, Conducting):
            super()._tell(frame)
            return
        last, self._told, page = self._told, frame, session.page()
        say(["", *telling.entries(frame.news)])
        if last is None or (last.heading, last.passages) != (frame.heading, frame.passages):
            say(f"Step {page.number} of {page.total}. {page.chapter}: {page.title}")
            for each in frame.passages:
                aloud = (f"Read aloud: {part}" for part in each.text.split("\n\n"))
                say(aloud if each.kind == "say" else telling.passage(each))
            if names := session.names(page.secret_for):
                say(f"There is a secret for {listed(names.values())}. To show it, type secret.")
            say([f"Next: {page.upcoming}."] if page.upcoming else [])
        say([frame.prompt] if frame.prompt else [])
        say(telling.choices(frame.choices, True))
        say(_way_on(session))
        self._report_saving()

    def handle(self, text: str) -> bool:
        self._room.narrator.hush()
        name, _, rest = text.partition(" ")
        name, session = name.lower(), self.session
        words = LESSON_WORDS if isinstance(session, Conducting) else GAME_WORDS
        try:
            if self._passing is not None:
                return self._pass_on(name)
            if name in ("secret", "secrets") and isinstance(session, Conducting):
                self._passing = _passing(session, _whose(session, rest))
                return self._pass_on("")
            if name in words:
                say(words[name].answer(session, rest.strip()))
                return True
        except RehearsalError as error:
            say(str(error))
            return True
        going_on = super().handle(text)
        if name == "help":
            say(_help(words))
        return going_on and not (isinstance(self.session, Conducting) and self.session.finished)

    def _pass_on(self, word: str) -> bool:
        """Only a bare Enter shows a secret. Anything else puts it away."""
        if word or self._passing is None or next(self._passing, "over"):
            clear()
            self._passing = self._told = None
        return word != "quit"


def _way_on(session: Conducting) -> Iterator[str]:
    waiting = session.frame().waiting
    if session.away:
        yield f"{session.away} To go there, type return."
    if waiting == "answer":
        yield "Or type do, and the app decides."
    elif waiting == "continue":
        yield (
            f"Type do when {session.mover} has moved." if session.mover else "Press Enter to go on."
        )


def _whose(session: Conducting, text: str) -> str:
    names = session.names(session.page().secret_for)
    if not names:
        raise RehearsalError("Nobody has a secret at this step.")
    if not text.strip() and len(names) > 1:
        raise RehearsalError(f"Type secret and a name: {listed(names.values(), 'or')}.")
    return find_seat(text, names) if text.strip() else next(iter(names))


def _passing(session: Conducting, seat: str) -> Iterator[None]:
    secrets = session.secrets_for(seat)
    say(f"{session.curtain_for(seat)} Press Enter to show it, or type no.")
    yield
    say(f"{title}: {secret}" for title, secret in secrets)
    say("Press Enter to hide it, then hand the laptop back.")
    yield


def _help(words: dict[str, Word]) -> Iterator[str]:
    if words is LESSON_WORDS:
        yield "At a table, type do when a person has made their move. Enter passes the rest."
        yield "secret NAME: show that seat its secret, in private."
    yield from (f"{f'{name} {word.takes}'.strip()}: {word.help}." for name, word in words.items())
