"""Each seat's advice for round 2 can be followed, alone against the AI or at a full table."""

import pytest

from tests.lesson.walking import SEATS, finished, start

PLANS = {
    "blue": "place 5 perform; place 3 guild; place 1 finishing; open finishing; finish cello;"
    "give pachelbel primary; open guild; open perform; instead",
    "red": "place 1 finishing; place 3 perform; place 5 balcony; open finishing;"
    "finish baroque-guitar; give chopin primary; open perform; instead",
    "red, with the timpani": "place 5 finishing; place 3 perform; place 1 balcony;"
    "open finishing; finish timpani; open perform; instead",
    "green": "bench bassoon; place 1 perform; place 2 repair; place 3 finishing; place 5 balcony;"
    "open perform; open repair; open finishing; finish viola; give waldstein primary",
    "yellow": "place 3+1 salon; place 5 guild; place 1 perform; open salon; take; open guild;"
    "bench; open perform; perform",
}
OUTCOMES = {
    "blue": lambda player: "pachelbel" in player.completed and player.specialists,
    "red": lambda player: player.patrons[1].met[0] == "baroque-guitar",
    "red, with the timpani": lambda player: "timpani" in player.done,
    "green": lambda player: "waldstein" in player.completed and "bassoon" in player.roughing,
    "yellow": lambda player: any(player.patrons) and player.roughing and player.unlocks,
}


def follow(game, seat, advice):
    """Play round 2: each seat follows its advice where it applies, or makes the plainest move."""
    while game.state.round <= 2:
        legal = game.legal_moves()
        plan = advice if game.to_move == seat else PLANS[game.to_move]
        wanted = [move.strip() for move in plan.split(";")]
        advised = (move for start in wanted for move in legal if move.startswith(start))
        plain = (move for move in legal if move in ("pass", "instead", "done"))
        game.play(next(advised, None) or next(plain, legal[0]))
    return game.state.players[seat]


@pytest.mark.parametrize("alone", [True, False])
@pytest.mark.parametrize("plan", PLANS)
def test_the_advice_works_whatever_the_deal_and_the_dice(plan, alone):
    seat = plan.partition(",")[0]
    for seed, (blue, yellow) in enumerate([(0, 0), (1, 3), (3, 5), (6, 4)]):
        game = finished([seat] if alone else SEATS, blue, yellow, seed=seed).play_on()
        assert OUTCOMES[plan](follow(game, seat, PLANS[plan])), seed


@pytest.mark.parametrize("seat", SEATS)
def test_no_advice_counts_on_a_card_that_a_rival_may_take_first(seat):
    run = start(at="advice")
    content, rows = run.game.content, run.game.state.rows
    on_offer = [content.cards[card].name for row in rows.values() for card in row if card]
    assert [name for name in on_offer if name in run.page(seat).secret] == []
