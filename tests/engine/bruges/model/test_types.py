"""The types that mypy checks against list just what the game uses."""

from inspect import signature
from typing import get_args

from rehearsal_engine.bruges.model.effect import PHRASES, POWERS, TRIGGERS, Power, Verb
from rehearsal_engine.bruges.model.events import Event
from rehearsal_engine.bruges.model.tasks import Kind
from rehearsal_engine.bruges.model.vocabulary import COLOURS
from rehearsal_engine.bruges.rules import RULES
from rehearsal_engine.bruges.text.narration import Teller


def test_each_event_has_a_teller_that_takes_its_details():
    told = set()
    for shape in get_args(Event):
        kinds, _, *details = get_args(shape)
        fixed = [detail for detail in details if not getattr(detail, "__unpacked__", False)]
        for kind in get_args(kinds):
            told.add(name := kind.replace("-", "_"))
            signature(getattr(Teller, name)).bind("self", *fixed)
    assert told == {name for name in vars(Teller) if not name.startswith("_")}


def test_the_named_verbs_powers_and_tasks_are_those_in_use():
    def named(kind):
        return {kind} if isinstance(kind, str) else set().union(*map(named, get_args(kind)))

    shields = {f"shield {colour}" for colour in COLOURS}
    triggers = {f"when {trigger}" for trigger in TRIGGERS}
    assert named(Verb) == PHRASES.keys()
    assert named(Power) == POWERS.keys() - {"shield"} | shields | triggers
    assert named(Kind) == RULES.agenda.steps.keys() | RULES.agenda.offers.keys()
