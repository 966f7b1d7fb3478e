"""The reasons that Luthier's hints give."""

from rehearsal_engine import new_game
from rehearsal_engine.coach import hint
from tests.engine.coach.positions import about_to_finish_for_a_patron, play_until


def test_a_hint_names_the_patron_that_the_move_completes():
    game, instrument, patron = about_to_finish_for_a_patron()
    theme, _, answer = hint(game).steps
    assert patron in theme
    assert answer.startswith(f"Finish the {instrument}.")
    assert f"complete {patron} for" in answer


def test_a_hint_at_the_market_says_what_the_material_pays_for():
    def needs_for_a_bench(game):
        benches = [w for w in game.state.placed if w.location in ("roughing", "finishing")]
        return benches and game.rules.greedy(game).verb == "buy" and hint(game).move.verb == "buy"

    game = play_until(new_game("luthier", 1, 3), needs_for_a_bench)
    found, start = hint(game), len(game.log)
    game.play(found.move)
    play_until(game, lambda g: g.state.phase != "resolution")
    made = [game.content.name(event[3]) for event in game.log[start:] if event[0] == "made"]
    assert "It goes towards" in found.steps[2]
    assert any(name in found.steps[2] for name in made)
