"""Every rule of the Automa, beside the test that would fail without it."""

from importlib import import_module

import pytest

RULES = {
    "test_hand": {
        "test_the_least_valuable_card": [
            "A card's pip value is the die of its colour",
            "Icons rank laurel, infinity, worker, arrow",
            "Least valuable means lowest pips, then points, then icon",
            "Taking workers costs the least valuable card",
            "Pets: a pet ranks between worker and arrow",
        ],
        "test_the_most_valuable_card": ["Most valuable is the same order, reversed"],
        "test_a_full_tie_goes_to_the_leftmost_card": ["Any card will do in a full tie"],
        "test_a_person_who_costs_a_card_gets_the_least_valuable": [
            "Queen's Maid and Sealer are paid with the least valuable card"
        ],
        "test_it_draws_after_the_dice_and_reputation_and_not_in_phase_one": [
            "It draws nothing in phase 1",
            "It fills its hand to five at the end of phase 2",
        ],
        "test_it_draws_one_card_at_a_time_by_the_higher_pip_value": [
            "Each draw takes the back with more pips"
        ],
        "test_the_inventor_gives_it_a_hand_of_six": ["Persons' bonuses apply to its draw"],
        "test_equal_pips_go_to_the_pile_that_the_view_calls_left": ["Equal pips: the left pile"],
        "test_a_card_effect_draws_by_pip_value_and_discards_the_least_valuable": [
            "Cards that draw use the same preference",
            "Cards that discard lose the least valuable",
        ],
        "test_emptying_a_pile_while_it_fills_its_hand_makes_this_the_last_round": [
            "Our ruling: its draw counts as phase 1 for the end of the game"
        ],
        "test_balanced_draws_alternate_on_ties_only": [
            "Balanced draws: ties go to the marked pile, and the mark moves"
        ],
        "test_a_pets_back_counts_only_for_its_colour": ["Pets: a pet's back is like any other"],
        "test_the_inn_takes_one_laurel_by_points_then_least_value_and_the_hand_is_refilled": [
            "Inn: a laurel moves in after the draw, and is replaced",
            "Inn: most points first, then the least valuable",
            "Inn: the replacement is drawn by pip value",
            "Inn: one guest a round",
        ],
        "test_the_inn_stays_empty_without_a_laurel_or_the_variant": ["Inn: no laurel, no guest"],
    },
    "test_actions": {
        "test_it_takes_threats_like_anyone": ["It gets threats in phase 2"],
        "test_it_buys_reputation_for_four_or_less": ["It advances for at most 4 guilders"],
        "test_with_the_notary_it_pays_up_to_four_when_others_pay_six": [
            "Notary: the limit of 4 applies to what it really pays"
        ],
        "test_a_house_takes_the_least_valuable_card_and_a_worker_of_any_colour": [
            "A house costs its least valuable card and a worker",
            "That worker's colour is ignored, and it goes to the general supply",
        ],
        "test_no_house_beside_an_empty_one_or_with_only_resting_workers": [
            "It skips building with an empty house or no spare worker"
        ],
        "test_whom_it_recruits": ["It recruits by points, then icon, then least value"],
        "test_a_new_person_acts_at_once": ["A recruit acts at once, with a worker if needed"],
        "test_it_recruits_a_worker_person_even_with_no_worker_to_use_them": [
            "Workers play no part in choosing a recruit",
            "With no worker, the recruit does not act",
        ],
        "test_a_discount_counts_towards_what_it_can_afford": [
            "Persons' bonuses apply to recruiting"
        ],
        "test_recruiting_is_skipped_without_a_house_or_the_money": ["No recruit: skip"],
        "test_a_pet_needs_only_a_house_with_no_pet_and_takes_the_leftmost": [
            "Pets: room for a pet counts as an empty house",
            "Pets: a pet takes the leftmost house with room",
        ],
        "test_it_extends_the_longer_canal_or_else_the_other": [
            "It builds on the longer canal, or the other if too dear",
            "Either canal will do when they are level",
            "A canal costs its least valuable card, of any colour, and the space's price",
        ],
        "test_a_canal_it_cannot_pay_for_is_skipped": ["No canal: skip"],
        "test_any_card_returns_all_threats_of_the_commonest_colour": [
            "One card of any colour returns a whole colour of threats, for a point each",
            "It picks the colour it has most of",
        ],
        "test_tied_threats_go_in_order_with_red_last_after_a_canal": [
            "Tied threats go blue, yellow, red, brown, purple",
            "Red goes last once a canal is complete",
        ],
        "test_with_no_threat_the_action_is_skipped": ["No threat: skip"],
        "test_it_takes_two_workers_only_with_two_or_fewer": [
            "It takes two workers, and skips with three or more"
        ],
        "test_resting_workers_do_not_stop_it_taking_more": [
            "Our ruling: only spare workers count for its questions"
        ],
        "test_it_takes_the_cards_pips_in_guilders_only_below_seven": [
            "It takes its most valuable card's pips in guilders, and skips with seven or more"
        ],
        "test_its_persons_lasting_bonuses_and_house_colours_apply": [
            "Persons' bonuses and house colours still count"
        ],
        "test_it_competes_for_majorities_and_takes_its_turn_to_start": ["Phase 4 is as usual"],
        "test_its_score_adds_persons_guilders_and_workers": [
            "It scores 1 more for each person",
            "It scores 1 for every 4 guilders",
            "It scores 1 for every 2 workers",
        ],
        "test_workers_on_cards_score_nothing": ["Workers that used a person are not scored"],
        "test_the_bishop_counts_workers_on_cards": ["Our ruling: a laurel still counts them"],
        "test_guests_of_the_inn_score_as_persons": ["Inn: guests are its persons"],
    },
    "test_walk": {
        "test_the_die_picks_the_scenario_on_the_first_turn_only": [
            "The Automa die picks the round's scenario"
        ],
        "test_each_round_starts_with_a_new_roll_at_the_top_of_a_tree": [
            "The marker starts each round at the top of a tree"
        ],
        "test_each_question_picks_its_branch": ["Each of the eight questions picks a branch"],
        "test_it_takes_four_turns_a_round_beside_one_two_or_three_people": [
            "It is a second opponent for one person, or an extra one for several"
        ],
        "test_a_turn_is_one_action_and_the_next_goes_on_from_there": [
            "A turn ends after one action",
            "An action it cannot do is passed over",
        ],
        "test_a_jump_leads_to_the_start_of_another_tree": ["A branch may lead to another tree"],
        "test_with_no_action_possible_it_takes_guilders_anyway": [
            "Our ruling: with nothing possible, it takes guilders"
        ],
    },
    "test_lodgers": {
        "test_it_uses_its_persons_before_its_first_action_earliest_first": [
            "Its first turn opens with its persons, the earliest recruited first",
            "Those who are free once a round are used with those who take a worker",
        ],
        "test_it_uses_its_persons_again_in_the_next_round": ["Its persons are used every round"],
        "test_it_uses_no_person_on_later_turns": ["Later turns are the action alone"],
        "test_workers_of_any_colour_rest_on_the_leftmost_cards_while_they_last": [
            "A worker of any colour is put on the card it pays for",
            "Short of workers, the leftmost cards are used",
        ],
        "test_resting_workers_come_back_once_in_phase_four": ["Resting workers return in phase 4"],
        "test_a_worker_goes_on_a_card_that_brings_nothing": ["It uses a useless card too"],
        "test_an_extra_card_is_the_next_action_of_the_scenario": [
            "An extra card play follows the scenario"
        ],
        "test_a_card_that_returns_one_threat_returns_one_by_the_usual_priority": [
            "A person returns a single threat, picked as usual"
        ],
        "test_the_actor_is_used_only_for_a_person_still_unused": ["Actor: only with a target"],
        "test_the_actor_plays_the_earliest_person_still_unused": [
            "Our ruling: the Actor plays the earliest of them"
        ],
        "test_a_card_that_loses_its_worker_stays_used": [
            "A card whose worker is removed stays out of the Actor's reach"
        ],
        "test_the_architect_builds_beside_an_empty_house": ["Architect: the houses are built"],
        "test_the_beggar_takes_spare_workers_at_random": ["Beggar: workers go at random"],
        "test_the_beggar_and_a_flood_leave_resting_workers": [
            "Workers on cards are safe from the Beggar",
            "Workers on cards are safe from a flood",
        ],
        "test_the_bricklayer_builds_beside_an_empty_house": [
            "Our ruling: any person builds as the Architect does"
        ],
        "test_a_worker_icon_with_no_colour_still_takes_a_worker": [
            "Every worker icon takes a worker"
        ],
        "test_the_jester_joins_the_groups_that_score_most": ["Jester: the best groups"],
        "test_the_physician_gets_as_many_guilders_as_possible": ["Physician: up to 5 guilders"],
        "test_the_scholar_changes_nothing_for_it": ["Scholar: no further effect"],
        "test_the_vandal_takes_its_newest_empty_house": ["Vandal: the newest empty house"],
        "test_the_vandal_takes_a_house_with_nobody_in_it_before_one_with_a_pet": [
            "Our ruling: a house with only a pet goes after the wholly empty ones"
        ],
        "test_with_no_empty_house_the_vandal_takes_that_of_the_person_it_would_remove": [
            "Vandal: otherwise by the order for persons"
        ],
        "test_whom_it_removes": [
            "It loses a person by icon, then points, then rightmost",
            "Assassin: that same order",
            "Our ruling: so does plague",
        ],
        "test_a_pet_raises_the_value_of_its_house": [
            "Pets: a house is valued by its added points and its better icon"
        ],
        "test_it_shortens_the_shorter_canal_unless_one_is_complete": [
            "It loses a token from a complete canal, or else the shorter"
        ],
        "test_a_mended_canal_brings_no_second_statue": ["One statue for each canal"],
        "test_plague_comes_before_fire": ["Our ruling: plague strikes before fire"],
        "test_fire_takes_a_canal_token_before_a_house": ["Fire: a canal token before a house"],
    },
}


@pytest.mark.parametrize("module", RULES)
def test_the_table_names_real_tests(module):
    found = vars(import_module(f"tests.engine.bruges.play.automa.{module}"))
    assert [test for test in RULES[module] if not callable(found.get(test))] == []
