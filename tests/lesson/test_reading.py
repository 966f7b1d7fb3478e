import pytest

from rehearsal.lesson import LessonRun, check_file, check_lesson, find_lesson, lessons, read_lesson
from rehearsal_engine import ContentError, SetupError, load
from tests.lesson.walking import rehearsal

CLEAN = """\
---
title: Érard’s lesson
players: 4
options: {scenario: rehearsal}
---

# Opening

## Pick a family

Who: blue
Play: family broadwood

{blue} starts with {gains},
which is plenty.

Secret: You have ${after.you.money}.

- [ ] Take the tile.

## The end

Well done.
"""


def written(folder, text, encoding="utf-8", name="mine.md"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def shown(path):
    run = LessonRun.start(read_lesson(path, "luthier"), ["blue"], table=True, seed=1)
    return run.lesson.title, run.page()


def test_a_step_is_read_into_its_parts(tmp_path):
    _, page = shown(written(tmp_path, CLEAN))
    assert (page.id, page.chapter, page.moves) == (
        "pick-a-family",
        "Opening",
        ("family broadwood",),
    )
    assert page.text == (
        "Blue starts with $5, 1 animal, 1 wood, 1 metal and 1 Performance step, which is plenty."
    )
    assert (page.secret, page.checklist) == ("You have $5.", ("Take the tile.",))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN, "cp1252"),
        (CLEAN.replace("\n", "\r\n"), "utf-8"),
        (CLEAN.replace("\n", " \n"), "utf-8"),
        ("\n\n" + CLEAN.rstrip(), "utf-8"),
        (CLEAN.replace("Who: blue", "WHO : Blue").replace("Play: f", "play:  F"), "utf-8"),
        (CLEAN.replace("Secret:", "> **Secret:**").replace("plenty", "*plenty*"), "utf-8"),
        (CLEAN.replace("Who:", "- Who:").replace("Play:", "- Play:"), "utf-8"),
        (CLEAN.replace("\n\n", "\n"), "utf-8"),
        (CLEAN.replace("Who:", "<!-- a note\nto myself -->\nWho:"), "utf-8"),
        (CLEAN.replace("{gains}", "{ Gains }"), "utf-8"),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(tmp_path, text, encoding):
    clean = shown(written(tmp_path / "clean", CLEAN))
    assert shown(written(tmp_path, text, encoding)) == clean


def test_a_wrapped_sentence_is_not_taken_for_a_label(tmp_path):
    text = CLEAN.replace("which is plenty.", "in the first\nplace: plenty.")
    assert shown(written(tmp_path, text))[1].text.endswith("in the first place: plenty.")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "suggestion"),
    [
        ("---\ntitle", "title", 1, "no header", "title"),
        ("Érard’s lesson", "", 2, "empty", "colon"),
        ("players: 4", "player: 4", 3, "no field", "players"),
        ("players: 4", "players: 3", 1, "4 seats", "header"),
        ("scenario:", "scenery:", 2, "no option", "options"),
        ("Who: blue", "Who: bleu", 11, "no seat “bleu”", "blue"),
        ("Secret:", "Secert:", 17, "looks like a label", "Secret:"),
        ("Secret:", "Secret -", 17, "looks like a label", "Secret:"),
        ("plenty.\n\nSecret:", "plenty.\nSecrets:", 16, "looks like a label", "Secret:"),
        ("Secret:", "Secret for pink:", 17, "no seat", "blue"),
        ("Secret:", "Hint for red:", 17, "Only a secret", "Secret for red"),
        ("Who: blue", "Who: blue\nWho: red", 12, "twice", "one line"),
        ("Who: blue", "Who: blue\nOnly: tables", 12, "unclear", "alone"),
        ("Who: blue", "Who: blue\nWhen: round", 12, "compares nothing", ">="),
        ("Who: blue", "Who: blue\nWhen: round is 'x'", 12, "unlike things", "has"),
        ("Who: blue", "Who: red", 12, "not Red's move", "family broadwood"),
        ("## The end", "## Pick a family", 21, "line 9", "Id:"),
        ("Well done.", "Who: blue\nPlay: patron pachelbel", 21, "last step", "closing step"),
        ("Well done.", "    Well done.", 23, "indented", "margin"),
        ("# Opening", "Hello.", 7, "in no step", "##"),
        ("family broadwood", "family amati", 12, "Step “pick-a-family”", "family broadwood"),
        ("{gains}", "{gians}", 14, "Nothing is called", "gains"),
        ("{gains}", "{cello.rugh}", 14, "no part", "rough"),
        ("{gains}", "{gains", 14, "no partner", "{blue.money}"),
        ("{gains}", "{cello + 1}", 14, "not a number", "amount"),
        ("{gains}", "{numbers}", 14, "group of values", "rounds"),
        ("{gains}", "{blue.hand}", 14, "no part “hand”", ""),
        ("{gains}", "{cello.__class__}", 14, "no part", ""),
        ("{gains}", "{__import__('os')}", 14, "Nothing is called", ""),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, line, cause, suggestion):
    path = written(tmp_path, CLEAN.replace(old, new, 1))
    (problem,) = check_file(path, "luthier")
    assert (problem.file, problem.line) == (path, line)
    assert cause in problem.cause
    assert suggestion in problem.suggestion


def test_every_fault_in_the_text_is_reported_at_once(tmp_path):
    text = CLEAN.replace("{gains}", "{gians}").replace("Well done", "{nobody}")
    assert [p.line for p in check_file(written(tmp_path, text), "luthier")] == [14, 23]


def test_a_pack_adds_lessons_and_replaces_them(tmp_path):
    written(tmp_path / "lessons", CLEAN, name="Another.MD")
    assert list(lessons("luthier", tmp_path)) == ["rehearsal", "another"]
    written(tmp_path / "lessons", CLEAN, name="rehearsal.md")
    assert find_lesson("luthier", pack=tmp_path).title == "Érard’s lesson"
    with pytest.raises(SetupError, match="another"):
        find_lesson("luthier", "anothr", tmp_path)


@pytest.mark.parametrize(
    ("file", "text", "step"),
    [
        ("instruments.yaml", "cello: {rough: 2 animal + 5 wood}", "blue-rough"),
        ("performances.yaml", "p5: {middle_at: 9}", "yellow-"),
    ],
)
def test_a_pack_that_breaks_a_step_is_told_which_before_anyone_starts(tmp_path, file, text, step):
    (tmp_path / file).write_text(text)
    (problem,) = check_lesson(rehearsal(), tmp_path)
    assert f"Step “{step}" in problem.cause
    with pytest.raises(ContentError, match=step):
        LessonRun.start(rehearsal(), pack=tmp_path)


def test_a_save_finds_its_place_after_the_lesson_is_edited(tmp_path):
    written(tmp_path / "lessons", CLEAN)
    run = LessonRun.start(find_lesson("luthier", "mine", tmp_path), pack=tmp_path)
    run.do()
    run.game.save(tmp_path / "save.json")
    written(tmp_path / "lessons", CLEAN.replace("# Opening", "## New\n\nHello."))
    assert LessonRun.resume(load(tmp_path / "save.json"), tmp_path).page().id == "the-end"
    written(tmp_path / "lessons", CLEAN.replace("The end", "Goodbye"))
    again = LessonRun.resume(load(tmp_path / "save.json"), tmp_path)
    assert (again.page().id, again.game.moves) == ("pick-a-family", [])


def test_a_branch_that_nothing_leads_to_is_reported_but_stops_no_sitting(tmp_path):
    branch = "## Rich\n\nWhen: blue.money > 99\n\nNever.\n\n## The end"
    path = written(tmp_path, CLEAN.replace("## The end", branch))
    (problem,) = check_file(path, "luthier")
    assert "“rich”: no roll or choice" in problem.cause
    assert path.read_text().splitlines()[problem.line - 1].startswith("When:")
    assert check_lesson(read_lesson(path, "luthier")) == []


@pytest.mark.parametrize("name", ["mine.md", "rehearsal.md"])
@pytest.mark.parametrize("fate", ["spoilt", "removed", "reworded"])
def test_a_save_of_a_packs_lesson_opens_whatever_becomes_of_the_file(tmp_path, name, fate):
    (tmp_path / "pack.yaml").write_text("name: Box\ngame: luthier\n")
    path = written(tmp_path / "lessons", CLEAN, name=name)
    run = LessonRun.start(find_lesson("luthier", path.stem, tmp_path), pack=tmp_path)
    run.game.save(tmp_path / "save.json")
    if fate == "removed":
        path.unlink()
    else:
        path.write_text("no header" if fate == "spoilt" else CLEAN.replace("plenty", "lots"))
    resumed = LessonRun.resume(load(tmp_path / "save.json"), tmp_path)
    assert ("lots" if fate == "reworded" else "plenty") in resumed.page().text
    assert resumed.game.record.notes["lesson"]["script"]


def test_a_spoilt_lesson_in_the_pack_does_not_stop_the_built_in_one_resuming(tmp_path):
    (tmp_path / "pack.yaml").write_text("name: Box\ngame: luthier\n")
    run = LessonRun.start(find_lesson("luthier"))
    written(tmp_path / "lessons", "no header")
    assert LessonRun.resume(run.game, tmp_path).page() == run.page()
