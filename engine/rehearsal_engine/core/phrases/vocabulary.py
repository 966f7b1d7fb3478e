"""What a game tells the reader of phrases: its words, and what each move is about."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from rehearsal_engine.core.phrases import english
from rehearsal_engine.core.phrases.english import phrases

if TYPE_CHECKING:
    from rehearsal_engine.core.content.sources import Card
    from rehearsal_engine.core.move import Move


class Verb(NamedTuple):
    """How people speak of one kind of move. Lists are as `english.phrases` reads them."""

    says: str = ""
    """Words that point to it."""
    allows: str = ""
    """Words that may come with it, but do not point to it."""
    must_be_said: bool = False
    """Naming its card, or a word of its label, is not enough."""
    gives_up: bool = False
    """It loses the thing named, so "take" and "want" do not fit it."""


@dataclass
class Facts:
    """What a move is about, beyond its own words, its label and its card's name."""

    says: str = ""
    """Text that points to it, such as its card's colour. "2 wood" in it is an amount."""
    allows: str = ""
    """Text that is true of it but does not point to it, such as its price."""
    called: str = ""
    """Words that do for its verb."""
    label: str | None = None
    """Read in place of a label that would mislead."""
    numbers: Sequence[int] | None = None
    """What a bare number may mean: by default those in the move. With none, its amounts."""
    none_of: str = ""
    """Things of which "no" is true, unless it has an amount of them."""
    needs: str = ""
    """One of these words must be said."""
    whole: str = ""
    """The words that name it in full, if not its card's name. Said in full, it beats its like."""
    order: Sequence[str] = ()
    """Words that must all be said, in this order."""
    leads_to: str = ""
    """The verbs of the moves that it opens the way to."""
    scales: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Its rank, count, price or worth. A superlative must win on each part of the scale."""


@dataclass(frozen=True)
class Vocabulary:
    """A game's words. The empty one reads a move by its own words, its label and its card."""

    verbs: Mapping[str, Verb] = field(default_factory=dict)
    """By a move's verb, or by `kind verb` for one kind of decision."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """A word, and the single words that always mean just that."""
    related: Mapping[str, str] = field(default_factory=dict)
    """A word, and others that point to any move that it points to."""
    counted: str = ""
    """Things that follow their amount: "2 wood"."""
    numbered: str = ""
    """Things that come before their number: "level 2"."""
    repeats: str = ""
    """Verbs of which one line may hold several. Their moves must reveal nothing."""
    rewrites: Mapping[str, Sequence[tuple[str, str]]] = field(default_factory=dict)
    """Like `english.REWRITES`, by kind of decision or "" for all. Articles are gone by then."""
    facts: Callable[[Any, Move, Card | None], Facts] = lambda game, move, card: Facts()
    """Asked of refused moves too, which may be cut short. It tells only what the seat sees."""

    def verb(self, kind: str, verb: str) -> Verb:
        return self.verbs.get(f"{kind} {verb}") or self.verbs.get(verb) or Verb()

    @cached_property
    def usual(self) -> dict[str, str]:
        """The usual word for each synonym."""
        return {each: word for word, others in self.synonyms.items() for each in phrases(others)}

    @cached_property
    def action_words(self) -> frozenset[str]:
        """Words for what is done or counted, which never stand for a part of a card's name."""
        said = " ".join(f"{key} {verb.says}" for key, verb in self.verbs.items())
        return phrases(f"{said} {self.counted}")

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that is known, and so is never taken for a slip of another."""
        rewrites = [*english.REWRITES, *(each for kind in self.rewrites.values() for each in kind)]
        texts = (
            *(re.sub(r"\\\w", " ", pattern) for pattern, _ in rewrites),
            *(verb.allows for verb in self.verbs.values()),
            *(f"{key} {text}" for key, text in (*self.synonyms.items(), *self.related.items())),
            *self.action_words,
            *english.FILLER
            | english.NEUTRAL
            | english.CONTRARY
            | english.GAINING
            | english.ARTICLES,
            *english.SUPERLATIVES,
            *english.NUMBERS,
            *english.ORDINALS,
            self.numbered,
            english.PARTING,
        )
        return frozenset(english.split(" ".join(texts)))
