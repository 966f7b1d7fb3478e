"""Luthier's companion, answered from engine games played with other values than our stand-ins."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from rehearsal_engine import SetupError, new_game
from rehearsal_engine.companions import companion_of, load_companion, new_companion
from rehearsal_engine.core.companion import BadAnswer, Conversation, Memory, Talk
from rehearsal_engine.core.companion.talk import Waiting
from rehearsal_engine.luthier.companion import reading
from rehearsal_engine.luthier.companion.access import CompanionAccess
from rehearsal_engine.luthier.companion.instructions import Instructor
from rehearsal_engine.luthier.companion.names import Names
from rehearsal_engine.luthier.model.vocabulary import ERAS
from rehearsal_engine.luthier.play.solo import choosing, scoring
from rehearsal_engine.luthier.play.solo.access import Crowd
from tests.engine.luthier.companion.real_box import POSITIONS, BriefOwner, Owner, other_box

OPTIONS = [{}, {"difficulty": "first-game"}, {"difficulty": "hard"}, {"extra_goals": 1}]


@cache
def built_in():
    return new_game("luthier", 1, 0).content


def play(session, owner, until=""):
    """Answer to the end, or to a question. Returns the instructions and the questions."""
    said, questions = list(session.instructions), []
    while not session.over and not (until and until in session.question.text):
        questions.append(session.question)
        session.answer(owner.answer(session))
        said += session.instructions
    return said, questions


def engine_instructions(owner):
    """What the engine's AI did, worded as instructions."""
    awards = dict(zip(owner.game.state.awards, POSITIONS, strict=True))
    instructor = Instructor(lambda c: f"the {awards[c]} award" if c in awards else owner.name(c))
    found, made = [], ""
    for event in owner.game.log:
        if event[0] == "ai_make":
            made = event[2]
        if event[0] == "ai_chair" and event[3:5] == ("instrument", "only"):
            event = (*event[:2], made, *event[3:])
        if event[0].startswith("ai_") and event[0] not in ("ai_guild", "ai_draw"):
            told = instructor.tell(event)
            found.append((told.text, told.why, told.rule))
    return found


@pytest.mark.parametrize("seed", range(24))
def test_it_decides_as_the_engine_did(seed):
    options = OPTIONS[seed // 2 % 4]
    owner = (BriefOwner if seed % 3 else Owner)(other_box(built_in(), seed), seed, **options)
    session = new_companion("luthier", seed, **options)
    said, _ = play(session, owner)
    expected = engine_instructions(owner)
    assert [each for each in said if each in expected] == expected
    assert session.state.result == scoring.breakdown(owner.game)
    assert ("You win" in said[-1].text) == (owner.game.winners() == [owner.seat])
    firsts = [event[3] == "ai" for event in owner.game.log if event[0] == "round"]
    assert ["AI" in each.text for each in said if each.rule == "turn-order"] == firsts


def test_a_value_is_asked_once_and_remembered_in_later_games(tmp_path):
    box = other_box(built_in(), 1)
    asked = []
    for _ in range(2):
        session = new_companion("luthier", 4, notebooks=tmp_path)
        _, questions = play(session, Owner(box, 4))
        session.save(tmp_path / "game.json")
        asked.append([each.text for each in questions if each.kind != "continue"])
    first, second = asked
    about_cards = [text for text in first if text not in second]
    assert len(about_cards) == len(set(about_cards)) > 20
    assert not [
        text
        for text in second
        if text.startswith(("What", "Which tracker", "Which chairs")) and "your" not in text
    ]


def test_a_pack_of_the_owners_values_leaves_only_questions_about_the_table():
    box = other_box(built_in(), 2)
    parts = ("patrons", "instruments", "performances", "repairs", "pit", "ai_actions", "ai_guilds")
    decks = {
        part: {k: replace(c, owner=c.__struct_fields__) for k, c in getattr(box, part).items()}
        for part in parts
    }
    pack = replace(box, **decks, solo=replace(box.solo, owner=("goals_track",)))
    session, owner = Conversation.start(companion_of("luthier"), pack, 6), Owner(box, 6)
    play(session, owner)
    assert session.notes() == []
    assert session.state.result == scoring.breakdown(owner.game)


def test_a_game_resumes_and_undoes_all_the_way(tmp_path):
    owner, session = Owner(other_box(built_in(), 3), 3), new_companion("luthier", 3)
    screens = []
    while not session.over:
        screens.append((session.question, session.instructions, session.summary()))
        session.answer(owner.answer(session))
        if len(screens) % 20 == 0 or session.over:
            session.save(tmp_path / "game.json")
            session = load_companion(tmp_path / "game.json")
    assert session.state.result == scoring.breakdown(owner.game)
    for screen in reversed(screens):
        assert session.undo()
        assert (session.question, session.instructions, session.summary()) == screen
    assert session.notes() == []


def test_the_summary_hides_the_deck_and_face_down_workers():
    session = new_companion("luthier", 2)
    play(session, Owner(built_in(), 2), until="Your turn: place")
    shown, rival = session.summary(), session.state.rival
    rival.deck, rival.stack = rival.deck[::-1], rival.stack[::-1]
    session.state.placed = dict.fromkeys(session.state.placed, 9)
    assert session.summary() == shown != []


def test_a_searched_card_of_the_wrong_family_is_refused():
    session = new_companion("luthier", 0)
    for text in ("Mirecourt", "no", "caccini"):
        session.answer(text)
    with pytest.raises(BadAnswer, match="Violin as Strings, not Winds"):
        session.answer("violin")


def test_the_pits_layout_suggests_no_rare_chair():
    talk = Talk(Memory(built_in(), {}, []), (), ())
    with pytest.raises(Waiting) as waiting:
        CompanionAccess(new_companion("luthier", 0).state, built_in(), talk).chairs("repair", "r15")
    suggested = waiting.value.question.choices
    assert "Clarinet" in suggested and "Rare Winds" not in suggested


def test_a_steal_is_asked_about_only_where_the_tokens_could_be_tied():
    memory = Memory(built_in(), {}, [("layout/Winds/chairs", "Oboe; Horn; Fife; Shawm")])
    session = new_companion("luthier", 0)

    def seat(*given):
        talk = Talk(memory, given, ())
        choosing.seat_token(CompanionAccess(session.state, built_in(), talk), "repair", "r15")
        return talk.said[-1]

    with pytest.raises(Waiting) as waiting:
        seat("1 2 i ii")
    assert waiting.value.question.choices == ("Horn", "Shawm")
    assert "Shawm chair, as First Chair" in seat("1 2 i ii", "shawm").text
    assert "Oboe chair." in seat("1 2 i ii", "none").text


@pytest.mark.parametrize("seed", range(4))
def test_any_answers_are_either_refused_or_lead_to_a_final_score(seed):
    rng = random.Random(seed)
    pieces = [
        "",
        "none",
        "0",
        "1",
        "2",
        "3",
        "12",
        "i",
        "b",
        "c",
        "r",
        "s",
        "w",
        "p",
        "k",
        "l",
        "m",
    ]
    pieces += ["+g", "-s", "Violin", "Chopin,", "[/b]", "a/b,", "\x1b", "²", "or", ",", "r 7"]
    lists = ["b c r", "s w p k", "l m r", "5 1 9 2"]
    session = new_companion("luthier", seed)
    for _ in range(20_000):
        size = rng.choice((1, 1, 2, 3))
        text = " ".join(rng.choices(pieces + lists, k=size))
        before = session.question
        try:
            session.answer(text)
        except BadAnswer:
            assert session.question == before
        assert all(line.isprintable() for section in session.summary() for line in section.lines)
        if session.over:
            break
    assert session.over


def test_extra_goals_cannot_be_negative():
    with pytest.raises(SetupError, match="0 or more"):
        new_companion("luthier", extra_goals=-1)


def names(part):
    return Names(built_in(), Memory(built_in(), {}, []), part)


@pytest.mark.parametrize(
    ("part", "text", "cards"),
    [
        ("performances", "P7, p 12 and 05; #31", ["p7", "p12", "p5", "p31"]),
        ("patrons", "CHOPIN van swieten Ludwig II", ["chopin", "van-swieten", "ludwig-ii"]),
        ("patrons", "La Guerre, Countess [b]Thun,", ["la-guerre", "Countess [b]Thun"]),
        ("instruments", "violin violin", ["violin", "violin"]),
    ],
)
def test_rows_read_as_people_type_them(part, text, cards):
    assert names(part).many(text) == cards


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (reading.needs, "Baroque/strings and W", ["baroque or strings", "winds"]),
        (reading.needs, "None", []),
        (reading.icons, "−2 Perform, +2 salon +g", (["perform"], ["salon", "salon", "guild"])),
        (reading.levels, "7, 0 PP / 11, 2PP", (7, 0, 11, 2)),
        (lambda text: reading.crowds(text, "abc"), "0, 2 II", [(0, 0), (0, 2), Crowd(2, 0)]),
        (lambda text: reading.ranking(text, ERAS), "c > r > b", [*ERAS[1:], ERAS[0]]),
    ],
)
def test_values_read_as_people_type_them(read, text, value):
    assert read(text) == value


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (lambda text: names("repairs").many(text), "P7", "such as R7"),
        (lambda text: names("repairs").many(text), "7 r7", "R7 is there twice"),
        (lambda text: names("patrons").many(text), "Chopin Unheard", "comma"),
        (lambda text: names("patrons").one(text), "", "Type the name"),
        (lambda text: names("patrons").one(text), "Chopin, Caccini", "just one"),
        (reading.needs, "strings winds", "unclear"),
        (reading.needs, "", "or “none”"),
        (reading.trackers, "", "or type “none”"),
        (reading.icons, "perform +salon", "before every icon"),
        (reading.icons, "-1 perform", "always 2"),
        (reading.levels, "11 2 7 0", "middle first"),
        (reading.levels, "7 11", "four numbers"),
        (lambda text: reading.crowds(text, ["Lute", "Cello"]), "1", "2 values, for Lute and Cello"),
        (lambda text: reading.ranking(text, ERAS), "c c b", "once"),
    ],
)
def test_an_unclear_answer_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(BadAnswer, match=cause):
        read(text)
