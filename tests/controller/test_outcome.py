import pytest

from rehearsal.controller.outcome import verdict
from rehearsal_engine.core.state import Task
from tests.engine.luthier.positions import bare_table, equip, run


@pytest.mark.parametrize(
    ("prestige", "money", "said"),
    [
        (21, 0, "Red wins!"),
        (20, 2, "Red wins! A tie goes to the most money left after leftovers are scored."),
        (20, 1, "Blue and Red share the win."),
    ],
)
def test_the_verdict_names_the_tie_break_when_it_decided(prestige, money, said):
    game = bare_table()
    equip(game, prestige=20, money=1)
    equip(game, "red", prestige=prestige, money=money)
    game.state.round = 6
    assert verdict(run(game, Task("tidy")).view("blue")) == said
