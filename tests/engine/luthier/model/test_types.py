"""The types that mypy checks against describe just what the game does."""

import random
from inspect import signature
from typing import get_args

import msgspec
import pytest

from rehearsal_engine import new_game
from rehearsal_engine.luthier.model.events import AiEvent
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.model.view_types import TableView
from rehearsal_engine.luthier.model.vocabulary import (
    INCOME_POWERS,
    POWERS,
    SKILL_POWERS,
    Power,
)
from rehearsal_engine.luthier.rules import RULES
from rehearsal_engine.luthier.text.ai_narration import Narrator


def test_the_named_tasks_and_powers_are_those_in_use():
    assert set(get_args(Kind)) == RULES.agenda.steps.keys() | RULES.agenda.offers.keys()
    assert set(get_args(Power)) == POWERS.keys()
    assert all(power == f"skill_{place}" for place, power in SKILL_POWERS.items())
    assert all(power == f"income_{kind}" for power, kind in INCOME_POWERS.items())


def test_each_ai_event_has_a_method_that_takes_its_details():
    told = set()
    for shape in get_args(AiEvent):
        kinds, _, *details = get_args(shape)
        fixed = [detail for detail in details if not getattr(detail, "__unpacked__", False)]
        for kind in get_args(kinds):
            told.add(name := kind.removeprefix("ai_"))
            signature(getattr(Narrator, name)).bind("self", *fixed)
    assert told == {name for name in vars(Narrator) if not name.startswith("_")} - {"tell"}


@pytest.mark.parametrize("players", [1, 3])
def test_a_table_view_has_the_declared_keys_and_no_others(players):
    """Converting checks each value's type, and drops any key that is not declared."""
    game, choose = new_game("luthier", players, seed=2), random.Random(2).choice
    while not game.over:
        table = game.rules.table(game, game.to_move)
        assert msgspec.convert(table, TableView) == table
        game.play(choose(game.legal_moves()))
