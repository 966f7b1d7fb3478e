"""Starting the guide: after a lesson, at any round, or at the score pad."""

from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path

import msgspec

from rehearsal.controller.sessions.guide import KEY, Guide
from rehearsal.controller.sessions.starting import note_pack
from rehearsal.guide.evening import Evening, fixed_rounds
from rehearsal.guide.pages import NO_LAST_ROUND
from rehearsal.guide.reading import has_guide
from rehearsal.lesson import LessonRun
from rehearsal.lesson.pages import build_page
from rehearsal.storage.save_index import fresh_path
from rehearsal.table import seating
from rehearsal_engine import SetupError, new_game, rules_of
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.options import OptionValue

FEWEST = 2


def open_guide(
    name: str,
    table: seating.Seating,
    pack: Path | None = None,
    options: Mapping[str, OptionValue] | None = None,
) -> Guide:
    """At `table.from_round`. With none, it is the score pad alone."""
    rules = rules_of(name)
    if not FEWEST <= table.people <= rules.max_players:
        alone = f" To play alone with the box: rehearsal companion {name}" * (table.people == 1)
        raise SetupError(f"This is for {FEWEST} to {rules.max_players} people.{alone}")
    game = new_game(name, table.people, 0, pack=pack, content=None, **(options or {}))
    if game.seats != game.people:
        raise SetupError(f"To play with the {rules.ai_name}: rehearsal companion {name}")
    if table.from_round > (most := fixed_rounds(game) or NO_LAST_ROUND):
        raise SetupError(f"Choose a round from 1 to {most}, not {table.from_round}.")
    game.amend(names=table.named(game.people))
    seating.sit_down(game, game.people, table.conductor)
    return _begin(game, Evening(game.people, table.from_round, table.from_round), pack)


def can_guide(run: LessonRun) -> bool:
    """Whether the guide can follow this lesson, which must have ended with a round."""
    return len(run.seats) >= FEWEST and run.can_play_on and has_guide(run.game.name)


def guide_after(run: LessonRun, pack: Path | None) -> Guide:
    """People keep their seats and phones. The pack counts, even if the lesson set it aside."""
    taught = run.game
    game = new_game(taught.name, len(run.lesson.seats), 0, pack=pack)
    game.amend(names=taught.record.names)
    game.note(seating.KEY, taught.record.notes[seating.KEY])
    order = tuple(seat for seat in taught.state.order if seat in run.seats)
    first = taught.state.round + 1
    evening = Evening(run.seats, first, first, True, orders={first: order}, advice=_advice(run))
    session = _begin(game, evening, pack)
    session.autosave.request()
    return session


def _advice(run: LessonRun) -> dict[str, str]:
    """Each person's secret from the steps that follow the lesson's last move."""
    found: dict[str, str] = {}
    for step in takewhile(lambda each: not each.play, reversed(run.lesson.steps)):
        if step.secret_for and any(mark.step == step.id for mark in run.walk.trail):
            walk = run.walk.copy()
            walk.return_to(walk.trail[: [mark.step for mark in walk.trail].index(step.id) + 1])
            told = {seat: build_page(walk, seat).secret for seat in run.seats}
            found = {seat: text for seat, text in told.items() if text} | found
    return found


def _begin(game: AnyGame, evening: Evening, pack: Path | None) -> Guide:
    note_pack(game, pack)
    game.note(KEY, msgspec.json.decode(msgspec.json.encode(evening)))
    return Guide(game, fresh_path(game.name, Guide.kind), pack)
