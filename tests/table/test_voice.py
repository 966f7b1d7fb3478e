import time
from argparse import Namespace

import pytest

from rehearsal.commands.conduct import _begin
from rehearsal.controller.navigator import Navigator
from rehearsal.plain.loop import Console
from rehearsal.table.voice import find_voice, how_to_get_a_voice, voices_dir
from tests.table.tables import LOOPBACK, lesson
from tests.tui.driving import drive, sync


def console_at(session):
    nav = Navigator("lines")
    nav.play(session)
    return Console(nav)


def finish(session):
    session.narrator.utterance.join(20)


def test_speech_is_off_until_asked_for_and_uses_the_pronunciations(voice):
    session = lesson(at="blue-patron", names=("[[Anna]]", "Ben", "Cleo", "Dev"))
    assert session.narrator.utterance is None
    session.switch_speech()
    finish(session)
    said = voice.read_text()
    assert "pah-kel-bel" in said and "Anna" in said and "[[" not in said
    assert session.page().callout not in said
    assert session.switch_speech().text == "Speech is off."
    session.do()
    finish(session)
    assert voice.read_text() == said


def test_the_next_step_interrupts_the_voice(program, tmp_path):
    program("say", f"touch '{tmp_path}/started'; exec sleep 60")
    session = lesson()
    session.switch_speech()
    first = session.narrator.utterance
    while first.is_alive() and not (tmp_path / "started").exists():
        time.sleep(0.01)
    assert first.is_alive()
    session.do()
    first.join(20)
    session.close()
    finish(session)
    assert not first.is_alive() and not session.narrator.utterance.is_alive()


@sync
async def test_the_voice_waits_for_the_codes_and_then_any_key_stops_it(program, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    program("say", "exec sleep 60")
    session = lesson()
    narrator = session.narrator
    async with drive() as table:
        flags = Namespace(phones=True, host=LOOPBACK, port=0, speech=True)
        await table.open(lambda nav: _begin(nav, flags, session))
        while "scan this" not in table.text:
            await table.settle()
        assert narrator.on and narrator.utterance is None
        await table.press("enter")
        assert narrator.utterance.is_alive()
        await table.press("x")
        finish(session)
        assert not narrator.utterance.is_alive()


def test_any_plain_line_stops_the_voice(program):
    program("say", "exec sleep 60")
    session = lesson()
    session.switch_speech()
    assert session.narrator.utterance.is_alive()
    console_at(session).handle("check")
    finish(session)
    assert not session.narrator.utterance.is_alive()


def test_piper_is_preferred_once_it_has_both_files_of_a_voice(voice, program, tmp_path):
    program("piper", 'test "$ORT_DISABLE_TELEMETRY" = 1 && cat > "$4"')
    program("aplay", f"cp \"$2\" '{tmp_path}/played'")
    voices_dir().mkdir()
    (voices_dir() / "any.onnx").touch()
    without = lesson()
    assert "espeak-ng" in without.switch_speech().text
    finish(without)
    (voices_dir() / "any.onnx.json").touch()
    session = lesson()
    assert "piper" in session.switch_speech().text
    finish(session)
    assert "makes and mends" in (tmp_path / "played").read_text()


def test_with_no_voice_it_says_how_to_get_one(program):
    session = lesson()
    assert "Install espeak-ng" in session.switch_speech().text
    assert not session.narrator.on


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'no such card' >&2; echo 'cannot open audio' >&2; exit 1", "cannot open audio"),
        ("echo 'error: No such file or directory' >&2", "No such file or directory"),
        ("exit 3", "exit status 3"),
    ],
)
def test_a_voice_that_fails_switches_off_and_names_the_cause(program, capsys, script, cause):
    program("espeak-ng", script)
    session = lesson()
    session.switch_speech()
    finish(session)
    console_at(session).show()
    assert f"Speech is off: espeak-ng failed ({cause})" in capsys.readouterr().out
    assert not session.narrator.on


def test_neither_a_warning_nor_an_interruption_is_a_failure(program):
    program("espeak-ng", "echo 'ALSA lib: unknown PCM rear' >&2")
    session = lesson()
    session.switch_speech()
    finish(session)
    program("espeak-ng", "exec sleep 60")
    session.do()
    session.narrator.hush()
    finish(session)
    assert session.narrator.on and not session.narrator.problem


@sync
async def test_the_screen_says_at_once_that_the_voice_failed(program):
    program("espeak-ng", "echo 'error: [b]no sound card' >&2")
    session = lesson()
    async with drive() as table:
        table.app.play(session)
        await table.settle()
        await table.press("v")
        finish(session)
        await table.settle()
        assert "espeak-ng failed ([b]no sound card)" in table.text
        assert "voice off" in table.text


def test_piper_is_found_off_the_path_and_the_mouse_tool_of_that_name_is_passed_over(
    program, tmp_path, monkeypatch
):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(tmp_path / "beside"))
    program("aplay", "")
    program("piper", "")
    (tmp_path / "bin").rename(tmp_path / "beside")
    (tmp_path / "bin").mkdir()
    program("aplay", "")
    program("piper", "import gi")
    voices_dir().mkdir()
    for name in ("any.onnx", "any.onnx.json"):
        (voices_dir() / name).touch()
    assert find_voice()[0][0] == str(tmp_path / "beside" / "piper")


def test_apt_is_advised_only_where_there_is_one(program):
    assert "apt install" not in how_to_get_a_voice()
    program("apt", "")
    assert "apt install" in how_to_get_a_voice()
