"""One typed line that means several moves, as "buy 2 wood and hire 3 apprentices" does."""

import re
from contextlib import suppress

from rehearsal_engine.core.errors import AmbiguousMove, IllegalMove, UnknownMove
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.notation import MAX_LENGTH
from rehearsal_engine.core.phrases.english import NUMBERS, is_negated, is_question, phrases, split
from rehearsal_engine.core.phrases.reading import Reading
from rehearsal_engine.core.words import listed

_BETWEEN = re.compile(r"(?:\band\b|\bthen\b|[,;&])", re.IGNORECASE)


def parse_series(game: AnyGame, text: str) -> list[Move]:
    """The move that `text` means, or else the several, which can all be played in this order.

    Those are a move that only opens the way, such as a visit to the market, and moves with a verb
    of `Vocabulary.repeats`. Raises as `Game.parse` does.
    """
    try:
        return [game.parse(text)]
    except IllegalMove:
        if game.over or not isinstance(text, str) or len(text) > MAX_LENGTH:
            raise
        if text in dict(game.refusals()) or is_negated(text) or is_question(text):
            raise
        if len(found := _series(game.copy(), text)) < 2:
            raise
        return found


def _series(trial: AnyGame, text: str) -> list[Move]:
    seat, found = trial.to_move, []
    if opening := Reading(trial, text).first_step():
        found.append(trial.play(opening.move))
        with suppress(IllegalMove):
            return [*found, trial.parse(text)] if trial.to_move == seat else []
    for part in filter(None, map(str.strip, _BETWEEN.split(text))):
        if found and _repeats(trial, found[-1]) and not _has_verb(trial, part):
            part = f"{found[-1].verb} {part}"
        part, times = _one_at_a_time(trial, part)
        for _ in range(times):
            if trial.to_move != seat:
                return []
            try:
                move = trial.parse(part)
            except (UnknownMove, AmbiguousMove):
                return []
            except IllegalMove as error:
                if found and str(error) in dict(trial.refusals()).values():
                    after = listed(f"“{each}”" for each in found)
                    raise IllegalMove(f"Nothing was played. After {after}: {error}") from None
                return []
            if not _repeats(trial, move):
                return []
            found.append(trial.play(move))
    return found


def _repeats(game: AnyGame, move: Move) -> bool:
    return move.verb in game.rules.vocabulary.repeats.split()


def _has_verb(game: AnyGame, part: str) -> bool:
    vocabulary = game.rules.vocabulary
    return any(
        not phrases(f"{verb} {vocabulary.verbs[verb].says}").isdisjoint(split(part))
        for verb in vocabulary.repeats.split()
    )


def _one_at_a_time(game: AnyGame, part: str) -> tuple[str, int]:
    """Turns "hire 3 apprentices" into "hire" and 3, where the move itself takes no amount."""
    said = [NUMBERS.get(word, word) for word in part.lower().split()]
    counts = [word for word in said if word.isascii() and word.isdecimal() and len(word) == 1]
    if len(counts) == 1 and int(counts[0]) > 1:
        try:
            move = game.parse(" ".join("1" if word in counts else word for word in said))
        except IllegalMove:
            return part, 1
        if _repeats(game, move) and not move.args:
            return move, int(counts[0])
    return part, 1
