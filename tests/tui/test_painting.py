from rehearsal.storage.settings import setting
from rehearsal.tui.widgets.canvas import Canvas
from rehearsal.tui.widgets.move_panel import MovePanel
from rehearsal_engine import load
from rehearsal_engine.core.saves.save_file import SaveFile
from tests.controller.positions import planning, solo
from tests.tui.driving import drive, sync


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
