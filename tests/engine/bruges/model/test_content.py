from collections import Counter

import pytest
from msgspec.structs import replace

from rehearsal_engine import SetupError, new_game, rules_of
from rehearsal_engine.bruges.model.effect import MEASURES, PHRASES, Effect
from rehearsal_engine.bruges.model.effect_text import effect_text

CONTENT = new_game("bruges").content
NAMED = """accountant acrobat alchemist beggar bishop charcoal-burner coachman engraver inventor
judge lawyer mathematician mayor servant troublemaker queen prince jailer councilman vicar powderman
actor architect assassin jester notary physician queens-maid scholar sealer vandal"""


def test_the_deck_has_eleven_groups_of_fifteen_with_three_of_each_colour():
    persons = CONTENT.persons.values()
    assert Counter(Counter((p.group, p.colour) for p in persons).values()) == {3: 55}
    assert {p.price for p in persons} == {0, 3, 6, 9, 12}
    assert min(Counter(p.icon for p in persons).values()) >= 25
    assert len({p.name for p in persons}) == 165
    assert len({(p.icon, p.effect) for p in persons}) > 150


def test_only_the_persons_that_our_sources_name_claim_a_source():
    sourced = {key for key, card in CONTENT.cards.items() if card.source_of("name") != "stand-in"}
    assert sourced == set(NAMED.split())
    assert {card.source_of("colour") for card in CONTENT.cards.values()} == {"stand-in"}


@pytest.mark.parametrize("card", ["acrobat", "engraver", "judge"])
def test_an_icon_is_a_stand_in_where_our_sources_give_the_effect_but_not_its_timing(card):
    person = CONTENT.persons[card]
    assert (person.source_of("effect"), person.source_of("icon")) == ("reported", "stand-in")


def test_the_deck_uses_the_whole_vocabulary():
    assert {card.effect.verb for card in CONTENT.cards.values()} == PHRASES.keys() - {"nothing"}


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("alchemist", "When recruited: take 6 guilders."),
        ("servant", "Once a round, for a red worker: draw 1 card."),
        ("bishop", "At the end: score 1 point per 2 workers you have."),
        ("sealer", "Once a round: discard 1 card to take 4 guilders."),
        ("gambler", "Once a round: if the red die shows 5 or 6, take 3 guilders."),
        ("roofer", "Whenever you play a card as a house: score 1 point."),
        ("nun", "Always: you take no brown threats."),
    ],
)
def test_effects_read_as_sentences(card, text):
    assert effect_text(CONTENT.cards[card]) == text


def test_an_effect_reads_the_same_in_any_case_and_spacing():
    effect = Effect("  IF Red high ,pay 2 Workers,  1 points per 2 Yellow houses ")
    assert (effect.die, effect.cost, effect.cost_amount) == ("red", "worker", 2)
    assert (effect.verb, effect.per, effect.measure) == ("points", 2, "yellow house")
    assert Effect(str(effect)) == effect


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6 guilder coins", "Try “N guilders”"),
        ("", "is not an effect"),
        ("2 points per nobel", "“noble”"),
        ("2 points per", "not something to count"),
        ("1 point per 0 workers", "out of range"),
        ("99 points", "out of range"),
        ("draw 1 per house", "followed by “per”"),
        ("if red high, win ties", "always holds"),
        ("if green high, 1 point", "not a new condition"),
        ("pay 1 card, pay 1 point, 1 point", "not a new condition"),
    ],
)
def test_an_effect_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Effect(text)


def faults_with(card, **changes):
    persons = {**CONTENT.persons, card: replace(CONTENT.persons[card], **changes)}
    return [
        cause for *_, cause in rules_of("bruges").content_faults(replace(CONTENT, persons=persons))
    ]


@pytest.mark.parametrize(
    ("card", "changes", "cause"),
    [
        ("alchemist", {"icon": "laurel"}, "scores at the end"),
        ("lawyer", {"icon": "arrow"}, "infinity icon"),
        ("jester", {"icon": "arrow"}, "laurel icon"),
        ("queen", {"worker": "red"}, "worker icon"),
    ],
)
def test_an_icon_that_does_not_suit_the_card_is_a_fault(card, changes, cause):
    [fault] = faults_with(card, **changes)
    assert cause in fault


def test_an_owner_may_correct_an_icon_before_the_effect():
    assert faults_with("poet", icon="laurel", owner=("icon",)) == []
    assert faults_with("nun", icon="arrow", owner=("icon",)) == []


def first_round(seed):
    game = new_game("bruges", 1, seed, scenario="first-round")
    while not game.over:
        game.play(game.legal_moves()[0])
    return game


def test_the_lessons_round_is_the_same_for_every_seed_and_stops():
    one, other = first_round(1), first_round(2)
    assert (one.log, one.state.round) == (other.log, 1)
    assert not list(one.rules.faults(one))


def test_the_lesson_plays_on_to_a_final_score():
    lesson = first_round(1)
    game = lesson.play_on(["bear"], inn=True)
    assert (game.state.round, game.holdings("bear")) == (2, lesson.holdings("bear"))
    while not game.over:
        game.play(game.legal_moves()[0])
    assert game.state.phase == "over"
    assert game.state.players["ai"].inn


def test_playing_on_refuses_what_it_cannot_do():
    with pytest.raises(SetupError, match="only be chosen for a new game"):
        first_round(1).play_on(["bear"], pets=True)
    with pytest.raises(SetupError, match="who must play on"):
        first_round(1).play_on(["bear", "swan"])
    with pytest.raises(SetupError, match="finished first round"):
        new_game("bruges").play_on(["bear"])
    with pytest.raises(SetupError, match="first-round"):
        new_game("bruges", scenario="other")


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("Take 2 guilders.", "2 guilders"),
        ("score 1 point per 2 workers you have", "1 point per 2 workers"),
        ("pay 1 card, gain 2 VPs", "pay 1 card, 2 points"),
        ("take 2 workers of any colour", "2 workers"),
        ("Draw 1 card", "draw 1"),
    ],
)
def test_an_effect_may_be_typed_as_a_card_words_it(typed, phrase):
    assert str(Effect(typed)) == phrase


@pytest.mark.parametrize("per", [1, 2])
@pytest.mark.parametrize("measure", MEASURES)
def test_whatever_can_be_counted_reads_back_from_our_own_sentence(measure, per):
    read = Effect(Effect(f"1 point per {per} {measure}").in_words())
    assert (read.measure, read.per) == (measure, per)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("craftsmen", "craftsmen"),
        ("craftsmans", "craftsmen"),
        ("churches", "church persons"),
        ("majorities", "majority markers"),
        ("red people", "red persons"),
    ],
)
def test_an_irregular_plural_is_read_and_written(typed, said):
    assert f"per 2 {said} " in Effect(f"1 point per 2 {typed}").in_words()


def test_only_the_track_and_canal_figures_in_the_rulebook_are_reported():
    def reported(field):
        entries = range(1, len(getattr(CONTENT.numbers, field)) + 1)
        return [n for n in entries if CONTENT.numbers.source_of(f"{field}.{n}") != "stand-in"]

    assert (reported("reputation"), reported("canal_costs")) == ([6], [1])
