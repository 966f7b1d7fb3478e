import pytest

from rehearsal_engine import new_game
from rehearsal_engine.luthier.model.goods import Goods
from rehearsal_engine.luthier.play.locations.salon import _gift


@pytest.mark.parametrize("text", ["$1, 2 any material", "$1 + Any 2 materials", "$1, 2 any"])
def test_a_choice_of_materials_reads_as_a_phrase(text):
    assert str(Goods.from_text(text)) == "$1, any 2 materials"


def test_a_gift_may_be_typed_as_a_card_file_words_it():
    game = new_game("luthier", 1, 7)
    game._legal = [_gift("chopin", goods, 0, 0) for goods in ("any 2 materials", "2 wood")]
    assert game.parse("gift chopin 2 any material") == "gift chopin any 2 materials"
