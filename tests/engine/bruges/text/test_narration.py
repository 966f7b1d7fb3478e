from rehearsal_engine import ONLOOKER, new_game


def test_the_threats_that_a_seat_takes_together_share_a_line():
    game = new_game("bruges", 2, 1)
    one, other = game.seats
    game.log[:] = [
        ("threatened", one, "blue", 1),
        ("threatened", one, "red", 3),
        ("threatened", other, "blue", 2),
    ]
    both, single = game.view(ONLOOKER)["log"]
    assert both["text"].endswith("took threats: blue (flood, 1 of 3) and red (fire, 3 of 3).")
    assert both["changes"] == [["blue threats", 0, 1], ["red threats", 2, 0]]
    assert (single["index"], single["changes"]) == (2, [["blue threats", 1, 2]])
