"""Reads a typed move: first by its own words and its label, then as a phrase people say."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rehearsal_engine.core.errors import AmbiguousMove, IllegalMove, UnknownMove
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.phrases.english import FILLER, is_negated, is_question
from rehearsal_engine.core.phrases.meaning import Meaning
from rehearsal_engine.core.phrases.reading import Reading
from rehearsal_engine.core.words import listed, words

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame

MAX_LENGTH = 300
_LINKS = frozenset({"a", "an", "and", "at", "for", "in", "my", "on", "the", "to", "with"})
_FILLER = _LINKS | {"i", "like", "please", "send", "want", "will", "would"}
_SHOWN = 4
_NUMBERED = re.compile(r"\bthe \d", re.IGNORECASE)
"""In "reroll the 2", the number may be what a die shows, and not the 2 of `reroll 2`."""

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
    for move, why in game.refusals():
        if move == text:  # as when chosen from a menu, so there is no phrase to read
            raise IllegalMove(why)
    if len(text) > MAX_LENGTH:
        raise UnknownMove(f"That is too long to be a move: the limit is {MAX_LENGTH} characters.")
    if aside := _side_move(text, game.side_moves()):
        return aside
    if not _key(text):
        raise UnknownMove(f"That is not a move. {_examples(legal)}")
    if is_question(text):
        raise UnknownMove("That reads as a question, so nothing was played.")
    reading = Reading(game, text)
    literal = [] if is_negated(text) else _by_own_words(text, reading)
    if literal and literal[0].why:
        raise IllegalMove(literal[0].why)
    literal = [each for each in literal if not reading.contradicts(each.move)]
    found = reading.meant() or literal
    if len(literal) == 1 and not (_NUMBERED.search(text) and len(found) > 1):
        found = literal
    if not found:
        raise _no_fit(game, reading)
    if found[0].why:
        raise IllegalMove(found[0].why)
    if len(found) > 1:
        raise _ambiguous(found)
    return found[0].move


def _side_move(text: str, moves: Sequence[Move]) -> Move | None:
    """Read strictly, verb and sign included, so that no slip changes the table by hand."""

    def terms(text: str) -> list[str]:
        spelt = re.sub(r"([-+]) ?\$ ?(\d+)", r"\1\2 money", text.replace("−", "-"))
        return sorted(word.removesuffix("s") for word in words(spelt.replace("-", " minus ")))

    typed = terms(text)
    named = [move for move in moves if move.verb in typed]
    found = next((move for move in named if terms(move) == typed), None)
    if named and found is None:
        raise IllegalMove(f"That is not one of the choices here. {_examples(named)}")
    return found


def _by_own_words(text: str, reading: Reading) -> list[Meaning]:
    """The moves whose words or label `text` reorders or shortens. Legal ones hide refused ones."""
    typed, every = _key(text), reading.legal + reading.refused
    if nearest := [every[at] for at in closest(text, [each.move for each in every])]:
        return [each for each in nearest if not each.why] or nearest
    if labelled := [each for each in reading.legal if _key(each.label) == typed]:
        return labelled
    if any(set(_key(each.move)) <= set(typed) for each in reading.refused):
        return []
    loose = [m for m in reading.legal if _any_order(typed, _key(f"{m.move} {m.label}"))]
    if len(loose) != 1:
        return loose
    others = [each for each in reading.meant() if not each.why]
    if others and loose[0] not in others:
        raise _ambiguous(others + loose)
    return [] if all(term.word in FILLER for term in reading.said) else loose


def _ambiguous(found: Sequence[Meaning]) -> AmbiguousMove:
    more = ", among others" if len(found) > _SHOWN else ""
    labels = [each.label for each in found[:_SHOWN]]
    if len(set(labels)) < len(labels):
        labels = [f"{each.label} ({each.move})" for each in found[:_SHOWN]]
    return AmbiguousMove(f"That could mean {_quoted(labels)}{more}.", [each.move for each in found])


def _no_fit(game: AnyGame, reading: Reading) -> IllegalMove:
    near, unknown = reading.near(), reading.unknown()
    if any(is_negated(term.word) for term in reading.said):
        return UnknownMove("That says what not to do, so nothing was played. Say what to do.")
    if refused := reading.refusal():
        return IllegalMove(refused.why)
    if first := reading.first_step():
        return IllegalMove(f"Not yet. First: {first.label} (“{first.move}”).")
    if len(unknown) == len(reading.said):
        return UnknownMove(f"I did not understand that. {_examples(game.legal_moves())}")
    if unknown:
        hint = (
            f"Did you mean “{near[0].move}”?" if len(near) == 1 else _examples(game.legal_moves())
        )
        return UnknownMove(f"I did not understand “{unknown[0]}” here. {hint}")
    if len(near) > 1:
        return _ambiguous(near)
    prompt, strays = game.rules.prompt(game).text, reading.strays()
    if any(term.word in game.rules.verbs for term in strays):
        return IllegalMove(f"Not now. {prompt}")
    if strays:
        return IllegalMove(f"That is not one of the choices here. {prompt}")
    return UnknownMove(f"I did not understand that as one move. {prompt}")


def _examples(legal: Sequence[Move]) -> str:
    return f"Try {_quoted(list(dict.fromkeys((legal[0], legal[-1]))))}."


def _quoted(moves: Sequence[str]) -> str:
    return listed((f"“{move}”" for move in moves), "or")
