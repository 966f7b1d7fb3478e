import re

import pytest
from rich.text import Text

from rehearsal.storage.settings import setting
from rehearsal.tui.app import RehearsalApp
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.move_panel import MovePanel
from rehearsal_engine import load
from rehearsal_engine.core.saves.save_file import SaveFile
from tests.controller.positions import planning, solo
from tests.tui.driving import LARGE, SMALL, drive, sync


def note_calls(monkeypatch, calls, owner, name):
    real = getattr(owner, name)

    def noted(*args):
        calls.append(name)
        return real(*args)

    monkeypatch.setattr(owner, name, noted)


@sync
async def test_a_move_is_drawn_once_and_shown_before_it_is_saved(monkeypatch):
    session, calls = solo(planning), []
    async with drive(session) as table:
        await table.type("place 1 salon")
        await table.pilot.pause(0.1)
        note_calls(monkeypatch, calls, MovePanel, "paint")
        note_calls(monkeypatch, calls, MovePanel, "render_lines")
        note_calls(monkeypatch, calls, SaveFile, "write")
        await table.press("enter")
        for _ in range(100):
            if "write" in calls:
                break
            await table.pilot.pause()
        assert calls[:3] == ["paint", "render_lines", "write"]
        assert load(session.autosave.path).moves[-1] == "place 1 salon"


@sync
async def test_the_first_frame_is_not_blank(monkeypatch):
    real, texts = Canvas.render_lines, []

    def noted(canvas, crop):
        strips = real(canvas, crop)
        if canvas.parent.id == "sheet":
            texts.append("".join(strip.text for strip in strips))
        return strips

    monkeypatch.setattr(Canvas, "render_lines", noted)
    async with drive() as table:
        await table.pilot.pause(0.1)
    assert "Unofficial" in texts[0]


def test_a_rule_is_noted_as_explained_after_the_paint_or_on_leaving():
    session = solo(planning)
    session.autosave.later = lambda save: None
    assert session.frame().passages
    assert setting("explained.luthier", []) == []
    session.close()
    assert setting("explained.luthier", []) == [session.frame().rule]


@pytest.mark.parametrize("size", [SMALL, LARGE])
@sync
async def test_what_is_written_straight_to_the_terminal_is_the_whole_screen(monkeypatch, size):
    session = solo(planning)
    async with drive(session, size) as table:
        await table.pilot.pause()
        terminal = [row.ljust(size[0]) for row in table.text.split("\n")]

        def write(app, screen, segments):
            written = "".join(each.text for each in getattr(segments, "segments", ()))
            for y, x, styled in re.findall(r"\x1b\[(\d+);(\d+)H(.*?)(?=\x1b\[\d+;\d+H|$)", written):
                row, at, text = terminal[int(y) - 1], int(x) - 1, Text.from_ansi(styled).plain
                terminal[int(y) - 1] = row[:at] + text + row[at + len(text) :]

        moves = len(session.game.moves)
        with monkeypatch.context() as real_terminal:
            real_terminal.setattr(RehearsalApp, "is_headless", False)
            real_terminal.setattr(RehearsalApp, "_display", write)
            for key in ["down", "enter"] * 6 + ["tab", "p"]:
                await table.press(key)
                await table.pilot.pause(0.03)
                assert [row.rstrip() for row in terminal] == table.text.split("\n")
        assert len(session.game.moves) > moves


def test_a_prepared_frame_is_the_real_one_and_no_other_move_shows_it():
    prepared, plain = solo(planning), solo(planning)
    for turn in range(12):
        first, *_, last = [each["move"] for each in plain.frame().moves] * 2
        ahead = prepared.prepare(first)
        for session in (prepared, plain):
            session.submit(last if turn % 2 else first)
        assert prepared.frame().view == plain.frame().view
        assert prepared.frame().news == plain.frame().news
        assert prepared.frame().scene == plain.frame().scene
        assert (prepared.frame().scene is ahead.scene) == (prepared.frame().view is ahead.view)
        assert (prepared.frame().view is ahead.view) == (not turn % 2 or first == last)
