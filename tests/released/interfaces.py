"""What scripts and phones rely on: commands, flags, routes, and the keys of all JSON."""

import json
import re
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from rehearsal.cli import main
from rehearsal_engine import new_game
from tests.commands.typing_in import command
from tests.released import games

GAMES = ("luthier", "bruges")
SAVES = Path(__file__).parents[1] / "fixtures" / "saves" / "format-1"
_OPENER = build_opener(ProxyHandler({}))


def flags():
    """Each command, argument, flag and choice, as in `solo --seed VALUE`."""
    found = set()
    for name in _subcommands(_parser()):
        for game in GAMES:
            for line in _arguments(_subcommands(_parser(name, game))[name], name):
                found.add(f"{game}:{line}")
    return sorted(found | {f"menu:{line}" for line in _arguments(_parser(), "rehearsal", False)})


def _parser(*argv):
    with patch.object(ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit) as parse:
        with suppress(SystemExit):
            main(list(argv or ["--plain"]))
        return parse.call_args.args[0]


def _subcommands(parser):
    return next((a.choices for a in parser._actions if isinstance(a.choices, dict)), {})


def _arguments(parser, words, below=True):
    yield words
    places = [each for each in parser._actions if not each.option_strings]
    for action in parser._actions:
        if isinstance(action.choices, dict):
            for name, each in action.choices.items() if below else ():
                yield from _arguments(each, f"{words} {name}")
            continue
        takes = {0: [""], None: [" VALUE"], "?": ["", " VALUE"]}.get(action.nargs, [" VALUES"])
        for name in action.option_strings or [f"#{places.index(action) + 1}"]:
            values = [*takes, *(f" {choice}" for choice in action.choices or ())]
            yield from (f"{words} {name}{value}" for value in values)


def _seats(game):
    return (*new_game(game, 4).seats, "ai")


def view_keys(game):
    played = (games.played(label)[1] for label in games.GAMES if label.startswith(game))
    return set().union(*played)


def json_keys(game):
    commands = {
        "learn": ("--game", game, "--auto"),
        "simulate": (game, "--games", 1, "--jobs", 1),
        "replay": (SAVES / f"{game}-finished.json",),
    }
    printed = {name: command(name, *words, "--json").out for name, words in commands.items()}
    return {
        f"{name} {path}"
        for name, text in printed.items()
        for path in games.key_paths(json.loads(text), seats=_seats(game))
    }


@contextmanager
def table(*words):
    """Runs `rehearsal conduct` on loopback. Gives the TV's link, then each person's."""
    serving = ["--plain", "--phones", "--host", "127.0.0.1", "--port", "0"]
    argv = [sys.executable, "-u", "-m", "rehearsal", "conduct", *map(str, words), *serving]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(argv, **pipes) as process:
        try:
            links = []
            for line in process.stdout:
                links += re.findall(r"http://127\.0\.0\.1:\d+(?:/s/[\w-]+)?", line)
                if links and "http://" not in line:
                    break
            yield links
        finally:
            process.communicate("quit\n", timeout=60)


def request(link, body=None):
    """The response, whatever its status. A `body` is posted as JSON."""
    try:
        return _OPENER.open(link, body and json.dumps(body).encode(), timeout=60)
    except HTTPError as refusal:
        return refusal


def state(link):
    with request(f"{link}/events") as stream:
        return json.loads(stream.readline().removeprefix(b"data: "))


def act(link, do, **details):
    with request(f"{link}/act", {"do": do, "stamp": state(link)["stamp"], **details}) as reply:
        assert reply.status == 200
        return json.load(reply)


def phone_keys(game):
    """What the pages are sent in a lesson and in a free game, and the answer to each request."""
    found = set()
    for kind, words in (("lesson", ("Anna",)), ("free", ("Anna,Ben", "--free"))):
        with table("--game", game, "--seed", 1, "--names", *words) as (tv, *seats):
            sent = [("tv", state(tv)), *(("seat", state(link)) for link in seats)]
            link = next((each for each in seats if state(each)["moves"]), seats[0])
            sent.append(("count", act(link, "count", counts={})))
            for move in state(link)["moves"][:1]:
                sent.append(("hint", act(link, "hint")))
                sent.append(("move", act(link, "move", text=move["move"])))
            sent += [("undo", act(link, "undo")), ("seat", state(link))]
        for name, data in sent:
            found.update(
                f"{kind} {name} {path}" for path in games.key_paths(data, seats=_seats(game))
            )
    return found


KEYS = {"view": view_keys, "json": json_keys, "phone": phone_keys}


def keys():
    for kind, find in KEYS.items():
        for game in GAMES:
            yield from (f"{game} {kind}:{path}" for path in sorted(find(game)))
