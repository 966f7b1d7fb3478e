import pytest

from rehearsal_engine.core.state import Task
from rehearsal_engine.luthier.model.goods import Goods
from tests.engine.luthier.positions import bare_table, equip, run


@pytest.mark.parametrize("text", ["$1, 2 any material", "$1 + Any 2 materials", "$1, 2 any"])
def test_a_choice_of_materials_reads_as_a_phrase(text):
    assert str(Goods.from_text(text)) == "$1, any 2 materials"


def test_a_gift_may_be_typed_as_a_card_file_words_it():
    game = bare_table()
    equip(game, patrons=["berlioz"])
    run(game, Task("salon_bonus", "blue"))
    assert game.parse("gift berlioz 2 any material") == "gift berlioz any 2 materials"
