"""The pad gives the engine's own result, from what people could count on the table."""

import random

import pytest

from rehearsal.controller.pages.results import results_page
from rehearsal.controller.pages.review import last_finished
from rehearsal.controller.results import read_book
from rehearsal.controller.sessions.opening import resume
from rehearsal.guide.score_pad import ScorePad, read_numbers
from rehearsal_engine import ONLOOKER, RehearsalError, new_game
from rehearsal_engine.bruges.play import houses, reputation
from rehearsal_engine.bruges.play.scoring import laurel_points
from rehearsal_engine.luthier.model.goods import MONEY, PRESTIGE
from rehearsal_engine.luthier.play import measures, pit, scoring
from tests.guide.guides import guide, navigator, pack_with, typed, words


def finished(name, people, seed, **options):
    game, chance = new_game(name, people, seed, **options), random.Random(seed)
    while not game.over:
        sensible = chance.random() < 0.5
        game.play(game.rules.greedy(game) if sensible else chance.choice(game.legal_moves()))
    return game


def count_luthier(game, player):
    content = game.content
    patrons = [content.patrons[card] for card in player.completed]
    goals = [content.goals[card] for card in player.goals]
    return {
        "Score track": [player.has[PRESTIGE]],
        "First Chairs": [len(pit.held_by(game.state, player.seat))],
        "Unfinished instruments": [content.instruments[c].prestige for c in player.finishing],
        "Patrons' end bonuses": [
            each.end_prestige * measures.count(game, player, each.end_measure)
            for each in patrons
            if each.end_measure
        ],
        "Goals": [
            scoring.goal_points(each.prestige, measures.level_met(game, player, each))
            for each in goals
        ],
        "Specialists": [len(player.specialists)],
        "Money": [player.has[MONEY]],
        "Leftovers": [sum(player.has[:PRESTIGE]) - player.has[MONEY]],
    }


def count_bruges(game, player):
    cards, numbers = game.content.cards, game.content.numbers
    return {
        "Score track": [player.points],
        "Persons": [cards[card].points for card in houses.persons_of(player)],
        "Houses": [len(player.houses)],
        "Laurels": [laurel_points(game, player)],
        "Majorities": [len(set(player.majorities) - {"pets"})],
        "Canals": list(player.canals),
        "Statues": list(player.statues),
        "Reputation": [reputation.step_points(game, player.reputation)],
        "Pets": [cards[card].points for card in houses.pets_of(player)],
        "Pet majority": [numbers.pet_majority_points * ("pets" in player.majorities)],
        "Guilders": [player.guilders],
    }


def pad_for(game):
    count = count_luthier if game.name == "luthier" else count_bruges
    return ScorePad(game, game.seats, {s: count(game, p) for s, p in game.state.players.items()})


def level_the_scores(game):
    scores = game.scores()
    for seat, player in game.state.players.items():
        if game.name == "luthier":
            player.has[PRESTIGE] += max(scores.values()) - scores[seat]
        else:
            player.points += max(scores.values()) - scores[seat]


@pytest.mark.parametrize("people", [2, 3, 4])
@pytest.mark.parametrize(
    ("name", "options"), [("luthier", {}), ("bruges", {}), ("bruges", {"pets": True})]
)
def test_the_pad_agrees_with_the_engine_and_so_does_its_tie_break(name, options, people):
    broken = 0
    for seed in range(4):
        game = finished(name, people, seed, **options)
        assert (pad_for(game).totals, pad_for(game).winners) == (game.scores(), game.winners())
        level_the_scores(game)
        assert pad_for(game).tied
        assert (pad_for(game).totals, pad_for(game).winners) == (game.scores(), game.winners())
        broken += len(game.winners()) < people
    assert broken


def test_each_of_luthiers_categories_is_the_engines():
    game = finished("luthier", 4, 1)
    for seat, parts in scoring.end_points(game).items():
        assert parts.items() <= pad_for(game).parts(seat).items()


def scored(*lines, game="luthier", people=2):
    session = guide(game, people, first=0)
    nav = navigator(session)
    typed(nav, "score", *lines)
    return session, nav


def test_a_worked_example_for_four_and_its_record():
    session, nav = scored("0 30 1 1", "6 0 0 0", "3,,,", "", "5 3,,,", "", "16 0 0 0", "", people=4)
    assert session.frame().view["scores"] == {"blue": 24, "red": 30, "green": 1, "yellow": 1}
    assert "Ben has 30, Ann has 24, Cy has 1 and Di has 1. Ben wins!" in words(
        session.frame(ONLOOKER)
    )
    typed(nav, "correct", "31 30 1 1", *[""] * 7)
    (result,) = read_book().results
    assert (result.outcome, result.sides[0].score, result.save) == ("Ann won", 55, "")


def test_a_result_with_no_moves_says_so_and_is_passed_over_for_review():
    _, nav = scored("5 3", *[""] * 7)
    nav.open(results_page)
    typed(nav, "1")
    assert "no moves to review" in nav.page.blocks[0].text
    with pytest.raises(RehearsalError, match="no finished game to review"):
        last_finished()


def test_a_tie_goes_to_the_money_that_is_kept():
    session, _ = scored("40 41", "", "", "", "", "", "16 8", "")
    assert "Ben wins! A tie goes to the most money left" in words(session.frame())
    assert "That is 6 for Ann and 8 for Ben." in words(session.frame())


def test_bruges_asks_for_guilders_only_in_a_tie():
    assert scored("9 8", *[""] * 7, game="bruges")[0].finished
    session, nav = scored("9 9", *[""] * 7, game="bruges")
    assert nav.page.title == "Guilders"
    typed(nav, "2 2")
    assert "That is level too. Ann and Ben share the win." in words(session.frame())


def test_points_are_asked_for_where_our_table_is_a_stand_in_but_not_the_owners(tmp_path):
    pack = pack_with(tmp_path / "mine", "bruges", numbers="reputation: [2, 4, 6, 8, 10, 12]")
    for given, question, points in ((None, "How many points", 3), (pack, "How many steps", 6)):
        session = guide("bruges", 2, pack=given)
        session.enter_count(session.people[0], "Reputation", (3,))
        assert any(c.name == "Reputation" and question in c.question for c in session.pad.asked)
        assert session.pad.totals[session.people[0]] == points


def test_a_phone_enters_only_its_own_counts_and_the_laptop_and_tv_follow():
    session, laptop = scored()
    phone = navigator(session, "browser", "red")
    session.jump(session.stops()[-1].id)
    typed(phone, session.frame("red").offers[0]["move"])
    assert [each.label for each in phone.page.fields][:2] == ["Score track", "First Chairs"]
    phone.do(lambda: phone.page.fields[0].take("44"))
    assert [each.value for each in laptop.page.fields] == ["", "44"]
    assert [each.score for each in session.frame(ONLOOKER).scene.seats] == [0, 44]


def test_the_pad_resumes_at_its_category_with_its_counts():
    session, nav = scored("40 41", "3 4")
    nav.close()
    again = navigator(resume(session.autosave.path))
    typed(again, "")
    assert again.page.title == "Unfinished instruments"
    assert again.session.pad.totals == {"blue": 42, "red": 45}
    again.close()


@pytest.mark.parametrize("line", ["1", "1 2 3", "x 2", "-1 2", "1000 2", "1.5 2", "² 2"])
def test_a_line_that_does_not_fit_is_refused_whole(line):
    session, nav = scored()
    assert typed(nav, line).kind == "illegal"
    assert (nav.page.title, session.evening.counts) == ("Score track", {})


def test_an_empty_pad_records_no_result():
    session, _ = scored(*[""] * 8)
    assert not session.finished
    assert not read_book().results


def test_numbers_are_read_as_people_type_them():
    assert read_numbers(" 3+5, $2 ", several=True) == (3, 5, 2)
