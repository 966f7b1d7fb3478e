"""Content in which every stand-in has another value, and is still called a stand-in."""

import random
from itertools import groupby
from operator import itemgetter

from msgspec import structs

from rehearsal_engine import RehearsalError, new_game
from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.stand_ins import fields_of, is_known, parts_of

BLUES_SKILL = 6
"""The script needs it to reach the middle level of P1 whatever Blue rolls."""


def stand_ins(content):
    """The part, the card's id or "", the item and the field of each stand-in."""
    for part, held in parts_of(content).items():
        for key, item in held.items() if isinstance(held, dict) else [("", held)]:
            yield from ((part, key, item, f) for f in fields_of(item) if not is_known(item, f))


def _others(content, part, field, value):
    """Values that the field has elsewhere in its deck, or that differ a little."""
    if field == "name":
        return [f"Zq {value}", f"Qz {value[::-1]}"]
    deck = getattr(content, part)
    found = [getattr(card, field) for card in deck.values()] if isinstance(deck, dict) else []
    if type(value) is bool:
        return [not value]
    if type(value) is int:
        return [*found, value + 1, value + 2, max(value - 1, 1)]
    if isinstance(value, tuple) and value:
        raised = [tuple(each + 1 for each in value)] if type(value[0]) is int else []
        return [*found, *raised, value[::-1], (*value, value[-1]), value[:-1] or value]
    if isinstance(value, TextValue) and not found:
        return [type(value).from_text(text) for text in ("$7", "3 wood")]
    return found


def other_values(content, part, item, field):
    """The known entries of a list stay as they are."""
    value = getattr(item, field)
    entries = range(len(value)) if isinstance(value, tuple) else ()
    kept = [at for at in entries if is_known(item, f"{field}.{at + 1}")]
    others = _others(content, part, field, value)
    if (getattr(item, "id", ""), field) == ("p1", "middle_at"):
        others = [each for each in others if each <= BLUES_SKILL]
    if kept:
        longer = (each for each in others if len(each) > kept[-1] + 1)
        others = [tuple(value[n] if n in kept else e for n, e in enumerate(o)) for o in longer]
    return [each for each in dict.fromkeys(others) if each != value]


def with_changes(content, changes):
    parts = {name: dict(p) if isinstance(p, dict) else p for name, p in parts_of(content).items()}
    for part, key, field, value in changes:
        if key:
            parts[part][key] = structs.replace(parts[part][key], **{field: value})
        else:
            parts[part] = structs.replace(parts[part], **{field: value})
    return type(content)(**parts)


def replays(game, content):
    """Whether the moves and rolls of `game` can be played with `content`."""
    if any(game.rules.content_faults(content)):
        return False
    rolls = game.record.supplied
    try:
        again = new_game(game.name, len(game.people), 1, content=content, **game.record.options)
        for at, move in enumerate(game.moves):
            for _, die, face in (roll for roll in rolls if roll[0] == at):
                again.supply(die, face, real=True)
            again.play(str(move))
    except RehearsalError:
        return False
    return True


def all_changed(game, seed):
    """The content of `game` with as many stand-ins changed as still lets it be played.

    Also, the changes that were made and those that could not be.
    """
    chance, content, made, refused = random.Random(seed), game.content, [], []
    wanted = [
        (part, key, field, chance.choice(others))
        for part, key, item, field in stand_ins(content)
        if (others := other_values(content, part, item, field))
    ]

    def attempt(changes):
        nonlocal content
        if replays(game, tried := with_changes(content, changes)):
            content = tried
            made.extend(changes)
        elif len(changes) == 1:
            refused.extend(changes)
        else:
            attempt(changes[: len(changes) // 2])
            attempt(changes[len(changes) // 2 :])

    by_field = itemgetter(0, 2)
    for _, alike in groupby(sorted(wanted, key=by_field), by_field):
        attempt(list(alike))
    return content, made, refused
