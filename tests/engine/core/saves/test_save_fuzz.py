"""A mangled save is refused with a SaveError, or else opens and can be played to its end."""

import json
import random

import pytest

from rehearsal_engine import SaveError, game_names, load
from rehearsal_engine.core.checker import play_out
from tests.engine.core.saves.games import played

ODD = [None, -1, 0, 1, 10**30, 1.5, True, "", "blue", "nobody", "\x1b", [], [[]], {}, {"a": 1}]


def with_odd_value(data, rng):
    root = node = json.loads(data)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or rng.random() < 0.1:
            break
        node = node[key]
    if rng.random() < 0.2:
        del node[key]
    else:
        node[key] = rng.choice(ODD)
    return json.dumps(root).encode()


def with_odd_byte(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + bytes([rng.randrange(256)]) + data[at + 1 :]


@pytest.mark.parametrize("name", game_names())
def test_mangled_saves(tmp_path, name, rounds=100):
    path, rng, outcomes = tmp_path / "game.json", random.Random(1), set()
    played(name).save(path)
    data = path.read_bytes()
    for _ in range(rounds):
        path.write_bytes(rng.choice([with_odd_value] * 3 + [with_odd_byte])(data, rng))
        try:
            game = load(path)
        except SaveError:
            outcomes.add("refused")
            continue
        outcomes.add("opened")
        play_out(game, 1).view(game.seats[0])
    assert outcomes == {"opened", "refused"}


@pytest.mark.parametrize(
    "data", [b"[" * 100_000, b'{"a":' * 100_000, b"\xff\xfe{", b"null", b"{}"], ids=len
)
def test_what_is_no_save_at_all(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data)
    with pytest.raises(SaveError, match="not a save"):
        load(tmp_path / "game.json")
