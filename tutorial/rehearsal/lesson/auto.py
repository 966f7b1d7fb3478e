"""A lesson playing itself: along one line, or along every branch of its dice for a script."""

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rehearsal.lesson import dice
from rehearsal.lesson.model import Lesson
from rehearsal.lesson.pages import Page, build_page
from rehearsal.lesson.questions import question_of
from rehearsal.lesson.walk import Walk
from rehearsal_engine import CONDUCTOR, SetupError
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import counted


def auto_play(
    lesson: Lesson, rolls: Sequence[int] | None = None, pack: Path | None = None
) -> AnyGame:
    """The game at the lesson's end. `rolls` are the totals rolled; nobody re-rolls."""
    if rolls is not None and len(rolls) != len(lesson.rolls):
        wanted = counted(len(lesson.rolls), "roll")
        raise SetupError(f"{lesson.title} has {wanted} to set, not {len(rolls)}.")
    walk = Walk.begin(lesson, lesson.playable, seed=0, pack=pack)
    *_, end = along(walk, lesson.rolls if rolls is None else rolls)
    return end.game


def along(walk: Walk, totals: Sequence[int] = ()) -> Iterator[Walk]:
    """The walk before each move and each step of narration, as far as the last step."""
    left = list(totals)
    yield walk
    while not walk.last:
        walk = walk.copy()
        if walk.plan:
            _play(walk, left)
        else:
            walk.advance()
        yield walk


def every_branch(walk: Walk) -> Iterator[Walk]:
    """The main line, then each line that leaves it by one other roll or one other choice."""
    main = list(along(walk))
    yield from main
    for fork in main:
        yield from _other_choices(fork)
        moves = [] if fork.step.until else fork.right_moves()
        for move in moves:
            rolled = dice.rolled_by(fork.game, move) if walk.lesson.seed is None else ()
            if rolled or len(moves) > 1:
                for faces in dice.ways_to_roll(fork.game, rolled, walk.real_box).values():
                    other = fork.copy()
                    other.play(move, faces)
                    yield from along(other)


def at_random(walk: Walk, seed: int) -> Iterator[Walk]:
    """A line on which every choice, and every move of a free step, is made by chance."""
    chance = random.Random(seed)
    while not walk.last:
        walk = walk.copy()
        if options := _choices(walk):
            walk.choose(chance.choice(options))
        if walk.step.until:
            walk.play(chance.choice(walk.game.legal_moves()))
        else:
            walk.advance()
        yield walk


def _choices(walk: Walk) -> list[str]:
    question = question_of(walk) if walk.step.written("choose") and not walk.begun else None
    return [option.value for option in question.options] if question else []


def _other_choices(fork: Walk) -> Iterator[Walk]:
    for option in _choices(fork)[1:]:
        other = fork.copy()
        other.choose(option)
        for walk in along(other):
            yield walk
            if walk.step is not fork.step:
                yield from _other_choices(walk)


def _play(walk: Walk, totals: list[int]) -> None:
    moves = walk.right_moves()
    move = next((move for move in moves if not dice.rolled_by(walk.game, move)), moves[0])
    rolled = dice.rolled_by(walk.game, move)
    if not (rolled and totals):
        walk.play(move)
        return
    total, ways = totals.pop(0), dice.ways_to_roll(walk.game, rolled)
    if total not in ways:
        name = walk.game.name_of(walk.step.who)
        raise SetupError(f"{name} cannot roll {total}: the dice make {min(ways)} to {max(ways)}.")
    walk.play(move, ways[total])


class Script(NamedTuple):
    """A whole lesson as data for paper."""

    title: str
    pages: list[Page]
    """The conductor's pages, with every branch of the dice and no secrets."""
    sheets: dict[str, list[Page]]
    """For each seat, piloted or not, its own pages that hold a secret."""


def script(
    lesson: Lesson,
    seats: Sequence[str] | None = None,
    names: Mapping[str, str] | None = None,
    pack: Path | None = None,
) -> Script:
    start = Walk.begin(lesson, seats or lesson.seats, table=True, names=names, seed=0, pack=pack)
    met: dict[int, Walk] = {}
    for walk in every_branch(start):
        met.setdefault(walk.index, walk)
    walks = [met[index] for index in sorted(met)]
    secrets = {seat: [w for w in walks if seat in w.step.secret_for] for seat in lesson.seats}
    sheets = {seat: [build_page(w, seat, printed=True) for w in secrets[seat]] for seat in secrets}
    return Script(lesson.title, [build_page(w, CONDUCTOR, printed=True) for w in walks], sheets)
