"""Passes the card values typed in a companion game on to the owner's pack."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rehearsal.controller.settings import remember_pack, remembered_pack
from rehearsal_engine import RehearsalError, rules_of
from rehearsal_engine.core.companion import Learned, Session
from rehearsal_engine.core.words import counted

Values = dict[tuple[str, str], dict[str, str]]
"""The text of each field, by part and card."""


class Keepsakes:
    """Values wait until the phase ends, so that one undone meanwhile never reaches the pack."""

    def __init__(self, talk: Session, pack: Path | None) -> None:
        self._talk = talk
        self._pack = pack or remembered_pack(talk.companion.name)
        self._waiting: list[Learned] = []
        self._writer = ThreadPoolExecutor(1)
        self._kept = 0
        self._refusal = ""
        talk.on_learn = self._waiting.extend

    @property
    def news(self) -> str:
        kept = f"Kept {counted(self._kept, 'card value')} for new games, in {self._pack}"
        refused = f"Some values are remembered for the companion only. {self._refusal}"
        return "\n".join([kept] * bool(self._kept) + [refused] * bool(self._refusal))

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

    def finish(self) -> None:
        self.hand_over()
        self._writer.shutdown()

    def _write(self, values: Values) -> None:
        from rehearsal.packs import save_card

        rules = rules_of(self._talk.companion.name)
        for (part, card), fields in values.items():
            try:
                saved = save_card(rules, self._pack, card or part, fields)
            except RehearsalError as error:
                self._refusal = str(error)
                continue
            self._kept += len(fields)
            if self._pack is None:
                self._pack = saved.pack
                remember_pack(rules.name, saved.pack)
