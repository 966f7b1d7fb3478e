"""Plays a session in plain lines: tell what is new, read a line, answer it."""

import sys

from rehearsal.controller.commands import number_in, read_command
from rehearsal.controller.crash_report import rescue
from rehearsal.controller.frame import Frame, Reply
from rehearsal.controller.results import advice_after
from rehearsal.controller.session import Session
from rehearsal.lazy import imported
from rehearsal.plain import telling
from rehearsal.plain.console import ask, clear, say
from rehearsal.plain.questions import QUESTIONS, look_at_jump
from rehearsal_engine import RehearsalError

DETAILED = 10
"""A longer list of moves leaves out what each brings, until `moves` is typed."""
LISTED = 21
"""A still longer one gives only the first move of each kind."""
CONSOLES: dict[str, str] = {
    "table": "rehearsal.table.plain.console:TableConsole",
    "table-game": "rehearsal.table.plain.console:TableConsole",
}
"""`module:Class` for each kind of session that `PlainTable` does not suit."""
_WAYS_ON = {"continue": "Press Enter to go on.", "curtain": "Press Enter when you have it."}


def run_plain(session: Session) -> int:
    table: PlainTable = imported(CONSOLES.get(session.kind, f"{__name__}:PlainTable"))(session)
    try:
        table.run()
    except (BrokenPipeError, RehearsalError):
        raise
    except Exception as error:
        raise rescue(table.session, error) from error
    finally:
        table.session.close()
    saving = table.session.autosave
    if saving.problem:
        raise RehearsalError(saving.farewell)
    say([saving.farewell] if saving.farewell else [])
    return 0


class PlainTable:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._told: Frame | None = None
        self._problem = ""

    def run(self) -> None:
        say(f"{self.session.label}. Type help for the commands.")
        while self.show() and (text := ask()) is not None and self.handle(text):
            pass

    def show(self) -> bool:
        """Let empty seats move, and tell what is new. False once the game is over."""
        while job := self.session.bot_job():
            job.finish(job.run())
        frame = self.session.frame()
        if frame is not self._told:
            self._tell(frame)
        return frame.waiting != "over"

    def _tell(self, frame: Frame) -> None:
        last, self._told = self._told, frame
        if frame.waiting == "curtain":
            clear()
        say(["", *telling.entries(frame.news)])
        if frame.waiting == "over":
            say(telling.final_score(frame))
            save = self.session.autosave.path
            review = f"To see what cost you most: rehearsal review {save}" if save else ""
            say(filter(None, (advice_after(self.session.game), review)))
            return
        if last is None or (last.heading, last.passages) != (frame.heading, frame.passages):
            step = "Step {} of {}. ".format(*frame.progress) if frame.progress else ""
            say([f"{step}{frame.chapter}: {frame.heading}"] if frame.heading else [])
            say(map(telling.passage, frame.passages))
        say(telling.entries(frame.outcome))
        if not frame.heading and frame.waiting == "move":
            say(f"{frame.scene.status.replace(' · ', ', ')}. {telling.seat(frame.scene.seats[0])}")
        say(" ".join(filter(None, (frame.prompt, _WAYS_ON.get(frame.waiting)))))
        if len(frame.choices) > LISTED:
            say(telling.choices_in_brief(frame.choices))
        else:
            say(telling.choices(frame.choices, len(frame.choices) <= DETAILED))
        self._report_saving()

    def _report_saving(self) -> None:
        problem = self.session.autosave.problem
        if problem and problem != self._problem:
            print(problem, file=sys.stderr)
        self._problem = problem

    def handle(self, text: str) -> bool:
        """Answer one line. False to stop."""
        session, choices = self.session, self.session.frame().choices
        name, rest = read_command(text, session.game.rules.verbs) or ("", text)
        if (index := number_in(rest, len(choices))) is not None and name in ("", "try"):
            rest = choices[index]["move"]
        elif not name and choices and rest.isdecimal():
            say(f"Choose a number from 1 to {len(choices)}.")
            return True
        if name in QUESTIONS:
            say(QUESTIONS[name](session, rest))
        elif name != "quit":
            self._answer(self._act(name, rest))
        return name != "quit"

    def _act(self, name: str, rest: str) -> Reply:
        session = self.session
        if name == "try":
            return session.what_if(rest)
        if name == "jump":
            return look_at_jump(session, rest)
        if name == "undo anyway":
            return session.undo(force=True)
        if name:
            reply: Reply = getattr(session, name)()
            return reply
        return session.submit(rest) if rest else session.advance()

    def _answer(self, reply: Reply) -> None:
        reply = reply.wait()
        if reply.kind == "confirm":
            say(f"{reply.text} Type undo anyway to go on.")
        elif reply.kind == "off-script" and reply.move:
            say(f"{reply.text} Type try to see what yours would do.")
        elif reply.text:
            typed = f" [{reply.move}]" if reply.kind == "hint" and reply.move else ""
            say(reply.text + typed)
        if reply.session is not None:
            self.session.close()
            self.session, self._told = reply.session, None
