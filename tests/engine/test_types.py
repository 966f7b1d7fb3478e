"""mypy catches a misspelt name in a user's program, and passes the same program spelt right."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

OPENING = """\
from rehearsal_engine import new_game
from rehearsal_engine.{name}.model.state import AGENDA, {title}
from rehearsal_engine.{name}.model.tasks import Task

game: {title} = new_game("{name}")
seat = game.seats[0]
view, player = game.view(seat), game.state.players[seat]
"""
SHARED = {
    "view key": ('view["{}"]', "winners", "winers"),
    "move key": ('view["moves"][0]["{}"]', "label", "lable"),
    "log key": ('view["log"][0]["{}"]', "text", "txt"),
    "table key": ('view["table"]["{}"]', "players", "playres"),
}


def mistakes(step, decision, event, power):
    """By name: a line with a gap, what is right there, and what is wrong."""
    return SHARED | {
        "task kind": ('game.then(Task("{}"))', step, f"{step}x"),
        "step kind": ('AGENDA.step("{}")', step, f"{step}x"),
        "compared kind": ('print(game.pending.kind == "{}")', decision, f"{decision}x"),
        "event kind": ('game.log.append(("{}", seat, 1))', event, f"{event}x"),
        "event length": (f'game.log.append(("{event}", seat, {{}}))', "1", "1, 2, 3"),
        "event field": (f'game.log.append(("{event}", seat, {{}}))', "1", "[1]"),
        "power name": ('player.powers.get("{}", 0)', power, f"{power}x"),
    }


GAMES = {
    "bruges": mistakes("round", "turn", "statue", "extra-cards"),
    "luthier": mistakes("round", "turn", "purple", "rerolls")
    | {
        "player key": ('view["table"]["players"][seat]["{}"]', "hand_count", "handcount"),
        "card key": ('view["table"]["cards"]["viola"]["{}"]', "rough", "ruff"),
    },
}


@pytest.fixture(scope="module")
def rejected(tmp_path_factory):
    """The lines that mypy rejects, by game, from one run."""
    if find_spec("mypy") is None:
        pytest.skip("mypy is not installed: it comes with the lint extra")
    folder = tmp_path_factory.mktemp("programs")
    programs = {}
    for name, cases in GAMES.items():
        lines = OPENING.format(name=name, title=name.title()).splitlines()
        lines += [line.format(word) for line, *words in cases.values() for word in words]
        (folder / f"my_{name}.py").write_text("\n".join(lines))
        programs[name] = lines
    (folder / "mypy.ini").write_text(
        f"[mypy]\nstrict = True\nfollow_imports = silent\nmypy_path = {ROOT / 'engine'}\n"
    )
    run = subprocess.run(
        [sys.executable, "-m", "mypy", "."], cwd=folder, capture_output=True, text=True
    )
    assert run.returncode == 1, run.stdout + run.stderr
    found = {name: set() for name in GAMES}
    for name, number in re.findall(r"^my_(\w+)\.py:(\d+): error", run.stdout, re.MULTILINE):
        found[name].add(programs[name][int(number) - 1])
    return found


def test_mypy_rejects_each_mistake_and_nothing_else(rejected):
    assert rejected == {
        name: {line.format(wrong) for line, _, wrong in cases.values()}
        for name, cases in GAMES.items()
    }
