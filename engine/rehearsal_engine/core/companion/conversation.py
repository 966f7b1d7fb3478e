"""One game with a companion: the object that front ends hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rehearsal_engine.core.arguments import seed_from
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import answers, saves
from rehearsal_engine.core.companion.memory import (
    Change,
    Learned,
    Memory,
    Note,
    NotebookError,
    read_notebook,
    update_notebook,
)
from rehearsal_engine.core.companion.saves import Checkpoint, Save
from rehearsal_engine.core.companion.talk import (
    AnyCompanion,
    Instruction,
    Question,
    Talk,
    Waiting,
)
from rehearsal_engine.core.errors import RehearsalError
from rehearsal_engine.core.options import OptionValue, settle
from rehearsal_engine.core.rules import Section
from rehearsal_engine.core.saves import damaged


class Conversation:
    question: Question | None
    """None once the game is over."""
    instructions: tuple[Instruction, ...]
    """What has happened since the last answer. Show these above the question."""
    state: Any

    def __init__(self, companion: AnyCompanion, save: Save, notebook: Path | None = None) -> None:
        self.companion = companion
        self.content = save.content
        self.pack = save.pack
        """The folder that the content came from, if a front end notes it. It is only saved."""
        self.notebook = notebook
        """The file that carries the owner's card values from game to game."""
        self.on_learn: Callable[[list[Learned]], None] | None = None
        """Told by `save` of newly typed values that a pack can hold."""
        self._earlier = save.earlier
        self._run(save.checkpoints, save.learned)
        self._kept = dict(self._memory.typed)

    @classmethod
    def start(
        cls,
        companion: AnyCompanion,
        content: Any,
        seed: int | None = None,
        notebook: Path | None = None,
        **options: OptionValue,
    ) -> Conversation:
        chance = Chance(seed_from(seed))
        state = companion.start(content, chance, settle(companion.options, options))
        earlier = read_notebook(notebook) if notebook else {}
        save = Save(saves.FORMAT, companion.name, [Checkpoint(state)], [], earlier, content)
        return cls(companion, save, notebook)

    @classmethod
    def load(cls, path: Path, companion_of: Callable[[str], AnyCompanion]) -> Conversation:
        companion, save = saves.read(path, companion_of)
        try:
            return cls(companion, save)
        except (LookupError, ValueError) as error:
            raise damaged(path, "is damaged", "its last step cannot be played") from error

    @property
    def over(self) -> bool:
        return self.question is None

    @property
    def heading(self) -> str:
        return self.companion.heading(self.state)

    @property
    def can_undo(self) -> bool:
        return any(checkpoint.answers for checkpoint in self._checkpoints)

    def summary(self) -> list[Section]:
        return self.companion.summary(self.state, self.content, self._memory)

    def answer(self, text: str = "") -> None:
        """Raises `BadAnswer`, and changes nothing, if `text` does not fit the question."""
        if self.over:
            raise answers.BadAnswer("The game is over.")
        *before, last = self._checkpoints
        answered = replace(last, answers=(*last.answers, answers.tidy(text)))
        self._run([*before, answered], self._memory.changes)

    def undo(self) -> bool:
        """Take back the last answer, and any value it taught. False if there is none."""
        if not self.can_undo:
            return False
        *before, last = self._checkpoints
        while not last.answers:
            last = before.pop()
        self._run([*before, replace(last, answers=last.answers[:-1])], self._memory.changes)
        return True

    def notes(self) -> list[Note]:
        """The card values that the owner has typed, in this game or before."""
        return self._memory.notes()

    def pack_values(self) -> list[Learned]:
        """Those of the notes that a pack can hold."""
        return self._memory.for_pack({note.key: note.text for note in self.notes()})

    def forget(self, key: str) -> None:
        """Have a mistyped value asked for again. The step under way starts afresh."""
        if all(note.key != key for note in self.notes()):
            raise RehearsalError("There is no such value to forget.")
        *before, last = self._checkpoints
        learned = [*self._memory.changes[: last.learned], (key, None)]
        self._run([*before, replace(last, answers=(), learned=len(learned))], learned)

    def save(self, path: Path) -> None:
        """Write the game atomically, then pass on the values learned since the last save."""
        memory = self._memory
        name = self.companion.name
        save = Save(
            saves.FORMAT, name, self._checkpoints, memory.changes, self._earlier, self.content
        )
        saves.write(replace(save, pack=self.pack), path)
        undone = {key: self._earlier.get(key) for key in self._kept if key not in memory.typed}
        fresh = dict(memory.typed.items() - self._kept.items())
        if self.on_learn and (values := sorted(memory.for_pack(fresh))):
            self.on_learn(values)
        if self.notebook and (undone or fresh):
            update_notebook(self.notebook, undone | fresh)
        self._kept = dict(memory.typed)

    def _run(self, checkpoints: list[Checkpoint], learned: Sequence[Change]) -> None:
        """Play from the last checkpoint to the next question. An error leaves all as it was."""
        *before, last = checkpoints
        memory = Memory(self.content, self._earlier, learned[: last.learned])
        question = None
        while True:
            state = deepcopy(last.state)
            talk = Talk(memory, last.answers, last.said)
            try:
                if not self.companion.step(state, self.content, talk):
                    break
            except Waiting as waiting:
                question = waiting.question
                break
            except (LookupError, ValueError) as error:
                if isinstance(error, RehearsalError) or not (note := memory.blamed(error)):
                    raise
                raise NotebookError(
                    f"{self.notebook} gives “{note.text}” for {note.label}, which cannot be "
                    "right. Mark it as wrong among your card values, to be asked for it again."
                ) from error
            if last.answers:
                before.append(last)
            last = Checkpoint(state, tuple(talk.said), len(memory.changes))
        self._checkpoints = [*before, last]
        self._memory = memory
        self.state, self.question, self.instructions = state, question, tuple(talk.said)
