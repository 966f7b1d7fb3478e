"""Labelled phrases. Their games are saves, which keep the deal and the cards as they were."""

import gzip
from pathlib import Path

import pytest
import yaml

from rehearsal_engine import IllegalMove, load

HERE = Path(__file__).parent


def labelled(name, folder):
    for save, positions in yaml.safe_load((HERE / f"{name}.yaml").read_text("utf-8")).items():
        path = folder / f"{save}.json"
        path.write_bytes(gzip.decompress((HERE / f"games/{save}.json.gz").read_bytes()))
        for played, game in enumerate(load(path).replay()):
            for text, meant in positions.get(played, {}).items():
                assert meant is None or meant in game.legal_moves()
                yield game, text, meant


@pytest.mark.parametrize(("name", "count", "floor"), [("tuned", 951, 0.98), ("blind", 150, 0.95)])
def test_most_phrases_are_understood_and_none_plays_another_move(name, count, floor, tmp_path):
    missed, wrong, total = [], [], 0
    for game, text, meant in labelled(name, tmp_path):
        total += 1
        try:
            if (move := game.parse(text)) != meant:
                wrong.append((text, move))
        except IllegalMove:
            missed += [text] * bool(meant)
    assert total == count
    assert not wrong
    assert 1 - len(missed) / total >= floor, missed
