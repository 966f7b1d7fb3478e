"""How the Automa uses its persons, and what it gives up."""

import pytest

from rehearsal_engine.bruges.model.state import House
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.bruges.play.scoring import final_parts
from rehearsal_engine.core.state import Task
from tests.engine.bruges.positions import PIPS, Position, spare, workers


def with_persons(*persons, spare=5):
    at = Position()
    at.ai.hand, at.ai.workers = at.cards("red", "red", "red"), workers(spare)
    at.lodge(at.ai, *persons)
    return at


def used(at):
    return [event[0] for event in at.events("use")]


def strike(at, colour):
    at.ai.threats[colour] = 2
    at.effect(at.bear, at.card(effect=f"rivals take a {colour} threat"))


def test_it_uses_its_persons_before_its_first_action_earliest_first():
    at = with_persons("alchemist", "accountant")
    at.effect(at.bear, at.card(effect="rivals lose a person"))
    at.lodge(at.ai, "poet", "queen")
    at.ai.guilders = 0
    at.automa_opens("canal")
    assert used(at) == ["accountant", "poet", "queen"]
    assert (at.ai.canals, at.ai.points) == ((1, 0), 7)


def test_it_uses_no_person_on_later_turns():
    at = with_persons("accountant")
    at.automa_does("canal")
    assert used(at) == []


def test_it_uses_its_persons_again_in_the_next_round():
    at = with_persons("accountant", "poet")
    at.automa_opens("canal")
    at.run(Task("end-round"))
    at.state.dice = dict(PIPS)
    at.automa_opens("canal")
    assert used(at) == ["accountant", "poet"]


def test_workers_of_any_colour_rest_on_the_leftmost_cards_while_they_last():
    persons = ("poet", "clerk", "squire", "cellarer", "cloth-trader")
    at = with_persons(*persons, spare=3)
    at.automa_opens("canal")
    assert (used(at), spare(at.ai)) == (list(persons[:3]), 0)
    assert at.ai.resting == tuple((card, "blue") for card in persons[:3])


def test_resting_workers_come_back_once_in_phase_four():
    at = with_persons("poet", "clerk")
    at.automa_opens("canal")
    at.run(Task("end-round"))
    assert (spare(at.ai), at.ai.resting, at.events("workers-back")) == (5, (), [(2,)])


@pytest.mark.parametrize("person", ["charcoal-burner", "jailer"])
def test_a_worker_goes_on_a_card_that_brings_nothing(person):
    at = with_persons(person)
    at.automa_opens("canal")
    assert (spare(at.ai), at.ai.resting) == (4, ((person, "blue"),))


def test_an_extra_card_is_the_next_action_of_the_scenario():
    at = with_persons("coachman")
    at.automa_opens("canal", "house", "guilders")
    assert (at.events("walk"), len(at.ai.hand)) == ([(101,), (102,)], 1)


def test_a_card_that_returns_one_threat_returns_one_by_the_usual_priority():
    at = Position()
    at.ai.threats |= {"blue": 1, "brown": 2, "yellow": 2}
    at.effect(at.ai, "jailer")
    assert at.ai.threats == {"blue": 1, "brown": 2, "purple": 0, "red": 0, "yellow": 1}


def test_the_actor_is_used_only_for_a_person_still_unused():
    at = with_persons("actor", "poet", spare=2)
    at.automa_opens("canal")
    assert (used(at), spare(at.ai), at.ai.points) == (["actor", "poet"], 1, 6)
    at = with_persons("poet", "actor", spare=2)
    at.automa_opens("canal")
    assert (used(at), spare(at.ai)) == (["poet"], 1)


def test_the_actor_plays_the_earliest_person_still_unused():
    at = with_persons("actor", "poet", "clerk", spare=1)
    at.automa_opens("canal")
    assert used(at) == ["actor", "poet"]


def test_a_card_that_loses_its_worker_stays_used():
    at = with_persons("poet", spare=1)
    at.automa_opens("canal")
    at.effect(at.bear, "kidnapper")
    assert at.ai.resting == ()
    at.build(at.ai, "red")
    at.ai.hand, at.ai.workers = ("actor",), workers(1)
    at.automa_does("recruit")
    assert (used(at), at.ai.lodgers) == ([], ("poet", "actor"))


def test_the_architect_builds_beside_an_empty_house():
    at = Position()
    at.build(at.ai, "red", "red")
    at.ai.hand, at.ai.guilders = ("architect",), 6
    at.automa_does("recruit")
    assert [house.person for house in at.ai.houses] == ["architect", "", "", ""]


def test_the_beggar_takes_spare_workers_at_random():
    taken = set()
    for seed in range(8):
        at = Position()
        at.state.chance.seed = seed
        at.effect(at.bear, "beggar")
        assert (spare(at.ai), spare(at.bear)) == (3, 7)
        taken.add(tuple(at.ai.workers.values()))
    assert len(taken) > 2


def test_the_beggar_and_a_flood_leave_resting_workers():
    at = with_persons("poet", spare=2)
    at.automa_opens("canal")
    at.effect(at.bear, "beggar")
    assert (spare(at.bear), spare(at.ai), len(at.ai.resting)) == (6, 0, 1)
    at.ai.workers = workers(2)
    strike(at, "blue")
    assert (spare(at.ai), len(at.ai.resting)) == (0, 1)


def test_the_jester_joins_the_groups_that_score_most():
    at = Position()
    worth = {"artist": 1, "church": 3, "merchant": 2, "noble": 5}
    for group, points in worth.items():
        at.lodge(
            at.ai, at.card(icon="laurel", effect=f"{points} points per {group}", group="scholar")
        )
    at.lodge(at.ai, "jester")
    assert final_parts(at.game, at.ai)["laurels"] == 5 + 3


@pytest.mark.parametrize(("guilders", "paid"), [(8, 5), (3, 3)])
def test_the_physician_gets_as_many_guilders_as_possible(guilders, paid):
    at = Position()
    at.ai.guilders = guilders
    at.effect(at.ai, "physician")
    assert (at.ai.guilders, at.ai.points) == (guilders - paid, 5 + paid)


def test_the_scholar_changes_nothing_for_it():
    results = []
    for person in ("scholar", "king"):
        at = with_persons(person)
        at.ai.threats["blue"] = 2
        results.append(at.automa_opens("threat").holdings(AI))
    assert results[0] == results[1]
    assert results[0]["threats"] == 0


def test_the_vandal_takes_its_newest_empty_house():
    at = with_persons("poet", "alchemist", "page", "queen")
    for _ in range(2):
        at.effect(at.bear, "assassin")
    poet, older, _, queen = at.ai.houses
    at.effect(at.bear, "vandal")
    assert at.ai.houses == (poet, older, queen)


def test_the_vandal_takes_a_house_with_nobody_in_it_before_one_with_a_pet():
    at = Position(pets=True)
    at.build(at.ai, "red", "yellow")
    at.ai.houses = (at.ai.houses[0], with_pet := House(at.ai.houses[1].card, pet="hen"))
    at.ai.lodgers = ("hen",)
    at.effect(at.bear, "vandal")
    assert at.ai.houses == (with_pet,)


def test_with_no_empty_house_the_vandal_takes_that_of_the_person_it_would_remove():
    at = with_persons("queen", "alchemist", "king")
    at.effect(at.bear, "vandal")
    assert (at.ai.lodgers, len(at.ai.houses), at.ai.hand[-1]) == (("queen", "king"), 2, "alchemist")


@pytest.mark.parametrize("cause", ["plague", "assassin"])
@pytest.mark.parametrize(
    ("row", "lost"),
    [
        ([("yellow", 12, "arrow"), ("blue", 0, "worker")], 0),
        ([("yellow", 3, "worker"), ("blue", 6, "worker")], 0),
        ([("blue", 3, "worker"), ("yellow", 3, "worker"), ("red", 6, "worker")], 1),
    ],
    ids=["icon", "points", "rightmost"],
)
def test_whom_it_removes(cause, row, lost):
    at = Position()
    persons = at.lodge(at.ai, *(at.card(*values) for values in row))
    strike(at, "brown") if cause == "plague" else at.effect(at.bear, "assassin")
    assert at.state.discards == (persons[lost],)
    assert at.game.view("bear")["table"]["players"][AI]["houses"][lost]["person"] == ""


@pytest.mark.parametrize(
    ("with_pet", "alone", "lost"),
    [(("arrow", 0), ("arrow", 12), 1), (("worker", 6), ("worker", 9), 1)],
    ids=["the better icon", "the added points"],
)
@pytest.mark.parametrize("harm", ["assassin", "vandal"])
def test_a_pet_raises_the_value_of_its_house(with_pet, alone, lost, harm):
    at = Position(pets=True)
    if harm == "assassin":
        at.pets_follow_persons()
    persons = at.lodge(at.ai, *(at.card("red", price, icon) for icon, price in (with_pet, alone)))
    at.lodge(at.ai, "donkey")
    at.effect(at.bear, harm)
    assert at.ai.lodgers == (persons[1 - lost], "donkey")


@pytest.mark.parametrize(
    ("before", "after"), [((3, 1), (3, 0)), ((1, 3), (0, 3)), ((0, 3), (0, 2)), ((2, 5), (2, 4))]
)
def test_it_shortens_the_shorter_canal_unless_one_is_complete(before, after):
    at = Position()
    at.ai.canals = before
    at.effect(at.bear, "troublemaker")
    assert at.ai.canals == after


def test_a_mended_canal_brings_no_second_statue():
    at = with_persons()
    at.ai.canals, at.ai.guilders = (4, 0), 10
    at.automa_does("canal")
    at.effect(at.bear, "troublemaker")
    at.automa_does("canal")
    assert (at.ai.canals, at.ai.statues) == ((5, 0), (7,))


def test_fire_takes_a_canal_token_before_a_house():
    at = Position()
    at.build(at.ai, "red")
    at.ai.canals = (1, 0)
    strike(at, "red")
    assert (at.ai.canals, len(at.ai.houses)) == ((0, 0), 1)
    strike(at, "red")
    assert at.ai.houses == ()


def test_plague_comes_before_fire():
    at = with_persons("poet")
    at.ai.threats |= {"red": 2, "brown": 2}
    at.roll(red=5, brown=5)
    assert (at.state.discards, at.ai.houses) == (("poet",), ())


def test_the_bricklayer_builds_beside_an_empty_house():
    at = Position()
    at.lodge(at.ai, "bricklayer")
    at.build(at.ai, "red")
    at.ai.hand = at.cards("blue")
    at.automa_opens("guilders")
    assert [house.person for house in at.ai.houses] == ["bricklayer", "", ""]


@pytest.mark.parametrize(("workers_held", "resting", "guilders"), [(1, 1, 7), (0, 0, 5)])
def test_a_worker_icon_with_no_colour_still_takes_a_worker(workers_held, resting, guilders):
    at = Position()
    at.lodge(at.ai, at.card(icon="worker", effect="2 guilders", worker=None))
    at.ai.workers = workers(workers_held)
    at.automa_opens("house")
    assert (len(at.ai.resting), at.ai.guilders) == (resting, guilders)


def test_its_actor_plays_a_worker_icon_with_no_colour():
    at = Position()
    at.lodge(at.ai, "actor", at.card(icon="worker", effect="2 guilders", worker=None))
    at.ai.workers = workers(1)
    at.automa_opens("house")
    assert (len(at.ai.used), at.ai.guilders) == (2, 7)
