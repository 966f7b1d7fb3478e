"""Where one link's holder is: at what the laptop shares, or on a page of their own above it."""

from collections.abc import Callable
from functools import partial

from rehearsal.controller.navigator import Navigator, OpenPage
from rehearsal.controller.page import Action, Page
from rehearsal.controller.pages.results import final_score_page
from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Session
from rehearsal_engine import RehearsalError

ON_THE_LAPTOP = "That is done on the laptop."


class PhoneNavigator(Navigator):
    """It never closes what it shares with the laptop, and never reaches the laptop's menu."""

    def __init__(self, laptop: Navigator, seat: str | None) -> None:
        """With no `seat`, the link is for the one person who has the keyboard too."""
        super().__init__("browser", laptop.game, laptop.pack, seat)
        self._laptop = laptop

    def follow(self, activity: Session | OpenPage) -> None:
        """A shared page is built again for this navigator, so what it opens is opened here."""
        self.to_menu()
        self.game, self.pack = self._laptop.game, self._laptop.pack
        if isinstance(activity, OpenPage):
            activity = OpenPage(self, activity.builder)
        self.stack, self._home = [activity], activity

    @property
    def can_go_back(self) -> bool:
        return len(self.stack) > 1

    def shown_page(self) -> Page | None:
        """The top page as it is now. A finished game shows its final score."""
        if isinstance(top := self.stack[-1], OpenPage):
            top.page = top.build()
            return top.page
        return final_score_page(self) if self.frame.waiting == "over" else None

    def do(self, action: Action) -> Reply:
        shared = self.stack[-1] is self._home
        reply = super().do(action)
        if reply.leave and shared and self.seat is None:
            self._laptop.do(self._leave_activity)
        return reply

    def _leave_activity(self) -> None:
        activity = self._laptop.activity
        while activity in self._laptop.stack:
            self._laptop.back()

    def play(self, session: Session) -> None:
        if self.seat is not None:
            session.close()
        super().play(session)

    def start_afresh(self, start: Callable[[Navigator], None]) -> None:
        """A seat at a table may not take the table elsewhere."""
        if self.seat is not None:
            raise RehearsalError(ON_THE_LAPTOP)
        self._laptop.game, self._laptop.pack = self.game, self.pack
        self._laptop.do(partial(self._laptop.start_afresh, start))

    def quit(self) -> None:
        raise RehearsalError(ON_THE_LAPTOP)
