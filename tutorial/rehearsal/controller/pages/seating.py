"""Seating a table: how many, their names, and whether the conductor plays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from rehearsal.controller.advice import DEFAULT_ADVISER, STRENGTH, STRENGTHS
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Action, Field, Item, Page
from rehearsal.controller.session import Session
from rehearsal.controller.sessions.table_opening import last_table, lesson_for, resume_table
from rehearsal.table.seating import LONGEST_NAME, Seating
from rehearsal_engine import rules_of
from rehearsal_engine.core.words import listed

T = TypeVar("T", int, str)
Opener = Callable[[Seating], Session]
Then = Callable[[Session], None]
_STARTS = ("the lesson", "a free game", "the round guide")
_ROUNDS_OFFERED = 6


def seat_table(nav: Navigator, seating: Seating, opener: Opener, then: Then) -> None:
    offer_last_table(nav, lambda: nav.open(SeatingForm(seating, opener, then).page), then)


def offer_last_table(nav: Navigator, new_table: Action, then: Then) -> None:
    """Offer to carry on with an unfinished table, if there is one."""
    if (last := last_table()) is None:
        new_table()
        return
    carry_on = Item(
        f"Carry on: {last.label}",
        lambda: then(resume_table(last.path)),
        "Everyone keeps their seat.",
        last.when,
    )
    nav.ask("Conduct a table", [carry_on, Item("Seat a new table", new_table)])


class SeatingForm:
    def __init__(self, seating: Seating, opener: Opener, then: Then) -> None:
        self._seating, self._opener, self._then = seating, opener, then
        self._names = dict(enumerate(seating.names))
        self._conductor = 0
        """The number of the conductor's seat, or 0 if they do not play."""

    def page(self, nav: Navigator) -> Page:
        most, people = rules_of(nav.game).max_players, self._seating.people
        first, lesson = self._seating.from_round, None
        if not (self._seating.free or first):
            lesson = lesson_for(nav.game, people, nav.pack, self._seating.lesson)
        seats, empty = [f"Seat {number}" for number in range(1, people + 1)], []
        if lesson is not None:
            seats = [seat.capitalize() for seat in lesson.seats_for(people)]
            empty = [seat.capitalize() for seat in lesson.seats if seat.capitalize() not in seats]
        names = [self._names.get(at, "") for at in range(people)]
        called = ["", *(name or seat for name, seat in zip(names, seats, strict=True))]
        conductor = self._conductor if lesson and self._conductor <= people else 0
        bots = 0 if lesson or first else min(self._seating.bots, most - people)
        chosen = replace(
            self._seating,
            names=tuple(names),
            conductor=called[conductor],
            free=not (lesson or first),
            bots=bots,
        )

        piloted = f"The app pilots {listed(empty)}." if empty else "Everyone who plays."
        fields = [self._setting("people", "People", range(1, most + 1), people, piloted)]
        for at, seat in enumerate(seats):
            name = partial(self._name, at)
            fields.append(Field(seat, names[at], name, help="Type a name, or leave it blank."))
        if first:
            rounds = range(1, max(first, _ROUNDS_OFFERED) + 1)
            about = "The round that you are about to play on the real board."
            fields.append(self._setting("from_round", "From round", rounds, first, about))
        elif lesson is None:
            spare, about = range(most - people + 1), "The app plays them."
            fields.append(self._setting("bots", "Seats for the coach", spare, bots, about))
            fields += [self._strength()] if bots else []
        else:
            roles = ["does not play", *(f"plays as {name}" for name in called[1:])]
            seat_at = partial(setattr, self, "_conductor")
            about = "Whoever reads aloud."
            fields.append(_choice("The conductor", roles, conductor, seat_at, about))
        about = "The lesson and guide are for the real box. A free game is played in the app."
        start = 2 if first else int(chosen.free)
        fields.append(_choice("Start with", _STARTS, start, self._start_with, about))
        begin = Item("Begin", lambda: self._then(self._opener(chosen)))
        return Page("Who is at the table?", items=[begin], fields=fields)

    def _strength(self) -> Field:
        now = self._seating.strength or DEFAULT_ADVISER
        return self._setting("strength", STRENGTH.label, tuple(STRENGTHS), now, STRENGTHS[now])

    def _setting(self, key: str, label: str, values: Sequence[T], now: T, about: str) -> Field:
        """A choice among `values` for the field `key` of the seating."""
        at = values.index(now)
        return _choice(label, values, at, lambda to: self._set(**{key: values[to]}), about)

    def _set(self, **changes: int | str) -> None:
        self._seating = replace(self._seating, **changes)  # type: ignore[arg-type]

    def _start_with(self, at: int) -> None:
        self._set(free=at == 1, from_round=int(at == 2))

    def _name(self, at: int, text: str) -> None:
        self._names[at] = text.strip()[:LONGEST_NAME]


def _choice(
    label: str, choices: Sequence[object], now: int, choose: Callable[[int], None], about: str
) -> Field:
    texts = tuple(map(str, choices))
    return Field(
        label, texts[now], lambda text: choose(texts.index(text)), texts, about, kind="choice"
    )
