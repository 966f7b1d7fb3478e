"""What the lesson and the guide share at a table: the one key, the voice and secrets."""

from abc import abstractmethod
from functools import cached_property
from pathlib import Path

from rehearsal.controller.reply import Reply
from rehearsal.controller.session import Session
from rehearsal.storage.autosave import SaveTo
from rehearsal.table.seating import Sitting, sitting_of
from rehearsal.table.voice import Narrator

CHECKLIST = "Checklist"
TICK_BOX = "☐ "


class Conducted(Session):
    """The keyboard is the conductor's, and shows no seat's secret."""

    shared = True
    narrator: Narrator

    def __init__(self, path: SaveTo, pack: Path | None = None) -> None:
        super().__init__(path, pack)
        self.narrator = Narrator()
        self.phoned = ""
        """Says who turned this page, if a phone did."""
        self._spoken = ""
        self.listeners.append(self._narrate)

    @property
    def conducted(self) -> "Conducted":
        return self

    @property
    def asides(self) -> bool | None:
        """Whether they are on. None if it has none to turn on."""
        return None

    @cached_property
    def sitting(self) -> Sitting:
        return sitting_of(self.game)

    def move_on(self) -> Reply:
        """The one key."""
        return self.advance()

    @property
    @abstractmethod
    def secret_owners(self) -> tuple[str, ...]:
        """The seats that have a secret to be shown."""

    @abstractmethod
    def secrets_for(self, seat: str) -> list[tuple[str, str]]:
        """(title, secret) for all that `seat` is to be shown."""

    @abstractmethod
    def _speech(self) -> tuple[str, str]:
        """A key for this page, so that it is said once, and its public words."""

    @abstractmethod
    def write_paper(self, path: Path | None) -> str:
        """Write what there is to print, and say where it is."""

    def take_up_dice(self) -> None:
        """Ask for a roll now, if that is what comes next."""
        return

    def close(self) -> None:
        super().close()
        self.narrator.hush()

    def curtain_for(self, seat: str) -> str:
        name = self.game.name_of(seat)
        if seat not in self.people:
            return f"Nobody sits at {name}, so this is for the conductor. Turn the laptop away."
        if seat == self.sitting.conductor:
            return f"This is your own secret, {name}. Turn the laptop away from the others."
        return f"Pass the laptop to {name}. Everyone else, look away."

    def switch_speech(self) -> Reply:
        said = self.narrator.switch()
        self._spoken = ""
        self._narrate()
        return Reply("info", said)

    def _narrate(self) -> None:
        if self.narrator.on:
            key, text = self._speech()
            if key != self._spoken:
                self._spoken = key
                self.narrator.say(text)
