"""“Your second round” and “First strategy”, on other lines than the app's."""

import pytest

from rehearsal.lesson import LessonRun, Verdict, auto_play, find_lesson, pages
from rehearsal.lesson.auto import along, at_random, every_branch
from rehearsal.lesson.walk import Walk

REHEARSAL, SECOND = find_lesson("luthier"), find_lesson("luthier", "second-round")
AIMS = ("guild", "repair", "award")


def after(built):
    return Walk.begin(SECOND, ["blue"], built=built)


def dealt(seed):
    *_, end = along(Walk.begin(REHEARSAL, REHEARSAL.playable, seed=seed))
    return end.game


def aiming(walk, aim):
    while walk.step.id != "aim":
        walk.advance()
    walk.choose(aim)
    walk.advance()
    return LessonRun(walk, False, None)


def by_hand(run):
    """The app's line, typed by the learner."""
    while not run.walk.last:
        if question := run.question:
            run.play(question.right[0].text)
        elif run.walk.plan:
            run.play(run.walk.plan[0])
        else:
            run.next()
    return run


def play(run, moves):
    for move in moves.split("; "):
        assert run.play(move).verdict is Verdict.RIGHT, move
    return " ".join(run.page().notes)


def ends_at_random(start, seed):
    for walk in at_random(start, seed):
        assert " nothing" not in " ".join(pages.notes(walk))
        if not walk.begun:
            pages.build_page(walk, "blue")
    return walk.last


def test_the_second_round_can_be_played_from_every_roll_of_the_rehearsal():
    walks = every_branch(Walk.begin(REHEARSAL, REHEARSAL.playable, seed=0))
    ends = {str(walk.game.holdings("blue")): walk.game for walk in walks if walk.last}
    assert len(ends) > 2
    for seed, built in enumerate(ends.values()):
        assert ends_at_random(after(built), seed)
        for aim in AIMS:
            assert "no" not in by_hand(aiming(after(built), aim)).walk.outcomes.values()


@pytest.mark.parametrize("seed", range(1, 9))
def test_on_any_deal_two_plans_meet_every_goal_and_no_line_is_a_dead_end(seed):
    built = dealt(seed)
    ends = [by_hand(aiming(after(built), aim)).walk for aim in AIMS]
    assert sum("no" not in end.outcomes.values() for end in ends) >= 2
    assert all(end.game.state.players["blue"].completed for end in ends)
    assert ends_at_random(after(built), seed)


@pytest.mark.parametrize("aim", AIMS)
def test_each_plan_can_earn_full_marks(aim):
    run = LessonRun.start(SECOND)
    while run.walk.step.id != "aim":
        run.play(run.question.right[0].text if run.question else run.walk.plan[0])
    run.play(run.question.options[AIMS.index(aim)].text)
    assert by_hand(run).marks == (4, 4)
    assert run.walk.outcomes[f"play-{aim}"] == "yes"


def test_the_notes_warn_while_there_is_time():
    run = aiming(after(auto_play(REHEARSAL)), "award")
    assert "still needs a worker" in play(run, "place 1 balcony; place 5 roughing")
    assert "you cannot claim one" in play(run, "place 3 finishing")
    assert "You are 2 animal short" in play(run, "market; sell 2 animal")


def test_a_round_without_finishing_brings_another_chance():
    run = aiming(after(auto_play(REHEARSAL)), "guild")
    play(run, "place 1 roughing; place 3 roughing; place 5 roughing")
    assert run.page().feedback.title == "Goal missed"
    while run.walk.step.id != "again":
        run.do()
    assert by_hand(run).walk.outcomes["again"] == "yes"


@pytest.mark.parametrize(
    ("step", "moves", "met"),
    [
        ("gather", "open roughing", "no"),
        ("gather", "market; sell 1 metal; buy 1 wood; done; open roughing; rough violin", "yes"),
        ("chairs", "open repair; repair r2; chair violin-1", "no"),
        ("chairs", "open repair; repair r2; chair lute", "no"),
        ("chairs", "open repair; repair r2; chair double-bass", "yes"),
        ("apprentices", "place 3 finishing; place 1+1 guild", "no"),
        ("apprentices", "place 1 salon; place 3+1 finishing", "yes"),
        ("patron", "open guild; take double-bass", "no"),
        ("patron", "open guild; take piccolo", "yes"),
        ("award", "open balcony; claim a3 1", "no"),
        ("award", "open repair; repair r4; chair lute; open balcony; claim a3 1", "no"),
        ("award", "open repair; repair r4; chair viola; open balcony; claim a3 2", "yes"),
    ],
)
def test_each_habit_is_marked_by_what_the_learner_does(step, moves, met):
    run = LessonRun.start(find_lesson("luthier", "strategy"))
    run.jump(step)
    play(run, moves)
    assert run.walk.outcomes[step] == met
