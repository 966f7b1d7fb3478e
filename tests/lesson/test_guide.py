"""The examples in docs/reference/lessons.md work as written."""

import re
from pathlib import Path

import pytest

from rehearsal.lesson import check_file
from rehearsal.lesson.blocks import FORMATS
from tests.commands.typing_in import command
from tests.tui.driving import drive, sync

GUIDE = (Path(__file__).parents[2] / "docs/reference/lessons.md").read_text("utf-8")
EXAMPLES = re.findall(r"```(markdown|yaml)\n(.*?)```", GUIDE, re.DOTALL)
CHAPTER = re.findall(r"```(?:md|yml)\n(.*?)```", GUIDE, re.DOTALL)


@pytest.mark.parametrize("number", range(3))
def test_an_example_passes_the_check(tmp_path, number):
    language, text = EXAMPLES[number]
    path = tmp_path / ("example.md" if language == "markdown" else "example.yaml")
    path.write_text(text, "utf-8")
    assert check_file(path) == []


def test_the_pieces_of_a_chapter_make_one_that_passes_the_check(tmp_path):
    *steps, header = CHAPTER
    text = f"---\n{header}---\n\n" + "\n".join((*steps, "## The end\n"))
    (tmp_path / "chapter.md").write_text(text, "utf-8")
    assert check_file(tmp_path / "chapter.md", "luthier") == []


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "my-pack" / "lessons").mkdir(parents=True)
    (tmp_path / "my-pack" / "pack.yaml").write_text("game: luthier\n", "utf-8")
    (tmp_path / "my-pack" / "lessons" / "first-steps.md").write_text(EXAMPLES[0][1], "utf-8")
    return tmp_path / "my-pack"


@pytest.mark.parametrize(
    ("way", "ending"), [("learn", "new solo game"), ("conduct", "Finish here")]
)
def test_the_example_lesson_is_played_to_an_ending_that_works(pack, way, ending):
    ran = command(way, "--plain", "--pack", pack, "--lesson", "First-Steps.md", lines=["do"] * 6)
    assert (ran.code, ran.err) == (0, "")
    assert "Well done" in ran.out and ending in ran.out
    assert "Play on" not in ran.out


def test_a_mistyped_lesson_is_named(pack):
    ran = command("learn", "--plain", "--pack", pack, "--lesson", "first-step")
    assert ran.code and "first-steps" in ran.err


def test_the_plain_menu_offers_a_packs_lesson(pack):
    assert "picks a family" in command("--plain", "--pack", pack, lines=["lesson", "skip"]).out


@pytest.mark.parametrize(
    ("downs", "asked"), [(0, "A two-minute tour"), (2, "Who is at the table?")]
)
@sync
async def test_the_menu_asks_which_lesson(pack, downs, asked):
    async with drive() as screen:
        screen.app.nav.use_pack(pack)
        await screen.press(*["down"] * downs, "enter", "down")
        assert screen.shows("▸ First steps")
        await screen.press("enter")
        assert screen.shows(asked)
        while screen.app.session is None:
            await screen.press("enter")
        assert screen.app.session.stops()[0].id == "family"


def test_the_guide_names_every_label():
    assert [label for label in FORMATS[2] if f"`{label.capitalize()}:`" not in GUIDE] == []
