import pytest

from rehearsal.lesson import LessonRun, find_lesson
from tests.lesson.walking import start


@pytest.mark.parametrize(
    ("step", "said", "move"),
    [
        ("blue-plan-1", "send 5 to perform with an apprentice", "place 5+1 perform"),
        ("blue-rough", "rough out the cello", "rough cello"),
        ("blue-market", "buy three animal", "buy 3 animal"),
    ],
)
def test_the_rehearsal_takes_moves_as_they_are_said(step, said, move):
    run = start(at=step)
    assert run.play(said).right
    assert run.game.moves[-1] == move


@pytest.mark.parametrize("said", ["rough out the viola", "don't rough out the cello"])
def test_the_way_is_not_opened_for_a_move_that_would_not_follow(said):
    run = start(at="blue-rough")
    before = run.game.moves[:]
    assert not run.play(said).right
    assert run.game.moves == before


@pytest.mark.parametrize(
    ("step", "said", "move"),
    [("reputation", "pay", "advance"), ("recruit", "hire the coachman", "recruit coachman")],
)
def test_so_does_the_first_round_of_bruges(step, said, move):
    run = LessonRun.start(find_lesson("bruges", "first-round"), seed=1)
    run.jump(step)
    answer = run.play(said)
    assert (answer.right, answer.move) == (True, move)
