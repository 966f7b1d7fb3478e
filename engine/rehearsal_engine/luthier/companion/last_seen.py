"""The rows and the pit as full mode last knew them, and answers that say only what changed."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct, field

from rehearsal_engine.core.companion import BadAnswer, answers
from rehearsal_engine.core.words import fold
from rehearsal_engine.luthier.companion import reading
from rehearsal_engine.luthier.play.solo.access import Crowd

_SIGN = re.compile(r"(\+|(?<![^\s,;])[-−–])")
"""A hyphen within a name is no sign."""
_EMPTY = Crowd(0, 0)


class LastSeen(Struct):
    rows: dict[str, list[str]] = field(default_factory=dict)
    """Furthest from the deck first; "" where the AI has taken a card this round."""
    crowds: dict[str, Crowd] = field(default_factory=dict)
    """By the chair's name, since an instrument's chair may be known by nothing else."""
    ai_tokens: dict[str, Crowd] = field(default_factory=dict)
    """The AI's share of `crowds`."""

    def row(self, location: str) -> list[str]:
        return [card for card in self.rows.get(location, ()) if card]

    def refresh_rows(self) -> None:
        """The card furthest from the deck leaves at the end of a round."""
        self.rows = {name: [*filter(None, row[1:])] for name, row in self.rows.items()}

    def crowd(self, chair: str) -> Crowd:
        return self.crowds.get(fold(chair), _EMPTY)

    def place(self, chair: str, token: str) -> None:
        for tally in (self.crowds, self.ai_tokens):
            instruments, others = tally.get(fold(chair), _EMPTY)
            instruments += token == "instrument"
            tally[fold(chair)] = Crowd(instruments, 0 if instruments else others + 1)

    def lacks_ai_tokens(self, chair: str, crowd: Crowd) -> bool:
        """Whether `crowd` is too small to hold what the AI was told to put there."""
        return crowd < self.ai_tokens.get(fold(chair), _EMPTY)

    def count(self, chair: str, crowd: Crowd) -> None:
        self.crowds[fold(chair)] = crowd
        if self.lacks_ai_tokens(chair, crowd):
            del self.ai_tokens[fold(chair)]


def changed_row(text: str, row: Sequence[str], many: Callable[[str], list[str]]) -> list[str]:
    """`-Chopin +Liszt` changes `row`, and no text keeps it. Without a sign, it is a whole row."""
    start, *changes = _SIGN.split(text)
    if start.strip():
        return many(text)
    cards = list(row)
    for sign, names in zip(changes[::2], changes[1::2], strict=True):
        for card in many(names.strip()):
            if sign == "+":
                cards.append(card)
            elif card in cards:
                cards.remove(card)
            else:
                raise BadAnswer(f"I do not have “{names.strip(' ,;')}” in that row.")
    return cards


def changed_crowds(text: str, names: Sequence[str], known: Sequence[Crowd]) -> list[Crowd]:
    """`viola 2, lute i` changes `known`, and no text keeps it. Otherwise it is a whole count."""
    if answers.is_nothing(text) or (text and not re.search(r"[a-hj-z]", fold(text))):
        return reading.crowds(text, names)
    crowds = list(known)
    for entry in answers.entries(text):
        chair, _, tokens = entry.rpartition(" ")
        if not chair:
            raise BadAnswer(f"Give a chair and its tokens, as in “{names[0]} 2”.")
        at = answers.named(chair, names)
        (crowds[at],) = reading.crowds(tokens, [names[at]])
    return crowds


def crowd_in_words(crowd: Crowd) -> str:
    return "i" * crowd.instruments or str(crowd.others)
