"""Reads a typed move. People may reorder, shorten and pad the words, or type the label."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

from rehearsal_engine.core.errors import AmbiguousMove, IllegalMove, UnknownMove
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import listed, words

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame

MAX_LENGTH = 300
_LINKS = frozenset({"a", "an", "and", "at", "for", "in", "my", "on", "the", "to", "with"})
_FILLER = _LINKS | {"i", "like", "please", "send", "want", "will", "would"}
_SHOWN = 4

Words = Sequence[str]


def _key(text: str) -> list[str]:
    return [word for word in words(text) if word not in _FILLER]


def _starts(typed: str, word: str) -> bool:
    """A word may be cut short, but `p1` is never short for `p12`."""
    return typed == word or (typed.isalpha() and len(typed) > 1 and word.startswith(typed))


def _in_order(typed: Words, known: Words) -> bool:
    rest = iter(known)
    return all(any(_starts(part, word) for word in rest) for part in typed)


def _any_order(typed: Words, known: Words) -> bool:
    rest = list(known)
    for part in sorted(typed, key=len, reverse=True):
        found = part if part in rest else next((w for w in rest if _starts(part, w)), None)
        if found is None:
            return False
        rest.remove(found)
    return True


_FITS: tuple[Callable[[Words, Words], bool], ...] = (
    lambda typed, known: typed == known,
    lambda typed, known: sorted(typed) == sorted(known),
    lambda typed, known: len(typed) == len(known) and _in_order(typed, known),
    lambda typed, known: sorted(typed) == sorted(known[1:]),
    lambda typed, known: 1 < len(typed) == len(known[1:]) and _any_order(typed, known[1:]),
    _in_order,
    _any_order,
)
"""From the closest fit to the loosest. The first that fits any move decides."""


def closest(text: str, moves: Sequence[str]) -> list[int]:
    """Where in `moves` those lie that `text` fits most closely, by the moves' own words."""
    typed, texts = _key(text), [_key(move) for move in moves]
    for fits in _FITS if typed else ():
        if found := [at for at, known in enumerate(texts) if fits(typed, known)]:
            return found
    return []


def parse(game: AnyGame, text: object) -> Move:
    legal = game.legal_moves()
    if not legal:
        raise IllegalMove("The game is over.")
    if not isinstance(text, str):
        raise UnknownMove(f"A move is text, not {text!r}. {_examples(legal)}")
    if text in legal:
        return legal[legal.index(text)]  # type: ignore[arg-type]
    if len(text) > MAX_LENGTH:
        raise UnknownMove(f"That is too long to be a move: the limit is {MAX_LENGTH} characters.")
    typed = _key(text)
    if not typed:
        raise UnknownMove(f"That is not a move. {_examples(legal)}")
    refusals = game.refusals()
    if nearest := closest(text, [*legal, *(move for move, _ in refusals)]):
        if nearest[0] >= len(legal):
            raise IllegalMove(refusals[nearest[0] - len(legal)][1])
        return _only([legal[at] for at in nearest if at < len(legal)])
    labels = [_key(game.rules.choice(game, move).label) for move in legal]
    if typed in labels:
        return _only([move for move, label in zip(legal, labels, strict=True) if label == typed])
    for move, why in refusals:
        if set(_key(move)) <= set(typed):
            raise IllegalMove(why)
    found = [
        move
        for move, label in zip(legal, labels, strict=True)
        if _any_order(typed, _key(move) + label)
    ]
    if found:
        return _only(found)
    raise _no_fit(game, typed, legal)


def _only(found: list[Move]) -> Move:
    if len(found) == 1:
        return found[0]
    more = ", among others" if len(found) > _SHOWN else ""
    raise AmbiguousMove(f"That could mean {_quoted(found[:_SHOWN])}{more}.", found)


def _no_fit(game: AnyGame, typed: Words, legal: list[Move]) -> IllegalMove:
    close = get_close_matches(" ".join(typed), legal, n=2, cutoff=0.7)
    hint = f"Did you mean {_quoted(close)}?" if close else _examples(legal)
    if any(move.verb == typed[0] for move in legal):
        return IllegalMove(f"That is not one of the choices here. {hint}")
    if typed[0] in game.rules.verbs:
        return IllegalMove(f"Not now. {game.rules.prompt(game).text} {hint}")
    return UnknownMove(f"I did not understand that. {hint}")


def _examples(legal: Sequence[Move]) -> str:
    return f"Try {_quoted(list(dict.fromkeys((legal[0], legal[-1]))))}."


def _quoted(moves: Sequence[str]) -> str:
    return listed((f"“{move}”" for move in moves), "or")
