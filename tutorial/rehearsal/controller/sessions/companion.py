"""A game on the real table, with the app running the AI: answered, undone and saved."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from rehearsal.controller.pack_sync import Keepsakes, Values
from rehearsal.controller.sessions.starting import check_unused, own_pack
from rehearsal.packs import withdraw
from rehearsal.reference import Reference
from rehearsal.storage.home import home
from rehearsal.storage.save_index import fresh_path, shelve
from rehearsal.storage.settings import remembered_pack
from rehearsal.storage.store import Store
from rehearsal_engine import RehearsalError, SaveError, rules_of
from rehearsal_engine.companions import load_companion, new_companion
from rehearsal_engine.core.companion import Conversation, Learned
from rehearsal_engine.core.companion.memory import NotebookError
from rehearsal_engine.core.files import why_unwritable
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.saves.save_file import SaveFile

KIND = "companion"


class CompanionGame:
    """Read the question and instructions from `talk`. Change it only through this class."""

    def __init__(self, talk: Conversation, file: SaveFile, pack: Path | None = None) -> None:
        self.talk = talk
        self.name = talk.companion.name
        self.ai_name = rules_of(self.name).ai_name
        self.keepsakes = Keepsakes(talk, pack)
        self.problem = ""
        """Why the last save failed. Empty again once one succeeds."""
        self._file = file
        self._pack = pack
        self._withdrawn: set[Learned] = set()
        """Values that were undone or forgotten, perhaps after they had reached the pack."""
        self._stuck = ""
        self._heading = talk.heading
        self._closed = False

    @classmethod
    def start(
        cls,
        name: str,
        *,
        seed: int | None = None,
        pack: Path | None = None,
        save: Path | None = None,
        options: Mapping[str, OptionValue] | None = None,
    ) -> CompanionGame:
        check_unused(save)
        _checked_notebook(name)
        talk = new_companion(name, seed, pack=pack, notebooks=home() / KIND, **(options or {}))
        talk.pack = str(pack.resolve()) if pack else ""
        game = cls(talk, SaveFile(save or fresh_path(name, KIND)), pack)
        game._save()
        return game

    @classmethod
    def resume(cls, path: Path) -> CompanionGame:
        file = SaveFile(path)
        try:
            talk = load_companion(path, notebooks=home() / KIND)
            game = cls(talk, file, own_pack(talk.companion.name, talk.pack))
            game.keepsakes.catch_up()
            return game
        except BaseException:
            file.close()
            raise

    @cached_property
    def reference(self) -> Reference:
        return Reference.load(self.name, self.talk.content, self._pack)

    @property
    def label(self) -> str:
        stage = "finished" if self.talk.over else self.talk.heading.lower()
        return f"{self.talk.companion.title} companion, {stage}"

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def farewell(self) -> str:
        if self.problem:
            return f"Your latest answers are not saved. {self.problem}"
        saved = "" if self.talk.over else "Saved. Carry on with: rehearsal resume"
        return "\n".join(filter(None, (*self.news(), saved)))

    def news(self) -> list[str]:
        """What became of the values typed, once the game is closed."""
        return [*self.keepsakes.news(), *filter(None, [self._stuck])]

    def answer(self, text: str) -> None:
        """Raises a `RehearsalError`, and changes nothing, if `text` does not fit."""
        try:
            self.talk.answer(text)
        except RehearsalError:
            raise
        except Exception as error:
            raise self._reported(error, text) from error
        self._save()

    def undo(self) -> bool:
        values = self.talk.pack_values()
        if undone := self.talk.undo():
            self._save()
            self._take_back(values)
        return undone

    def forget(self, key: str) -> None:
        values = self.talk.pack_values()
        self.talk.forget(key)
        self._save()
        self._take_back(values)

    def ask_again(self, key: str) -> bool:
        """Returns whether the game had used the value, and so is being worked out again."""
        values = self.talk.pack_values()
        used = self.talk.ask_again(key)
        self._save()
        self._take_back(values)
        return used

    def correct(self, name: str, value: str) -> None:
        self.talk.correct(name, value)
        self._save()

    def close(self) -> None:
        if self._closed:
            return
        if self.problem:
            self._save()
        self._closed = True
        self.keepsakes.finish()
        # One may still have been on its way to the pack when it was withdrawn.
        self._stuck = ""
        self._take_back(self._withdrawn)
        self._file.close()

    def _take_back(self, values: Iterable[Learned]) -> None:
        """Take out of the pack those of `values` that no longer stand."""
        gone = set(values) - set(self.talk.pack_values())
        self._withdrawn |= gone
        pack = self._pack or remembered_pack(self.name)
        if pack is None:
            return
        cards: Values = defaultdict(dict)
        for part, card, field, text in sorted(gone):
            cards[part, card][field] = text
        for (part, card), fields in cards.items():
            try:
                withdraw(rules_of(self.name), pack, card or part, fields)
            except RehearsalError as error:
                self._stuck = f"A value you took back may still be in {pack}. {error}"

    def _save(self) -> None:
        path = self._file.path
        try:
            self._file.claim()
            notebook = _checked_notebook(self.name)
            try:
                self.talk.save(path)
            except NotebookError as error:  # the game itself is saved by then
                notebook.report(notebook.problem or str(error))
        except OSError as error:
            self.problem = f"Could not save to {path}: {why_unwritable(error)}"
        except SaveError as error:
            self.problem = str(error)
        else:
            self.problem = ""
            shelve(path, self.label, KIND, self.talk.over)
        if self._heading != self.talk.heading:
            self._heading = self.talk.heading
            self.keepsakes.hand_over()

    def _reported(self, error: Exception, text: str) -> RehearsalError:
        sorry = f"Sorry, something went wrong: {error!r}. Your game is as it was."
        if self.talk.notes():
            sorry += f" If you have edited {self.talk.notebook}, look there first."
        report = home() / "reports" / fresh_path(self.name, KIND).name
        try:
            self.talk.save(report)
        except SaveError:
            return RehearsalError(sorry)
        return RehearsalError(f"{sorry} To see it again, answer “{text}” after resuming {report}")


def _checked_notebook(game: str) -> Store[dict[str, str]]:
    """Sets a damaged notebook aside, so that the engine finds a sound one or none."""
    store = Store(home() / KIND / f"{game}-cards.json", dict[str, str], "your card values")
    store.read({})
    return store
