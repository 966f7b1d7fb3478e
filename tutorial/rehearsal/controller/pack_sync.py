"""Passes the card values typed in a companion game on to the owner's pack."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from rehearsal.controller.corrections import Box
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.companion import Conversation, Learned, Memory
from rehearsal_engine.core.words import counted

Values = dict[tuple[str, str], dict[str, str]]
"""The text of each field, by part and card."""


class Keepsakes:
    """Values wait until the phase ends, so that one undone meanwhile never reaches the pack."""

    def __init__(self, talk: Conversation, pack: Path | None) -> None:
        self._talk = talk
        self._pack = pack
        self._box: Box | None = None
        self._waiting: list[Learned] = []
        self._writer = ThreadPoolExecutor(1)
        self._kept = 0
        self._refusal = ""
        talk.on_learn = self._waiting.extend

    def news(self) -> list[str]:
        told = []
        if self._box is not None and self._kept:
            told.append(f"Kept {counted(self._kept, 'card value')}. {self._box.news()}")
        if self._refusal:
            told.append(f"Some values are remembered by the companion only. {self._refusal}")
        return told

    def hand_over(self) -> None:
        """Write in the background: checking the whole pack takes a moment for each card."""
        standing = {(note.key, note.text) for note in self._talk.notes()}
        values: Values = defaultdict(dict)
        for part, card, field, text in self._waiting:
            if (f"{part}/{card}/{field}", text) in standing:
                values[part, card][field] = text
        self._waiting.clear()
        if values:
            self._writer.submit(self._write, values)

    def catch_up(self) -> None:
        """Pass on what a game that was cut off left waiting. The pack's own values stand."""
        if typed := self._talk.typed_values():
            with suppress(RehearsalError):  # a pack that does not read is reported on writing
                content = Box(self._talk.companion.name, self._pack).content
                typed = [each for each in typed if Memory(content, {}, ()).known(*each[:3]) is None]
            self._waiting += typed
            self.hand_over()

    def finish(self) -> None:
        self.hand_over()
        self._writer.shutdown()

    def _write(self, values: Values) -> None:
        for (part, card), fields in values.items():
            try:
                self._box = self._box or Box(self._talk.companion.name, self._pack)
                self._box.save(card or part, fields)
            except RehearsalError as error:
                self._refusal = str(error)
            else:
                self._kept += len(fields)
