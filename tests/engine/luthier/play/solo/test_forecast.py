import pytest

from rehearsal_engine import ONLOOKER, new_game
from rehearsal_engine.luthier.play.solo.forecast import DECISIONS, UNSEEN, forecast_of


def out_of_the_way(game):
    """Blue keeps to its own benches, so the AI acts in its own order on rows left alone."""
    moves = game.legal_moves()
    return next((move for move in moves if move.endswith("roughing")), moves[-1])


def rounds(seed):
    """Each round's forecast at Blue's first turn, and the AI's events from then to its upkeep."""
    game, made = new_game("luthier", 1, seed), {}
    while not game.over:
        if game.pending.kind == "turn":
            made.setdefault(game.state.round, (forecast_of(game), len(game.log)))
        game.play(out_of_the_way(game))
    for forecast, start in made.values():
        done, place = {}, None
        for event in game.log[start:]:
            if event[0] in ("ai_open", "ai_workbench"):
                place = event[2] if event[0] == "ai_open" else "workbench"
            elif event[0] in ("ai_bonus", "ai_tracker", "over"):
                break
            if place and event[1] == "ai":
                done.setdefault(place, []).append(event)
        yield forecast, done


def fits(outcome, events, backs):
    if found := next((event for event in events if event[0] == "ai_search"), None):
        return backs[found[3]] in outcome.searches
    decided = [event for event in events if event[0] in DECISIONS]
    performed = [(event[5], event[3]) for event in events if event[0] == "ai_perform"]
    return (
        len(decided) == len(outcome.events)
        and all(
            len(told) == len(real)
            and all(a in (b, UNSEEN) for a, b in zip(told, real, strict=True))
            for told, real in zip(outcome.events, decided, strict=True)
        )
        and set(performed) <= set(outcome.levels)
    )


def test_the_ai_then_does_what_was_forecast():
    backs, places, sure, searches = new_game("luthier", 1, 0).content.backs, [], 0, 0
    for seed in range(30):
        for forecast, done in rounds(seed):
            assert list(forecast) == list(done)
            for place, outcomes in forecast.items():
                assert any(fits(each, done[place], backs) for each in outcomes), (seed, place)
                places.append(place)
                sure += len(outcomes) == 1
                searches += bool(outcomes[0].searches)
    assert len(set(places)) == 6 and searches
    assert 0.8 * len(places) < sure < len(places)


@pytest.mark.parametrize("seed", range(3))
def test_it_reads_nothing_hidden_and_changes_nothing(seed):
    game = new_game("luthier", 1, seed)
    while not game.over:
        before = game.copy()
        assert game.forecast() == game.resampled(ONLOOKER, len(game.moves)).forecast()
        assert (game.state, game.log) == (before.state, before.log)
        game.play(game.rules.greedy(game))


def test_a_worker_that_is_face_up_and_waiting_comes_first_with_its_number_known():
    met = 0
    for seed in range(12):
        game = new_game("luthier", 1, seed)
        while not game.over:
            waiting = [worker for worker, _ in game.state.opened if worker.seat == "ai"]
            if waiting:
                place, (outcome,) = next(iter(forecast_of(game).items()))
                assert place == waiting[0].location
                assert [number for number, _ in outcome.levels] in ([], [waiting[0].number])
                met += bool(outcome.levels)
            game.play(game.rules.greedy(game))
    assert met


def test_it_says_what_hidden_things_decide():
    said = set()
    for seed in range(12):
        game = new_game("luthier", 1, seed)
        while not game.over:
            if game.pending.kind == "turn":
                said.update(line for section in game.forecast() for line in section.lines)
            game.play(out_of_the_way(game))
    text = "\n".join(said)
    assert "The level depends on its face-down worker: low with a 1" in text
    assert "searches the deck for a " in text
    assert "makes the instrument that it found" in text
    assert "This depends on what it finds in a deck" in text
