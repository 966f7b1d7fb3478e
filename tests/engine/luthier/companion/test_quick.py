"""Quick mode, played by an owner who follows its sentences on the engine's own games."""

import pytest

from rehearsal_engine.companions import load_companion, new_companion
from rehearsal_engine.core.companion import BadAnswer
from rehearsal_engine.luthier.companion import reading
from rehearsal_engine.luthier.companion.instructions import card_priority
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES
from rehearsal_engine.luthier.play.solo import scoring
from rehearsal_engine.luthier.play.solo.choosing import Priorities
from tests.engine.luthier.companion.quick_owner import QuickOwner
from tests.engine.luthier.companion.real_box import other_box
from tests.engine.luthier.companion.test_companion import OPTIONS, built_in, play

SETUP = ("s b/w 7", "5", "Cremona", "bcr", "swpk", "ggr")


def quick(*given):
    session = new_companion("luthier", 1, mode="quick")
    for text in (*SETUP, *given):
        session.answer(text)
    return session


@pytest.mark.parametrize("seed", range(24))
def test_its_sentences_lead_to_the_engines_cards_chairs_and_score(seed):
    options = OPTIONS[seed // 2 % 4]
    owner = QuickOwner(other_box(built_in(), seed), seed, **options)
    session = new_companion("luthier", seed + 1, mode="quick", **options)
    play(session, owner)
    assert owner.cards_picked == sum(act.location != "balcony" for act in owner.acts) > 0
    assert not owner.tokens_placed
    ours, engines = session.state.rival, owner.game.state.rival
    assert (ours.tracker, ours.cards, ours.goals) == (engines.tracker, engines.cards, engines.goals)
    assert session.state.result == scoring.breakdown(owner.game)


def test_a_game_resumes_and_undoes_all_the_way(tmp_path):
    owner = QuickOwner(other_box(built_in(), 3), 3)
    session, screens = new_companion("luthier", 3, mode="quick"), []
    while not session.over:
        screens.append((session.question, session.instructions, session.summary()))
        session.answer(owner.answer(session))
        if len(screens) % 10 == 0:
            session.save(tmp_path / "game.json")
            session = load_companion(tmp_path / "game.json")
    for screen in reversed(screens):
        assert session.undo()
        assert (session.question, session.instructions, session.summary()) == screen


def test_the_player_may_open_a_later_location_first():
    session = quick("grs")
    assert "opens Guild, then Repair, then Salon" in session.instructions[0].text
    with pytest.raises(BadAnswer, match="not one of these: repair, salon"):
        session.answer("open perform")
    session.answer("open repair")
    with pytest.raises(BadAnswer, match="no repair worth over 2"):
        session.answer("w 3")
    session.answer("winds, 2 prestige")
    assert session.state.rival.prestige == 2
    assert session.instructions[-1].text.startswith("When Guild")


@pytest.mark.parametrize(
    ("location", "wanted", "ranking", "sentence"),
    [
        (
            "salon",
            Priorities(None, [("", ["strings"])], False, "era"),
            ERAS,
            "a patron who wants Strings, if there is one: Baroque; else Classical; else Romantic.",
        ),
        (
            "perform",
            Priorities(None, [("a", ["romantic"])], True, "era"),
            ERAS,
            "a performance: Romantic; else the deck's first Romantic; "
            "else Baroque; else Classical.",
        ),
    ],
)
def test_a_priority_is_one_sentence(location, wanted, ranking, sentence):
    assert card_priority(location, wanted, ranking) == f"It takes {sentence}"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("s b/w 7", ["strings", "baroque or winds", "7"]),
        (
            "Strings, Baroque or Winds and keyboard, 10 PP",
            ["strings", "baroque or winds; keyboard", "10"],
        ),
        ("w none 3", ["winds", "", "3"]),
        ("k3", ["keyboard", "", "3"]),
        ("s or w + k, c 9", ["strings or winds and keyboard", "classical", "9"]),
    ],
)
def test_a_patron_reads_as_people_type_it(text, values):
    assert list(reading.patron(text).values()) == values


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (reading.patron, "s b", "one number"),
        (reading.patron, "7", "primary requirement"),
        (reading.patron, "Chopin 7", "not one of these"),
        (lambda text: reading.tag_and_prestige(text, FAMILIES), "4", "Give one of"),
        (lambda text: reading.workers(text, "ab", (1, 2, 3)), "11", "Each went to one place"),
        (lambda text: reading.workers(text, "ab", (1, 2, 3)), "1 4", "1, 2 and 3"),
        (lambda text: reading.workers(text, "ab", (1, 2, 3)), "1 2 -s+p", "not a number"),
        (quick, "ssp", "3 different cards"),
    ],
)
def test_an_unclear_answer_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(BadAnswer, match=cause):
        read(text)
