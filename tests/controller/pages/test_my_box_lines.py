import pytest

from rehearsal.controller.sessions.starting import start_game
from rehearsal_engine import load
from tests.commands.typing_in import command


def under_way(path, moves):
    session = start_game("luthier", seed=7, save=path)
    for _ in range(moves):
        session.submit(session.game.rules.greedy(session.game))
    session.close()
    return session.game


@pytest.mark.parametrize("game", ["luthier", "bruges"])
def test_cards_lists_every_part_and_shows_a_form(game):
    code, out, _ = command("cards", game, lines=["numbers"])
    assert code == 0
    assert "All values: " in out
    assert "(stand-in). Expected: " in out


def test_a_correction_is_checked_saved_and_used_by_the_next_game(tmp_path):
    lines = ["Chopin: prestige = x", "chopin: colour = red", "chopin = 3", "nobody at all"]
    out = command(
        "cards", lines=[*lines, "CHOPIN: Prestige = 12 | end prestige = 0", "patrons"]
    ).out
    for phrase in ("not a whole number", "no field", "NAME: FIELD", "No card has", "Saved Chopin"):
        assert phrase in out
    command("solo", "--save", tmp_path / "new.json")
    assert load(tmp_path / "new.json").content.patrons["chopin"].prestige == 12


def test_the_running_game_takes_a_value_that_has_played_no_part_and_can_still_undo(tmp_path):
    save = tmp_path / "game.json"
    game = under_way(save, 25)
    card = game.state.decks["salon"][-1]
    lines = [f"differs {card}: prestige = 31", f"differs here {card}", "undo anyway"]
    out = command("resume", save, lines=lines).out
    assert "This game now uses your values." in out
    assert "Move taken back." in out
    assert load(save).content.patrons[card].prestige == 31


def test_the_running_game_keeps_a_value_that_has_shaped_it(tmp_path):
    save = tmp_path / "game.json"
    game = under_way(save, 40)
    patron = next(move.split()[1] for move in game.moves if move.startswith("patron "))
    lines = [f"differs here {patron}: gifts = $9; $9; $9"]
    assert "keeps the old values" in command("resume", save, lines=lines).out
    assert load(save).content == game.content


def test_a_value_that_breaks_the_lesson_is_pointed_out():
    out = command("cards", lines=["cello: rough = 9 wood"]).out
    assert "The lesson no longer fits your cards" in out


def test_wordings_are_listed_and_an_ability_is_said_back():
    lines = ["chopin: primary = ?", "chopin: powers = Take a wood each time you repair"]
    out = command("cards", lines=lines).out
    assert "Nothing was saved. You can write: strings | winds" in out
    assert "Understood as: whenever you complete a repair, gain 1 wood" in out
