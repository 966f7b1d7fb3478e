import io
import sys

import pytest

from rehearsal.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, *lines, code=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in lines)))
        assert main([*command.split(), "--plain"]) == code
        return capsys.readouterr()[code]

    return run


def test_score_asks_who_played_and_records_the_winner(run):
    assert "Bo has 14 and Al has 9. Bo wins!" in run(
        "score bruges", "Al, Bo", "9 8", "0, 2 4", *[""] * 6
    )
    assert "Bo won: Al 9, Bo 14." in run("results")


def test_from_round_starts_there_and_resumes(run):
    run("conduct --from-round 5 --names Ann,Ben", "Ben")
    said = run("conduct --resume", "jump planning")
    assert "Round 5 of 6: Start of Round" in said and "The order is Ben and Ann." in said


def test_from_round_prints_the_aids_alone(run, tmp_path):
    run(f"conduct --from-round 1 --game bruges --print {tmp_path / 'aids.html'}")
    html = (tmp_path / "aids.html").read_text("utf-8")
    assert "Bruges: player aid" in html and "Bruges: score sheet" in html and "cheat" not in html


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("conduct --from-round 2 --free", "does not go with"),
        ("score --names A,A", "Two seats would be called A"),
        ("score --players 9", "2 to 4 people"),
        ("score bruges --automa --names A,B", "rehearsal companion bruges"),
    ],
)
def test_what_cannot_be_started_says_why(run, command, cause):
    assert cause in run(command, code=1)
