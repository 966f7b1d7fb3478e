"""The app in plain lines: tell what is new, read a line, answer it."""

import sys

from rehearsal.controller.commands import enter
from rehearsal.controller.crash_report import rescue
from rehearsal.controller.frame import Frame
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Action, Page, Saved
from rehearsal.controller.pages.results import final_score_page
from rehearsal.controller.session import Session
from rehearsal.plain import telling
from rehearsal.plain.console import ask, clear, say
from rehearsal.storage import notices
from rehearsal_engine import RehearsalError


def run_plain(session: Session) -> int:
    nav = Navigator("lines", session.game.name, session.pack)
    return run_lines(nav, lambda: nav.play(session))


def run_lines(nav: Navigator, start: Action) -> int:
    console = Console(nav)
    try:
        started = start()  # a refusal here ends the program
        console.do(lambda: started)
        while nav.phones is None and console.show() and (text := ask()) is not None:
            console.handle(text)
        if nav.phones is not None:
            from rehearsal.plain.serving import serve

            serve(console)
    except (OSError, RehearsalError):
        raise
    except Exception as error:
        if not nav.sessions:
            raise
        raise rescue(nav.session, error) from error
    finally:
        nav.close()
    saved = console.saved
    if saved is not None and saved.problem:
        raise RehearsalError(saved.farewell)
    say([saved.farewell] if saved and saved.farewell else [])
    return 0


class Console:
    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self.saved: Saved | None = None
        """Whatever was last being saved, to report on at the end."""
        self._frame: Frame | None = None
        self._layer: object = None
        """The session or page that was last told."""
        self._title = self._problem = ""
        self._changed = self._secret = False

    def show(self) -> bool:
        """Let bots move, and tell what is new. False once there is nothing more to ask."""
        nav = self.nav
        if self._secret and nav.stack[-1:] != [self._layer]:
            clear()
            self._secret, self._frame = False, None
        while (page := nav.page) is not None and not telling.waits(page) and not nav.quitting:
            self.saved = page.saved or self.saved
            say(filter(None, [telling.said(page)] if page.about or page.said else []))
            say(telling.page_lines(page))
            nav.do(nav.back)
        if nav.quitting or not nav.stack:
            return False
        going_on = self._show_session(nav.session) if page is None else self._show_page(page)
        problem = self.saved.problem if self.saved else ""
        for text in (*notices.take(), *[problem] * (problem not in ("", self._problem))):
            print(text, file=sys.stderr)
        self._layer, self._problem, self._changed = nav.stack[-1], problem, False
        return going_on

    def _show_page(self, page: Page) -> bool:
        helps = self._layer is None and any("help" in each.words for each in page.buttons)
        self.saved, self._secret = page.saved or self.saved, page.style == "secret"
        returned = self.nav.stack[-1] is not self._layer
        if self._changed or returned:
            title = telling.said(page)
            say([f"{telling.title(page)} Type help for the commands."] if helps else [])
            say([""] if (helps or self._layer) and not self._secret else [])
            say([title] if title and (returned or title != self._title) else [])
            say(telling.page_lines(page))
            self._title = title
        return True

    def _show_session(self, session: Session) -> bool:
        if session.kind == "replay" and session.autosave is not self.saved:
            say([each.text for each in session.frame().passages] or session.hint().text)
        elif self.saved is None:
            say(f"{session.label}. Type help for the commands.")
        if session.autosave is not self.saved:
            self.saved, self._frame = session.autosave, None
            if (narrator := session.narrator) is not None:
                narrator.watch(lambda: say(narrator.problem))
        while job := session.bot_job():
            job.finish(job.run())
        frame = session.frame()
        if frame is not self._frame:
            if frame.waiting == "curtain":
                clear()
            say([] if frame.timeline else ["", *telling.entries(frame.news)])
            if frame.waiting == "over":
                say(telling.page_lines(final_score_page(self.nav)))
            else:
                say(telling.frame_lines(frame, self._frame))
            self._frame = frame
        return frame.waiting != "over"

    def handle(self, text: str) -> None:
        nav = self.nav
        if nav.sessions and nav.session.narrator is not None:
            nav.session.narrator.hush()
        self.do(lambda: enter(nav, text))

    def do(self, action: Action) -> None:
        nav = self.nav
        reply = nav.do(action)
        if (job := reply.job) is not None:
            say(telling.block_lines(nav.page.blocks) if nav.page else [])
            reply = nav.do(lambda: job.finish(job.run()))
        self._changed = reply.kind == "done" and (nav.page is None or telling.waits(nav.page))
        if reply.kind == "confirm":
            say(f"{reply.text} Type undo anyway to go on.")
        elif reply.kind == "off-script" and reply.move:
            say(f"{reply.text} Type try to see what yours would do.")
        elif reply.kind == "done" and reply.text.startswith("Done:") and nav.frame.news:
            return  # the news tells the same move
        elif reply.text:
            say(reply.text + f" [{reply.move}]" * bool(reply.kind == "hint" and reply.move))
