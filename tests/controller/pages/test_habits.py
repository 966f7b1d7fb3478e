import pytest

from rehearsal.controller.assisted_moves import DONE, HINTED, noted_moves
from rehearsal.controller.results import read_book
from rehearsal.controller.sessions.drill import drills_due, start_drill
from rehearsal.lesson import drills, game_hooks
from rehearsal.lesson.own_drills import keep_mistake
from rehearsal.storage import notices
from rehearsal_engine import game_names, new_game, rules_of
from rehearsal_engine.coach.habits import best_own_move, habits
from rehearsal_engine.core.content import load_content
from rehearsal_engine.games import coaching_of
from tests.commands.typing_in import command
from tests.controller.finished import finish, finished, reviewed
from tests.controller.positions import planning, solo


def counted_after(position, *moves, name="luthier"):
    game = game_hooks.stage(name, load_content(rules_of(name)), 1, position)
    for move in moves:
        game.play(move)
    return {habit.name: slips for habit, slips in habits(game, game.people[0]).items() if slips}


def test_an_idle_bench_and_a_patron_who_leaves_are_named_with_their_round():
    you = {"patrons": [{"patron": "waldstein", "cube": 3}], "workers": ["1 roughing"]}
    found = counted_after({"round": 4, "you": you}, "open roughing")
    assert found == {
        "Wasted workers": ["Round 4: nothing was made at the Roughing Bench."],
        "Patrons let go": ["Round 5: Waldstein ran out of patience."],
    }


@pytest.mark.parametrize(("sent", "slips"), [("3", 1), ("3+1", 0), ("1", 0)])
def test_a_bonus_is_missed_only_when_a_spare_apprentice_would_have_bought_it(sent, slips):
    game = new_game("luthier", 1, 1)
    while "place 3+1 guild" not in game.legal_moves():
        game.play(game.rules.greedy(game))
    game.play(f"place {sent} guild")
    round_ = game.state.round
    while game.state.round == round_:
        game.play(game.legal_moves()[0])
    said = [text for slips in habits(game, "blue").values() for text in slips]
    assert said.count(f"Round {round_}: skill 3 at the Guild, with an apprentice at home.") == slips


def test_a_stolen_chair_is_counted_for_its_loser():
    position = {
        "you": {"workers": ["1 roughing", "3 finishing"]},
        "ai": {
            "patrons": [{"patron": "paganini", "instrument": "cello"}],
            "workers": ["2 workbench"],
        },
        "pit": {"cello": ["you repair"]},
    }
    assert counted_after(position, "open roughing")["Chairs given up"] == [
        "Round 2: AI took the Cello chair."
    ]


def test_bruges_counts_strikes_empty_houses_and_idle_money():
    you = {"guilders": 9, "empty_houses": 2, "workers": {"red": 1}, "threats": {"blue": 2}}
    position = {"phase": "dice", "dice": {"blue": 6}, "you": {**you, "hand": ["cook"]}}
    found = counted_after(position, name="bruges")
    assert {name: len(slips) for name, slips in found.items()} == {
        "Threats that struck": 1,
        "Houses left empty": 2,
        "Guilders left over": 1,
    }


@pytest.mark.parametrize("game", game_names())
def test_each_habit_leads_to_a_drill(game):
    assert {habit.drill for habit in coaching_of(game).habits} <= set(drills(game))


def test_hinted_and_done_moves_are_told_from_the_players_own():
    session = solo(planning)
    first = len(session.game.moves)
    session.hint().wait()
    for _ in range(2):
        session.submit(session.frame().moves[0]["move"])
    session.do().wait()
    assert (noted_moves(session.game, HINTED), noted_moves(session.game, DONE)) == (
        [first],
        [first + 2],
    )


def test_a_move_that_beats_the_obvious_one_is_praised_unless_it_was_helped(monkeypatch):
    position = {"round": 6, "you": {"has": "2 animal", "workers": ["3 repair"]}}
    position["rows"] = {"repair": ["r2"]}
    game = game_hooks.stage("luthier", load_content(rules_of("luthier")), 1, position)
    for move in ("open repair", "repair r2", "chair lute"):
        game.play(move)
    monkeypatch.setattr(game.rules, "greedy", lambda game: game.legal_moves()[-1])
    praise = best_own_move(game, "blue")
    assert "R2" in praise.played and "instead" in praise.obvious and praise.gain >= 1
    assert best_own_move(game, "blue", range(len(game.moves))) is None


def worst():
    return reviewed().mistakes[0]


def test_a_mistake_becomes_a_drill_that_comes_back_until_solved_twice():
    drill = keep_mistake(worst())
    assert drills_due("luthier")[0][0].id == drill.id
    states = []
    for move in (worst().played, worst().better, worst().better):
        session = start_drill("luthier", drill.id)
        session.submit(move)
        states.append((session.run.status, {d.id: s for d, s in drills_due("luthier")}[drill.id]))
    assert states == [
        ("failed", "needs practice"),
        ("solved", "needs practice"),
        ("solved", "solved"),
    ]
    drill.file.write_text("{")
    assert drill.id not in [each.id for each, _ in drills_due("luthier")]
    assert str(drill.file) in notices.take()[0]


def test_the_review_leads_to_a_habits_drill_and_results_follow_the_habit(monkeypatch):
    monkeypatch.setattr("rehearsal.controller.pages.review.review", lambda *_: reviewed())
    monkeypatch.setattr("rehearsal.controller.pages.review.best_own_move", lambda *_: None)
    finish(finished())
    wasted = read_book().results[0].habits["Wasted workers"]
    out = command("review", lines=["drill 1", "your habits", "wasted"]).out
    assert "all were your own" in out and f"Wasted workers: {wasted} times." in out
    assert "Kept among your drills" in out and "Gather, then build" in out
    assert f"wasted workers {wasted}" in command("results").out
