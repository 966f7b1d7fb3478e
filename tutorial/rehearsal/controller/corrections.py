"""“My card differs”: the owner's values go into their pack, and into a game if that is safe."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from rehearsal.controller.session import Session
from rehearsal.lesson import auto_play, lessons
from rehearsal.packs import (
    Coverage,
    Form,
    add_card,
    card_form,
    coverage,
    field_problem,
    save_card,
    where_saved,
)
from rehearsal.packs.coverage import COLUMNS
from rehearsal.storage.settings import remember_pack, remembered_pack
from rehearsal_engine import RehearsalError, rules_of
from rehearsal_engine.core.content import details, load_content
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.words import words


class Listed(NamedTuple):
    key: str
    name: str
    known: int
    """How many of its values are not stand-ins."""
    values: int

    @property
    def title(self) -> str:
        """With its id where that says more, as for a second copy or a numbered card."""
        told = set(words(self.key)) <= set(words(self.name))
        return self.name if told else f"{self.name} ({self.key})"


def totals(parts: Sequence[Coverage]) -> dict[str, int]:
    return {source: sum(part.counts[source] for part in parts) for source in COLUMNS}


def known_share(counts: Mapping[str, int]) -> int:
    """The percentage of values that are not stand-ins, rounded down."""
    total = sum(counts.values())
    return 100 * (total - counts[STAND_IN]) // max(total, 1)


class Box:
    """The cards that new games of `game` use, and the pack that corrections go to."""

    def __init__(self, game: str, pack: Path | None) -> None:
        self.rules = rules_of(game)
        self.pack = pack or remembered_pack(game)
        self.content = load_content(self.rules, self.pack)

    def coverage(self) -> list[Coverage]:
        return coverage(self.content)

    def cards(self, part: str) -> list[Listed]:
        found = []
        for key, card in getattr(self.content, part).items():
            sources = [detail.source for detail in details(card)]
            known = len(sources) - sources.count(STAND_IN)
            found.append(Listed(key, card.name, known, len(sources)))
        return found

    def form(self, key: str) -> Form:
        return card_form(self.rules, self.content, key)

    def problem(self, key: str, field: str, text: str) -> str:
        return field_problem(self.rules, self.content, key, field, text)

    def save(self, key: str, values: Mapping[str, str]) -> None:
        """Make `values` the owner's, and the pack the one for new games."""
        self.pack, self.content = save_card(self.rules, self.pack, key, dict(values))
        remember_pack(self.rules.name, self.pack)

    def add(self, deck: str, values: Mapping[str, str]) -> None:
        self.pack, self.content, _ = add_card(self.rules, self.pack, deck, dict(values))
        remember_pack(self.rules.name, self.pack)

    def news(self) -> str:
        """Where the values went, and whether the lesson still plays with them."""
        saved = f"New games will use your values. {where_saved(self.pack) if self.pack else ''}"
        try:
            for lesson in lessons(self.rules.name, self.pack).values():
                auto_play(lesson, pack=self.pack)
        except RehearsalError:
            return (
                f"{saved}\n\nThe lesson no longer fits your cards. Ours will be taught with the "
                f"built-in cards. For the step that breaks, run: rehearsal check {self.pack}"
            )
        return saved


class Outlook(NamedTuple):
    """What a correction means for the game under way."""

    text: str
    game: AnyGame | None = None
    """That game with the new values, if it can safely take them."""


def outlook(session: Session, box: Box, key: str) -> Outlook:
    if not session.takes_corrections or session.finished:
        return Outlook("What is open now keeps the cards it began with.")
    game = session.game.copy()
    game.content = _with_card(game.content, box.content, box.form(key).part, key)
    if (replayed := _same_so_far(game)) is None:
        return Outlook("This game keeps the old values, because they have already shaped it.")
    return Outlook("This game can take them too: they change nothing played so far.", replayed)


def apply(session: Session, found: Outlook) -> None:
    if found.game is not None:
        session.replace_game(found.game)


def _with_card(content: Any, source: Any, part: str, key: str) -> Any:
    new = getattr(source, part)
    if isinstance(new, dict):
        new = {**getattr(content, part), key: new[key]}
    return replace(content, **{part: new})


def _same_so_far(game: AnyGame) -> AnyGame | None:
    """`game` played again with its new content, if every move has just the same outcome."""
    positions = None if any(game.rules.content_faults(game.content)) else positions_of(game)
    if positions is None or any(game.rules.faults(positions[-1])):
        return None
    return positions[-1] if positions[-1].log == game.log else None
