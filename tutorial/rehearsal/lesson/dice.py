"""Which dice a move rolls, and reading what real dice showed."""

import re
from collections.abc import Sequence

from rehearsal.lesson.plans import played
from rehearsal_engine import SetupError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import counted, listed


def rolled_by(game: AnyGame, move: str) -> tuple[str, ...]:
    """One name for each die that `move` would roll."""
    before, after = game.state.chance.used, played(game, [move]).state.chance.used
    dice = game.rules.dice(game.content)
    return tuple(die for die in dice for _ in range(after.get(die, 0) - before.get(die, 0)))


def faces_of(game: AnyGame, dice: Sequence[str], real: bool) -> dict[str, Sequence[int]]:
    ours = game.rules.dice(game.content)
    return {die: game.real_faces(die) if real else ours[die] for die in dice}


def ways_to_roll(
    game: AnyGame, dice: Sequence[str], real: bool = False
) -> dict[int, tuple[int, ...]]:
    """For each total that `dice` can show, faces that make it. `real` dice are the box's."""
    faces = faces_of(game, dice, real)
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for die in dice:
        ways = {sum(way) + face: (*way, face) for way in ways.values() for face in faces[die]}
    return dict(sorted(ways.items()))


def question(game: AnyGame, dice: Sequence[str]) -> str:
    faces = [game.real_faces(die) for die in dice]
    example = " ".join(str(each[n % len(each)]) for n, each in enumerate(faces, 1))
    named = listed(
        counted(dice.count(die), f"{die} die", f"{die} dice") for die in dict.fromkeys(dice)
    )
    return f"Roll {named} and type what {'each' if dice[1:] else 'it'} shows, such as {example}."


def typed_faces(text: str) -> list[int] | None:
    """The numbers in `1 2`, `1, 2` or `roll 1 and 2`; None if `text` is something else."""
    parts = [part for part in re.split(r"[\s,;+&]+|\band\b|^\s*roll\b", text.lower()) if part]
    if parts and all(re.fullmatch("[0-9]{1,3}", part) for part in parts):
        return [int(part) for part in parts]
    return None


def with_faces(
    game: AnyGame, dice: Sequence[str], faces: Sequence[int], real: bool = False
) -> AnyGame:
    """A copy of `game` in which `dice` are about to show `faces`."""
    if len(faces) != len(dice):
        raise SetupError(f"That is {counted(len(faces), 'number')}. {question(game, dice)}")
    game = game.copy()
    for die, face in zip(dice, faces, strict=True):
        game.supply(die, face, real=real)
    return game
