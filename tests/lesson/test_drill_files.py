import pytest

from rehearsal.lesson import DrillRun, check_file, drills, read_drill

CLEAN = """\
title: Rough it
rule: roughing
text: The {cello} is waiting.
goal: Rough it out.
position:
  round: 3
  you:
    has: 1 animal, 3 wood, 1 Craft step
    roughing: [cello]
    patrons: [{patron: waldstein, given: [r2], cube: 1}]
    workers: [1 roughing]
  pit: {lute: [ai repair, you repair, you performance]}
solved_when: you.finishing has cello
moves: 2
solution: [open roughing, rough cello]
why: That is roughing.
"""


def written(folder, text, encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    (folder / "mine.yaml").write_bytes(text.encode(encoding))
    return folder / "mine.yaml"


def staged(path):
    return DrillRun(read_drill(path, "luthier")).game.state


@pytest.mark.parametrize("name", ["luthier", "LUTHIER", "Luthier."])
def test_the_game_may_be_named_as_people_write_it(tmp_path, name):
    assert read_drill(written(tmp_path, f"game: {name}\n{CLEAN}")).game == "luthier"


def test_a_position_brings_its_powers_workers_and_chairs(tmp_path):
    state = staged(written(tmp_path, CLEAN))
    you = state.players["blue"]
    assert you.powers == {"rough_extra": 1}
    assert (you.workers, you.shown) == ((1, 2, 3, 5), (2, 3, 5))
    assert you.patrons[0].met == ("", "r2", "")
    assert state.first_chairs == {"lute-chair": "blue"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-16"),
        (CLEAN.replace("[cello]", "Cello").replace("solved_when", "Solved when"), "utf-8-sig"),
        (CLEAN.replace("1 roughing", "1 at Roughing").replace("lute: [ai", "Lute: [AI"), "utf-8"),
    ],
)
def test_a_file_as_people_type_it_reads_like_the_clean_one(tmp_path, text, encoding):
    assert staged(written(tmp_path, text, encoding)) == staged(written(tmp_path / "a", CLEAN))


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("title: Rough it", "title:", 1, "empty"),
        ("moves: 2", "move: 2", 14, "moves"),
        ("moves: 2", "", 4, "cannot be failed"),
        ("moves: 2", "moves: 1", 15, "does not solve"),
        ("moves: 2", "moves: 2\noptions: [a]", 15, "two options"),
        ("moves: 2", "moves: 2\ngame: chess", 15, "no game"),
        ("moves: 2", "failed_when: you.mony > 1", 14, "money"),
        ("you.finishing has", "you.roughing has", 5, "solved before any move"),
        ("has cello", "has chello", 13, "cello"),
        ("{cello}", "{chello}", 3, "cello"),
        ("rough cello]", "rough viola]", 15, "cannot be played"),
        ("roughing: [cello]", "rouging: [cello]", 9, "roughing"),
        ("[cello]", "[celo]", 5, "cello"),
        ("[cello]", "[cello, cello]", 5, "two places"),
        ("[cello]", "[cello, viola, lute]", 5, "too many cards"),
        ("3 wood", "30 wood", 5, "too many materials"),
        ("3 wood", "3 wod", 8, "wod"),
        ("1 Craft step", "40 Craft steps", 5, "no step"),
        ("[1 roughing]", "[4 roughing]", 5, "no spare worker 4"),
        ("[1 roughing]", "[roughing]", 11, "3+1 salon"),
        ("[r2]", "[r1]", 5, "meets no requirement"),
        ("cube: 1", "cube: 8", 5, "have left"),
        ("round: 3", "round: 7", 5, "6 rounds"),
        ("round: 3", "phase: start", 5, "No worker is out"),
        ("ai repair", "opponent repair", 5, "no opponent"),
        ("{lute:", "{flute:", 5, "lute"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, line, said):
    path = written(tmp_path, CLEAN.replace(old, new, 1))
    (problem,) = check_file(path, "luthier")
    assert (problem.file, problem.line) == (path, line)
    assert said in f"{problem.cause} {problem.suggestion}"


def test_a_packs_drill_is_listed_last_and_uses_the_packs_cards(tmp_path):
    written(tmp_path / "drills", CLEAN.replace("is waiting", "takes {cello.rough}"))
    (tmp_path / "instruments.yaml").write_text("cello: {rough: 2 wood}")
    *_, mine = drills("luthier", tmp_path).values()
    assert DrillRun(mine, tmp_path).page().text == "The Cello takes 2 wood."
