"""The skills of a first whole game: a tip for each, until the learner has shown it."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from rehearsal.lesson import plans
from rehearsal.lesson.placeholders import fill, holds
from rehearsal.lesson.progress import Progress
from rehearsal.lesson.scope import Scope
from rehearsal_engine.core.content import build, content_dir, read_yaml
from rehearsal_engine.core.game import AnyGame


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    when: str
    say: str


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    tips: tuple[Tip, ...]
    shown: str
    """A condition on the position before a move, on the move, and on `after.`."""
    rounds: int = 2
    """In how many different rounds it must be shown."""


@cache
def skills(game: str) -> tuple[Skill, ...]:
    """The most pressing first. A game need have none."""
    path = content_dir(game) / "skills.yaml"
    return tuple(build(read_yaml(path), list[Skill], path)) if path.is_file() else ()


def to_learn(game: str, progress: Progress) -> list[Skill]:
    return [each for each in skills(game) if progress.times_shown(game, each.id) < each.rounds]


def tip_scope(game: AnyGame) -> Scope:
    """What the seat to move can see. `can` lists the verbs of its moves."""
    seat = game.to_move or ""
    return Scope(game, seat, seat, extras={"can": [move.verb for move in game.legal_moves()]})


def tips_now(game: AnyGame, progress: Progress) -> Iterator[tuple[Skill, str]]:
    scope = tip_scope(game)
    for skill in to_learn(game.name, progress):
        yield from ((skill, fill(t.say.strip(), scope)) for t in skill.tips if holds(t.when, scope))


def note_shown(before: AnyGame, move: str, after: AnyGame, progress: Progress) -> list[Skill]:
    """Count the learner's own move, and return the skills that now need no more tips.

    A round counts once, so undoing a move and making it again shows nothing new.
    """
    seat, name = before.to_move or "", before.name
    extras = {"last": plans.parts(move), "target": move.split()[-1]}
    scope = Scope(before, seat, seat, lambda: after, extras)
    shown = [skill for skill in to_learn(name, progress) if holds(skill.shown, scope)]
    for skill in shown:
        progress.show(name, skill.id, f"{before.state.chance.seed}/{before.state.round}")
    return [skill for skill in shown if skill not in to_learn(name, progress)]
