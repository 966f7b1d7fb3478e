"""One game with a companion: the object that front ends hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rehearsal_engine.core.arguments import seed_from
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import answers, saves
from rehearsal_engine.core.companion.catching_up import CatchingUp, Given
from rehearsal_engine.core.companion.memory import (
    Change,
    Learned,
    Memory,
    Note,
    NotebookError,
    read_notebook,
    update_notebook,
)
from rehearsal_engine.core.companion.saves import Checkpoint, Detour, Save
from rehearsal_engine.core.companion.talk import (
    BY_HAND,
    AnyCompanion,
    Figure,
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
        self._detour = save.detour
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
        return bool(self._detour) or any(checkpoint.answers for checkpoint in self._checkpoints)

    def summary(self) -> list[Section]:
        return self.companion.summary(self.state, self.content, self._memory)

    def answer(self, text: str = "") -> None:
        """Raises `BadAnswer`, and changes nothing, if `text` does not fit the question."""
        self._record(answers.tidy(text))
        self._catch_up()

    def figures(self) -> dict[str, int]:
        """The AI's numbers that `correct` can set, by name."""
        return {figure.name: figure.value for figure in self._figures()}

    def correct(self, name: str, value: int | str) -> None:
        """Set one of the AI's numbers from now on. It is saved and undone like an answer."""
        figures = self._figures()
        if not figures:
            raise answers.BadAnswer("There is no number to correct yet.")
        figure = figures[answers.named(answers.tidy(name), [each.name for each in figures])]
        number = answers.number(answers.tidy(str(value)), figure.least, figure.most)
        self._record(BY_HAND.join(("", figure.name, str(number))))

    def undo(self) -> bool:
        """Take back the last answer, and any value it taught. False if there is none."""
        if not self.can_undo:
            return False
        if detour := self._detour:
            self._detour = None
            self._run(detour.checkpoints, detour.learned)
            return True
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

    def typed_values(self) -> list[Learned]:
        """Those of `pack_values` that were typed in this game."""
        return self._memory.for_pack(self._memory.typed)

    def forget(self, key: str) -> None:
        """Have a mistyped value asked for again. The step under way starts afresh."""
        self._note(key)
        self._withdraw(key, ())

    def ask_again(self, key: str) -> bool:
        """Forget a value and, if this game has used it, work the game out again from there.

        The value is asked for at once, and so is anything else that is newly needed. Every other
        answer is used again. Returns whether the game had used it.
        """
        note = self._note(key)
        if self._detour:
            raise RehearsalError("Finish the correction under way first, or undo it.")
        checkpoints, learned = self._checkpoints, self._memory.changes
        retraced = [self._retrace(checkpoint) for checkpoint in checkpoints]
        start = next((at for at, talk in enumerate(retraced) if key in talk.memory.used), None)
        if start is None:
            self._withdraw(key, checkpoints[-1].answers)
            return False
        ahead = [
            Given(self.companion.heading(checkpoint.state), question.text, answer, bool(taught))
            for checkpoint, talk in zip(checkpoints[start:], retraced[start:], strict=True)
            for question, answer, taught in _exchanges(talk)
            if key not in taught
        ]
        if self.question:
            ahead.append(Given(self._step_heading, self.question.text, None))
        progress = CatchingUp(key, note.label, start, (*ahead,), self._told(start), self.figures())
        kept = [*learned, (key, None)]
        again = replace(checkpoints[start], answers=(), learned=len(kept))
        self._run([*checkpoints[:start], again], kept)
        self._detour = Detour(progress, checkpoints, learned)
        self._catch_up()
        return True

    def save(self, path: Path) -> None:
        """Write the game atomically, then pass on the values learned since the last save."""
        memory, name = self._memory, self.companion.name
        save = Save(
            saves.FORMAT, name, self._checkpoints, memory.changes, self._earlier, self.content
        )
        saves.write(replace(save, pack=self.pack, detour=self._detour), path)
        undone = {key: self._earlier.get(key) for key in self._kept if key not in memory.typed}
        fresh = dict(memory.typed.items() - self._kept.items())
        if self.on_learn and (values := sorted(memory.for_pack(fresh))):
            self.on_learn(values)
        if self.notebook and (undone or fresh):
            update_notebook(self.notebook, undone | fresh)
        self._kept = dict(memory.typed)

    def _figures(self) -> list[Figure]:
        return self.companion.figures(self.state, self.content)

    def _note(self, key: str) -> Note:
        for note in self.notes():
            if note.key == key:
                return note
        raise RehearsalError("There is no such value to forget.")

    def _withdraw(self, key: str, given: tuple[str, ...]) -> None:
        """Play the step under way again without a value, with the answers `given`."""
        *before, last = self._checkpoints
        learned = [*self._memory.changes[: last.learned], (key, None)]
        self._run([*before, replace(last, answers=given, learned=len(learned))], learned)

    def _record(self, answer: str) -> None:
        if self.over:
            raise answers.BadAnswer("The game is over.")
        *before, last = self._checkpoints
        self._run([*before, replace(last, answers=(*last.answers, answer))], self._memory.changes)

    @property
    def _step_heading(self) -> str:
        return self.companion.heading(self._checkpoints[-1].state)

    def _catch_up(self) -> None:
        """Use earlier answers again, as far as a question that is new, or the present."""
        if self._detour is None:
            return
        progress = self._detour.progress
        ahead = list(progress.ahead)
        headings = {self.companion.heading(each.state) for each in self._detour.checkpoints}
        while self.question and (heading := self._step_heading) in headings:
            asked = (heading, self.question.text)
            given = next((each for each in ahead if (each.heading, each.question) == asked), None)
            if given is None and self._has_caught_up(ahead):
                break
            if given is None:
                self._detour = replace(self._detour, progress=replace(progress, ahead=(*ahead,)))
                self.instructions = (progress.notice(),)
                return
            if given.answer is None:
                break
            ahead.remove(given)
            with suppress(answers.BadAnswer):
                self._record(given.answer)
        self._detour = None
        self._run(self._checkpoints, self._memory.changes)
        changes = progress.changes(self._told(progress.start), self.figures())
        self.instructions = (*changes, *self.instructions)

    def _has_caught_up(self, ahead: Sequence[Given]) -> bool:
        """The present question may be worded anew, and then only the lack of answers shows it."""
        assert self._detour is not None
        known = self._memory.typed.get(self._detour.progress.key) is not None
        heading = self._step_heading
        left = [each for each in ahead if each.heading == heading and not each.taught]
        return known and [each.answer for each in left] == [None]

    def _retrace(self, checkpoint: Checkpoint) -> Talk:
        """The step of an earlier checkpoint, played again on a copy."""
        memory = Memory(self.content, self._earlier, self._memory.changes[: checkpoint.learned])
        state = deepcopy(checkpoint.state)
        talk = self._talk(state, memory, checkpoint)
        with suppress(Waiting):
            going = self.companion.step(state, self.content, talk)
            # Steps that ask nothing have no checkpoint. The next that asks has its own.
            while going:
                quiet = Talk(memory, (), ())
                going = self.companion.step(state, self.content, quiet)
                talk.told += quiet.told
        return talk

    def _told(self, start: int) -> tuple[str, ...]:
        talks = map(self._retrace, self._checkpoints[start:])
        return tuple(text for talk in talks for text in talk.told)

    def _talk(self, state: Any, memory: Memory, checkpoint: Checkpoint) -> Talk:
        figures = partial(self.companion.figures, state, self.content)
        return Talk(memory, checkpoint.answers, checkpoint.said, figures)

    def _run(self, checkpoints: list[Checkpoint], learned: Sequence[Change]) -> None:
        """Play from the last checkpoint to the next question. An error leaves all as it was."""
        *before, last = checkpoints
        memory = Memory(self.content, self._earlier, learned[: last.learned])
        question = None
        while True:
            state = deepcopy(last.state)
            talk = self._talk(state, memory, last)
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
        if self._detour:
            self.instructions = (self._detour.progress.notice(),)


def _exchanges(talk: Talk) -> list[tuple[Question, str, dict[str, str | None]]]:
    """The questions and answers of a step, each with the values that it taught."""
    ends = [*(each.learned for each in talk.exchanges[1:]), len(talk.memory.changes)]
    return [
        (each.question, each.answer, dict(talk.memory.changes[each.learned : end]))
        for each, end in zip(talk.exchanges, ends, strict=False)
    ]
