"""Released commands, flags, typed words, routes and keys are all still there. More may be added."""

import pytest

from rehearsal.controller.commands import read_command
from tests.released import interfaces
from tests.released.interfaces import act, request, state, table
from tests.released.record import recorded

WORDS = {
    "hint": ["hint"],
    "do": ["do", "do it", "do it for me"],
    "undo": ["undo", "back"],
    "undo anyway": ["undo anyway"],
    "explain": ["explain", "?"],
    "tour": ["tour"],
    "log": ["log"],
    "help": ["help"],
    "quit": ["quit", "exit"],
}
WORDS_WITH_TEXT = {
    "moves": ["moves"],
    "why": ["why"],
    "board": ["board", "look"],
    "card": ["card"],
    "differs": ["differs"],
    "rules": ["rules", "rule"],
    "jump": ["jump"],
    "try": ["try", "what if"],
}


def test_commands_and_flags():
    assert not sorted(set(recorded("flags")) - set(interfaces.flags()))


def test_typed_words():
    """The transcripts in test_plain.py type these, and the words of the other activities."""
    for name, words in (WORDS | WORDS_WITH_TEXT).items():
        for word in words:
            assert read_command(word.upper()) == (name, "")
            assert name in WORDS or read_command(f"{word} Salon") == (name, "Salon")


@pytest.mark.parametrize("game", interfaces.GAMES)
@pytest.mark.parametrize("kind", interfaces.KEYS)
def test_keys(kind, game):
    lines = (line.split(":", 1) for line in recorded("keys"))
    released = {path for section, path in lines if section == f"{game} {kind}"}
    assert released
    assert not sorted(released - interfaces.KEYS[kind](game))


def test_routes_and_their_requests():
    with table("--names", "Anna,Ben", "--seed", 1, "--free") as (tv, *seats):
        for link in (tv, *seats):
            for route, kind in (("", "text/html"), ("/events", "text/event-stream")):
                with request(link + route) as reply:
                    assert (reply.status, reply.headers.get_content_type()) == (200, kind)
        link = next(each for each in seats if state(each)["moves"])
        before = state(link)
        refused = [
            (f"{tv}/s/{'x' * 22}", None, 404),
            (f"{link}/act", {"do": "dance", "stamp": before["stamp"]}, 400),
            (f"{link}/act", {"do": "move"}, 400),
            (f"{link}/act", {"do": "count", "stamp": "", "counts": {"money": -1}}, 400),
        ]
        for address, body, status in refused:
            with request(address, body) as reply:
                assert reply.status == status
        move = before["moves"][0]["move"]
        assert act(link, "move", text=move, stamp="old")["kind"] == "stale"
        assert act(link, "move", text=move)["kind"] == "done"
        assert state(link)["stamp"] != before["stamp"]
