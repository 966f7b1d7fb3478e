import pytest

from rehearsal_engine.bruges.companion.script import TAKE_TURN
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.companions import new_companion
from rehearsal_engine.core.companion import BadAnswer, Memory, Talk
from rehearsal_engine.core.companion.talk import Waiting
from tests.engine.bruges.companion.count_answers import a_round, beside
from tests.engine.bruges.companion.onlooker import side_of
from tests.engine.bruges.companion.test_companion import said
from tests.engine.core.content.packs import write


@pytest.mark.parametrize("seed", range(16))
def test_it_decides_as_the_engines_automa_did(seed):
    variants = {"inn": seed & 2 > 0, "balanced_draws": seed & 4 > 0, "pets": seed & 8 > 0}
    onlooker = beside("quick", seed, 1 + seed % 3, **variants)
    onlooker.finish()
    seen = onlooker.seen
    assert not seen.pauses
    assert onlooker.drawn == len(seen.draws)
    assert onlooker.picks == sum(action != "recruit" for _, _, action, _ in seen.plays)
    onlooker.same_side(side_of(seen.game.state.players[AI]))
    assert f"scores {seen.game.scores()[AI]} points" in said(onlooker.session)


def test_a_first_game_takes_at_most_eight_answers_and_forty_keys_a_round():
    answers, keys = a_round("quick", 10)
    assert answers <= 8
    assert keys <= 40


def test_full_is_the_default():
    assert new_companion("bruges").state.mode == "full"


@pytest.fixture
def about_to_recruit(tmp_path):
    """It has 5 guilders and an empty house, and its second turn is next."""
    trees = "".join(f"scenario-{n}: {{steps: house; recruit; guilders}}\n" for n in range(1, 7))
    session = new_companion("bruges", 1, pack=write(tmp_path, {"trees.yaml": trees}), mode="quick")
    session.answer("43343")
    assert "take blue or red, else brown, purple or yellow" in said(session)
    session.answer(TAKE_TURN)
    assert "least valuable card (brown, purple or yellow, else blue or red)" in said(session)
    return session


@pytest.mark.parametrize(
    "typed",
    [["a 6 guilders"], ["Arrow, take 6 guilders."], ["arrow", "6 guilders"], ["the alchemist"]],
)
def test_a_recruit_is_described_as_people_type_it(about_to_recruit, typed):
    for text in ("3", *typed):
        about_to_recruit.answer(text)
    assert about_to_recruit.summary()[0].lines[0] == "5 points, 8 guilders"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["6"], "cannot pay 6"),
        (["4"], "No card costs 4"),
        ([""], "Type the price"),
        (["3", "Glover"], "Start with the card's icon"),
        (["3", "pet"], "Start with the card's icon"),
        (["3", "arrow win ties"], "needs the infinity icon"),
        (["n", "6"], "No die shows 6"),
    ],
)
def test_an_answer_that_cannot_be_right_is_refused(about_to_recruit, typed, cause):
    for text in typed[:-1]:
        about_to_recruit.answer(text)
    with pytest.raises(BadAnswer, match=cause):
        about_to_recruit.answer(typed[-1])


def test_a_correction_can_come_before_a_turn_that_opens_with_a_question(about_to_recruit):
    for text in ("correct", "guilders", "9"):
        about_to_recruit.answer(text)
    assert "turn 2 of 4" in about_to_recruit.question.text
    assert "up to the 9 that" in about_to_recruit.question.text


@pytest.mark.parametrize(
    ("marker", "answer", "guilders", "asked"),
    [(102, "3", 9, "up to the 9 that"), (103, "4", 7, "up to the 7 that")],
)
def test_a_number_set_during_the_pause_decides_the_turn(
    about_to_recruit, marker, answer, guilders, asked
):
    session = about_to_recruit
    session.state.position.marker = marker

    def answers():
        session.state.position.players[AI].guilders = guilders
        yield answer

    talk = Talk(Memory(session.content, {}, ()), answers(), ())
    with pytest.raises(Waiting) as waiting:
        session.companion.step(session.state, session.content, talk)
    assert asked in waiting.value.question.text
