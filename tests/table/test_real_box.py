"""Change every stand-in, and nothing that a table with the real box is sent may change."""

import re
from functools import cache

import msgspec
import pytest

from rehearsal.controller.commands import enter
from rehearsal.controller.lookup import Lookup
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.sessions.table_opening import open_table
from rehearsal.lesson import openings, speech, walk
from rehearsal.plain.telling import frame_lines, page_lines
from rehearsal.table.paper import paper
from rehearsal.table.seating import Seating
from rehearsal.web.payload import payload
from rehearsal_engine import ONLOOKER, load, new_game, rules_of
from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.content.stand_ins import cards_in
from tests.table.changed_stand_ins import all_changed, other_values, stand_ins, with_changes
from tests.table.tables import lesson, words_of

ROLLS = {1: ("3 3", "0 0"), 2: ("0 0", "1", "3 2"), 3: ("1 0", "0", "1 1"), 4: ("1 1", "5", "2 1")}
"""By the number of people. Between them they take every branch of the two performances."""
COMMANDS = ("moves", "why", "explain", "hint", "again")
WRONG = ("search strings", "take harpsichord", "buy 9 metal", "chair oboe", "pay 2 inspiration")
QUESTIONS = ("how much is tier III", "how many apprentices can I have", "what is on the dice")


def typed(session, text, seat=None):
    nav = Navigator("lines", seat=seat)
    nav.play(session)
    reply = nav.do(lambda: enter(nav, text))
    return [reply.kind, reply.text, *(page_lines(nav.page) if nav.page else ())]


def sent_now(session):
    """All that the conductor, the TV, the voice and each phone have or can ask for."""
    yield "speech", speech(session.page(ONLOOKER))
    for seat in (None, ONLOOKER, *session.people):
        frame = session.frame(seat)
        yield f"view {seat}", msgspec.json.encode(frame.view)
        yield f"payload {seat}", msgspec.json.encode(payload(session, seat))
        yield f"lines {seat}", list(frame_lines(frame, None))
        if frame.waiting == "move" and frame.progress[0] % 4 == 1:
            yield from ((text, typed(session, text, seat)) for text in (*COMMANDS, *WRONG))


def sent(people):
    session, rolls = lesson(people), iter(ROLLS[people])
    while (frame := session.frame()).waiting != "handover":
        step = session.run.walk.step
        yield from ((f"{step.id}: {what}", value) for what, value in sent_now(session))
        if frame.table.dice:
            reply = session.submit(next(rolls))
        elif step.who in session.people and session.frame(step.who).waiting == "move":
            reply = session.submit(session.frame(step.who).table.right_moves[0], step.who)
        else:
            reply = session.do()
        assert reply.kind == "done", reply
    yield from sent_now(session)
    for text in ("board all", "log", "check", f"check {session.names().popitem()[1]} 9 wood"):
        yield text, typed(session, text)
    yield "secrets", [session.secrets_for(seat) for seat in session.people]
    yield "paper", paper(session.run)
    yield "game", session


@cache
def as_built(people):
    *told, (_, session) = sent(people)
    return told, session.game


@cache
def changed(seed):
    content, made, refused = all_changed(as_built(seed)[1], seed)
    assert len(made) > 12 * len(refused) > 0
    return content


def play_with(monkeypatch, content):
    def start(*args, **options):
        return new_game(*args, **options | {"content": content})

    monkeypatch.setattr(openings, "new_game", start)


@pytest.mark.parametrize("people", ROLLS)
def test_nothing_sent_to_a_real_table_rests_on_a_stand_in(people, monkeypatch):
    before, content = as_built(people)[0], changed(people)
    play_with(monkeypatch, content)
    *after, (_, session) = sent(people)
    assert session.game.content is content
    for was, now in zip(before, after, strict=True):
        assert was == now
    assert not any("(stand-in)" in str(value) for _, value in after)


@pytest.mark.parametrize("mechanism", [True, False])
def test_only_the_mechanism_keeps_stand_ins_from_the_table(mechanism, monkeypatch):
    if not mechanism:
        off = property(lambda _: False, lambda *_: None)
        monkeypatch.setattr(walk.Walk, "real_box", off, raising=False)
    changes = [("performances", "p1", "name", "P1 Zq"), ("numbers", "", "search_fee", 9)]
    before = dict(sent_now(lesson(4, at="blue-plan-1")))
    play_with(monkeypatch, with_changes(load_content(rules_of("luthier")), changes))
    after = dict(sent_now(lesson(4, at="blue-plan-1")))
    for what in ("speech", "lines None", "view None", "payload onlooker", "payload blue"):
        assert (before[what] == after[what]) is mechanism, what


def looked_up(game, content, real_box=True):
    lookup = Lookup(rules_of(game), content, real_box=real_box)
    book, built = lookup.reference, load_content(rules_of(game))
    names = [name for card in cards_in(built) for name in (card.id, card.name)]
    return [
        book.rules,
        book.orientation(),
        [lookup.card(name) for name in names],
        [lookup.card_called(name) for name in names[::9]],
        [book.search(asked) for asked in (*QUESTIONS, *names[::9])],
    ]


def test_nor_does_what_the_table_can_look_up():
    built = as_built(4)[1].content
    assert looked_up("luthier", built) == looked_up("luthier", changed(4))
    assert looked_up("luthier", built, False) != looked_up("luthier", changed(4), False)


def test_bruges_can_be_looked_up_without_its_stand_ins():
    built = load_content(rules_of("bruges"))
    others = (
        (part, key, field, other)
        for part, key, item, field in stand_ins(built)
        for other in other_values(built, part, item, field)[:1]
    )
    assert looked_up("bruges", built) == looked_up("bruges", with_changes(built, others))


def test_cards_go_by_their_codes_and_a_made_up_rule_is_not_taught():
    said = words_of(lesson(at="green-repair").frame())
    assert "repairs R11 for 3 prestige" in said
    assert "In a repair, 2 inspiration" in said
    assert "benches" not in said
    session = lesson(at="awards")
    board = "\n".join(typed(session, "board all"))
    assert "A8: see the card" in board
    assert "As dealt" in board
    assert not re.search("Wide Circle|Baroque Guitar \\(strings\\)|Varnisher", board)
    assert "For its other values, see the card." in typed(session, "card viola")
    assert "see your rulebook" in " ".join(typed(session, "rules how much does a search cost"))


def test_a_figure_that_is_only_reported_is_flagged_to_the_conductor_alone():
    session = lesson(at="green-gift")
    assert "Only by report, so your rulebook decides" in words_of(session.frame())
    assert "by report" not in words_of(session.frame("green"))


def test_a_real_die_may_show_more_than_ours(tmp_path):
    session = lesson(at="blue-performs")
    assert session.submit("5 4").kind == "done"
    session.game.save(tmp_path / "save.json")
    *_, replayed = load(tmp_path / "save.json").replay()
    assert ("rolled", "blue", 5, 4) in replayed.log


def test_an_owners_values_show_as_real(tmp_path):
    (tmp_path / "pack.yaml").write_text("game: luthier\nname: Mine\n")
    (tmp_path / "instruments.yaml").write_text("viola: {finish: 4 animal}\n")
    (tmp_path / "numbers.yaml").write_text("search_fee: 11\n")
    session = open_table("luthier", Seating(4), seed=1, pack=tmp_path)
    session.jump("advice")
    assert "needs 4 animal" in words_of(session.frame("green"))
    board = "\n".join(typed(session, "board all"))
    assert "Finish 4 animal" in board
    assert "pay $11 if" in board


def test_bruges_is_conducted_as_a_practice_game_with_the_box_closed():
    session = open_table("bruges", Seating(1))
    session.jump("box")
    assert not session.real_box
    assert session.frame().deck == "practice deck"
    assert "move no real pieces" in words_of(session.frame())
