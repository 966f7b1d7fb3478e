import io
import json
import subprocess
import sys

import pytest

from rehearsal.arguments import parse
from rehearsal.cli import main
from rehearsal.controller import advice
from rehearsal.storage.home import home
from rehearsal_engine import Game, load
from tests.commands.typing_in import command

COMMAND = [sys.executable, "-m", "rehearsal"]


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setitem(advice.ADVISERS, advice.DEFAULT_ADVISER, advice.greedy_advice)

    def run(*argv, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main([str(word) for word in argv]), *capsys.readouterr()

    return run


def test_do_carries_a_learner_through_the_lesson_to_a_final_score(run):
    code, out, err = run("learn", "--plain", "--seat", "Yellow", typed="do\n" * 400)
    assert (code, err) == (0, "")
    assert out.index("Play on against the AI") < out.index("Final score.")


def test_the_companion_offers_only_the_options_that_it_takes(capsys):
    with pytest.raises(SystemExit):
        parse(["companion", "bruges", "--help"])
    shown = capsys.readouterr().out
    assert "--inn" in shown and "--automa" not in shown


def test_learn_auto_prints_each_seats_holdings(run):
    def end(rolls):
        return json.loads(run("learn", "--auto", "--rolls", rolls, "--json")[1])["end"]

    assert list(end("3,5")) == ["blue", "red", "green", "yellow"]
    assert end("0,0")["blue"] != end("6,6")["blue"]


def test_solo_saves_and_resume_and_replay_agree(run, tmp_path):
    save = tmp_path / "game.json"
    flags = ("--seed", 7, "--plain", "--save", save, "--difficulty", "hard")
    assert run("solo", "luthier", *flags, typed="1\n" * 9)[0] == 0
    assert (len(load(save).moves), load(save).record.options["difficulty"]) == (9, "hard")
    assert "Final score." in run("resume", "--plain", typed="1\n" * 900)[1]
    assert json.loads(run("replay", save, "--json")[1])["scores"] == load(save).scores()


def test_the_plain_menu_offers_to_resume(run):
    assert "Resume" not in run(typed="play\n1\n")[1]
    assert "1. Resume: Luthier against the AI" in run()[1]


def test_a_hot_seat_game_passes_the_laptop(run):
    out = run("solo", "--players", 2, "--seed", 1, typed="do\n" * 12)[1]
    assert "Pass the laptop to Blue" in out
    assert "Pass the laptop to Red" in out


def test_rules_answers_a_question(run):
    code, out, _ = run("rules", "what", "breaks", "a", "tie")
    assert code == 0
    assert "money" in out


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["solo", "chess"], "no game called 'chess'"),
        (["solo", "--players", "9"], "seats 1 to 4"),
        (["solo", "--difficulty", "easy"], "Choose from"),
        (["solo", "--pack", "nowhere"], "nowhere"),
        (["learn", "--seat", "pink"], "no seat 'pink'"),
        (["learn", "--auto", "--rolls", "9,9"], "9"),
        (["learn", "--json"], "--auto"),
        (["resume"], "no unfinished game"),
        (["resume", "missing.json"], "missing.json"),
        (["resume", __file__], "not a save"),
        (["replay", "missing.json"], "missing.json"),
        (["drills", "nonesuch"], "nonesuch"),
        (["rules", "tie", "--game", "chess"], "no game called"),
    ],
)
def test_an_error_names_its_cause_on_standard_error(run, argv, cause):
    code, out, err = run(*argv)
    assert (code, out) == (1, "")
    assert cause in err
    assert "went wrong" not in err


def test_an_unexpected_error_saves_and_reports(run, monkeypatch):
    monkeypatch.setattr(Game, "play", lambda game, move: 1 / 0)
    code, _, err = run("solo", "--plain", typed="1\n")
    (report,) = (home() / "reports").glob("*.json")
    assert code == 1
    assert str(report) in err
    assert "Traceback" not in err


def test_ctrl_c_is_quiet_and_loses_nothing(run, monkeypatch, tmp_path):
    lines = iter(["1"])

    def ask():
        for text in lines:
            return text
        raise KeyboardInterrupt

    monkeypatch.setattr("rehearsal.plain.loop.ask", ask)
    code, _, err = run("solo", "--save", tmp_path / "game.json")
    assert (code, err, len(load(tmp_path / "game.json").moves)) == (130, "", 1)


def test_a_closed_pipe_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "solo", "--plain"], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""


def test_bytes_that_are_not_text_and_an_ascii_terminal_do_no_harm(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run(
        [*COMMAND, "solo", "--plain"], input=b"\xff\xfe\ncard erard\n", capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"from the families" in done.stdout


def test_flags_work_on_either_side_of_the_command():
    assert parse(["--plain", "solo"]).plain
    assert parse(["solo", "--plain", "--extra-goals", "2"]).options == {"extra_goals": 2}


def test_the_menu_starts_without_the_engine():
    code = (
        "import asyncio, sys, rehearsal.cli, rehearsal.commands.menu, rehearsal.tui.launch as tui\n"
        "async def first_frame():\n"
        "    async with tui.RehearsalApp().run_test(): pass\n"
        "asyncio.run(first_frame())\n"
        "assert 'argparse' not in sys.modules\n"
        "rehearsal.cli.parse([])\n"
        "print({'msgspec', 'yaml', 'rehearsal_engine'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_another_games_words_point_to_that_game(run):
    assert "add --game bruges" in "".join(run("rules", "how do canals score")[1:])
    assert "--game" not in run("rules", "tie")[1]
    assert "Add --game bruges" in run("drills", "automa-path", "--plain")[2]


def test_a_plain_move_ends_before_its_description_begins(run):
    assert "Open Repair. Skill 3" in run("drills", "--plain")[1]


def test_learn_auto_calls_each_seat_by_its_name(run):
    assert "\nAutoma: " in run("learn", "--auto", "--game", "bruges")[1]


@pytest.mark.parametrize("word", ["quit", "exit", "EXIT"])
def test_the_plain_menu_is_left_by_either_word(word):
    code, out, _ = command("--plain", lines=[word, "play"])
    assert code == 0 and "Choose a number" not in out and "against the AI. Type help" not in out


@pytest.mark.parametrize("typed", ["my box", "My box: put in your own cards"])
def test_the_plain_menu_takes_a_rows_short_or_long_name(typed):
    assert "values come from" in command("--plain", lines=[typed]).out


def test_the_plain_menu_drops_no_word_of_what_is_typed():
    assert "Choose a number from 1 to" in command("--plain", lines=["play bruges"]).out


def test_the_plain_menu_answers_a_rules_question():
    assert "Patience" in command("--plain", lines=["rules", "patience"]).out
