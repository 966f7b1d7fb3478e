"""Whatever a file holds, the loaders give content or a RehearsalError."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rehearsal.packs.template import template
from rehearsal.packs.writing import csv_row, yaml_value
from rehearsal_engine import RehearsalError, game_names, load, new_game, rules_of
from rehearsal_engine.core.content import content_dir, parse_yaml
from rehearsal_engine.core.content.csv_reader import guarded, read_table
from rehearsal_engine.core.content.problems import Findings
from rehearsal_engine.core.content.text import decode
from tests.engine.core.content.packs import loaded

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)
PIECES = [
    *(char.encode() for char in ",;\t\n\r\"':#-[]{}&*!|>?%@`\\ =0“”é\0²"),
    *(b"\xff", b"\xff\xfe", b"999999", b"none", b"[]", b"{}", b"<<: ", b"&a ", b"*a", b"---\n"),
    *(b"\nlike: ", b"remove", b"owner: ", b"\n- ", b"name", b"id: ", b'"\\U0011ffff"', b"-1"),
]
TYPED = st.text("ab1 é'\",;:#=+-@[]{}$\\", min_size=1, max_size=12).map(str.strip).filter(bool)


def mangled(data, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice([*PIECES, b"", data[rng.randrange(at + 1) :][:12]])
        data = data[:at] + piece + data[at + rng.choice([0, 0, 1, 2, 8]) :]
    return data


def samples(game):
    files = {n: d for n, d in template(rules_of(game), "Fuzz").items() if "/" not in n}
    built_in = {
        path.name: path.read_bytes() for path in (content_dir(game) / "components").iterdir()
    }
    pairs = sorted([*files.items(), *built_in.items()])
    return [(name, data[: data.rfind(b"\n", 0, 1500)]) for name, data in pairs]


@pytest.mark.parametrize("game", game_names())
def test_mangled_files(tmp_path, game, rounds=200):
    rng, pairs, outcomes = random.Random(1), samples(game), set()
    for index in range(rounds):
        name, data = rng.choice(pairs)
        try:
            content = loaded(tmp_path / str(index), {name: mangled(data, rng)}, rules_of(game))
        except RehearsalError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        new_game(game, 1, 1, content=content).save(tmp_path / "game.json")
        assert load(tmp_path / "game.json").content == content
    assert outcomes == {"read", "refused"}


@SEEDED
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=25).map(b"".join))
def test_any_bytes(data):
    with suppress(RehearsalError):
        assert isinstance(parse_yaml(decode(data, "f"), "f"), str | list | dict | None)
    with suppress(RehearsalError):
        table = read_table(decode(b"id,name\n" + data, "f"), "f", ["id", "name"], Findings())
        assert all(set(card) <= {"id", "name"} for card in table.cards)


@SEEDED
@given(TYPED, st.sampled_from(",;\t"))
def test_written_text_reads_back_and_is_never_a_formula(text, separator):
    assert parse_yaml(f"{{a: {yaml_value(text)}}}", "f") == {"a": text}
    row = csv_row(["r1", guarded(text)], separator)
    for guess in ",;\t":
        assert not any(cell.lstrip('" ').startswith(tuple("=+-@")) for cell in row.split(guess))
    findings = Findings()
    table = read_table(f"id{separator}name\n{row}\n", "f", ["id", "name"], findings)
    assert (table.cards, findings.problems) == ([{"id": "r1", "name": text}], [])
